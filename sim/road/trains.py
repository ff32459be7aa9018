"""Lead-out trains: who rides in his team's, and on whose wheel."""

from sim.bunch.legs import reserve
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.streams import draw
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.state import Public, Rider, Sighting, Squad


@kernel
def turn_ends_m(rider: Rider) -> float:
    """How far from the line his turn ends. His luck keeps every train from changing at once."""
    return tuning.LAUNCH_M + tuning.TURN_M * (rider.cars_behind - 1) * (
        1.0 + tuning.TURN_SPREAD * (draw(rider.luck_key, -3) - 0.5)
    )


@kernel
def couple_the_train(public: Public, squad: Squad, own: Table[Rider], view: Table[Sighting]) -> None:
    """Lines up the helpers who are with their leader: a domestique, the lead-out men, and then him.

    A lesser sprinter gets one man, unless the player rides him or calls for more.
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
    is_full = leader.rank <= tuning.FULL_TRAIN_RANK or leader.rung > 0 or squad.call != state.NO_CALL
    last, cars, most = leader, 1, tuning.TRAIN_RIDERS if is_full else 2
    for role in (state.LEAD_OUT, state.DOMESTIQUE):
        for keeps_his_place in (True, False):
            for turn in own:
                rider = own[turn.pecking]
                wanted = rider.role == role and rider.was_a_car == keeps_his_place
                if wanted and cars < most and _can_lead_out(rider, leader):
                    last.car_ahead, rider.cars_behind = rider.index, cars
                    last, cars = rider, cars + 1
                    if rider.rung == 0:
                        rider.mode, rider.place_wish = state.SIT, leader.place_wish
    standing = max(0.0, 1.0 - leader.rank / tuning.CONTENDERS)  # the others leave room for a favourite
    drive = (last.positioning + leader.positioning) / 2 + last.place_luck + tuning.STANDING_DRIVE * standing
    drive += tuning.WISH_DRIVE * leader.place_wish
    for rider in own:
        rider.drive = drive + tuning.CAR_DRIVE * (
            cars + (squad.call == state.GO) - 2 * (squad.call == state.WAIT)
        )
    if cars > 1 and leader.sighting == 0 and to_go_m < tuning.LEAD_OUT_M[0]:
        for rider in own:  # with nobody left to chase, the others leave the front to the trains
            if rider.mode == state.PULL and rider.sighting == 0 and rider.rung == rider.effort_order == 0:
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
    free = free and not (rider.handed and leader.distance_m - rider.distance_m > tuning.LEFT_BEHIND_M)
    return rider.sighting == leader.sighting and free and not rider.sat_up and reserve(rider) > least
