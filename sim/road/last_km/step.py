"""One fine step of the last kilometre. Everyone decides from the same picture, and then everyone moves."""

from sim.bunch import road_tuning
from sim.bunch import tuning as bunch
from sim.bunch.body import Pair, Slot
from sim.bunch.contact import jostle, stop_short
from sim.bunch.legs import most_power, reserve
from sim.bunch.motion import accelerate, crossing_s, move
from sim.bunch.pace import set_drive
from sim.bunch.steering import avoid_crash, set_drift
from sim.bunch.survey import survey
from sim.core.events import NOBODY, LoggedEvent
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.core.resistance import GRAVITY_MPS2, air_drag
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import stretch_at
from sim.road.judge import cross_the_line, watch_the_catch
from sim.road.last_km.braking import look_up_the_road
from sim.road.last_km.state import Finisher
from sim.road.last_km.tactics import press_keys, think
from sim.road.ledger import LAST_KM, LEADING_OUT, Account, charge
from sim.road.physiology import spend
from sim.road.state import Contest, Rider, Squad, Stretch


@kernel
def ride_last_km(
    contest: Contest,
    riders: Table[Rider],
    squads: Table[Squad],
    stretches: Table[Stretch],
    bodies: Table[Finisher],
    file: Table[Slot],
    pairs: Table[Pair],
    ledger: Table[Account],
    log: Table[LoggedEvent],
) -> None:
    """Takes one fine step. `file` lists the riders who have been handed over, the last one first."""
    survey(contest, bodies, file, pairs, tuning.NEIGHBOURS)
    look_up_the_road(contest, riders, stretches, bodies, file)
    _find_strings(bodies, file)
    for place in range(len(file)):
        rider, body = riders[file[place].body], bodies[file[place].body]
        if rider.status == state.FINISHED or body.fallen:
            body.push = body.steer = 0
            body.lock = False
        elif rider.index != contest.saddled:
            if (contest.fine_steps + rider.index) % tuning.THINK_STEPS == 0:
                squad = squads[rider.team]
                stretch = stretches[stretch_at(contest, stretches, body.distance_m)]
                ahead = file[place + 1 : place + 1 + tuning.NEIGHBOURS]
                think(contest, rider, riders[squad.first + squad.leader], bodies, ahead, stretch)
            press_keys(rider, body)
    jostle(contest, bodies, pairs, log, tuning.FINE_STEP_S)
    for slot in file:
        stretch = stretches[stretch_at(contest, stretches, bodies[slot.body].distance_m)]
        _pedal(contest, riders[slot.body], bodies, stretch)
    for slot in file:
        accelerate(bodies[slot.body])
        move(contest, bodies[slot.body], tuning.FINE_STEP_S)
    stop_short(contest, bodies, pairs, log)
    for place in range(len(file) - 1, -1, -1):
        rider = riders[file[place].body]
        if rider.status == state.RIDING:
            _record_step(contest, rider, bodies[rider.index], ledger, log)
    watch_the_catch(contest, riders, riders[file[len(file) - 1].body], log)


@kernel
def _find_strings(bodies: Table[Finisher], file: Table[Slot]) -> None:
    """Finds each rider's string, which is a run of riders with no real gap, and his place in it.

    Deep in a string, he is more sheltered than on one wheel.
    """
    head, place, clear_s, last_m = NOBODY, 0, 1e9, 1e12
    for rank in range(len(file) - 1, -1, -1):
        body = bodies[file[rank].body]
        if last_m - body.distance_m > tuning.STRING_GAP_M:
            clear_s = (last_m - body.distance_m) / max(body.speed_mps, 1.0)
            if head != NOBODY:
                bodies[head].clear_behind_s = clear_s
            head, place = body.index, 0
            body.clear_behind_s = 1e9
        elif bodies[head].peeled_off or bodies[head].fallen:
            head, place = body.index, 0
            body.clear_behind_s = 1e9
        body.head, body.place, body.clear_ahead_s = head, place, clear_s
        depth = min(1.0, place / tuning.DEEP_FROM_PLACE)
        body.shelter = 1.0 - (1.0 - body.shelter) * lerp((1.0, tuning.DEEP_AIR), depth)
        place += 1
        last_m = body.distance_m
    for slot in file:
        bodies[slot.body].clear_behind_s = bodies[bodies[slot.body].head].clear_behind_s


@kernel
def _pedal(contest: Contest, rider: Rider, bodies: Table[Finisher], stretch: Stretch) -> None:
    body = bodies[rider.index]
    avoid_crash(contest, body, bodies)
    # In so long a step, two riders could both move into the same room: each may take half.
    left_m, right_m = body.room_left_m, body.room_right_m
    body.room_left_m, body.room_right_m = left_m / 2, right_m / 2
    set_drift(body, contest.lowest_m, contest.highest_m, tuning.FINE_STEP_S)
    body.room_left_m, body.room_right_m = left_m, right_m
    weight_n = body.mass_kg * GRAVITY_MPS2
    body.progress_mps = body.speed_mps / (1.0 + stretch.bend_per_m * body.offset_m)
    body.slope_n, body.rolling_n = weight_n * stretch.slope_sin, weight_n * rider.rolling * stretch.slope_cos
    crouch = tuning.SPRINT_CROUCH if rider.power_w > tuning.CROUCH_FROM * rider.cp_w else 1.0
    body.air_n = (
        crouch
        * (1.0 - body.shelter)
        * air_drag(stretch.air_kg_m3, body.drag_area_m2, body.speed_mps + stretch.headwind_mps)
    )
    if body.fallen:
        body.effort = body.drive_n = 0.0
        return
    lasting_w = min(most_power(rider, tuning.FINE_STEP_S), tuning.WITHOUT_KICK * rider.cp_w)
    kick_w = rider.sprint_w * lerp((tuning.KICK_WHEN_EMPTY, 1.0), reserve(rider))
    if rider.dropped:
        kick_w = lasting_w
    most_w = lerp((lasting_w, max(kick_w, lasting_w)), min(1.0, body.kick / tuning.KICK_FADES_BELOW))
    full_power_from_mps = road_tuning.DRIVETRAIN * most_w / (tuning.MOST_THRUST * weight_n)
    most_n = road_tuning.DRIVETRAIN * most_w / max(body.speed_mps, full_power_from_mps)
    idling_mps = tuning.IDLE_INTENSITY * rider.cp_w / max(body.slope_n + body.rolling_n, 1.0)
    set_drive(body, bodies, most_n, tuning.FINE_STEP_S, min(tuning.WALKING_MPS, idling_mps))
    if body.push <= 0 and body.drive_n > 0.0:  # the kick is spent only while he pushes
        flat_out_w = most_n * max(body.speed_mps, 0.01) / road_tuning.DRIVETRAIN
        body.effort = min(body.effort, tuning.KICK_FROM * rider.cp_w / flat_out_w)
        body.drive_n = min(body.drive_n, body.effort * most_n)
    if body.checked:  # unlike a track bicycle, this one has brakes
        slowing_mps2 = min((body.speed_mps - body.speed_limit_mps) / tuning.FINE_STEP_S, tuning.BRAKES_MPS2)
        body.drive_n = min(
            body.drive_n, body.air_n + body.rolling_n + body.slope_n - body.mass_kg * slowing_mps2
        )


@kernel
def _record_step(
    contest: Contest, rider: Rider, body: Finisher, ledger: Table[Account], log: Table[LoggedEvent]
) -> None:
    """Charges the step to his legs, updates the figures of his finish, and times him over the line."""
    step_s = tuning.FINE_STEP_S
    rider.before_m, rider.distance_m, rider.speed_mps = body.before_m, body.distance_m, body.speed_mps
    rider.draft = 1.0 - body.shelter
    power_w = max(0.0, body.drive_n) * body.speed_mps / road_tuning.DRIVETRAIN
    kick_w = max(0.0, power_w - tuning.KICK_FROM * rider.cp_w)
    spend(rider, power_w - kick_w, step_s)
    rider.power_w = power_w
    strain = 1.0 if body.push > 0 and body.effort == 1.0 else kick_w / (rider.sprint_w - rider.cp_w)
    body.kick = max(0.0, body.kick - strain * step_s / tuning.KICK_S)
    in_the_wind = body.shelter < bunch.MOST_SHELTER / 2
    leading_out = in_the_wind and rider.role >= state.LEAD_OUT and body.place < tuning.GOOD_PLACE
    charge(ledger, rider, LEADING_OUT if leading_out else LAST_KM, step_s)
    if body.fallen and not body.fell:
        body.fell = rider.stricken = True
        rider.falls += 1
        rider.stopped_until_s = contest.time_s + tuning.CRASH_S[0]
    body.kicking_s = body.kicking_s + step_s if body.push > 0 else 0.0
    if body.kick_to_go_m == 0.0:
        body.wind_s += step_s * in_the_wind
        if body.kicking_s >= tuning.REAL_KICK_S and body.effort == 1.0:
            body.kick_to_go_m = contest.distance_m - body.distance_m + body.kicking_s * body.speed_mps
    body.boxed_s += step_s * (body.push > 0 and body.checked)
    if body.distance_m >= contest.distance_m:
        rider.finish_offset_m = body.offset_m
        cross_the_line(contest, rider, crossing_s(body, contest.distance_m, step_s), log)
