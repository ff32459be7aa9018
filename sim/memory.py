"""Caches of what one mode or career works out: its roads, scenery, riders' ratings and medal rides.

Each is small, but together they come to tens of megabytes, so the game empties them on coming home.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])

_clearers: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[Function], Function]:
    """Like `lru_cache`, but emptied by `forget_all`."""

    def decorate(function: Function) -> Function:
        cached = lru_cache(most)(function)
        on_forgetting(cached.cache_clear)
        return cast(Function, cached)

    return decorate


def on_forgetting(clear: Callable[[], None]) -> None:
    """Has `forget_all` empty a cache of another kind."""
    _clearers.append(clear)


def forget_all() -> None:
    for clear in _clearers:
        clear()
