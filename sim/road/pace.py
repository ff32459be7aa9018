"""Moving a group: its pullers set a pace, and each member holds it if he can. It chooses nothing."""

from sim.bunch.handling import spun_out
from sim.bunch.legs import most_power
from sim.bunch.road import ASPHALT
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, how_far, lerp
from sim.core.streams import draw
from sim.core.table import Table
from sim.road import saddle, tuning
from sim.road.physics import load_on, pedalling, power_for, speed_for
from sim.road.physiology import spend
from sim.road.saddle import MOST_WISH
from sim.road.state import (
    ATTACK,
    DROP_BACK,
    FOLLOW,
    PULL,
    SIT,
    SPRINT,
    Contest,
    Group,
    IndexRow,
    Rider,
    Stretch,
)


@kernel
def ride_group(
    contest: Contest,
    group: Group,
    stretch: Stretch,
    riders: Table[Rider],
    members: Table[IndexRow],
    gap_s: float,
) -> None:
    """Moves one group for a tick. `members` are its riders, front first.

    `gap_s` is to the nearest bunch ahead.
    """
    pace_mps, pullers = set_pace(contest, group, stretch, riders, members, gap_s)
    length_m = min(tuning.FILE_M * (group.riders - 1), tuning.BUNCH_M[0] + tuning.BUNCH_M[1] * group.riders)
    # As some riders move up, others move back, so that on average the group goes at its pace.
    attack_mps = attack_m = shuffle_mps = 0.0
    front_m, holding, best_train = 0.0, 0, 0.0
    for member in members:
        rider = riders[member.index]
        rider.before_m = rider.distance_m
        if rider.cars_behind > 0 and rider.car_ahead == NOBODY:
            best_train = max(best_train, rider.drive)
    for member in members:
        rider = riders[member.index]
        if rider.mode == ATTACK:
            attack_m = max(attack_m, rider.distance_m)
            attack_mps = max(attack_mps, _ride_at(rider, stretch, rider.intensity * rider.cp_w))
        elif rider.mode == DROP_BACK or rider.own_w > 0.0:
            _ride_at(rider, stretch, rider.intensity * rider.cp_w)
        elif rider.mode == SPRINT:
            _sprint(contest, rider, stretch, pace_mps)
        elif rider.mode <= PULL:
            front_m = rider.distance_m if holding == 0 else front_m
            rider.offered_mps = _moving_up_mps(rider, riders, stretch, front_m, length_m, pullers, best_train)
            shuffle_mps += rider.offered_mps
            holding += 1
    for member in members:
        rider = riders[member.index]
        if rider.mode <= PULL and rider.own_w == 0.0:
            moving_up_mps = rider.offered_mps - shuffle_mps / holding
            if rider.mode == SIT and moving_up_mps > 2.0 * tuning.PLACE_MPS and rider.car_ahead == NOBODY:
                rider.draft = max(rider.draft, tuning.UP_THE_SIDE)
            _hold(rider, stretch, pace_mps + moving_up_mps)
        elif rider.mode == FOLLOW:
            if rider.shadowed_mode != NOBODY:
                chased_m, chased_mps = riders[rider.shadowing].before_m, riders[rider.shadowing].speed_mps
            else:
                chased_m, chased_mps = attack_m, attack_mps
            # He reacts a tick late, and so has a gap to shut in the wind.
            late_m = chased_m - rider.distance_m - tuning.FILE_M
            rider.draft = lerp((rider.draft, 1.0), clamp(late_m / tuning.SHELTER_ENDS_M, 0.0, 1.0))
            closing_mps = clamp(late_m / tuning.TICK_S, 0.0, tuning.FOLLOW_CLOSING_MPS)
            _hold(rider, stretch, max(chased_mps + closing_mps, pace_mps))


@kernel
def set_pace(
    contest: Contest,
    group: Group,
    stretch: Stretch,
    riders: Table[Rider],
    members: Table[IndexRow],
    gap_s: float,
) -> tuple[float, int]:
    """Sets each member's draft and `offered_mps`, and returns the group's pace and how many pull."""
    pullers = _set_drafts(contest, group, stretch, riders, members, gap_s)
    return _pace(stretch, riders, members, pullers, idle_intensity(contest, group, stretch)), pullers


@kernel
def idle_intensity(contest: Contest, group: Group, stretch: Stretch) -> float:
    """The pace of a group in which nobody pulls."""
    summit = stretch.grade > tuning.CLIMBING and contest.distance_m - group.front_m < tuning.SUMMIT_FROM_M
    return tuning.SUMMIT_IDLE if summit else tuning.IDLE_INTENSITY


@kernel
def rotation_draft(pullers: int, echelon: float) -> float:
    """The share of drag left to each rider of a rotation, averaged over his turn and the wheels."""
    sharing = min(pullers, tuning.MOST_IN_ROTATION)
    return (1.0 + (sharing - 1) * lerp((tuning.ROTATION_WHEEL, tuning.ECHELON_WHEEL), echelon)) / sharing


@kernel
def place_draft(place: int, riders: int, echelon: float) -> float:
    """The share of drag left to a rider at this place in a group of so many."""
    best = lerp((tuning.IN_FILE, tuning.DEEP_IN_THE_BUNCH), how_far(tuning.DEEP_RIDERS, riders))
    sheltered = lerp((tuning.SECOND_WHEEL, best), min(1.0, place / tuning.DEEP_FROM_PLACE))
    return lerp(
        (sheltered, tuning.GUTTER if place >= tuning.ECHELON_RIDERS else tuning.ECHELON_WHEEL), echelon
    )


@kernel
def _set_drafts(
    contest: Contest,
    group: Group,
    stretch: Stretch,
    riders: Table[Rider],
    members: Table[IndexRow],
    gap_s: float,
) -> int:
    """Sets each member's draft, and returns the number of pullers."""
    pullers = 0
    for member in members:
        pullers += riders[member.index].mode == PULL
    among_the_cars = gap_s < tuning.CONVOY_WITHIN_S and group.riders < tuning.ECHELON_RIDERS
    for member in members:
        rider = riders[member.index]
        if (contest.steps + rider.index) % tuning.PLACE_EVERY_TICKS == 0:
            rider.place_luck = draw(rider.luck_key, contest.steps)
        if rider.mode == PULL:
            rider.draft = rotation_draft(pullers, stretch.echelon)
        elif rider.own_w > 0.0 and rider.mode == SIT:
            passing = rider.speed_mps > group.speed_mps + 2.0 * tuning.PLACE_MPS
            rider.draft = (
                tuning.UP_THE_SIDE if passing else place_draft(rider.place, group.riders, stretch.echelon)
            )
            rider.draft = 1.0 if rider.place == 0 else rider.draft
        elif rider.mode == SIT:
            rider.draft = place_draft(rider.place, group.riders, stretch.echelon)
            if stretch.surface != ASPHALT:
                rider.draft = max(rider.draft, tuning.ROUGH_WHEEL)
            rider.draft += tuning.WIND_PER_WISH * _wish(rider)
            if pullers == 0:  # somebody has to be in front
                rider.draft += (1.0 - rider.draft) / group.riders
        elif rider.mode == SPRINT:
            wheel = (rider.positioning + rider.place_luck + tuning.PLACE_PROTECTED * rider.protected) / 2
            rider.draft = lerp(tuning.SPRINT_DRAFT, min(1.0, wheel)) if group.riders > 1 else 1.0
        else:
            wheel = tuning.SECOND_WHEEL if stretch.surface == ASPHALT else tuning.ROUGH_WHEEL
            rider.draft = wheel if rider.mode == FOLLOW else 1.0
        if among_the_cars and contest.time_s < rider.convoy_until_s:
            rider.draft = tuning.CONVOY_DRAFT
    return pullers


@kernel
def _pace(
    stretch: Stretch, riders: Table[Rider], members: Table[IndexRow], pullers: int, idle: float
) -> float:
    total_mps = best_mps = 0.0
    for member in members:
        rider = riders[member.index]
        rider.offered_mps = 0.0
        if pullers == 0 or rider.mode == PULL:
            power_w = min(
                (rider.intensity if pullers else idle) * rider.cp_w,
                most_power(rider, tuning.TICK_S),
            )
            share = pedalling(rider, stretch)
            draft = lerp((1.0, rider.draft), share) if pullers else 1.0
            rider.offered_mps = speed_for(load_on(rider, stretch, draft), share * power_w)
            total_mps += rider.offered_mps
            best_mps = max(best_mps, rider.offered_mps)
    if pullers == 0:
        return total_mps / len(members)
    strongest = how_far(tuning.CLIMB_RULE, stretch.grade)
    if stretch.surface != ASPHALT:  # there is one good line, and the strongest takes it
        strongest = 1.0
    return lerp((_rotation_mps(stretch, riders, members, pullers, total_mps / pullers), best_mps), strongest)


@kernel
def _rotation_mps(
    stretch: Stretch, riders: Table[Rider], members: Table[IndexRow], pullers: int, mean_mps: float
) -> float:
    """The pullers' mean pace. If there are too many for one rotation, the slower ones are left out."""
    while pullers > tuning.MOST_IN_ROTATION:
        total_mps, kept = 0.0, 0
        for member in members:
            rider = riders[member.index]
            if rider.offered_mps >= mean_mps - 1e-9:
                total_mps += rider.offered_mps
                kept += 1
            elif rider.offered_mps > 0.0:
                rider.offered_mps = 0.0
                rider.draft = place_draft(rider.place, len(members), stretch.echelon)
        if kept == pullers:
            break
        pullers, mean_mps = kept, total_mps / kept
    return mean_mps


@kernel
def _moving_up_mps(
    rider: Rider,
    riders: Table[Rider],
    stretch: Stretch,
    front_m: float,
    length_m: float,
    pullers: int,
    best_train: float,
) -> float:
    """How fast he moves through his group. `best_train` is the most `drive` in it, or 0 with no train."""
    wheel = rider.shadowing if rider.shadowed_mode != NOBODY else rider.car_ahead
    if wheel != NOBODY and rider.mode == SIT:
        behind_m = riders[wheel].before_m - tuning.FILE_M - rider.distance_m
        return clamp(behind_m / tuning.TICK_S, -tuning.FOLLOW_CLOSING_MPS, tuning.FOLLOW_CLOSING_MPS)
    forward = tuning.PLACE_SKILL * rider.positioning + tuning.PLACE_LUCK * rider.place_luck
    forward += tuning.PLACE_IN_THE_WIND * stretch.echelon * (rider.on_the_flat - tuning.USUAL_FLAT)
    forward = 1.0 if rider.mode == PULL else forward + tuning.PLACE_PROTECTED * rider.protected
    if rider.mode == SIT and _wish(rider) != 0:
        end = 1.0 if _wish(rider) > 0 else 0.0
        forward = lerp((forward, end), min(1.0, abs(_wish(rider)) / MOST_WISH))
    wanted_m = front_m - length_m * max(0.0, 1.0 - forward) - tuning.FILE_M * (1.0 - rider.place_luck)
    swamped = best_train > 0.0 and rider.mode == SIT and rider.distance_m > front_m - tuning.TRAINS_TAKE_M
    if rider.cars_behind > 0:
        wanted_m = front_m + tuning.FILE_M - tuning.TRAIN_DEPTH * length_m * (best_train - rider.drive)
    elif best_train > 0.0 and rider.mode == SIT:
        wanted_m = min(wanted_m, front_m - min(length_m, tuning.TRAINS_TAKE_M))
    if pullers == 0 and (rider.protected or rider.rung > 0):  # he leaves the wind to somebody else
        wanted_m = min(wanted_m, front_m - min(length_m, tuning.OFF_THE_FRONT_M))
    if rider.cars_behind > 0 or swamped:
        return clamp(
            tuning.TRAIN_GAIN_PER_S * (wanted_m - rider.distance_m), -tuning.TRAIN_MPS, tuning.TRAIN_MPS
        )
    haste = tuning.WISH_HASTE if rider.place_wish != 0 or rider.rung >= saddle.PULL else 1.0
    return haste * clamp(
        tuning.PLACE_GAIN_PER_S * (wanted_m - rider.distance_m), -tuning.PLACE_MPS, tuning.PLACE_MPS
    )


@kernel
def _wish(rider: Rider) -> int:
    """How hard he fights for his place: what he was told, less one if he is saving himself."""
    return rider.place_wish - (rider.rung == saddle.SAVE)


@kernel
def _hold(rider: Rider, stretch: Stretch, speed_mps: float) -> None:
    """Rides a tick at this speed, or as near to it as his power allows."""
    speed_mps, share = max(speed_mps, tuning.SLOWEST_MPS), pedalling(rider, stretch)
    load = load_on(rider, stretch, rider.draft)
    most_w = share * (rider.cp_w if rider.rung == saddle.SAVE else most_power(rider, tuning.TICK_S))
    needed_w = power_for(load, speed_mps)
    if needed_w > most_w:
        speed_mps, needed_w = speed_for(load, most_w), most_w
    elif share < 1.0:  # shelter saves him nothing while he coasts, and each corner opens a gap
        useful = lerp(
            (1.0, rider.draft), stretch.sheltering * (1.0 - tuning.SPUN_OUT_WASTE * spun_out(rider.speed_mps))
        )
        needed_w = max(0.0, power_for(load_on(rider, stretch, useful), speed_mps))
        first, last, deep, deepest = tuning.CONCERTINA_PLACES
        depth = how_far((first, last), rider.place) + 0.5 * how_far((deep, deepest), rider.place)
        needed_w = min(most_w, needed_w + depth * stretch.concertina_mps2 * rider.mass_kg * speed_mps)
    _move(rider, speed_mps, needed_w)


@kernel
def _ride_at(rider: Rider, stretch: Stretch, power_w: float) -> float:
    power_w = pedalling(rider, stretch) * min(power_w, most_power(rider, tuning.TICK_S))
    _move(rider, speed_for(load_on(rider, stretch, rider.draft), power_w), power_w)
    return rider.speed_mps


@kernel
def _sprint(contest: Contest, rider: Rider, stretch: Stretch, pace_mps: float) -> None:
    """Rides a tick at the group's pace up to his launch point, and all out from there."""
    waiting_m = contest.distance_m - rider.distance_m - rider.launch_m
    waiting = clamp(waiting_m / (pace_mps * tuning.TICK_S), 0.0, 1.0)
    holding_w = power_for(load_on(rider, stretch, rider.draft), pace_mps)
    _ride_at(rider, stretch, lerp((most_power(rider, tuning.TICK_S), holding_w), waiting))


@kernel
def _move(rider: Rider, speed_mps: float, power_w: float) -> None:
    rider.distance_m += speed_mps * tuning.TICK_S
    rider.speed_mps = speed_mps
    spend(rider, max(0.0, power_w), tuning.TICK_S)
