"""One step of a rider on a real road, from his keys to his new place.

Set his `push`, `steer`, `cp_w` and `shelter`, then call `decide` and `move`. Between the two, a bunch may
change what he asks for: `legs_w`, `brake_mps2` and `turn_per_m`.
"""

from math import sqrt

from sim.bunch import road_tuning as tuning
from sim.bunch.conditions import hardest_braking_mps2, rolling_on
from sim.bunch.cyclist import Cyclist, locate
from sim.bunch.falling import fall, get_back_on
from sim.bunch.legs import most_power, work
from sim.bunch.roadway import Point, Spot, beside, index_at, spot_at
from sim.core.kernel import kernel
from sim.core.maths import clamp, how_far, lerp, towards
from sim.core.resistance import GRAVITY_MPS2, air_drag
from sim.core.table import Table

TOP_RUNG = len(tuning.EFFORTS) - 1

_LEAST_TURN = 0.5  # share of the traction that slope and wind alone can never take from him


@kernel
def decide(rider: Cyclist, road: Table[Point], step_s: float) -> None:
    _choose_effort(rider, step_s)
    if not rider.fallen:
        _pedal_or_brake(rider, step_s)
        steer(rider, road, step_s)


@kernel
def move(rider: Cyclist, road: Table[Point], step_s: float) -> None:
    if rider.fallen:
        work(rider, 0.0, step_s)
        get_back_on(rider, road, step_s)
        return
    along_mps2 = _share_the_traction(rider, road[index_at(road, rider.distance_m)], step_s)
    locate(rider, road, _roll(rider, along_mps2, step_s))
    rider.wide = rider.wide and _is_leaving_the_road(rider, road)
    _pose(rider, step_s)
    if rider.off_road_m > tuning.VERGE_M:
        fall(rider)


@kernel
def aim_ahead_m(speed_mps: float) -> float:
    return max(tuning.AIM_AHEAD_M, tuning.AIM_AHEAD_S * speed_mps)


@kernel
def aim_mps(speed_mps: float) -> float:
    """How fast a key moves the aim point across the road."""
    return clamp(tuning.AIM_PER_SPEED * speed_mps, tuning.AIM_MPS[0], tuning.AIM_MPS[1])


@kernel
def spun_out(speed_mps: float) -> float:
    """From 0 to 1, as he runs out of gears."""
    return how_far(tuning.SPUN_OUT_MPS, speed_mps)


@kernel
def leaning(across_mps2: float, traction_mps2: float) -> float:
    """From 0 to 1, as a turn stops him pedalling: by his lean, or sooner on a slippery road."""
    by_lean = how_far(tuning.PEDAL_LEAN_MPS2, abs(across_mps2))
    return max(by_lean, how_far(tuning.PEDAL_GRIP, abs(across_mps2) / traction_mps2))


@kernel
def pedalling_share(speed_mps: float, across_mps2: float, traction_mps2: float) -> float:
    """The share of his effort that his top gear and his lean let him give."""
    return (1.0 - spun_out(speed_mps)) * (1.0 - leaning(across_mps2, traction_mps2))


@kernel
def would_brake(rider: Cyclist) -> bool:
    """Whether ↓ would brake at once, because he has no pedalling to ease."""
    share = pedalling_share(rider.speed_mps, rider.across_mps2, rider.traction_mps2)
    return rider.feather_s > 0.0 or rider.rung == 0 or share < tuning.NOTHING_TO_EASE


@kernel
def raise_rung_to_power(rider: Cyclist, highest: int) -> None:
    """Climbs the ladder to just under his present power, so that his keys go on from there."""
    while rider.rung < highest and tuning.EFFORTS[rider.rung + 1] * rider.cp_w < rider.power_w:
        rider.rung += 1


@kernel
def _choose_effort(rider: Cyclist, step_s: float) -> None:
    """↑ climbs a rung at once, and goes on while held. A tap of ↓ comes down one; braking keeps the rung."""
    if rider.push != rider.pushed:
        if rider.pushed < 0 and rider.feather_s == 0.0:
            rider.rung = max(0, rider.rung - 1)
        if rider.push > 0:
            rider.rung = min(TOP_RUNG, rider.rung + 1)
        rider.pushed, rider.pushed_s = rider.push, 0.0
    rider.pushed_s += step_s
    held = rider.pushed_s > tuning.TAP_S
    if rider.push > 0 and held:
        rider.rung = min(TOP_RUNG, rider.rung + 1)
        rider.pushed_s -= tuning.REPEAT_S
    if rider.push >= 0:
        rider.feather_s = max(0.0, rider.feather_s - step_s)
    elif held or would_brake(rider):
        rider.feather_s = tuning.FEATHER_S


@kernel
def _pedal_or_brake(rider: Cyclist, step_s: float) -> None:
    rung = 0 if rider.feather_s > 0.0 else max(0, rider.rung + min(0, rider.push))
    wanted_w = tuning.EFFORTS[rung] * rider.cp_w
    rider.legs_w = min(
        most_power(rider, step_s), towards(rider.legs_w, wanted_w, tuning.POWER_W_PER_S * step_s)
    )
    if rider.push < 0 and rider.feather_s > 0.0:
        most_mps2 = hardest_braking_mps2(rider.traction_mps2)
        rider.brake_mps2 = min(most_mps2, rider.brake_mps2 + tuning.BRAKE_ON_MPS3 * step_s)
    else:
        rider.brake_mps2 = max(0.0, rider.brake_mps2 - tuning.BRAKE_OFF_MPS3 * step_s)


@kernel
def steer(rider: Cyclist, road: Table[Point], step_s: float) -> None:
    ahead_m = aim_ahead_m(rider.speed_mps)
    spot = spot_at(road, rider.distance_m + ahead_m)
    room_m = spot.half_width_m - tuning.AIM_MARGIN_M
    rider.aim_m = clamp(rider.aim_m + rider.steer * aim_mps(rider.speed_mps) * step_s, -room_m, room_m)
    rider.aim_x_m, rider.aim_y_m = beside(spot, rider.aim_m)
    turn_per_m = _arc_to(rider, spot, rider.aim_m)
    for share in tuning.KERB_CHECKS:
        spot = spot_at(road, rider.distance_m + share * ahead_m)
        room_m = spot.half_width_m - tuning.KERB_MARGIN_M
        turn_per_m = clamp(turn_per_m, _arc_to(rider, spot, -room_m), _arc_to(rider, spot, room_m))
    by_grip = tuning.MOST_ASKED * rider.traction_mps2 / max(1.0, rider.speed_mps * rider.speed_mps)
    most_per_m = min(1.0 / tuning.TIGHTEST_TURN_M, by_grip)
    turn_per_m = clamp(turn_per_m, -most_per_m, most_per_m)
    rider.turn_per_m += (turn_per_m - rider.turn_per_m) * step_s / tuning.LEAN_LAG_S


@kernel
def _arc_to(rider: Cyclist, spot: Spot, offset_m: float) -> float:
    """The curvature of the arc that would take him to this place."""
    x_m, y_m = beside(spot, offset_m)
    east_m, north_m = x_m - rider.x_m, y_m - rider.y_m
    sideways_m = east_m * rider.north - north_m * rider.east
    return 2.0 * sideways_m / max(0.01, east_m * east_m + north_m * north_m)


@kernel
def _is_leaving_the_road(rider: Cyclist, road: Table[Point]) -> bool:
    """Whether all of his grip, at this speed, would not keep him from the outer edge of his turn."""
    side = 1.0 if rider.turn_per_m > 0.0 else -1.0
    for ahead_s in tuning.WIDE_AHEAD_S:
        spot = spot_at(road, rider.distance_m + ahead_s * rider.speed_mps)
        needed_per_m = side * _arc_to(rider, spot, -side * spot.half_width_m)
        if needed_per_m * rider.speed_mps * rider.speed_mps > rider.traction_mps2:
            return True
    return False


@kernel
def _share_the_traction(rider: Cyclist, point: Point, step_s: float) -> float:
    """Gives the turn, the brakes and the pedals what the tyres allow. Returns his gain in speed a second.

    Turn and brakes give way together, and the pedals get what is left. The circle holds both the tyres' own
    force and his whole acceleration, so slope and wind never add to it.
    """
    traction, speed_mps = rider.traction_mps2, rider.speed_mps
    coasting = coasting_mps2(rider, point)
    map_mps = speed_mps * rider.slope_cos
    asked = map_mps * map_mps * rider.turn_per_m
    braking = rider.brake_mps2 if speed_mps > 0.0 else clamp(coasting, 0.0, rider.brake_mps2)
    slowing = braking + max(0.0, -coasting)
    scale = traction / max(traction, sqrt(asked * asked + slowing * slowing))
    most_across = sqrt(
        max(_LEAST_TURN * _LEAST_TURN * traction * traction, traction * traction - coasting * coasting)
    )
    rider.across_mps2 = across = clamp(scale * asked, -most_across, most_across)
    rider.wide = abs(asked - across) > tuning.WIDE_MPS2
    spare = sqrt(max(0.0, traction * traction - across * across))
    braking = clamp(spare + min(0.0, coasting), 0.0, braking)

    wheel_w = tuning.DRIVETRAIN * rider.legs_w * pedalling_share(speed_mps, across, traction)
    most_thrust = clamp(spare - max(0.0, coasting), 0.0, tuning.MOST_THRUST * GRAVITY_MPS2)
    thrust = min(most_thrust, wheel_w / (rider.mass_kg * max(0.1, speed_mps)))
    work(rider, thrust * rider.mass_kg * speed_mps / tuning.DRIVETRAIN, step_s)

    rider.grip_along, rider.grip_across = (thrust - braking) / traction, across / traction
    along = clamp(coasting + thrust - braking, -spare, spare)
    pushes = wheel_w > 0.0 and speed_mps < tuning.SLOWEST_MPS
    return max(along, tuning.PUSHING_MPS2) if pushes else along


@kernel
def coasting_mps2(rider: Cyclist, point: Point) -> float:
    """His acceleration from slope, rolling and air."""
    on_road = rider.off_road_m <= 0.0
    rolling = rolling_on(point.surface, rider.cobbles, rider.gravel) if on_road else tuning.VERGE_ROLLING
    area_m2 = rider.drag_area_m2 * lerp((1.0, tuning.TUCKED_DRAG), rider.tuck) * (1.0 - rider.shelter)
    air_n = air_drag(point.air_kg_m3, area_m2, rider.speed_mps + point.headwind_mps)
    return -GRAVITY_MPS2 * rider.slope_cos * (rider.grade + rolling) - air_n / rider.mass_kg


@kernel
def _roll(rider: Cyclist, along_mps2: float, step_s: float) -> float:
    """Moves him on the map, and returns how far."""
    before_mps = rider.speed_mps * rider.slope_cos
    rider.speed_mps = max(0.0, rider.speed_mps + along_mps2 * step_s)
    after_mps = rider.speed_mps * rider.slope_cos
    # A rotation written with the tangent of half its angle needs no trigonometry, and keeps the length.
    half = rider.across_mps2 * step_s / max(0.01, before_mps + after_mps)
    cos, sin = (1.0 - half * half) / (1.0 + half * half), 2.0 * half / (1.0 + half * half)
    east, north = cos * rider.east + sin * rider.north, cos * rider.north - sin * rider.east
    rider.x_m += (before_mps * rider.east + after_mps * east) * step_s / 2
    rider.y_m += (before_mps * rider.north + after_mps * north) * step_s / 2
    rider.east, rider.north = east, north
    return (before_mps + after_mps) * step_s / 2


@kernel
def _pose(rider: Cyclist, step_s: float) -> None:
    """He stands to push hard, tucks when he is fast and not pedalling, and sits up to brake."""
    resting = rider.rung == 0 and rider.speed_mps > tuning.TUCK_FROM_MPS
    tuck = 0.0 if rider.push < 0 else 1.0 if resting else spun_out(rider.speed_mps)
    rider.tuck = towards(rider.tuck, tuck, tuning.POSE_PER_S * step_s)
    thrust = rider.grip_along * rider.traction_mps2 / GRAVITY_MPS2
    stands = thrust > tuning.STAND_FROM_THRUST or rider.power_w > 2.0 * rider.cp_w
    rider.standing = towards(rider.standing, 1.0 if stands else 0.0, tuning.POSE_PER_S * step_s)
    if rider.power_w > 0.0:
        lowest_m, highest_m = tuning.ROLLOUT_M
        liked_per_s = lerp(tuning.CADENCE_RPM, rider.standing) / 60
        rider.crank_turns += step_s * clamp(
            liked_per_s, rider.speed_mps / highest_m, rider.speed_mps / lowest_m
        )
