"""What a mode tells `saves` about its files. Each mode's own schema is a module in `saves.schemas`.

The setups, results and commands that a schema names are stored. Adding a field with a default is safe.
Renaming or removing one, or narrowing its range, needs a migration.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from saves.header import Board, Models, Summary, Timing
from sim.core.checks import Checked
from sim.core.race import Race, Result, View
from sim.core.recording import Recording

S = TypeVar("S")
R = TypeVar("R", bound=Result[Any])


class Choices(Checked, frozen=True):
    """A section of the settings that belongs to a mode, such as what its set-up screen last showed."""

    section: ClassVar[str]


@dataclass(frozen=True, kw_only=True)
class RunSchema(Generic[S, R]):
    """How one mode's runs are stored. Each `check_` raises ValueError if a file's parts do not agree."""

    mode: str
    setup: type[S]
    result: type[R]
    command: Any  # the type of one command, which may be a union
    models: Callable[[], Models]  # today's version of each model that decides the race
    race: Callable[[S], Race[Any, Any]]
    summary: Callable[[S, R], Summary]
    check_result: Callable[[S, R], None]
    check_body: Callable[[S, Recording[Any]], None]
    csv: Callable[[S, Recording[Any]], bytes]
    is_demo: Callable[[S], bool] = attrgetter("demo")
    is_fair: Callable[[S], bool] = lambda setup: True  # the rider is the one that his board allows
    lacks: Callable[[S], str | None] = lambda setup: None  # what riding it again would need, in words
    # Of a race saved midway, with the commands that were waiting. It must not load any kernel.
    check_snapshot: Callable[[S, bytes, Sequence[Any]], None] = lambda setup, snapshot, waiting: None


def summary_of(
    board: Board,
    venue: str,
    result: Result[Any],
    gear: str = "",
    placed: bool = False,
    timing: Timing | None = None,
) -> Summary:
    """Builds a run's summary. `placed` is for a race against others; `timing` ranks it on its board."""
    you = result.player
    place = you.place if placed else None
    return Summary(board, result.level, venue, you.name, gear, you.status, place, len(result.riders), timing)


def course_digest(figures: Iterable[float], prefix: str = "") -> str:
    """A board's `course`: a hash of whatever in a level bears on the time."""
    text = prefix + " ".join(repr(float(figure)) for figure in figures)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def check_solo_result(setup: object, result: Result[Any]) -> None:
    if [rider.player for rider in result.riders] != [True]:
        raise ValueError("its result is not that of one rider")


def check_field(result: Result[Any], are_players: Sequence[bool], is_sound: bool = True) -> None:
    """The result holds each number once, and the players are those entered. `is_sound` is the mode's own."""
    riders = sorted((rider.number, rider.player) for rider in result.riders)
    if riders != list(enumerate(are_players, 1)) or not is_sound:
        raise ValueError("its result is not that of its field")


def check_events(recording: Recording[Any], riders: int) -> None:
    """A gate's `other` is its number, and not a rider."""
    if any(max(each.rider, each.other * (each.kind != "gate")) >= riders for each in recording.events):
        raise ValueError("an event names a rider who was not there")


class _RiddenInBatches(Race[Any, Any], Protocol):
    def ride(self, commands: Sequence[Any], steps: int) -> object: ...


def views_every(interval: int, race: _RiddenInBatches, recording: Recording[Any]) -> Iterator[View]:
    """Rides a recording's commands on a fresh race: its start, a view every `interval` steps, and its end."""
    ridden = 0
    yield race.view()
    for steps, held in recording.commands:
        while steps and not race.done:
            taken = min(steps, interval - ridden % interval)
            race.ride(held, taken)
            steps, ridden = steps - taken, ridden + taken
            if race.done or ridden % interval == 0:
                yield race.view()
