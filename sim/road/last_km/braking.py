"""How fast each rider dares to go, and where: what the descent allows, and what the riders ahead are doing.

A bunch that slows, as at the foot of a climb, closes up. If each rider braked only for the wheel ahead, he
would brake later and harder than that one did, and a few places back no brake would be enough. So he looks
along the whole line of wheels, and allows for what the road is about to do to each.

Speeds here are along the middle of the road, so that riders on different lines of a bend can be compared.
"""

from math import sqrt
from typing import NamedTuple

from sim.bunch import tuning as bunch
from sim.bunch.body import Slot
from sim.bunch.survey import keep_apart
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import tuning
from sim.road.groups import stretch_at
from sim.road.last_km.state import Finisher
from sim.road.physics import descent_limit
from sim.road.state import Contest, Rider, Stretch

_OUT_OF_REACH_MPS = 1.0  # nobody gains this much in a step, so a limit this far above him cannot matter


class Worst(NamedTuple):
    """The lowest of each figure among the riders further up the road, which bounds how far to look."""

    expected_mps: float
    approach_mps2: float


@kernel
def look_up_the_road(
    contest: Contest,
    riders: Table[Rider],
    stretches: Table[Stretch],
    bodies: Table[Finisher],
    file: Table[Slot],
) -> None:
    """Tightens the survey's speed limits and room, which heed only the nearest riders' present speeds."""
    worst = Worst(1e9, bunch.CHECK_MPS2)
    for place in range(len(file) - 1, -1, -1):
        body = bodies[file[place].body]
        stretch = stretches[stretch_at(contest, stretches, body.distance_m)]
        line_length = 1.0 + stretch.bend_per_m * body.offset_m
        speed_mps = body.speed_mps / line_length
        safe_mps = tuning.FOLLOWED_LINE * descent_limit(riders[body.index], stretch, contest.rain)
        limit_mps = max(safe_mps, body.speed_mps - bunch.CHECK_MPS2 * tuning.FINE_STEP_S) / line_length
        fading_mps2 = _fading_mps2(body)
        body.expected_mps = min(limit_mps, max(0.0, speed_mps - fading_mps2 * tuning.FORESIGHT_S))
        body.approach_mps2 = bunch.CHECK_MPS2 * max(
            tuning.LEAST_BRAKING, 1.0 - fading_mps2 / tuning.BRAKES_MPS2
        )
        limit_mps = _heed_those_ahead(body, speed_mps, limit_mps, bodies, file[place + 1 :], worst)
        body.speed_limit_mps = min(body.speed_limit_mps, limit_mps * line_length)
        worst = Worst(
            min(worst.expected_mps, body.expected_mps), min(worst.approach_mps2, body.approach_mps2)
        )


@kernel
def _heed_those_ahead(
    body: Finisher,
    speed_mps: float,
    limit_mps: float,
    bodies: Table[Finisher],
    ahead: Table[Slot],
    worst: Worst,
) -> float:
    """Returns his speed limit, lowered for the riders ahead on his line.

    It also keeps him apart from a rider on another line, if sharing a line would force him to brake.
    """
    limit_mps = min(limit_mps, speed_mps + _OUT_OF_REACH_MPS)
    closing_mps = max(0.0, speed_mps - worst.expected_mps)
    sight_m = min(closing_mps * closing_mps / (2.0 * worst.approach_mps2) + tuning.WHEEL_M, bunch.REACH_M)
    body.heeded = body.ahead
    for slot in ahead:
        other = bodies[slot.body]
        if _room_m(body, other) > sight_m:
            break
        side_m = other.offset_m - body.offset_m
        if abs(side_m) > 2.0 * tuning.LINE_M:  # he changes one line at a time
            continue
        if abs(side_m) >= bunch.WIDTH_M:
            if _fastest_behind(body, other, speed_mps, bodies, worst) < speed_mps:
                keep_apart(body, other, side_m)
        else:
            allowed_mps = _fastest_behind(body, other, limit_mps, bodies, worst)
            if allowed_mps < limit_mps:
                limit_mps, body.heeded = allowed_mps, other.index
    return limit_mps


@kernel
def _fastest_behind(
    body: Finisher, wheel: Finisher, most_mps: float, bodies: Table[Finisher], worst: Worst
) -> float:
    """The highest speed, up to `most_mps`, from which he can slow for the line that ends at `wheel`.

    He has all the gaps in that line to do it in, since its riders will brake too.
    """
    room_m = _room_m(body, wheel)
    while worst.expected_mps + _shed_mps(room_m, worst.approach_mps2) < most_mps:
        most_mps = min(most_mps, wheel.expected_mps + _shed_mps(room_m, wheel.approach_mps2))
        if wheel.heeded == NOBODY:
            break
        room_m += _room_m(wheel, bodies[wheel.heeded])
        wheel = bodies[wheel.heeded]
    return most_mps


@kernel
def _fading_mps2(body: Finisher) -> float:
    """His deceleration without braking, when the road's resistance is more than his drive."""
    short_n = body.air_n + body.rolling_n + body.slope_n - max(0.0, body.drive_n)
    return bunch.SLIDE_MPS2 if body.fallen else max(0.0, short_n / body.mass_kg)


@kernel
def _room_m(back: Finisher, front: Finisher) -> float:
    """The part of their gap that will be left to use after this step."""
    closed_m = max(0.0, back.speed_mps - front.speed_mps) * tuning.FINE_STEP_S
    return front.distance_m - back.distance_m - bunch.LENGTH_M - bunch.CHECK_GAP_M - closed_m


@kernel
def _shed_mps(room_m: float, braking_mps2: float) -> float:
    """The closing speed that this braking takes off within this room."""
    return sqrt(2.0 * braking_mps2 * max(0.0, room_m))
