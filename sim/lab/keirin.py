"""Many keirins, measured against real racing."""

from collections.abc import Iterator, Sequence
from statistics import mode

from sim.core.race import Result
from sim.core.streams import seeds_from
from sim.lab.measure import Measure, median_of, percent, winners_speeds_kmh
from sim.track.athletes import draw_field, in_class
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup, Velodrome

REFERENCE_LEVEL = "outdoor-400"
FIELD_SIZE = 6

# The 5th and 95th percentiles of Japanese keirin winners on 400 m tracks, in A3 and in SS
_FASTEST_200_S = (11.5, 10.8)
_SLOWEST_200_S = (12.9, 12.0)
_PACERS_KMH = 50  # a race that is slower than its pacer has become a crawl
_WAYS_TO_WIN = {"lead-out": "leading out", "sweep": "sweeping round", "wheel": "coming off a wheel"}


def setups(
    level: str, velodrome: Velodrome, rank: str, first_seed: int, races: int, rivals: str
) -> Iterator[KeirinSetup]:
    for seed in seeds_from(first_seed, races):
        yield KeirinSetup(
            level, velodrome, rank, draw_field(seed, rank, FIELD_SIZE, gear=None), seed, rivals=rivals
        )


def ride(setup: KeirinSetup) -> Result[KeirinPlacing]:
    race = Keirin(setup)
    race.ride_out()
    return race.result()


def measure(results: Sequence[Result[KeirinPlacing]], rank: str, timed: bool = True) -> list[Measure]:
    """`timed` is for the reference track, the only one whose last 200 m has real figures to meet."""
    winners = [result.riders[0] for result in results]
    podiums = [(result.riders[0].time_s, result.riders[1].time_s) for result in results]
    margins_s = [second - first for first, second in podiums if first and second]
    low_s, high_s = (round(in_class(rank, ends), 2) for ends in (_FASTEST_200_S, _SLOWEST_200_S))
    last_200 = Measure(
        "Winner's last 200 m, median", median_of([w.last_200_s for w in winners]), "s", low_s, high_s
    )
    speeds_kmh = winners_speeds_kmh(results)
    return [
        last_200 if timed else last_200.without_target(),
        Measure("The slowest race's speed", min(speeds_kmh, default=0), "km/h", low=_PACERS_KMH),
        Measure("Winning margin, median", median_of(margins_s), "s", high=0.15),
        Measure("Won by the top seed", percent([w.seeding == 1 for w in winners]), "%", 30, 50),
        Measure("Won by the bottom seed", percent([w.seeding == FIELD_SIZE for w in winners]), "%", low=2),
        *(
            Measure(f"Won with a plan of {words}", percent([w.strategy == way for w in winners]), "%", 15, 70)
            for way, words in _WAYS_TO_WIN.items()
        ),
        Measure("Won with a plan of marking", percent([w.strategy == "mark" for w in winners]), "%"),
        *(
            Measure(f"Won, as ridden, by {words}", percent([w.ridden == way for w in winners]), "%", 15, 70)
            for way, words in _WAYS_TO_WIN.items()
        ),
        Measure("Won from the best start position", won_from_the_best_start(results), "%", high=25),
        Measure("Races with a crash", with_a_crash(results), "%", 1, 6),
    ]


def won_from_the_best_start(results: Sequence[Result[KeirinPlacing]]) -> float:
    """The percentage of races won from the start position that won most often."""
    starts = [result.riders[0].start_position for result in results]
    best = mode(starts)
    return percent([start == best for start in starts])


def with_a_crash(results: Sequence[Result[KeirinPlacing]]) -> float:
    """The percentage of races in which somebody crashed out."""
    return percent([any(rider.status == "crashed" for rider in result.riders) for result in results])
