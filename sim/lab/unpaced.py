"""Many sprints or eliminations, measured."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from sim.core.streams import seeds_from
from sim.lab.keirin import with_a_crash, won_from_the_best_start
from sim.lab.measure import Measure, median_of, percent, winners_speeds_kmh
from sim.track.athletes import STANDARD_GEAR, draw_field, middle_rider
from sim.track.setup import UnpacedSetup, Velodrome
from sim.track.unpaced.race import Unpaced, UnpacedResult

REFERENCE_LEVEL = "indoor-250"
_FIELD_SIZE = 6


def setups(
    mode: str, level: str, velodrome: Velodrome, rank: str, first_seed: int, races: int, rivals: str
) -> Iterator[UnpacedSetup]:
    """Setups with random fields. A sprint's riders are equals, so that only the draw and tactics decide."""
    for seed in seeds_from(first_seed, races):
        field = draw_field(seed, rank, 2 if mode == "sprint" else _FIELD_SIZE, gear=None)
        if mode == "sprint":
            field = tuple(replace(each, athlete=middle_rider(rank), gear=STANDARD_GEAR) for each in field)
        yield UnpacedSetup(level, velodrome, rank, field, seed, rivals=rivals, mode=mode)


def ride(setup: UnpacedSetup) -> UnpacedResult:
    race = Unpaced(setup)
    race.ride_out()
    return race.result()


def measure(results: Sequence[UnpacedResult]) -> list[Measure]:
    return _sprints(results) if results[0].mode == "sprint" else _eliminations(results)


def _sprints(results: Sequence[UnpacedResult]) -> list[Measure]:
    heats = [heat for result in results for heat in result.heats]
    first_to_lead = [result.riders[0].start_position == 1 for result in results]
    return [
        Measure(
            "Heats won by the rider drawn to lead",
            percent([h.led_by == h.won_by for h in heats]),
            "%",
            35,
            65,
        ),
        Measure("Matches won by the first to lead", percent(first_to_lead), "%", 35, 65),
        Measure("Matches that need a third heat", percent([len(each.heats) == 3 for each in results]), "%"),
        Measure("Winner's last 200 m, median", median_of([heat.last_200_s for heat in heats]), "s"),
        Measure("Winning margin, median", median_of([heat.margin_s for heat in heats]), "s", high=0.3),
        Measure("Heats lost by a foul", percent([heat.foul for heat in heats]), "%", high=2),
    ]


def _eliminations(results: Sequence[UnpacedResult]) -> list[Measure]:
    winners = [result.riders[0] for result in results]
    speeds_kmh = winners_speeds_kmh(results)
    return [
        Measure("Winner's speed, median", median_of(speeds_kmh), "km/h", 44, 56),
        Measure(
            "Put out by, median", median_of([out.by_m for each in results for out in each.exits]), "m", high=2
        ),
        Measure("Won by the top seed", percent([winner.seeding == 1 for winner in winners]), "%", 20, 55),
        Measure("Won by the bottom seed", percent([w.seeding == _FIELD_SIZE for w in winners]), "%", low=2),
        Measure("Won from the best start position", won_from_the_best_start(results), "%", high=30),
        Measure("Races with a crash", with_a_crash(results), "%", high=10),
    ]
