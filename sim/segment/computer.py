"""The computer's ride of a road, and the medals that follow from it.

It plans a line, its braking and its pacing, and then really rides them with the player's keys. Wherever that
takes it off the road it backs off and rides again, and it keeps its best ride.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np

from sim.bunch import road_tuning
from sim.bunch.conditions import Weather
from sim.bunch.road import Floats, Road
from sim.bunch.roadway import Point, roadway
from sim.core.engine import TO_THE_END, Engine
from sim.core.maths import clamp, lerp
from sim.core.table import Table, as_array, table
from sim.segment import tuning
from sim.segment.line import plan_line, plan_speeds
from sim.segment.pacing import Efforts, no_efforts, plan_efforts
from sim.segment.setup import SegmentSetup
from sim.segment.state import Cue, Rider, at_the_start
from sim.segment.step import Passage, advance_segment


class Plan(NamedTuple):
    cues: Table[Cue]
    efforts: Efforts


class ComputerRide(NamedTuple):
    """Each array has a value for every point of the road, as the arrays of its `centre_line` do."""

    time_s: float
    falls: int
    plan: Plan
    times_s: Floats
    offsets_m: Floats
    speeds_mps: Floats
    powers_w: Floats
    reserves_j: Floats
    braking: Floats  # share of full brakes
    across_mps2: Floats
    off_road_m: Floats

    @property
    def busy(self) -> Any:
        """Whether it is braking, or leaning too far to pedal freely, at each point."""
        return (self.braking > 0) | (np.abs(self.across_mps2) > road_tuning.PEDAL_LEAN_MPS2[0])


def computer_ride(setup: SegmentSetup) -> ComputerRide:
    """Its ride of the whole road. The last two are remembered."""
    return _best_ride(setup.road, setup.conditions.weather)


def medal_times_s(setup: SegmentSetup) -> dict[str, float]:
    """The time for each medal, best first. The margins grow with the share of the ride spent in corners."""
    ride = computer_ride(setup)
    cornering = float(np.cumsum(np.diff(ride.times_s) * ride.busy[1:])[-1]) / ride.time_s
    return {name: ride.time_s * (1 + lerp(ends, cornering)) for name, ends in tuning.MEDAL_MARGINS.items()}


def engine_for(
    riders: Table[Rider], road: Table[Point], plan: Plan | None, passages: Table[Passage] | None = None
) -> Engine:
    cues, efforts = plan or Plan(table(Cue, 0), no_efforts())
    noted = table(Passage, 0) if passages is None else passages
    return Engine(advance_segment, riders, road, cues, cast("Table[object]", efforts), noted)


@lru_cache(maxsize=2)
def _best_ride(road: Road, weather: Weather) -> ComputerRide:
    points = roadway(road, weather)
    fewest, most = tuning.RIDES
    affordable = int(tuning.RIDING_M / road.length_m)
    lines = tuning.LINE_STIFFNESS[: max(1, affordable // most)]
    rides = int(clamp(affordable, fewest, most))
    nerve = lerp(tuning.NERVE, (most - rides) / (most - fewest))
    tries = (
        ride for stiffness in lines for ride in _rides(points, plan_line(points, stiffness), nerve, rides)
    )
    return min(tries, key=lambda ride: (ride.falls, ride.time_s + _verge_m(ride, road)))


def _verge_m(ride: ComputerRide, road: Road) -> float:
    return np.count_nonzero(ride.off_road_m > 0) * road.spacing_m


def _rides(road: Table[Point], line: Table[Cue], first_nerve: float, rides: int) -> Iterator[ComputerRide]:
    """Rides of one line, each more careful where the last left the road, until one stays on it."""
    nerve = np.full(len(road), first_nerve)
    plan_speeds(road, line, nerve)
    efforts = plan_efforts(road, line)
    before, after = (round(reach_m / road[1].distance_m) for reach_m in tuning.BACKING_OFF_M)
    for _ in range(rides):
        ride = _ride(road, Plan(line, efforts))
        yield ride
        if ride.off_road_m.max() <= 0:
            return
        backing_off = np.ones(len(road))
        for index in np.flatnonzero(ride.off_road_m > 0).tolist():
            near = backing_off[max(0, index - before) : index + after]
            fell = ride.off_road_m[index] > road_tuning.VERGE_M
            np.minimum(
                near, tuning.BACKING_OFF * (tuning.BACKING_OFF * tuning.BACKING_OFF if fell else 1), out=near
            )
        nerve *= backing_off
        line = cast("Table[Cue]", as_array(line).copy())
        plan_speeds(road, line, nerve)


def _ride(road: Table[Point], plan: Plan) -> ComputerRide:
    riders, passages = at_the_start(road), table(Passage, len(road))
    rider, noted = riders[0], as_array(passages)
    rider.computer = True
    passages[0].speed_mps, passages[0].reserve_j = rider.speed_mps, rider.reserve_j
    engine_for(riders, road, plan, passages).run(TO_THE_END, tuning.STEPS_PER_S)
    return ComputerRide(
        time_s=float(rider.finish_s),
        falls=int(rider.falls),
        plan=plan,
        times_s=noted["time_s"],
        offsets_m=noted["offset_m"],
        speeds_mps=noted["speed_mps"],
        powers_w=noted["power_w"],
        reserves_j=noted["reserve_j"],
        braking=noted["brake_mps2"] / road_tuning.BRAKE_MPS2,
        across_mps2=noted["across_mps2"],
        off_road_m=noted["off_road_m"],
    )
