"""Finding the state in which practice begins, by riding a run again as far as a split."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from sim.core.events import Event
from sim.core.race import Race, View

Commands = Sequence[tuple[int, Sequence[Any]]]  # as in a recording

_RUN_UP_M = 120.0  # the furthest before a split that practice may begin...
_RUN_UP_SHARE = 0.6  # ...and as a share of a sector
_TRIED_EVERY_S = 0.1
_FASTEST_MPS = 200.0  # of any rider, so that a batch of steps never overshoots


class BatchRace(Race[Any, Any], Protocol):
    """Any `EngineRace` is one."""

    def ride(self, commands: Sequence[Any], steps: int) -> list[Event]: ...


class Takeover(NamedTuple):
    snapshot: bytes
    time_s: float
    distance_m: float
    calm: bool


def distance_in(view: View) -> float:
    return float(view.values[0, view.columns.names.index("distance_m")])


def find_takeover(
    race: BatchRace, commands: Commands, split_m: float, sector_m: float, is_calm: Callable[[View], bool]
) -> Takeover | None:
    """The last calm moment shortly before the split, or else the split itself.

    Returns None if these commands never bring the race there.
    """
    from_m, found = split_m - min(_RUN_UP_M, _RUN_UP_SHARE * sector_m), None
    for steps, held in commands:
        while steps and not race.done:
            at_m = distance_in(view := race.view())
            if at_m >= from_m and ((calm := is_calm(view)) or (at_m >= split_m and not found)):
                found = Takeover(race.snapshot(), view.time_s, at_m, calm)
            if at_m >= split_m:
                return found
            taken = min(steps, round(max(_TRIED_EVERY_S, (from_m - at_m) / _FASTEST_MPS) / race.step_s))
            race.ride(held, taken)
            steps -= taken
    return None
