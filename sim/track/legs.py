"""A sprinter's legs: force that falls with cadence, and two fatigues that shrink the curve."""

from math import pi, sqrt

from sim.core.kernel import kernel
from sim.track import tuning
from sim.track.setup import Athlete, Gear


class Legs:
    top_force_n: float  # on the pedal, fresh and at rest
    top_cadence_rpm: float  # where a fresh rider's force falls to nothing
    bow: float  # of the curve between the two: negative is convex
    endurance: float
    rollout_m: float

    force_fatigue: float  # share of the top force lost
    cadence_fatigue: float  # share of the top cadence lost
    cadence_rpm: float
    best_cadence_rpm: float  # where power peaks now
    crank_turns: float
    power_w: float


# For snapshots
LEGS_FIXED = ("top_force_n", "top_cadence_rpm", "bow", "endurance", "rollout_m")
LEGS_RANGES = {"force_fatigue": (0, 0.9), "cadence_fatigue": (0, 0.9)}


def fit_legs(legs: Legs, athlete: Athlete, gear: Gear) -> None:
    sprinter = 2.0 * athlete.balance - 1.0
    legs.top_force_n = athlete.force_n * (1.0 + tuning.SPRINTER_FORCE * sprinter)
    legs.top_cadence_rpm = athlete.cadence_rpm * (1.0 + tuning.SPRINTER_CADENCE * sprinter)
    legs.endurance = athlete.endurance * (1.0 - tuning.STAYER_ENDURANCE * sprinter)
    legs.bow = tuning.BEGINNER_BOW + athlete.training * (tuning.TRAINED_BOW - tuning.BEGINNER_BOW)
    legs.rollout_m = gear.rollout_m
    legs.force_fatigue = legs.cadence_fatigue = legs.crank_turns = 0.0
    legs.best_cadence_rpm = best_cadence(legs)


@kernel
def pedal_force(legs: Legs, cadence_rpm: float) -> float:
    """The greatest force that the legs can put on the pedal at this cadence, in newtons."""
    spin = _spin(legs, cadence_rpm)
    return legs.top_force_n * (1.0 - legs.force_fatigue) * (1.0 - spin) * (1.0 + legs.bow * spin)


@kernel
def best_cadence(legs: Legs) -> float:
    """The cadence at which power peaks: the root of 1 + 2 (bow - 1) x - 3 bow x²."""
    spin = 1.0 / (1.0 - legs.bow + sqrt(1.0 + legs.bow + legs.bow * legs.bow))
    return spin * legs.top_cadence_rpm * (1.0 - legs.cadence_fatigue)


@kernel
def most_drive(legs: Legs, wheel_speed_mps: float) -> float:
    """The greatest force that the legs can put on the road at this speed, in newtons."""
    leverage = 2.0 * pi * tuning.CRANK_M / legs.rollout_m
    return pedal_force(legs, 60.0 * wheel_speed_mps / legs.rollout_m) * leverage * tuning.CHAIN_EFFICIENCY


@kernel
def pedal(legs: Legs, effort: float, drive_n: float, wheel_speed_mps: float, step_s: float) -> None:
    """Turns the cranks for a step, and tires or rests the legs."""
    legs.cadence_rpm = 60.0 * wheel_speed_mps / legs.rollout_m
    legs.crank_turns += legs.cadence_rpm / 60.0 * step_s
    legs.power_w = max(0.0, drive_n) * wheel_speed_mps / tuning.CHAIN_EFFICIENCY

    strain = effort * effort / legs.endurance
    rest = max(0.0, legs.endurance - effort / tuning.RECOVERY_BELOW_EFFORT)
    # Grinding a big gear costs force; spinning a small one costs cadence.
    spin = _spin(legs, legs.cadence_rpm)
    grinding = strain * 2.0 * (1.0 - spin) * tuning.FORCE_FATIGUE_PER_S
    spinning = strain * 2.0 * spin * tuning.CADENCE_FATIGUE_PER_S
    legs.force_fatigue += step_s * _tiring(legs.force_fatigue, tuning.FORCE_FATIGUE_LIMIT, grinding, rest)
    legs.cadence_fatigue += step_s * _tiring(
        legs.cadence_fatigue, tuning.CADENCE_FATIGUE_LIMIT, spinning, rest
    )
    legs.best_cadence_rpm = best_cadence(legs)


@kernel
def _tiring(fatigue: float, limit: float, strain_per_s: float, rest: float) -> float:
    growth = strain_per_s * (tuning.FATIGUE_ONSET + fatigue) * (limit - fatigue)
    return growth - tuning.RECOVERY_PER_S * rest * rest * fatigue * (1.0 + fatigue / limit)


@kernel
def _spin(legs: Legs, cadence_rpm: float) -> float:
    """A cadence, as a share of the top cadence that he has left."""
    return min(1.0, cadence_rpm / (legs.top_cadence_rpm * (1.0 - legs.cadence_fatigue)))
