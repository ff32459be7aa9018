"""A road's shape: straights, and bends whose heading follows a quintic, so that curvature is continuous."""

from functools import lru_cache
from math import pi, sqrt

from msgspec.structs import replace

from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.core.resistance import GRAVITY_MPS2
from sim.core.streams import Stream
from sim.core.table import Table, table
from sim.descent import tuning
from sim.descent.setup import QUINTIC_PEAK, Bend, Challenge


class Curve:
    """A bend, as the kernels read it."""

    start_m: float
    length_m: float
    sharpness_per_m: float  # its curvature is this times u² (1 - u)², a share u of the way through


def slope_cos(challenge: Challenge) -> float:
    return 1.0 / sqrt(1.0 + challenge.grade * challenge.grade)


def downhill_mps2(challenge: Challenge) -> float:
    return GRAVITY_MPS2 * challenge.grade * slope_cos(challenge)


def grip_mps2(challenge: Challenge) -> float:
    """The radius of the traction circle, for each kilogram."""
    return challenge.friction * GRAVITY_MPS2 * slope_cos(challenge)


def radius_m(challenge: Challenge, bend: Bend) -> float:
    """The bend's radius at its apex."""
    return bend.length_m / (QUINTIC_PEAK * max(1e-9, abs(bend.turn_deg)) * pi / 180 * slope_cos(challenge))


def bends_of(challenge: Challenge) -> tuple[Bend, ...]:
    if challenge.bends is not None:
        return challenge.bends
    return _draw_bends(challenge.seed, challenge.length_m, challenge.twistiness)


def with_explicit_bends(challenge: Challenge) -> Challenge:
    """The challenge with its bends listed, so that it stays the same road if the generator changes."""
    return replace(challenge, bends=bends_of(challenge))


def curves_of(challenge: Challenge) -> Table[Curve]:
    """The road's bends as a table. The first row is an empty curve, so that a search always finds one."""
    bends = bends_of(challenge)
    curves = table(Curve, len(bends) + 1)
    for index, bend in enumerate(bends, 1):
        curve = curves[index]
        curve.start_m, curve.length_m = bend.start_m, bend.length_m
        curve.sharpness_per_m = 30.0 * slope_cos(challenge) * bend.turn_deg * pi / 180 / bend.length_m
    return curves


@kernel
def curvature_at(curves: Table[Curve], distance_m: float) -> float:
    """The road's curvature (1/ρ, in space and not on the map), positive to the right."""
    low, high = 0, len(curves)
    while high - low > 1:
        middle = (low + high) // 2
        if curves[middle].start_m <= distance_m:
            low = middle
        else:
            high = middle
    curve = curves[low]
    into_m = distance_m - curve.start_m
    if into_m >= curve.length_m:
        return 0.0
    hump = into_m / curve.length_m * (1.0 - into_m / curve.length_m)
    return curve.sharpness_per_m * hump * hump


@lru_cache(16)
def _draw_bends(seed: int, length_m: float, twistiness: float) -> tuple[Bend, ...]:
    stream, bends = Stream(seed, "road"), []
    at_m = tuning.FIRST_STRAIGHT_M + stream.uniform(0, lerp(tuning.STRAIGHT_M, twistiness))
    heading_deg = 0.0
    while twistiness > 0:
        hairpin = stream.uniform() < lerp(tuning.HAIRPIN_CHANCE, twistiness)
        # Back across the fall line more often the further off it the road is running
        side = -1.0 if stream.uniform(-30, 30) < heading_deg else 1.0
        most_deg = tuning.WIDEST_HEADING_DEG - side * heading_deg
        least_deg = 0.9 * most_deg if hairpin else lerp(tuning.LEAST_TURN_DEG, twistiness)
        turn_deg = round(side * stream.uniform(least_deg, most_deg), 1)
        openness = stream.uniform(1, 1.3 if hairpin else tuning.RADIUS_SPREAD)
        apex_radius_m = lerp(tuning.TIGHTEST_M, twistiness) * openness
        bend_m = round(QUINTIC_PEAK * abs(turn_deg) * pi / 180 * apex_radius_m, 1)
        if round(at_m, 1) + bend_m > length_m - tuning.LAST_STRAIGHT_M:
            break
        bends.append(Bend(round(at_m, 1), bend_m, turn_deg))
        heading_deg += turn_deg
        at_m = bends[-1].end_m + lerp(tuning.STRAIGHT_M, twistiness) * stream.uniform(0.15, 1.85)
    return tuple(bends)
