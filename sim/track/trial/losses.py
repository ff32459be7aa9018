"""What each part of a player's ride cost him, measured by riding it again with that one thing put right."""

from math import inf, nan
from typing import cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from sim.bunch.tuning import DRIFT_MPS2
from sim.core.recording import Recording
from sim.core.table import Table, as_array, table
from sim.track.setup import TrialSetup
from sim.track.trial import tuning
from sim.track.trial.medals import with_gear
from sim.track.trial.race import TimeTrial, TrialPlacing
from sim.track.trial.state import Cue
from sim.track.tuning import STEPS_PER_S

PARTS = {
    "kilo": ("start", "line", "position", "pacing", "gear"),
    "200m": ("dive", "line", "position", "pacing", "gear"),
}

_START_M = 3.0  # a kilo's start lasts this far: by then, anyone who holds ↑ is at full effort
_DIVE_ENDS_M = 130.0  # from the finish: the computer's latest dive has landed by here
_APPROACH_M = 450.0  # from the finish: a flying rider has taken his height within this


def losses_s(setup: TrialSetup, recording: Recording[TrialPlacing], best: TrialSetup) -> dict[str, float]:
    """The time that each part of a finished ride would gain if it were done as in `best`, the top medal's.

    The parts affect each other, so they need not add up to the whole gap. One that was done better is 0.
    """
    copy = RideCopy(setup, recording, best)
    as_ridden_s = copy.time_s()
    if as_ridden_s == inf:  # he came to a stop, and a copy by place never sets off again
        as_ridden_s = recording.result.riders[0].time_s or 0.0
    return {part: max(0.0, as_ridden_s - copy.time_s(part)) for part in PARTS[setup.mode]}


class RideCopy:
    """The computer copies a ride place by place, so that a faster rider still steers in the same bends."""

    def __init__(self, setup: TrialSetup, recording: Recording[TrialPlacing], best: TrialSetup) -> None:
        you, trace = recording.result.riders[0], recording.trace
        course = TimeTrial(setup).course
        self._setup, self._best = replace(setup, pacing=best.pacing), best
        self._goal_m = you.from_m + course.length_m
        self._commands = recording.commands

        distances_m, drifts_mps = trace.column("distance_m"), trace.column("drift_mps")
        started_s = tuning.COUNTDOWN_S + np.interp(_START_M, distances_m, trace.times_s)
        self._start_steps = 0 if course.flying else round(started_s * STEPS_PER_S)
        assert best.pacing is not None
        furthest_m = max(self._goal_m, course.finish_m(best.pacing.wind_up_laps))
        self._to_go_m = np.arange(0.0, furthest_m + tuning.CUE_M, tuning.CUE_M)

        def by_place(values: NDArray[np.float64]) -> NDArray[np.float64]:
            return np.interp(self._goal_m - self._to_go_m, distances_m, values)

        self._cues = table(Cue, len(self._to_go_m))
        cues = as_array(self._cues)
        cues["effort"] = by_place(trace.column("effort"))
        samples = by_place(np.arange(len(distances_m), dtype=float)).round().astype(int)
        cues["position"] = trace.column("asked_position")[samples]
        # The pilot lets go of a key in time to coast onto his line, so he aims where the rider was coasting.
        cues["line_m"] = by_place(trace.column("offset_m") + drifts_mps * abs(drifts_mps) / (2 * DRIFT_MPS2))
        cues["line_m"][cues["line_m"] <= tuning.LOWEST_M + 1e-3] = -inf  # he was holding ← against the edge

    def time_s(self, put_right: str | None = None) -> float:
        setup = self._setup
        if put_right == "gear":
            setup = with_gear(setup, self._best.entrant.gear)
        trial = TimeTrial(setup, self._cues_without(put_right))
        if put_right != "pacing":  # which includes how many laps he takes to wind up
            trial.rider.goal_m = self._goal_m
        if put_right != "start":
            self._repeat_start(trial)
        trial.ride([])
        # Of all his passes, the one that ended at his goal is the last that he completed.
        timed = [one for one in trial.passes() if one.complete]
        return timed[-1].splits_s[-1] if trial.rider.distance_m >= trial.rider.goal_m else inf

    def _cues_without(self, part: str | None) -> Table[Cue]:
        cues, to_go_m = as_array(self._cues).copy(), self._to_go_m
        diving = (to_go_m > _DIVE_ENDS_M) & (self._setup.mode == "200m")
        if part == "start":
            cues["effort"][to_go_m > self._goal_m - _START_M] = nan
        elif part in ("dive", "line"):
            cues["line_m"][diving == (part == "dive")] = nan
        elif part == "position":
            cues["position"] = nan
        elif part == "pacing":
            cues["effort"] = nan
            if diving.any():  # however long the new wind-up is, he rides it at the height that he dived from
                highest = np.argmax(np.where(diving & (to_go_m < _APPROACH_M), cues["line_m"], -inf))
                cues["line_m"][highest:] = cues["line_m"][highest]
        return cast("Table[Cue]", cues)

    def _repeat_start(self, trial: TimeTrial) -> None:
        trial.rider.computer = False
        for steps, keys in self._commands:
            if trial.trial.steps >= self._start_steps:
                break
            trial.ride(keys, min(steps, self._start_steps - trial.trial.steps))
        trial.rider.computer = True
