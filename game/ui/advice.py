"""Advice is written for the usual keys, held down. This puts it in the terms of the player's own."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.shell.app import App

_TAPPED = {
    "Hold ↑": "Tap ↑",
    "hold ↑": "tap ↑",
    "Let go of ↑": "Tap ↑ again",
    "let go of ↑": "tap ↑ again",
    "Hold ↓ through": "Tap ↓ during",
    "Let go of ↓, and hold ↑": "Ride on,",
    "↓ must be held as": "↓ must be tapped before",
}
_NAMED_KEY = re.compile(r"\b(Tab|Enter)\b|(?<=ress )3\b")


def in_the_players_terms(app: App, advice: str, sprinting: bool = False) -> str:
    if app.toggles and sprinting and "hold ↑" in advice.lower():
        return "Keep going"  # a tap would end it
    if app.toggles:
        advice = re.sub("|".join(_TAPPED), lambda held: _TAPPED[held[0]], advice)
    return _NAMED_KEY.sub(lambda key: app.input.key_names.get(key[0].upper(), key[0]), advice)
