"""The regulars of free play. They lend their names to riders who were drawn as usual, so no race changes."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from levels.finding import read_level
from sim.core.streams import Stream
from sim.criterium.setup import CriteriumSetup
from sim.criterium.setup import Entrant as CriteriumEntrant
from sim.names import look_alike
from sim.rivals.manners import criterium_manner, track_manner
from sim.track.setup import Entrant, KeirinSetup, UnpacedSetup

E = TypeVar("E", Entrant, CriteriumEntrant)
S = TypeVar("S", bound=KeirinSetup)


@cache
def regulars() -> dict[str, str]:
    """Each one's manner, by name."""
    by_manner = read_level(Path(__file__).with_name("regulars.toml"), dict[str, list[str]])
    return {name: manner for manner, names in by_manner.items() for name in names}


def track_regulars(setup: S) -> S:
    """The same race, with a regular in every rival's place for which one of that manner is left."""
    habits = not isinstance(setup, UnpacedSetup)
    places = {
        index: track_manner(entrant.athlete.balance, entrant.habit if habits else None)
        for index, entrant in enumerate(setup.entrants)
        if not entrant.player
    }
    return replace(setup, entrants=_renamed(setup.entrants, places, setup.seed))


def criterium_regulars(setup: CriteriumSetup) -> CriteriumSetup:
    """The same race, with one regular of each manner as a guest of a rival team."""
    own_teams = {entrant.team for entrant in setup.entrants[: setup.players]}
    rivals = [index for index, entrant in enumerate(setup.entrants) if entrant.team not in own_teams]
    chosen = {
        criterium_manner(setup.entrants[index]): index
        for index in Stream(setup.seed, "guests").shuffled(rivals)
    }
    places = {index: manner for manner, index in chosen.items()}
    return replace(setup, entrants=_renamed(setup.entrants, places, setup.seed))


def _renamed(entrants: Sequence[E], manners: Mapping[int, str], seed: int) -> tuple[E, ...]:
    field, cast = list(entrants), Stream(seed, "regulars").shuffled(list(regulars()))
    for index, manner in manners.items():
        for name in cast:
            if regulars()[name] == manner and not any(look_alike(name, other.name) for other in field):
                field[index] = replace(field[index], name=name)
                break
    return tuple(field)
