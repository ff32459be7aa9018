"""Racing for the line, wheel by wheel.

A rider works out the pace that he could hold in the wind on what he is willing to spend. If those ahead go
faster he follows, and if not he goes past. That one rule makes lead-outs, chases and slow finishes.
"""

from sim.bunch.legs import climbing_share, reserve
from sim.bunch.peloton.moves import go, sit_in
from sim.bunch.peloton.state import NO_LIMIT
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.road import state, tuning
from sim.road.physics import steady_speed
from sim.road.state import Rider, Stretch
from sim.road.wheels.state import Wheeler
from sim.road.wheels.with_the_group import most_holding_w


@kernel
def kicks_sooner_m(body: Wheeler, head: Wheeler) -> float:
    """The further he is behind the head of his string, the sooner he must start his sprint."""
    return min(tuning.KICK_PER_DEFICIT * (head.distance_m - body.distance_m), tuning.EARLIEST_BY_M)


@kernel
def time_to_kick(rider: Rider, body: Wheeler, head: Wheeler, to_go_m: float) -> bool:
    lasts_s = tuning.LAST_TURN_S + 2.0 * rider.reserve_j / (rider.sprint_w - rider.cp_w)
    near = to_go_m < min(body.launch_s, lasts_s) * body.speed_mps + kicks_sooner_m(body, head)
    return near and body.place < tuning.SPRINT_PLACES * (2 if rider.role == state.LEADER else 1)


@kernel
def race_for_the_line(rider: Rider, body: Wheeler, head: Wheeler, stretch: Stretch, to_go_m: float) -> None:
    left_s = max(to_go_m, 1.0) / max(body.speed_mps, 1.0)
    share, hardest_w = 0.0, tuning.HARDEST_TURN * rider.cp_w
    if rider.role <= state.FREE or body.place < tuning.LEAD_OUT_PLACES:
        pressed = min(body.clear_ahead_m, body.clear_behind_m) < tuning.PRESSED_SHARE * to_go_m
        flat = (
            tuning.SPEND_PRESSED
            if pressed or body.working > (rider.role <= state.FREE)
            else tuning.SPEND_WATCHING
        )
        share = lerp((flat, tuning.SPEND_CLIMBING), climbing_share(stretch.grade))
    own_w = min(rider.cp_w + share * rider.reserve_j / left_s, hardest_w)
    moves_up = rider.role <= state.ALTERNATE and reserve(rider) > tuning.MOVE_UP_RESERVE
    if body.place == 0 or steady_speed(rider, stretch, 1.0, own_w) > head.speed_mps + tuning.CONTENT_MPS:
        go(body, own_w, NO_LIMIT)
    elif moves_up and body.place > tuning.GOOD_PLACE:
        go(body, hardest_w, head.speed_mps + lerp(tuning.MOVE_UP_MPS, rider.positioning))
    elif body.place < tuning.SPRINT_PLACES:
        sit_in(body, most_holding_w(rider, stretch, True), hardest_w)
    else:  # out of it, and in no hurry
        sit_in(body, tuning.ROLLING_IN * rider.cp_w, tuning.ROLLING_IN * rider.cp_w)
