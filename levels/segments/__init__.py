"""Segments: the named ones, the daily one, segment files, and any stretch of a course or a route."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from levels.courses import NONE_KEPT, MappedCourse, NoSuchCourseError, course_names, map_course
from levels.files import BadInputError, blaming, parse_toml
from levels.finding import (
    built_in_name,
    level_named_by,
    level_text,
    numbered_files,
    read_level,
    suggestion,
    titles_in,
)
from levels.segments.daily import daily_design
from levels.segments.design import SHORTEST_M, Design, build_road
from sim.bunch.conditions import Conditions
from sim.bunch.road import Floats, Road, centre_line, cut_road
from sim.core.checks import is_visible

DAILY = "daily"
NO_HEIGHTS = "This route has no heights, so it is ridden as a level road."
_END_SLACK_M = 50.0  # a length that was rounded to 0.1 km may be this far past the end
_RECORDED_SLACK = 0.04  # and a ride's own count this share, since its knots are cut out


class Segment(NamedTuple):
    """A road to ride against the clock. Its title is `road.name`."""

    level: str
    road: Road
    conditions: Conditions = Conditions()
    kind: str = "road"  # one of `design.KINDS`
    about: str = ""
    # Where it starts and ends on the level's whole road, or None if it is the whole road
    span_m: tuple[float, float] | None = None
    # When the route's own rider reached each of the road's points, from 0, with his stops taken out
    ride_s: Floats | None = None
    notes: tuple[str, ...] = ()  # what was mended in a route


@cache
def segments() -> Mapping[str, Segment]:
    """The named segments by level name, in the order of their files' numbers."""
    return {name: _read(name, path) for name, path in numbered_files(Path(__file__).parent).items()}


def segment_titles() -> Mapping[str, str]:
    return titles_in(Path(__file__).parent)


def daily_segment(day: date) -> Segment:
    return _built(DAILY, daily_design(day))


def whole_course(mapped: MappedCourse) -> Segment:
    """A route is named after its file, whose underscores are spaces in its title."""
    road, title = mapped.road, " ".join(mapped.road.name.replace("_", " ").split())
    notes = mapped.notes if np.ptp(centre_line(road).elevation_m) else (NO_HEIGHTS, *mapped.notes)
    if title != road.name and is_visible(title):
        road = replace(road, name=title)
    return Segment(mapped.level, road, ride_s=mapped.ride_s, notes=notes)


def find_segment(
    name_or_file: str,
    from_km: float | None = None,
    to_km: float | None = None,
    kept: Mapping[str, MappedCourse] = NONE_KEPT,
) -> Segment:
    """A segment, course or route by its name or file, or a stretch of one, as `stretch_of` cuts it.

    `kept` holds the player's own routes: pass a `saves.routes.RouteLibrary`.
    """
    return stretch_of(_find_whole(name_or_file, kept), from_km, to_km)


def stretch_of(whole: Segment, from_km: float | None, to_km: float | None) -> Segment:
    """The part between two places, which default to the ends. It runs backwards if `from_km` is greater."""
    road = whole.road
    slack_m = _END_SLACK_M + _RECORDED_SLACK * road.length_m * (whole.ride_s is not None)
    rows, given = [], []
    for option, at_km, default_m in (("--from", from_km, 0.0), ("--to", to_km, road.length_m)):
        at_m = default_m if at_km is None else 1000 * at_km
        if not 0 <= at_m <= road.length_m + slack_m:
            cause = f"must be from 0 to {road.length_m / 1000:.2f}, the length of {road.name} in km"
            raise BadInputError(f"{option} {at_km:g}", cause)
        given += [] if at_km is None else [f"{option} {at_km:g}"]
        rows.append(round(min(at_m, road.length_m) / road.spacing_m))
    first, last = rows
    from_m, to_m = first * road.spacing_m, last * road.spacing_m
    if (from_m, to_m) == (0, road.length_m):
        return whole
    if abs(to_m - from_m) < SHORTEST_M - road.spacing_m:
        cause = f"leaves {abs(to_m - from_m):.0f} m of road, and a segment needs {SHORTEST_M} m"
        raise BadInputError(" ".join(given), f"{cause}; {road.name} ends at km {road.length_m / 1000:.2f}")
    name = f"{road.name[:55].rstrip()}, km {from_m / 1000:.1f} to {to_m / 1000:.1f}"
    ride_s = (
        None if whole.ride_s is None or last < first else whole.ride_s[first : last + 1] - whole.ride_s[first]
    )
    cut = cut_road(road, from_m, to_m, name)
    return whole._replace(road=cut, kind="road", about="", span_m=(from_m, to_m), ride_s=ride_s)


def is_segment(path: Path) -> bool:
    """Whether it is a segment's file. One of legs is a course's too, unless it has a segment's own fields."""
    own = {"pieces", "conditions", "kind", "about"}
    return path.suffix.lower() == ".toml" and not own.isdisjoint(parse_toml(path, level_text(path)))


def named_segment(name: str) -> Segment | None:
    if name.lower() == DAILY:
        return daily_segment(date.today())
    found = built_in_name(name, {level: each.road for level, each in segments().items()})
    return segments()[found] if found else None


def _find_whole(name_or_file: str, kept: Mapping[str, MappedCourse]) -> Segment:
    if named := named_segment(name_or_file):
        return named
    if (path := Path(name_or_file)).suffix.lower() == ".toml":
        return _read(level_named_by(path), path)
    try:
        return whole_course(map_course(name_or_file, kept))
    except NoSuchCourseError:
        hint = suggestion(name_or_file, [*segments(), DAILY, *course_names(), *kept])
        raise BadInputError(f"--level {name_or_file}", f"no such segment, course or route; {hint}") from None


def _read(level: str, path: Path) -> Segment:
    design = read_level(path, Design)
    with blaming(path):
        return _built(level, design)


def _built(level: str, design: Design) -> Segment:
    return Segment(level, build_road(design), design.conditions, design.kind, design.about)
