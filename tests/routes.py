"""Route files, written as riders' tools write them."""

import struct
from math import cos, radians

from fitdecode.utils import compute_crc

DEGREE_M = 40_030_000 / 360


def place(east_m, north_m, elevation_m=None, longitude=6.0):
    longitude += east_m / DEGREE_M / cos(radians(45))
    return 45 + north_m / DEGREE_M, (longitude + 180) % 360 - 180, elevation_m


HILL = [place(east_m, 0, 100 + 0.07 * east_m) for east_m in range(0, 5051, 10)]


def gpx(*segments):
    def point(latitude, longitude, elevation_m):
        elevation = "" if elevation_m is None else f"<ele>{elevation_m}</ele>"
        return f'<trkpt lat="{latitude}" lon="{longitude}">{elevation}</trkpt>\n'

    body = "".join(f"<trkseg>{''.join(point(*each) for each in points)}</trkseg>" for points in segments)
    return f'<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1"><trk>{body}</trk></gpx>'.encode()


def tcx(points):
    body = "".join(
        f"<Trackpoint><Position><LatitudeDegrees>{latitude}</LatitudeDegrees><LongitudeDegrees>{longitude}"
        f"</LongitudeDegrees></Position><AltitudeMeters>{elevation_m}</AltitudeMeters></Trackpoint><Trackpoint/>"
        for latitude, longitude, elevation_m in points
    )
    return f'  <?xml version="1.0"?><TrainingCenterDatabase>{body}</TrainingCenterDatabase>'.encode()


def fit(points):
    # Defines message 20, the record, with its latitude, longitude and altitude
    body = struct.pack("<BBBHB9B", 0x40, 0, 0, 20, 3, 0, 4, 0x85, 1, 4, 0x85, 2, 2, 0x84)
    for *degrees, elevation_m in points:
        semicircles = [round(angle * 2**31 / 180) for angle in degrees]
        body += struct.pack("<BiiH", 0, *semicircles, round((elevation_m + 500) * 5))
    content = struct.pack("<BBHI4s", 12, 16, 2100, len(body), b".FIT") + body
    return content + struct.pack("<H", compute_crc(content))
