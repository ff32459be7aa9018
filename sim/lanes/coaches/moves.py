"""What every built-in coach can ask of one rider: hold a speed, make for a lane, follow a wheel."""

from math import sqrt

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.lanes.coaches.compiled import Note
from sim.lanes.rules import BICYCLE_M, DRAFT_ENDS_M, MOST_DRAFT, TOUCHING_M, speed_to_hold
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders

_SPARE = 2e-4  # of his energy is kept back, so that he does not run out just short of the line
_SLOWER_MPS = 0.08  # a rider who is this much slower is in the way...
_SIGHT_M, _SIGHT_S = 5.0, 2.5  # ...from this far, and further the faster he is being caught
_EDGE_PAST_MPS = 0.8
_CLOSING_PER_S, _CLOSING_MPS = 0.4, 1.3
_GENTLY_MPS2, _UNDER_WAY = 0.72, 0.97
_YIELDING_MPS = 0.45
_RUN_IN_STEPS = 6.0
_ROOM_TO_JOIN_M = 0.5
_LATCH_M = 0.8  # from this near a wheel, automatic braking holds him exactly on it


@kernel
def pace_for(note: Note, rider: VisibleRider, energy: float) -> float:
    """The speed that spends this energy by the line. Slowing to it takes a step, which is paid for too."""
    to_go_m = note.distance_m - rider.distance_m
    speed_mps = speed_to_hold(energy * (1.0 - _SPARE), to_go_m)
    return speed_mps - max(0.0, rider.speed_mps - speed_mps) * min(
        1.0, 3.0 * rider.speed_mps * note.step_s / to_go_m
    )


@kernel
def pace_on_a_wheel(note: Note, rider: VisibleRider, kept_m: float) -> float:
    """The speed that he can afford in a full draft, keeping enough back for so many metres in the wind."""
    kept = kept_m * rider.speed_mps * sqrt(rider.speed_mps)
    return pace_for(note, rider, max(rider.energy, (rider.energy - kept) / (1.0 - MOST_DRAFT)))


@kernel
def next_ahead(riders: Table[VisibleRider], rider: VisibleRider, lane: int) -> int:
    nearest, nearest_m = NOBODY, 1e12
    for other in riders:
        if other.lane == lane and other.racing and rider.distance_m < other.distance_m < nearest_m:
            nearest, nearest_m = other.index, other.distance_m
    return nearest


@kernel
def wheel_of(riders: Table[VisibleRider], rider: VisibleRider) -> int:
    """The index of the rider whose draft he is in, or NOBODY."""
    index = next_ahead(riders, rider, rider.lane)
    return index if index != NOBODY and riders[index].distance_m - rider.distance_m < DRAFT_ENDS_M else NOBODY


@kernel
def end_of_the_line(riders: Table[VisibleRider], head: int, first_left_out: int, last_left_out: int) -> int:
    """The last rider of the line behind `head`, stopping short of the range of riders left out."""
    while True:
        behind = NOBODY
        for other in riders:
            gap_m = riders[head].distance_m - other.distance_m
            if other.lane == riders[head].lane and other.racing and 0.0 < gap_m < 2.0 * BICYCLE_M:
                behind = other.index
        if behind == NOBODY or first_left_out <= behind <= last_left_out:
            return head
        head = behind


@kernel
def alongside(riders: Table[VisibleRider], rider: VisibleRider, lane: int) -> int:
    for other in riders:
        if other.lane == lane and other.racing and abs(other.distance_m - rider.distance_m) < TOUCHING_M:
            return other.index
    return NOBODY


@kernel
def is_open(riders: Table[VisibleRider], note: Note, rider: VisibleRider, side: int) -> bool:
    return 1 <= rider.lane + side <= note.lanes and alongside(riders, rider, rider.lane + side) == NOBODY


@kernel
def make_for(
    riders: Table[VisibleRider],
    note: Note,
    orders: Orders,
    rider: VisibleRider,
    lane: int,
    speed_mps: float,
    wheel: int,
) -> None:
    """Orders a rider towards a lane at this speed.

    He goes round anyone slower except `wheel`, and edges past anyone who shuts him out.
    """
    shift, side = 0, 1 if lane > rider.lane else -1
    if _is_blocked(riders, note, rider, rider.lane, speed_mps, wheel):
        for way in (-side, side):  # of two open ways, the one towards his lane
            if is_open(riders, note, rider, way) and (
                shift == 0 or not _is_blocked(riders, note, rider, rider.lane + way, speed_mps, wheel)
            ):
                shift = way
    elif lane != rider.lane:
        beside = alongside(riders, rider, rider.lane + side)
        if beside != NOBODY:
            other = riders[beside]
            if abs(other.speed_mps - speed_mps) < _EDGE_PAST_MPS and beside != wheel:
                heads_a_line = wheel_of(riders, other) == NOBODY  # a whole line is quicker to drop behind
                in_front = heads_a_line and (rider.distance_m, side) > (other.distance_m, 0)
                speed_mps = other.speed_mps + (_EDGE_PAST_MPS if in_front else -_EDGE_PAST_MPS)
        elif lane != rider.lane + side or not _is_blocked(riders, note, rider, lane, speed_mps, wheel):
            shift = side
    orders[rider.index - note.first, 0] = (speed_mps - rider.speed_mps) / note.step_s
    orders[rider.index - note.first, 1] = shift


@kernel
def _is_blocked(
    riders: Table[VisibleRider], note: Note, rider: VisibleRider, lane: int, speed_mps: float, wheel: int
) -> bool:
    index = next_ahead(riders, rider, lane)
    if index in (NOBODY, wheel):
        return False
    other = riders[index]
    # One who has pushed in behind the wheel, and keeps up with it, is as good as the wheel.
    faster_mps = (speed_mps if wheel == NOBODY else min(speed_mps, riders[wheel].speed_mps)) - other.speed_mps
    sight_m = _SIGHT_M + max(_SIGHT_S, note.step_s) * faster_mps
    return faster_mps > _SLOWER_MPS and other.distance_m - rider.distance_m < sight_m


@kernel
def ride_alone(riders: Table[VisibleRider], note: Note, orders: Orders, rider: VisibleRider) -> None:
    make_for(riders, note, orders, rider, rider.lane, pace_for(note, rider, rider.energy), NOBODY)


@kernel
def follow(
    riders: Table[VisibleRider],
    note: Note,
    orders: Orders,
    rider: VisibleRider,
    wheel: VisibleRider,
    lane: int,
) -> None:
    """Orders a rider onto a wheel. `lane` is where the wheel is, or is going."""
    own, slack_m = rider.index - note.first, wheel.distance_m - rider.distance_m - BICYCLE_M
    in_line = rider.lane == wheel.lane == lane and slack_m > -1.0
    nearly_home = note.distance_m - rider.distance_m < _RUN_IN_STEPS * note.step_s * rider.speed_mps
    if nearly_home and wheel.speed_mps > pace_on_a_wheel(note, rider, BICYCLE_M):  # he would run out
        ride_alone(riders, note, orders, rider)
        return
    if in_line and slack_m < _LATCH_M:
        orders[own, 0], orders[own, 1] = 1.0, 0.0
        return
    if slack_m < -1.0 and abs(lane - rider.lane) <= 1:  # he drops back beside the line
        lane = rider.lane if lane != rider.lane else lane + (1 if is_open(riders, note, rider, 1) else -1)
    gain_per_s = min(_CLOSING_PER_S, 0.7 / note.step_s)
    closing_mps = clamp(
        gain_per_s * (slack_m - (0.0 if in_line else _ROOM_TO_JOIN_M)), -_CLOSING_MPS, _CLOSING_MPS
    )
    if not note.gathered and note.meeting_lane:  # speed given away now could hardly be won back
        closing_mps = max(closing_mps, -_YIELDING_MPS)
    make_for(riders, note, orders, rider, max(1, lane), wheel.speed_mps + closing_mps, wheel.index)


@kernel
def follow_team_mate(
    riders: Table[VisibleRider], note: Note, orders: Orders, rider: VisibleRider, wheel: VisibleRider
) -> None:
    """Follows a team-mate who already has his orders, so that they speed up and move together."""
    own, his = rider.index - note.first, wheel.index - note.first
    lane = wheel.lane if note.gathered else note.meeting_lane
    if rider.lane == wheel.lane:
        follow(riders, note, orders, rider, wheel, lane)
    else:  # another team's rider may be on that wheel
        last = end_of_the_line(riders, wheel.index, note.first, note.first + note.riders - 1)
        follow(riders, note, orders, rider, riders[last], lane)
    if not note.gathered:
        orders[own, 0] += clamp(orders[his, 0], -1.0, 1.0)
    elif orders[his, 1] != 0.0 and rider.lane == wheel.lane and rider.distance_m < wheel.distance_m:
        orders[own, 1] = orders[his, 1]


@kernel
def lead(
    riders: Table[VisibleRider],
    note: Note,
    orders: Orders,
    front: VisibleRider,
    speed_mps: float,
    heedless_of: int,
) -> None:
    """Orders the team's front rider.

    At the start, the team meets in its last rider's lane, and gets up to speed gently enough to close up.
    """
    if note.meeting_lane == 0:
        note.meeting_lane = riders[note.first + note.riders - 1].lane
    note.gathered |= front.lane == note.meeting_lane and front.speed_mps > _UNDER_WAY * speed_mps
    lane = front.lane if note.gathered else note.meeting_lane
    make_for(riders, note, orders, front, lane, speed_mps, heedless_of)
    if not note.gathered and note.riders > 1:
        orders[front.index - note.first, 0] = min(orders[front.index - note.first, 0], _GENTLY_MPS2)
