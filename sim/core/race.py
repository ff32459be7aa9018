"""The one way to run a race. Play, demos, the lab and tests all go through it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sim.core.events import Event

Status = Literal["finished", "crashed", "eliminated", "abandoned"]


class Placing(Struct, frozen=True, kw_only=True):
    """One rider's line in a result. Each discipline adds its own figures."""

    place: int
    name: str
    team: str
    player: bool
    status: Status
    time_s: float | None


P_co = TypeVar("P_co", bound=Placing, covariant=True)
V = TypeVar("V", bound=NamedTuple)
C_contra = TypeVar("C_contra", contravariant=True)


class Result(Struct, Generic[P_co], frozen=True, kw_only=True):
    mode: str
    level: str
    seed: int
    distance_m: float
    ranked: bool
    fingerprint: str
    riders: tuple[P_co, ...]

    @property
    def player(self) -> P_co:
        return next(rider for rider in self.riders if rider.player)


class Columns(NamedTuple):
    """What a view holds. The first `smooth` columns may be interpolated; the rest are flags and indices."""

    names: tuple[str, ...]
    smooth: int


class View(NamedTuple):
    """One instant of a race: a row for each body, a column for each name."""

    time_s: float
    columns: Columns
    values: NDArray[np.float64]

    def rows(self, kind: type[V]) -> list[V]:
        """The rows as named tuples, matched by column name. A column that the tuple lacks is ignored."""
        pick, defaults = _reading(self.columns.names, kind)
        return [kind._make(pick(row + defaults)) for row in self.values.tolist()]


@lru_cache(32)
def _reading(names: tuple[str, ...], kind: Any) -> tuple[Callable[[list[float]], Any], list[float]]:
    """What picks a named tuple's fields from a row that is followed by its defaults, and those defaults."""
    both = (*names, *kind._field_defaults)
    return itemgetter(*map(both.index, kind._fields)), list(kind._field_defaults.values())


class Race(Protocol[C_contra, P_co]):
    """What every kind of race provides."""

    @property
    def time_s(self) -> float: ...

    @property
    def step_s(self) -> float:
        """The length of the next step."""

    @property
    def sample_s(self) -> float:
        """How often its trace is sampled."""

    @property
    def done(self) -> bool: ...

    def step(self, commands: Sequence[C_contra]) -> list[Event]:
        """Takes one step, given a command for each human rider in start number order. Returns its events."""

    def view(self) -> View: ...

    def result(self) -> Result[P_co]:
        """The result so far. Anyone who is still riding counts as abandoned."""

    def fingerprint(self) -> str:
        """A hash of the whole state."""

    def snapshot(self) -> bytes:
        """The whole state, as JSON by field name, so that it can outlive a change of model."""

    def restore(self, snapshot: bytes) -> None:
        """Goes back or forward, in place, to a snapshot of a race with the same setup.

        Raises ValueError, and leaves the race as it was, if the snapshot is unreadable or unsafe to ride.
        """
