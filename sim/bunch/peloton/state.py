"""The rows that a peloton's kernels work on."""

from typing import NamedTuple

from sim.bunch.balance import Balance
from sim.bunch.conditions import hardest_braking_mps2
from sim.bunch.cyclist import Cyclist
from sim.bunch.peloton import tuning
from sim.bunch.road_tuning import BRAKE_GRIP
from sim.core.kernel import kernel
from sim.core.maths import how_far
from sim.core.resistance import GRAVITY_MPS2

OPEN_M = 99.0  # the gap or room where there is nobody
NO_LIMIT = 99.0  # as a speed or an acceleration


class Intent:
    """What a computer rider asks of his bicycle. A player's keys can ask for the same."""

    follows: bool  # he sits on a wheel, if he has one...
    holding_w: float  # ...with up to this power
    pace_w: float  # or else he rides at this power...
    pace_mps: float  # ...up to this speed
    chosen: int  # the rider whose wheel he wants, or NOBODY for the handiest
    lane_m: float  # where he wants his aim point
    takes_the_line: bool  # the best one through corners, when the road is clear
    swinging_off: bool  # he has signalled that he is not to be followed
    nerve: float  # about 1: how much of the grip he plans on for a corner
    throw_early_s: float


class Surroundings:
    """What a rider has around him at the start of a step. Gaps are tyre to tyre."""

    wheel: int  # the rider that he would follow
    wheel_gap_m: float
    wheel_side_m: float  # how far to his right the middle of that rider's wake is
    ahead_gap_m: float  # to the nearest rider on his own line
    room_left_m: float
    room_right_m: float
    leftmost_aim_m: float  # an aim beyond these would take a neighbour's line
    rightmost_aim_m: float
    slant: float  # of a wake here: metres to the right, for each metre back
    most_mps2: float  # the most acceleration that hits nobody...
    leftmost_mps2: float  # ...and the same sideways
    rightmost_mps2: float
    # His string is a run of riders with no real gap.
    place: int  # 0 at its head; riders who are swinging off are not counted
    head: int
    string_riders: int
    clear_ahead_m: float  # from its head to the last rider of the next string up the road
    clear_behind_m: float


class Member(Cyclist, Balance, Intent, Surroundings):
    """A rider in a peloton. His place is that of his front tyre."""

    index: int
    human: bool  # his keys ride him, and his `Intent` is ignored
    to_line_m: float  # the distance to the finish, for his throw
    before_m: float  # his distance at the start of the step
    accel_mps2: float
    aimed_m: float  # his aim in the last step, which those behind can see
    line_m: float  # the best line at his aim point, in the last step...
    next_line_m: float  # ...and in this one
    following: bool
    boxed: bool  # he wants to go faster than the rider ahead lets him
    loose_s: float  # for this much longer he does not keep to a wheel's line
    on_line: float  # from 0, holding a lane, to 1, on the best line
    on_a_straight: bool  # no corner will slow him in the next few seconds
    sweeping: bool  # he is going with the best line, at some distance from it, and not holding a lane
    throw_s: float  # since he began his throw; 0 before it
    reach_m: float  # how far it has put his bicycle ahead of him


class Between(NamedTuple):
    """Where one rider is from another, along and across the way that the two are heading."""

    along_m: float
    side_m: float  # to the right
    east: float
    north: float


@kernel
def between(rider: Member, other: Member) -> Between:
    """Two riders on one arc have no distance across, however tight the arc is."""
    cosine = rider.east * other.east + rider.north * other.north
    if rider.fallen or other.fallen or cosine < 0.5:
        along_m = other.distance_m - rider.distance_m
        if abs(along_m) > 4.0:
            return Between(along_m, other.offset_m - rider.offset_m, rider.east, rider.north)
        east, north = (other.east, other.north) if rider.fallen else (rider.east, rider.north)
    else:
        to_unit = 0.625 - 0.125 * cosine  # near enough to 1 over the length of the headings' sum
        east, north = (rider.east + other.east) * to_unit, (rider.north + other.north) * to_unit
    east_m, north_m = other.x_m - rider.x_m, other.y_m - rider.y_m
    return Between(east_m * east + north_m * north, east_m * north - north_m * east, east, north)


@kernel
def drift_mps(rider: Member, pair: Between) -> float:
    """How fast he is moving to the right, across the pair's heading."""
    return riding_mps(rider) * (rider.east * pair.north - rider.north * pair.east)


@kernel
def riding_mps(rider: Member) -> float:
    """His speed, which is none while he picks himself up."""
    return 0.0 if rider.rising_s > 0.0 and rider.fallen else rider.speed_mps


@kernel
def squared_mps(rider: Member) -> float:
    """What turns his curvature into sideways acceleration. It is never 0, so that it can divide."""
    return max(4.0, rider.speed_mps * rider.speed_mps)


@kernel
def braking_caution(rider: Member) -> float:
    """From 0 to 1: how much room he leaves, because the braking of those ahead could be more than his own."""
    weak = how_far(tuning.WEAK_BRAKES_MPS2, _most_slowing_mps2(rider))
    poor = how_far(tuning.POOR_HOLD_MPS2, BRAKE_GRIP * rider.traction_mps2 + _slope_mps2(rider))
    return max(weak, poor * how_far(tuning.FAR_BACK_PLACES, rider.place))


@kernel
def calm_slowing_mps2(rider: Member) -> float:
    """The most that he slows by choice, while he is cautious."""
    return tuning.CALM_BRAKING * _most_slowing_mps2(rider)


@kernel
def _most_slowing_mps2(rider: Member) -> float:
    return max(0.5, hardest_braking_mps2(rider.traction_mps2) + _slope_mps2(rider))


@kernel
def _slope_mps2(rider: Member) -> float:
    """How much the slope slows him: negative on a descent."""
    return GRAVITY_MPS2 * rider.slope_cos * rider.grade
