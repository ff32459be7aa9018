"""A screen. The app keeps a stack of them, and only the top one runs."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from game.shell.actions import Action
from sprites.canvas import Canvas
from sprites.pen import Point

if TYPE_CHECKING:
    from game.shell.app import App
    from game.ui.help import HelpPage


class Scene:
    repeats_arrows = True  # a held arrow acts again and again, as in a menu
    takes_the_wheel = True  # as ↑ and ↓
    two_players = False
    wipes_in = False
    typing = False  # letters are text, not commands
    stays_under_a_drop = True  # a menu does; a race makes way
    stops_the_clock = True  # so a key script's next event acts on the next frame

    def __init__(self, app: App) -> None:
        self.app = app

    def update(self, elapsed_s: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def ambience(self) -> Mapping[str, float]:
        """The level of each looping sound."""
        return {}

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.app.pop()

    def help_page(self) -> HelpPage | None:
        """None leaves it to the scene below."""
        return None

    def takes_key(self, key: int) -> bool:
        """Whether it wants the key itself, and not what the key means."""
        return False

    def point(self, place: Point, clicked: bool) -> None:
        """The pointer moved to, or clicked on, a place in canvas units."""

    def let_go(self) -> None:
        """The pointer's button came up."""

    def squeeze(self, share: float) -> None:
        """A pad's trigger moved."""

    def type(self, text: str) -> None:
        pass

    def drop(self, path: Path) -> Scene | None:
        """The scene to show for a file dropped on the window; None leaves it to the scene below."""
        return None

    def interrupt(self) -> None:
        """The player has turned away: to another window, to the help, or to a pad that came out."""

    def uncover(self) -> None:
        """The scene above it has gone."""

    def close(self) -> None:
        """It is leaving the stack, however that came about."""
