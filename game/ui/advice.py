"""Advice names actions, as in "$Hold $up", and is put in the player's own terms only when it is shown."""

from collections.abc import Callable
from string import Template
from typing import NamedTuple

from game.shell.app import App

_VERBS = {  # for a player who holds the key, and for one who taps it on and off
    "hold": ("hold", "tap"),
    "Hold": ("Hold", "Tap"),
    "through": ("through", "during"),
    "release_up": ("let go of $up", "tap $up again"),
    "Release_up": ("Let go of $up", "Tap $up again"),
}


class HeldOrTapped(NamedTuple):
    """Advice that differs by more than a verb for a player who taps."""

    held: str
    tapped: str


Advice = str | HeldOrTapped


def in_the_players_terms(app: App, advice: Advice, sprinting: bool = False) -> str:
    template = Template(advice if isinstance(advice, str) else advice[app.toggles])
    if app.toggles and sprinting and {"hold", "Hold"} & {*template.get_identifiers()}:
        return "Keep going"  # a tap would end the sprint
    verbs = {verb: ways[app.toggles] for verb, ways in _VERBS.items()}
    return Template(template.safe_substitute(verbs)).safe_substitute(app.input.spoken_names)


def naming_keys(app: App, advice: Advice) -> Callable[[], str]:
    """For a menu's note, which may outlast a change of keys or of layout."""
    return lambda: in_the_players_terms(app, advice)
