"""Crossing times, solved inside the step."""

from math import sqrt

from sim.core.kernel import kernel


@kernel
def time_to_cover(distance_m: float, speed_mps: float, accel_mps2: float) -> float:
    """The time to cover a distance at a constant acceleration.

    It is the first t with v t + a t² / 2 = distance, in the form that stays exact as a nears zero.
    """
    arrival_mps = sqrt(max(0.0, speed_mps * speed_mps + 2.0 * accel_mps2 * distance_m))
    return 2.0 * distance_m / (speed_mps + arrival_mps)
