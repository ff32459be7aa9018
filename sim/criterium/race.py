"""A criterium, behind the protocol that every race shares.

Its command is `sim.bunch.body.Controls`, one for each player. Its events are `gate` (the leader ends the lap
in `other`), `prime`, `bell`, `attack`, `out` (lapped), `finish`, `shoulder`, `wheels`, `verge`, `remount` and
`crash`, whose `other` is to blame.
"""

from collections.abc import Sequence

from sim.bunch.body import Controls
from sim.core.engine import TO_THE_END, Engine, EngineRace
from sim.core.events import Event
from sim.core.race import View
from sim.core.snapshot import CLOCK_FIXED, CLOCK_RANGES, SavedTable, SavedTables
from sim.core.table import fingerprint
from sim.criterium import tuning
from sim.criterium.result import CriteriumResult, placings
from sim.criterium.setup import CriteriumSetup
from sim.criterium.start import line_up
from sim.criterium.step import advance_criterium
from sim.criterium.view import rider_ranges, view_of

MODEL_VERSION = 2  # raise it with any change that moves a fingerprint

_BUILD = ("mass_kg", "drag_area_m2", "cp_w", "sprint_w", "full_reserve_j", "recovery", "cobbles", "gravel")
_FIXED = ("index", "team", "role", "sprinter", "level", "nerve", *_BUILD)


class Criterium(EngineRace[Controls]):
    step_s = 1.0 / tuning.STEPS_PER_S
    sample_s = tuning.SAMPLE_S

    def __init__(self, setup: CriteriumSetup) -> None:
        self.setup, self.tables = setup, line_up(setup)
        self.contest, self.riders = self.tables.contests[0], self.tables.riders
        self._engine = Engine(advance_criterium, *self.tables)
        count = len(self.riders)
        ranges = {**CLOCK_RANGES, "on_road": (0, count), "bunch": (0, count - 1)}
        self._saved = SavedTables(
            contests=SavedTable(
                self.tables.contests, (*CLOCK_FIXED, "lap_m", "finish_m", "laps", "players"), ranges
            ),
            riders=SavedTable(self.riders, _FIXED, rider_ranges(setup)),
            file=SavedTable(self.tables.file, ranges={"body": (0, count - 1)}),
        )

    def ride(self, commands: Sequence[Controls] = (), steps: int = TO_THE_END) -> list[Event]:
        for rider, keys in zip(self.riders[: self.contest.players], commands, strict=False):
            if rider.human:
                rider.push, rider.steer = keys.push, keys.steer
        return self._engine.run(steps, tuning.STEPS_PER_S)

    def view(self) -> View:
        return view_of(self.tables)

    def fingerprint(self) -> str:
        return fingerprint(self.tables.contests, self.riders)

    def result(self) -> CriteriumResult:
        setup = self.setup
        return CriteriumResult(
            mode="criterium",
            level=setup.level,
            seed=setup.seed,
            distance_m=setup.finish_m - setup.start_m,
            ranked=bool(self.done and setup.players and not setup.demo),
            fingerprint=self.fingerprint(),
            riders=placings(setup, self.riders),
            laps=setup.laps,
            rivals=setup.rivals,
            rain=setup.conditions.rain,
            fifth_wheel_j=round(float(self.contest.fifth_wheel_j), 1),
            back_wheel_j=round(float(self.contest.back_wheel_j), 1),
        )
