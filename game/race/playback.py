"""Playback speed, which changes how a race is watched and never the race."""

from collections.abc import Sequence
from typing import Protocol

from game.shell.actions import Action
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class Speeds(Protocol):
    @property
    def speed(self) -> float: ...

    def press(self, action: Action) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Playback:
    def __init__(self, speed: float = 1.0, speeds: Sequence[float] = SPEEDS) -> None:
        self._speeds = speeds
        self.speed = speed

    def press(self, action: Action) -> None:
        if action in (Action.SLOWER, Action.FASTER):
            index = self._speeds.index(self.speed) + (1 if action is Action.FASTER else -1)
            self.speed = self._speeds[max(0, min(len(self._speeds) - 1, index))]

    def draw(self, canvas: Canvas) -> None:
        if self.speed != 1:
            canvas.chip(f"{self.speed:g}× SPEED", canvas.width - 404, 30, 110, AMBER, INK, 24, 16)
