"""From keys to what they mean."""

from enum import Enum, auto

import pygame


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SECOND_UP = auto()  # the second player's
    SECOND_DOWN = auto()
    SECOND_LEFT = auto()
    SECOND_RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    LOCK = auto()
    CAMERA = auto()
    DASHBOARD = auto()
    SLOWER = auto()
    FASTER = auto()
    FULLSCREEN = auto()
    HELP = auto()
    RETRY = auto()
    REPLAY = auto()
    EXPORT = auto()
    PLAY = auto()
    BARS = auto()  # it has no key until the player gives it one: a road race reads PLAY as this
    SKIP = auto()
    ERASE = auto()
    ZERO = auto()
    ONE = auto()
    TWO = auto()
    THREE = auto()

    @property
    def vertical(self) -> int:
        """1 for ↓, −1 for ↑, and otherwise 0."""
        return (self is Action.DOWN) - (self is Action.UP)

    @property
    def horizontal(self) -> int:
        """1 for →, −1 for ←, and otherwise 0."""
        return (self is Action.RIGHT) - (self is Action.LEFT)


ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
REPEATING = (*ARROWS, Action.ERASE)
SECOND_PLAYERS = {
    Action.UP: Action.SECOND_UP,
    Action.DOWN: Action.SECOND_DOWN,
    Action.LEFT: Action.SECOND_LEFT,
    Action.RIGHT: Action.SECOND_RIGHT,
}

# On a US keyboard. Key scripts always mean these; `Bindings` finds them on the player's own layout.
BINDINGS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_w: Action.SECOND_UP,
    pygame.K_a: Action.SECOND_LEFT,
    pygame.K_d: Action.SECOND_RIGHT,
    pygame.K_s: Action.LOCK,
    pygame.K_c: Action.CAMERA,
    pygame.K_g: Action.DASHBOARD,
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
    pygame.K_TAB: Action.SKIP,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_0: Action.ZERO,
    pygame.K_1: Action.ONE,
    pygame.K_2: Action.TWO,
    pygame.K_3: Action.THREE,
    pygame.K_KP_0: Action.ZERO,
    pygame.K_KP_1: Action.ONE,
    pygame.K_KP_2: Action.TWO,
    pygame.K_KP_3: Action.THREE,
}

# These keep their meaning, so that no choice of keys can lock a player out.
FIXED = tuple(key for key, action in BINDINGS.items() if action in (*ARROWS, Action.CONFIRM, Action.BACK))


class Keys:
    """The actions that are held. A press that is over before the next step still counts for that step."""

    def __init__(self) -> None:
        self._held: set[Action] = set()
        self._fresh: list[Action] = []

    def press(self, action: Action) -> bool:
        """Returns whether it is a new press, and not the system's repeat of a held key."""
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

    def held(self, action: Action) -> bool:
        return action in self._held

    def fresh(self) -> list[Action]:
        """The presses since the last step, in order."""
        return list(self._fresh)

    def down(self, action: Action) -> bool:
        return action in self._held or action in self._fresh

    def axis(self, negative: Action, positive: Action) -> int:
        return self.down(positive) - self.down(negative)

    def forget_presses(self) -> None:
        self._fresh.clear()
