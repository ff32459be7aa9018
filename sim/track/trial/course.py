"""Where a trial's timing gates are, and what has been timed through them."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sim.core.events import Event
from sim.track.trial import tuning

_FASTEST_MPS = 20.0  # sustained; it bounds how many laps fit in the time limit


class Pass(NamedTuple):
    """One timed stretch, perhaps not yet complete. A kilo is a single pass."""

    from_m: float
    from_s: float
    splits_s: tuple[float, ...]  # the pass's own clock at each gate
    complete: bool


class TrialCourse:
    def __init__(self, mode: str, lap_m: float) -> None:
        self.flying = mode == "200m"
        self.length_m = tuning.FLYING_M if self.flying else tuning.KILO_M
        self.split_m = tuning.FLYING_SPLIT_M if self.flying else tuning.KILO_SPLIT_M
        self.splits = round(self.length_m / self.split_m)
        self.starts_m = [0.0]
        if self.flying:
            laps = int(tuning.FLYING_LIMIT_S * _FASTEST_MPS / lap_m)
            self.starts_m = [lap * lap_m - tuning.ROLL_ON_M for lap in range(1, laps + 1)]
        # (distance, pass, split). On a lap under 200 m, the next pass starts before this one ends.
        self.gates = sorted(
            (from_m + split * self.split_m, number, split)
            for number, from_m in enumerate(self.starts_m)
            for split in range(0 if self.flying else 1, self.splits + 1)
        )

    def finish_m(self, number: int = 0) -> float:
        return self.starts_m[number] + self.length_m

    def next_start_m(self, distance_m: float) -> float:
        """Where the next pass starts after this distance, or else where the last one does."""
        return self.starts_m[min(bisect_right(self.starts_m, distance_m), len(self.starts_m) - 1)]

    def passes(self, gate_times_s: Iterable[float]) -> list[Pass]:
        """Every pass begun, given the race clock at each gate reached so far."""
        clocks: dict[int, list[float]] = {} if self.flying else {0: [0.0]}
        for (_, number, _), time_s in zip(self.gates, gate_times_s, strict=False):
            clocks.setdefault(number, []).append(time_s)
        return [
            Pass(self.starts_m[number], from_s, tuple(t - from_s for t in rest), len(rest) == self.splits)
            for number, (from_s, *rest) in clocks.items()
        ]

    def passes_by(self, events: Iterable[Event], time_s: float) -> list[Pass]:
        """Every pass begun by `time_s`, from a recording's events."""
        return self.passes(
            event.time_s for event in events if event.kind == "gate" and event.time_s <= time_s
        )


@lru_cache(32)
def course_of(mode: str, lap_m: float) -> TrialCourse:
    return TrialCourse(mode, lap_m)


def best_of(passes: Iterable[Pass]) -> Pass | None:
    return min((one for one in passes if one.complete), key=lambda one: one.splits_s[-1], default=None)
