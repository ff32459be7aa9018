"""What is at stake for the player's rider in a stage. Riders are start-list indices.

A rider with nothing at stake has the goal of his role, as in a one-day race.
"""

from typing import Literal, NamedTuple

from sim.road.goal import goal_of
from sim.road.odds import rating
from sim.road.reading import read_course
from sim.road.setup import FINALE_ONLY_M, JERSEYS, Racer, RoadSetup
from sim.road.staff import odds_of, plan_for, seedings
from sim.stage_race import tuning
from sim.stage_race.aims import Forecast
from sim.stage_race.itinerary import Stage
from sim.stage_race.on_the_road import before
from sim.stage_race.standings import ON_TIME, Standings

_NAMED_RIVALS = 2
_OUT_OF_HIS_DEPTH = 40  # ranked lower, on a hard day and as a climber, he cannot stay with the best...
_CUSHION_S = 180.0  # ...and keeps only a lead of more than this
_ALLOWED_S = {"mountain": 60.0, "hills": 20.0, "cobbles": 30.0, "gravel": 30.0}  # to a stronger rival
_TIME_TO_TAKE_S = (5, 30)  # the least and the most that is asked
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


def is_last(setup: RoadSetup) -> bool:
    return 0 < setup.stage_number == setup.stage_count


def on_offer(setup: RoadSetup, jersey: str) -> int:
    """The most that one rider can score today."""
    return sum(sum((line.points if jersey == "points" else line.mountain_points)[:1]) for line in setup.lines)


def stake_of(setup: RoadSetup) -> Stake | None:
    """The first that applies: a lead to defend, his place overall, or points to hunt."""
    if not setup.lines or setup.player_team is None:
        return None
    rider, standings = goal_of(setup).rider, before(setup)
    aim, role = setup.racers[rider].aim, plan_for(setup, setup.player_team).roles[setup.own.index(rider)]
    led = [jersey for jersey in JERSEYS if standings.leader_of(jersey) == rider]
    helps = role in ("lead-out", "domestique")
    if aim == "overall" and "overall" not in led and not helps and not _is_overmatched(setup, rider):
        if (standings.place_in("overall", rider) or 0) <= 3 and standings.stages:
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


def is_hard(setup: RoadSetup) -> bool:
    """Whether the road can part those who race for the overall."""
    return read_course(setup.course).finishes.sprint < tuning.SPRINTERS_DAY


def _standing_today(setup: RoadSetup, rider: int) -> int:
    """His seeding as his own staff sees it."""
    return odds_of(setup).standing(setup.racers[rider], setup.teams[setup.player_team or 0].riders)


def _is_overmatched(setup: RoadSetup, rider: int) -> bool:
    """Whether he must lose minutes today, as a sprinter does who holds the lead when the climbs come."""
    his = rating(setup.racers[rider].believed, "mountain")
    better = sum(_repute(racer) > his for racer in setup.racers)
    return is_hard(setup) and min(better, _standing_today(setup, rider)) > _OUT_OF_HIS_DEPTH


def _repute(racer: Racer) -> float:
    """As a climber."""
    return rating(racer.reputed, "mountain") + racer.hype


def _has_to_defend(setup: RoadSetup, standings: Standings, jersey: str, rider: int) -> bool:
    """Whether the lead can be lost today, and he can hope to keep it. On the last day, always."""
    if is_last(setup):
        return True
    if jersey in ON_TIME:
        return not _is_overmatched(setup, rider) or (standings.lead_in(jersey, rider) or 0) > _CUSHION_S
    return 0 < on_offer(setup, jersey) >= (standings.lead_in(jersey, rider) or 0)


def _threats(setup: RoadSetup, standings: Standings, jersey: str) -> tuple[int, ...]:
    """The nearest rivals in a classification. On a hard day, time is taken only by those who race for it."""
    rivals = [rider for rider, _ in standings.ranking(jersey) if rider not in setup.own]
    if jersey in ON_TIME and is_hard(setup):
        rivals = [rider for rider in rivals if setup.racers[rider].aim == "overall"] or rivals
    return tuple(rivals[:_NAMED_RIVALS])


def _on_time(setup: RoadSetup, standings: Standings, rider: int) -> Stake | None:
    """Against the nearest contender on each side of him. Of several on one time, the best climber counts."""
    racers, times_s = setup.racers, standings.times_s
    contenders = [each for each in times_s if racers[each].aim == "overall" and each not in setup.own]
    seeded, his = seedings(setup), _standing_today(setup, rider)
    if is_hard(setup):  # a sprinter may lead for now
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
        order = projected if is_hard(setup) else [*times_s]
        around = [each for each in order[max(0, place - 2) : place + 1] if each not in setup.own]
        return Stake(rider, "place", "overall", place, tuple(around))
    if not rivals:
        return None
    if is_hard(setup) and ahead and his < seeded[ahead[0]] and his <= _IN_THE_RUNNING:
        least, most = _TIME_TO_TAKE_S
        to_pass_s = int(times_s[rider] - times_s[ahead[0]]) + 1
        return Stake(rider, "gain", "overall", max(least, min(most, to_pass_s)), tuple(ahead))
    finishes = read_course(setup.course).finishes._asdict()
    allowed_s = sum(finishes[kind] * time_s for kind, time_s in _ALLOWED_S.items())
    outgunned = is_hard(setup) and any(seeded[rival] < his for rival in rivals)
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
