"""GPX and TCX, read as a stream: no tree is built, and an overlong route stops the reading."""

from xml.parsers import expat

from levels.routes.trail import RouteError, Trail

ROOTS = {"gpx", "TrainingCenterDatabase"}
DEEPEST = 100  # real files nest about ten deep, and each open element holds memory
POINTS = {"trkpt", "rtept", "Trackpoint"}
PARTS = {"trkseg", "rte", "Course", "Activity"}  # not TCX's Track, which starts anew with every lap
FIELDS = {"ele": "ele", "AltitudeMeters": "ele", "LatitudeDegrees": "lat", "LongitudeDegrees": "lon"}


def read_markup(content: bytes) -> Trail:
    """The file's tracks, or if it has none its routes, which are usually the same road in fewer points."""
    reader = _Reader()
    try:
        reader.parser.Parse(content.lstrip(), True)  # Strava puts spaces before a TCX's declaration
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two for unknown encodings
        raise RouteError(f"is not valid XML: {error}") from error
    except RouteError as error:
        raise RouteError(f"{error} (line {reader.parser.CurrentLineNumber})") from error
    return reader.tracks if len(reader.tracks.points) > 1 or not reader.routes.points else reader.routes


class _Reader:
    def __init__(self) -> None:
        self.tracks, self.routes = Trail(), Trail()
        self._point: dict[str, str] = {}
        self._text: list[str] = []
        self._depth = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = _refuse_doctype
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = self._close

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._depth += 1
        if self._depth == 1 and tag not in ROOTS:
            raise RouteError(f"is neither GPX nor TCX: it starts with <{tag[:40]}>")
        if self._depth > DEEPEST:
            raise RouteError(f"nests deeper than the limit of {DEEPEST} elements")
        if tag in POINTS:
            self._point = attributes
        elif tag in FIELDS:
            self._text.clear()
            self.parser.CharacterDataHandler = self._text.append
        elif tag in PARTS:
            (self.routes if tag == "rte" else self.tracks).start_part()

    def _close(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        self._depth -= 1
        if tag in FIELDS:
            self.parser.CharacterDataHandler = None
            self._point[FIELDS[tag]] = "".join(self._text)
            self._text.clear()
        elif tag in POINTS:
            latitude_deg, longitude_deg = self._number("lat"), self._number("lon")
            if latitude_deg is not None and longitude_deg is not None:
                trail = self.routes if tag == "rtept" else self.tracks
                trail.add(latitude_deg, longitude_deg, self._number("ele"))

    def _number(self, field: str) -> float | None:
        text = self._point.get(field, "").strip()
        try:
            return float(text) if text else None
        except ValueError:
            raise RouteError(f"{field} must be a number such as 45.1, not {text[:40]!r}") from None


def _refuse_doctype(*_: object) -> None:
    """Only a DOCTYPE can declare entities, which could name other files or grow without bound."""
    raise RouteError("has a DOCTYPE, which no GPX or TCX file needs")
