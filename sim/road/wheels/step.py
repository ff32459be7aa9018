"""One fine step of everyone who is wheel by wheel. They decide from the same picture, and then they move."""

from sim.bunch import road_tuning
from sim.bunch.body import Slot
from sim.bunch.handling import TOP_RUNG, raise_rung_to_power
from sim.bunch.peloton.guide import Guide
from sim.bunch.peloton.moves import choose_lane
from sim.bunch.peloton.state import riding_mps
from sim.bunch.peloton.step import crossing_s, ride, tyre_m
from sim.bunch.peloton.survey import look_round, sort_file
from sim.bunch.roadway import Point, index_at
from sim.core.events import NOBODY, LoggedEvent
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import stretch_at
from sim.road.judge import cross_the_line, pass_the_kite, watch_the_catch
from sim.road.ledger import LAST_KM, LEADING_OUT, Account, charge, task_of
from sim.road.physiology import burn, crack, is_told_to_work
from sim.road.state import Contest, Rider, Squad, Stretch
from sim.road.wheels.lead_out import must_make_way
from sim.road.wheels.state import Wheeler
from sim.road.wheels.tactics import read_the_strings, think


@kernel
def ride_wheels(
    contest: Contest,
    riders: Table[Rider],
    squads: Table[Squad],
    stretches: Table[Stretch],
    wheels: Table[Wheeler],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
    ledger: Table[Account],
    log: Table[LoggedEvent],
    step_s: float,
) -> None:
    look_round(wheels, file, road, step_s)
    _give_him_the_keys(contest, riders, wheels)
    for slot in file:
        body = wheels[slot.body]
        _mind_his_neighbours(body)
        if body.slant != 0.0 and body.place >= tuning.ECHELON_RIDERS:  # in the gutter, the air is torn up
            felt_mps = abs(road[index_at(road, body.distance_m)].crosswind_mps)
            body.shelter *= 1.0 - tuning.BLOWN_AWAY * felt_mps / tuning.FELT_CROSSWIND_MPS
    if contest.fine_steps % tuning.THINK_STEPS == 0:
        read_the_strings(contest, riders, wheels, file, log)
        for rank in range(len(file)):
            rider, body = riders[file[rank].body], wheels[file[rank].body]
            body.cp_w = rider.cp_w
            due = rank < tuning.ALERT_PLACES or (contest.fine_steps // tuning.THINK_STEPS + rank) % 3 == 0
            if due and not (body.human or body.fallen):
                stretch = stretches[stretch_at(contest, stretches, body.distance_m)]
                squad = squads[rider.team]
                think(contest, rider, squad, riders, wheels, file[:rank], stretch)
                settled = body.follows and body.chosen == NOBODY and body.shelter > tuning.SETTLED
                if not settled or body.wheel_gap_m > tuning.WHEEL_M or body.sprinting:
                    choose_lane(body, wheels, file[:rank], road)
                body.pushy = _is_pushy(rider, body, wheels[squad.first + squad.leader])
                if not body.pushy:
                    body.lane_m = clamp(
                        body.lane_m,
                        min(body.aim_m, body.leftmost_aim_m),
                        max(body.aim_m, body.rightmost_aim_m),
                    )
    for slot in file:
        wheels[slot.body].to_line_m = contest.distance_m - wheels[slot.body].distance_m
    ride(contest, wheels, file, road, guide, log, step_s)
    sort_file(wheels, file)
    for slot in file:
        rider, body = riders[slot.body], wheels[slot.body]
        rider.shown_m, rider.offset_m = body.distance_m, body.offset_m
        if rider.status == state.RIDING:
            _record_step(contest, rider, body, stretches, ledger, log, step_s)
            if body.following and riders[body.wheel].team == rider.team and body.to_line_m < tuning.KITE_M:
                body.led_out_to_m = max(1.0, body.to_line_m)
    if riders[file[0].body].finishing:
        watch_the_catch(contest, riders, riders[file[0].body], log)


@kernel
def _is_pushy(rider: Rider, body: Wheeler, leader: Wheeler) -> bool:
    """Whether he is sprinting, making way, moving a train up, claiming a wheel, or shut in with work.

    He claims a wheel that he wants if he is in the wind or in a train, or has been told to keep it.
    """
    keeps_it = body.chosen == rider.shadowing or rider.car_ahead != NOBODY
    claims = body.chosen != NOBODY and (body.shelter < tuning.IN_THE_WIND or keeps_it)
    if body.sprinting or body.moving_up or claims or must_make_way(rider, body, leader):
        return True
    has_work = (rider.cars_behind > 0 or rider.role == state.LEADER) and not rider.sat_up
    return has_work and body.boxed and body.to_line_m < tuning.PUSHY_M


@kernel
def _mind_his_neighbours(body: Wheeler) -> None:
    """Unless he is pushy, he takes only free road, even if he has the right of way.

    Whoever yields slows those behind him, and in so large a bunch that would add up to a jam.
    """
    if not body.pushy:
        body.leftmost_aim_m = max(
            body.leftmost_aim_m, body.aim_m - max(0.0, body.room_left_m - tuning.ELBOWS_M)
        )
        body.rightmost_aim_m = min(
            body.rightmost_aim_m, body.aim_m + max(0.0, body.room_right_m - tuning.ELBOWS_M)
        )


@kernel
def _give_him_the_keys(contest: Contest, riders: Table[Rider], wheels: Table[Wheeler]) -> None:
    """The computer rides the player's rider until his first key, and takes him to a wheel that he names."""
    if contest.saddled == NOBODY or not riders[contest.saddled].handed:
        return
    rider, body = riders[contest.saddled], wheels[contest.saddled]
    if contest.keyed and (contest.push != 0 or contest.steer != 0):
        rider.shadowing = NOBODY
    led = rider.shadowing != NOBODY and rider.shadowed_mode != NOBODY and not contest.lock
    if led:
        followed = riders[rider.shadowing]
        led = not (wheels[followed.index].swinging_off or (followed.sat_up and followed.team == rider.team))
    human = contest.keyed and rider.status == state.RIDING and not led
    if human and not body.human:
        body.rung, body.pushed = road_tuning.STEADY_RUNG, 0
        body.swinging_off = body.pushy = False
        raise_rung_to_power(body, TOP_RUNG - 1)
    body.human = rider.on_the_keys = human
    body.push, body.steer = contest.push * human, contest.steer * human
    aside = body.grade > tuning.CLIMBING and abs(body.wheel_side_m) > tuning.OFF_THE_WHEEL_M
    if human and (contest.lock or aside):
        body.wheel = NOBODY


@kernel
def _record_step(
    contest: Contest,
    rider: Rider,
    body: Wheeler,
    stretches: Table[Stretch],
    ledger: Table[Account],
    log: Table[LoggedEvent],
    step_s: float,
) -> None:
    """Copies the step to his other row, charges it to his account, and times him over the lines."""
    rider.before_m, rider.distance_m = rider.distance_m, body.distance_m
    rider.speed_mps, rider.draft = riding_mps(body), 1.0 - body.shelter
    was_dropped = rider.dropped
    rider.power_w, rider.reserve_j, rider.dropped = body.power_w, body.reserve_j, body.dropped
    crack(rider, was_dropped, not body.following if body.human else is_told_to_work(rider))
    burn(rider, step_s)
    last_km = body.to_line_m < tuning.KITE_M
    if body.falls > 0:
        rider.falls, body.falls = rider.falls + body.falls, 0
        rider.stricken, body.fell = True, body.fell or last_km
        rider.convoy_until_s = contest.time_s + tuning.CONVOY_FOR_S
    pass_the_kite(contest, rider, rider.before_m, step_s, log)
    in_the_wind = body.shelter < tuning.IN_THE_WIND
    if last_km:
        _note_his_finish(body, in_the_wind, step_s)
        leading_out = in_the_wind and rider.role >= state.LEAD_OUT and body.place < tuning.GOOD_PLACE
        charge(ledger, rider, LEADING_OUT if leading_out else LAST_KM, step_s)
    else:
        stretch = stretches[stretch_at(contest, stretches, body.distance_m)]
        charge(ledger, rider, task_of(contest, rider, stretch, body.behind_main), step_s)
    if tyre_m(body) >= contest.distance_m:
        rider.finish_offset_m = body.offset_m
        cross_the_line(contest, rider, crossing_s(body, contest.distance_m, step_s), log)


@kernel
def _note_his_finish(body: Wheeler, in_the_wind: bool, step_s: float) -> None:
    flat_out = body.rung == TOP_RUNG if body.human else body.sprinting
    body.contested = True
    body.kicking_s = body.kicking_s + step_s if flat_out else 0.0
    body.boxed_s += step_s * (flat_out and body.boxed)
    if body.kick_to_go_m == 0.0:
        body.wind_s += step_s * in_the_wind
        if body.kicking_s >= tuning.REAL_KICK_S:
            body.kick_to_go_m = body.to_line_m + body.kicking_s * body.speed_mps
