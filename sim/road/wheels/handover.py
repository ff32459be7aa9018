"""Between two ticks, whole groups go from ticks to wheels and back. Each rider stays where he is."""

from sim.bunch.body import Slot
from sim.bunch.peloton.guide import Guide, corner_limit_mps
from sim.bunch.peloton.moves import sit_in
from sim.bunch.peloton.step import join
from sim.bunch.peloton.survey import sort_file
from sim.bunch.roadway import Point, index_at
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import SEEN_BY_ALL
from sim.road.state import Contest, Group, IndexRow, Rider
from sim.road.wheels.state import Wheeler


@kernel
def hand_over(
    contest: Contest,
    riders: Table[Rider],
    members: Table[IndexRow],
    groups: Table[Group],
    wheels: Table[Wheeler],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
) -> None:
    """Lists in the file those who ride the next tick wheel by wheel, as `choose_groups` has decided."""
    staying, anyone_racing = 0, False
    for group in groups[: contest.groups]:
        anyone_racing = anyone_racing or group.on_wheels
    for slot in file[: contest.handed]:
        rider = riders[slot.body]
        if rider.status == state.RIDING:
            rider.handed = groups[rider.group].on_wheels
        else:
            rolling = (
                rider.status == state.FINISHED and rider.shown_m < contest.distance_m + tuning.ROLL_OUT_M
            )
            rider.handed = rolling and (anyone_racing or contest.time_s < contest.wheels_until_s)
        if rider.handed:
            file[staying].body = rider.index
            staying += 1
        else:
            rider.finishing = rider.on_the_keys = False
            if wheels[rider.index].fallen and rider.status == state.RIDING:
                rider.speed_mps = 0.0
    for group in groups[: contest.groups]:
        if not group.on_wheels:
            continue
        for member in members[group.first : group.first + group.riders]:
            rider = riders[member.index]
            if not rider.handed:
                _mount(rider, wheels[rider.index], group, road, guide)
                file[staying].body = rider.index
                staying += 1
    contest.handed = staying
    sort_file(wheels, file[:staying])


@kernel
def _call_the_finish(
    contest: Contest, riders: Table[Rider], members: Table[IndexRow], groups: Table[Group]
) -> None:
    """When the first group nears the line, marks everyone who could still win."""
    if contest.finish_called or not contest.tactics or contest.groups == 0:
        return
    front = groups[0]
    if contest.distance_m - front.front_m > tuning.FINISH_M + front.speed_mps * tuning.TICK_S / 2:
        return
    contest.finish_called = True
    reach_s = min(tuning.MOST_CATCH_S, tuning.CATCH_SHARE * tuning.FINISH_M / front.speed_mps)
    for group in groups[: contest.groups]:
        if (front.front_m - group.front_m) / group.speed_mps <= reach_s:
            group.seen_by = SEEN_BY_ALL
            for member in members[group.first : group.first + group.riders]:
                riders[member.index].finishing = True


@kernel
def choose_groups(
    contest: Contest, riders: Table[Rider], members: Table[IndexRow], groups: Table[Group]
) -> None:
    """The player's group, those that are finishing, and any that they may meet."""
    _call_the_finish(contest, riders, members, groups)
    if not (contest.bars or contest.finish_called):
        for group in groups[: contest.groups]:
            group.on_wheels = False
        return
    undecided = contest.won_s == 0.0 or contest.time_s < contest.wheels_until_s
    for group in groups[: contest.groups]:
        group.on_wheels = False
        for member in members[group.first : group.first + group.riders]:
            rider = riders[member.index]
            yours = rider.index == contest.saddled
            if (yours and contest.bars) or (rider.finishing and (undecided or yours)):
                group.on_wheels = _is_paved(contest, riders, members, group)
    for index in range(1, contest.groups):
        if groups[index - 1].on_wheels:
            _meet(contest, riders, members, groups[index - 1], groups[index], groups[index])
    for index in range(contest.groups - 1, 0, -1):
        if groups[index].on_wheels:
            _meet(contest, riders, members, groups[index - 1], groups[index], groups[index - 1])


@kernel
def _meet(
    contest: Contest, riders: Table[Rider], members: Table[IndexRow], ahead: Group, behind: Group, met: Group
) -> None:
    """Takes `met`, which is one of two groups, if it is near the other."""
    gap_m = riders[members[ahead.first + ahead.riders - 1].index].shown_m - behind.front_m
    gap_m -= max(0.0, behind.speed_mps - ahead.speed_mps) * tuning.TICK_S
    if gap_m < (tuning.PART_M if riders[members[met.first].index].handed else tuning.MEET_M):
        met.on_wheels = met.on_wheels or _is_paved(contest, riders, members, met)


@kernel
def _is_paved(contest: Contest, riders: Table[Rider], members: Table[IndexRow], group: Group) -> bool:
    """Whether all of a group is near the finish, or near the player while he holds the bars."""
    tail_m = riders[members[group.first + group.riders - 1].index].shown_m
    if tail_m > contest.distance_m - tuning.PAVED_FINISH_M:
        return True
    if not contest.bars:
        return False
    his_m = riders[contest.saddled].distance_m
    return his_m - tuning.PAVED_M < tail_m and group.front_m < his_m + tuning.PAVED_M


@kernel
def _mount(rider: Rider, body: Wheeler, group: Group, road: Table[Point], guide: Table[Guide]) -> None:
    """He takes his group's speed, or the speed that a corner allows where he is."""
    point = road[index_at(road, rider.shown_m)]
    room_m = point.half_width_m - tuning.EDGE_MARGIN_M
    speed_mps = group.speed_mps if rider.mode <= state.PULL and group.riders > 1 else rider.speed_mps
    rider.offset_m = clamp(rider.offset_m, -room_m, room_m)
    join(body, road, rider.shown_m, rider.offset_m, speed_mps)
    body.speed_mps = min(speed_mps, tuning.JOINING_NERVE * corner_limit_mps(body, road, guide, 0.0))
    body.turn_per_m = point.curvature_per_m
    body.legs_w = body.power_w = rider.power_w
    body.reserve_j, body.dropped, body.cp_w = rider.reserve_j, rider.dropped, rider.cp_w
    body.human = body.sprinting = body.pushy = False
    body.pacer, body.attacker, body.rank = rider.index, NOBODY, 0
    body.turn_s = body.resting_until_s = 0.0
    sit_in(body, tuning.HOLDING_INTENSITY[0] * rider.cp_w, rider.power_w)
    rider.handed, rider.distance_m = True, rider.shown_m
