"""A fall: the rider slides to a stop, runs back to the road and rides on. He is never moved by a jump."""

from math import sqrt

from sim.bunch import road_tuning as tuning
from sim.bunch.cyclist import Cyclist, locate, put_on_road
from sim.bunch.roadway import Point, beside, spot_at
from sim.core.kernel import kernel
from sim.core.maths import clamp, smoothstep
from sim.core.table import Table


@kernel
def fall(rider: Cyclist) -> None:
    rider.falls += 1
    rider.fallen, rider.wide = True, False
    rider.rising = rider.rising_s = 0.0
    rider.legs_w = rider.brake_mps2 = rider.turn_per_m = 0.0
    rider.across_mps2 = rider.grip_along = rider.grip_across = rider.standing = rider.tuck = 0.0


@kernel
def get_back_on(rider: Cyclist, road: Table[Point], step_s: float) -> None:
    """One step of a fallen rider."""
    if rider.rising_s > 0.0:
        _run_back(rider, road, step_s)
    elif rider.speed_mps > 0.0:
        _slide(rider, road, step_s)
    else:
        x_m, y_m = beside(spot_at(road, rider.distance_m), _remount_offset_m(rider, road))
        rider.back_x_m, rider.back_y_m = x_m - rider.x_m, y_m - rider.y_m
        # A smoothstep's greatest acceleration is six times its distance over the square of its time.
        rider.rising_s = max(tuning.GETTING_UP_S, sqrt(6.0 * _way_back_m(rider) / tuning.RUNNING_BACK_MPS2))


@kernel
def _way_back_m(rider: Cyclist) -> float:
    return sqrt(rider.back_x_m * rider.back_x_m + rider.back_y_m * rider.back_y_m)


@kernel
def _remount_offset_m(rider: Cyclist, road: Table[Point]) -> float:
    room_m = spot_at(road, rider.distance_m).half_width_m / 2
    return clamp(rider.offset_m, -room_m, room_m)


@kernel
def _slide(rider: Cyclist, road: Table[Point], step_s: float) -> None:
    spot = spot_at(road, rider.distance_m)
    sideways = rider.east * spot.north - rider.north * spot.east
    outwards = tuning.SLIDE_OUTWARDS * sideways if sideways * rider.offset_m > 0.0 else 0.0
    drag_east, drag_north = rider.east + outwards * spot.north, rider.north - outwards * spot.east
    before_mps, lost_mps = rider.speed_mps * rider.slope_cos, rider.traction_mps2 * step_s
    east_mps = north_mps = 0.0
    if before_mps > lost_mps:
        lost_mps /= sqrt(drag_east * drag_east + drag_north * drag_north)
        east_mps = before_mps * rider.east - lost_mps * drag_east
        north_mps = before_mps * rider.north - lost_mps * drag_north
    rider.x_m += (before_mps * rider.east + east_mps) * step_s / 2
    rider.y_m += (before_mps * rider.north + north_mps) * step_s / 2
    after_mps = sqrt(east_mps * east_mps + north_mps * north_mps)
    if after_mps > 0.0:
        rider.east, rider.north = east_mps / after_mps, north_mps / after_mps
    rider.speed_mps = after_mps / rider.slope_cos
    locate(rider, road, before_mps * step_s)


@kernel
def _run_back(rider: Cyclist, road: Table[Point], step_s: float) -> None:
    before = smoothstep(rider.rising)
    rider.rising = min(1.0, rider.rising + step_s / rider.rising_s)
    moved = smoothstep(rider.rising) - before
    rider.x_m += moved * rider.back_x_m
    rider.y_m += moved * rider.back_y_m
    rider.speed_mps = moved * _way_back_m(rider) / step_s
    share = moved / (1.0 - before) if before < 1.0 else 1.0  # of what was left
    rider.offset_m += share * (_remount_offset_m(rider, road) - rider.offset_m)
    spot = spot_at(road, rider.distance_m)
    rider.off_road_m = abs(rider.offset_m) - spot.half_width_m
    east, north = (
        rider.east + share * (spot.east - rider.east),
        rider.north + share * (spot.north - rider.north),
    )
    length = sqrt(east * east + north * north)
    if length > 0.0:
        rider.east, rider.north = east / length, north / length
    if rider.rising == 1.0:
        put_on_road(rider, road, rider.distance_m, rider.offset_m)
        rider.fallen, rider.rising, rider.aim_m = False, 0.0, 0.0
