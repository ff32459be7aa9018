"""What each rider has around him at the start of a step: shelter, a wheel, room and his string.

A `file` lists the riders who are on the road, the first one first.
"""

from math import sqrt

from sim.bunch.body import Slot
from sim.bunch.peloton import tuning
from sim.bunch.peloton.state import (
    NO_LIMIT,
    OPEN_M,
    Between,
    Member,
    between,
    braking_caution,
    calm_slowing_mps2,
    drift_mps,
    riding_mps,
    squared_mps,
)
from sim.bunch.roadway import Point, index_at
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, how_far
from sim.core.table import Table


@kernel
def look_round(riders: Table[Member], file: Table[Slot], road: Table[Point], step_s: float) -> None:
    """Sorts the file, and sets every rider's `Surroundings` and shelter."""
    sort_file(riders, file)
    _find_strings(riders, file)
    hazard_m = 1e12
    for rank in range(len(file)):
        rider = riders[file[rank].body]
        point = road[index_at(road, rider.distance_m)]
        air_mps = max(3.0, rider.speed_mps + point.headwind_mps)
        slant = tuning.WIND_ON_THE_ROAD * point.crosswind_mps / air_mps
        rider.slant = clamp(slant, -tuning.MOST_WAKE_SLANT, tuning.MOST_WAKE_SLANT)
        _heed_those_ahead(rider, riders, file[max(0, rank - tuning.NEIGHBOURS) : rank], air_mps, step_s)
        _slow_for_a_hazard(rider, hazard_m - rider.distance_m)
        if rider.fallen or rider.speed_mps < tuning.STOPPED_MPS:
            hazard_m = rider.distance_m


@kernel
def sort_file(riders: Table[Member], file: Table[Slot]) -> None:
    """An insertion sort: it is stable, and the order is nearly right already."""
    for rank in range(1, len(file)):
        moving = file[rank].body
        while rank > 0 and riders[file[rank - 1].body].distance_m < riders[moving].distance_m:
            file[rank].body = file[rank - 1].body
            rank -= 1
        file[rank].body = moving


@kernel
def _find_strings(riders: Table[Member], file: Table[Slot]) -> None:
    first, clear_ahead_m = 0, 1e9
    for end in range(1, len(file) + 1):
        clear_m = 1e9
        if end < len(file):
            clear_m = riders[file[end - 1].body].distance_m - riders[file[end].body].distance_m
        if clear_m > tuning.STRING_GAP_M:
            head, place = first, 0
            while head < end - 1 and riders[file[head].body].swinging_off:
                head += 1
            for rank in range(first, end):
                rider = riders[file[rank].body]
                rider.place, rider.head, rider.string_riders = place, file[head].body, end - first
                place += not rider.swinging_off
                rider.clear_ahead_m, rider.clear_behind_m = clear_ahead_m, clear_m
            first, clear_ahead_m = end, clear_m


@kernel
def _heed_those_ahead(
    rider: Member, riders: Table[Member], ahead: Table[Slot], air_mps: float, step_s: float
) -> None:
    rider.wheel, rider.wheel_gap_m, rider.wheel_side_m = NOBODY, OPEN_M, 0.0
    rider.ahead_gap_m = rider.room_left_m = rider.room_right_m = OPEN_M
    rider.most_mps2, rider.leftmost_mps2, rider.rightmost_mps2 = NO_LIMIT, -NO_LIMIT, NO_LIMIT
    rider.leftmost_aim_m, rider.rightmost_aim_m = -OPEN_M, OPEN_M
    wake, crowd, least_cost, in_line = 0.0, 0.0, OPEN_M, 0
    caution = braking_caution(rider)
    for rank in range(len(ahead) - 1, -1, -1):
        other = riders[ahead[rank].body]
        if other.distance_m - rider.distance_m > tuning.SIGHT_M:
            break
        pair = between(rider, other)
        gap_m = pair.along_m - LENGTH_M
        if abs(pair.side_m) < WIDTH_M:
            rider.ahead_gap_m = min(rider.ahead_gap_m, gap_m)
            _stay_behind(rider, other, max(min(gap_m, LENGTH_M), gap_m - in_line * LENGTH_M), step_s)
            if caution > 0.0:
                _leave_room_to_brake(rider, other, (gap_m - in_line * LENGTH_M) / (in_line + 1), caution)
            in_line += 1
        elif gap_m < tuning.CUT_IN[0] + tuning.CUT_IN[1] * max(0.0, rider.speed_mps - other.speed_mps):
            _ride_beside(rider, other, pair)
        if other.fallen:
            continue
        wake_side_m = pair.side_m + rider.slant * pair.along_m
        if pair.along_m > LENGTH_M / 2:
            wake = max(wake, _wake(gap_m, wake_side_m, air_mps))
            crowd += abs(wake_side_m) < tuning.CROWD_WIDTH_M
        aside_m = min(abs(wake_side_m), abs(pair.side_m))
        keeps_up = aside_m < WIDTH_M or other.speed_mps > rider.speed_mps - tuning.FOLLOW_SLACK_MPS
        keeps_up = keeps_up and other.speed_mps > tuning.STANDING_MPS
        cost = gap_m + tuning.ASIDE_COST * aside_m + tuning.OVERLAP_COST_M * (gap_m < -tuning.OVERLAP_M)
        if cost < least_cost and gap_m < tuning.FOLLOW_WITHIN_M and keeps_up and not other.swinging_off:
            least_cost = cost
            rider.wheel, rider.wheel_gap_m, rider.wheel_side_m = other.index, gap_m, wake_side_m
    depth = how_far(tuning.CROWD, crowd)
    rider.shelter = tuning.WHEEL_SHELTER * (wake + 0.5 * depth * (1.0 - wake)) + tuning.DEEP_SHELTER * depth


@kernel
def _wake(gap_m: float, side_m: float, air_mps: float) -> float:
    """From 0 in the wind to 1 right on the wheel."""
    across = side_m / (tuning.WAKE_WIDTH_M[0] + tuning.WAKE_WIDTH_M[1] * max(0.0, gap_m))
    if abs(across) >= 1.0:
        return 0.0
    whole_s, gone_s = tuning.WAKE_LENGTH_S
    return (1.0 - across * across) * clamp((gone_s - gap_m / air_mps) / (gone_s - whole_s), 0.0, 1.0)


@kernel
def _stay_behind(rider: Member, other: Member, gap_m: float, step_s: float) -> None:
    """Limits his acceleration, so that he can always slow for the rider on his line."""
    closing_mps = rider.speed_mps - riding_mps(other)
    room_m = gap_m - tuning.LEAST_GAP_M - max(0.0, closing_mps) * step_s
    allowed_mps = room_m / tuning.APPROACH_S
    if allowed_mps > 2.0 * tuning.APPROACH_MPS2 * tuning.APPROACH_S:
        allowed_mps = sqrt(2.0 * tuning.APPROACH_MPS2 * room_m)
    most_mps2 = other.accel_mps2 + tuning.SAFETY_GAIN_PER_S * (max(-0.5, allowed_mps) - closing_mps)
    rider.most_mps2 = min(rider.most_mps2, most_mps2)


@kernel
def _leave_room_to_brake(rider: Member, other: Member, gap_m: float, caution: float) -> None:
    """Holds him back from a rider on his line. `gap_m` is the mean of the gaps between the two."""
    spare_m = gap_m - tuning.LEAST_GAP_M - caution * tuning.BRAKING_GAP_S * rider.speed_mps
    short_mps = riding_mps(other) + tuning.CLOSING_PER_S * spare_m - rider.speed_mps
    wanted_mps2 = tuning.ANTICIPATION * min(0.0, other.accel_mps2) + tuning.BRAKING_GAIN_PER_S * short_mps
    rider.most_mps2 = min(rider.most_mps2, max(wanted_mps2, -calm_slowing_mps2(rider)))


@kernel
def _ride_beside(rider: Member, other: Member, pair: Between) -> None:
    """Limits how hard two neighbours turn towards each other. The one behind yields a contested line."""
    side = 1.0 if pair.side_m > 0.0 else -1.0
    left, right = (rider, other) if side > 0.0 else (other, rider)
    room_m = abs(pair.side_m) - WIDTH_M - tuning.ELBOW_ROOM_M
    if room_m > 3.0:
        return
    left.room_right_m = min(left.room_right_m, max(0.0, room_m))
    right.room_left_m = min(right.room_left_m, max(0.0, room_m))
    level = pair.along_m < tuning.RIGHT_OF_WAY_M or rider.speed_mps > other.speed_mps + tuning.YIELD_MPS
    if level or side > 0.0:
        left.rightmost_aim_m = min(left.rightmost_aim_m, right.aim_m - tuning.LANE_M)
    if level or side < 0.0:
        right.leftmost_aim_m = max(right.leftmost_aim_m, left.aim_m + tuning.LANE_M)
    if pair.along_m < LENGTH_M + tuning.ALONGSIDE_M:
        bend_per_m = (_bend_per_m(left) + _bend_per_m(right)) / 2
        swing_mps = pair.along_m * bend_per_m * rider.speed_mps  # as the pair's heading turns
        closing_mps = side * (drift_mps(rider, pair) - drift_mps(other, pair) + swing_mps)
        spare_mps2 = (tuning.SWAY[0] * room_m - tuning.SWAY[1] * closing_mps) / 2
        left.rightmost_mps2 = min(left.rightmost_mps2, bend_per_m * squared_mps(left) + spare_mps2)
        right.leftmost_mps2 = max(right.leftmost_mps2, bend_per_m * squared_mps(right) - spare_mps2)
    contested = right.aim_m - left.aim_m < WIDTH_M and abs(pair.side_m) < tuning.YIELD_WITHIN_M
    if (
        contested
        and pair.along_m > tuning.NOSE_AHEAD_M
        and other.speed_mps > tuning.STANDING_MPS
        and not other.fallen
    ):
        short_mps = other.speed_mps - tuning.YIELD_MPS - rider.speed_mps
        yielding_mps2 = max(-tuning.SOFT_BRAKING_MPS2, tuning.SPEED_GAIN_PER_S * short_mps)
        rider.most_mps2 = min(rider.most_mps2, yielding_mps2)


@kernel
def _bend_per_m(rider: Member) -> float:
    return rider.across_mps2 / squared_mps(rider)


@kernel
def _slow_for_a_hazard(rider: Member, ahead_m: float) -> None:
    """The whole road slows for a rider who is down or stopped, whatever his line."""
    if ahead_m < 150.0:
        passing = tuning.PAST_A_HAZARD_MPS * tuning.PAST_A_HAZARD_MPS
        limit_mps = sqrt(passing + 2.0 * tuning.APPROACH_MPS2 * ahead_m)
        slowing_mps2 = max(
            -1.5 * tuning.APPROACH_MPS2, tuning.SPEED_GAIN_PER_S * (limit_mps - rider.speed_mps)
        )
        rider.most_mps2 = min(rider.most_mps2, slowing_mps2)
