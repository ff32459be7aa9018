"""The stored runs and choices of the braking descent."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from saves.export import csv_of
from saves.header import Board, Models, Summary, Timing
from saves.schema import Choices, RunSchema, check_solo_result, course_digest, summary_of
from sim.core.recording import Recording
from sim.descent import race
from sim.descent.road import bends_of
from sim.descent.setup import DescentSetup
from sim.descent.view import DescentView, check_trace, rider_in

_CSV_HEADINGS = "time_s,distance_m,speed_mps,lever,brake_n,lateral_n,accel_mps2,curvature_per_m,grip,turn"


class DescentChoices(Choices, frozen=True):
    section = "descent"
    level: str = "meadow-lane"
    assist: bool = False
    spring_return: bool = False


def descent_board(setup: DescentSetup) -> Board:
    """A descent's leaderboard, keyed by the course and its physics but not by its name or seed."""
    road = setup.challenge
    bends = [value for bend in bends_of(road) for value in (bend.start_m, bend.length_m, bend.turn_deg)]
    course = course_digest((road.grade, road.friction, road.mass_kg, road.length_m, *bends))
    return Board("descent", course, "", ("braking marks",) if setup.assist else (), _models())


def _models() -> Models:
    return (("descent", race.MODEL_VERSION),)


def _summary(setup: DescentSetup, result: race.DescentResult) -> Summary:
    you = result.player
    timing = Timing(you.time_s, you.splits_s, result.distance_m, 0.0, 0.0) if you.time_s else None
    return summary_of(descent_board(setup), setup.challenge.name, result, timing=timing)


def _csv_row(time_s: float, rider: DescentView) -> tuple[float, ...]:
    motion = (time_s, rider.distance_m, rider.speed_mps, rider.lever, rider.brake_n, abs(rider.lateral_n))
    turn = (rider.bend_per_m > 0) - (rider.bend_per_m < 0)
    return *motion, rider.accel_mps2, abs(rider.bend_per_m), rider.grip, turn


def _csv_rows(recording: Recording[Any]) -> Iterator[tuple[float, ...]]:
    """A row for every step. A change of the lever gives two rows at one instant: before, then after."""
    samples = [(view.time_s, rider_in(view)) for view in recording.trace.views]
    yield _csv_row(*samples[0])
    for (before_s, before), (time_s, rider) in pairwise(samples):
        if rider.lever != before.lever:
            began = {
                "brake_n": rider.began_brake_n,
                "accel_mps2": rider.began_accel_mps2,
                "grip": rider.began_grip,
            }
            yield _csv_row(before_s, before._replace(lever=rider.lever, **began))
        if time_s > before_s:
            yield _csv_row(time_s, rider)


DESCENT = RunSchema(
    mode="descent",
    setup=DescentSetup,
    result=race.DescentResult,
    command=race.Brake,
    models=_models,
    race=race.Descent,
    summary=_summary,
    check_result=check_solo_result,
    check_body=lambda setup, recording: check_trace(recording.trace),
    csv=lambda setup, recording: csv_of(_CSV_HEADINGS.split(","), _csv_rows(recording)),
)
