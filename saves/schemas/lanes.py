"""The stored runs and choices of the lane race."""

from collections.abc import Iterator
from typing import Any

from saves.export import csv_of, spreadsheet_safe
from saves.header import Board, Models, Summary
from saves.schema import Choices, RunSchema, check_events, check_field, summary_of
from sim.core.recording import Recording
from sim.lanes import race
from sim.lanes.coaches import BUILT_IN
from sim.lanes.rules import LaneSetup
from sim.lanes.view import check_trace, field_in

_CSV_HEADINGS = ("time_s", "team", "rider", "lane", "distance_m", "speed_mps", "energy")


class LaneChoices(Choices, frozen=True):
    section = "lanes"
    level: str = "dash"
    watching: bool = False
    coaches: tuple[str, ...] = ("train", "paceline", "wheelsucker", "diplomat", "blocker")  # yours first


def _models() -> Models:
    return (("lanes", race.MODEL_VERSION),)


def _summary(setup: LaneSetup, result: race.LaneResult) -> Summary:
    board = Board("lanes", "", "", (), _models())
    return summary_of(board, setup.rules.name, result, placed=bool(result.player.time_s))


def _check_result(setup: LaneSetup, result: race.LaneResult) -> None:
    check_field(result, [rider == setup.players_rider for rider in range(setup.size)])


def _check_body(setup: LaneSetup, recording: Recording[Any]) -> None:
    check_events(recording, setup.size)
    check_trace(recording.trace, setup.size, setup.rules.lanes)


def _missing_coach(setup: LaneSetup) -> str | None:
    name = next((name for name in setup.coaches if name not in BUILT_IN), None)
    return name and f"it was ridden with the coach {name}, and a run holds no code"


def _csv_rows(setup: LaneSetup, recording: Recording[Any]) -> Iterator[tuple[object, ...]]:
    """A row for each rider who is still racing, at each step."""
    teams = [spreadsheet_safe(team) for team in setup.team_names for _ in range(setup.rules.riders)]
    names = [spreadsheet_safe(name) for name in setup.rider_names]
    for view in recording.trace.views:
        field = field_in(view)
        columns = (field.racing, field.lane, field.distance_m, field.speed_mps, field.energy)
        rows = zip(teams, names, *(column.tolist() for column in columns), strict=True)
        for team, name, racing, lane, *rest in rows:
            if racing:
                yield f"{view.time_s:g}", team, name, int(lane), *rest


LANES = RunSchema(
    mode="lanes",
    setup=LaneSetup,
    result=race.LaneResult,
    command=race.LaneCommand,
    models=_models,
    race=race.LaneRace,
    summary=_summary,
    check_result=_check_result,
    check_body=_check_body,
    csv=lambda setup, recording: csv_of(_CSV_HEADINGS, _csv_rows(setup, recording)),
    lacks=_missing_coach,
)
