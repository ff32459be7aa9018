"""The stored runs and choices of a criterium."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from saves.export import riders_csv
from saves.header import Board, Models, Summary
from saves.schema import Choices, RunSchema, check_events, check_field, course_digest, summary_of, views_every
from sim.bunch.body import Controls
from sim.core.checks import require_between, require_one_of
from sim.core.race import Columns, View
from sim.core.recording import Recording
from sim.core.rivals import RIVALS
from sim.core.table import as_array
from sim.core.trace import Trace
from sim.criterium import race, tuning
from sim.criterium.result import CriteriumResult
from sim.criterium.setup import FEWEST_RIDERS, MOST_LAPS, MOST_RIDERS, USUAL_RIDERS, CriteriumSetup
from sim.criterium.view import COLUMNS, check_trace, field_in

WEATHERS = ("usual", "dry", "rain")

_CSV_NAMES = (
    *("distance_m", "speed_mps", "power_w", "x_m", "y_m", "offset_m", "grip", "reserve_j"),
    *("elevation_m", "shelter", "position", "fallen", "on_road"),
)
_CSV_COLUMNS, _CSV_STEPS = Columns(_CSV_NAMES, 0), tuning.STEPS_PER_S // 10

# A view is rounded to steps of one over these, which are finer than the eye can tell, and pack well.
_STEPS_PER_UNIT = {
    **dict.fromkeys(("distance_m", "offset_m", "east", "north", "reach_m"), 128),
    **dict.fromkeys(("speed_mps", "aim_m", "shelter", "grip_along", "grip_across", "crank_turns"), 64),
    **dict.fromkeys(("x_m", "y_m", "elevation_m", "across_mps2", "standing", "tuck", "rising"), 8),
    "power_w": 1,
    "reserve_j": 1 / 32,
}
_ROUNDED = [COLUMNS.names.index(name) for name in _STEPS_PER_UNIT]
_PER_UNIT = np.array([*_STEPS_PER_UNIT.values()])
_USUAL_SAMPLE_S, _FINISH_SAMPLE_S = 0.4, 1 / 15
_FINISH_M, _FINISH_PLACES = 25.0, 12  # the finish is while one of these places is this near to the line


class CriteriumChoices(Choices, frozen=True):
    section = "criterium"
    level: str = "port-elm"
    riders: int = USUAL_RIDERS
    laps: int = 0  # 0 is the circuit's usual number
    rivals: str = RIVALS[0]
    weather: str = WEATHERS[0]
    players: int = 1
    loops: tuple[str, ...] = ()  # the library's routes that are listed as circuits, by name

    def __post_init__(self) -> None:
        require_between("riders", self.riders, FEWEST_RIDERS, MOST_RIDERS)
        require_between("laps", self.laps, 0, MOST_LAPS)
        require_one_of("rivals", self.rivals, RIVALS)
        require_one_of("weather", self.weather, WEATHERS)
        require_between("players", self.players, 1, 2)


class StoredCriterium(race.Criterium):
    """The same race with a small trace: its views are rounded, and sampled closely only at the finish."""

    def view(self) -> View:
        view = super().view()
        view.values[:, _ROUNDED] = np.rint(view.values[:, _ROUNDED] * _PER_UNIT) / _PER_UNIT
        return view

    @property
    def sample_s(self) -> float:  # type: ignore[override]
        """It goes by the distances as a view has them, but needs none, since an unseen step makes none."""
        riders, per_m = as_array(self.riders), _STEPS_PER_UNIT["distance_m"]
        past_m = np.rint(riders["distance_m"] * per_m) / per_m - self.setup.finish_m
        finishing = (np.abs(past_m) < _FINISH_M) & (riders["position"] <= _FINISH_PLACES)
        return _FINISH_SAMPLE_S if finishing.any() else _USUAL_SAMPLE_S


def _models() -> Models:
    return (("criterium", race.MODEL_VERSION),)


def _summary(setup: CriteriumSetup, result: CriteriumResult) -> Summary:
    board = Board("criterium", course_digest([setup.laps], setup.lap.points.hex()), "", (), _models())
    placed = result.player.status != "abandoned"
    return replace(summary_of(board, setup.lap.name, result, placed=placed), rivals=setup.rivals)


def _check_result(setup: CriteriumSetup, result: CriteriumResult) -> None:
    count = len(setup.entrants)
    culprits = [rider.brought_down_by for rider in result.riders if rider.brought_down_by is not None]
    is_sound = setup.players > 0 and all(1 <= number <= count for number in culprits)
    check_field(result, [rider < setup.players for rider in range(count)], is_sound)


def _check_body(setup: CriteriumSetup, recording: Recording[Any]) -> None:
    check_events(recording, len(setup.entrants))
    check_trace(recording.trace, setup)
    if recording.trace.views[-1].time_s > setup.finish_m / tuning.SLOWEST_MPS + 2 * tuning.TIME_LIMIT_S:
        raise ValueError("its trace lasts longer than its race can")


def _every_tenth(setup: CriteriumSetup, recording: Recording[Any]) -> Iterator[View]:
    """Its commands are ridden again, for exact figures. Another model's run gives its trace instead."""
    if not recording.commands:
        tenths = np.arange(0, recording.trace.views[-1].time_s + 1e-9, _CSV_STEPS / tuning.STEPS_PER_S)
        yield from map(recording.trace.at, tenths.tolist())
    else:
        yield from views_every(_CSV_STEPS, race.Criterium(setup), recording)


def _csv(setup: CriteriumSetup, recording: Recording[Any]) -> bytes:
    """Distances are from the start line, so the grid's are negative."""

    def exported(view: View) -> View:
        field = field_in(view)
        named = field._asdict() | {
            "distance_m": field.distance_m - setup.start_m,
            "grip": np.hypot(field.grip_along, field.grip_across),
            "on_road": field.shown,
        }
        return View(view.time_s, _CSV_COLUMNS, np.array([named[name] for name in _CSV_NAMES]).T)

    trace = Trace.of([exported(view) for view in _every_tenth(setup, recording)])
    return riders_csv(trace, [entrant.name for entrant in setup.entrants], _CSV_NAMES)


CRITERIUM = RunSchema(
    mode="criterium",
    setup=CriteriumSetup,
    result=CriteriumResult,
    command=Controls,
    models=_models,
    race=StoredCriterium,
    summary=_summary,
    check_result=_check_result,
    check_body=_check_body,
    csv=_csv,
)
