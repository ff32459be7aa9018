"""Where a trial's time went, read from its own trace."""

import numpy as np

from sim.core.recording import Recording
from sim.track.setup import TrialSetup
from sim.track.trial import state, tuning
from sim.track.trial.race import TrialPlacing

_START_FAULTS = {
    "not-loaded": "↓ was not held as the countdown ended",
    "early": "↑ came too early",
    "late": "↑ came too late",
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


def verdict(setup: TrialSetup, recording: Recording[TrialPlacing], best: TrialSetup) -> tuple[str, str]:
    """A reason and advice. `best` is the computer's fastest ride."""
    you, trace = recording.result.riders[0], recording.trace
    if you.time_s is None:
        if setup.mode == "kilo":
            return (
                f"You were still riding after {tuning.KILO_LIMIT_S:.0f} s.",
                "$Hold $up until your effort is high.",
            )
        return (
            "You ended the ride before finishing a pass.",
            "Ride through the 200 m line and on to the finish.",
        )
    if setup.pacing:
        return (
            f"The computer’s best pacing, in {setup.entrant.gear}.",
            "Race it: choose the Derny medal as your ghost.",
        )
    elapsed_s = trace.times_s - you.from_s
    timed = (elapsed_s >= 0) & (elapsed_s <= you.time_s)
    offsets_m = trace.column("offset_m")
    extra_m = you.wheels_m - recording.result.distance_m
    band = float(np.mean(offsets_m[timed] < tuning.BAND_M))
    untucked = float(
        np.mean(((trace.column("position") != state.TUCKED) & (trace.column("speed_mps") > _FAST_MPS))[timed])
    )
    effort = float(np.mean(trace.column("effort")[timed]))
    gear, best_gear = setup.entrant.gear, best.entrant.gear
    faults = [
        (
            extra_m / recording.result.distance_m,
            f"Your line added {extra_m:.1f} m.",
            "Tap $left in the bends to hold the black line.",
        ),
        (
            _ON_THE_BAND * band,
            f"You spent {band * you.time_s:.1f} s on the blue band, which drags.",
            "Tap $right to get off it, and use $left only when the mark leaves the green.",
        ),
        (
            _UNTUCKED * untucked,
            f"You sat up in the wind for {untucked * you.time_s:.0f} s.",
            "Press $three to tuck once you pass 45 km/h.",
        ),
        (
            _PER_EFFORT * (_GOOD_EFFORT - effort),
            f"Your effort averaged only {effort:.0%}.",
            "$Hold $up for longer.",
        ),
        (
            _PER_GEAR * abs(gear.ratio / best_gear.ratio - 1),
            f"{gear} was not the gear for this.",
            f"The computer’s best ride used {best_gear}.",
        ),
    ]
    if you.start in _START_FAULTS:
        advice = "$Hold $down $through the countdown, and press $up on the gun."
        faults.append((_NO_LUNGE, f"You missed the lunge: {_START_FAULTS[you.start]}.", advice))
    if setup.mode == "200m":
        dive_m = float(offsets_m[(elapsed_s > -6) & (elapsed_s <= 0.05)].max() - offsets_m[timed].min())
        missed = 1 - dive_m / (setup.velodrome.width_m - 0.7)
        fatigue = float(trace.column("force_fatigue")[timed][0])
        faults += [
            (
                _NO_DIVE * missed,
                f"You dived only {dive_m:.1f} m down the track." if dive_m > 1 else "You did not dive.",
                "Wind up at the fence, and dive 50 m before the line.",
            ),
            (
                _PER_FATIGUE * (fatigue - _FRESH),
                f"{fatigue:.0%} of your force was gone at the 200 m line.",
                "Wind up gently, and kick 140 m before the line.",
            ),
        ]
    cost, reason, advice = max(faults)
    if cost > _NOTICEABLE:
        return f"{reason} That is worth roughly {cost * you.time_s:.1f} s.", advice
    return (
        "A clean ride: no one thing cost you much.",
        "What is left is in the pacing. Watch the computer, or race the Derny ghost.",
    )
