"""Whole seasons of real races: how good the programmes are, and what they are worth in points.

A seed is ridden once with the planner everywhere. It is ridden again for each yardstick team whose turn it
is, and for each other way of choosing starters, with only that team changed. So a changed team meets the same
rivals as it did with the planner, and takes no points from another changed team.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from sim.director_career import days, form, staff, tuning, world
from sim.director_career.pack import PackTeam
from sim.director_career.planner.revision import compromises
from sim.director_career.state import CareerTeam, DirectorCareer, Fixture
from sim.intervals import estimate_mean
from sim.lab.measure import Measure, percent
from sim.road.course import Course

ARMS = ("planner", "frozen", "rotation")
YARDSTICKS = 8  # teams, from the two upper divisions by turns
_STUDENT_95 = (12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)  # from one degree of freedom on


class SeasonSetup(NamedTuple):
    """What one season of the lab is ridden from."""

    teams: Mapping[str, PackTeam]
    races: Sequence[Fixture]
    courses: Mapping[str, Course]
    seed: int
    arm: str = ARMS[0]  # how one yardstick team chooses its starters
    turn: int = 0  # which one that is


class SeasonSummary(Struct, frozen=True):
    """The figures of one season."""

    seed: int
    arm: str
    team: str | None  # the id of the one that rode without the planner
    points: int  # of the yardstick teams
    team_points: dict[str, int]  # of each of them, by id
    peak_forms: list[float]  # on the first day of each A objective; 0 if he did not start
    unwarned_overloads: int
    overloads: int
    gaps: list[float]  # between each A race's starters and the squad's best, as planned
    tiers_over: int  # in days really entered for
    riders_over: int
    riders_over_unnamed: int


def comparisons(planned: SeasonSetup, teams: int) -> list[SeasonSetup]:
    """A seed's seasons, for so many yardstick teams. The next seed goes on to the next teams."""
    turns = range(planned.seed * teams, (planned.seed + 1) * teams)
    return [planned, *(planned._replace(arm=arm, turn=turn) for turn in turns for arm in ARMS[1:])]


def ride_season(spec: SeasonSetup) -> SeasonSummary:
    """Rides a whole season, with one yardstick team choosing its starters as `spec.arm` says."""
    career = world.new_career(spec.teams, spec.races, spec.seed, 0)
    divisions = (world.ranking(career, name) for name in tuning.DIVISIONS[:2])
    yardsticks = [team for pair in zip(*divisions, strict=False) for team in pair][:YARDSTICKS]
    changed = None if spec.arm == "planner" else yardsticks[spec.turn % len(yardsticks)]
    gaps = [gap for team in career.teams for gap in _aptitude_gaps(career, team)]
    if changed:
        changed.programme.objectives = []
        for entry in changed.programme.entries.values():
            entry.priority = "B"
    overloaded: dict[int, bool] = {}
    while not career.is_over:
        if changed:
            _choose_without_a_plan(career, changed, spec.arm)
        days.pass_day(career, days.delegate(spec.courses))
        for number, rider in enumerate(career.riders):
            if rider.overloaded_days > tuning.OVERLOAD_DAYS:
                overloaded.setdefault(number, number in career.team_of(number).programme.warned)
    over = [_over_target(career, team) for team in career.teams]
    return SeasonSummary(
        seed=spec.seed,
        arm=spec.arm,
        team=changed.id if changed else None,
        points=sum(world.points_of(career, team) for team in yardsticks),
        team_points={team.id: world.points_of(career, team) for team in yardsticks},
        peak_forms=[
            each.form * ((each.rider, each.race) in form.peaks(team.programme))
            for team in career.teams
            for each in (*team.programme.objectives, *team.programme.abandoned)
            if team.programme.entries[each.race].priority == "A"
        ],
        unwarned_overloads=list(overloaded.values()).count(False),
        overloads=len(overloaded),
        gaps=gaps,
        tiers_over=_tiers_over(career),
        riders_over=sum(len(riders) for riders, _ in over),
        riders_over_unnamed=sum(len(riders - named) for riders, named in over),
    )


def measure(seasons: Sequence[SeasonSummary]) -> list[Measure]:
    planned, frozen, rotated = ([each for each in seasons if each.arm == arm] for arm in ARMS)
    prepared = [peak >= tuning.REFERENCE_BAND for each in planned for peak in each.peak_forms]
    against_rotation = _ratio("Points, against plain rotation", planned, rotated)
    lowest = against_rotation.interval[0] if against_rotation.interval else float("nan")
    return [
        Measure("A objectives prepared", percent(prepared), "%", low=96),
        Measure("Overloads", sum(each.overloads for each in planned), ""),
        Measure("Overloads without a warning", sum(each.unwarned_overloads for each in planned), "", high=0),
        Measure(
            "A-race starters, below the best seven",
            fmean(g for each in planned for g in each.gaps),
            "points",
            high=0.6,
        ),
        Measure("Tiers whose mean is over its limit", sum(each.tiers_over for each in planned), "", high=0),
        Measure("Riders over their limit", sum(each.riders_over for each in planned), ""),
        Measure(
            "Of them, with no named compromise", sum(each.riders_over_unnamed for each in planned), "", high=0
        ),
        _ratio("Points, against the best riders everywhere", planned, frozen),
        against_rotation,
        Measure("The low end of that interval", lowest, "%", low=100, judged=len(planned) > 1),
    ]


def _ratio(name: str, ours: Sequence[SeasonSummary], theirs: Sequence[SeasonSummary]) -> Measure:
    """Measures the changed teams' points with the planner as a percentage of those without, seed by seed."""
    ratios = []
    for planned in ours:
        changed = {each.team: each for each in theirs if each.team and each.seed == planned.seed}
        without = sum(season.team_points[team] for team, season in changed.items())
        ratios.append(100 * sum(planned.team_points[team] for team in changed) / max(1, without))
    if len(ratios) < 2:
        return Measure(name, ratios[0], "%")
    mean, least, most = estimate_mean(ratios, _STUDENT_95[min(len(ratios) - 2, len(_STUDENT_95) - 1)])
    return Measure(name, mean, "%", interval=(least, most))


def _choose_without_a_plan(career: DirectorCareer, team: CareerTeam, arm: str) -> None:
    """Picks today's starters: the most apt in the frozen arm, and otherwise those furthest behind target."""
    starting = [race for race in team.programme.entries if career.races[race].first == career.day]
    if not starting:
        return
    for race, entry in team.programme.entries.items():
        if career.races[race].first >= career.day:
            entry.places = {}
    draft = staff.draft_of(career, team)
    for race in starting:
        keys = {
            rider: -draft.aptitudes[race][rider]
            if arm == "frozen"
            else draft.days[rider] / max(1, draft.roles[rider].target)
            for rider in draft.candidates(race)
        }
        for rider in sorted(sorted(keys), key=keys.__getitem__)[: draft.vacancies(race)]:
            draft.put(rider, race, "fill")


def _aptitude_gaps(career: DirectorCareer, team: CareerTeam) -> list[float]:
    """For each A race, how far its starters' mean aptitude is below that of the squad's best."""
    draft = staff.draft_of(career, team)
    return [
        fmean(sorted(draft.aptitudes[race].values())[-len(entry.places) :])
        - fmean(draft.aptitudes[race][rider] for rider in entry.places)
        for race, entry in draft.entries.items()
        if entry.priority == "A" and entry.places
    ]


def _over_target(career: DirectorCareer, team: CareerTeam) -> tuple[set[int], set[int | None]]:
    """Returns the riders over their limit, counted afresh from the entries, and those the staff reports."""
    over = {rider for rider, role in team.programme.roles.items() if _days(career, team, rider) > role.limit}
    return over, {
        each.rider for each in compromises(staff.draft_of(career, team)) if each.kind == "over target"
    }


def _tiers_over(career: DirectorCareer) -> int:
    """Counts the tiers, in each division, whose riders are on average over their limit."""
    excess: dict[tuple[str, str], list[float]] = {}
    for team in career.teams:
        for rider, role in team.programme.roles.items():
            excess.setdefault((team.division, role.tier), []).append(_days(career, team, rider) - role.limit)
    return sum(fmean(figures) > 0 for figures in excess.values())


def _days(career: DirectorCareer, team: CareerTeam, rider: int) -> int:
    return sum(
        career.races[race].days for race, entry in team.programme.entries.items() if rider in entry.places
    )
