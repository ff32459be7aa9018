"""A rider on a real road: the row that the handling works on, and where he is.

He moves on the map, and his distance and offset are read back from there. So his path bends only as much as
his tyres bend it, whatever the centre line does.
"""

from math import sqrt

from sim.bunch import road_tuning as tuning
from sim.bunch.legs import Legs
from sim.bunch.roadway import Point, beside, index_at, spot_at
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.resistance import GRAVITY_MPS2
from sim.core.table import Table

_LEAST_STRETCH = 0.3  # near the centre of a bend, a small move would be a long way along the road


class Cyclist(Legs):
    """Sideways figures are positive to his right."""

    mass_kg: float  # with the bicycle
    drag_area_m2: float
    cobbles: float  # skills, from 0 to 1
    gravel: float
    shelter: float  # share of the drag that others take off

    # His keys, and what they have set
    push: int
    steer: int
    pushed: int  # `push` in the step before...
    pushed_s: float  # ...and for how long it had been so
    feather_s: float  # for this much longer he freewheels, and a tap of ↓ is braking
    rung: int  # in EFFORTS
    legs_w: float  # the power that he is trying for
    brake_mps2: float  # asked of the tyres
    aim_m: float  # the aim point's offset...
    aim_x_m: float  # ...and its place on the map
    aim_y_m: float
    turn_per_m: float  # the curvature that he asks of the tyres

    x_m: float
    y_m: float
    east: float  # his heading, as a unit vector
    north: float
    speed_mps: float  # along the slope
    distance_m: float  # along the centre line; it never falls
    offset_m: float
    elevation_m: float
    grade: float  # of his own path, which is steeper on the inside of a bend
    slope_cos: float
    traction_mps2: float  # the radius of the traction circle
    off_road_m: float  # how far he is beyond the edge; negative on the road

    across_mps2: float
    grip_along: float  # shares of the traction; negative when braking
    grip_across: float
    wide: bool  # he is getting less turn than he asks for, and too little to stay on the road
    standing: float  # from 0 to 1
    tuck: float
    crank_turns: float

    falls: int
    fallen: bool
    rising: float  # after a slide: from 0 to 1, when he rides again...
    rising_s: float  # ...which takes this long. 0 while he slides
    back_x_m: float  # from the end of the slide to where he remounts
    back_y_m: float


@kernel
def put_on_road(rider: Cyclist, road: Table[Point], distance_m: float, offset_m: float) -> None:
    """Stands him there, facing along the road and aiming straight on."""
    spot = spot_at(road, distance_m)
    rider.x_m, rider.y_m = beside(spot, offset_m)
    rider.east, rider.north = spot.east, spot.north
    rider.distance_m, rider.offset_m, rider.aim_m = distance_m, offset_m, offset_m
    rider.aim_x_m, rider.aim_y_m = beside(spot_at(road, distance_m + tuning.AIM_AHEAD_M), offset_m)
    rider.speed_mps, rider.slope_cos = 0.0, 1.0
    locate(rider, road, 0.0)


@kernel
def locate(rider: Cyclist, road: Table[Point], moved_m: float) -> None:
    """Finds his place on the road after a move on the map, and reads the road there."""
    guess_m = rider.distance_m + moved_m
    spot = spot_at(road, guess_m)
    east_m, north_m = rider.x_m - spot.x_m, rider.y_m - spot.y_m
    rider.offset_m = east_m * spot.north - north_m * spot.east
    stretch = max(_LEAST_STRETCH, 1.0 - spot.curvature_per_m * rider.offset_m)
    found_m = guess_m + (east_m * spot.east + north_m * spot.north) / stretch
    rider.distance_m = clamp(found_m, rider.distance_m, rider.distance_m + moved_m / _LEAST_STRETCH)
    rider.elevation_m = spot.elevation_m
    rider.off_road_m = abs(rider.offset_m) - spot.half_width_m
    climb = spot.grade * (rider.east * spot.east + rider.north * spot.north) / stretch
    rider.grade = clamp(climb, -tuning.STEEPEST, tuning.STEEPEST)
    slope_cos = 1.0 / sqrt(1.0 + rider.grade * rider.grade)
    rider.speed_mps *= rider.slope_cos / slope_cos  # a change of slope does not jolt him on the map
    rider.slope_cos = slope_cos
    friction = road[index_at(road, rider.distance_m)].friction
    rider.traction_mps2 = tuning.USABLE_FRICTION * friction * GRAVITY_MPS2 * slope_cos
