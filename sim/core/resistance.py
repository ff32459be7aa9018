"""The forces that hold a bicycle back, in newtons."""

from sim.core.kernel import kernel

GRAVITY_MPS2 = 9.81


@kernel
def air_drag(density_kg_m3: float, drag_area_m2: float, air_speed_mps: float) -> float:
    return 0.5 * density_kg_m3 * drag_area_m2 * air_speed_mps * abs(air_speed_mps)


@kernel
def rolling_drag(coefficient: float, mass_kg: float) -> float:
    return coefficient * mass_kg * GRAVITY_MPS2
