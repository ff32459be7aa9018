"""Builds a programme round the player's decisions: objectives, young riders, filling and repair."""

from sim.director_career.planner import outline
from sim.director_career.planner.draft import Draft
from sim.director_career.planner.objectives import set_objectives
from sim.director_career.planner.repair import repair
from sim.director_career.programme import PlaceReason


def open_season(draft: Draft) -> None:
    """Sets the season's priorities, hierarchy and targets. It fills no race."""
    outline.set_priorities(draft)
    outline.propose_hierarchy(draft)
    outline.set_targets(draft)
    outline.set_intentions(draft)
    remember_aptitudes(draft)


def generate(draft: Draft) -> list[int]:
    """Fills every open race round what is already there. Returns those that cannot be filled."""
    set_objectives(draft)
    outline.set_intentions(draft)
    for race in draft.open_races:
        if draft.entries[race].priority == "A":  # the strongest team, before other races use up its days
            draft.fill(race, "fill")
    _enter_young_riders(draft)
    uncovered = fill_every_race(draft, "fill")
    repair(draft, even_out=True)
    return uncovered


def remember_aptitudes(draft: Draft) -> None:
    """Stores today's aptitudes, so that the next revision can tell what the tests have changed."""
    draft.programme.seen = {rider: dict(known.aptitudes) for rider, known in draft.brief.riders.items()}


def fill_every_race(draft: Draft, why: PlaceReason) -> list[int]:
    """Fills the open races, and returns those that cannot be filled.

    The longest go first, and among them the one with the fewest riders to spare.
    """
    waiting, uncovered = [race for race in draft.open_races if draft.vacancies(race)], []

    def spare(race: int) -> tuple[int, int]:
        suited = sum(draft.suits(rider, race) for rider in draft.brief.riders)
        return suited - draft.vacancies(race), race

    for days in sorted({draft.races[race].days for race in waiting}, reverse=True):
        for race in sorted((race for race in waiting if draft.races[race].days == days), key=spare):
            if not complete(draft, race, why):
                uncovered.append(race)
    return uncovered


def complete(draft: Draft, race: int, why: PlaceReason) -> bool:
    """Fills a race, borrowing riders from others if it must. Returns whether it is complete."""
    return draft.fill(race, why) or _free_riders_for(draft, race, why)


def _enter_young_riders(draft: Draft) -> None:
    """Gives young riders their minimum of days: in C races, then B, those with the fewest young first."""
    for rider in outline.young_deficits(draft):
        races = [race for race in draft.open_races if draft.entries[race].priority != "A"]
        races.sort(key=lambda race: [*draft.entries[race].places.values()].count("exposure"))
        races.sort(key=lambda race: draft.entries[race].priority, reverse=True)
        short = outline.young_deficits(draft)[rider]
        for race in races:
            if short > 0 and draft.vacancies(race) and draft.suits(rider, race):
                draft.put(rider, race, "exposure")
                short -= draft.races[race].days


def _free_riders_for(draft: Draft, race: int, why: PlaceReason) -> bool:
    """Fills a race with riders from an overlapping one, where others can stand in for them."""
    for rider in draft.brief.riders:
        clashes = draft.clashes(rider, race)
        if draft.vacancies(race) and len(clashes) == 1 and draft.is_movable(rider, other := clashes[0]):
            stand_ins, was = draft.candidates(other), draft.take(rider, other)
            if stand_ins and draft.can_race(rider, race):
                draft.put(stand_ins[0], other, why)
                draft.put(rider, race, why)
            else:
                draft.put(rider, other, was)
    return not draft.vacancies(race)
