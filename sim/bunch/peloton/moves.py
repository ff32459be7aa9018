"""The moves that a computer rider's tactics choose from, a few times a second. Each sets his `Intent`.

After any of them, `choose_lane` finds him the way.
"""

from sim.bunch.body import Slot
from sim.bunch.peloton import tuning
from sim.bunch.peloton.state import NO_LIMIT, Member, between
from sim.bunch.road_tuning import AIM_MARGIN_M
from sim.bunch.roadway import Point, index_at
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table


@kernel
def sit_in(rider: Member, holding_w: float, alone_w: float) -> None:
    """Follows the handiest wheel with up to `holding_w`. With none in reach, he rides at `alone_w`."""
    rider.follows, rider.chosen, rider.takes_the_line = True, NOBODY, True
    rider.swinging_off = False
    rider.holding_w, rider.pace_w, rider.pace_mps = holding_w, alone_w, NO_LIMIT


@kernel
def go(rider: Member, power_w: float, speed_mps: float) -> None:
    """Rides at this power, up to this speed, and passes whoever is slower."""
    rider.follows, rider.chosen, rider.takes_the_line = False, NOBODY, True
    rider.swinging_off = False
    rider.pace_w, rider.pace_mps = power_w, speed_mps


@kernel
def sprint(rider: Member) -> None:
    """Goes flat out, and throws his bicycle at the line."""
    go(rider, rider.sprint_w, NO_LIMIT)


@kernel
def take_wheel(rider: Member, other: Member, holding_w: float, hurry_mps: float) -> None:
    """Makes his way to one rider's wheel, from ahead or behind, and follows it."""
    behind_m = other.distance_m - rider.distance_m - LENGTH_M
    held_up = rider.ahead_gap_m < behind_m - 1.0
    if behind_m > tuning.FOLLOW_WITHIN_M or (held_up and behind_m > LENGTH_M / 2):
        go(rider, holding_w, other.speed_mps + min(hurry_mps, 0.5 + tuning.CLOSING_PER_S * behind_m))
    else:
        sit_in(rider, holding_w, holding_w)
        rider.chosen = other.index


@kernel
def swing_off(rider: Member, power_w: float) -> None:
    """Leaves the line to those behind him, on the windward side, and eases."""
    if not rider.swinging_off:
        away = (
            -rider.slant
            if abs(rider.slant) > tuning.ECHELON_SLANT and abs(rider.offset_m) < 1.5
            else -rider.aim_m
        )
        rider.lane_m = rider.aim_m + (tuning.SWINGING_OFF_M if away > 0.0 else -tuning.SWINGING_OFF_M)
    go(rider, power_w, NO_LIMIT)
    rider.swinging_off = True


@kernel
def choose_lane(rider: Member, riders: Table[Member], ahead: Table[Slot], road: Table[Point]) -> None:
    """Takes the best of his own lane and the two beside it: one that allows his speed, with a wheel if any.

    `ahead` is the part of the file before him.
    """
    cornering = abs(rider.across_mps2) > tuning.CORNERING_MPS2
    if rider.loose_s > 0.0 or cornering or rider.swinging_off or rider.lane_m != rider.aim_m:
        return
    if rider.chosen != NOBODY:
        _edge_towards(rider, riders[rider.chosen])
        return
    following = rider.follows and rider.wheel != NOBODY
    wanted_mps = min(rider.pace_mps, rider.speed_mps + tuning.MOST_GAIN_MPS)
    if following:
        wanted_mps = (
            min(riders[rider.head].speed_mps, rider.speed_mps + tuning.MOST_GAIN_MPS)
            - tuning.SHELTER_WORTH_MPS
        )
    elif rider.pace_w < tuning.EASING * rider.cp_w:
        wanted_mps = rider.speed_mps - 1.0
    edge_m = road[index_at(road, rider.distance_m)].half_width_m - AIM_MARGIN_M
    way_out = _open_side(rider, riders, ahead, edge_m + AIM_MARGIN_M) if rider.boxed else 0
    best_m, most = 0.0, -NO_LIMIT
    for side in (0, -1, 1):
        shift_m, worth = _weigh_lane(rider, riders, ahead, side, wanted_mps)
        worth += tuning.WAY_OUT_WORTH_MPS * side * way_out
        on_the_road = abs(rider.aim_m + shift_m) <= edge_m + 0.2
        if side == 0 or (on_the_road and (side == way_out or _may_aim_at(rider, rider.aim_m + shift_m))):
            if worth > most:
                best_m, most = shift_m * abs(side), worth
    if best_m == 0.0 and following and rider.shelter < tuning.WHEEL_SHELTER / 2:
        shift_m = clamp(rider.wheel_side_m, -2 * tuning.LANE_M, 2 * tuning.LANE_M)
        if _may_aim_at(rider, rider.aim_m + shift_m):
            best_m = shift_m
    rider.lane_m = rider.aim_m + best_m


@kernel
def _may_aim_at(rider: Member, aim_m: float) -> bool:
    return rider.leftmost_aim_m - tuning.ELBOW_ROOM_M < aim_m < rider.rightmost_aim_m + tuning.ELBOW_ROOM_M


@kernel
def _edge_towards(rider: Member, chosen: Member) -> None:
    """Once he is behind the wheel that he wants, he takes its line, and whoever is on it must yield."""
    pair = between(rider, chosen)
    if pair.along_m > LENGTH_M and abs(pair.side_m + rider.slant * pair.along_m) > tuning.ON_THE_WHEEL_M:
        rider.lane_m = chosen.aimed_m + rider.slant * pair.along_m
    elif pair.along_m < 0.0 and abs(pair.side_m) < WIDTH_M:  # he is in that rider's way
        rider.lane_m = rider.aim_m + (tuning.LANE_M if rider.aim_m < 0.0 else -tuning.LANE_M)


@kernel
def _weigh_lane(
    rider: Member, riders: Table[Member], ahead: Table[Slot], side: int, wanted_mps: float
) -> tuple[float, float]:
    """How far he must move to be in the lane on this side, and what it is worth."""
    shift_m, worth = side * tuning.LANE_M, -tuning.CHANGE_COST_MPS * abs(side)
    found = False
    for rank in range(len(ahead) - 1, max(-1, len(ahead) - 1 - tuning.NEIGHBOURS), -1):
        other = riders[ahead[rank].body]
        if other.distance_m - rider.distance_m > tuning.LOOK_AHEAD_M + LENGTH_M:
            break
        pair = between(rider, other)
        gap_m = pair.along_m - LENGTH_M
        if not found and abs(pair.side_m - side * tuning.LANE_M) < WIDTH_M:
            found = True
            allowed_mps = other.speed_mps * (not other.fallen) + max(0.0, gap_m - 1.0) / tuning.LOOK_AHEAD_S
            worth -= max(0.0, wanted_mps - allowed_mps)
            if (
                allowed_mps > wanted_mps - tuning.SHELTER_WORTH_MPS
                and abs(rider.slant) < tuning.ECHELON_SLANT
            ):
                worth += tuning.SHELTER_WORTH_MPS * (1.0 - max(0.0, gap_m) / tuning.LOOK_AHEAD_M)
                shift_m = pair.side_m
    return shift_m, worth


@kernel
def _open_side(rider: Member, riders: Table[Member], ahead: Table[Slot], half_width_m: float) -> int:
    """The nearer way out of a bunch, -1 or 1, to where there is road to pass it on."""
    left_m = right_m = 0.0  # how far it reaches on each side of him
    for slot in ahead[max(0, len(ahead) - tuning.NEIGHBOURS // 2) :]:
        pair = between(rider, riders[slot.body])
        if pair.along_m < tuning.LOOK_AHEAD_M:
            left_m, right_m = max(left_m, -pair.side_m), max(right_m, pair.side_m)
    room_m = half_width_m - AIM_MARGIN_M - tuning.LANE_M
    left_m += half_width_m * (left_m - rider.offset_m > room_m)
    right_m += half_width_m * (right_m + rider.offset_m > room_m)
    return -1 if left_m < right_m else 1
