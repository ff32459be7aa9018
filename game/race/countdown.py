"""A count of three, while the race waits."""

import math

from game.shell.app import App
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE


class Countdown:
    def __init__(self, app: App, beat_s: float, last_sound: str) -> None:
        self._app = app
        self._beat_s = beat_s
        self._last_sound = last_sound  # played in place of a fourth beep
        self._left_s = 0.0

    @property
    def count(self) -> int:
        """The number to show, or 0 when it is not running."""
        return max(0, math.ceil(self._left_s / self._beat_s))

    def start(self) -> None:
        self._left_s = 0.0 if self._app.headless else 3 * self._beat_s - 1e-9
        self._app.speaker.play("beep")

    def update(self, elapsed_s: float) -> None:
        before, self._left_s = self.count, self._left_s - elapsed_s
        if self.count != before:
            self._app.speaker.play("beep" if self.count else self._last_sound)
        self._app.keys.forget_presses()

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        """The number, on a large plate whose middle is here."""
        canvas.slab(x - 60, y - 55, 120, 110, WHITE)
        canvas.text(str(self.count), x, y, 96, INK, "head", 0.5)
