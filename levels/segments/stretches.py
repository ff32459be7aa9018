"""The stretches of a road that are worth riding alone: its climbs, descents and rough sectors."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from sim.bunch.road import GRAVEL, Road, centre_line
from sim.road.course import STRETCH_M, Course
from sim.road.reading import read_course

_LEAST_STRETCHES = 10  # of a course, which is what is read
_SHORTEST_SECTOR_M = 500.0


class Stretch(Struct, frozen=True):
    kind: str  # "climb", "descent", "cobbles" or "gravel"
    from_m: float  # the greater of the two, if it is ridden against the road's own direction
    to_m: float
    rise_m: float  # negative downhill

    @property
    def length_m(self) -> float:
        return abs(self.to_m - self.from_m)

    @property
    def grade(self) -> float:
        return self.rise_m / self.length_m

    def turned_round(self) -> "Stretch":
        kind = {"climb": "descent", "descent": "climb"}.get(self.kind, self.kind)
        return Stretch(kind, self.to_m, self.from_m, -self.rise_m)


def offered_stretches(road: Road) -> list[Stretch]:
    """In the road's own direction and order. A descent is what would be a climb the other way."""
    line, count = centre_line(road), int(road.length_m // STRETCH_M)
    if count < _LEAST_STRETCHES:
        return []
    stretch_m = road.length_m / count
    rows = np.rint(np.arange(count + 1) * stretch_m / road.spacing_m).astype(int)
    elevations_m = np.round(line.elevation_m[rows], 2).tolist()
    surfaces = tuple(line.surface[(rows[:-1] + rows[1:]) // 2].tolist())

    def spans() -> Iterator[tuple[str, float, float]]:
        onwards, back = (
            read_course(Course(road.name, stretch_m, tuple(each), (0,) * count, (0.0,) * count, surfaces))
            for each in (elevations_m, elevations_m[::-1])
        )
        yield from (("climb", climb.from_m, climb.to_m) for climb in onwards.climbs)
        yield from (
            ("descent", back.distance_m - each.to_m, back.distance_m - each.from_m) for each in back.climbs
        )
        for sector in onwards.sectors:
            if sector.to_m - sector.from_m >= _SHORTEST_SECTOR_M:
                yield "gravel" if sector.surface == GRAVEL else "cobbles", sector.from_m, sector.to_m

    def height_m(at_m: float) -> float:
        return float(elevations_m[round(at_m / stretch_m)])

    found = (Stretch(kind, from_m, to_m, height_m(to_m) - height_m(from_m)) for kind, from_m, to_m in spans())
    return sorted(found, key=lambda stretch: stretch.from_m)
