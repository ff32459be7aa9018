"""When riders do touch each other or the road's edge: they are parted, and may fall, with blame."""

from math import sqrt

from sim.bunch.balance import loses_balance
from sim.bunch.body import Slot
from sim.bunch.falling import fall
from sim.bunch.peloton import tuning
from sim.bunch.peloton.state import Between, Member, between, drift_mps, riding_mps
from sim.bunch.roadway import Point, spot_at
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core import events
from sim.core.events import NOBODY, Clock, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table

_NEAR_M = 2.0 * LENGTH_M  # along the centre line, which on a tight bend is longer than the inside of the road
_CLEAR_M = 0.002


@kernel
def part_riders(
    clock: Clock, riders: Table[Member], file: Table[Slot], road: Table[Point], log: Table[LoggedEvent]
) -> None:
    """Keeps everyone on the road and out of each other. It repeats, as parting two may press a third."""
    for _ in range(tuning.PARTING_ROUNDS):
        touched = False
        for rank in range(len(file)):
            back = riders[file[rank].body]
            for onward in range(rank - 1, -1, -1):
                front = riders[file[onward].body]
                if front.distance_m - back.distance_m > _NEAR_M:
                    break
                pair = between(back, front)
                if abs(pair.along_m) < LENGTH_M and abs(pair.side_m) < _width_m(back, front):
                    touched = True
                    _part(clock, log, back, front, pair)
            if back.off_road_m > -tuning.EDGE_M:
                _meet_the_edge(clock, log, back, road)
        if not touched:
            return


@kernel
def step_aside(rider: Member, step_s: float) -> None:
    """A rider who is held to a walk puts a foot down, and lifts his bicycle towards where he is aiming."""
    if rider.speed_mps < tuning.STOPPED_MPS and rider.ahead_gap_m < LENGTH_M and not rider.fallen:
        most_m = tuning.STEPPING_MPS * step_s
        right_m = clamp(
            rider.aim_m - rider.offset_m, -min(most_m, rider.room_left_m), min(most_m, rider.room_right_m)
        )
        _shift(rider, Between(0.0, 0.0, rider.east, rider.north), 0.0, right_m)


@kernel
def _part(clock: Clock, log: Table[LoggedEvent], back: Member, front: Member, pair: Between) -> None:
    """Takes the shorter way out: sideways, or backwards. Nobody is pushed sideways over the edge."""
    across_m, along_m = (
        _width_m(back, front) - abs(pair.side_m) + _CLEAR_M,
        LENGTH_M - pair.along_m + _CLEAR_M,
    )
    side = 1.0 if pair.side_m > 0.0 else -1.0
    back_gives, front_gives = _can_give(back, -side), _can_give(front, side)
    if across_m < along_m and (back_gives or front_gives):
        share = 0.5 if back_gives and front_gives else 1.0 * back_gives
        _shift(back, pair, 0.0, -side * across_m * share)
        _shift(front, pair, 0.0, side * across_m * (1.0 - share))
        back_mps, front_mps = side * drift_mps(back, pair), -side * drift_mps(front, pair)
        impact_mps = back_mps + front_mps
        if impact_mps > 0.0:
            _turn(back, -side * impact_mps * share)
            _turn(front, side * impact_mps * (1.0 - share))
        culprit = front if front.fallen or (front_mps > back_mps and not back.fallen) else back
        kind, wobble_per_mps = events.SHOULDER, tuning.WOBBLE_PER_MPS[0]
    else:
        _shift(back, pair, -min(along_m, 0.5), 0.0)
        impact_mps = max(0.0, riding_mps(back) - riding_mps(front))
        back.speed_mps -= impact_mps
        culprit = front if front.fallen else back
        kind, wobble_per_mps = events.WHEELS, tuning.WOBBLE_PER_MPS[1]
    if impact_mps <= tuning.HARMLESS_MPS:
        return
    wobble = (impact_mps - tuning.HARMLESS_MPS) * wobble_per_mps
    wobble += tuning.FALLEN_WOBBLE * (front.fallen and impact_mps > tuning.TRIPPING_MPS)
    blame = culprit.blame if culprit.fallen else culprit.index
    if impact_mps > tuning.HEARD_MPS:
        announce(clock, log, kind, back.index, blame)
    _unbalance(clock, log, back, wobble, blame)
    if kind == events.SHOULDER:  # From behind, only the front wheel that is hit matters.
        _unbalance(clock, log, front, wobble * (1.0 - abs(pair.along_m) / LENGTH_M), blame)


@kernel
def _width_m(back: Member, front: Member) -> float:
    """The room that two riders need side to side, which is more when one lies across the other's way."""
    crossing = abs(back.east * front.north - back.north * front.east)
    return WIDTH_M + tuning.CROSSWISE_M * max(0.0, crossing - tuning.NEARLY_PARALLEL)


@kernel
def _can_give(rider: Member, side: float) -> bool:
    return side * rider.offset_m < 0.0 or rider.off_road_m < -tuning.EDGE_M - 0.01


@kernel
def _shift(rider: Member, pair: Between, along_m: float, right_m: float) -> None:
    rider.x_m += along_m * pair.east + right_m * pair.north
    rider.y_m += along_m * pair.north - right_m * pair.east
    rider.distance_m += along_m
    rider.off_road_m += abs(rider.offset_m + right_m) - abs(rider.offset_m)
    rider.offset_m += right_m


@kernel
def _turn(rider: Member, right_mps: float) -> None:
    """Turns him by a knock that adds this much speed to his right. It only shoves one who is down."""
    if rider.fallen:
        return
    slant = right_mps / max(tuning.KNOCKED_AT_MPS, abs(right_mps), rider.speed_mps)
    to_unit = 1.0 / sqrt(1.0 + slant * slant)
    east, north = rider.east + slant * rider.north, rider.north - slant * rider.east
    rider.east, rider.north = east * to_unit, north * to_unit


@kernel
def _meet_the_edge(clock: Clock, log: Table[LoggedEvent], rider: Member, road: Table[Point]) -> None:
    spot, side = spot_at(road, rider.distance_m), 1.0 if rider.offset_m > 0.0 else -1.0
    along_the_road = Between(0.0, 0.0, spot.east, spot.north)
    _shift(rider, along_the_road, 0.0, -side * (rider.off_road_m + tuning.EDGE_M + _CLEAR_M))
    impact_mps = side * drift_mps(rider, along_the_road)
    if impact_mps > 0.0:
        rider.east, rider.north = spot.east, spot.north
        if not rider.fallen:
            rider.speed_mps = max(0.0, rider.speed_mps - tuning.SCRAPING * impact_mps / 2)
            if impact_mps > tuning.HEARD_MPS:
                announce(clock, log, events.VERGE, rider.index, NOBODY)
        _unbalance(clock, log, rider, impact_mps * tuning.WOBBLE_PER_MPS[2], rider.index)


@kernel
def _unbalance(clock: Clock, log: Table[LoggedEvent], rider: Member, wobble: float, blame: int) -> None:
    if not rider.fallen and loses_balance(rider, wobble):
        fall(rider)
        rider.blame, rider.wobble = blame, 0.0
        rider.throw_s = rider.reach_m = 0.0
        announce(clock, log, events.CRASH, rider.index, blame)
