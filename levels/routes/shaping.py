"""From a trail of points to a course: even stretches, smooth elevation, bends, headings and laps."""

from math import ceil, hypot

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from levels.routes.trail import Point, RouteError, Trail, offset_m
from sim.road.course import ASPHALT, STRETCH_M, Course

Floats = NDArray[np.float64]

SAMPLES = 4  # to a stretch: close enough to see a hairpin, and too far apart to see a receiver's jitter
SHORTEST_M, SHORTEST_LAP_M = 1000.0, 400.0
LOOP_GAP_M, LOOP_GAP_SHARE = 250.0, 0.1  # a loop ends within both of its start
LONGEST_LAP_M, LAPPED_RACE_M = 40_000.0, 120_000.0
SPIKE_SAMPLES = 5  # the median of these removes a spike of up to 50 m along the road
SMOOTHING = np.hanning(13)[1:-1]  # over 300 m, which a wall survives and an elevation map's steps do not
STEEPEST_GRADE = 0.25  # anything steeper is a tunnel, a bridge or a jump in the recording
JITTER_DEG = 3.0  # of turning from one sample to the next
HAIRPINS_DEG_PER_M = 0.5  # the turning that counts as a twistiness of 1
BEND_SMOOTHING = np.hanning(7)[1:-1]  # over stretches: a bend slows the road before and after it


def shape_course(name: str, trail: Trail) -> Course:
    points = trail.points
    if not points:
        raise RouteError("has no route in it: no track or route point has a position")
    trail.refuse_if_too_long()
    length_m = points[-1].along_m
    laps = _laps(points)
    if length_m < (SHORTEST_M if laps == 1 else SHORTEST_LAP_M):
        needed = f"{SHORTEST_M:.0f} m, or {SHORTEST_LAP_M:.0f} m as a loop"
        raise RouteError(f"is only {length_m:.0f} m long: a route needs {needed}")
    stretches = int(length_m // STRETCH_M)
    samples_m = np.linspace(0.0, length_m, stretches * SAMPLES + 1, dtype=np.float64)
    known = [(point.along_m, point.elevation_m) for point in points if point.elevation_m is not None]
    has_elevation = any(elevation_m for _, elevation_m in known)  # some planners write zeros for none
    profile_m = _profile_m(samples_m, np.array(known), laps > 1) if has_elevation else np.zeros(stretches + 1)
    elevations_m = tuple(np.round(profile_m, 2).tolist())
    along_m, east_m, north_m = np.array([(point.along_m, point.east_m, point.north_m) for point in points]).T
    east_m, north_m = np.interp(samples_m, along_m, east_m), np.interp(samples_m, along_m, north_m)
    headings_deg = np.round(_bearings_deg(east_m[::SAMPLES], north_m[::SAMPLES])).astype(int) % 360
    twistiness = _twistiness(_bearings_deg(east_m, north_m), length_m / stretches)
    return Course(
        name=name,
        stretch_m=round(length_m / stretches, 4),
        elevations_m=elevations_m[:1] + elevations_m[1:] * laps,
        headings_deg=tuple(headings_deg.tolist()) * laps,
        twistiness=tuple(np.round(twistiness, 2).tolist()) * laps,
        surfaces=(ASPHALT,) * stretches * laps,
        laps=laps,
        has_elevation=has_elevation,
    )


def _laps(points: list[Point]) -> int:
    length_m = points[-1].along_m
    gap_m = hypot(*offset_m(points[-1], points[0].latitude_deg, points[0].longitude_deg))
    is_loop = gap_m < min(LOOP_GAP_M, LOOP_GAP_SHARE * length_m)
    return ceil(LAPPED_RACE_M / length_m) if is_loop and length_m < LONGEST_LAP_M else 1


def _profile_m(samples_m: Floats, known: Floats, is_lap: bool) -> Floats:
    """The elevation at the start and at the end of each stretch."""
    raw_m = np.interp(samples_m, known[:, 0], known[:, 1])
    windows = sliding_window_view(np.pad(raw_m, SPIKE_SAMPLES // 2, mode="edge"), SPIKE_SAMPLES)
    # Mirrored through its ends, a slope keeps its grade up to the line.
    padded_m = np.pad(np.median(windows, axis=1), len(SMOOTHING) // 2, mode="reflect", reflect_type="odd")
    profile_m = np.convolve(padded_m, SMOOTHING / SMOOTHING.sum(), mode="valid")[::SAMPLES]
    most_m = STEEPEST_GRADE * samples_m[SAMPLES]
    for at in range(1, len(profile_m)):
        profile_m[at] = min(max(profile_m[at], profile_m[at - 1] - most_m), profile_m[at - 1] + most_m)
    if is_lap:  # a barometer drifts, but a lap ends at the height it began
        profile_m -= np.linspace(0.0, profile_m[-1] - profile_m[0], len(profile_m))
    return np.asarray(np.clip(profile_m, raw_m.min(), raw_m.max()), np.float64)


def _bearings_deg(east_m: Floats, north_m: Floats) -> Floats:
    return np.asarray(np.degrees(np.arctan2(np.diff(east_m), np.diff(north_m))), np.float64)


def _twistiness(bearings_deg: Floats, stretch_m: float) -> Floats:
    turns_deg = np.abs((np.diff(bearings_deg, prepend=bearings_deg[0]) + 180.0) % 360.0 - 180.0)
    deg_per_m = np.maximum(turns_deg - JITTER_DEG, 0.0).reshape(-1, SAMPLES).sum(axis=1) / stretch_m
    padded = np.pad(deg_per_m, len(BEND_SMOOTHING) // 2, mode="edge")
    smooth = np.convolve(padded, BEND_SMOOTHING / BEND_SMOOTHING.sum(), mode="valid")
    return np.asarray(np.minimum(smooth / HAIRPINS_DEG_PER_M, 1.0), np.float64)
