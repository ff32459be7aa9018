"""The close view of the watched rider's group, which stands beside the relief."""

import numpy as np
from pygame import FRect

from game.modes.road.picture.flock import Flock
from game.modes.road.reading.situation import Riders
from game.race.field_picture import bunch_of
from game.ui.layout import MARGIN
from sim.core.maths import clamp, smoothstep
from sim.road.view import SEEN, RoadColumns
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import MIST, WHITE
from sprites.world.aerial.strip import Strip, straight_road
from sprites.world.arrays import Floats, Places
from sprites.world.world import World

WIDTH, _NAMES_WIDTH = 200, 120
_TOP, _CAPTION, _RIM = 84, 24, 5
_ZOOMS, _SHOWN_M = (15.0, 22.0), (36.0, 18.0)  # for a long group and a short one
_SIZE = 1.1
_KEPT_IN = 0.28  # of its length: the watched rider is at most this far from its middle
_EASE_S = 0.7


def card_of(canvas: Canvas, slid: float) -> FRect:
    x = canvas.width - (WIDTH + MARGIN) * smoothstep(slid) + _NAMES_WIDTH * (1 - slid) ** 2
    return FRect(x, _TOP, WIDTH, canvas.height - HINT_BAR_HEIGHT - 10 - _TOP)


class CloseView:
    def __init__(self, world: World, flock: Flock, paints: Floats) -> None:
        self.strip, self._flock, self._paints = Strip(world.road, world.light), flock, paints
        self.shown: Riders = np.zeros(0, np.intp)
        self._watched, self._lean_m, self._zoom = 0, 0.0, _ZOOMS[0]
        self._group = self.shown

    def move(self, watched: int, elapsed_s: float) -> None:
        """It leans towards the front of his group, as far as it can without losing him."""
        along_m, share = self._flock.along_m, min(1.0, elapsed_s / _EASE_S)
        self._group = self._flock.group_of(watched)
        back_m, front_m = along_m[self._group[[0, -1]]] - along_m[watched]
        shown_m = clamp(front_m - back_m + 8, *_SHOWN_M[::-1])
        lean_m = clamp(
            max(front_m + 4 - shown_m / 2, (front_m + back_m) / 2), -_KEPT_IN * shown_m, _KEPT_IN * shown_m
        )
        self._watched, self._lean_m = watched, self._lean_m + share * (lean_m - self._lean_m)
        self._zoom += share * (float(np.interp(shown_m, _SHOWN_M[::-1], _ZOOMS[::-1])) - self._zoom)

    def draw(self, canvas: Canvas, field: RoadColumns, title: str, slid: float) -> tuple[FRect, Places]:
        """Returns the box that riders are seen in, and where each of those `shown` is."""
        card = card_of(canvas, slid)
        box, zoom = card.inflate(-2 * _RIM, -2 * _CAPTION), self._zoom
        from_middle_m = self._flock.along_m - self._flock.along_m[self._watched] - self._lean_m
        reach_m = box.height / 2 / zoom
        self.shown = np.flatnonzero(np.abs(from_middle_m - 1) < reach_m + 1.5)
        poses = self._flock.poses(field, self.shown, straight=True)._replace(
            distance_m=from_middle_m[self.shown]
        )
        bunch = bunch_of(straight_road(), poses, self._paints[self.shown], _SIZE)
        bunch = bunch._replace(ghost=field.age_s[self.shown] != SEEN)
        canvas.panel(card)
        self.strip.draw(canvas, box, zoom, bunch, _SIZE, -self._lean_m)
        ahead, behind = (np.count_nonzero(way * from_middle_m[self._group] > reach_m) for way in (1, -1))
        room = WIDTH - 28 - (canvas.label(f"↑ {ahead}", card.right - 14, card.y + 13, 1) + 6 if ahead else 0)
        canvas.text(title, card.x + 14, card.y + 13, 14, WHITE, "head", max_width=room)
        if behind:
            canvas.label(f"↓ {behind}", card.right - 14, card.bottom - 12, 1)
        seen = field.age_s[self._watched] == SEEN
        canvas.label("CLOSE VIEW" if seen else "AS REPORTED", card.x + 14, card.bottom - 12, colour=MIST)
        return box, np.asarray(
            complex(*box.center) + zoom * (bunch.offset_m - 1j * bunch.distance_m), complex
        )
