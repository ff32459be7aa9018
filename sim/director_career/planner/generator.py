"""Builds a programme round the player's decisions: objectives, young riders, filling and repair."""

from typing import Literal

from sim.director_career import tuning
from sim.director_career.planner import outline
from sim.director_career.planner.draft import Draft, window_before
from sim.director_career.planner.repair import repair
from sim.director_career.programme import Duty, Objective, PlaceReason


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

    def spare(race: int) -> tuple[int, int, int]:
        suited = sum(draft.suits(rider, race) for rider in draft.brief.riders)
        return -draft.races[race].days, suited - draft.vacancies(race), race

    for days in sorted({draft.races[race].days for race in waiting}, reverse=True):
        for race in sorted((race for race in waiting if draft.races[race].days == days), key=spare):
            if not complete(draft, race, why):
                uncovered.append(race)
    return uncovered


def complete(draft: Draft, race: int, why: PlaceReason) -> bool:
    """Fills a race, borrowing riders from others if it must. Returns whether it is complete."""
    return draft.fill(race, why) or _free_riders_for(draft, race, why)


def seat(draft: Draft, rider: int, race: int, why: Literal["imposed", "objective"]) -> bool:
    """Puts a rider in a race, displacing the staff's picks. Returns False if it cannot."""
    entry, clashes = draft.entries[race], draft.clashes(rider, race)

    def gives_way(other: int, its_race: int) -> bool:
        if why == "imposed":
            return draft.is_open(its_race) and not draft.is_protected(other, its_race)
        return draft.is_movable(other, its_race)

    if rider in entry.places:
        entry.places[rider] = "imposed" if entry.places[rider] == "imposed" else why
        return True
    weakest_last = draft.best_first((other for other in entry.places if gives_way(other, race)), race)
    weakest_last.sort(key=lambda other: draft.objective(other, race) is None)
    barred = rider in entry.absent or not draft.is_fit(rider, race) or draft.is_in_camp(rider, race)
    if (
        barred
        or not all(gives_way(rider, other) for other in clashes)
        or not (draft.vacancies(race) or weakest_last)
    ):
        return False
    for other in clashes:
        draft.take(rider, other)
    if not draft.vacancies(race):
        draft.take(weakest_last[-1], race)
    draft.put(rider, race, why)
    return True


def set_objectives(draft: Draft) -> None:
    """Chooses the staff's objectives anew for the open races. A rider with a key race gets no others."""
    programme = draft.programme
    chosen = {each.rider for each in programme.objectives if each.yours}
    programme.objectives = [
        each for each in programme.objectives if each.yours or not draft.is_open(each.race)
    ]
    for race in draft.open_races:
        places = draft.entries[race].places
        places.update(
            {r: "fill" for r, why in places.items() if why == "objective" and not draft.objective(r, race)}
        )
    draft.reserve_windows()
    races = sorted(outline.by_interest(draft), key=lambda race: draft.entries[race].priority)
    for race in (race for race in races if draft.is_open(race) and draft.entries[race].priority != "C"):
        led = draft.leader(race) is not None
        led = led or any(
            _try_objective(draft, rider, race, "leader")
            for rider in _leaders_for(draft, race)
            if rider not in chosen
        )
        for rider, role in draft.roles.items():
            if (
                led
                and (role.tier, role.terrain) == ("lieutenant", draft.races[race].terrain)
                and rider not in chosen
            ):
                _try_objective(draft, rider, race, "support")
    for rider in draft.brief.riders:
        for race in draft.races_of(rider) if draft.windows[rider] else ():
            if draft.is_preparing(rider, race) and draft.is_movable(rider, race):
                draft.take(rider, race)


def _leaders_for(draft: Draft, race: int) -> list[int]:
    """Lists the riders who could lead a race, the best claim first."""
    fixture, roles, aptitudes = draft.races[race], draft.roles, draft.aptitudes[race]
    ranked = sorted(roles, key=lambda rider: (-aptitudes[rider], rider))
    own_terrain = [rider for rider in ranked if roles[rider].terrain == fixture.terrain]
    leaders = [rider for rider in own_terrain if roles[rider].leads]
    leaders.sort(key=lambda rider: (roles[rider].tier == "grand-tour-leader") != fixture.is_grand_tour)
    if draft.entries[race].priority == "B":
        aims = [each.rider for each in draft.programme.objectives if each.duty == "leader"]
        return [rider for rider in leaders if aims.count(rider) < tuning.OBJECTIVES_A_LEADER]
    lieutenants = [rider for rider in own_terrain if roles[rider].tier == "lieutenant"]
    return [*leaders, *lieutenants, *(rider for rider in ranked[: tuning.MOST_APT] if roles[rider].leads)]


def _try_objective(draft: Draft, rider: int, race: int, duty: Duty) -> bool:
    """Makes the race his objective, unless it conflicts with his others. Returns whether it did."""
    fixture, is_a = draft.races[race], draft.entries[race].priority == "A"
    spoilt = fixture.span | (window_before(fixture.first) if is_a else 0)
    others = [each.race for each in draft.programme.objectives if each.rider == rider]
    aimed_days = sum(draft.races[other].days for other in {*others, race, *_needed_in(draft, rider)})
    if draft.is_preparing(rider, race) or any(draft.races[other].span & spoilt for other in others):
        return False
    if (not is_a and aimed_days > draft.limit(rider)) or not seat(draft, rider, race, "objective"):
        return False
    draft.programme.objectives.append(Objective(rider, race, duty))
    draft.reserve_windows()
    return True


def _needed_in(draft: Draft, rider: int) -> list[int]:
    """The A races for which he is among the strongest."""
    return [
        race
        for race, entry in draft.entries.items()
        if entry.priority == "A"
        and draft.aptitudes[race][rider]
        >= min(sorted(draft.aptitudes[race].values())[-draft.races[race].starters :])
    ]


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
