"""A short scene that is shown before the results, and that a key skips."""

from abc import abstractmethod

from game.race.mode import RETRY
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.screen import Screen
from sprites.canvas import Canvas
from sprites.pen import Point


class Interlude(Screen):
    def __init__(self, app: App, length_s: float, leads_to: str, retries: bool = True) -> None:
        super().__init__(app)
        self._length_s = length_s
        self._hints = [Hint(Action.CONFIRM, leads_to), *([RETRY] if retries else [])]
        self._elapsed_s = 0.0

    @abstractmethod
    def show(self, canvas: Canvas, elapsed_s: float) -> None: ...

    def update(self, elapsed_s: float) -> None:
        self._elapsed_s += elapsed_s
        if self._elapsed_s >= self._length_s:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self.show(canvas, self._elapsed_s)
        canvas.hints(self._hints)

    def press(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK, Action.RETRY):
            self.app.pop()
        if action is Action.RETRY:
            self.app.scenes[-1].press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.app.pop()
