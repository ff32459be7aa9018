"""Handing groups to the bunch model at the red kite, and handing the stragglers back."""

from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.motion import place_on_lap
from sim.core.events import KITE, NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.streams import draw
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import SEEN_BY_ALL
from sim.road.last_km.state import Finisher
from sim.road.last_km.tactics import sheltered_depth_m
from sim.road.state import Contest, Group, IndexRow, Rider


@kernel
def hand_over(
    contest: Contest,
    riders: Table[Rider],
    members: Table[IndexRow],
    groups: Table[Group],
    bodies: Table[Finisher],
    file: Table[Slot],
    log: Table[LoggedEvent],
) -> None:
    """Moves groups into the bunch model.

    When the first group reaches the kite, it takes every group that could still win. Later it takes the
    player's group, if that is racing for a place.
    """
    if contest.groups == 0 or not _at_the_kite(contest, groups[0]):
        return
    front, first_time = groups[0], not contest.kite_passed
    reach_s = min(tuning.MOST_CATCH_S, tuning.CATCH_SHARE * tuning.KITE_M / front.speed_mps)
    contest.kite_passed = True
    if first_time:
        announce(contest, log, KITE, members[0].index, NOBODY)
    home = 0
    for rider in riders:
        home += rider.status == state.FINISHED
    for index in range(contest.groups):
        group = groups[index]
        if first_time:
            wanted = (front.front_m - group.front_m) / group.speed_mps <= reach_s
        else:
            wanted = home + group.first < tuning.MINOR_PLACES and _brings_the_player(
                contest, riders, group, index
            )
        if wanted:
            group.seen_by = SEEN_BY_ALL
            for member in members[group.first : group.first + group.riders]:
                rider = riders[member.index]
                if not rider.handed:
                    rider.distance_m = min(rider.distance_m, group.front_m - sheltered_depth_m(rider.place))
                    _enter_bunch_model(contest, rider, group, bodies, file)
    for slot in file[: contest.handed]:
        if riders[slot.body].kite_s == contest.time_s:
            for other in riders:
                bodies[slot.body].kite_place += other.distance_m > riders[slot.body].distance_m
            bodies[slot.body].kite_place += 1


@kernel
def hand_back(contest: Contest, riders: Table[Rider], bodies: Table[Finisher], file: Table[Slot]) -> None:
    """Returns riders from the bunch model to ticks.

    Everyone goes soon after the winner and the player have finished. A fallen rider goes as soon as he is up
    again, which frees anyone who is stuck behind him.
    """
    last_s, racing = contest.won_s, 0
    for slot in file[: contest.handed]:
        rider, body = riders[slot.body], bodies[slot.body]
        upright = rider.status == state.RIDING and not body.fallen
        racing += upright
        if rider.index == contest.saddled:
            last_s = contest.time_s if upright else max(last_s, rider.finish_s)
    over = racing == 0 or (contest.won_s > 0.0 and contest.time_s >= last_s + tuning.RUN_OUT_S)
    staying = 0
    for slot in file[: contest.handed]:
        rider, fallen = riders[slot.body], bodies[slot.body].fallen
        if over or (fallen and contest.time_s >= rider.stopped_until_s):
            rider.handed = False
            if fallen and rider.status == state.RIDING:
                rider.status, rider.speed_mps = state.STOPPED, 0.0
        else:
            file[staying].body = slot.body
            staying += 1
    contest.handed = staying


@kernel
def _at_the_kite(contest: Contest, group: Group) -> bool:
    return contest.distance_m - group.front_m < tuning.KITE_M + group.speed_mps * tuning.TICK_S / 2


@kernel
def _brings_the_player(contest: Contest, riders: Table[Rider], group: Group, index: int) -> bool:
    if contest.saddled == NOBODY or group.riders == 1 or not _at_the_kite(contest, group):
        return False
    player = riders[contest.saddled]
    fresh = not player.handed and player.kite_s == 0.0
    return (
        fresh
        and player.status == state.RIDING
        and player.group == index
        and (contest.distance_m - group.front_m > tuning.KITE_M / 2)
    )


@kernel
def _enter_bunch_model(
    contest: Contest, rider: Rider, group: Group, bodies: Table[Finisher], file: Table[Slot]
) -> None:
    body = bodies[rider.index]
    body.distance_m, body.offset_m = _room_for(contest, rider, bodies, file)
    body.before_m = rider.distance_m = body.distance_m
    place_on_lap(contest, body)
    body.speed_mps = body.keep_mps = group.speed_mps
    body.line_m = body.offset_m
    body.effort = clamp(rider.power_w / rider.sprint_w, 0.0, 1.0)
    body.kick = 1.0
    body.fallen = body.fell = False
    body.kite_place = 0
    body.wheel = NOBODY
    body.room_left_m = body.room_right_m = tuning.HALF_ROAD_M
    body.launch_s = lerp(tuning.LAUNCH_S, draw(rider.luck_key, -1))
    body.kite_reserve = reserve(rider)
    rider.handed = True
    rider.kite_s = contest.time_s
    # The file runs from the last rider to the first, and they are mounted from the first to the last.
    for place in range(contest.handed, 0, -1):
        file[place].body = file[place - 1].body
    file[0].body = rider.index
    contest.handed += 1


@kernel
def _room_for(
    contest: Contest, rider: Rider, bodies: Table[Finisher], file: Table[Slot]
) -> tuple[float, float]:
    """A free distance and offset for a rider entering the bunch model, since ticks have no offsets.

    He takes the line that loses least ground for a wheel, near his team's line.
    """
    teams_line = lerp((contest.lowest_m, contest.highest_m), (rider.team * 0.618 + 0.4) % 1.0)
    lines = int((contest.highest_m - contest.lowest_m) / tuning.LINE_M) + 1
    best_m, best_offset_m, least = rider.distance_m, 0.0, 1e9
    for line in range(lines):
        offset_m = contest.lowest_m + line * tuning.LINE_M
        wheel_m = 1e12
        for slot in file[: contest.handed]:
            other = bodies[slot.body]
            level = other.distance_m > rider.distance_m - tuning.GROUP_GAP_M
            if level and abs(other.offset_m - offset_m) < tuning.LINE_M - 0.01:
                wheel_m = min(wheel_m, other.distance_m - tuning.WHEEL_M)
        at_m = min(rider.distance_m, wheel_m)
        cost = rider.distance_m - at_m + tuning.WIND_COST * min(wheel_m - at_m, tuning.WHEEL_REACH_M)
        cost += tuning.TEAM_LINE_COST * abs(offset_m - teams_line)
        if cost < least:
            best_m, best_offset_m, least = at_m, offset_m, cost
    return best_m, best_offset_m
