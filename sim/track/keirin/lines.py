"""Reading the bunch: who is coming past, which wheel to take, and the line through."""

from sim.bunch import tuning as bunch
from sim.bunch.survey import ahead_on_the_lap
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.state import MARK, Contest, Rider


@kernel
def rider_coming_past(rider: Rider, riders: Table[Rider]) -> int:
    """The nearest rider who is closing from behind on another line."""
    nearest, nearest_m = NOBODY, tuning.THREAT_WITHIN_M
    for other in riders:
        behind_m = rider.distance_m - other.distance_m
        closing = other.speed_mps - rider.speed_mps > tuning.THREAT_CLOSING_MPS
        beside = abs(other.offset_m - rider.offset_m) > bunch.WIDTH_M / 2
        if closing and beside and 0.0 < behind_m < nearest_m and not (other.fallen or other.motorised):
            nearest, nearest_m = other.index, behind_m
    return nearest


@kernel
def has_a_passenger(rider: Rider, riders: Table[Rider]) -> bool:
    for other in riders:
        if other.ahead == rider.index and other.ahead_gap_m < tuning.PASSENGER_WITHIN_M:
            return True
    return False


@kernel
def out_of_the_race(other: Rider) -> bool:
    """Whether he has fallen, or is so slow that he is an obstacle and not a wheel to follow."""
    return other.fallen or other.speed_mps < tuning.DAWDLING_MPS


@kernel
def best_wheel(contest: Contest, rider: Rider, riders: Table[Rider]) -> int:
    """The index of the best rider to follow: one who is near, easy to reach and moving up."""
    best, least_m = NOBODY, tuning.WHEEL_SEARCH_M
    for other in riders:
        gap_m = other.distance_m - rider.distance_m - bunch.LENGTH_M
        if gap_m < 0.0 or out_of_the_race(other) or (other.motorised and contest.pacer_off):
            continue
        side_m = other.offset_m - rider.offset_m
        cost_m = gap_m + tuning.WHEEL_COST_PER_SIDE * abs(side_m)
        cost_m -= rider.wheel_worth_s * (other.speed_mps - rider.speed_mps)
        if abs(side_m) > (rider.room_right_m if side_m > 0.0 else rider.room_left_m) + bunch.WIDTH_M / 2:
            cost_m += bunch.FOLLOW_WITHIN_M
        if rider.strategy == MARK and other.index == rider.marked:
            cost_m -= tuning.MARKED_WHEEL_WORTH_M
        if cost_m < least_m:
            best, least_m = other.index, cost_m
    return best


@kernel
def passing_line(contest: Contest, rider: Rider, riders: Table[Rider]) -> float:
    """The lowest line that nobody blocks. A wheel further ahead does not block: it is a slipstream."""
    in_the_straight = contest.distance_m - rider.distance_m < tuning.HOLD_LINE_M
    floor_m = rider.offset_m if in_the_straight else max(rider.home_m, rider.offset_m - rider.room_left_m)
    line_m = floor_m
    raised = True
    while raised:
        raised = False
        for other in riders:
            on_the_line = abs(other.offset_m - line_m) < bunch.WIDTH_M + bunch.SKIN_M / 2
            if on_the_line and _in_the_way(contest, rider, other):
                line_m = other.offset_m + tuning.PASSING_ROOM_M
                raised = True
    return min(line_m, contest.highest_m)


@kernel
def _in_the_way(contest: Contest, rider: Rider, other: Rider) -> bool:
    ahead_m = ahead_on_the_lap(contest, rider, other)
    if other.index == rider.index or ahead_m < 0.0:
        return False
    closing_mps = max(0.0, rider.speed_mps - other.speed_mps)
    # Once out of a wheel's line, a rider does not duck back in for a moment's shelter.
    committed_m = bunch.LENGTH_M if abs(other.offset_m - rider.offset_m) > bunch.WIDTH_M / 2 else 0.0
    braking_s = bunch.DEFLECT_WITHIN_S + closing_mps / (2.0 * bunch.CHECK_MPS2)
    pull_out_m = tuning.PULL_OUT_M + closing_mps * max(tuning.PULL_OUT_S, braking_s)
    return ahead_m - bunch.LENGTH_M < pull_out_m + committed_m
