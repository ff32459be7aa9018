"""Rivals in words: their levels, and what each is known for."""

from typing import NamedTuple

from game.race.promotion import next_level
from sim.track.keirin.result import KeirinResult
from sim.track.setup import Entrant, KeirinSetup, UnpacedSetup

LEVEL_NOTES = {
    "club": "Club riders waste their legs. One good kick can beat them.",
    "pro": "Pros have the same legs, but save them and answer a move.",
    "legend": "Legends have the same legs, and make you pay for a wheel.",
}
FULL_FIELD = 6


class Trait(NamedTuple):
    name: str
    answer: str  # how to use it


HABITS = {
    "lead-out": Trait("Leads out", "Take that wheel, and come off it late"),
    "sweep": Trait("Sweeps round", "Keep your right side open, and go too"),
    "wheel": Trait("Sits on a wheel", "Give no tow: shift your line, or jump first"),
    "mark": Trait("Marks and blocks", "Swings up as you come round: pass wide"),
}
_SPRINTER = Trait("Sprinter", "Fades: make the sprint a long one")
_STAYER = Trait("Stayer", "Has little jump: leave it late")
_ALL_ROUNDER = Trait("All-rounder", "Leave this one in the wind")


def build_of(balance: float) -> Trait:
    return _SPRINTER if balance > 0.6 else _STAYER if balance < 0.4 else _ALL_ROUNDER


def known_for(setup: KeirinSetup, entrant: Entrant) -> Trait:
    """His habit in a keirin. Habits are keirin plans, so in any other race it is his build."""
    if entrant.habit and not isinstance(setup, UnpacedSetup):
        return HABITS[entrant.habit]
    return build_of(entrant.athlete.balance)


def level_earned(setup: KeirinSetup, result: KeirinResult) -> str | None:
    """The next level of rivals, if a lone player has won a match sprint or beaten a full field."""
    alone = sum(entrant.player for entrant in setup.entrants) == 1 and not setup.demo
    contested = result.mode == "sprint" or len(setup.entrants) >= FULL_FIELD
    return next_level(setup.rivals) if alone and contested and result.player.place == 1 else None
