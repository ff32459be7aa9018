"""Key scripts: one event a line, as `SECONDS press|release|tap KEY`."""

import math
from collections import deque
from pathlib import Path
from typing import NamedTuple

import pygame

from levels.files import BadInputError, read_text

_VERBS = {"press": (True, False), "release": (False, True), "tap": (True, True)}
_NICKNAMES = {"↑": "up", "↓": "down", "←": "left", "→": "right", "esc": "escape"}
_ROUNDING_S = 1e-9  # the race clock is a sum of steps


class KeyEvent(NamedTuple):
    time_s: float
    key: int
    presses: bool
    releases: bool


class KeyScript:
    def __init__(self, events: list[KeyEvent]) -> None:
        self._events = deque(events)

    def __bool__(self) -> bool:
        return bool(self._events)

    def take_due(self, time_s: float) -> KeyEvent | None:
        due = self._events and self._events[0].time_s <= time_s + _ROUNDING_S
        return self._events.popleft() if due else None


def read_key_script(path: Path) -> KeyScript:
    """Needs pygame's display to have started, since that knows the keys' names."""
    events = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if words := line.partition("#")[0].split():
            try:
                events.append(_parse(words))
            except ValueError as error:
                raise BadInputError(path, f"line {number}: {error}") from error
    return KeyScript(sorted(events, key=lambda event: event.time_s))


def _parse(words: list[str]) -> KeyEvent:
    if len(words) < 3:
        raise ValueError(f"expected SECONDS press|release|tap KEY, not {' '.join(words)[:60]!r}")
    seconds, verb, name = words[0], words[1].lower(), " ".join(words[2:])
    try:
        time_s = float(seconds.replace("−", "-"))
    except ValueError:
        time_s = math.nan
    if not math.isfinite(time_s):
        raise ValueError(f"the time must be in seconds, like 12.5, not {seconds[:20]!r}")
    if verb not in _VERBS:
        raise ValueError(f"the action must be press, release or tap, not {words[1][:20]!r}")
    try:
        key = pygame.key.key_code(_NICKNAMES.get(name.lower(), name.lower()))
    except ValueError:
        cause = f"no key is named {name[:20]!r}; try up, down, left, right, return or escape"
        raise ValueError(cause) from None
    return KeyEvent(time_s, key, *_VERBS[verb])
