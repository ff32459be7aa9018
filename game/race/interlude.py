"""A short scene that is shown before the results, and that a key skips."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Self

from game.race.mode import RETRY
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.screen import Screen
from sprites.canvas import Canvas


class Interlude(Screen):
    click_is_enter = True

    def __init__(self, app: App, length_s: float, leads_to: str, retries: bool = True) -> None:
        super().__init__(app)
        self._length_s = length_s
        self._hints = [Hint(Action.CONFIRM, leads_to), *([RETRY] if retries else [])]
        self._elapsed_s = 0.0
        self._then: Callable[[], None] | None = None

    def leading_to(self, change: Callable[[], None]) -> Self:
        """Has it end in a wipe, behind which `change` is made: the results take the race's place, say."""
        self._then = change
        return self

    @abstractmethod
    def show(self, canvas: Canvas, elapsed_s: float) -> None: ...

    def update(self, elapsed_s: float) -> None:
        self._elapsed_s += elapsed_s
        if self._elapsed_s >= self._length_s:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        self.show(canvas, self._elapsed_s)
        canvas.hints(self._hints)

    def press(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK):
            self._go_on()
        elif action is Action.RETRY:
            self.app.pop()
            if self._then:
                self._then()
            self.app.scenes[-1].press(action)

    def _go_on(self) -> None:
        self.app.pop()
        if self._then:
            self.app.behind_a_wipe(self._then)
