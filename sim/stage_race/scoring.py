"""A stage's result, entered in the classifications."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sim.road.result import RoadResult
from sim.road.setup import JERSEYS, Line
from sim.road.tuning import SAME_TIME_S
from sim.stage_race import tuning
from sim.stage_race.prizes import finish_line
from sim.stage_race.standings import OutReason, Standings


def enter_road(standings: Standings, riders: Sequence[int], result: RoadResult, staged: bool) -> None:
    """`riders` are in the order of the start list. Unless it is `staged`, it is a one-day race."""
    same_s = tuning.SAME_TIME_ON_THE_FLAT_S if staged and result.terrain == "flat" else SAME_TIME_S
    given_s, times_s = _group_times_s(result, same_s), {}
    standings.crashed = [riders[each.number - 1] for each in result.riders if each.status == "crashed"]
    for placing in result.riders:
        timed = placing.timed_with if staged and placing.timed_with else placing.number
        if timed in given_s:
            times_s[riders[placing.number - 1]] = given_s[timed]
        else:
            standings.out[riders[placing.number - 1]] = placing.status
    if not staged:
        _close(standings, _in_time(standings, times_s, tuning.TIME_CUT[result.terrain], len(riders)))
        return
    # A stage that was begun before there were lines has none in its result.
    finish = finish_line(result.distance_m, result.terrain)
    for passing in result.lines:
        if passing.line.kind == "finish":
            finish = passing.line
        else:
            award(standings, passing.line, [riders[number - 1] for number in passing.numbers])
    _enter_stage(standings, times_s, finish, tuning.TIME_CUT[result.terrain], len(riders))


def enter_time_trial(standings: Standings, clocks_s: Mapping[int, float | None], distance_m: float) -> None:
    """`clocks_s` has every starter's time, or None if he stopped. Fractions of a second only break ties."""
    finished = sorted((time_s, rider) for rider, time_s in clocks_s.items() if time_s is not None)
    standings.crashed = []
    standings.out |= {rider: "abandoned" for rider, time_s in clocks_s.items() if time_s is None}
    for time_s, rider in finished:
        tally = standings.tally(rider)
        standings.tallies[rider] = replace(tally, hundredths=tally.hundredths + int(time_s % 1 * 100))
    times_s = {rider: int(time_s) for time_s, rider in finished}
    finish = Line("finish", distance_m, tuning.SPRINT_POINTS)
    _enter_stage(standings, times_s, finish, tuning.TIME_TRIAL_CUT, len(clocks_s))


def award(standings: Standings, line: Line, order: Sequence[int]) -> None:
    """Gives a line's points and bonuses to the riders who crossed it in this order."""
    for place, rider in enumerate(order[: line.scorers]):
        points, mountain_points, bonus_s = (
            sum(prizes[place : place + 1]) for prizes in (line.points, line.mountain_points, line.bonuses_s)
        )
        won = [name for name in (line.kind, line.category) if name and name != "summit" and place == 0]
        tally = standings.tally(rider)
        standings.tallies[rider] = replace(
            tally,
            points=tally.points + points,
            mountain_points=tally.mountain_points + mountain_points,
            firsts=(*tally.firsts, *won),
        )
        standings.times_s[rider] -= bonus_s


def add_times(standings: Standings, times_s: Mapping[int, int], places: Mapping[int, int]) -> None:
    """Ranks these riders with a stage's times added, and with any `places` that their tallies lack.

    Ties go by time trials' hundredths, the sum of places, then the order of `times_s`.
    """
    totals_s = {rider: standings.times_s[rider] + time_s for rider, time_s in times_s.items()}

    def merit(rider: int) -> tuple[float, int, int]:
        tally = standings.tally(rider)
        return totals_s[rider], tally.hundredths, tally.places + places.get(rider, 0)

    standings.times_s = {rider: totals_s[rider] for rider in sorted(totals_s, key=merit)}


def withdraw(standings: Standings, rider: int, why: OutReason) -> None:
    """Takes out a rider who will not start the next stage."""
    del standings.times_s[rider]
    standings.out[rider], standings.left_on[rider] = why, len(standings.stages)


def _enter_stage(
    standings: Standings, times_s: dict[int, int], finish: Line, cut: float, starters: int
) -> None:
    """`times_s` are the times given to its finishers, in the order in which they crossed the line."""
    starting = list(standings.times_s)
    award(standings, finish, list(times_s))
    times_s = _in_time(standings, times_s, cut, starters, reprieves=True)
    for place, rider in enumerate(times_s, 1):
        tally = standings.tally(rider)
        standings.tallies[rider] = replace(tally, places=tally.places + place)
    _close(standings, times_s)
    standings.latest_s = {rider: float(time_s) for rider, time_s in times_s.items()}
    standings.left_on |= {rider: len(standings.stages) for rider in starting if rider not in times_s}
    rankings = {jersey: standings.ranking(jersey) for jersey in JERSEYS}
    standings.leaders.append({jersey: ranking[0].rider for jersey, ranking in rankings.items() if ranking})


def _in_time(
    standings: Standings, times_s: dict[int, int], cut: float, starters: int, reprieves: bool = False
) -> dict[int, int]:
    """Applies the time cut, and returns the finishers who go on."""
    limit_s = min(times_s.values(), default=0) * (1 + cut)
    late = [rider for rider, time_s in times_s.items() if time_s > limit_s]
    if reprieves and len(late) > tuning.REPRIEVED_SHARE * starters:
        for rider in late:
            standings.tallies[rider] = replace(standings.tally(rider), points=0, mountain_points=0)
        return times_s
    standings.out |= dict.fromkeys(late, "time-cut")
    return {rider: time_s for rider, time_s in times_s.items() if time_s <= limit_s}


def _close(standings: Standings, times_s: Mapping[int, int]) -> None:
    add_times(standings, times_s, {})
    standings.stages.append(list(times_s)[: tuning.FINISHERS_KEPT])


def _group_times_s(result: RoadResult, same_s: float) -> dict[int, int]:
    """Returns the times by start number. A finisher within `same_s` of the one ahead gets his time."""
    times_s = {}
    given_s = previous_s = result.riders[0].time_s or 0.0
    for placing in result.riders:
        if placing.time_s is not None:
            given_s = given_s if placing.time_s - previous_s <= same_s else placing.time_s
            times_s[placing.number], previous_s = int(given_s), placing.time_s
    return times_s
