"""A screen that is only looked at, and offers a few keys."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint, Hints
from game.ui.screen import Screen


class Option(NamedTuple):
    """A key that a screen offers, and what it does."""

    hint: Hint
    act: Callable[[], None]


class OptionsScreen(Screen):
    click_is_enter = True
    repeats_arrows = scrolls_with_wheel = False

    def __init__(self, app: App, options: Iterable[Option]) -> None:
        """One of them is Enter's. A later option for a key replaces an earlier one."""
        super().__init__(app)
        self._options = {each.hint.cap: each for each in options}

    @property
    def hints(self) -> Hints:
        return [option.hint for option in self._options.values()]

    @property
    def onward(self) -> str:
        """What Enter does, in capitals for a button."""
        return self._options[Action.CONFIRM].hint.text.upper()

    def press(self, action: Action) -> None:
        if option := self._options.get(action):
            option.act()
