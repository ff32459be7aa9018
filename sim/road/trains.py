"""Lead-out trains: who rides in his team's, and on whose wheel."""

from sim.bunch.legs import reserve
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.state import Public, Rider, Sighting, Squad


@kernel
def turn_ends_m(cars_behind: int) -> float:
    """How far from the line a man's turn ends, with so many of his train behind him."""
    return tuning.LAUNCH_M + tuning.TURN_M * (cars_behind - 1)


@kernel
def couple_the_train(public: Public, squad: Squad, own: Table[Rider], view: Table[Sighting]) -> None:
    """Lines up the helpers who are with their leader: a domestique, the lead-out men, and then him.

    Only the first is in the wind. It is called after each rider's own choice, which it overrides.
    """
    leader = own[squad.leader]
    to_go_m = public.distance_m - leader.distance_m
    if to_go_m > tuning.TRAIN_FROM_M:
        return
    has_men = False
    for rider in own:
        has_men = has_men or rider.role == state.LEAD_OUT
        rider.was_a_car = rider.cars_behind > 0
        rider.car_ahead, rider.cars_behind = NOBODY, 0
    if leader.sighting == NOBODY or not (has_men or squad.call != state.NO_CALL):
        return
    here = view[leader.sighting]
    if not here.in_touch or here.riders <= here.own or leader.mode == state.ATTACK:
        return
    last, cars = leader, 1
    for role in (state.LEAD_OUT, state.DOMESTIQUE):
        for keeps_his_place in (True, False):
            for turn in own:
                rider = own[turn.pecking]
                wanted = rider.role == role and rider.was_a_car == keeps_his_place
                if wanted and cars < tuning.TRAIN_RIDERS and _can_lead_out(rider, leader):
                    last.car_ahead, rider.cars_behind = rider.index, cars
                    last, cars = rider, cars + 1
                    if rider.rung == 0:
                        rider.mode = state.SIT
    pulls = to_go_m < tuning.LEAD_OUT_M[0] and (
        last.role == state.DOMESTIQUE or to_go_m < tuning.LEAD_OUT_M[1]
    )
    if cars > 1 and last.rung == 0 and squad.call != state.WAIT and (pulls or squad.call == state.GO):
        stage = 1 if squad.call == state.GO or to_go_m < tuning.LEAD_OUT_M[1] else 0
        last.mode, last.intensity, last.has_worked = state.PULL, tuning.LEAD_OUT_INTENSITY[stage], True


@kernel
def _can_lead_out(rider: Rider, leader: Rider) -> bool:
    least = tuning.SPENT if rider.was_a_car else tuning.FRESH_ENOUGH
    free = rider.mode <= state.PULL and rider.effort_order != state.SAVE and rider.own_w == 0.0
    return rider.sighting == leader.sighting and free and not rider.sat_up and reserve(rider) > least
