"""How hard an event is: what a simulated person wins in five tries, and what the two lazy plays win."""

from functools import partial
from typing import NamedTuple

from game.careers.tour.judging import Contest, Outcome
from game.careers.tour.proofs import TRIES, person, ride_event

LAZY_PLAYS = ("hands-off", "hold-up")


class Tried(NamedTuple):
    person: list[Outcome]
    lazy: dict[str, Outcome]

    @property
    def tries_to_first_star(self) -> int | None:
        return next((number for number, each in enumerate(self.person, 1) if 1 in each.won), None)

    @property
    def is_fair(self) -> bool:
        """Whether the person wins the first star, and laziness no third."""
        return bool(self.tries_to_first_star) and not any(3 in each.won for each in self.lazy.values())


def try_out(contest: Contest) -> Tried:
    tries = [ride_event(contest, partial(person, number=number)) for number in range(TRIES)]
    return Tried(tries, {way: ride_lazily(contest, way) for way in LAZY_PLAYS})


def ride_lazily(contest: Contest, way: str) -> Outcome:
    return ride_event(contest, lambda heat: heat.discipline.ways[way])
