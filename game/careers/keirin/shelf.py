"""The trophy shelf."""

from pygame import FRect

from game.careers.keirin.debrief import METALS
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import MONTHS, OCCASIONS, outcome, place_name
from game.shell.actions import Action
from game.shell.hints import BACK, HELP, LEFT_RIGHT, UP_DOWN, Hint
from game.ui.layout import TOP, bottom_of
from game.ui.screen import Screen
from sim.keirin_career.state import HistoryLine
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, SLATE, WHITE, WOOD_DARK
from sprites.pen import Point
from sprites.trophies import draw_cup

_SIZES = {"summit": 2.0, "grand-prix": 1.7}
_SHELVES, _ON_A_SHELF = 4, 12
_MOVES = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -_ON_A_SHELF, Action.DOWN: _ON_A_SHELF}


class TrophyShelf(Screen):
    def __init__(self, profile: KeirinSession) -> None:
        super().__init__(profile.app)
        won = [entry for entry in profile.career.history if entry.is_trophy]
        self._trophies = sorted(
            won, key=lambda entry: (-_SIZES.get(entry.occasion, 0), entry.place, -entry.rank)
        )
        self._focus = 0
        self._boxes: dict[int, FRect] = {}

    def press(self, action: Action) -> None:
        self._focus = max(0, min(len(self._trophies) - 1, self._focus + _MOVES.get(action, 0)))
        super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        self._focus = next(
            (index for index, box in self._boxes.items() if box.collidepoint(place)), self._focus
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        trophies, shown = self._trophies, _SHELVES * _ON_A_SHELF
        canvas.heading(
            "TROPHIES", _story(trophies[self._focus]) if trophies else "A podium in a final brings the first"
        )
        width, height = (canvas.width - 120) / _ON_A_SHELF, (bottom_of(canvas) - TOP) / _SHELVES
        for row in range(1, _SHELVES + 1):
            canvas.rect(WOOD_DARK, 48, TOP + row * height - 34, canvas.width - 96, 8)
        for place in range(len(trophies), _ON_A_SHELF):  # still to be won
            draw_cup(canvas, 60 + (place + 0.5) * width, TOP + height - 34, 1.0, SLATE)
        self._boxes = {}
        first = self._focus // shown * shown
        for index, entry in enumerate(trophies[first : first + shown]):
            x, y = 60 + (index % _ON_A_SHELF + 0.5) * width, TOP + (index // _ON_A_SHELF + 1) * height - 34
            draw_cup(canvas, x, y, _SIZES.get(entry.occasion, 1.0 + 0.08 * entry.rank), METALS[entry.place])
            self._boxes[first + index] = FRect(x - width / 2, y + 34 - height, width, height)
            focused = first + index == self._focus
            if focused:
                canvas.slab(x - width / 2, y + 10, width, 20, RED, shadow=False)
            canvas.text(
                f"{entry.place}  {place_name(entry)}",
                x,
                y + 20,
                13,
                WHITE if focused else MIST,
                align=0.5,
                max_width=width - 8,
            )
        canvas.hints(
            [Hint((*LEFT_RIGHT, *UP_DOWN), "Look"), HELP, BACK],
            f"{self._focus + 1} of {len(trophies)}" if trophies else "",
        )


def _story(entry: HistoryLine) -> str:
    what = CLASSES[entry.rank] if entry.occasion == "open" else OCCASIONS[entry.occasion]
    return (
        f"{outcome(entry)}  ·  {what}  ·  {place_name(entry)}  ·  {MONTHS[entry.month - 1]}, year "
        f"{entry.year}"
    )
