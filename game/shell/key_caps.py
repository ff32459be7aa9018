"""The keys that hints name: what each stands for, and what this player presses for it."""

from collections.abc import Mapping

import pygame

from game.shell import pads
from game.shell.actions import BINDINGS, Action

_CAPS = {
    "↑": Action.UP,
    "↓": Action.DOWN,
    "←": Action.LEFT,
    "→": Action.RIGHT,
    "ENTER": Action.CONFIRM,
    "ESC": Action.BACK,
    "SPACE": Action.PLAY,
    "TAB": Action.SKIP,
    "BACKSPACE": Action.ERASE,
    "S": Action.LOCK,
    "C": Action.CAMERA,
    "−": Action.SLOWER,
    "=": Action.FASTER,
    "F": Action.FULLSCREEN,
    "H": Action.HELP,
    "R": Action.RETRY,
    "V": Action.REPLAY,
    "E": Action.EXPORT,
    "0": Action.ZERO,
    "1": Action.ONE,
    "2": Action.TWO,
    "3": Action.THREE,
}
SECOND_ARROWS = "W S A D"
_SECOND_ACTIONS = (Action.SECOND_UP, Action.SECOND_DOWN, Action.SECOND_LEFT, Action.SECOND_RIGHT)
_NO_KEY = "?"


def actions_on(cap: str) -> list[Action]:
    """In order, for a cap such as `↑ ↓`."""
    return [] if cap == SECOND_ARROWS else [_CAPS[key] for key in cap.split() if key in _CAPS]


def keyboard_names(bindings: Mapping[int, Action]) -> dict[str, str]:
    """For each cap that is not the usual one."""
    own = {
        action: pygame.key.name(key).upper()
        for key, action in bindings.items()
        if BINDINGS.get(key) is not action
    }
    taken = {action for key, action in BINDINGS.items() if bindings[key] is not action}
    names = dict.fromkeys(taken - {Action.ERASE}, _NO_KEY) | own  # in a name, Backspace always erases
    seconds = (
        names.get(action, usual) for action, usual in zip(_SECOND_ACTIONS, SECOND_ARROWS.split(), strict=True)
    )
    return {cap: names[action] for cap, action in _CAPS.items() if action in names} | {
        SECOND_ARROWS: " ".join(seconds)
    }


def pad_names() -> dict[str, str]:
    return {cap: pads.NAMES[action] for cap, action in _CAPS.items() if action in pads.NAMES}
