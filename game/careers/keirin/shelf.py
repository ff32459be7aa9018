"""The trophy shelf."""

from pygame import FRect

from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import OCCASIONS, city_of, date_of, outcome
from game.shell.actions import Action
from game.shell.hints import BACK, HELP, LEFT_RIGHT, UP_DOWN, Hint
from game.ui.focus import Focusable
from game.ui.layout import begin_page
from game.ui.screen import Screen
from sim.keirin_career.state import HistoryLine
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.honours import METALS
from sprites.palette import MIST, RED, SLATE, WHITE, WOOD_DARK
from sprites.pen import Point
from sprites.trophies import draw_cup

_SIZES = {"summit": 2.0, "grand-prix": 1.7}
_SHELVES, _ON_A_SHELF = 4, 12


class TrophyShelf(Screen):
    def __init__(self, session: KeirinSession) -> None:
        super().__init__(session.app)
        self._trophies = [entry for entry in session.career.history if entry.is_trophy]
        self._trophies.sort(key=lambda entry: (-_SIZES.get(entry.occasion, 0), entry.place, -entry.rank))
        self._cups = Focusable()

    def press(self, action: Action) -> None:
        wanted = self._cups.focus + action.horizontal + _ON_A_SHELF * action.vertical
        self._cups.focus = max(0, min(len(self._trophies) - 1, wanted))
        super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        self._cups.focus_at(place, len(self._trophies))

    def draw(self, canvas: Canvas) -> None:
        trophies, cups, shown = self._trophies, self._cups, _SHELVES * _ON_A_SHELF
        note = _describe(trophies[cups.focus]) if trophies else "A podium in a final brings the first"
        page = begin_page(canvas, "TROPHIES", note)
        width, height = (canvas.width - 120) / _ON_A_SHELF, page.height / _SHELVES
        for row in range(1, _SHELVES + 1):
            canvas.rect(WOOD_DARK, 48, page.y + row * height - 34, canvas.width - 96, 8)
        for place in range(len(trophies), _ON_A_SHELF):  # still to be won
            draw_cup(canvas, 60 + (place + 0.5) * width, page.y + height - 34, 1.0, SLATE)
        cups.boxes, cups.first_shown = [], cups.focus // shown * shown
        for index, entry in enumerate(trophies[cups.first_shown :][:shown]):
            row, column = divmod(index, _ON_A_SHELF)
            x, y = 60 + (column + 0.5) * width, page.y + (row + 1) * height - 34
            draw_cup(
                canvas, x, y, _SIZES.get(entry.occasion, 1.0 + 0.08 * entry.rank), METALS[entry.place - 1]
            )
            cups.boxes.append(FRect(x - width / 2, y + 34 - height, width, height))
            if focused := cups.first_shown + index == cups.focus:
                canvas.slab(x - width / 2, y + 10, width, 20, RED, shadow=False)
            caption = f"{entry.place}  {city_of(entry.level)}"
            canvas.text(caption, x, y + 20, 13, WHITE if focused else MIST, align=0.5, max_width=width - 8)
        position = f"{cups.focus + 1} of {len(trophies)}" if trophies else ""
        canvas.hints([Hint((*LEFT_RIGHT, *UP_DOWN), "Look"), HELP, BACK], position)


def _describe(entry: HistoryLine) -> str:
    what = CLASSES[entry.rank] if entry.occasion == "open" else OCCASIONS[entry.occasion]
    return "  ·  ".join([outcome(entry), what, city_of(entry.level), date_of(entry)])
