"""What a race is for, so that its result is judged by what the player needed."""

from typing import NamedTuple

from game.race.verdict import Verdict
from game.ui.words import ordinal
from sprites.palette import GOLD, GREEN, WHITE, Colour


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
        """In capitals, or empty if the stakes have no word for this result. A win is more than qualifying."""
        if place == 1 and (self.needed.places > 1 or not self.needed.title):
            return "YOU WIN"
        return (outcome.title if (outcome := self.outcome(place)) else self.missed).upper()

    def on_the_line(self, place: int) -> str:
        """The banner as the player finishes."""
        if place == 1:
            return "YOU WIN!"
        outcome = self.outcome(place)
        return f"{ordinal(place)}: {outcome.title.upper()}" if outcome else f"YOU FINISH {ordinal(place)}"

    def colour(self, place: int | None, otherwise: Colour = WHITE) -> Colour:
        return GOLD if place == 1 else GREEN if self.are_met(place) else otherwise

    def judge(self, place: int | None, found: Verdict, to_spare: str = "") -> Verdict:
        """`found` says why he won or lost, which needs no excuse if he did what he had to.

        `to_spare` is his margin over the first rider who missed out, such as "half a wheel".
        """
        follows = outcome.follows if (outcome := self.outcome(place)) else ""
        if place is None or not self.are_met(place):
            return found._replace(advice=f"{follows} {found.advice}".strip())
        if place == 1:
            return found._replace(advice=follows or found.advice)
        spare = f", with {to_spare} to spare" if to_spare else ""
        needed = f"You needed a place in the first {self.needed.places}, and were {ordinal(place)}{spare}."
        return Verdict(needed, follows or "That is all that was asked.")


FOR_THE_WIN = Stakes(Outcome(1, ""), Outcome(3, "On the podium"), podium=True)
