"""What the criterium and the road race share in the Tour: persons who ride to a plan, and the finish."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import TypeVar

from game.careers.tour.attempt import Attempt, Discipline, Heat, Player
from game.careers.tour.measures import Measure, unit, yes_or_no
from levels.tour.event import STARS
from sim.core.checks import Checked, require_between, require_one_of
from sim.core.streams import Stream
from sim.lab.game_plan import GamePlan, Move, mistimed, rethought

_MOST_MOVES = 20
_TRIES_FOR_A_STAR = 120


class Planned(Checked, frozen=True, kw_only=True):
    """The part of a setup that only the simulated persons read."""

    plan: tuple[Move, ...] = ()  # as the event's story advises
    best_plan: tuple[Move, ...] = ()  # where the search for proofs begins, if not at `plan`

    def check_plans(self, verbs: Sequence[str]) -> None:
        for plan in (self.plan, self.best_plan):
            require_between("the number of moves in a plan", len(plan), 0, _MOST_MOVES)
            for move in plan:
                require_between("a move's metres to go", move.to_go_m, 0, 1_000_000)
                require_one_of("a move", move.verb, verbs)


P = TypeVar("P", bound=Planned)


class BunchDiscipline(Discipline[P]):
    @abstractmethod
    def riding_to(self, plan: GamePlan) -> Player:
        """A simulated person who keeps to this plan."""

    @abstractmethod
    def verbs(self, heat: Heat) -> Sequence[str]:
        """What a search may try in this race."""

    def person(self, heat: Heat, number: int) -> Player:
        def play(attempt: Attempt) -> Iterator[tuple[int, Sequence[object]]]:
            plan = mistimed(heat.options.plan, Stream(number, "person"), attempt.value("to_go_m") or 0.0)
            yield from self.riding_to(plan)(attempt)

        return play

    def search(self, heat: Heat) -> Iterator[Attempt]:
        """For each star, from the hardest, it keeps whatever change of plan comes no further from it."""
        from_m, verbs = heat.begin().value("to_go_m") or 0.0, self.verbs(heat)
        for star in reversed(range(STARS)):
            stream, least = Stream(star, "search"), inf
            best = plan = heat.options.best_plan or heat.options.plan
            for _ in range(_TRIES_FOR_A_STAR):
                yield (attempt := heat.ride(self.riding_to(plan)))
                if attempt.shortfall(star) <= least:
                    best, least = plan, attempt.shortfall(star)
                if least == 0:
                    break
                plan = rethought(best, stream, from_m, attempt.value("to_go_m") or 0.0, verbs)


def flag(read: Callable[[Attempt], object], does: str = "", does_not: str = "") -> Measure[Attempt]:
    return Measure(lambda attempt: bool(read(attempt)), yes_or_no, at_most=does_not, at_least=does)


def _margin_s(attempt: Attempt) -> float | None:
    if not attempt.was_ridden_out:
        return None
    first, second, *_ = attempt.order
    return second.time_s - first.time_s if first.player and first.time_s and second.time_s else None


MARGIN = Measure(_margin_s, unit("s", 1), at_least=lambda least_s: f"Win by {least_s:g} s")
