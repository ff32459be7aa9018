"""How the player's rider did against his goal in a stage, and its grade. Riders are start-list indices."""

from collections.abc import Collection
from typing import NamedTuple

from sim.road.goal import Grade, goal_of, grade_of_share
from sim.road.result import RoadResult
from sim.road.setup import JERSEYS, RoadSetup
from sim.stage_race.goal import Stake, is_last, stake_of
from sim.stage_race.on_the_road import after, before
from sim.stage_race.standings import ON_TIME, Standings

_WELL_GAINED_S, _NEAR_S, _NEAR_POINTS, _NEAR_PLACES = 10, 30, 10, 2


class Honour(NamedTuple):
    """What earns an A whatever the goal was: the stage, a new lead, or on the last day a classification."""

    rider: int
    jersey: str | None  # None for the stage


def achieved(stake: Stake, setup: RoadSetup, result: RoadResult) -> float | None:
    """His lead, his place, the least time that he gained on a rival, or his points. None if he is out."""
    morning, evening, rider = before(setup), after(setup, result), stake.rider
    if rider not in evening.times_s:
        return None
    if stake.kind == "keep":
        return evening.lead_in(stake.jersey, rider)
    if stake.kind == "place":
        return evening.place_in("overall", rider)
    if stake.kind == "score":
        return evening.points_in(stake.jersey, rider) - morning.points_in(stake.jersey, rider)
    gains_s = gained_s(morning, evening, rider, stake.rivals)
    return min(gains_s.values(), default=max(0, stake.target * (stake.kind == "gain")))


def gained_s(morning: Standings, evening: Standings, rider: int, rivals: tuple[int, ...]) -> dict[int, float]:
    """On each of them who is still in the race, with the bonuses."""
    took_s = {
        each: evening.times_s[each] - morning.times_s[each]
        for each in (rider, *rivals)
        if each in evening.times_s
    }
    return {rival: took_s[rival] - took_s[rider] for rival in rivals if rival in took_s}


def honour_of(setup: RoadSetup, result: RoadResult) -> Honour | None:
    """The greatest that the player's rider won today. From the car, any of the team's riders counts."""
    if not setup.lines:
        return None
    riders = setup.own if setup.seat == "car" else [goal_of(setup).rider]
    morning, evening, winner = before(setup), after(setup, result), result.riders[0]
    honours = [
        Honour(leader, jersey)
        for jersey in JERSEYS
        if (leader := evening.leader_of(jersey)) is not None
        and leader in riders
        and (is_last(setup) or morning.leader_of(jersey) not in riders)
    ]
    if winner.time_s and winner.number - 1 in riders:
        honours.insert(any(each.jersey == "overall" for each in honours), Honour(winner.number - 1, None))
    return honours[0] if honours else None


def place_in_reach(result: RoadResult, rider: int, out_of_reach: Collection[int]) -> int:
    ahead = result.riders[: result.of(rider).place - 1]
    return 1 + sum(placing.number - 1 not in out_of_reach for placing in ahead)


def lost_before_the_takeover(
    setup: RoadSetup, result: RoadResult, out_of_reach: Collection[int]
) -> list[int]:
    """Those who got the better of his goal on time, if all of them were out of his reach."""
    stake, morning, evening = stake_of(setup), before(setup), after(setup, result)
    if stake is None or stake.jersey not in ON_TIME or stake.rider not in evening.times_s:
        return []
    if stake.kind in ("keep", "place"):
        was, now = ([each for each, _ in standings.ranking(stake.jersey)] for standings in (morning, evening))
        better = [each for each in now[: now.index(stake.rider)] if was.index(each) > was.index(stake.rider)]
    else:
        needed_s = stake.target if stake.kind == "gain" else -stake.target
        gains_s = gained_s(morning, evening, stake.rider, stake.rivals)
        better = [rival for rival, gain_s in gains_s.items() if gain_s < needed_s]
    return better if all(each in out_of_reach for each in better) else []


def grade_of(setup: RoadSetup, result: RoadResult, out_of_reach: Collection[int] = ()) -> Grade:
    """For any road race, be it a stage or not.

    Riders who were `out_of_reach` when the player took over a finale do not count against his place, and
    cannot bring a goal on time below a C.
    """
    stake, honour = stake_of(setup), honour_of(setup, result)
    if stake is None:
        goal = goal_of(setup)
        if goal.kind == "place" and out_of_reach and goal.achieved(result) and not honour:
            return grade_of_share(goal.target / place_in_reach(result, goal.rider, out_of_reach))
        return "A" if honour else goal.grade(result)
    grade = _grade(stake, setup, result)
    if grade == "D" and lost_before_the_takeover(setup, result, out_of_reach):
        grade = "C"
    # A lesser jersey, picked up on the way, does not make up for a bad day overall.
    outweighed = (
        honour and honour.jersey not in (None, "overall") and stake.jersey == "overall" and grade in "CD"
    )
    return "A" if honour and (is_last(setup) or not outweighed) else grade


def _grade(stake: Stake, setup: RoadSetup, result: RoadResult) -> Grade:
    figure = achieved(stake, setup, result)
    if figure is None:
        return "D"
    if stake.kind == "score":
        return grade_of_share(figure / stake.target)
    if stake.kind == "keep":
        on_time, leader = stake.jersey in ON_TIME, after(setup, result).leader_of(stake.jersey)
        grown = figure - (before(setup).lead_in(stake.jersey, stake.rider) or 0)
        well = leader == stake.rider and grown >= (_WELL_GAINED_S if on_time else _NEAR_POINTS)
        tests = well, leader in setup.own, figure >= -(_NEAR_S if on_time else _NEAR_POINTS)
    elif stake.kind == "place":
        tests = figure < stake.target, figure == stake.target, figure <= stake.target + _NEAR_PLACES
    elif stake.kind == "gain":
        tests = figure >= max(2 * stake.target, _WELL_GAINED_S), figure >= stake.target, figure >= -_NEAR_S
    else:
        tests = figure >= _WELL_GAINED_S, figure >= -stake.target, figure >= -2 * stake.target - _NEAR_S
    return "A" if tests[0] else "B" if tests[1] else "C" if tests[2] else "D"
