"""Playback speed, which changes how a race is watched and never the race."""

from collections.abc import Sequence

from game.shell.actions import Action
from sim.core.race import View
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class Playback:
    chip_at = (404, 30)  # from the top right corner

    def __init__(self, speed: float = 1.0, speeds: Sequence[float] = SPEEDS) -> None:
        self._speeds = speeds
        self.speed = speed

    def update(self, elapsed_s: float, view: View) -> None:
        """For a playback that changes its own speed as the race goes."""

    def is_slowed(self, game_speed_percent: float) -> bool:
        """Whether the race is shown slower than real time."""
        return self.speed * game_speed_percent < 100

    def press(self, action: Action) -> None:
        if action in (Action.SLOWER, Action.FASTER):
            index = self._speeds.index(self.speed) + (1 if action is Action.FASTER else -1)
            self.speed = self._speeds[max(0, min(len(self._speeds) - 1, index))]

    def draw(self, canvas: Canvas) -> None:
        if self.speed != 1:
            from_right, y = self.chip_at
            canvas.chip(f"{self.speed:g}× SPEED", canvas.width - from_right, y, 110, AMBER, INK, 24, 16)
