"""What is at stake for the player's rider in a stage, and its grade. Riders are start-list indices.

A rider with nothing at stake has the goal of his role, as in a one-day race.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sim.road.goal import Grade, goal_of, grade_of_share
from sim.road.odds import rating
from sim.road.reading import read_course
from sim.road.result import RoadResult
from sim.road.setup import FINALE_ONLY_M, JERSEYS, Racer, RoadSetup
from sim.road.staff import odds_of, plan_for, seedings
from sim.stage_race import tuning
from sim.stage_race.aims import Forecast
from sim.stage_race.itinerary import Stage
from sim.stage_race.on_the_road import after, before
from sim.stage_race.standings import Standings

ON_TIME = ("overall", "young")  # the other classifications go by points
_NAMED_RIVALS = 2
_OUT_OF_HIS_DEPTH = 40  # ranked lower, on a hard day and as a climber, he cannot stay with the best...
_CUSHION_S = 180.0  # ...and keeps only a lead of more than this
_ALLOWED_S = {"mountain": 60.0, "hills": 20.0, "cobbles": 30.0, "gravel": 30.0}  # to a stronger rival
_TIME_TO_TAKE_S = (5, 30)  # the least and the most that is asked
_WELL_GAINED_S, _NEAR_S, _NEAR_POINTS, _NEAR_PLACES = 10, 30, 10, 2
_IN_THE_RUNNING = 10  # seeded this high, he may score at the finish
_SHARE_OF_THE_SUMMITS = 0.3  # of what the first over every one would score
_PLACE_AT_A_SPRINT = 8  # that is asked of a hunter of points...
_BELOW_HIS_SEEDING = 4  # ...and at the finish, so many places


class Stake(NamedTuple):
    """A goal in one classification.

    - "keep": lead it after the stage too.
    - "place": end the race in the `target` place overall, or higher.
    - "limit": lose no more than `target` seconds to any of the `rivals`.
    - "gain": take `target` seconds on the rival.
    - "score": score `target` points.
    """

    rider: int
    kind: Literal["keep", "place", "limit", "gain", "score"]
    jersey: str
    target: int = 0
    rivals: tuple[int, ...] = ()


class Honour(NamedTuple):
    """What earns an A whatever the goal was: the stage, a new lead, or on the last day a classification."""

    rider: int
    jersey: str | None  # None for the stage


def is_last(setup: RoadSetup) -> bool:
    return 0 < setup.stage_number == setup.stage_count


def leader_of(standings: Standings, jersey: str) -> int | None:
    ranking = standings.ranking(jersey) if standings.stages else []
    return ranking[0].rider if ranking else None


def place_in(standings: Standings, jersey: str, rider: int) -> int | None:
    return next(
        (place for place, each in enumerate(standings.ranking(jersey), 1) if each.rider == rider), None
    )


def points_in(standings: Standings, jersey: str, rider: int) -> int:
    tally = standings.tally(rider)
    return tally.points if jersey == "points" else tally.mountain_points


def lead_in(standings: Standings, jersey: str, rider: int) -> float | None:
    """His margin over the best of the others, which is negative if he trails. None if he is out."""
    if rider not in standings.times_s:
        return None
    others = [each for each, _ in standings.ranking(jersey) if each != rider]
    if jersey in ON_TIME:
        return standings.times_s[others[0]] - standings.times_s[rider] if others else 0.0
    return points_in(standings, jersey, rider) - (points_in(standings, jersey, others[0]) if others else 0)


def on_offer(setup: RoadSetup, jersey: str) -> int:
    """The most that one rider can score today."""
    return sum(sum((line.points if jersey == "points" else line.mountain_points)[:1]) for line in setup.lines)


def stake_of(setup: RoadSetup) -> Stake | None:
    """The first that applies: a lead to defend, his place overall, or points to hunt."""
    if not setup.lines or setup.player_team is None:
        return None
    rider, standings = goal_of(setup).rider, before(setup)
    aim, role = setup.racers[rider].aim, plan_for(setup, setup.player_team).roles[setup.own.index(rider)]
    led = [jersey for jersey in JERSEYS if leader_of(standings, jersey) == rider]
    helps = role in ("lead-out", "domestique")
    if aim == "overall" and "overall" not in led and not helps and not _is_overmatched(setup, rider):
        if (place_in(standings, "overall", rider) or 0) <= 3 and standings.stages:
            led = []  # a place on the podium comes before a lesser jersey
        elif not is_last(setup):
            led = [jersey for jersey in led if jersey == "young"]
    for jersey in led:
        if _has_to_defend(setup, standings, jersey, rider):
            return Stake(rider, "keep", jersey, rivals=_threats(setup, standings, jersey))
    if helps:
        return None
    if aim == "overall":
        return None if _is_overmatched(setup, rider) else _on_time(setup, standings, rider)
    return _hunt(setup, standings, aim, rider) if aim in ("points", "mountains") else None


def achieved(stake: Stake, setup: RoadSetup, result: RoadResult) -> float | None:
    """His lead, his place, the least time that he gained on a rival, or his points. None if he is out."""
    morning, evening, rider = before(setup), after(setup, result), stake.rider
    if rider not in evening.times_s:
        return None
    if stake.kind == "keep":
        return lead_in(evening, stake.jersey, rider)
    if stake.kind == "place":
        return place_in(evening, "overall", rider)
    if stake.kind == "score":
        return points_in(evening, stake.jersey, rider) - points_in(morning, stake.jersey, rider)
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
        if (leader := leader_of(evening, jersey)) is not None
        and leader in riders
        and (is_last(setup) or leader_of(morning, jersey) not in riders)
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
        on_time, leader = stake.jersey in ON_TIME, leader_of(after(setup, result), stake.jersey)
        grown = figure - (lead_in(before(setup), stake.jersey, stake.rider) or 0)
        well = leader == stake.rider and grown >= (_WELL_GAINED_S if on_time else _NEAR_POINTS)
        tests = well, leader in setup.own, figure >= -(_NEAR_S if on_time else _NEAR_POINTS)
    elif stake.kind == "place":
        tests = figure < stake.target, figure == stake.target, figure <= stake.target + _NEAR_PLACES
    elif stake.kind == "gain":
        tests = figure >= max(2 * stake.target, _WELL_GAINED_S), figure >= stake.target, figure >= -_NEAR_S
    else:
        tests = figure >= _WELL_GAINED_S, figure >= -stake.target, figure >= -2 * stake.target - _NEAR_S
    return "A" if tests[0] else "B" if tests[1] else "C" if tests[2] else "D"


def _is_hard(setup: RoadSetup) -> bool:
    return read_course(setup.course).finishes.sprint < tuning.SPRINTERS_DAY


def _standing_today(setup: RoadSetup, rider: int) -> int:
    """His seeding as his own staff sees it."""
    return odds_of(setup).standing(setup.racers[rider], setup.teams[setup.player_team or 0].riders)


def _is_overmatched(setup: RoadSetup, rider: int) -> bool:
    """Whether he must lose minutes today, as a sprinter does who holds the lead when the climbs come."""
    his = rating(setup.racers[rider].believed, "mountain")
    better = sum(_repute(racer) > his for racer in setup.racers)
    return _is_hard(setup) and min(better, _standing_today(setup, rider)) > _OUT_OF_HIS_DEPTH


def _repute(racer: Racer) -> float:
    """As a climber."""
    return rating(racer.reputed, "mountain") + racer.hype


def _has_to_defend(setup: RoadSetup, standings: Standings, jersey: str, rider: int) -> bool:
    """Whether the lead can be lost today, and he can hope to keep it. On the last day, always."""
    if is_last(setup):
        return True
    if jersey in ON_TIME:
        return not _is_overmatched(setup, rider) or (lead_in(standings, jersey, rider) or 0) > _CUSHION_S
    return 0 < on_offer(setup, jersey) >= (lead_in(standings, jersey, rider) or 0)


def _threats(setup: RoadSetup, standings: Standings, jersey: str) -> tuple[int, ...]:
    """The nearest rivals in a classification. On a hard day, time is taken only by those who race for it."""
    rivals = [rider for rider, _ in standings.ranking(jersey) if rider not in setup.own]
    if jersey in ON_TIME and _is_hard(setup):
        rivals = [rider for rider in rivals if setup.racers[rider].aim == "overall"] or rivals
    return tuple(rivals[:_NAMED_RIVALS])


def _on_time(setup: RoadSetup, standings: Standings, rider: int) -> Stake | None:
    """Against the nearest contender on each side of him. Of several on one time, the best climber counts."""
    racers, times_s = setup.racers, standings.times_s
    contenders = [each for each in times_s if racers[each].aim == "overall" and each not in setup.own]
    seeded, his = seedings(setup), _standing_today(setup, rider)
    if _is_hard(setup):  # a sprinter may lead for now
        contenders = [
            each for each in contenders if racers[each].behind_s != 0 or seeded[each] <= _OUT_OF_HIS_DEPTH
        ]
    else:  # and take the bonuses
        contenders = [each for each in contenders if seeded[each] > _IN_THE_RUNNING]
    contenders.sort(key=lambda each: -_repute(racers[each]))
    contenders.sort(key=lambda each: abs(times_s[each] - times_s[rider]))
    ahead = [each for each in contenders if times_s[each] < times_s[rider]][:1]
    rivals = (*ahead, *(each for each in contenders if times_s[each] >= times_s[rider]), *contenders)
    rivals = tuple(dict.fromkeys(rivals))[:_NAMED_RIVALS]
    if is_last(setup) and standings.stages:
        projected = _projected_order(setup, rider)
        # His present place, unless he should climb: then, one below where he should end.
        place = min([*times_s].index(rider) + 1, projected.index(rider) + 2)
        order = projected if _is_hard(setup) else [*times_s]
        around = [each for each in order[max(0, place - 2) : place + 1] if each not in setup.own]
        return Stake(rider, "place", "overall", place, tuple(around))
    if not rivals:
        return None
    if _is_hard(setup) and ahead and his < seeded[ahead[0]] and his <= _IN_THE_RUNNING:
        least, most = _TIME_TO_TAKE_S
        to_pass_s = int(times_s[rider] - times_s[ahead[0]]) + 1
        return Stake(rider, "gain", "overall", max(least, min(most, to_pass_s)), tuple(ahead))
    finishes = read_course(setup.course).finishes._asdict()
    allowed_s = sum(finishes[kind] * time_s for kind, time_s in _ALLOWED_S.items())
    outgunned = _is_hard(setup) and any(seeded[rival] < his for rival in rivals)
    return Stake(rider, "limit", "overall", 10 * round(allowed_s / 10) * outgunned, rivals)


def _projected_order(setup: RoadSetup, rider: int) -> list[int]:
    """The overall that his staff expects after today."""
    forecast = Forecast(setup.racers, [Stage(setup.level, read_course(setup.course).terrain)])
    lost_s = [each.lost_s for each in forecast.public]
    lost_s[rider] = forecast.believed(setup.racers[rider]).lost_s
    return sorted(range(len(lost_s)), key=lambda each: (lost_s[each], each != rider))


def _hunt(setup: RoadSetup, standings: Standings, jersey: str, rider: int) -> Stake | None:
    """From the lines that he rides himself, and from the finish if he is in the running there."""
    from_m = setup.course.distance_m - FINALE_ONLY_M if setup.finale_only else 0.0
    *on_the_way, finish = setup.lines
    on_the_way, his = [line for line in on_the_way if line.at_m > from_m], _standing_today(setup, rider)
    if jersey == "points":
        target = sum(sum(line.points[_PLACE_AT_A_SPRINT - 1 : _PLACE_AT_A_SPRINT]) for line in on_the_way)
        target += sum(finish.points[his + _BELOW_HIS_SEEDING - 1 :][:1]) * (his <= _IN_THE_RUNNING)
    else:
        lines = [*on_the_way, finish] if his <= _IN_THE_RUNNING else on_the_way
        target = round(_SHARE_OF_THE_SUMMITS * sum(sum(line.mountain_points[:1]) for line in lines))
    return Stake(rider, "score", jersey, target, _threats(setup, standings, jersey)) if target else None
