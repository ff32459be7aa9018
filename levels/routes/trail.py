"""A route's points as they are read, in metres, without the noise of a receiver."""

from math import cos, hypot, radians
from typing import NamedTuple

from sim.core.maths import clamp
from sim.road.course import HIGHEST_M, LONGEST_M, LOWEST_M

METRES_PER_DEGREE = 111_195.0  # on a sphere of the Earth's mean radius
STANDING_M = 5.0  # a receiver wanders this far while its rider waits at the lights
STRAY_M, CLOSE_M = 500.0, 100.0  # one point far from a run of close ones is a bad fix
TRANSFER_M = 250.0  # a wider gap between two parts was neither ridden nor climbed


class RouteError(Exception):
    """Why a file holds no route that can be raced."""


class Point(NamedTuple):
    latitude_deg: float
    longitude_deg: float
    elevation_m: float | None
    along_m: float
    # Added up step by step, so that north stays north on a route of any length
    east_m: float
    north_m: float


class Trail:
    def __init__(self) -> None:
        self.points: list[Point] = []
        self._new_part = False
        self._shift_m = 0.0  # joins this part's elevations to the last one's

    def start_part(self) -> None:
        """A track, segment or route begins, perhaps far from where the last one ended."""
        self._new_part = True

    def add(self, latitude_deg: float, longitude_deg: float, elevation_m: float | None) -> None:
        if not (-90 <= latitude_deg <= 90 and -180 <= longitude_deg <= 180):
            raise RouteError(f"latitude {latitude_deg:g}, longitude {longitude_deg:g} is not on the map")
        if latitude_deg == longitude_deg == 0:  # a receiver with no fix yet
            return
        if elevation_m is not None and not LOWEST_M <= elevation_m <= HIGHEST_M:
            elevation_m = None  # a device's way to say "unknown"
        along_m = east_m = north_m = 0.0
        if self.points:
            if self._last_was_stray(latitude_deg, longitude_deg):
                self.points.pop()
            self.refuse_if_too_long()  # now, rather than after reading the rest
            last = self.points[-1]
            east_m, north_m = offset_m(last, latitude_deg, longitude_deg)
            step_m = hypot(east_m, north_m)
            if self._new_part and step_m > TRANSFER_M:
                east_m = north_m = step_m = 0.0
                if elevation_m is not None and last.elevation_m is not None:
                    self._shift_m = last.elevation_m - elevation_m
            elif step_m < STANDING_M:
                self._new_part = False
                return
            along_m, east_m, north_m = last.along_m + step_m, last.east_m + east_m, last.north_m + north_m
        if elevation_m is not None:
            elevation_m = clamp(elevation_m + self._shift_m, LOWEST_M, HIGHEST_M)
        self._new_part = False
        self.points.append(Point(latitude_deg, longitude_deg, elevation_m, along_m, east_m, north_m))

    def refuse_if_too_long(self) -> None:
        if self.points[-1].along_m > LONGEST_M:
            raise RouteError(f"is longer than the limit of {LONGEST_M // 1000:,} km")

    def _last_was_stray(self, latitude_deg: float, longitude_deg: float) -> bool:
        points = self.points
        return (
            len(points) >= 3
            and points[-1].along_m - points[-2].along_m > STRAY_M
            and points[-2].along_m - points[-3].along_m < CLOSE_M
            and hypot(*offset_m(points[-2], latitude_deg, longitude_deg)) < CLOSE_M
        )


def offset_m(point: Point, latitude_deg: float, longitude_deg: float) -> tuple[float, float]:
    """How far east and north of the point a place is."""
    east_deg = (longitude_deg - point.longitude_deg + 180.0) % 360.0 - 180.0
    narrowing = cos(radians((latitude_deg + point.latitude_deg) / 2))
    return east_deg * narrowing * METRES_PER_DEGREE, (latitude_deg - point.latitude_deg) * METRES_PER_DEGREE
