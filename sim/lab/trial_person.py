"""Two ways in which people ride a trial: by a recipe, blind, and by watching the line gauge."""

from collections.abc import Iterator
from math import inf, sqrt

from sim.bunch.steering import coasting_m
from sim.bunch.tuning import DRIFT_MPS, DRIFT_MPS2
from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.track.setup import Pacing, TrialSetup
from sim.track.trial import tuning
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import AUTOMATIC, STANDING, TUCKED, TrialControls
from sim.track.tuning import STEPS_PER_S

DECISION_S = 0.25  # each decision also acts this much later
GUIDE = Pacing(0.3, 520.0, 0.3, 340.0, wind_up_laps=1, dive_from_m=250.0)  # the 200 m as the guide tells it

_DECISION_STEPS = round(DECISION_S * STEPS_PER_S)
_TAPS, _TAP_S, _TAPS_OVER_S = 17, 0.1, 54.0
_TUCK_MPS = 45 / 3.6
_AIM_M = -0.16  # just above the blue band
_SHORTEST_TAP_S = 0.06
_TAP_ERROR_S = 0.015  # these three are standard deviations
_LUNGE_ERROR_S = 0.04
_READING_ERROR_M = 0.02


def _hold(trial: TimeTrial, keys: TrialControls, time_s: float) -> None:
    trial.ride([keys], max(0, round(time_s * STEPS_PER_S)))


def _hold_until(trial: TimeTrial, keys: TrialControls, distance_m: float) -> None:
    while trial.rider.distance_m < distance_m and not trial.done:
        _hold(trial, keys, 0.05)


def by_recipe(setup: TrialSetup) -> float:
    """The time of a rider who never looks at his line, and taps ← at an even beat.

    In the kilo he lunges, tucks and taps 17 times. In the 200 m he rides as the guide says, holds ← for the
    time that the dive takes and one tap more, and keeps the same beat from there.
    """
    trial, keys = TimeTrial(setup), TrialControls(up=True, position=TUCKED)
    if trial.course.flying:
        finish_m = trial.course.finish_m(GUIDE.wind_up_laps)
        _hold_until(trial, TrialControls(steer=1), finish_m - GUIDE.last_from_m)
        _hold_until(trial, keys, finish_m - (GUIDE.dive_from_m or 0.0))
        _hold(trial, keys._replace(steer=-1), trial.trial.highest_m / DRIFT_MPS + _TAP_S)
        _hold(trial, keys, _TAPS_OVER_S / _TAPS)
    else:
        _hold(trial, TrialControls(down=True), tuning.COUNTDOWN_S)
        _hold(trial, TrialControls(up=True, position=STANDING), 6.5)
    for _ in range(_TAPS):
        _hold(trial, keys._replace(steer=-1), _TAP_S)
        _hold(trial, keys, _TAPS_OVER_S / _TAPS - _TAP_S)
    if not trial.course.flying:
        trial.ride([keys])
    return trial.result().player.time_s or inf


def by_eye(setup: TrialSetup, seed: int, plan: Pacing = GUIDE, aim_m: float = _AIM_M) -> float:
    """The time of a ride with the keys of `presses_by_eye`."""
    trial = TimeTrial(setup)
    for steps, keys in presses_by_eye(trial, seed, plan, aim_m):
        trial.ride([keys], steps)
    return trial.result().player.time_s or inf


def presses_by_eye(
    trial: TimeTrial, seed: int, plan: Pacing = GUIDE, aim_m: float = _AIM_M, tuck_mps: float = _TUCK_MPS
) -> Iterator[tuple[int, TrialControls]]:
    """The keys of a person who decides four times a second, and acts 250 ms late, each with its steps.

    He steers for `aim_m` by the gauge, which he reads roughly, with taps whose length he cannot quite choose.
    He rides the kilo flat out, and winds up, kicks and dives in the 200 m by `plan`.
    """
    rider, flying, hands = trial.rider, trial.course.flying, Stream(seed, "hands")
    finish_m = trial.course.finish_m(plan.wind_up_laps if flying else 0)
    if not flying and trial.time_s < 0:
        yield round((hands.bell(0.03, _LUNGE_ERROR_S) - trial.time_s) * STEPS_PER_S), TrialControls(down=True)
    keys, press_s = TrialControls(up=not flying), 0.0  # decided, and yet to act
    while rider.distance_m < finish_m and not trial.done:
        to_go_m = finish_m - rider.distance_m - 1.5 * DECISION_S * rider.speed_mps  # he allows for his delay
        sprinting = not flying or to_go_m < plan.last_from_m
        effort = rider.effort + tuning.EFFORT_PER_S * DECISION_S * (keys.up + 0.5)
        building = to_go_m < plan.middle_from_m and effort < plan.middle_effort
        tucks = keys.position == TUCKED or rider.speed_mps > tuck_mps
        position = AUTOMATIC if not sprinting else TUCKED if tucks else STANDING

        line_m = 2 * trial.trial.highest_m if flying and to_go_m > (plan.dive_from_m or finish_m) else aim_m
        creep_mps = clamp(rider.drift_mps - rider.steering_mps, 0.0, 1.0)  # a bend is pushing his mark up
        seen_m = hands.bell(rider.offset_m, _READING_ERROR_M) + 2 * DECISION_S * creep_mps
        off_m = line_m - seen_m - _still_to_move_m(rider.steering_mps, keys.steer * press_s)
        holding = press_s == DECISION_S and keys.steer * off_m > 0

        held_s = hands.bell(press_s, _TAP_ERROR_S) if 0 < press_s < DECISION_S else press_s
        steps = int(clamp(round(held_s * STEPS_PER_S), 0, _DECISION_STEPS))
        yield steps, keys
        yield _DECISION_STEPS - steps, keys._replace(steer=0)
        keys = TrialControls(bool(sprinting or building), False, 1 if off_m > 0 else -1, position)
        press_s = _press_for_s(abs(off_m), holding)


def _still_to_move_m(steering_mps: float, press_s: float) -> float:
    """How far he expects to go across the track, with a press to come. Left is negative in all three."""
    under_way = abs(steering_mps) > 0.8 * DRIFT_MPS
    moving_mps = DRIFT_MPS if under_way else min(DRIFT_MPS, DRIFT_MPS2 * abs(press_s))
    return coasting_m(steering_mps) + press_s * moving_mps


def _press_for_s(move_m: float, holding: bool) -> float:
    """How long to press, or to go on holding, to move so far. It is 0 if his shortest tap is too much."""
    if holding:
        return min(DECISION_S, move_m / DRIFT_MPS)
    if move_m < DRIFT_MPS2 * _SHORTEST_TAP_S**2:
        return 0.0
    return min(DECISION_S, max(sqrt(move_m / DRIFT_MPS2), move_m / DRIFT_MPS))
