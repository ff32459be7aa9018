"""Where a trial's time went, read from its own trace."""

from collections.abc import Iterator

import numpy as np

from game.race.verdict import Verdict
from sim.core.recording import Recording
from sim.track.setup import Gear, TrialSetup
from sim.track.trial import state, tuning
from sim.track.trial.race import TrialPlacing

_START_FAULTS = {
    "not-loaded": "$down was not held as the countdown ended",
    "early": "$up came too early",
    "late": "$up came too late",
}
# Rough shares of the time that each fault costs, to find the worst.
_NO_LUNGE = 0.022
_NO_DIVE = 0.045
_ON_THE_BAND = 0.1
_UNTUCKED = 0.04
_PER_EFFORT = 0.3
_PER_FATIGUE = 0.3
_PER_GEAR = 0.1
_NOTICEABLE = 0.004

_FAST_MPS = 14.0
_GOOD_EFFORT = 0.92
_FRESH = 0.25  # force fatigue at the 200 m line, after a well-timed kick


def verdict(setup: TrialSetup, recording: Recording[TrialPlacing], best: TrialSetup) -> Verdict:
    """The fault that cost most, with advice. `best` is the computer's fastest ride."""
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
    cost, reason, advice = max(_faults(setup, recording, time_s, best.entrant.gear))
    if cost > _NOTICEABLE:
        return Verdict(f"{reason} That is worth roughly {cost * time_s:.1f} s.", advice)
    advice = "What is left is in the pacing. Watch the computer, or race the Derny ghost."
    return Verdict("A clean ride: no one thing cost you much.", advice)


def _faults(
    setup: TrialSetup, recording: Recording[TrialPlacing], time_s: float, best_gear: Gear
) -> Iterator[tuple[float, str, str]]:
    """Each fault's cost as a share of the time, with a reason and advice."""
    you, trace, length_m = recording.result.riders[0], recording.trace, recording.result.distance_m
    elapsed_s, offsets_m = trace.times_s - you.from_s, trace.column("offset_m")
    timed = (elapsed_s >= 0) & (elapsed_s <= time_s)

    extra_m = you.wheels_m - length_m
    advice = "Tap $left in the bends to hold the black line."
    yield extra_m / length_m, f"Your line added {extra_m:.1f} m.", advice

    band = float(np.mean(offsets_m[timed] < tuning.BAND_M))
    advice = "Tap $right to get off it, and use $left only when the mark leaves the green."
    yield _ON_THE_BAND * band, f"You spent {band * time_s:.1f} s on the blue band, which drags.", advice

    sat_up = (trace.column("position") != state.TUCKED) & (trace.column("speed_mps") > _FAST_MPS)
    untucked = float(np.mean(sat_up[timed]))
    advice = "Press $three to tuck once you pass 45 km/h."
    yield _UNTUCKED * untucked, f"You sat up in the wind for {untucked * time_s:.0f} s.", advice

    effort = float(np.mean(trace.column("effort")[timed]))
    advice = "$Hold $up for longer."
    yield _PER_EFFORT * (_GOOD_EFFORT - effort), f"Your effort averaged only {effort:.0%}.", advice

    gear, advice = setup.entrant.gear, f"The computer’s best ride used {best_gear}."
    yield _PER_GEAR * abs(gear.ratio / best_gear.ratio - 1), f"{gear} was not the gear for this.", advice

    if you.start in _START_FAULTS:
        advice = "$Hold $down $through the countdown, and press $up on the gun."
        yield _NO_LUNGE, f"You missed the lunge: {_START_FAULTS[you.start]}.", advice
    if setup.mode == "200m":
        dive_m = float(offsets_m[(elapsed_s > -6) & (elapsed_s <= 0.05)].max() - offsets_m[timed].min())
        missed = 1 - dive_m / (setup.velodrome.width_m - 0.7)
        reason = f"You dived only {dive_m:.1f} m down the track." if dive_m > 1 else "You did not dive."
        yield _NO_DIVE * missed, reason, "Wind up at the fence, and dive 50 m before the line."

        fatigue = float(trace.column("force_fatigue")[timed][0])
        reason = f"{fatigue:.0%} of your force was gone at the 200 m line."
        yield _PER_FATIGUE * (fatigue - _FRESH), reason, "Wind up gently, and kick 140 m before the line."
