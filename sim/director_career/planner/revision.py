"""Keeps a programme sound: the monthly revision, proposals, injuries, and listing its compromises."""

from sim.director_career import form, tuning
from sim.director_career.events import Compromise, CompromiseKind
from sim.director_career.planner import objectives, outline
from sim.director_career.planner.brief import aptitude
from sim.director_career.planner.draft import Draft, window_before
from sim.director_career.planner.generator import complete, fill_every_race, remember_aptitudes
from sim.director_career.planner.repair import repair, try_swap
from sim.director_career.programme import Proposal


def compromises(draft: Draft) -> list[Compromise]:
    """Lists every way in which the programme falls short of the planner's rules."""
    riders, today, found = list(draft.brief.riders), draft.brief.today, []
    ahead = [race for race in draft.entries if draft.races[race].first >= today]
    for race in ahead:
        if draft.vacancies(race):
            found.append(Compromise("forfeit" if draft.entries[race].forfeit else "incomplete", race=race))
    for objective, state, _ in objectives.outlooks(draft):
        if objective.race in ahead and state != "held" and objective not in draft.programme.abandoned:
            unready: CompromiseKind = (
                "not prepared" if draft.entries[objective.race].priority == "A" else "off form"
            )
            kind = unready if state == "compromised" else "not covered"
            found.append(Compromise(kind, objective.rider, objective.race))
    for rider in riders:
        led = objectives.races_led(draft, rider)
        if len(led) > tuning.OBJECTIVES_A_LEADER and max(led) in ahead:
            found.append(Compromise("many objectives", rider))
    found += [
        Compromise("camp", rider, race)
        for rider, race in form.peaks(draft.programme)
        if (draft.camps[rider] & window_before(draft.races[race].first)) >> today
    ]
    found += [Compromise("young", rider) for rider in outline.young_deficits(draft)]
    found += [Compromise("overload", rider) for rider in draft.overloads(riders)]
    return found + [
        Compromise("over target", rider) for rider in riders if draft.days[rider] > draft.limit(rider)
    ]


def peak_forms(draft: Draft) -> dict[tuple[int, int], float]:
    """The projected form for each A objective to come, by rider and race."""
    return {
        (objective.rider, objective.race): at
        for objective, _, at in objectives.outlooks(draft)
        if at
        and draft.entries[objective.race].priority == "A"
        and draft.races[objective.race].first >= draft.brief.today
    }


def withdraw(draft: Draft, rider: int) -> list[int]:
    """Takes an injured rider out of the races that he will miss, even imposed ones, and returns them."""
    missed = [race for race in draft.races_of(rider) if draft.is_open(race) and not draft.is_fit(rider, race)]
    for race in missed:
        draft.take(rider, race)
        objectives.abandon(draft, rider, race)
    draft.reserve_windows()
    return missed


def replace_the_injured(draft: Draft, missed: list[int]) -> None:
    """Fills the places that an injured rider has left, and passes on the objectives that he led."""
    for race in missed:
        complete(draft, race, "unavailable")
    for race in objectives.pass_on(draft, missed):
        complete(draft, race, "vacant place")


def revise(draft: Draft) -> None:
    """Revises a programme by repairs alone. With no problem and no news in the dossiers, nobody moves."""
    fill_every_race(draft, "vacant place")
    repair(draft)
    _follow_the_dossiers(draft)
    remember_aptitudes(draft)


def proposals(draft: Draft) -> list[Proposal]:
    """The repairs that would undo a decision of the player's, and that he has not refused."""
    found, overloads = [], draft.overloads(draft.brief.riders)
    for race in draft.open_races:
        for rider, why in list(draft.entries[race].places.items()):
            if why != "imposed" or not draft.candidates(race):
                continue
            if draft.is_preparing(rider, race):
                found.append(Proposal("window", rider, race))
            elif rider in overloads and _would_relieve(draft, rider, race, overloads[rider]):
                found.append(Proposal("overload", rider, race))
    return [proposal for proposal in found if proposal not in draft.programme.refused]


def _would_relieve(draft: Draft, rider: int, race: int, days: float) -> bool:
    places = dict(draft.entries[race].places)
    why = draft.take(rider, race)
    relieved = draft.overloads([rider]).get(rider, 0) < days
    draft.put(rider, race, why)
    draft.entries[race].places = places
    return relieved


def _follow_the_dossiers(draft: Draft) -> None:
    """Swaps a starter for a rider whom the latest tests have shown to be clearly better."""
    seen = draft.programme.seen
    if all(seen[rider] == known.aptitudes for rider, known in draft.brief.riders.items()):
        return
    for race in draft.open_races:
        fixture, now = draft.races[race], draft.aptitudes[race]
        starters = [rider for rider in draft.entries[race].places if draft.is_movable(rider, race)]
        suited = [rider for rider in draft.brief.riders if draft.suits(rider, race)]
        if starters and suited:
            leaving, coming = min(starters, key=now.__getitem__), max(suited, key=now.__getitem__)
            gap = now[coming] - now[leaving]
            new = gap - aptitude(seen[coming], fixture) + aptitude(seen[leaving], fixture)
            if (
                gap >= tuning.LEVEL_GAP
                and new >= tuning.LEVEL_NEW
                and draft.score(coming, race) > draft.score(leaving, race)
            ):
                try_swap(draft, (race, leaving, coming), "level")
