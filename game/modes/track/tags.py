"""Words beside the riders on a track, placed clear of each other, the riders and the panels."""

from collections.abc import Sequence
from itertools import product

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
_TURNS = np.exp(1j * np.add.outer((0, np.pi), (0, 0.45, -0.45))).ravel()  # from straight out to his side
_TURN_STEPS = (0, 2, 2, 0.5, 2.5, 2.5)  # how much further out a tag goes before it takes each turn
_TRIES = sorted(product(range(_MOST_STEPS), range(len(_TURNS))), key=lambda at: at[0] + _TURN_STEPS[at[1]])


class Tags:
    """One frame's. Those drawn first get the best places."""

    def __init__(self, canvas: Canvas, plan: TrackPlan, shot: Shot, riders: Sequence[RiderPose]) -> None:
        self.canvas, self.plan, self.shot, self.riders = canvas, plan, shot, riders
        self.boxes: list[FRect] = []
        self.panels: list[FRect] = []  # to keep clear of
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
        place = xy(self.beside(rider)(0, 0))
        return self._screen.collidepoint(place) and not any(box.collidepoint(place) for box in self.panels)

    def player(self, rider: RiderPose, words: str, side: int) -> None:
        """In his own colour, with an arrow."""
        if not self._screen.collidepoint(xy(self.beside(rider)(0, 0))):
            return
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
        """Takes the nearest free box, and draws a line to it. Gives the line's start and way too.

        It goes on that side unless the other has room nearer: beyond another rider, it would seem to be his.
        """
        at = self.beside(rider)
        middle, out = at(0, 0), at(0, side) - at(0, 0)
        ways, taken = (_TURNS * out / abs(out)).tolist(), [*self._bodies, *self.boxes, *self.panels]
        for step, turn in _TRIES:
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
