"""Words beside the riders on a track, placed so that none hides another, or a rider."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.race.marks import Beside
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import WHITE, Colour, ink_on
from sprites.pen import xy
from sprites.velodrome import RiderPose, Shot, TrackPlan, locate

_ABOVE_M = 0.9  # the height of what is marked
_BODY_M = 0.4  # from his middle to his side
_GAP, _STEP, _MOST_STEPS = 16, 9, 40
_TURNS = np.exp(1j * np.array([0, 0.45, -0.45]))  # from straight out to his side


class Tags:
    """One frame's. Those drawn first get the best places."""

    def __init__(self, canvas: Canvas, plan: TrackPlan, shot: Shot, riders: Sequence[RiderPose]) -> None:
        self.canvas, self.plan, self.shot, self.riders = canvas, plan, shot, riders
        self.boxes: list[FRect] = []
        self._screen = FRect(0, 0, canvas.width, canvas.height - HINT_BAR_HEIGHT)
        spots = [rider.beside(shot.rider_size, ahead_m) for rider in riders for ahead_m in (-0.5, 0, 0.5)]
        places = self._locate(spots)
        self._half_width = _BODY_M * abs(places[2] - places[0])
        self._bodies = [_box(place, 2 * self._half_width, 2 * self._half_width) for place in places]

    def beside(self, rider: RiderPose) -> Beside:
        """Places points by metres ahead of his middle and to his right, enlarged as he is."""
        spots = [rider.beside(self.shot.rider_size, *each) for each in ((0, 0), (1, 0), (0, 1))]
        middle, ahead, right = self._locate(spots)
        return lambda ahead_m, right_m: middle + ahead_m * (ahead - middle) + right_m * (right - middle)

    def in_sight(self, rider: RiderPose) -> bool:
        return self._screen.collidepoint(xy(self.beside(rider)(0, 0)))

    def player(self, rider: RiderPose, words: str, side: int) -> None:
        """In his own colour, with an arrow."""
        box, tip, away = self._place(rider, 50, 24, side, 2 * _GAP - 8)
        for colour, size in (WHITE, 1.0), (rider.kit.jersey, 0.55):
            middle = tip + 10 * away
            self.canvas.poly(colour, [xy(middle + size * away * corner) for corner in (-9, 5 + 8j, 5 - 8j)])
        self.canvas.slab(box.x, box.y, box.width, box.height, WHITE)
        self.canvas.chip(words, box.x + 2, box.centery, box.width - 4, rider.kit.jersey, WHITE, 20, 16)

    def label(self, rider: RiderPose, words: str, colour: Colour, side: int = -1) -> None:
        if self.in_sight(rider):
            box = self._place(rider, self.canvas.measure(words, 14, "head") + 20, 20, side, _GAP, colour)[0]
            self.canvas.chip(words, box.x, box.centery, box.width, colour, ink_on(colour))

    def _locate(self, spots: list[tuple[float, float]]) -> list[complex]:
        distances_m, offsets_m = np.array(spots).T
        return list(locate(self.canvas, self.plan, self.shot, distances_m, offsets_m, _ABOVE_M).tolist())

    def _place(
        self, rider: RiderPose, width: float, height: float, side: int, gap: float, colour: Colour = WHITE
    ) -> tuple[FRect, complex, complex]:
        """Takes the nearest free box on that side, and draws a line to it. Gives its start and way too."""
        at = self.beside(rider)
        middle, out = at(0, 0), at(0, side) - at(0, 0)
        ways, taken = (_TURNS * out / abs(out)).tolist(), [*self._bodies, *self.boxes]
        tries = ((step, turn) for step in range(_MOST_STEPS) for turn in range(1 + 2 * (step > 4)))
        for step, turn in tries:
            tip = middle + ways[turn] * self._half_width
            edge = tip + ways[turn] * (gap + step * _STEP)
            centre = edge + complex(ways[turn].real * width, ways[turn].imag * height) / 2
            box = _box(centre, width, height).clamp(self._screen)
            if box.inflate(4, 4).collidelist(taken) < 0:
                break
        self.canvas.line(colour, [xy(tip + 2 * ways[turn]), box.center], 1.5)
        self.boxes.append(box)
        return box, tip, ways[turn]


def _box(middle: complex, width: float, height: float) -> FRect:
    return FRect(middle.real - width / 2, middle.imag - height / 2, width, height)
