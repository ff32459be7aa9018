"""The stored runs of a segment."""

import hashlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from saves.export import csv_of, spreadsheet_safe
from saves.header import Board, Models, Summary, Timing
from saves.schema import Choices, RunSchema, check_solo_result, course_digest, summary_of, views_every
from sim.bunch.body import Controls
from sim.bunch.road import centre_line
from sim.core.race import View
from sim.core.recording import Recording
from sim.segment import race, tuning
from sim.segment.setup import TYPICAL, SegmentSetup
from sim.segment.view import check_trace, exact_rider_in

_CSV_HEADINGS = "time_s,rider,distance_m,speed_mps,power_w,x_m,y_m,offset_m,grip,reserve_j,elevation_m,fallen"
_CSV_STEPS = tuning.STEPS_PER_S // 10


class SegmentChoices(Choices, frozen=True):
    section = "segment"
    level: str = "shepherds-drop"  # or a route or a course...
    from_m: float = 0.0  # ...and the stretch of it
    to_m: float = 0.0
    shows_line: bool = False


def segment_board(setup: SegmentSetup) -> Board:
    """A segment's leaderboard, keyed by the road and the weather but not by name, scenery or hour."""
    line, weather = centre_line(setup.road), setup.conditions.weather
    shape = hashlib.sha256()
    for column in (line.x_m, line.y_m, line.elevation_m, line.width_m, line.surface):
        shape.update(np.ascontiguousarray(column, "<f8").data)
    figures = (line.spacing_m, weather.wind_mps, weather.wind_from_deg, weather.rain)
    return Board("segment", course_digest(figures, shape.hexdigest()), "", (), _models())


def _models() -> Models:
    return (("segment", race.MODEL_VERSION),)


def _summary(setup: SegmentSetup, result: race.SegmentResult) -> Summary:
    """Only the typical rider sets a time, so a stage's time trial is on no board and is nobody's ghost."""
    you, timing = result.player, None
    if you.time_s and setup.physique == TYPICAL:
        timing = Timing(you.time_s, you.splits_s, result.distance_m, 0.0, 0.0)
    return summary_of(segment_board(setup), setup.road.name, result, timing=timing)


def _every_tenth(setup: SegmentSetup, recording: Recording[Any]) -> Iterator[View]:
    """Views at most 0.1 s apart. A long run's trace is coarser, so its commands are ridden again.

    Practice cannot be, since its file does not hold the state in which it began, so it gives its own samples.
    """
    times_s = recording.trace.times_s
    is_practice = times_s[0] > 0
    if is_practice or not recording.commands or np.diff(times_s).max(initial=0) < 0.1001:
        yield from recording.trace.views
    else:
        yield from views_every(_CSV_STEPS, race.Segment(setup), recording)


def _csv_rows(setup: SegmentSetup, recording: Recording[Any]) -> Iterator[tuple[object, ...]]:
    """Times and places have the digits that differentiating them twice needs."""
    name = spreadsheet_safe(setup.rider)
    for view in _every_tenth(setup, recording):
        you = exact_rider_in(view._replace(values=view.values.astype(np.float32)))  # as a file holds it
        motion = (f"{value:.4f}" for value in (you.distance_m, you.speed_mps, you.power_w))
        place = (f"{value:.7f}" for value in (you.x_m + you.x_rest_m, you.y_m + you.y_rest_m))
        state = (f"{value:.4f}" for value in (you.offset_m, you.grip, you.reserve_j, you.elevation_m))
        yield f"{view.time_s:.8f}", name, *motion, *place, *state, int(you.fallen)


SEGMENT = RunSchema(
    mode="segment",
    setup=SegmentSetup,
    result=race.SegmentResult,
    command=Controls,
    models=_models,
    race=race.Segment,
    summary=_summary,
    check_result=check_solo_result,
    check_body=lambda setup, recording: check_trace(recording.trace),
    csv=lambda setup, recording: csv_of(_CSV_HEADINGS.split(","), _csv_rows(setup, recording)),
    check_snapshot=race.check_snapshot,
)
