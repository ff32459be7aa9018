"""From keys to what they mean."""

from collections.abc import Sequence
from enum import Enum, auto

import pygame


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    LOCK = auto()
    CAMERA = auto()
    SLOWER = auto()
    FASTER = auto()
    FULLSCREEN = auto()
    HELP = auto()
    RETRY = auto()
    REPLAY = auto()
    EXPORT = auto()
    PLAY = auto()
    ERASE = auto()
    AUTOMATIC = auto()
    STAND = auto()
    SIT = auto()
    TUCK = auto()


REPEATING = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.ERASE)

BINDINGS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_s: Action.LOCK,
    pygame.K_c: Action.CAMERA,
    pygame.K_MINUS: Action.SLOWER,
    pygame.K_KP_MINUS: Action.SLOWER,
    pygame.K_EQUALS: Action.FASTER,
    pygame.K_PLUS: Action.FASTER,
    pygame.K_KP_PLUS: Action.FASTER,
    pygame.K_f: Action.FULLSCREEN,
    pygame.K_h: Action.HELP,
    pygame.K_r: Action.RETRY,
    pygame.K_v: Action.REPLAY,
    pygame.K_e: Action.EXPORT,
    pygame.K_SPACE: Action.PLAY,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_0: Action.AUTOMATIC,
    pygame.K_1: Action.STAND,
    pygame.K_2: Action.SIT,
    pygame.K_3: Action.TUCK,
    pygame.K_KP_0: Action.AUTOMATIC,
    pygame.K_KP_1: Action.STAND,
    pygame.K_KP_2: Action.SIT,
    pygame.K_KP_3: Action.TUCK,
}


class Keys:
    """What is held. A press that is over before the next step still counts for that step."""

    def __init__(self) -> None:
        self._held: set[Action] = set()
        self._fresh: list[Action] = []

    def press(self, action: Action) -> bool:
        """False for the system's repeat of a key that is already held."""
        if action in self._held:
            return False
        self._held.add(action)
        self._fresh.append(action)
        return True

    def release(self, action: Action) -> None:
        self._held.discard(action)

    def release_all(self) -> None:
        self._held.clear()
        self._fresh.clear()

    def presses(self, action: Action) -> int:
        """How often it was pressed since the last step."""
        return self._fresh.count(action)

    def last_pressed(self, among: Sequence[Action]) -> Action | None:
        return next((action for action in reversed(self._fresh) if action in among), None)

    def down(self, action: Action) -> bool:
        return action in self._held or action in self._fresh

    def axis(self, negative: Action, positive: Action) -> int:
        return self.down(positive) - self.down(negative)

    def forget_presses(self) -> None:
        self._fresh.clear()
