"""Route files, written as riders' tools write them. Each writer takes a list of points for each segment."""

import struct
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from math import cos, hypot, radians
from typing import NamedTuple

from fitdecode.utils import compute_crc

DEGREE_M = 40_030_000 / 360
START = datetime(2021, 9, 8, 1, 46, 40, tzinfo=UTC)
START_IN_FIT_S = 1_000_000_000


class Point(NamedTuple):
    latitude: float | None
    longitude: float | None
    elevation_m: float | None = None
    time_s: float | None = None
    odometer_m: float | None = None


def place(east_m, north_m, elevation_m=None, longitude=6.0):
    longitude += east_m / DEGREE_M / cos(radians(45))
    return Point(45 + north_m / DEGREE_M, (longitude + 180) % 360 - 180, elevation_m)


def moved(point, east_m, north_m=0):
    there = place(east_m, north_m)
    return point._replace(
        latitude=point.latitude + there.latitude - 45, longitude=point.longitude + there.longitude - 6
    )


def along_m(points):
    def step_m(a, b):
        east = (b.longitude - a.longitude) * cos(radians(a.latitude))
        return DEGREE_M * hypot(east, b.latitude - a.latitude)

    return [0, *accumulate(step_m(a, b) for a, b in pairwise(points))]


def timed(points, speed_mps=8, from_s=0):
    """Ridden at a steady speed, by a clock that counts whole seconds."""
    return [
        point._replace(time_s=from_s + round(at_m / speed_mps))
        for point, at_m in zip(points, along_m(points), strict=True)
    ]


HILL = [place(east_m, 0, 100 + 0.07 * east_m) for east_m in range(0, 5051, 10)]


def _element(tag, value):
    return "" if value is None else f"<{tag}>{value}</{tag}>"


def _time(point):
    return None if point.time_s is None else f"{START + timedelta(seconds=point.time_s):%Y-%m-%dT%H:%M:%SZ}"


def gpx(*segments):
    def written(point):
        fields = _element("ele", point.elevation_m) + _element("time", _time(point))
        return f'<trkpt lat="{point.latitude}" lon="{point.longitude}">{fields}</trkpt>\n'

    body = "".join(_element("trkseg", "".join(written(Point(*p)) for p in points)) for points in segments)
    return f'<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1"><trk>{body}</trk></gpx>'.encode()


def gpx_route(points):
    content = gpx(points).replace(b"<trk><trkseg>", b"<rte>").replace(b"</trkseg></trk>", b"</rte>")
    return content.replace(b"trkpt", b"rtept")


def tcx(*segments):
    def written(point):
        position = _element("LatitudeDegrees", point.latitude) + _element("LongitudeDegrees", point.longitude)
        fields = _element("Time", _time(point)) + _element("Position", position or None)
        fields += _element("AltitudeMeters", point.elevation_m) + _element("DistanceMeters", point.odometer_m)
        return f"<Trackpoint>{fields}</Trackpoint><Trackpoint/>\n"

    body = "".join(_element("Track", "".join(written(Point(*p)) for p in points)) for points in segments)
    return f'  <?xml version="1.0"?><TrainingCenterDatabase>{body}</TrainingCenterDatabase>'.encode()


def fit(*segments, enhanced=False, auto_pause=False):
    """The timer stops between segments. `enhanced` leaves `altitude` invalid, and fills the next field."""

    def scaled(value, scale, offset, invalid):
        return invalid if value is None else round((value + offset) * scale)

    # Message 20, the record: time, latitude, longitude, distance, altitude and enhanced altitude
    fields = (253, 4, 0x86, 0, 4, 0x85, 1, 4, 0x85, 5, 4, 0x86, 2, 2, 0x84, 78, 4, 0x86)
    body = [struct.pack("<BBBHB18B", 0x40, 0, 0, 20, 6, *fields)]
    # Message 21, the event: which, its type, and what set it off
    body.append(struct.pack("<BBBHB9B", 0x41, 0, 0, 21, 3, 0, 1, 0, 1, 1, 0, 3, 4, 0x86))
    for points in segments:
        body.append(struct.pack("<BBBI", 1, 0, 0, auto_pause))
        for point in (Point(*each) for each in points):
            record = (
                scaled(point.time_s, 1, START_IN_FIT_S, 2**32 - 1),
                *(scaled(angle, 2**31 / 180, 0, 2**31 - 1) for angle in point[:2]),
                scaled(point.odometer_m, 100, 0, 2**32 - 1),
                scaled(None if enhanced else point.elevation_m, 5, 500, 2**16 - 1),
                scaled(point.elevation_m if enhanced else None, 5, 500, 2**32 - 1),
            )
            body.append(struct.pack("<BIiiIHI", 0, *record))
        body.append(struct.pack("<BBBI", 1, 0, 4, auto_pause))
    data = b"".join(body)
    content = struct.pack("<BBHI4s", 12, 16, 2100, len(data), b".FIT") + data
    return content + struct.pack("<H", compute_crc(content))
