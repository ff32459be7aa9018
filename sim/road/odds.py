"""Each rider's chance of winning on a course, by his reputation or by his own staff's belief."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from sim.road import tuning
from sim.road.reading import CourseFeatures
from sim.road.setup import Attributes, Racer

# What wins each kind of finish
_WEIGHTS = {
    "sprint": {"sprint": 0.72, "positioning": 0.16, "flat": 0.06, "punch": 0.06},
    "hills": {"hills": 0.5, "punch": 0.22, "sprint": 0.18, "endurance": 0.1},
    "mountain": {"mountain": 0.8, "endurance": 0.1, "altitude": 0.05, "punch": 0.05},
    "cobbles": {"cobbles": 0.45, "flat": 0.25, "endurance": 0.12, "sprint": 0.1, "punch": 0.08},
    "gravel": {"gravel": 0.36, "flat": 0.34, "endurance": 0.16, "sprint": 0.08, "punch": 0.06},
}


def rating(attributes: Attributes, finish: str) -> float:
    """How good a rider is, from 0 to 100, in one of the kinds of finish in `Finishes`."""
    return fsum([weight * getattr(attributes, name) for name, weight in _WEIGHTS[finish].items()])


class Chance(NamedTuple):
    """A rider's chance of winning in each of the two ways that a race can end."""

    sprint: float
    selection: float  # on the climbs and sectors

    @property
    def total(self) -> float:
        return self.sprint + self.selection


class Odds:
    """The odds of one field on one course. The public ones add up to 1."""

    def __init__(self, racers: Sequence[Racer], reading: CourseFeatures) -> None:
        self.reading = reading
        hard = {
            name: share for name, share in reading.finishes._asdict().items() if name != "sprint" and share
        }
        self._blend = {name: share / fsum(hard.values()) for name, share in hard.items()}
        reputed = [self._ratings(racer.reputed, racer.hype) for racer in racers]
        self._best = [max(way) for way in zip(*reputed, strict=True)]
        self._totals = [
            fsum([_weight(best - each) for each in way])
            for best, way in zip(self._best, zip(*reputed, strict=True), strict=True)
        ]
        self.public = [self._chance(each).total for each in reputed]

    def believed(self, racer: Racer) -> Chance:
        """His chance as his own staff sees it, against the others' reputations."""
        return self._chance(self._ratings(racer.believed, 0))

    def standing(self, racer: Racer, team: Sequence[Racer]) -> int:
        """His rank among the other teams' riders, as his own staff sees it."""
        his = self.believed(racer).total
        own = [self._chance(self._ratings(mate.reputed, mate.hype)).total for mate in team]
        return 1 + sum(chance > his for chance in self.public) - sum(chance > his for chance in own)

    def _ratings(self, attributes: Attributes, hype: int) -> tuple[float, float]:
        selection = fsum([share * rating(attributes, name) for name, share in self._blend.items()])
        return rating(attributes, "sprint") + hype, selection + hype

    def _chance(self, ratings: tuple[float, float]) -> Chance:
        ways = self.reading.finishes.sprint, 1.0 - self.reading.finishes.sprint
        return Chance(
            *(
                way * _weight(best - his) / total
                for way, best, his, total in zip(ways, self._best, ratings, self._totals, strict=True)
            )
        )


def _weight(points_short: float) -> float:
    """A rider's chance against the best's. It falls as an exponential at first, and then more slowly."""
    root = 1.0 / max(0.5, 1.0 + points_short / (8.0 * tuning.ODDS_POINTS))
    for _ in range(3):
        root *= root
    return root
