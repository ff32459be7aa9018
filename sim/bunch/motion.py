"""Moving along a banked ribbon: a high line is longer, climbing costs speed and diving returns it."""

from math import floor, sqrt

from sim.bunch import tuning
from sim.bunch.body import Body, Ribbon, Section
from sim.core.kernel import kernel
from sim.core.resistance import GRAVITY_MPS2, air_drag, rolling_drag
from sim.core.table import Table
from sim.core.timing import time_to_cover


@kernel
def place_on_lap(course: Ribbon, body: Body) -> None:
    along_m = course.start_m + body.distance_m
    body.around_m = max(0.0, along_m - floor(along_m / course.lap_m) * course.lap_m)


@kernel
def ribbon_at(course: Ribbon, sections: Table[Section], around_m: float) -> tuple[float, float, float, float]:
    """The curvature here, the banking's sine and cosine, and how fast that sine grows per metre.

    The table's last section repeats its first.
    """
    per_m = (len(sections) - 1) / course.lap_m
    index = min(int(around_m * per_m), len(sections) - 2)
    share = around_m * per_m - index
    here, onward = sections[index], sections[index + 1]
    return (
        here.curvature_per_m + share * (onward.curvature_per_m - here.curvature_per_m),
        here.bank_sin + share * (onward.bank_sin - here.bank_sin),
        here.bank_cos + share * (onward.bank_cos - here.bank_cos),
        (onward.bank_sin - here.bank_sin) * per_m,
    )


@kernel
def meet_resistance(course: Ribbon, sections: Table[Section], body: Body) -> None:
    """Sets the air, rolling and slope forces, and the progress that the rider's line gives his speed."""
    curvature_per_m, bank_sin, bank_cos, steepening_per_m = ribbon_at(course, sections, body.around_m)
    forward_mps = sqrt(max(0.0, body.speed_mps * body.speed_mps - body.drift_mps * body.drift_mps))
    body.progress_mps = forward_mps / (1.0 + curvature_per_m * body.offset_m * bank_cos)
    climb_mps = body.drift_mps * bank_sin + body.offset_m * steepening_per_m * body.progress_mps
    body.slope_n = body.mass_kg * GRAVITY_MPS2 * climb_mps / max(body.speed_mps, 1.0)
    body.air_n = (1.0 - body.shelter) * air_drag(course.air_kg_m3, body.drag_area_m2, body.speed_mps)
    body.rolling_n = rolling_drag(course.rolling_coefficient, body.mass_kg)


@kernel
def accelerate(body: Body) -> None:
    if body.fallen:
        body.accel_mps2 = -tuning.SLIDE_MPS2
    else:
        body.accel_mps2 = (body.drive_n - body.air_n - body.rolling_n - body.slope_n) / body.mass_kg


@kernel
def move(course: Ribbon, body: Body, step_s: float) -> None:
    gained_mps = max(body.accel_mps2 * step_s, -body.speed_mps)
    along_share = body.progress_mps / body.speed_mps if body.speed_mps > body.progress_mps else 1.0
    body.before_m = body.distance_m
    body.distance_m += max(0.0, body.progress_mps + along_share * gained_mps / 2) * step_s
    body.offset_m += body.drift_mps * step_s
    body.speed_mps += gained_mps
    place_on_lap(course, body)


@kernel
def crossing_s(body: Body, line_m: float, step_s: float) -> float:
    """How many seconds into the last step the body crossed a line, at that step's acceleration."""
    covered_m = body.distance_m - body.before_m
    accel_mps2 = 2.0 * (covered_m - body.progress_mps * step_s) / (step_s * step_s)
    return time_to_cover(line_m - body.before_m, body.progress_mps, accel_mps2)
