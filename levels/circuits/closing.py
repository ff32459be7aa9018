"""Making a lap of a road that comes back to near its start. Places are complex: east + north × i."""

from math import ceil
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sim.bunch.road import TOWN, Floats, Road, centre_line, pack_road
from sim.criterium.setup import LAP_M, check_lap
from sim.road.invention.tracing import SPACING_M

Places = NDArray[np.complex128]
Ring = TypeVar("Ring", Floats, Places)

MOST_GAP_SHARE, MOST_GAP_M = 0.08, 120.0  # between a lap's ends
SAME_PLACE_M, SAME_WAY = 12.0, 0.9  # a ride is on its next lap when it is so near, by this cosine
ROUTE_WIDTH_M = 8.0
LEAST_RADIUS_M, JOIN_RADIUS_M, JOIN_M = 7.0, 13.0, 40.0  # anywhere, and this near to where the ends meet
APART_BY_ROAD_M = 60.0  # parts of a lap that are further apart than this must not touch
STRAIGHT_RADIUS_M = 60.0  # a wider bend counts as straight
GRID_M, PAST_THE_LINE_M = 60.0, 10.0  # of straight that a route's own start needs, to be the line
SPRINT_M, SPRINT_SHARE = 150.0, 0.75  # or else the line is this far along the longest straight, at most
_MOST_ROUNDINGS = 400
_STRIDE = 3  # searches look at every so many rows


def close_lap(road: Road) -> Road:
    """Spreads the gap between the road's ends along it. Raises ValueError if it is no loop."""
    line = centre_line(road)
    places = line.x_m + 1j * line.y_m
    _require_a_loop(abs(places[-1]), road.length_m)
    shares = np.linspace(0.0, 1.0, len(places))
    places, rows = _rounded((places - places[-1] * shares)[:-1])
    elevation_m = line.elevation_m - (line.elevation_m[-1] - line.elevation_m[0]) * shares
    nearest = np.rint(rows).astype(np.intp)
    return _packed(
        road.name,
        places,
        _read_round(elevation_m[:-1], rows),
        line.width_m[nearest],
        line.surface[nearest],
        line.setting[nearest],
    )


def lap_of_route(road: Road) -> Road:
    """A route's first lap, through a town, with its line on a straight. Raises ValueError if it has none."""
    line = centre_line(road)
    places = line.x_m + 1j * line.y_m
    first, last = _first_lap(places, road.spacing_m)
    places, elevation_m = places[first : last + 1], line.elevation_m[first : last + 1]
    gap_m = abs(places[-1] - places[0])
    _require_a_loop(gap_m, (last - first) * road.spacing_m)
    if gap_m > SAME_PLACE_M:  # The recording stopped short, so a straight completes it.
        link = np.linspace(places[-1], places[0], ceil(gap_m / SPACING_M) + 1)[1:]
        places, elevation_m = np.append(places, link), np.pad(elevation_m, (0, len(link)), "edge")
    shares = np.linspace(0.0, 1.0, len(places))
    places, rows = _rounded((places - (places[-1] - places[0]) * shares)[:-1])
    elevation_m = _read_round((elevation_m - (elevation_m[-1] - elevation_m[0]) * shares)[:-1], rows)
    start = _row_for_the_line(places)
    return _packed(road.name, np.roll(places, -start), np.roll(elevation_m, -start), ROUTE_WIDTH_M, 0, TOWN)


def _require_a_loop(gap_m: float, length_m: float) -> None:
    if gap_m > min(MOST_GAP_M, MOST_GAP_SHARE * length_m):
        raise ValueError(f"is not a loop: it ends {gap_m:,.0f} m from where it starts")
    if not LAP_M[0] <= length_m <= LAP_M[1]:
        raise ValueError(f"is {length_m:,.0f} m round, and a lap must be {LAP_M[0]} to {LAP_M[1]:,} m")


def _first_lap(places: Places, spacing_m: float) -> tuple[int, int]:
    """The rows at which a ride first passes one place twice in one direction, or else its ends."""
    ways = np.exp(1j * np.angle(np.gradient(places)))
    shortest, longest = (round(length_m / spacing_m) for length_m in LAP_M)
    row = shortest
    while row < len(places):
        before = slice(max(0, row - longest), row - shortest + 1)
        apart_m = np.abs(places[before] - places[row])
        # Both ends of a possible lap move, so the least gap closes by at most two spacings a row.
        rows_clear = int((apart_m.min() - SAME_PLACE_M) / (2 * spacing_m))
        apart_m[(ways[before] / ways[row]).real < SAME_WAY] = np.inf
        nearest = int(apart_m.argmin())
        abeam_m = ((places[before][nearest] - places[row]) / ways[row]).real
        if apart_m[nearest] < SAME_PLACE_M and abs(abeam_m) < spacing_m:
            return before.start + nearest, row
        row += _STRIDE * max(1, rows_clear // _STRIDE)
    return 0, len(places) - 1


def _rounded(places: Places) -> tuple[Places, Floats]:
    """A ring evenly spaced and with no kink, and the row of the given ring that each place came from."""
    rows = np.arange(len(places), dtype=np.float64)
    count = len(places)
    for _ in range(_MOST_ROUNDINGS):
        along_m = np.append(0.0, np.cumsum(np.abs(np.roll(places, -1) - places)))
        wanted_m = np.linspace(0.0, along_m[-1], ceil(along_m[-1] / SPACING_M), endpoint=False)
        at = np.interp(wanted_m, along_m, np.arange(len(along_m)))
        places, rows = _read_round(places, at), np.interp(at, np.arange(len(along_m)), np.append(rows, count))
        at_the_join = np.minimum(wanted_m, along_m[-1] - wanted_m) < JOIN_M
        bends = np.abs(_curvature_per_m(places))
        kinked = at_the_join & (np.abs(bends - np.roll(bends, 1)) > 0.5 / JOIN_RADIUS_M)
        too_tight = kinked | (bends > 1 / LEAST_RADIUS_M)
        if not too_tight.any():
            break
        pull = np.minimum(1.0, sum(np.roll(too_tight, by) * (1 - abs(by) / 6) for by in range(-5, 6)))
        places = places + pull * (np.roll(places, 1) + np.roll(places, -1) - 2 * places) / 4
    return places, rows


def _read_round(values: Ring, rows: Floats) -> Ring:
    """Reads a ring between its rows, along a cubic: straight lines would leave facets in its corners."""
    whole = rows.astype(np.intp)
    share = rows - whole
    a, b, c, d = (np.take(values, whole + by, mode="wrap") for by in range(-1, 3))
    return np.asarray(
        b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))
    )


def _curvature_per_m(places: Places) -> Floats:
    steps = np.roll(places, -1) - places
    return np.asarray(np.angle(steps / np.roll(steps, 1)) / np.abs(steps))


def _row_for_the_line(places: Places) -> int:
    """The start, if the grid has a straight there. Otherwise, well along the longest straight."""
    bending = np.flatnonzero(np.abs(_curvature_per_m(places)) > 1 / STRAIGHT_RADIUS_M)
    if not len(bending):
        return 0
    if bending[0] * SPACING_M > PAST_THE_LINE_M and (len(places) - bending[-1]) * SPACING_M > GRID_M:
        return 0
    straights = np.diff(bending, append=bending[0] + len(places))
    longest = int(straights.argmax())
    along = min(SPRINT_SHARE * straights[longest], SPRINT_M / SPACING_M)
    return int(bending[longest] + along) % len(places)


def _packed(name: str, places: Places, *columns: Floats | NDArray[np.uint8] | float) -> Road:
    """`columns` are those of `pack_road`: height, width, surface and setting."""
    _require_clear_of_itself(places[::_STRIDE], np.broadcast_to(columns[1], len(places))[::_STRIDE])
    spacing_m = round(float(np.abs(np.roll(places, -1) - places).mean()), 6)
    rings = (np.broadcast_to(column, len(places)) for column in (places.real, places.imag, *columns))
    lap = pack_road(name, spacing_m, *(np.append(ring, ring[0]) for ring in rings))
    check_lap(lap)
    return lap


def _require_clear_of_itself(places: Places, widths_m: Floats) -> None:
    along_m = np.cumsum(np.abs(places - np.roll(places, 1)))
    by_road_m = np.abs(along_m[:, None] - along_m)
    apart = np.minimum(by_road_m, along_m[-1] - by_road_m) > APART_BY_ROAD_M
    touching = apart & (np.abs(places[:, None] - places) < (widths_m[:, None] + widths_m) / 2)
    if touching.any():
        at_m = along_m[touching.any(axis=1).argmax()]
        raise ValueError(f"crosses itself, or rides one road both ways, {at_m:,.0f} m into the lap")
