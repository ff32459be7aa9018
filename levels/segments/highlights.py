"""What a road offers as segments, the most interesting first. Even a rolling road has a best hill."""

import math
from collections.abc import Iterator

import numpy as np

from levels.segments.stretches import Stretch, offered_stretches
from sim.bunch.road import Floats, Road, centre_line

BEST_OF_DESCENT, TWISTIEST = "best of descent", "twistiest 2 km"

_STEP_M = 100.0  # between the places where a stretch may start or end
_FEW = 3  # climbs, and as many descents, are offered if the road has them
_HILL_STEPS = range(4, 31)  # the lengths of a lesser hill
_LEAST_RISE_M, _LEAST_GRADE = 12.0, 0.02
_LONG_DESCENT_M, _BEST_PART_STEPS = 3500.0, 24  # over four minutes, and about three
_TWISTY_STEPS, _LEAST_TWIST_RAD = 20, math.pi
_BEND_OVER_M, _BEND_RADIUS_M = 20.0, 100.0  # anything wider asks nothing of a rider
# Interest is the rise in metres times the grade, so that 100 m at 10% is worth 10.
_INTEREST_A_RAD = 1.0  # of bends
_INTEREST_A_ROUGH_M = 0.005
_REVERSED_SHARE = 0.7


def highlights(road: Road) -> list[Stretch]:
    """Climbs and descents come both ways round, and the best part of a long descent comes just before it."""
    survey, found = _Survey(road), offered_stretches(road)
    for kind in ("climb", "descent"):
        found += survey.lesser_hills(kind, [each for each in found if each.kind == kind])
    found += [each.turned_round() for each in found if each.kind in ("climb", "descent")]
    ordered = []
    for stretch in sorted([*found, *survey.twistiest()], key=survey.interest, reverse=True):
        if stretch.kind == "descent" and stretch.length_m > _LONG_DESCENT_M:
            ordered.append(survey.best_part(stretch))
        ordered.append(stretch)
    spans = [(round(each.from_m), round(each.to_m)) for each in ordered]
    return [each for index, each in enumerate(ordered) if spans.index(spans[index]) == index]


class _Survey:
    """A road's height, and how far its bends have turned, at even steps."""

    def __init__(self, road: Road) -> None:
        line, count = centre_line(road), max(1, int(road.length_m // _STEP_M))
        self._step_m = road.length_m / count
        rows = np.rint(np.arange(count + 1) * self._step_m / road.spacing_m).astype(int)
        points = round(_BEND_OVER_M / road.spacing_m)
        bends_per_m = np.abs(np.convolve(line.curvature_per_m, np.ones(points) / points, "same"))
        self._turned_rad = np.cumsum(bends_per_m * (bends_per_m * _BEND_RADIUS_M > 1))[rows] * road.spacing_m
        self._heights_m: Floats = line.elevation_m[rows]

    def interest(self, stretch: Stretch) -> float:
        first, last = self._ends(stretch)
        turned_rad = abs(float(self._turned_rad[last] - self._turned_rad[first]))
        rough_m = stretch.length_m * (stretch.kind in ("cobbles", "gravel"))
        interest = (
            stretch.rise_m * stretch.grade + _INTEREST_A_RAD * turned_rad + _INTEREST_A_ROUGH_M * rough_m
        )
        return interest * (1 if first < last else _REVERSED_SHARE)

    def lesser_hills(self, kind: str, known: list[Stretch]) -> Iterator[Stretch]:
        """The best that lie clear of those known, until there are a few in all."""
        firsts, steps = np.meshgrid(np.arange(len(self._heights_m)), _HILL_STEPS)
        lasts = np.minimum(firsts + steps, len(self._heights_m) - 1)
        rises_m = (self._heights_m[lasts] - self._heights_m[firsts]) * (1 if kind == "climb" else -1)
        grades = rises_m / (steps * self._step_m)
        counts = (lasts == firsts + steps) & (rises_m >= _LEAST_RISE_M) & (grades >= _LEAST_GRADE)
        scores = rises_m * grades * counts
        for index in range(_FEW):
            if index < len(known):
                first, last = self._ends(known[index])
            elif scores.any():
                first, last = int(firsts.flat[scores.argmax()]), int(lasts.flat[scores.argmax()])
                if last - first < len(self._heights_m) - 1:  # the whole road is offered anyway
                    yield self._stretch(kind, first, last)
            else:
                return
            scores[(firsts < last) & (lasts > first)] = 0

    def twistiest(self) -> list[Stretch]:
        """None on a road that is nearly straight, or hardly longer."""
        turns_rad = self._turned_rad[_TWISTY_STEPS:] - self._turned_rad[:-_TWISTY_STEPS]
        if len(turns_rad) < _TWISTY_STEPS / 4 or turns_rad.max() < _LEAST_TWIST_RAD:
            return []
        return [self._stretch(TWISTIEST, first := int(turns_rad.argmax()), first + _TWISTY_STEPS)]

    def best_part(self, descent: Stretch) -> Stretch:
        first, last = self._ends(descent)
        way = 1 if first < last else -1
        steps = way * _BEST_PART_STEPS
        starts = range(first, last - steps + way, way)
        parts = (self._stretch(BEST_OF_DESCENT, start, start + steps) for start in starts)
        return max(parts, key=lambda part: (part.grade < -_LEAST_GRADE, self.interest(part)))

    def _ends(self, stretch: Stretch) -> tuple[int, int]:
        return round(stretch.from_m / self._step_m), round(stretch.to_m / self._step_m)

    def _stretch(self, kind: str, first: int, last: int) -> Stretch:
        rise_m = float(self._heights_m[last] - self._heights_m[first])
        return Stretch(kind, first * self._step_m, last * self._step_m, rise_m)
