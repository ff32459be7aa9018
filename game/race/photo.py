"""The photo finish, rebuilt from crossing times and speeds. Its x axis is time, earliest on the right."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.words import ordinal
from sim.bunch.tuning import LENGTH_M
from sprites.canvas import Canvas
from sprites.palette import MIST, NAVY, RED, STEEL, WHITE, Kit
from sprites.photo_finish import FINISHER_HEIGHT_SHARE, draw_finisher, draw_strip
from sprites.velodrome import TrackSurface

RULER_HEIGHT = 34
_LONGEST, _SHORTEST = 180.0, 115.0  # a rider's length in the picture
_MOST_OF_A_FIELD, _CLOSE_S = 8, 1.0
_LEAD_IN = 74.0  # from the right edge to the winner's tyre
_LEAST_WIDTH_M = 1.5  # at least this much of the track's width fills the picture's height


class Crossing(NamedTuple):
    place: int
    number: int
    kit: Kit
    player: bool
    time_s: float
    finish_mps: float
    finish_offset_m: float  # away from the camera


def close_crossings(crossings: Sequence[Crossing]) -> list[Crossing]:
    """Those of a large field who are in the winner's picture."""
    leading = (each for each in crossings if each.player or each.place <= _MOST_OF_A_FIELD)
    return [each for each in leading if each.time_s - crossings[0].time_s < _CLOSE_S]


class Photo:
    def __init__(self, crossings: Sequence[Crossing], surface: TrackSurface) -> None:
        self._surface = surface
        self._finishers = [(crossing.time_s - crossings[0].time_s, crossing) for crossing in crossings]
        self._winner_mps = crossings[0].finish_mps if crossings else 1.0
        self._scrolled_s = self._most_scroll_s = 0.0

    @property
    def scrolls(self) -> bool:
        return self._most_scroll_s > 0

    def scroll(self, by_s: float) -> None:
        self._scrolled_s = max(0.0, min(self._most_scroll_s, self._scrolled_s + by_s))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Draws the photo in the box, and its ruler under it."""
        draw_strip(canvas, self._surface, box.x, box.y, box.width, box.height)
        canvas.rect(NAVY, box.x, box.bottom, box.width, RULER_HEIGHT)
        if not self._finishers:
            canvas.text("NOBODY FINISHED", box.centerx, box.centery, 36, NAVY, "head", 0.5)
            return
        # As large as will show the podium and the player. The rest is reached by scrolling.
        passing_s = LENGTH_M / max(0.1, self._winner_mps)
        span_s = self._finishers[-1][0] + 1.25 * passing_s
        wanted_s = max(gap_s for gap_s, rider in self._finishers if rider.player or rider.place <= 3)
        fitted = (box.width - _LEAD_IN) * passing_s / (wanted_s + 1.6 * passing_s)
        largest = min(_LONGEST, box.height * 0.64)
        length = min(largest, fitted) if fitted >= _SHORTEST else largest
        per_s = length / passing_s
        self._most_scroll_s = max(0.0, span_s - (box.width - _LEAD_IN) / per_s - 1e-6)
        winner_x = box.right - _LEAD_IN + self._scrolled_s * per_s

        clip = FRect(box.x, box.y, box.width, box.height + RULER_HEIGHT)
        canvas.surface.set_clip(Rect([round(side * canvas.scale) for side in clip]))
        self._draw_ruler(canvas, box, winner_x, per_s)
        self._draw_finishers(canvas, box, winner_x, per_s, length)
        canvas.surface.set_clip(None)

    def _draw_ruler(self, canvas: Canvas, box: FRect, winner_x: float, per_s: float) -> None:
        label_ms = 50 if per_s > 1300 else 100
        tick_ms = label_ms // 10
        first, last = (round((winner_x - x) / per_s * 1000 / tick_ms) for x in (box.right, box.x))
        for tick in range(first, last + 1):
            x = winner_x - tick * tick_ms / 1000 * per_s
            labelled = tick % 10 == 0
            canvas.rect(WHITE if labelled else STEEL, x, box.bottom, 1, 11 if labelled else 7 - tick % 2 * 3)
            if labelled and tick >= 0 and box.x + 30 < x < box.right - 20:
                label = f"+{tick * tick_ms} ms" if tick else "0 ms"
                canvas.text(label, x, box.bottom + 22, 14, MIST, align=0.5)

    def _draw_finishers(
        self, canvas: Canvas, box: FRect, winner_x: float, per_s: float, length: float
    ) -> None:
        height = length * FINISHER_HEIGHT_SHARE
        offsets_m = [rider.finish_offset_m for _, rider in self._finishers]
        per_m = (box.height - height - 42) / max(_LEAST_WIDTH_M, max(offsets_m) - min(offsets_m))
        shown = [
            (winner_x - gap_s * per_s, box.bottom - 14 - (offset_m - min(offsets_m)) * per_m, rider)
            for (gap_s, rider), offset_m in zip(self._finishers, offsets_m, strict=True)
        ]
        for x, ground_y, rider in sorted(shown, key=lambda item: item[1]):
            stretch = min(3.0, self._winner_mps / max(0.1, rider.finish_mps))  # a slow rider comes out long
            draw_finisher(canvas, rider.kit, rider.number, x, ground_y, length, stretch)
        for x, _, rider in shown:
            canvas.rect(RED if rider.player else NAVY, x, box.y, 2, box.height)
        flag_x = float("inf")
        for x, _, rider in shown:
            colour = RED if rider.player else NAVY
            flag_x = min(x - 20, flag_x - 39)  # flags queue up rather than hide each other
            if flag_x > box.x:
                canvas.chip(ordinal(rider.place), flag_x, box.y + 10, 40, colour, WHITE, 20, 15)
        for x, ground_y, rider in shown:
            if rider.player and x < box.x + 0.6 * length:
                canvas.chip(f"← YOU, {ordinal(rider.place)}", box.x + 10, box.y + 38, 120, RED, WHITE, 26, 17)
            elif rider.player:
                above = [ground - height for other_x, ground, _ in shown if abs(other_x - x) < 0.8 * length]
                if (top := min(above)) > box.y + 62:
                    canvas.you(x - 0.5 * length, top, 0, (0, -1))
                else:
                    canvas.you(x - 0.72 * length, ground_y - 0.86 * height, 12, -1)
