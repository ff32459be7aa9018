"""What each rider has around him at the start of a step: shelter, the wheel ahead and room to move."""

from math import sqrt

from sim.bunch import tuning
from sim.bunch.body import Body, Pair, Ribbon, Slot
from sim.bunch.draft import shelter_behind
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table

OPEN_M = 99.0  # the gap or room where there is nobody
NO_LIMIT_MPS = 99.0


@kernel
def survey(course: Ribbon, bodies: Table[Body], order: Table[Slot], pairs: Table[Pair], nearest: int) -> None:
    """Sets each body's shelter, wheels, room and speed limit, from at most `nearest` bodies ahead of it."""
    _sort_round_the_lap(bodies, order)
    _list_pairs(course, bodies, order, pairs, nearest)
    for slot in order:
        body = bodies[slot.body]
        body.shelter = 0.0
        body.ahead = body.aside = NOBODY
        body.ahead_gap_m = body.aside_gap_m = OPEN_M
        body.room_left_m = OPEN_M
        body.room_right_m = OPEN_M
        body.speed_limit_mps = NO_LIMIT_MPS
    for index in range(course.pair_count):
        pair = pairs[index]
        _note_neighbour(bodies[pair.back], bodies[pair.front], pair.gap_m)


@kernel
def stay_behind(body: Body, gap_m: float, speed_mps: float) -> None:
    """Limits the speed so that the body can still brake for something `gap_m` ahead."""
    spare_m = gap_m - tuning.CHECK_GAP_M
    closing_mps = sqrt(2.0 * tuning.CHECK_MPS2 * spare_m) if spare_m > 0.0 else spare_m
    body.speed_limit_mps = min(body.speed_limit_mps, speed_mps + closing_mps)


@kernel
def gap_round_the_lap(course: Ribbon, back: Body, front: Body) -> float:
    """The distance forward from `back` to `front`. It ignores laps, as lapped riders are solid too."""
    gap_m = front.around_m - back.around_m
    return gap_m + course.lap_m if gap_m < 0.0 else gap_m


@kernel
def ahead_on_the_lap(course: Ribbon, body: Body, other: Body) -> float:
    """How far `other` is ahead by the shorter way round the lap; negative when he is behind."""
    gap_m = gap_round_the_lap(course, body, other)
    return gap_m - course.lap_m if gap_m > course.lap_m / 2 else gap_m


@kernel
def _sort_round_the_lap(bodies: Table[Body], order: Table[Slot]) -> None:
    """An insertion sort: it is stable, and the order is nearly right already."""
    for place in range(1, len(order)):
        moving = order[place].body
        while place > 0 and bodies[order[place - 1].body].around_m > bodies[moving].around_m:
            order[place].body = order[place - 1].body
            place -= 1
        order[place].body = moving


@kernel
def _list_pairs(
    course: Ribbon, bodies: Table[Body], order: Table[Slot], pairs: Table[Pair], nearest: int
) -> None:
    count, size = 0, len(order)
    for place in range(size):
        back = bodies[order[place].body]
        for onward in range(place + 1, place + min(size, nearest + 1)):
            wrapped = onward >= size
            front = bodies[order[onward - size if wrapped else onward].body]
            gap_m = front.around_m - back.around_m + (course.lap_m if wrapped else 0.0)
            if gap_m > tuning.REACH_M:
                break
            pair = pairs[count]
            pair.back = back.index
            pair.front = front.index
            pair.gap_m = gap_m
            count += 1
    course.pair_count = count


@kernel
def _note_neighbour(back: Body, front: Body, gap_m: float) -> None:
    """Notes what the front body of a pair is to the back one: shelter, a wheel, or a neighbour."""
    side_m = front.offset_m - back.offset_m
    clear_m = gap_m - tuning.LENGTH_M
    if not front.fallen and back.shelter < tuning.MOST_SHELTER:
        back.shelter = max(back.shelter, shelter_behind(gap_m, side_m, front.speed_mps, front.wake_size))
    if abs(side_m) < tuning.WIDTH_M:
        stay_behind(back, clear_m, front.speed_mps)
        if clear_m < back.ahead_gap_m:
            back.ahead = front.index
            back.ahead_gap_m = clear_m
        return
    racing = not (front.fallen or front.motorised)
    if racing and abs(side_m) < tuning.FOLLOW_ASIDE_M and 0.0 < clear_m < back.aside_gap_m:
        back.aside = front.index
        back.aside_gap_m = clear_m
    if clear_m < tuning.CUT_IN_M + tuning.CUT_IN_S * max(0.0, back.speed_mps - front.speed_mps):
        keep_apart(back, front, side_m)


@kernel
def keep_apart(back: Body, front: Body, side_m: float) -> None:
    """Limits both bodies' room, so that neither moves onto the other's line.

    `front` is `side_m` to the right of `back`.
    """
    room_m = max(0.0, abs(side_m) - tuning.WIDTH_M - tuning.SKIN_M)
    left, right = (back, front) if side_m > 0.0 else (front, back)
    left.room_right_m = min(left.room_right_m, room_m)
    right.room_left_m = min(right.room_left_m, room_m)
