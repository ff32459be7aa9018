"""What a computer rider does wheel by wheel: what his team decided at the last tick, and then the finish."""

from sim.bunch.body import Slot
from sim.bunch.peloton.moves import go, sit_in, sprint, take_wheel
from sim.bunch.peloton.state import NO_LIMIT
from sim.bunch.peloton.tuning import STRING_GAP_M
from sim.core.events import ATTACK, NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import saddle, state, tuning
from sim.road.state import Contest, Rider, Squad, Stretch
from sim.road.wheels.finish import race_for_the_line, time_to_kick
from sim.road.wheels.lead_out import car_ahead, keep_to, lead_the_train, make_way, must_make_way, peel_off
from sim.road.wheels.state import Wheeler
from sim.road.wheels.with_the_group import is_apart, most_holding_w, ride_with_the_group


@kernel
def read_the_strings(
    contest: Contest, riders: Table[Rider], wheels: Table[Wheeler], file: Table[Slot], log: Table[LoggedEvent]
) -> None:
    """Finds who sets each rider's pace, and reads the player's riding as the others would."""
    pacer, attacker, rank, last_m = NOBODY, NOBODY, 0, 1e12
    for slot in file:
        rider, body = riders[slot.body], wheels[slot.body]
        if last_m - body.distance_m > STRING_GAP_M:
            pacer, rank = NOBODY, 0
        if body.human:
            _read_the_player(contest, rider, body, rank, log)
        body.pacer, body.attacker, body.rank = body.index if pacer == NOBODY else pacer, attacker, rank
        if rider.mode == state.ATTACK:
            attacker = body.index
        if not is_apart(rider, body):
            pacer, rank = body.pacer, rank + 1
        last_m = body.distance_m


@kernel
def _read_the_player(
    contest: Contest, rider: Rider, body: Wheeler, rank: int, log: Table[LoggedEvent]
) -> None:
    """At the front he is pulling, or else attacking if he has gone much harder than a turn would be."""
    attacking = rider.mode == state.ATTACK
    least_w = rider.cp_w * tuning.SEEN_ATTACKING[1 if attacking else 0]
    rider.mode = state.SIT
    if rank == 0 and not (body.following or body.fallen):
        rider.mode = state.ATTACK if body.legs_w > least_w and body.to_line_m > tuning.KITE_M else state.PULL
    if rider.mode == state.ATTACK and contest.time_s > rider.attack_until_s and body.string_riders > 1:
        rider.attack_until_s = contest.time_s + tuning.ATTACK_S - tuning.FINE_STEP_S
        announce(contest, log, ATTACK, rider.index, NOBODY)


@kernel
def think(
    contest: Contest,
    rider: Rider,
    squad: Squad,
    riders: Table[Rider],
    wheels: Table[Wheeler],
    ahead: Table[Slot],
    stretch: Stretch,
) -> None:
    """Sets his `Intent` by the first rule that applies."""
    body, to_go_m = wheels[rider.index], contest.distance_m - rider.distance_m
    head, holding_w = wheels[body.head], most_holding_w(rider, stretch, True)
    leader = wheels[squad.first + squad.leader]
    body.moving_up = False
    mate = car_ahead(rider, riders, wheels)
    if rider.cars_behind == 0 and to_go_m < tuning.LEAVES_TRAIN_M and body.place > tuning.LEAVES_TRAIN_PLACE:
        mate = NOBODY  # it will not get him there
    shadows = rider.shadowing != NOBODY and rider.shadowed_mode != NOBODY
    racing = to_go_m < tuning.KITE_M and rider.rung != saddle.SAVE and contest.tactics
    led = contest.keyed and rider.index == contest.saddled  # to a wheel, and no further
    if racing and not (rider.sat_up or rider.cars_behind > 0 or led):
        body.sprinting = body.sprinting or time_to_kick(rider, body, head, to_go_m)
    if rider.status == state.FINISHED:
        sit_in(body, rider.cp_w, tuning.IDLE_INTENSITY * rider.cp_w)
    elif body.sprinting:
        sprint(body)
    elif must_make_way(rider, body, leader):
        make_way(rider, body, leader, stretch)
    elif rider.sat_up and rider.rung == 0 and stretch.grade < tuning.CLIMBING:
        peel_off(rider, body, head, stretch)
    elif rider.mode == state.ATTACK or rider.mode == state.DROP_BACK or rider.own_w > 0.0:
        go(body, rider.own_w if rider.own_w > 0.0 else rider.intensity * rider.cp_w, NO_LIMIT)
    elif shadows and riders[rider.shadowing].handed:
        urgent = racing or rider.car_ahead != NOBODY or rider.shadowed_mode > state.PULL
        keep_to(body, wheels[rider.shadowing], most_holding_w(rider, stretch, urgent))
    elif rider.mode == state.FOLLOW and body.attacker != NOBODY:
        take_wheel(body, wheels[body.attacker], holding_w, tuning.HURRY * body.speed_mps)
    elif mate != NOBODY and wheels[mate].distance_m < body.distance_m + tuning.FILE_M:
        sit_in(body, holding_w, rider.cp_w)  # until he has come by
    elif mate != NOBODY:
        keep_to(body, wheels[mate], holding_w)
    elif rider.cars_behind > 0:
        lead_the_train(rider, squad, wheels, ahead, stretch, to_go_m)
    elif racing:
        race_for_the_line(rider, body, head, stretch, to_go_m)
    else:
        ride_with_the_group(contest, rider, riders, wheels, stretch)
