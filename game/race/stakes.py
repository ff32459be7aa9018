"""What a race is for, so that its result is judged by what the player needed."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """What comes of finishing in the first `places`."""

    places: int
    title: str  # the results' heading, such as "Qualified"
    follows: str = ""  # a sentence, such as "You ride the final."


class Stakes(NamedTuple):
    needed: Outcome
    consolation: Outcome | None = None  # for a few places more, such as a repechage
    missed: str = ""  # the heading for any other result, such as "Knocked out"
    podium: bool = False  # whether a place in the first three is followed by the mode's podium

    def are_met(self, place: int | None) -> bool:
        """`place` is None for a rider who was not placed."""
        return place is not None and place <= self.needed.places

    def outcome(self, place: int | None) -> Outcome | None:
        outcomes = filter(None, (self.needed, self.consolation))
        return next((each for each in outcomes if place is not None and place <= each.places), None)

    def heading(self, place: int | None) -> str:
        """In capitals, or empty if the stakes have no word for this result."""
        return (outcome.title if (outcome := self.outcome(place)) else self.missed).upper()
