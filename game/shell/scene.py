"""What the shell asks of a screen. The app keeps a stack of them, and only the top one runs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

from game.shell.actions import Action
from game.shell.sound.cues import Cue
from sprites.canvas import Canvas
from sprites.pen import Point


class Scene(ABC):
    repeats_arrows = True  # a held arrow acts again and again, as in a menu
    scrolls_with_wheel = True  # the mouse's wheel acts as ↑ and ↓
    two_players = False
    wipes_in = False
    typing = False  # letters are text, not commands
    keeps_open_on_file_drop = True  # a race closes, so that the dropped file can replace it
    has_race_clock = False  # without one, a key script's next event acts on the next frame
    holds_collections = False  # while it is open, the garbage collector makes no full pass

    def update(self, elapsed_s: float) -> None:
        pass

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def rehearse(self, canvas: Canvas) -> None:
        """Draws it unseen before it is shown, so that its frames find their fonts and pictures cached."""
        self.draw(canvas)

    def ambience(self) -> Mapping[str, float]:
        """The level of each looping sound."""
        return {}

    def music(self) -> Cue | None:
        """None leaves it to the scene below."""
        return None

    def press(self, action: Action) -> None:
        pass

    def help_scene(self) -> Scene | None:
        """What H opens. None leaves it to the scene below, and the help returns itself."""
        return None

    def takes_key(self, key: int) -> bool:
        """Whether it wants the key itself, and not what the key means."""
        return False

    def point(self, place: Point, clicked: bool) -> None:
        """The pointer moved to, or clicked on, a place in canvas units."""

    def on_pointer_release(self) -> None:
        pass

    def on_trigger(self, share: float) -> None:
        """A pad's trigger moved, to this share of its travel."""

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
