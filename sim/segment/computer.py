"""The computer's ride of a road, and the medals that follow from it.

It plans a line, its braking and its pacing, and then really rides them with the player's keys. Wherever that
takes it off the road it backs off and rides again, and it keeps its best ride.
"""

from collections.abc import Iterator
from itertools import accumulate, product
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from sim.bunch import road_tuning
from sim.bunch.conditions import Weather
from sim.bunch.line import Cue, plan_line, plan_speeds
from sim.bunch.road import Floats, Road
from sim.bunch.roadway import Point, roadway
from sim.core.engine import TO_THE_END, Engine
from sim.core.maths import clamp, lerp
from sim.core.table import Table, as_array, fill_column, table
from sim.memory import remembered
from sim.segment import tuning
from sim.segment.pacing import Efforts, no_efforts, plan_efforts
from sim.segment.setup import TYPICAL, Physique, SegmentSetup
from sim.segment.state import Build, Rider, at_the_start, build_of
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
    leaning: Floats  # from 0 to 1, as a turn stops it pedalling
    off_road_m: Floats

    @property
    def busy(self) -> NDArray[np.bool_]:
        """Whether it is braking, or leaning too far to pedal freely, at each point."""
        return (self.braking > tuning.REAL_BRAKING) | (self.leaning > 0)


def computer_ride(setup: SegmentSetup) -> ComputerRide:
    """Its ride of the whole road. The last two are remembered."""
    return _best_ride(setup.road, setup.conditions.weather, setup.physique)


def medal_times_s(setup: SegmentSetup) -> dict[str, float]:
    """The typical rider's time for each medal, best first.

    The margins grow with what the line is worth on this road, which the computer finds by riding it again
    down the middle. Silver must beat every ride that holds ↑, or taps it and then does nothing, unless that
    would crowd the medals.
    """
    best_s = _best_ride(setup.road, setup.conditions.weather, TYPICAL).time_s
    unsteered_s, lazy_s = _lazy_times_s(setup.road, setup.conditions.weather)
    share = clamp((unsteered_s / best_s - 1) / tuning.MOST_LINE_WORTH, 0.0, 1.0)
    margins = {name: lerp(ends, share) for name, ends in tuning.MEDAL_MARGINS.items()}
    next_margin = max(tuning.LEAST_LAZINESS, lazy_s / best_s - 1)
    for name, step in tuning.MEDAL_STEPS.items():
        next_margin = margins[name] = min(margins[name], step * next_margin)
    times_s = (best_s * (1 + margin) for margin in margins.values())
    spaced_s = accumulate(times_s, lambda harder_s, time_s: max(time_s, harder_s + tuning.LEAST_MEDAL_GAP_S))
    return dict(zip(margins, spaced_s, strict=True))


def engine_for(
    riders: Table[Rider],
    builds: Table[Build],
    road: Table[Point],
    plan: Plan | None,
    passages: Table[Passage] | None = None,
) -> Engine:
    cues, efforts = plan or Plan(table(Cue, 0), no_efforts())
    noted = table(Passage, 0) if passages is None else passages
    return Engine(advance_segment, riders, builds, road, cues, cast("Table[object]", efforts), noted)


@remembered(2)
def _best_ride(road: Road, weather: Weather, physique: Physique) -> ComputerRide:
    points, builds = roadway(road, weather), build_of(physique)
    _, line_count, nerve_count = next(search for search in tuning.SEARCHES if road.length_m <= search[0])
    lines = [plan_line(points, stiffness) for stiffness in tuning.LINE_STIFFNESS[:line_count]]
    efforts = plan_efforts(
        points, plan_speeds(points, lines[0], np.full(len(points), tuning.NERVES[0])), builds
    )
    tries = product(lines, tuning.NERVES[:nerve_count])
    return min(
        (ride for line, nerve in tries for ride in _rides(points, builds, Plan(line, efforts), nerve)),
        key=_merit,
    )


@remembered(8)
def _lazy_times_s(road: Road, weather: Weather) -> tuple[float, float]:
    """Its time down the middle of the road, and the best time of holding ↑ or only tapping it."""
    points = roadway(road, weather)
    middle = table(Cue, len(points))
    fill_column(middle, "turn_per_m", as_array(points)["curvature_per_m"])
    plan = Plan(middle, _best_ride(road, weather, TYPICAL).plan.efforts)
    counts = next(counts for most_m, counts in tuning.LAZY_TAPS if road.length_m <= most_m)
    tapped = [(taps, at_s, 0) for taps in counts for at_s in tuning.LAZY_TAPS_AT_S if taps or not at_s]
    lazy_s = min(_lazy_time_s(points, *keys) for keys in (*tapped, (0, 0, 1)))
    return min(_rides(points, build_of(), plan, tuning.NERVES[0]), key=_merit).time_s, lazy_s


def _lazy_time_s(road: Table[Point], taps: int, at_s: int, push: int) -> float:
    """He taps ↑ so many times at this moment, and keeps `push` from then on."""
    builds = build_of()
    riders = at_the_start(road, builds[0])
    rider, engine = riders[0], engine_for(riders, builds, road, None)
    engine.run(at_s * tuning.STEPS_PER_S, tuning.STEPS_PER_S)
    rider.rung, rider.push = rider.rung + taps, push
    engine.run(TO_THE_END, tuning.STEPS_PER_S)
    return float(rider.finish_s) or np.inf


def _merit(ride: ComputerRide) -> tuple[bool, int, float]:
    """The least is best: a ride that ends, then one that stays up, then a quick one that is off the verge."""
    return (
        not ride.time_s,
        ride.falls,
        ride.time_s + tuning.VERGE_COST_S * int(np.count_nonzero(ride.off_road_m > 0)),
    )


def _rides(
    road: Table[Point], builds: Table[Build], plan: Plan, first_nerve: float
) -> Iterator[ComputerRide]:
    """Rides of one line, each more careful where the last left the road, until one stays on it."""
    nerve = np.full(len(road), first_nerve)
    before, after = (round(reach_m / road[1].distance_m) for reach_m in tuning.BACKING_OFF_M)
    for _ in range(int(clamp(tuning.RIDING_M / road[len(road) - 1].distance_m, *tuning.RIDES))):
        ride = _ride(road, builds, Plan(plan_speeds(road, plan.cues, nerve), plan.efforts))
        yield ride
        if ride.off_road_m.max() <= 0:
            return
        backing_off = np.ones(len(road))
        for index in np.flatnonzero(ride.off_road_m > 0).tolist():
            near = backing_off[max(0, index - before) : index + after]
            np.minimum(
                near,
                lerp(tuning.BACKING_OFF, min(1.0, ride.off_road_m[index] / road_tuning.VERGE_M)),
                out=near,
            )
        nerve *= backing_off


def _ride(road: Table[Point], builds: Table[Build], plan: Plan) -> ComputerRide:
    riders, passages = at_the_start(road, builds[0]), table(Passage, len(road))
    rider, noted = riders[0], as_array(passages)
    rider.computer = True
    passages[0].speed_mps, passages[0].reserve_j = rider.speed_mps, rider.reserve_j
    engine_for(riders, builds, road, plan, passages).run(TO_THE_END, tuning.STEPS_PER_S)
    return ComputerRide(
        time_s=float(rider.finish_s),
        falls=int(rider.falls),
        plan=plan,
        times_s=noted["time_s"].copy(),
        offsets_m=noted["offset_m"].copy(),
        speeds_mps=_single(noted["speed_mps"]),
        powers_w=_single(noted["power_w"]),
        reserves_j=_single(noted["reserve_j"]),
        braking=_single(noted["brake_mps2"] / road_tuning.BRAKE_MPS2),
        leaning=_single(noted["leaning"]),
        off_road_m=noted["off_road_m"].copy(),
    )


def _single(values: Floats) -> Floats:
    """What is only shown, and never planned from, is kept in single precision: a long road's is megabytes."""
    return cast("Floats", values.astype(np.float32))
