"""One step of a descent. The forces are constant within it, so its motion is solved in closed form."""

from math import sqrt

from sim.core import events
from sim.core.events import NOBODY, Clock, LoggedEvent, announce, announce_at
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.sectors import SECTORS
from sim.core.table import Table
from sim.core.timing import time_to_cover
from sim.descent import tuning
from sim.descent.fastest import Node
from sim.descent.road import Curve, curvature_at


class Rider(Clock):
    """The whole state of a descent."""

    mass_kg: float
    downhill_mps2: float
    grip_mps2: float
    length_m: float
    limit_s: float
    grid_m: float
    computer: bool  # whether the computer has the lever

    distance_m: float
    speed_mps: float
    lever: float  # share of the whole grip asked of the brake
    bend_per_m: float  # 1/ρ, positive to the right
    brake_n: float  # the actual force
    lateral_n: float  # positive to the right
    accel_mps2: float
    grip: float  # share used
    began_brake_n: float  # the same three as the step began, with its lever already set
    began_accel_mps2: float
    began_grip: float

    sectors: int
    crashed: bool
    finish_s: float


def advance_descent(
    riders: Table[Rider],
    curves: Table[Curve],
    nodes: Table[Node],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    rider = riders[0]
    step_s = 1.0 / steps_per_s
    for taken in range(steps):
        if rider.done:
            return taken
        if rider.computer:
            rider.lever = _planned_lever(rider, curves, nodes, step_s)
        _feel_forces(rider, curves)
        rider.began_brake_n, rider.began_grip = rider.brake_n, rider.grip
        rider.began_accel_mps2 = rider.accel_mps2
        accel_mps2 = rider.accel_mps2
        stops = rider.speed_mps + accel_mps2 * step_s < 0.0
        moving_s = -rider.speed_mps / accel_mps2 if stops else step_s
        ridden_s = _until_grip_or_road_runs_out(rider, curves, moving_s)
        if ridden_s >= 0.0:
            _move(rider, curves, log, ridden_s, False)
            _end(rider, log, rider.time_s + ridden_s)
        else:
            _move(rider, curves, log, moving_s, stops)
            rider.time_s = (rider.steps + 1) / steps_per_s
            rider.done = rider.time_s >= rider.limit_s
        rider.steps += 1
    return steps


@kernel
def brake_left(lateral_share: float) -> float:
    """The share of the grip that cornering leaves for the brake."""
    return sqrt(max(0.0, 1.0 - lateral_share * lateral_share))


@kernel
def _feel_forces(rider: Rider, curves: Table[Curve]) -> None:
    braking_mps2 = rider.lever * rider.grip_mps2
    if rider.speed_mps == 0.0:  # a brake holds a bicycle still; it does not pull it uphill
        braking_mps2 = min(braking_mps2, rider.downhill_mps2)
    rider.bend_per_m = curvature_at(curves, rider.distance_m)
    lateral_mps2 = rider.speed_mps * rider.speed_mps * rider.bend_per_m
    rider.brake_n = rider.mass_kg * braking_mps2
    rider.lateral_n = rider.mass_kg * lateral_mps2
    rider.accel_mps2 = rider.downhill_mps2 - braking_mps2
    braking, cornering = braking_mps2 / rider.grip_mps2, lateral_mps2 / rider.grip_mps2
    rider.grip = sqrt(braking * braking + cornering * cornering)


@kernel
def _is_over(rider: Rider, curves: Table[Curve], after_s: float) -> bool:
    """Whether the rider would have finished or lost his grip, `after_s` into the step."""
    speed_mps = rider.speed_mps + rider.accel_mps2 * after_s
    distance_m = rider.distance_m + (rider.speed_mps + speed_mps) / 2 * after_s
    cornering = speed_mps * speed_mps * curvature_at(curves, distance_m) / rider.grip_mps2
    return distance_m >= rider.length_m or rider.lever * rider.lever + cornering * cornering > 1.0


@kernel
def _until_grip_or_road_runs_out(rider: Rider, curves: Table[Curve], moving_s: float) -> float:
    """The first moment in the step at which he crashes or finishes, or else -1."""
    if _is_over(rider, curves, 0.0):
        return 0.0
    for check in range(1, tuning.GRIP_CHECKS + 1):
        late_s = moving_s * check / tuning.GRIP_CHECKS
        if _is_over(rider, curves, late_s):
            early_s = moving_s * (check - 1) / tuning.GRIP_CHECKS
            for _ in range(tuning.HALVINGS):
                middle_s = (early_s + late_s) / 2
                if _is_over(rider, curves, middle_s):
                    late_s = middle_s
                else:
                    early_s = middle_s
            return late_s
    return -1.0


@kernel
def _move(rider: Rider, curves: Table[Curve], log: Table[LoggedEvent], for_s: float, stops: bool) -> None:
    speed_mps = 0.0 if stops else rider.speed_mps + rider.accel_mps2 * for_s
    distance_m = rider.distance_m + (rider.speed_mps + speed_mps) / 2 * for_s
    sector_end_m = rider.length_m * (rider.sectors + 1) / SECTORS
    if rider.sectors < SECTORS - 1 and distance_m >= sector_end_m:
        after_s = time_to_cover(sector_end_m - rider.distance_m, rider.speed_mps, rider.accel_mps2)
        announce_at(rider, log, rider.time_s + after_s, events.GATE, 0, rider.sectors)
        rider.sectors += 1
    rider.distance_m, rider.speed_mps = distance_m, speed_mps
    _feel_forces(rider, curves)


@kernel
def _end(rider: Rider, log: Table[LoggedEvent], time_s: float) -> None:
    rider.time_s = time_s
    rider.done = True
    rider.crashed = rider.distance_m < rider.length_m
    if not rider.crashed:
        rider.finish_s = time_s
    announce(rider, log, events.CRASH if rider.crashed else events.FINISH, 0, NOBODY)


@kernel
def _planned_lever(rider: Rider, curves: Table[Curve], nodes: Table[Node], step_s: float) -> float:
    """The computer's lever: just enough to end the step under the limit that the bends ahead set."""
    ahead_m = rider.distance_m + rider.speed_mps * step_s
    place = min(ahead_m / rider.grid_m, len(nodes) - 1.0)
    index = min(int(place), len(nodes) - 2)
    near, far = nodes[index].limit_m2_s2, nodes[index + 1].limit_m2_s2
    limit_mps = sqrt(max(0.0, near + (place - index) * (far - near)))
    wanted = (rider.downhill_mps2 - (limit_mps - rider.speed_mps) / step_s) / rider.grip_mps2
    curvature = max(abs(curvature_at(curves, rider.distance_m)), abs(curvature_at(curves, ahead_m)))
    fastest_mps = rider.speed_mps + rider.downhill_mps2 * step_s
    return clamp(wanted, 0.0, brake_left(fastest_mps * fastest_mps * curvature / rider.grip_mps2))
