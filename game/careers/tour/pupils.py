"""Simulated persons for the first lessons, who do as the prompts say, a quarter of a second late."""

from collections.abc import Callable

from game.careers.tour.attempt import Player
from levels.tour.event import TourEvent

_PUPILS: dict[str, Callable[[int], Player]] = {}


def pupil_of(event: TourEvent) -> Callable[[int], Player] | None:
    """It is given the number of the try."""
    return _PUPILS.get(event.id)
