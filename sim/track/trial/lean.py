"""Riding alone with progressive lean.

Forces change the rider's speed. Then the track and his lean move on, and his speed is whatever keeps his
energy: that one rule gives the dive, the drop of the centre of mass and the trade with rotation.
"""

from math import sqrt

from sim.bunch import tuning as bunch
from sim.bunch.body import Section
from sim.bunch.motion import place_on_lap, ribbon_at
from sim.bunch.steering import fastest_drift_mps
from sim.core.kernel import kernel
from sim.core.maths import clamp, towards
from sim.core.resistance import GRAVITY_MPS2, air_drag
from sim.core.table import Table
from sim.track.trial import tuning
from sim.track.trial.state import Soloist, Trial


@kernel
def ride_on(trial: Trial, rider: Soloist, sections: Table[Section], step_s: float) -> None:
    curvature_per_m, bank_sin, bank_cos, _ = ribbon_at(trial, sections, rider.around_m)
    wheel_path, centre_path, inertia_kg, height_m = _stance(rider, curvature_per_m, bank_sin, bank_cos)
    centre_mps = rider.pace_mps * centre_path
    turning_mps2 = centre_mps * rider.pace_mps * curvature_per_m

    air_mps = sqrt(centre_mps * centre_mps + rider.drift_mps * rider.drift_mps)
    rider.air_n = air_drag(trial.air_kg_m3, rider.drag_area_m2 * rider.drag_factor, air_mps)
    load_n = rider.mass_kg * (GRAVITY_MPS2 * bank_cos + turning_mps2 * bank_sin)
    pads_n = tuning.BAND_DRAG_N_PER_M * max(0.0, tuning.BAND_M - rider.offset_m)
    rider.rolling_n = trial.rolling_coefficient * load_n + pads_n
    net_n = (rider.drive_n - rider.rolling_n) * wheel_path - rider.air_n * centre_path
    gained_mps = max(net_n / inertia_kg * step_s, -rider.pace_mps)

    covered_m = (rider.pace_mps + gained_mps / 2) * step_s
    rider.before_m = rider.distance_m
    rider.progress_mps = rider.pace_mps
    rider.distance_m += covered_m
    rider.wheels_m += covered_m * wheel_path
    rider.centre_m += covered_m * centre_path
    place_on_lap(trial, rider)
    pace_mps = rider.pace_mps + gained_mps
    energy_j = inertia_kg * pace_mps * pace_mps / 2 + _other_energy_j(rider, height_m)

    _drift(trial, rider, turning_mps2 / GRAVITY_MPS2, step_s)
    rider.lean_tan += (turning_mps2 / GRAVITY_MPS2 - rider.lean_tan) * step_s / tuning.LEAN_LAG_S
    curvature_per_m, bank_sin, bank_cos, _ = ribbon_at(trial, sections, rider.around_m)
    wheel_path, _, inertia_kg, new_height_m = _stance(rider, curvature_per_m, bank_sin, bank_cos)
    rider.pace_mps = sqrt(max(0.0, 2.0 * (energy_j - _other_energy_j(rider, new_height_m)) / inertia_kg))
    forward_mps = rider.pace_mps * wheel_path
    rider.speed_mps = sqrt(forward_mps * forward_mps + rider.drift_mps * rider.drift_mps)
    rider.slope_n = rider.mass_kg * GRAVITY_MPS2 * (new_height_m - height_m) / max(covered_m, step_s)


@kernel
def _stance(
    rider: Soloist, curvature_per_m: float, bank_sin: float, bank_cos: float
) -> tuple[float, float, float, float]:
    """Returns the wheels' path, the centre of mass's path, the inertia and the centre's height.

    The paths are in metres for each metre of the measuring line.
    """
    lean_cos = 1.0 / sqrt(1.0 + rider.lean_tan * rider.lean_tan)
    wheel_path = 1.0 + curvature_per_m * rider.offset_m * bank_cos
    centre_path = wheel_path - curvature_per_m * tuning.CENTRE_HEIGHT_M * rider.lean_tan * lean_cos
    spin = tuning.GYRATION_M * curvature_per_m
    inertia_kg = rider.mass_kg * (centre_path * centre_path + spin * spin)
    return wheel_path, centre_path, inertia_kg, rider.offset_m * bank_sin + tuning.CENTRE_HEIGHT_M * lean_cos


@kernel
def _other_energy_j(rider: Soloist, height_m: float) -> float:
    return rider.mass_kg * (rider.drift_mps * rider.drift_mps / 2 + GRAVITY_MPS2 * height_m)


@kernel
def _drift(trial: Trial, rider: Soloist, turning_g: float, step_s: float) -> None:
    fastest_mps = fastest_drift_mps(rider.pace_mps)
    rider.steering_mps = towards(rider.steering_mps, rider.steer * fastest_mps, bunch.DRIFT_MPS2 * step_s)
    wanted_m = rider.offset_m + (rider.steering_mps + tuning.PUSH_MPS * turning_g * turning_g) * step_s
    offset_m = clamp(wanted_m, tuning.LOWEST_M, trial.highest_m)
    rider.drift_mps = (offset_m - rider.offset_m) / step_s
    rider.offset_m = offset_m
