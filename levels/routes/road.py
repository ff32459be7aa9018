"""From a trail of points to a road that can be ridden, and the time at which its rider passed each point."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from levels.routes.curves import Line, Places, blurred, points_in, rounded, smoothed
from levels.routes.elevation import ROAD_GRADE, STEEPEST_GRADE
from levels.routes.fixes import Floats, RouteError, running_total
from levels.routes.knots import with_legs_parted, without_knots
from levels.routes.moving_time import moving_time_s
from levels.routes.repeats import find_repeats, merged
from levels.routes.roadside import guess_settings, guess_widths_m
from levels.routes.trail import Trail
from sim.bunch.road import ASPHALT, MOST_POINTS, Road, pack_road
from sim.road.course import HIGHEST_M, LOWEST_M
from sim.road.invention.tracing import SPACING_M, slope_limited

SPIKE_M, SLOPE_M = 100.0, 45.0  # the stretch whose median height is taken, and the spread of the smoothing
HAIRPIN_SLOPE_M = 20.0  # it is smoothed again, since a hairpin that is opened out is shorter and so steeper
CUT_SLOPE_M = 300.0  # the spread over which the height of road that was cut out is made up
GAP_M, GAP_STEPS = 200.0, 10  # a gap in a recording is longer than this, and than so many usual steps
GAP_SLOPE_M = 600.0  # the spread over which its height is made up
TURN_M, TREND_M = 60.0, 150.0  # either side of a hairpin's apex, and the spread of the grade that it is given
HAIRPIN_RAD = (1.6, 2.4)  # between these turns, a bend's own heights go from trusted to not
SHORTEST_M = 200.0
CLOCK_M = 12.0  # the spread of the smoothing of a clock that counts whole seconds


def road_of(name: str, trail: Trail) -> tuple[Road, Floats | None]:
    """The road, and when the rider reached each of its points, if the trail has his times."""
    elevation_m = np.zeros_like(trail.along_m) if trail.elevation_m is None else trail.elevation_m
    time_s = moving_time_s(trail)
    if time_s is not None:
        elevation_m = _with_gaps_eased_m(trail.along_m, elevation_m)
    places = trail.east_m + 1j * trail.north_m
    line = Line(places, trail.along_m, elevation_m, np.zeros(len(places)) if time_s is None else time_s)
    line = smoothed(without_knots(line.evenly_spaced(), time_s is not None))
    _require_some_road(line)
    elevation_m = _smooth_m(_with_even_hairpins_m(line.places, _with_cuts_spread_m(line)))
    line = with_legs_parted(line._replace(elevation_m=elevation_m))
    repeats, junctions = find_repeats(line)
    passes_m = [
        (line.trail_m[rows], np.interp(first_rows, np.arange(len(line.places)), line.trail_m))
        for rows, first_rows in repeats
    ]
    line = rounded(merged(line, repeats, junctions))
    _require_some_road(line)
    settings = guess_settings(line)
    widths_m = guess_widths_m(line, settings)
    for again_m, first_m in passes_m:  # a road that is ridden again has the same houses and width
        rows = slice(*np.searchsorted(line.trail_m, again_m[[0, -1]]))
        firsts = np.searchsorted(line.trail_m[:-1], np.interp(line.trail_m[rows], again_m, first_m))
        settings[rows], widths_m[rows] = settings[firsts], widths_m[firsts]
    spacing_m = round(float(abs(line.places[1] - line.places[0])), 6)
    elevation_m = blurred(slope_limited(line.elevation_m, STEEPEST_GRADE * spacing_m), HAIRPIN_SLOPE_M)
    elevation_m = np.clip(elevation_m, LOWEST_M, HIGHEST_M)
    kept = slice(None, None, 1 if len(settings) <= MOST_POINTS else 2)
    surfaces = np.full(len(settings), float(ASPHALT))
    columns = line.places.real, line.places.imag, elevation_m, blurred(widths_m, 6.0), surfaces, settings
    road = pack_road(name, spacing_m * kept.step, *(column[kept] for column in columns))
    ride_s = blurred(line.time_s, CLOCK_M)[kept]
    return road, None if time_s is None else np.round(ride_s - ride_s[0], 3)


def _require_some_road(line: Line) -> None:
    if len(line.places) < points_in(SHORTEST_M):
        raise RouteError(f"goes nowhere: without its knots, it is under {SHORTEST_M:.0f} m of road")


def _with_gaps_eased_m(along_m: Floats, elevation_m: Floats) -> Floats:
    """The heights, with no wall across a gap in a recording, whose straight line is shorter than the road."""
    steps_m, rises_m = np.diff(along_m), np.diff(elevation_m)
    is_gap = steps_m > max(GAP_M, GAP_STEPS * float(np.median(steps_m)))
    over_m = is_gap * (rises_m - np.clip(rises_m, -ROAD_GRADE * steps_m, ROAD_GRADE * steps_m))
    if not over_m.any():
        return elevation_m
    even_m, total_m = np.arange(0, along_m[-1] + SPACING_M, SPACING_M), running_total(over_m)
    spread_m = blurred(np.interp(even_m, along_m, total_m), GAP_SLOPE_M)
    return np.asarray(elevation_m - total_m + np.interp(along_m, even_m, spread_m))


def _with_cuts_spread_m(line: Line) -> Floats:
    """The heights, with no ramp where a knot or a corner was cut: what is left keeps the trail's grade."""
    kept = np.abs(np.diff(line.places)) / np.maximum(np.diff(line.trail_m), 1e-9)
    cut_m = running_total(np.diff(line.elevation_m) * np.maximum(0.0, 1 - kept))
    return line.elevation_m - cut_m + blurred(cut_m, CUT_SLOPE_M)


def _with_even_hairpins_m(places: Places, elevation_m: Floats) -> Floats:
    """The heights, with each hairpin at the grade of the road round it. A map's are the hillside's there."""
    reach = points_in(TURN_M)
    headings = np.pad(np.unwrap(np.angle(np.diff(places))), reach, "edge")
    doubt = np.interp(np.abs(headings[2 * reach :] - headings[: -2 * reach]), HAIRPIN_RAD, (0.0, 1.0))
    odd_m = running_total(doubt * np.diff(elevation_m - blurred(elevation_m, TREND_M)))
    return elevation_m - odd_m + blurred(odd_m, TREND_M)


def _smooth_m(elevation_m: Floats) -> Floats:
    stride, half = 5, points_in(SPIKE_M / 2) // 5
    padded_m = np.pad(elevation_m[::stride], half, "edge")
    medians_m = np.median(sliding_window_view(padded_m, 2 * half + 1), axis=1)
    rows = np.arange(len(elevation_m))
    return blurred(np.interp(rows, rows[::stride], medians_m), SLOPE_M)
