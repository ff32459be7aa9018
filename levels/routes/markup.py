"""GPX and TCX, read as a stream: no tree is built, and an overlong route stops the reading."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from math import isnan, nan

from lxml import etree

from levels.routes.fixes import Break, EndsEarlyError, Fix, RouteError, without_unused_space

CHUNK_BYTES = 65_536
ROOTS = {"gpx", "TrainingCenterDatabase"}
ROOT_END = re.compile(rf"</(\w+:)?({'|'.join(ROOTS)})\s*>".encode())
DEEPEST = 100  # real files nest about ten deep, and each open element holds memory
POINTS = {"trkpt", "rtept", "Trackpoint"}
SHAPE_POINT = "rpt"  # Garmin's, inside a route point: the road from there to the next one
BREAKS = {"trkseg": Break.SEGMENT, "Course": Break.SEGMENT, "Activity": Break.SEGMENT, "Track": Break.LAP}
# Each element's meaning, and how deep it lies in its point: an extension may use the same name further down.
FIELDS = {
    "ele": ("ele", 1),
    "time": ("time", 1),
    "AltitudeMeters": ("ele", 1),
    "Time": ("time", 1),
    "DistanceMeters": ("distance", 1),
    "LatitudeDegrees": ("lat", 2),
    "LongitudeDegrees": ("lon", 2),
}
NO_FIX_DEG = 180  # as a latitude: FIT's value for "invalid", which converters pass on


def read_markup(content: bytes) -> Iterator[Fix]:
    """The file's tracks, or if it has none its routes, which are usually the same road in fewer points."""
    content = without_unused_space(content).lstrip()  # Strava puts spaces before a TCX's declaration
    reader = _Reader()
    parser = etree.XMLParser(target=reader, resolve_entities=False, no_network=True)  # type: ignore[arg-type]
    try:
        for start in range(0, len(content), CHUNK_BYTES):
            parser.feed(content[start : start + CHUNK_BYTES])
            yield from reader.take_track()
    except etree.XMLSyntaxError as error:
        raise _invalid(error) from error
    try:
        parser.close()
    except etree.XMLSyntaxError as error:
        # The parser also waits to the end for the ";" after a bare "&". UTF-16 has zeros between letters.
        if not reader.depth or ROOT_END.search(content[-CHUNK_BYTES:].replace(b"\0", b"")):
            raise _invalid(error) from error
    yield from reader.take_track()
    if reader.track_positions < 2 and reader.route:
        yield from reader.route
    if reader.depth:
        raise EndsEarlyError("is cut short")


def _invalid(error: etree.XMLSyntaxError) -> RouteError:
    advice = " (write & as &amp;)" if "Entity" in error.msg else ""
    return RouteError(f"is not valid XML: {error.msg}{advice}")


class _Reader:
    """The parser's target: it calls `start`, `data` and `end` for each element."""

    def __init__(self) -> None:
        self.route: list[Fix] = []
        self.track_positions = 0
        self.depth = 0
        self._track: list[Fix] = []
        self._shape: list[Fix] = []
        self._breaks = {"track": Break.NONE, "route": Break.NONE}
        self._point: dict[str, str] = {}
        self._point_depth = -DEEPEST
        self._points = 0
        self._field: str | None = None
        self._text: list[str] = []

    def take_track(self) -> list[Fix]:
        """The track points since the last call, once there are enough to be a track."""
        if self.track_positions < 2:
            return []
        taken, self._track = self._track, []
        return taken

    def doctype(self, *_: object) -> None:
        """Refuses a DOCTYPE, since its entities could name other files or grow without bound."""
        raise RouteError("has a DOCTYPE, which no GPX or TCX file needs")

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        self.depth += 1
        if self.depth == 1 and tag not in ROOTS:
            raise RouteError(f"is neither GPX nor TCX: it starts with <{tag[:40]}>")
        if self.depth > DEEPEST:
            raise RouteError(f"nests deeper than the limit of {DEEPEST} elements")
        if tag in FIELDS:
            field, depth = FIELDS[tag]
            self._field = field if self.depth == self._point_depth + depth else None
        elif tag in POINTS:
            self._point, self._point_depth = dict(attributes), self.depth
            self._points += 1
            self._shape.clear()
        elif tag == SHAPE_POINT:
            self._shape.append(Fix(*self._position_deg(attributes)))
        elif tag == "rte":
            self._breaks["route"] = Break.SEGMENT
        elif tag in BREAKS:
            self._breaks["track"] = max(self._breaks["track"], BREAKS[tag])

    def data(self, text: str) -> None:
        if self._field:
            self._text.append(text)

    def end(self, tag: str) -> None:
        if self._field:
            self._point[self._field], self._field = "".join(self._text), None
            self._text.clear()
        elif self.depth == self._point_depth:
            self._point_depth = -DEEPEST
            if tag.endswith("rtept"):
                self.route += [fix._replace(is_planned=True) for fix in (self._fix("route"), *self._shape)]
            elif self._point:
                self._track.append(fix := self._fix("track"))
                self.track_positions += not isnan(fix.latitude_deg)
        self.depth -= 1

    def close(self) -> None:
        """Does nothing, but the parser requires it."""

    def _fix(self, kind: str) -> Fix:
        point, break_before = self._point, self._breaks[kind]
        self._breaks[kind] = Break.NONE
        elevation_m, odometer_m = self._number(point, "ele"), self._number(point, "distance")
        return Fix(*self._position_deg(point), elevation_m, _time_s(point), odometer_m, break_before)

    def _position_deg(self, point: Mapping[str, str]) -> tuple[float, float]:
        latitude_deg, longitude_deg = self._number(point, "lat"), self._number(point, "lon")
        if abs(latitude_deg - NO_FIX_DEG) < 0.001:
            return nan, nan
        if abs(latitude_deg) > 90 or abs(longitude_deg) > 180:
            place = f"latitude {latitude_deg:g}, longitude {longitude_deg:g}"
            raise RouteError(f"{place} is not on the map (point {self._points:,})")
        return latitude_deg, longitude_deg

    def _number(self, point: Mapping[str, str], field: str) -> float:
        text = point.get(field, "").strip()
        try:
            return float(text) if text else nan
        except ValueError:
            cause = f"{field} must be a number such as 45.1, not {text[:40]!r}"
            raise RouteError(f"{cause} (point {self._points:,})") from None


def _time_s(point: Mapping[str, str]) -> float:
    """A point's time, or NaN if it is missing or unreadable, since a route can do without."""
    try:
        time = datetime.fromisoformat(point["time"].strip())
    except (KeyError, ValueError):
        return nan
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
