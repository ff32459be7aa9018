"""The course's profile, with its climbs and sectors, and whatever is marked on it."""

from collections.abc import Iterable, Sequence

import numpy as np
from pygame import FRect, Surface

from game.modes.road.reading.situation import Situation
from sim.road import tuning
from sim.road.course import Course
from sim.road.reading import CourseFeatures, read_course
from sim.road.setup import Line, Zone
from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS
from sprites.palette import AMBER, INK, MIST, RED, SLATE, STEEL, VIOLET, WHITE, Colour
from sprites.pen import Pen, Point, run_length_encoded

_POINTS = 240
_LEAST_RISE_M = 350.0  # so that a flat course looks flat
_FLOOR = 7


@STILLS.keep
def _outline(
    heights: tuple[float, ...], reading: CourseFeatures, from_m: float, size: Point, scale: float
) -> Surface:
    width, height = size
    pen = Pen(width, height, scale, origin=(0.001, 0), oversample=2)
    ridge = [(width * point / (len(heights) - 1), height - rise) for point, rise in enumerate(heights)]
    pen.poly(STEEL, [*ridge, (width, height), (0, height)])
    pen.line(WHITE, ridge, 1.6)
    shown_m = reading.distance_m - from_m
    for climb in reading.climbs:
        shares = ((at_m - from_m) / shown_m for at_m in (climb.from_m, climb.to_m))
        foot, top = (max(0, int(share * (len(ridge) - 1))) for share in shares)
        if top:
            pen.line(AMBER, ridge[foot : top + 2], 2.8)
    for sector in reading.sectors:
        left, right = ((at_m - from_m) / shown_m * width for at_m in (sector.from_m, sector.to_m))
        pen.rect(VIOLET, left, height - 5, max(1.5, right - left), 5)
    return run_length_encoded(pen.finish())


class ElevationProfile:
    def __init__(self, course: Course, from_m: float = 0.0, lines: Sequence[Line] = ()) -> None:
        """It runs from `from_m` to the finish. `lines` are a stage's."""
        self._sprints_m = [line.at_m for line in lines if line.kind == "sprint" and line.at_m > from_m]
        self._scoring_m = [line.at_m for line in lines if line.mountain_points]
        self._reading = read_course(course)
        self._from_m = max(0.0, from_m)
        self._shown_m = course.distance_m - self._from_m
        elevations_m = np.array(course.elevations_m[int(self._from_m / course.stretch_m) :])
        sampled_m = np.interp(np.linspace(0, 1, _POINTS), np.linspace(0, 1, len(elevations_m)), elevations_m)
        self._shares = (sampled_m - sampled_m.min()) / max(_LEAST_RISE_M, float(np.ptp(sampled_m)))
        self._heights: dict[float, tuple[float, ...]] = {}

    def place(self, box: FRect, distance_m: float) -> tuple[float, float]:
        share = max(0.0, min(1.0, (distance_m - self._from_m) / self._shown_m))
        return box.x + share * box.width, box.bottom - self._heights_in(box)[round(share * (_POINTS - 1))]

    def draw(self, canvas: Canvas, box: FRect) -> None:
        outline = _outline(self._heights_in(box), self._reading, self._from_m, box.size, canvas.scale)
        canvas.blit(outline, box.x, box.y)
        last_x = -np.inf
        for climb in self._reading.climbs:
            x, y = self.place(box, climb.to_m)
            if x - last_x > 20 and climb.to_m > self._from_m:
                scores = any(abs(at_m - climb.to_m) < tuning.SUMMIT_WITHIN_M for at_m in self._scoring_m)
                colour = JERSEYS["mountains"].colour if scores else AMBER
                canvas.chip(climb.category, min(x - 10, box.right - 16), y - 11, 21, colour, INK, 13, 11)
                last_x = x
        for at_m in self._sprints_m:
            (x, y), colour = self.place(box, at_m), JERSEYS["points"].colour
            canvas.rect(colour, x - 1, y - 6, 2, box.bottom - y + 6)
            canvas.chip("S", x - 10, y - 11, 21, colour, INK, 13, 11)

    def draw_zones(self, canvas: Canvas, box: FRect, zones: Iterable[Zone], colour: Colour = RED) -> None:
        for zone in zones:
            left, right = (self.place(box, at_m)[0] for at_m in (zone.from_m, zone.to_m))
            canvas.rect(colour, left, box.bottom + 3, max(3, right - left), 5)

    def draw_groups(self, canvas: Canvas, box: FRect, situation: Situation, at_m: float, name: str) -> None:
        """Dots for the groups, and flags for the watched rider, at `at_m`, and the front of the race."""
        for group in situation.groups[:12]:
            canvas.disc(MIST, *self.place(box, group.front_m), 2.5)
        flags = [(at_m, name, RED, WHITE, -1)]
        if situation.groups and situation.groups[0].front_m > at_m + 100 and not situation.finished:
            flags.insert(0, (situation.groups[0].front_m, "FRONT", WHITE, INK, 1))
        for flag_m, words, colour, ink, side in flags:
            x, y = self.place(box, flag_m)
            width, top = canvas.measure(words, 12, "head") + 14, max(box.y + 2, y - 26)
            canvas.rect(colour, x - 1, top, 2, y - top)
            canvas.disc(colour, x, y, 3.5)
            left = max(box.x - 12, min(box.right + 12 - width, x - 2 if side > 0 else x + 2 - width))
            if side > 0 and not box.x + 70 < x < box.right - 40:  # no room beside the other flag
                continue
            canvas.chip(words, left, top, width, colour, ink, 15, 12)

    def draw_scale(self, canvas: Canvas, box: FRect, y: float) -> None:
        """Kilometres to go."""
        total_km = self._reading.distance_m / 1000
        step_km = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200) if self._shown_m / 1000 / step <= 10)
        for km in range(0, int(self._shown_m / 1000) + 1, step_km):
            x = self.place(box, 1000 * (total_km - km))[0]
            canvas.rect(SLATE, x - 0.5, y - 11, 1, 4)
            canvas.label(f"{km}" if km else "0 km to go", x if km else x + 8, y, 0.5 if km else 1)

    def _heights_in(self, box: FRect) -> tuple[float, ...]:
        if box.height not in self._heights:
            self._heights[box.height] = tuple((_FLOOR + self._shares * (box.height - _FLOOR - 4)).tolist())
        return self._heights[box.height]
