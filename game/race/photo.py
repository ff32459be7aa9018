"""The photo finish, rebuilt from crossing times and speeds. Its x axis is time, earliest on the right."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.words import ordinal
from sim.bunch.tuning import LENGTH_M
from sprites.canvas import Canvas
from sprites.palette import MIST, NAVY, RED, STEEL, WHITE, Colour, Kit
from sprites.pen import Point
from sprites.photo_finish import FINISHER_HEIGHT_SHARE, draw_finisher, draw_strip
from sprites.velodrome import TrackSurface

RULER_HEIGHT = 34
_LONGEST, _SHORTEST = 180.0, 115.0  # a rider's length in the picture
_MOST_OF_A_FIELD, _CLOSE_S = 8, 1.0
_LEAD_IN = 74.0  # from the right edge to the winner's tyre
_INSET = 8.0
_LABELS_MS, _LABEL_ROOM = (
    (50, 100, 200, 500, 1000, 2000, 5000, 10_000),
    80.0,
)  # the ruler takes the finest that fits
_LEAST_WIDTH_M = 1.5  # at least this much of the track's width fills the picture's height


class Crossing(NamedTuple):
    place: int
    number: int
    kit: Kit
    player: bool
    time_s: float
    finish_mps: float
    finish_offset_m: float  # away from the camera
    thrown: float = 0  # how much of a full throw he had made, from 0 to 1
    tag: str = "YOU"  # a player's


def close_crossings(crossings: Sequence[Crossing]) -> list[Crossing]:
    """Those of a large field who are in the winner's picture."""
    leading = (each for each in crossings if each.player or each.place <= _MOST_OF_A_FIELD)
    return [each for each in leading if each.time_s - crossings[0].time_s < _CLOSE_S]


class Photo:
    def __init__(self, crossings: Sequence[Crossing], surface: TrackSurface, road: bool = False) -> None:
        self._surface, self._road = surface, road
        self._finishers = [(crossing.time_s - crossings[0].time_s, crossing) for crossing in crossings]
        self._winner_mps = crossings[0].finish_mps if crossings else 1.0
        self._scrolled_s = self._most_scroll_s = 0.0
        self._spans: list[tuple[float, float, Crossing]] = []  # each rider's left and right, as last drawn

    @property
    def scrolls(self) -> bool:
        return self._most_scroll_s > 0

    def scroll(self, by_s: float) -> None:
        self._scrolled_s = max(0.0, min(self._most_scroll_s, self._scrolled_s + by_s))

    def clearest_corner(self, box: FRect, width: float) -> Point:
        """Where something so wide, along the top of the photo, hides the least of the leaders and players."""

        def hidden(x: float) -> float:
            return sum(
                max(0.0, min(right, x + width) - max(left, x)) / (1 if rider.player else rider.place)
                for left, right, rider in self._spans
            )

        first, last = box.x + _INSET, box.right - _INSET - width
        places = sorted(max(first, min(last, right + _INSET)) for _, right, _ in self._spans)
        return min([first, *places], key=hidden), box.y + _INSET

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
        label_ms = next((each for each in _LABELS_MS if each * per_s / 1000 >= _LABEL_ROOM), _LABELS_MS[-1])
        tick_ms = label_ms // 10
        first, last = (round((winner_x - x) / per_s * 1000 / tick_ms) for x in (box.right, box.x))
        for tick in range(first, last + 1):
            x = winner_x - tick * tick_ms / 1000 * per_s
            labelled = tick % 10 == 0
            canvas.rect(WHITE if labelled else STEEL, x, box.bottom, 1, 11 if labelled else 7 - tick % 2 * 3)
            if labelled and tick >= 0 and box.x + 30 < x < box.right - 20:
                gap = f"{tick * tick_ms} ms" if label_ms < 500 else f"{tick * tick_ms / 1000:g} s"
                label = f"+{gap}" if tick else gap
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
        self._spans = [(x - length, x + 20, rider) for x, _, rider in shown]
        for x, ground_y, rider in sorted(shown, key=lambda item: item[1]):
            stretch = min(3.0, self._winner_mps / max(0.1, rider.finish_mps))  # a slow rider comes out long
            draw_finisher(
                canvas, rider.kit, rider.number, x, ground_y, length, stretch, rider.thrown, self._road
            )
        for x, _, rider in shown:
            canvas.rect(_colour(rider), x, box.y, 2, box.height)
        flag_x = float("inf")
        for x, _, rider in shown:
            flag_x = min(x - 20, flag_x - 39)  # flags queue up rather than hide each other
            if flag_x > box.x:
                canvas.chip(ordinal(rider.place), flag_x, box.y + 10, 40, _colour(rider), WHITE, 20, 15)
        taken: list[FRect] = []
        for x, ground_y, rider in shown:
            if not rider.player:
                continue
            words, tag = rider.tag, FRect(x - 0.72 * length - 78, ground_y - 0.86 * height - 11, 50, 22)
            top = min(ground - height for other_x, ground, _ in shown if abs(other_x - x) < 0.8 * length)
            if x < box.x + 0.6 * length:
                words, tag = f"← {rider.tag}, {ordinal(rider.place)}", FRect(box.x + 10, box.y + 26, 120, 26)
            elif top > box.y + 52:
                tag.midbottom = x - 0.5 * length, top - 6
            while tag.collidelist(taken) >= 0:
                tag.x -= 6 if words == rider.tag else -6
            taken.append(tag.inflate(6, 2))
            if words == rider.tag:
                canvas.line(_colour(rider), [tag.center, (x - 0.55 * length, ground_y - 0.92 * height)], 2)
            canvas.chip(words, tag.x, tag.centery, tag.width, _colour(rider), WHITE, tag.height, 16)


def _colour(rider: Crossing) -> Colour:
    return NAVY if not rider.player else RED if rider.tag == "YOU" else rider.kit.jersey
