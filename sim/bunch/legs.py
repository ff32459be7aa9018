"""A road rider's critical power (CP), and the reserve (W′) that he spends above it."""

from sim.bunch import road_tuning as tuning
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp


class Legs:
    cp_w: float  # here and now
    sprint_w: float
    full_reserve_j: float
    recovery: float  # times Skiba's rate
    power_w: float
    reserve_j: float
    dropped: bool  # has been empty, and is not yet back to a quarter


@kernel
def altitude_share(altitude_km: float, acclimatised: float) -> float:
    """The share of his CP that thin air leaves a rider."""
    new = altitude_km * (tuning.UNACCLIMATISED[0] + altitude_km * tuning.UNACCLIMATISED[1])
    used = altitude_km * (tuning.ACCLIMATISED[0] + altitude_km * tuning.ACCLIMATISED[1])
    return 1.0 - lerp((new, used), acclimatised)


@kernel
def climbing_share(grade: float) -> float:
    """From 0 on the flat, to 1 on a slope where only a rider's climbing counts."""
    return clamp(grade / tuning.FULL_CLIMB, 0.0, 1.0)


@kernel
def reserve(rider: Legs) -> float:
    """The share of his W′ that is left."""
    return rider.reserve_j / rider.full_reserve_j


@kernel
def most_power(rider: Legs, step_s: float) -> float:
    """The most power that he can hold for a step. It fades as W′ goes, and is CP once he is dropped."""
    if rider.dropped:
        return rider.cp_w
    fade = lerp((tuning.SPRINT_WHEN_EMPTY, 1.0), reserve(rider))
    return rider.cp_w + min(rider.reserve_j / step_s, fade * (rider.sprint_w - rider.cp_w))


@kernel
def work(rider: Legs, power_w: float, step_s: float) -> None:
    """Drains or refills his W′ for a step at this power, after Skiba et al. 2015."""
    rider.power_w = power_w
    if power_w > rider.cp_w:
        rider.reserve_j = max(0.0, rider.reserve_j - (power_w - rider.cp_w) * step_s)
    else:
        rider.reserve_j += rider.recovery * (rider.cp_w - power_w) * (1.0 - reserve(rider)) * step_s
    if rider.reserve_j < 1.0:
        rider.dropped = True
    elif rider.dropped and reserve(rider) >= tuning.BACK_FROM_EMPTY:
        rider.dropped = False
