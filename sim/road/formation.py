"""Where the riders who are in ticks stand on the road.

A tick gives each rider only a distance. Here, from the front, each takes a lane and is set back as far as he
must be to have room in it. That is where he is seen, and where he starts if he goes wheel by wheel.
"""

from math import sqrt

from sim.core.events import NOBODY, LoggedEvent
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import stretch_at
from sim.road.judge import pass_the_kite
from sim.road.setup import MOST_RIDERS
from sim.road.state import Contest, IndexRow, Rider, Stretch

LANES = 2 * tuning.MOST_LANES_ASIDE + 1


class Lane:
    free_m: float  # the furthest forward that one more rider can be


@kernel
def form_up(
    contest: Contest,
    riders: Table[Rider],
    stretches: Table[Stretch],
    order: Table[IndexRow],
    lanes: Table[Lane],
    log: Table[LoggedEvent],
    afresh: bool,
) -> None:
    """Places everyone at the end of a tick. `afresh` takes no heed of where they were."""
    for each in lanes:
        each.free_m = 1e12
    for rider in riders:
        rider.was_m, rider.was_offset_m, rider.placed = rider.shown_m, rider.offset_m, rider.handed
        if rider.status == state.FINISHED and not rider.handed:
            rolled_m = min(
                rider.shown_m + rider.finish_mps * tuning.TICK_S, contest.distance_m + tuning.ROLL_OUT_M
            )
            rider.shown_m = max(rider.shown_m, rolled_m)
    place, front_m, last_m = 0, 0.0, 1e12
    for slot in order[: contest.racing]:
        rider = riders[slot.index]
        if rider.handed:
            continue
        stretch = stretches[stretch_at(contest, stretches, rider.distance_m)]
        if rider.status == state.STOPPED:
            rider.shown_m = rider.distance_m if afresh else max(rider.shown_m, rider.distance_m)
            rider.offset_m = stretch.half_width_m if rider.offset_m >= 0.0 else -stretch.half_width_m
            continue
        charging = state.ATTACK <= rider.mode <= state.SPRINT
        if last_m - rider.distance_m > tuning.GROUP_GAP_M or (place == 0 and not charging):
            place, front_m = 0, rider.distance_m
        last_m = rider.distance_m
        if not (rider.placed or _is_towed(rider, riders)):
            at_m = min(rider.distance_m, front_m - _depth_m(place, stretch))
            if not afresh:
                reached_m = rider.was_m + (rider.speed_mps + tuning.CLOSING_UP_MPS) * tuning.TICK_S
                at_m = clamp(reached_m, at_m - tuning.MOST_LAG_M, at_m)
            lane = _best_lane(rider, stretch, lanes, place, at_m, charging)
            _take(rider, lanes, lane, at_m, afresh)
            if rider.cars_behind > 0:
                _tow(rider, riders, lanes, lane, afresh)
        place += place > 0 or not charging
    if (
        last_m < 1e12
        and not afresh
        and riders[order[0].index].distance_m > contest.distance_m - tuning.KITE_M
    ):
        for slot in order[: contest.racing]:
            if not riders[slot.index].handed:
                pass_the_kite(contest, riders[slot.index], riders[slot.index].was_m, tuning.TICK_S, log)


@kernel
def _depth_m(place: int, stretch: Stretch) -> float:
    """How far behind the head this place is: in an arrowhead, or in an echelon's diagonal."""
    arrowhead_m = tuning.ARROWHEAD_M[0] * sqrt(place) + tuning.ARROWHEAD_M[1] * place
    return max(arrowhead_m, stretch.echelon * tuning.WHEEL_M * min(place, tuning.ECHELON_RIDERS))


@kernel
def _best_lane(
    rider: Rider, stretch: Stretch, lanes: Table[Lane], place: int, at_m: float, charging: bool
) -> int:
    """The lane that loses him least ground, has a wheel, and is near his own and the one that he wants."""
    aside, own = stretch.lanes_aside, rider.offset_m / tuning.LANE_M
    wanted, keenness = 0.0, tuning.LANE_COSTS_M[0]
    passing = charging or rider.mode == state.DROP_BACK
    if passing:
        wanted, keenness = aside * (1.0 if own >= 0.0 else -1.0), tuning.LANE_COSTS_M[1]
    elif stretch.echelon > tuning.ECHELON_WORTH_IT:
        wanted = stretch.leeward * aside * min(2.0 * place / tuning.ECHELON_RIDERS - 1.0, 1.0)
        keenness = lerp(tuning.LANE_COSTS_M, stretch.echelon) * (
            3.0 if place < tuning.ECHELON_RIDERS else 1.0
        )
    best, least, left, right = 0, 1e12, -aside, aside
    if place >= tuning.ECHELON_RIDERS and not passing:  # the windward lanes are no use to him
        unused = int(stretch.echelon * max(0, 2 * aside + 1 - tuning.GUTTER_LANES) + 0.5)
        left, right = (left + unused, right) if stretch.leeward > 0.0 else (left, right - unused)
    for lane in range(left, right + 1):
        spare_m = lanes[lane + tuning.MOST_LANES_ASIDE].free_m - at_m
        cost = -spare_m if spare_m < 0.0 else tuning.OFF_A_WHEEL * min(spare_m, tuning.WHEEL_M)
        cost += keenness * abs(lane - wanted) + tuning.LANE_CHANGE_M * abs(lane - own)
        if cost < least:
            best, least = lane, cost
    return best


@kernel
def _take(rider: Rider, lanes: Table[Lane], lane: int, at_m: float, afresh: bool) -> None:
    taken = lanes[lane + tuning.MOST_LANES_ASIDE]
    rider.shown_m = max(min(taken.free_m, at_m), -1e12 if afresh else rider.was_m)
    rider.offset_m, rider.placed = lane * tuning.LANE_M, True
    taken.free_m = min(taken.free_m, rider.shown_m) - tuning.WHEEL_M
    taken.free_m -= tuning.RAGGED_M * rider.place_luck * (rider.cars_behind == 0)


@kernel
def _is_towed(rider: Rider, riders: Table[Rider]) -> bool:
    """Whether he is near enough to the man before him in his train to be on his wheel."""
    if rider.car_ahead == NOBODY or rider.mode > state.PULL:
        return False
    mate = riders[rider.car_ahead]
    near = abs(mate.distance_m - tuning.FILE_M - rider.distance_m) < tuning.COUPLED_M
    return near and mate.status == state.RIDING and not mate.handed


@kernel
def _tow(first: Rider, riders: Table[Rider], lanes: Table[Lane], lane: int, afresh: bool) -> None:
    """Puts the rest of a train in the lane of its first man."""
    last = first
    for _ in range(first.cars_behind):
        for rider in riders[max(0, first.index - MOST_RIDERS) : first.index + MOST_RIDERS]:
            if rider.car_ahead == last.index and rider.status == state.RIDING and not rider.placed:
                if _is_towed(rider, riders):
                    _take(rider, lanes, lane, last.shown_m, afresh)
                    last = rider
                    break
