"""Power and speed: gravity, rolling, air, corners and the change of speed over a tick."""

from typing import NamedTuple

from sim.bunch import road_tuning
from sim.bunch.handling import spun_out
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.core.resistance import GRAVITY_MPS2
from sim.road import tuning
from sim.road.state import Rider, Stretch

_FASTEST_MPS = 40.0
_CLOSE_ENOUGH_MPS = 0.01  # Newton's next step would be thousands of times smaller


class Load(NamedTuple):
    """What resists a rider over one tick, as coefficients of his speed."""

    steady_n: float  # gravity, rolling and braking for corners
    air_kg_m: float  # times the air speed squared
    headwind_mps: float
    inertia_kg_s: float  # times the gain in speed squared
    from_mps: float


@kernel
def load_on(rider: Rider, stretch: Stretch, draft: float) -> Load:
    slowing_mps2 = GRAVITY_MPS2 * (stretch.slope_sin + rider.rolling * stretch.slope_cos)
    if stretch.corners_per_m > 0.0:
        his_mps = stretch.usual_mps * lerp(tuning.DESCENT_SKILL, rider.descending)
        spare = (rider.speed_mps * rider.speed_mps - his_mps * his_mps) / 2
        slowing_mps2 += max(0.0, stretch.braking_mps2 + stretch.corners_per_m * spare)
    if rider.speed_mps > road_tuning.SPUN_OUT_MPS[0]:
        draft *= lerp((1.0, road_tuning.TUCKED_DRAG), spun_out(rider.speed_mps))
    return Load(
        rider.mass_kg * slowing_mps2,
        0.5 * stretch.air_kg_m3 * rider.drag_area_m2 * draft,
        stretch.headwind_mps,
        rider.mass_kg / (2.0 * tuning.TICK_S),
        rider.speed_mps,
    )


@kernel
def power_for(load: Load, speed_mps: float) -> float:
    """The power at the pedals that gives this speed; negative when the rider must brake."""
    air_mps = speed_mps + load.headwind_mps
    road_w = speed_mps * (load.steady_n + load.air_kg_m * air_mps * abs(air_mps))
    return (
        road_w + load.inertia_kg_s * (speed_mps * speed_mps - load.from_mps * load.from_mps)
    ) / road_tuning.DRIVETRAIN


@kernel
def speed_for(load: Load, power_w: float) -> float:
    """The speed that this power gives.

    It uses Newton's method from the last speed, kept inside a bracket for descents and tailwinds.
    """
    low, high = tuning.SLOWEST_MPS, _FASTEST_MPS
    speed_mps = max(load.from_mps, low)
    for _ in range(40):
        excess_w = power_for(load, speed_mps) - power_w
        if excess_w > 0.0:
            high = speed_mps
        else:
            low = speed_mps
        air_mps = speed_mps + load.headwind_mps
        air_n = load.air_kg_m * abs(air_mps) * (air_mps + 2.0 * speed_mps)
        slope_n = (load.steady_n + air_n + 2.0 * load.inertia_kg_s * speed_mps) / road_tuning.DRIVETRAIN
        better_mps = speed_mps - excess_w / slope_n if slope_n > 0.0 else -1.0
        if not low <= better_mps <= high:
            better_mps = (low + high) / 2
        if abs(better_mps - speed_mps) < _CLOSE_ENOUGH_MPS:
            return better_mps
        speed_mps = better_mps
    return speed_mps


@kernel
def steady_speed(rider: Rider, stretch: Stretch, draft: float, power_w: float) -> float:
    """The speed that this power would settle at."""
    return speed_for(steady_load(rider, stretch, draft), power_w)


@kernel
def steady_load(rider: Rider, stretch: Stretch, draft: float) -> Load:
    load = load_on(rider, stretch, draft)
    return Load(load.steady_n, load.air_kg_m, load.headwind_mps, 0.0, load.from_mps)


@kernel
def pedalling(rider: Rider, stretch: Stretch) -> float:
    """The share of his effort that the corners and his top gear let him give."""
    if rider.speed_mps > road_tuning.SPUN_OUT_MPS[0]:
        return stretch.pedalling * (1.0 - spun_out(rider.speed_mps))
    return stretch.pedalling
