"""Riders touching: leaning, shoulder and head bumps, wheels meeting, and falls with their blame."""

from sim.bunch import tuning
from sim.bunch.balance import loses_balance
from sim.bunch.body import Body, Pair, Ribbon
from sim.bunch.motion import place_on_lap
from sim.bunch.survey import gap_round_the_lap
from sim.core import events
from sim.core.events import LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table


@kernel
def jostle(
    course: Ribbon, bodies: Table[Body], pairs: Table[Pair], log: Table[LoggedEvent], step_s: float
) -> None:
    """Settles every side-by-side contact that a rider is steering into."""
    for body in bodies:
        body.shove_mps = 0.0
        body.bump_wait_s = max(0.0, body.bump_wait_s - step_s)
        body.wobble = max(0.0, body.wobble - tuning.WOBBLE_RECOVERY_PER_S * step_s)
    for index in range(course.pair_count):
        pair = pairs[index]
        if pair.gap_m >= tuning.LENGTH_M:
            continue
        back, front = bodies[pair.back], bodies[pair.front]
        if back.fallen or front.fallen or back.motorised or front.motorised:
            continue
        left, right = (back, front) if back.offset_m < front.offset_m else (front, back)
        if right.offset_m - left.offset_m > tuning.WIDTH_M + 1.5 * tuning.SKIN_M:
            continue
        if pair.gap_m < tuning.HEAD_WITHIN_M:
            _lean(left, right)
        else:
            _give_way(back, front)
        if left.steer > 0 or right.steer < 0:
            _bump(course, log, left, right, pair)


@kernel
def stop_short(course: Ribbon, bodies: Table[Body], pairs: Table[Pair], log: Table[LoggedEvent]) -> None:
    """Moves back any rider who has ridden into the wheel ahead, and so on down the line."""
    moved = True
    while moved:
        moved = False
        for index in range(course.pair_count):
            pair = pairs[index]
            back, front = bodies[pair.back], bodies[pair.front]
            if abs(front.offset_m - back.offset_m) >= tuning.WIDTH_M:
                continue
            overlap_m = tuning.LENGTH_M - gap_round_the_lap(course, back, front)
            if overlap_m > 1e-9:
                moved = True
                back.distance_m -= overlap_m
                place_on_lap(course, back)
                _run_into(course, log, back, front)


@kernel
def _lean(left: Body, right: Body) -> None:
    """Pushes aside the rider who is being steered into. A stronger rider pushes harder."""
    left_share = left.strength / (left.strength + right.strength)
    net = (left_share if left.steer > 0 else 0.0) - (1.0 - left_share if right.steer < 0 else 0.0)
    if net != 0.0:
        moved = right if net > 0.0 else left
        moved.shove_mps = 2.0 * net * tuning.LEAN_MPS


@kernel
def _give_way(back: Body, front: Body) -> None:
    """Edges a rider away from a rear wheel that is moving across his front wheel, unless he is passing."""
    side = 1 if back.offset_m > front.offset_m else -1
    if front.steer + front.swerve == side and back.speed_mps - front.speed_mps < tuning.PASSING_MPS:
        back.shove_mps = side * tuning.GIVE_WAY_MPS


@kernel
def _bump(course: Ribbon, log: Table[LoggedEvent], left: Body, right: Body, pair: Pair) -> None:
    left_began = left.steer > 0 and (right.steer >= 0 or left.drift_mps >= -right.drift_mps)
    culprit, victim = (left, right) if left_began else (right, left)
    if culprit.bump_wait_s > 0.0:
        return
    culprit.bump_wait_s = tuning.BUMP_EVERY_S
    closing_mps = max(0.0, left.drift_mps - right.drift_mps)
    if pair.gap_m < tuning.HEAD_WITHIN_M:
        kind = events.SHOULDER if pair.gap_m < tuning.SHOULDER_WITHIN_M else events.HEAD
        announce(course, log, kind, victim.index, culprit.index)
        _take_bump(course, log, victim, culprit, closing_mps, culprit.index)
        _take_bump(course, log, culprit, victim, closing_mps, culprit.index)
    elif closing_mps > tuning.BUMP_MPS:
        # Whoever moved, the rider behind is unbalanced, since it is his front wheel that is hit.
        back = left if left.index == pair.back else right
        announce(course, log, events.WHEELS, back.index, culprit.index)
        _unbalance(course, log, back, closing_mps * tuning.WOBBLE_PER_MPS, culprit.index)


@kernel
def _take_bump(
    course: Ribbon, log: Table[LoggedEvent], body: Body, other: Body, closing_mps: float, culprit: int
) -> None:
    weakness = other.strength / body.strength
    felt_mps = (closing_mps + tuning.BUMP_MPS) * weakness * weakness
    body.speed_mps = max(0.0, body.speed_mps - felt_mps * tuning.BUMP_SLOWING)
    _unbalance(course, log, body, felt_mps * tuning.WOBBLE_PER_MPS, culprit)


@kernel
def _run_into(course: Ribbon, log: Table[LoggedEvent], back: Body, front: Body) -> None:
    closing_mps = max(0.0, back.speed_mps - front.speed_mps)
    back.speed_mps -= closing_mps
    if back.fallen or back.motorised or back.bump_wait_s > 0.0:
        return
    back.bump_wait_s = tuning.BUMP_EVERY_S
    wobble = closing_mps * tuning.TOUCH_WOBBLE_PER_MPS + (tuning.FALLEN_WOBBLE if front.fallen else 0.0)
    culprit = front.blame if front.fallen else back.index
    announce(course, log, events.WHEELS, back.index, culprit)
    _unbalance(course, log, back, wobble, culprit)


@kernel
def _unbalance(course: Ribbon, log: Table[LoggedEvent], body: Body, wobble: float, culprit: int) -> None:
    if loses_balance(body, wobble):
        body.fallen = True
        body.blame = culprit
        announce(course, log, events.CRASH, body.index, culprit)
