"""From a trail of points to a course: even stretches, smooth elevation, bends, headings and laps."""

from math import ceil, hypot

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from levels.routes import notes
from levels.routes.elevation import STEEPEST_GRADE
from levels.routes.fixes import Floats, RouteError
from levels.routes.trail import Trail
from sim.bunch.road import ASPHALT
from sim.road.course import STRETCH_M, Course

SAMPLES = 4  # to a stretch: close enough to see a hairpin, and too far apart to see a receiver's jitter
SHORTEST_M, SHORTEST_LAP_M = 1000.0, 400.0
LOOP_GAP_M, LOOP_GAP_SHARE = 250.0, 0.1  # a loop ends within both of its start
LONGEST_LAP_M, LAPPED_RACE_M = 40_000.0, 120_000.0
SPIKE_SAMPLES = 5  # the median of these removes a spike of up to 50 m along the road
SMOOTHING = np.hanning(13)[1:-1]  # over 300 m, which a wall survives and an elevation map's steps do not
NOTICED_M = 10.0  # a smaller change to the profile is not worth a note
JITTER_DEG = 3.0  # of turning from one sample to the next
HAIRPINS_DEG_PER_M = 0.5  # the turning that counts as a twistiness of 1
BEND_SMOOTHING = np.hanning(7)[1:-1]  # over stretches: a bend slows the road before and after it


def shape_course(name: str, trail: Trail) -> tuple[Course, tuple[str, ...]]:
    """The course, and a sentence for each change to its profile beyond smoothing."""
    length_m = float(trail.along_m[-1])
    laps = _laps(trail)
    if length_m < (SHORTEST_M if laps == 1 else SHORTEST_LAP_M):
        needed = f"{SHORTEST_M:.0f} m, or {SHORTEST_LAP_M:.0f} m as a loop"
        raise RouteError(f"is only {length_m:.0f} m long: a route needs {needed}")
    stretches = int(length_m // STRETCH_M)
    samples_m = np.linspace(0.0, length_m, stretches * SAMPLES + 1, dtype=np.float64)
    remarks: list[str] = []
    profile_m = np.zeros(stretches + 1)
    if trail.elevation_m is not None:
        raw_m = np.interp(samples_m, trail.along_m, trail.elevation_m)
        profile_m = _profile_m(raw_m, length_m / stretches, laps > 1, remarks)
    elevations_m = tuple(np.round(profile_m, 2).tolist())
    east_m, north_m = (np.interp(samples_m, trail.along_m, each) for each in (trail.east_m, trail.north_m))
    headings_deg = np.round(_bearings_deg(east_m[::SAMPLES], north_m[::SAMPLES])).astype(int) % 360
    twistiness = _twistiness(_bearings_deg(east_m, north_m), length_m / stretches)
    course = Course(
        name=name,
        stretch_m=round(length_m / stretches, 4),
        elevations_m=elevations_m[:1] + elevations_m[1:] * laps,
        headings_deg=tuple(headings_deg.tolist()) * laps,
        twistiness=tuple(np.round(twistiness, 2).tolist()) * laps,
        surfaces=(ASPHALT,) * stretches * laps,
        laps=laps,
        has_elevation=trail.elevation_m is not None,
    )
    return course, tuple(remarks)


def _laps(trail: Trail) -> int:
    """How many laps to race: several for a short loop, and otherwise one."""
    length_m = float(trail.along_m[-1])
    is_loop = hypot(trail.east_m[-1], trail.north_m[-1]) < min(LOOP_GAP_M, LOOP_GAP_SHARE * length_m)
    return ceil(LAPPED_RACE_M / length_m) if is_loop and length_m < LONGEST_LAP_M else 1


def _profile_m(raw_m: Floats, stretch_m: float, is_lap: bool, remarks: list[str]) -> Floats:
    """The elevation at the start and at the end of each stretch."""
    windows = sliding_window_view(np.pad(raw_m, SPIKE_SAMPLES // 2, mode="edge"), SPIKE_SAMPLES)
    # Mirrored through its ends, a slope keeps its grade up to the line.
    padded_m = np.pad(np.median(windows, axis=1), len(SMOOTHING) // 2, mode="reflect", reflect_type="odd")
    smooth_m = np.convolve(padded_m, SMOOTHING / SMOOTHING.sum(), mode="valid")[::SAMPLES]
    if is_lap:  # a barometer drifts, but a lap ends at the height it began
        drift_m = float(smooth_m[-1] - smooth_m[0])
        smooth_m -= np.linspace(0.0, drift_m, len(smooth_m))
        if abs(drift_m) > NOTICED_M:
            remarks.append(notes.lap_closed(drift_m))
    profile_m = _limit_grades(smooth_m, stretch_m, is_lap)
    if np.abs(profile_m - smooth_m).max() > NOTICED_M:
        remarks.append(notes.eased(stretch_m * int(np.argmax(profile_m != smooth_m) - 1)))
    return np.asarray(np.clip(profile_m, raw_m.min(), raw_m.max()), np.float64)


def _limit_grades(profile_m: Floats, stretch_m: float, is_lap: bool) -> Floats:
    """The profile with every slope limited to `STEEPEST_GRADE`."""
    most_m = STEEPEST_GRADE * stretch_m - 0.011  # elevations are then rounded to the centimetre
    held_m = profile_m.copy()
    if is_lap:  # never so high or low that the rest of the lap cannot get back
        reach_m = most_m * np.arange(len(held_m))[::-1]
        held_m = np.clip(held_m, held_m[0] - reach_m, held_m[0] + reach_m)
    for at in range(1, len(held_m)):
        held_m[at] = min(max(held_m[at], held_m[at - 1] - most_m), held_m[at - 1] + most_m)
    return held_m


def _bearings_deg(east_m: Floats, north_m: Floats) -> Floats:
    return np.asarray(np.degrees(np.arctan2(np.diff(east_m), np.diff(north_m))), np.float64)


def _twistiness(bearings_deg: Floats, stretch_m: float) -> Floats:
    turns_deg = np.abs((np.diff(bearings_deg, prepend=bearings_deg[0]) + 180.0) % 360.0 - 180.0)
    deg_per_m = np.maximum(turns_deg - JITTER_DEG, 0.0).reshape(-1, SAMPLES).sum(axis=1) / stretch_m
    padded = np.pad(deg_per_m, len(BEND_SMOOTHING) // 2, mode="edge")
    smooth = np.convolve(padded, BEND_SMOOTHING / BEND_SMOOTHING.sum(), mode="valid")
    return np.asarray(np.minimum(smooth / HAIRPINS_DEG_PER_M, 1.0), np.float64)
