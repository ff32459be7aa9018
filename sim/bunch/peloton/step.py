"""One step of a peloton.

A race calls `look_round`, then sets each rider's keys or `Intent` (see `moves.py`), `cp_w` and `to_line_m`,
and then calls `ride`. Steps of up to a sixteenth of a second give much the same riding.
"""

from sim.bunch import tuning as bunch
from sim.bunch.body import Slot
from sim.bunch.cyclist import put_on_road
from sim.bunch.handling import move
from sim.bunch.peloton.contact import part_riders, step_aside
from sim.bunch.peloton.guide import Guide
from sim.bunch.peloton.riding import ask
from sim.bunch.peloton.state import Member, riding_mps
from sim.bunch.road_tuning import STEADY_RUNG
from sim.bunch.roadway import Point
from sim.core import events
from sim.core.events import NOBODY, Clock, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table


@kernel
def join(rider: Member, road: Table[Point], distance_m: float, offset_m: float, speed_mps: float) -> None:
    """Puts him on the road, upright and riding along it."""
    put_on_road(rider, road, distance_m, offset_m)
    rider.speed_mps, rider.before_m = speed_mps, distance_m
    rider.lane_m = rider.aimed_m = offset_m
    rider.wheel = rider.chosen = rider.blame = NOBODY
    rider.fallen = rider.swinging_off = rider.sweeping = False
    rider.rung = STEADY_RUNG
    rider.accel_mps2 = rider.wobble = rider.on_line = rider.throw_s = rider.reach_m = 0.0
    rider.turn_per_m = rider.across_mps2 = rider.brake_mps2 = 0.0


@kernel
def ride(
    clock: Clock,
    riders: Table[Member],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
    log: Table[LoggedEvent],
    step_s: float,
) -> None:
    """Everyone asks of his bicycle from the same picture, and then everyone moves."""
    for slot in file:
        rider = riders[slot.body]
        rider.before_m = tyre_m(rider)
        ask(rider, riders, road, guide, step_s)
    for slot in file:
        rider = riders[slot.body]
        fallen, before_mps = rider.fallen, riding_mps(rider)
        step_aside(rider, step_s)
        move(rider, road, step_s)
        rider.accel_mps2, rider.aimed_m = (riding_mps(rider) - before_mps) / step_s, rider.aim_m
        rider.line_m = rider.next_line_m
        rider.sweeping = rider.following or (rider.takes_the_line and not rider.human)
        rider.wobble = max(0.0, rider.wobble - bunch.WOBBLE_RECOVERY_PER_S * step_s)
        if fallen and not rider.fallen:
            rider.lane_m = rider.aim_m = rider.offset_m
            announce(clock, log, events.REMOUNT, rider.index, NOBODY)
    part_riders(clock, riders, file, road, log)


@kernel
def tyre_m(rider: Member) -> float:
    """The distance that the judges see, with his throw."""
    return rider.distance_m + rider.reach_m


@kernel
def crossing_s(rider: Member, line_m: float, step_s: float) -> float:
    """How many seconds into the last step his tyre crossed a line."""
    return step_s * max(0.0, line_m - rider.before_m) / max(1e-9, tyre_m(rider) - rider.before_m)
