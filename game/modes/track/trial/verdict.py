"""The largest loss that was measured in a trial, in words, and how to mend it."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from game.race.verdict import Verdict
from sim.core.recording import Recording
from sim.track.setup import TrialSetup
from sim.track.trial import state, tuning
from sim.track.trial.race import TrialPlacing
from sim.track.tuning import SAMPLE_S

_NOTICEABLE = 0.001  # share of the time

_START_FAULTS = {
    "not-loaded": "$down was not held as the countdown ended",
    "early": "$up came too early",
    "late": "$up came too late",
}
_FAST_MPS, _SLOW_MPS = 14.0, 11.0  # either side of where tucking starts to pay
_GOOD_EFFORT = 0.9
_WIND_UP_S = 6.0  # before the 200 m line, in which a dive begins
_NEAR_THE_FENCE_M = 1.5


def verdict(
    setup: TrialSetup, recording: Recording[TrialPlacing], best: TrialSetup, losses_s: Mapping[str, float]
) -> Verdict:
    """`best` is the computer's fastest ride, and `losses_s` is what each part of this one cost."""
    time_s = recording.result.riders[0].time_s
    if time_s is None and setup.mode == "kilo":
        reason = f"You were still riding after {tuning.KILO_LIMIT_S:.0f} s."
        return Verdict(reason, "$Hold $up until your effort is high.")
    if time_s is None:
        reason = "You ended the ride before finishing a pass."
        return Verdict(reason, "Ride through the 200 m line and on to the finish.")
    if setup.pacing:
        reason = f"The computer’s best pacing, in {setup.entrant.gear}."
        return Verdict(reason, "Race it: choose the Derny medal as your ghost.")
    part = max(losses_s, key=losses_s.__getitem__)
    if losses_s[part] < _NOTICEABLE * time_s:
        return Verdict("A clean ride: no one thing cost you much.", "Race the Derny ghost for what is left.")
    fault, advice = getattr(_Faults(setup, recording, best), part)()  # each part has a method of its name
    return Verdict(f"Your {part} cost most, {losses_s[part]:.2f} s: {fault}.", advice)


class _Faults:
    """For each part of a ride, what the trace shows was wrong with it, and advice."""

    def __init__(self, setup: TrialSetup, recording: Recording[TrialPlacing], best: TrialSetup) -> None:
        assert best.pacing is not None
        self._setup, self._pacing, self._gear = setup, best.pacing, best.entrant.gear
        self._you, self._trace = recording.result.riders[0], recording.trace
        self._time_s = self._you.splits_s[-1]
        self._clock_s = self._trace.times_s - self._you.from_s

    def _timed(self, column: str) -> NDArray[np.float64]:
        return self._trace.column(column)[(self._clock_s >= 0) & (self._clock_s <= self._time_s)]

    def start(self) -> tuple[str, str]:
        if self._you.start in _START_FAULTS:
            advice = "$Hold $down $through the countdown, and press $up on the gun."
            return f"no lunge, because {_START_FAULTS[self._you.start]}", advice
        advice = "Press $up as the needle enters the green, and stand until you are moving."
        return f"you lunged {self._you.lunge_s:.2f} s after the gun", advice

    def dive(self) -> tuple[str, str]:
        before_m = (self._pacing.dive_from_m or 0.0) - tuning.FLYING_M
        advice = (
            f"Wind up at the fence, and hold $left from {before_m:.0f} m before the line until you are down."
        )
        top_m = self._trace.column("offset_m")[(self._clock_s > -_WIND_UP_S) & (self._clock_s <= 0)].max()
        if top_m < self._setup.velodrome.width_m - _NEAR_THE_FENCE_M:
            return f"you came to it only {max(0.0, top_m):.1f} m up the track", advice
        return f"you crossed the 200 m line {max(0.0, self._timed('offset_m')[0]):.1f} m up the track", advice

    def line(self) -> tuple[str, str]:
        offsets_m = self._timed("offset_m")
        if self._setup.mode == "200m":
            offsets_m = offsets_m[len(offsets_m) // 3 :]  # after the dive
        # A metre onto the band costs about six times what a metre above it does.
        above_m = offsets_m - tuning.BAND_M
        if 6 * -above_m[above_m < 0].sum() > above_m[above_m > 0].sum():
            band_s = (above_m < 0).sum() * SAMPLE_S
            advice = "Tap $right to get off it, and use $left only when the mark leaves the gold."
            return f"you spent {band_s:.1f} s on the blue band, which drags", advice
        advice = "Tap $left in the bends to keep the mark in the gold, just under the black line."
        return f"you rode {above_m.mean():.2f} m wider than you could, on average", advice

    def position(self) -> tuple[str, str]:
        positions, speeds_mps = self._timed("position"), self._timed("speed_mps")
        sat_up_s = ((positions != state.TUCKED) & (speeds_mps > _FAST_MPS)).sum() * SAMPLE_S
        sat_down_s = ((positions != state.STANDING) & (speeds_mps < _SLOW_MPS)).sum() * SAMPLE_S
        advice = "Press $one to stand while you gather speed, and $three to tuck once you pass 45 km/h."
        if sat_up_s > max(sat_down_s, 0.5):
            return f"you sat up in the wind for {sat_up_s:.1f} s", advice
        if sat_down_s > 0.5:
            return f"you were in the saddle for {sat_down_s:.1f} s below 40 km/h", advice
        return "you did not stand and tuck where it pays", advice

    def pacing(self) -> tuple[str, str]:
        pacing, effort = self._pacing, self._timed("effort").mean()
        if effort < _GOOD_EFFORT:
            return f"your effort averaged only {effort:.0%}", "$Hold $up for longer."
        if self._setup.mode == "kilo":
            from_m, to_m = tuning.KILO_M - pacing.middle_from_m, tuning.KILO_M - pacing.last_from_m
            eased = f"{pacing.middle_effort:.0%} from {from_m:.0f} to {to_m:.0f} m"
            advice = f"The computer rides at {eased}, and otherwise flat out."
            return f"your effort averaged {effort:.0%}", advice
        kmh, fatigue = 3.6 * self._timed("speed_mps")[0], self._timed("force_fatigue")[0]
        wind_up = "Let one pass go by, gently" if pacing.wind_up_laps else "Wind up gently"
        advice = f"{wind_up}, and kick {pacing.last_from_m - tuning.FLYING_M:.0f} m before the line."
        return f"you reached the 200 m line at {kmh:.0f} km/h, with {fatigue:.0%} of your force gone", advice

    def gear(self) -> tuple[str, str]:
        yours, best = self._setup.entrant.gear, self._gear
        size = "big" if yours.ratio > best.ratio else "small"
        return f"{yours} was too {size}", f"The computer’s best ride here used {best}."
