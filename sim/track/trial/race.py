"""A time trial, behind the protocol that every race shares."""

from collections.abc import Sequence
from math import inf

from sim.bunch.motion import place_on_lap
from sim.core.engine import TO_THE_END, Engine, EngineRace
from sim.core.events import Event
from sim.core.race import Placing, Result, View
from sim.core.table import Table, columns, fill_column, fingerprint, table
from sim.track import oval
from sim.track.legs import fit_legs
from sim.track.setup import Pacing, TrialSetup
from sim.track.trial import tuning
from sim.track.trial.course import Pass, best_of, course_of
from sim.track.trial.effort import take_posture
from sim.track.trial.snapshot import saved_tables
from sim.track.trial.state import SEATED, STANDING, STARTS, Cue, Gate, Soloist, Trial, TrialControls
from sim.track.trial.step import advance_trial
from sim.track.tuning import SAMPLE_S, STEPS_PER_S, TRIAL_BIKE_KG
from sim.track.view import columns_of

COLUMNS = columns_of(Soloist, without=("shelter", "wobble", "wheel", "room_left_m", "room_right_m", "lock"))
MODEL_VERSION = 1  # raise it with any change that moves a fingerprint


class TrialPlacing(Placing, frozen=True, kw_only=True):
    """A trial's result. The fields after `passes_s` describe the best pass."""

    gear: str
    start: str | None  # how a kilo's standing start went
    lunge_s: float | None
    passes_s: tuple[float, ...]
    splits_s: tuple[float, ...] = ()
    from_s: float = 0.0  # where it began, on the race clock and the race's distance
    from_m: float = 0.0
    wheels_m: float = 0.0  # the paths really ridden
    centre_m: float = 0.0


class TimeTrial(EngineRace[TrialControls]):
    step_s = 1.0 / STEPS_PER_S
    sample_s = SAMPLE_S

    def __init__(self, setup: TrialSetup, cues: Table[Cue] | None = None) -> None:
        """With `cues`, the computer copies a ride."""
        self.setup = setup
        self.course = course_of(setup.mode, setup.velodrome.lap_m)
        self._trials, self._riders = table(Trial, 1), table(Soloist, 1)
        self.trial, self.rider = self._trials[0], self._riders[0]
        self._gates = table(Gate, len(self.course.gates))
        fill_column(self._gates, "distance_m", [distance_m for distance_m, _, _ in self.course.gates])
        self._lay_course()
        self._set_up_rider()
        if setup.pacing:
            self._set_pacing(setup.pacing)
        sections = oval.sections(setup.velodrome)
        cues = table(Cue, 0) if cues is None else cues
        self._engine = Engine(advance_trial, self._trials, self._riders, sections, self._gates, cues)
        self._saved = saved_tables(self._trials, self._riders, self._gates)

    def ride(self, commands: Sequence[TrialControls], steps: int = TO_THE_END) -> list[Event]:
        rider = self.rider
        if not rider.computer:
            ((rider.up, rider.down, rider.steer, rider.asked_position, rider.stop),) = commands
        return self._engine.run(steps, STEPS_PER_S)

    def view(self) -> View:
        return View(self.time_s, COLUMNS, columns(self._riders, COLUMNS.names))

    def fingerprint(self) -> str:
        return fingerprint(self._trials, self._riders, self._gates)

    def passes(self) -> list[Pass]:
        return self.course.passes(columns(self._gates, ["time_s"])[: self.trial.next_gate, 0].tolist())

    def result(self) -> Result[TrialPlacing]:
        setup, passes = self.setup, self.passes()
        best, start = best_of(passes), None if self.course.flying else STARTS[self.rider.start]
        wheels_m, centre_m = self._paths_m(best) if best else (0.0, 0.0)
        placing = TrialPlacing(
            place=1,
            name=setup.entrant.name,
            team=setup.entrant.team,
            player=setup.entrant.player,
            status="finished" if best else "abandoned",
            time_s=best.splits_s[-1] if best else None,
            gear=str(setup.entrant.gear),
            start=start,
            lunge_s=float(self.rider.lunge_s) if start == "lunge" else None,
            passes_s=tuple(one.splits_s[-1] for one in passes if one.complete),
            splits_s=best.splits_s if best else (),
            from_s=best.from_s if best else 0.0,
            from_m=best.from_m if best else 0.0,
            wheels_m=wheels_m,
            centre_m=centre_m,
        )
        return Result(
            mode=setup.mode,
            level=setup.level,
            seed=setup.seed,
            distance_m=self.course.length_m,
            ranked=bool(best) and setup.pacing is None,
            fingerprint=self.fingerprint(),
            riders=(placing,),
        )

    def _paths_m(self, timed: Pass) -> tuple[float, float]:
        gates = columns(self._gates, ["distance_m", "wheels_m", "centre_m"]).tolist()
        paths = {distance_m: (wheels_m, centre_m) for distance_m, wheels_m, centre_m in gates}
        first, last = paths.get(timed.from_m, (0.0, 0.0)), paths[timed.from_m + self.course.length_m]
        return last[0] - first[0], last[1] - first[1]

    def _lay_course(self) -> None:
        trial, velodrome = self.trial, self.setup.velodrome
        oval.lay_course(trial, velodrome, self.course.finish_m())
        trial.flying = self.course.flying
        trial.gun_step = 0 if trial.flying else tuning.COUNTDOWN_S * STEPS_PER_S
        trial.time_s = -trial.gun_step / STEPS_PER_S
        trial.end_s = tuning.FLYING_LIMIT_S if trial.flying else tuning.KILO_LIMIT_S
        trial.bell_m = inf if trial.flying else tuning.KILO_M - velodrome.lap_m

    def _set_up_rider(self) -> None:
        rider, entrant = self.rider, self.setup.entrant
        fit_legs(rider, entrant.athlete, entrant.gear)
        rider.mass_kg = entrant.athlete.mass_kg + TRIAL_BIKE_KG
        untidiness = tuning.BEGINNER_DRAG * (1.0 - entrant.athlete.training)
        rider.drag_area_m2 = entrant.athlete.drag_area_m2 * (1.0 + untidiness)
        rider.offset_m = tuning.START_LINE_M
        rider.position = SEATED if self.course.flying else STANDING
        take_posture(rider, rider.position)
        if self.course.flying:
            rider.pace_mps = rider.speed_mps = tuning.ROLL_ON_MPS
            rider.effort = tuning.ROLL_ON_EFFORT
        place_on_lap(self.trial, rider)

    def _set_pacing(self, pacing: Pacing) -> None:
        rider = self.rider
        rider.computer = True
        rider.goal_m = self.course.finish_m(pacing.wind_up_laps if self.course.flying else 0)
        rider.first_effort, rider.last_effort = pacing.first_effort, pacing.last_effort
        rider.middle_from_m, rider.middle_effort = pacing.middle_from_m, pacing.middle_effort
        rider.last_from_m, rider.line_m = pacing.last_from_m, pacing.line_m
        rider.automatic, rider.lunges, rider.steers = pacing.automatic, pacing.lunges, pacing.steers
        rider.dive_from_m = inf if pacing.dive_from_m is None else pacing.dive_from_m
