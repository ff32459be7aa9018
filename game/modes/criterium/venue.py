"""A circuit as the screens know it: its world, its corners and its map. Distances are round one lap."""

import zlib

from game.race.road_picture import world_of
from sim.bunch.conditions import Conditions
from sim.bunch.corners import Corner, corners_of
from sim.bunch.road import Road, centre_line, repeat_lap
from sim.memory import remembered
from sprites.outline import Outline
from sprites.world.light import time_of_day_at
from sprites.world.world import World

_PLACES = ("start_m", "tight_m", "apex_m", "open_m", "end_m")


class Venue:
    def __init__(self, lap: Road, conditions: Conditions) -> None:
        self.lap, self.conditions, self.lap_m, self.line = lap, conditions, lap.length_m, centre_line(lap)
        self.outline = Outline(self.line)
        self._seed = zlib.crc32(lap.name.encode())
        # With those of the laps before and after, which are in sight from near the line
        self.corners = [self._a_lap_back(each) for each in corners_of(repeat_lap(lap, 3), conditions.rain)]
        self.own_corners = [corner for corner in self.corners if 0 <= corner.apex_m < self.lap_m]

    @property
    def world(self) -> World:
        return world_of(self.line, self._seed, time_of_day_at(self.conditions.hour), self.conditions.rain)

    @property
    def sprint_m(self) -> float:
        """From the last corner to the line."""
        return max(0.0, self.lap_m - max((corner.end_m for corner in self.own_corners), default=0.0))

    def surface_at(self, distance_m: float) -> int:
        return int(self.line.surface[int(distance_m % self.lap_m / self.lap.spacing_m)])

    def _a_lap_back(self, corner: Corner) -> Corner:
        return corner._replace(**{name: getattr(corner, name) - self.lap_m for name in _PLACES})


@remembered(2)
def venue_of(lap: Road, conditions: Conditions) -> Venue:
    return Venue(lap, conditions)
