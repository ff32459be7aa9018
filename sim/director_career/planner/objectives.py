"""Objectives: who leads each A and B race, who inherits from an injured leader, and how each stands."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sim.director_career import tuning
from sim.director_career.planner import outline
from sim.director_career.planner.draft import Draft, window_before
from sim.director_career.programme import Duty, Objective


class ObjectiveOutlook(NamedTuple):
    """How an objective stands."""

    objective: Objective
    state: Literal["held", "compromised", "abandoned"]
    form: float | None  # on the race's first day, as it was or as projected; None if he does not start


def outlooks(draft: Draft) -> list[ObjectiveOutlook]:
    """Every objective of the season, by date, and with leaders first."""
    programme, today = draft.programme, draft.brief.today
    found = [ObjectiveOutlook(each, "abandoned", None) for each in programme.abandoned]
    riders = sorted({each.rider for each in programme.objectives})
    forms = dict(zip(riders, draft.projection(riders).form, strict=True)) if riders else {}
    for each in programme.objectives:
        entry, wait = draft.entries[each.race], draft.races[each.race].first - today
        if each.rider not in entry.places:
            found.append(ObjectiveOutlook(each, "abandoned", None))
            continue
        form = float(forms[each.rider][wait]) if wait >= 0 else each.form
        wanted = tuning.REFERENCE_BAND if entry.priority == "A" else tuning.OFF_FORM
        found.append(ObjectiveOutlook(each, "held" if form >= wanted else "compromised", form))
    return sorted(found, key=lambda each: (each.objective.race, each.objective.duty != "leader"))


def races_led(draft: Draft, rider: int) -> list[int]:
    """The season's races, ridden or to come, that are his objectives as leader."""
    return [each.race for each in draft.programme.objectives if (each.rider, each.duty) == (rider, "leader")]


def set_objectives(draft: Draft) -> None:
    """Chooses the staff's objectives anew for the open races.

    Grand tours come first, since their leader's two objectives must not be spent before them.
    """
    programme = draft.programme
    programme.objectives = [
        each for each in programme.objectives if each.yours or not draft.is_open(each.race)
    ]
    for race in draft.open_races:
        places = draft.entries[race].places
        places.update(
            {r: "fill" for r, why in places.items() if why == "objective" and not draft.objective(r, race)}
        )
    draft.reserve_windows()
    races = [race for race in outline.by_interest(draft) if draft.is_open(race)]
    races.sort(key=lambda race: (not draft.races[race].is_grand_tour, draft.entries[race].priority))
    for race in (race for race in races if draft.entries[race].priority != "C"):
        if draft.leader(race) is not None or _find_a_leader(draft, race):
            for rider, role in draft.roles.items():
                if (role.tier, role.terrain) == ("lieutenant", draft.races[race].terrain):
                    _try_objective(draft, rider, race, "support")
    _clear_windows(draft, draft.brief.riders)


def abandon(draft: Draft, rider: int, race: int) -> None:
    """Gives up the objective, if any, that an injured rider had in a race."""
    if objective := draft.objective(rider, race):
        draft.programme.objectives.remove(objective)
        draft.programme.abandoned.append(objective)


def pass_on(draft: Draft, races: Iterable[int]) -> list[int]:
    """Finds heirs for those of the races that have lost their leader.

    Returns the races that the heirs have left, to ride these or to prepare for them.
    """
    vacancies = {race: draft.vacancies(race) for race in draft.open_races}
    for race in sorted(races, key=lambda race: draft.entries[race].priority):
        if _lost_its_leader(draft, race) and draft.leader(race) is None and _find_a_leader(draft, race):
            _clear_windows(draft, [draft.programme.objectives[-1].rider])
    return [race for race, before in vacancies.items() if draft.vacancies(race) > before]


def _lost_its_leader(draft: Draft, race: int) -> bool:
    return any((each.race, each.duty) == (race, "leader") for each in draft.programme.abandoned)


def _find_a_leader(draft: Draft, race: int) -> bool:
    return any(_try_objective(draft, rider, race, "leader") for rider in _leaders_for(draft, race))


def _leaders_for(draft: Draft, race: int) -> list[int]:
    """Lists the riders who could lead a race, in the order in which they are asked.

    A B race has only the leaders of its terrain. An A race, or one whose leader is injured, goes on to its
    lieutenants and to the other leaders who are among the most apt. The latter then goes to anybody.
    """
    fixture, roles, inherited = draft.races[race], draft.roles, _lost_its_leader(draft, race)
    possible = (rider for rider in roles if _could_start(draft, rider, race))
    worthy = draft.worthy_leaders(race, draft.entries[race].places if inherited else possible)
    own_terrain = [rider for rider in worthy if roles[rider].terrain == fixture.terrain]
    asked = [rider for rider in own_terrain if roles[rider].leads]
    asked.sort(key=lambda rider: (roles[rider].tier == "grand-tour-leader") != fixture.is_grand_tour)
    if draft.entries[race].priority == "A" or inherited:
        asked += [rider for rider in own_terrain if not roles[rider].leads]
        asked += [rider for rider in worthy[: tuning.MOST_APT] if roles[rider].leads]
    if inherited:
        asked += worthy
    return [rider for rider in asked if len(races_led(draft, rider)) < tuning.OBJECTIVES_A_LEADER]


def _could_start(draft: Draft, rider: int, race: int) -> bool:
    """Whether the staff may yet put him in the race, or has."""
    return rider in draft.entries[race].places or (
        draft.is_available(rider, race)
        and not draft.is_preparing(rider, race)
        and all(draft.is_movable(rider, other) for other in draft.clashes(rider, race))
    )


def _try_objective(draft: Draft, rider: int, race: int, duty: Duty) -> bool:
    """Makes the race his objective, unless it conflicts with his others. Returns whether it did.

    A rider with a key race gets no others. An heir who was to support the leader takes his duty instead.
    """
    fixture, is_a, programme = draft.races[race], draft.entries[race].priority == "A", draft.programme
    his, former = [each for each in programme.objectives if each.rider == rider], draft.objective(rider, race)
    spoilt = fixture.span | (window_before(fixture.first) if is_a else 0)
    others = [each.race for each in his if each is not former]
    if any(each.yours for each in his) or (former and duty != "leader") or draft.is_preparing(rider, race):
        return False
    if any(draft.races[other].span & spoilt for other in others):
        return False
    if not (is_a or former or (duty == "leader" and rider in draft.entries[race].places)):
        aimed_days = sum(draft.races[other].days for other in {*others, race, *_needed_in(draft, rider)})
        if aimed_days > draft.limit(rider) and not (fixture.is_grand_tour and duty == "leader" and not his):
            return False
    if not draft.seat(rider, race, "objective"):
        return False
    programme.objectives = [each for each in programme.objectives if each is not former]
    programme.objectives.append(Objective(rider, race, duty))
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


def _clear_windows(draft: Draft, riders: Iterable[int]) -> None:
    """Takes riders out of the staff's races that fall in their preparations, except any that starts today."""
    for rider in riders:
        for race in draft.races_of(rider) if draft.windows[rider] else ():
            ahead = draft.races[race].first > draft.brief.today
            if ahead and draft.is_preparing(rider, race) and draft.is_movable(rider, race):
                draft.take(rider, race)
