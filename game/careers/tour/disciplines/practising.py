"""What the segment, the descent and the lane race share: a person who practises, and a time to beat."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from game.careers.tour.attempt import Attempt, Heat, Player
from game.careers.tour.measures import Measure, unit, yes_or_no
from game.ui.words import clock
from levels.tour.event import STARS
from sim.core.streams import Stream

S = TypeVar("S", bound=tuple[Any, ...])

Habits = Mapping[str, Sequence[Any]]  # the fields of a person's style, and the values to try in each

_STARTS, _RIDES = 6, 60  # for each star: fresh starts, and rides after each


def as_player(hands: Callable[[Any, S], Iterable[tuple[int, Any]]], style: S) -> Player:
    """One of the lab's persons, who is given a race and a style, and yields steps and one command."""
    return lambda attempt: ((steps, (command,)) for steps, command in hands(attempt.race, style))


def practise(heat: Heat, player_of: Callable[[S], Player], first: S, habits: Habits) -> Iterator[Attempt]:
    """For each star in turn, the person changes two habits at a time, and keeps whatever came nearer to it.

    After so many rides he starts afresh, with every habit drawn again.
    """
    choices = Stream(0, "practice")

    def varied(style: Any, count: int) -> S:
        fields = choices.shuffled(list(habits))[:count]
        changed: S = style._replace(
            **{name: habits[name][choices.below(len(habits[name]))] for name in fields}
        )
        return changed

    def practise_for(star: int) -> Iterator[Attempt]:
        for start in range(_STARTS):
            best, least = varied(first, len(habits) if start else 0), float("inf")
            for ride in range(_RIDES):
                style = varied(best, 2) if ride else best
                yield (attempt := heat.ride(player_of(style)))
                if (missed := attempt.shortfall(star)) <= least:
                    best, least = style, missed
                if not least:
                    return

    for star in reversed(range(STARS)):  # a ride that wins the hardest often wins them all
        yield from practise_for(star)


def clock_measures(finish_s: Callable[[Attempt], float]) -> dict[str, Measure[Attempt]]:
    """`finish_s` gives the player's time, or 0 before the line."""

    def time_s(attempt: Attempt) -> float | None:
        return finish_s(attempt) or (None if attempt.over else attempt.race.time_s)

    return {
        "finished": Measure(lambda attempt: finish_s(attempt) > 0, yes_or_no, "", "Reach the line"),
        "time_s": Measure(time_s, _as_a_time, _time_words, only="rises"),
    }


def _as_a_time(time_s: float) -> str:
    return clock(time_s, 2) if time_s >= 60 else unit("s", 2)(time_s)


def _time_words(time_s: float) -> str:
    """With no more decimals than it needs."""
    decimals = next((count for count in (0, 1) if round(time_s, count) == time_s), 2)
    figure = clock(time_s, max(1, decimals)).removesuffix(".0")
    return f"Finish in {figure}{'' if time_s >= 60 else ' s'}"
