"""What the bench found, and the targets that it is judged by."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sim.lab.measure import Measure

Size = tuple[int, int]

P99_TARGETS_MS = {(1280, 720): 6.9, (1920, 1080): 11}
SLOWEST_TARGET_MS = 16.7
RETRY_TARGET_MS = 100
HOME_TARGET_S, FIRST_RACE_TARGET_S = 0.8, 12


class RaceCosts(NamedTuple):
    key: str
    name: str
    mean_ms: float
    p99_ms: float
    slowest_ms: float
    slowest_in: str  # the screen that it showed
    wipe_ms: float  # how long the longest wipe lasted
    retry_ms: float
    peak_mb: float

    @property
    def row(self) -> list[str]:
        frames = [f"{each:.1f}" for each in (self.mean_ms, self.p99_ms, self.slowest_ms)]
        return [self.name, *frames, self.slowest_in, f"{self.wipe_ms:.0f}", f"{self.retry_ms:.0f}"]


@dataclass
class Findings:
    """The mappings of measures are by their keys in the JSON."""

    launches: dict[str, Measure] = field(default_factory=dict)
    races: dict[Size, list[RaceCosts]] = field(default_factory=dict)
    copies_ms: dict[Size, float] = field(default_factory=dict)
    tour_retries_ms: dict[Size, dict[str, float]] = field(default_factory=dict)  # by mode
    others: dict[str, Measure] = field(default_factory=dict)

    def targets(self) -> list[Measure]:
        """Each is judged by its worst race, which it names."""
        p99s = [
            _worst(
                f"A frame’s 99th percentile at {size[1]}p", P99_TARGETS_MS[size], self._each("p99_ms", size)
            )
            for size in self.races
        ]
        slowest = _worst("The slowest frame", SLOWEST_TARGET_MS, self._each("slowest_ms", *self.races))
        in_the_tour = [
            (took_ms, f"the Tour, {mode}, {size[1]}p")
            for size, retries_ms in self.tour_retries_ms.items()
            for mode, took_ms in retries_ms.items()
        ]
        retry = _worst("A retry", RETRY_TARGET_MS, [*self._each("retry_ms", *self.races), *in_the_tour])
        return [each for each in (*p99s, slowest, *self.launches.values(), retry) if each]

    def by_key(self) -> dict[str, float]:
        figures = {key: measure.value for key, measure in (self.launches | self.others).items()}
        for (width, height), races in self.races.items():
            for race in races:
                own = {name: value for name, value in race._asdict().items() if name.endswith("_ms")}
                own |= {"wall_p99_ms": race.p99_ms, "copies": race.mean_ms / self.copies_ms[width, height]}
                figures |= {f"{race.key}_{width}x{height}_{name}": value for name, value in own.items()}
        for (width, height), retries_ms in self.tour_retries_ms.items():
            figures |= {f"tour_{mode}_{width}x{height}_retry_ms": ms for mode, ms in retries_ms.items()}
        return figures

    def _each(self, figure: str, *sizes: Size) -> list[tuple[float, str]]:
        return [
            (getattr(race, figure), f"{race.name}, {size[1]}p") for size in sizes for race in self.races[size]
        ]


def _worst(name: str, target_ms: float, figures: Iterable[tuple[float, str]]) -> Measure | None:
    worst = max(figures, default=None)
    return Measure(f"{name} ({worst[1]})", worst[0], "ms", high=target_ms) if worst else None
