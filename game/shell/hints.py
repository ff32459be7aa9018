"""Hints: the actions that a screen offers, and what this player presses for each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.shell.actions import SECOND_PLAYERS, Action

Cap = Action | tuple[Action, ...] | str  # text is for what is no action, such as the mouse


class Hint(NamedTuple):
    cap: Cap
    text: str


Hints = Sequence[Hint]

UP_DOWN = (Action.UP, Action.DOWN)
LEFT_RIGHT = (Action.LEFT, Action.RIGHT)
FOUR_ARROWS = (Action.LEFT, *UP_DOWN, Action.RIGHT)
SLOWER_FASTER = (Action.SLOWER, Action.FASTER)
NUMBERS = (Action.ONE, Action.TWO, Action.THREE)
SECOND_ARROWS = tuple(SECOND_PLAYERS.values())

CHOOSE = Hint(UP_DOWN, "Choose")
SELECT = Hint(Action.CONFIRM, "Select")
SPEED = Hint(SLOWER_FASTER, "Speed")
CAMERA = Hint(Action.CAMERA, "Camera")
HELP = Hint(Action.HELP, "Help")
BACK = Hint(Action.BACK, "Back")

_SET_APART = (SLOWER_FASTER, (Action.LEFT, Action.ZERO))  # these could be read as one sign


def actions_of(cap: Cap) -> tuple[Action, ...]:
    """The actions that a click on a cap can press. The second player's keys are only shown."""
    if isinstance(cap, str) or cap == SECOND_ARROWS:
        return ()
    return cap if isinstance(cap, tuple) else (cap,)


def cap_text(cap: Cap, names: Mapping[Action, str]) -> str:
    if isinstance(cap, str):
        return cap
    actions = cap if isinstance(cap, tuple) else (cap,)
    return ("  " if cap in _SET_APART else " ").join(names[action] for action in actions)
