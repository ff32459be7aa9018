"""The classifications before, during and after a stage, from its setup. Riders are start-list indices."""

from collections.abc import Iterable, Sequence
from math import isnan

from sim.core.events import Event
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race.scoring import add_times, award, enter_road
from sim.stage_race.standings import Standings


def before(setup: RoadSetup) -> Standings:
    """The morning's standings, with the leader on no time. Earlier stages' results are left empty."""
    racers = setup.racers
    order = sorted(range(len(racers)), key=lambda index: racers[index].behind_s or 0.0)
    ridden = max(setup.stage_number - 1, any(racer.behind_s is not None for racer in racers))
    return Standings(
        {index: float(int(racers[index].behind_s or 0)) for index in order},
        [[] for _ in range(ridden)],
        tallies={index: racer.tally for index, racer in enumerate(racers) if racer.tally},
    )


def after(setup: RoadSetup, result: RoadResult) -> Standings:
    standings = before(setup)
    enter_road(standings, range(len(setup.racers)), result, setup.stage)
    return standings


def virtual(
    setup: RoadSetup, gaps_s: Sequence[float | None], events: Iterable[Event] = (), placed: Sequence[int] = ()
) -> Standings:
    """The standings if the stage ended with these gaps to its front, after the lines in these events.

    A rider whose gap is None or NaN is unaccounted for, and is left out. Ties are broken as in a result,
    for which today's places are those of `placed`, in order. Everyone else shares the next.
    """
    standings = before(setup)
    crossed: list[list[int]] = [[] for _ in setup.lines]
    for event in events:
        if event.kind in ("prime", "gate") and 0 <= event.other < len(crossed):
            crossed[event.other].append(event.rider)
    for line, order in zip(setup.lines, crossed, strict=True):
        award(standings, line, order)
    places = {rider: place for place, rider in enumerate(placed)}
    places |= {rider: len(placed) for rider in standings.times_s if rider not in places}
    times_s = {
        rider: round(gap_s) for rider in places if (gap_s := gaps_s[rider]) is not None and not isnan(gap_s)
    }
    add_times(standings, times_s, places)
    return standings
