"""Gamepads, which may come and go at any time."""

import contextlib
from collections.abc import Collection

import pygame
from pygame._sdl2 import controller

from game.shell.actions import ARROWS, SECOND_PLAYERS, Action

Control = int | tuple[int, int]  # a button, or a stick's axis and which way
Change = tuple[Action, bool]  # and whether it is now held

# Each control's name in a hint, and what it does
CONTROLS: dict[Control, tuple[str, Action]] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("↑", Action.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("↓", Action.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("←", Action.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("→", Action.RIGHT),
    pygame.CONTROLLER_BUTTON_A: ("A", Action.CONFIRM),
    pygame.CONTROLLER_BUTTON_START: ("B", Action.BACK),
    pygame.CONTROLLER_BUTTON_B: ("B", Action.BACK),
    pygame.CONTROLLER_BUTTON_Y: ("Y", Action.RETRY),
    pygame.CONTROLLER_BUTTON_BACK: ("VIEW", Action.HELP),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", Action.SLOWER),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", Action.FASTER),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: ("LS", Action.EXPORT),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("RS", Action.CAMERA),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): ("↑", Action.UP),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): ("↓", Action.DOWN),
    (pygame.CONTROLLER_AXIS_LEFTX, -1): ("←", Action.LEFT),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): ("→", Action.RIGHT),
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): ("RS↑", Action.ONE),
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): ("RS→", Action.TWO),
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): ("RS↓", Action.THREE),
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): ("RS←", Action.ZERO),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): ("RT", Action.BARS),
}
# No screen offers two of these, so X is whichever its hints name.
ON_X = (Action.SKIP, Action.LOCK, Action.REPLAY, Action.ERASE)
NAMES = {action: name for name, action in CONTROLS.values()} | dict.fromkeys(ON_X, "X")
NAMES |= {Action.PLAY: "A", Action.DASHBOARD: "RS↓"}

_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_FULL_TRAVEL = 32767
_SLACK = 0.04  # a trigger at rest seldom reads zero
_TILTED, _RETURNED = 0.55, 0.35  # apart, so that a stick on the edge does not chatter
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.35, 0.07


class Pads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pulls: dict[tuple[int, int], float] = {}
        self._newest = 0  # it stays the second player's even when it is pulled out
        self._held: dict[tuple[int, Control], Action] = {}
        self._repeat_in_s = 0.0

    @property
    def pull(self) -> float:
        """How far the most pulled trigger is in, from 0 to 1 in hundredths."""
        return max(self._pulls.values(), default=0.0)

    def start(self) -> None:
        controller.init()

    def connect(self, index: int) -> None:
        """Opens a new pad, which sends events only while it is open."""
        self._open = [pad for pad in self._open if pad.attached()]
        with contextlib.suppress(pygame.error):
            self._open.append(controller.Controller(index))
            self._newest = self._open[-1].as_joystick().get_instance_id()

    def changes(self, event: pygame.Event, two_players: bool, offered: Collection[Action]) -> list[Change]:
        """The actions that an event presses or releases. Of two players, the second has the newest pad."""
        pad, changes = event.instance_id, []
        for control, down in self._read(event):
            if not down and (pad, control) in self._held:
                changes.append((self._held.pop((pad, control)), False))
            elif down and (pad, control) not in self._held and (action := _meaning(control, offered)):
                if two_players and pad >= self._newest:
                    action = SECOND_PLAYERS.get(action, action)
                self._held[pad, control], self._repeat_in_s = action, _REPEAT_AFTER_S
                changes.append((action, True))
        return changes

    def repeats(self, elapsed_s: float) -> list[Action]:
        """A held arrow, as often as a keyboard would send it."""
        self._repeat_in_s -= elapsed_s
        if self._repeat_in_s > 0:
            return []
        self._repeat_in_s = _REPEAT_EVERY_S - (-self._repeat_in_s % _REPEAT_EVERY_S)  # less the overshoot
        return [action for action in self._held.values() if action in ARROWS][-1:]

    def release_all(self) -> None:
        self._held.clear()

    def _read(self, event: pygame.Event) -> list[tuple[Control, bool]]:
        pad = event.instance_id
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pulls = {key: pull for key, pull in self._pulls.items() if key[0] != pad}
            return [(control, False) for whose, control in self._held if whose == pad]
        if event.type != pygame.CONTROLLERAXISMOTION:
            return [(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)]
        travel = event.value / _FULL_TRAVEL
        if event.axis in _TRIGGERS:
            self._pulls[pad, event.axis] = round(max(0.0, (travel - _SLACK) / (1 - _SLACK)), 2)
        ways: list[tuple[int, int]] = [(event.axis, -1), (event.axis, 1)]
        return [(way, way[1] * travel > (_RETURNED if (pad, way) in self._held else _TILTED)) for way in ways]


def _meaning(control: Control, offered: Collection[Action]) -> Action | None:
    if control == pygame.CONTROLLER_BUTTON_X:
        return next((action for action in ON_X if action in offered), ON_X[0])
    if control == (pygame.CONTROLLER_AXIS_RIGHTY, 1) and Action.DASHBOARD in offered:
        return Action.DASHBOARD  # no screen offers both it and 3
    action = CONTROLS[control][1] if control in CONTROLS else None
    return None if action is Action.BARS and action not in offered else action  # elsewhere it is a brake
