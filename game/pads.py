"""Gamepads, which may come and go at any time."""

import contextlib

import pygame
from pygame._sdl2 import controller

from game.keys import PAD_BINDINGS, SECOND_PLAYERS, Action

_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_FULL_TRAVEL = 32767
_SLACK = 0.04  # a trigger at rest seldom reads zero


class Pads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pulls: dict[tuple[int, int], float] = {}
        self._newest = 0  # it stays the second player's even when it is pulled out
        self._held: dict[tuple[int, int], Action | None] = {}

    @property
    def pull(self) -> float:
        return max(self._pulls.values(), default=0.0)

    def start(self) -> None:
        controller.init()

    def connect(self, index: int) -> None:
        """A pad sends events only while it is open."""
        self._open = [pad for pad in self._open if pad.attached()]
        with contextlib.suppress(pygame.error):
            self._open.append(controller.Controller(index))
            self._newest = self._open[-1].as_joystick().get_instance_id()

    def action(self, event: pygame.Event, two_players: bool) -> Action | None:
        """Of two players, the second has the pad that came last. A button lets go of what it pressed."""
        button, action = (event.instance_id, event.button), PAD_BINDINGS.get(event.button)
        if event.type == pygame.CONTROLLERBUTTONUP:
            return self._held.pop(button, action)
        if action and two_players and event.instance_id >= self._newest:
            action = SECOND_PLAYERS.get(action, action)
        self._held[button] = action
        return action

    def trigger(self, event: pygame.Event) -> float | None:
        """The hardest pull on any trigger, in hundredths, if this event has changed it."""
        before = self.pull
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pulls = {key: pull for key, pull in self._pulls.items() if key[0] != event.instance_id}
        elif event.axis in _TRIGGERS:
            pull = max(0.0, (event.value / _FULL_TRAVEL - _SLACK) / (1 - _SLACK))
            self._pulls[event.instance_id, event.axis] = round(pull, 2)
        return self.pull if self.pull != before else None
