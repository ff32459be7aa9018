"""Untangling a line: the knots that stops leave, and hairpins whose legs are pinched or crossed."""

import numpy as np

from levels.routes.curves import Line, Places, blurred, points_in
from levels.routes.fixes import running_total, true_runs
from sim.road.invention.tracing import SPACING_M

CLOSED_M = 8.0  # a knot comes back to within this of where it began
SHORTEST_KNOT_M, SHORT_KNOT_M = 24.0, 150.0
LONGEST_PLANNED_M, LONGEST_RECORDED_M = 100.0, 360.0  # of a knot; a rider may go back for something
THIN_M = 4.0  # a long knot's area over its length; a lap of a block has more
TANGLE_M, TANGLE_TURN = 35.0, 2.5 * np.pi  # a knot at a hairpin stays this near, and turns this much
APPROACH_M = 24.0  # over which the way into a knot and the way out of it are judged
LOOSE_END_M = 60.0  # a route that turns round this near an end loses that end
LEG_GAP_M = 12.0  # between the centre lines of a hairpin's legs
PINCHED_M, PINCHED_AT_M = 22.0, 30.0  # legs are this close, this far from a tight hairpin
LEG_M, STACKED_M = 300.0, 8.0  # legs that keep together for so long are one road, unless their heights differ


def without_knots(line: Line, is_recorded: bool) -> Line:
    places = line.places
    reach = points_in(LONGEST_RECORDED_M if is_recorded else LONGEST_PLANNED_M)
    spans = np.arange(points_in(SHORTEST_KNOT_M), reach)
    closes = np.zeros(len(places), np.bool_)
    for span in spans[::2].tolist():
        closes[:-span] |= np.abs(places[span:] - places[:-span]) < CLOSED_M
    kept = np.ones(len(places), np.bool_)
    for start in np.flatnonzero(closes).tolist():
        ends = start + spans[start + spans < len(places)]
        end = int(ends[np.abs(places[ends] - places[start]) < CLOSED_M][-1])
        if kept[end - 1] and _is_knot(places, start, end):
            kept[start + 1 : end] = False
    if kept.mean() < 0.5:  # the knots are the route, such as laps of a car park
        return line
    # The way across a knot is ridden at the pace of the way into it.
    steps = np.maximum(np.abs(np.diff(places[kept])) / SPACING_M, 1.0)
    time_s = running_total(np.diff(line.time_s)[kept[:-1]] * steps)
    cut = Line(places[kept], line.trail_m[kept], line.elevation_m[kept], time_s)
    return _without_loose_ends(cut.evenly_spaced())


def _is_knot(places: Places, start: int, end: int) -> bool:
    loop, approach = places[start : end + 1] - places[start], points_in(APPROACH_M)
    way_in = places[start] - places[max(start - approach, 0)]
    way_out = places[min(end + approach, len(places) - 1)] - places[end]
    steps, length_m = np.diff(loop), (end - start) * SPACING_M
    if abs(np.angle(way_out * way_in.conjugate())) > 2:  # the road itself turns back here
        turned = np.abs(np.angle(steps[1:] * steps[:-1].conj())).sum()
        return bool(np.abs(loop).max() < TANGLE_M and turned > TANGLE_TURN)
    area_m2 = abs((loop[:-1].conj() * steps).imag.sum()) / 2
    return bool(length_m < SHORT_KNOT_M or area_m2 < THIN_M * length_m)


def _without_loose_ends(line: Line) -> Line:
    def loose(places: Places) -> int:
        """How many places at the start lead away from where the route then goes."""
        end = min(points_in(LOOSE_END_M), len(places) // 8)
        return int(np.argmax(np.abs(places[:end] - places[end + end // 2])))

    kept = slice(loose(line.places), len(line.places) - loose(line.places[::-1]))
    return Line._make(np.asarray(column)[kept] for column in line)


def with_legs_parted(line: Line) -> Line:
    """Moves each hairpin's legs apart, each to the side that it leaves on."""
    places, near = line.places, points_in(PINCHED_AT_M)
    across_m = np.abs(places[2 * near :] - places[: -2 * near])
    moves = np.zeros_like(places)
    for first, stop in true_runs(across_m < PINCHED_M):
        apex = near + first + int(np.argmin(across_m[first:stop]))
        out = np.arange(1, min(points_in(LEG_M), apex, len(places) - 1 - apex) + 1)
        before, after = places[apex - out], places[apex + out]
        across = 1j * np.exp(1j * np.angle(blurred(np.gradient(before + after), 10.0)))
        gap_m = ((after - before) * across.conj()).real
        parted = np.abs(gap_m) > LEG_GAP_M
        parted[:near] = False
        if (
            not parted.any()
            and abs(np.subtract(*line.elevation_m[[apex - out[-1], apex + out[-1]]])) < STACKED_M
        ):
            continue
        side = np.sign(gap_m[np.argmax(parted)] if parted.any() else gap_m.sum()) or 1.0
        short_m = np.maximum(LEG_GAP_M - side * gap_m, 0.0)
        short_m[running_total(np.abs(gap_m) > 3 * LEG_GAP_M)[1:] > 0] = 0.0  # they have gone their own ways
        moves[apex + out] += side * across * short_m / 2
        moves[apex - out] -= side * across * short_m / 2
    return line._replace(places=places + blurred(moves, 4.0)).evenly_spaced()
