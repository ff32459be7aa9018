"""One step of a road race. Every team decides from the state at its start, and then every group moves."""

from sim.bunch.body import Slot
from sim.bunch.peloton.guide import Guide
from sim.bunch.roadway import Point
from sim.core import events
from sim.core.engine import must_pause
from sim.core.events import NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.formation import Lane, form_up
from sim.road.groups import form_groups, sort_by_distance, stretch_at
from sim.road.incidents import draw_incident, rates_per_km
from sim.road.judge import cross_the_line, watch_the_break
from sim.road.ledger import Account, charge, task_of
from sim.road.lines import (
    Banner,
    Crossing,
    Hunt,
    announce_crossings,
    race_for_the_lines,
    time_in_ticks,
    time_on_wheels,
)
from sim.road.pace import ride_group
from sim.road.perception import look_around, team_view
from sim.road.physiology import spend
from sim.road.setup import MOST_ZONES
from sim.road.stakes import main_group
from sim.road.state import Contest, Group, IndexRow, Rider, Sighting, Span, Squad, Stretch
from sim.road.tactics import decide_team
from sim.road.three_km_rule import BitsetWord, note_company
from sim.road.wheels.handover import choose_groups, hand_over
from sim.road.wheels.state import Wheeler
from sim.road.wheels.step import ride_wheels
from sim.road.wheels.with_the_group import brief_group


def advance_road(
    contests: Table[Contest],
    riders: Table[Rider],
    squads: Table[Squad],
    zones: Table[Span],
    turns: Table[IndexRow],
    stretches: Table[Stretch],
    order: Table[IndexRow],
    members: Table[IndexRow],
    groups: Table[Group],
    bulletin: Table[Group],
    view: Table[Sighting],
    lanes: Table[Lane],
    wheels: Table[Wheeler],
    file: Table[Slot],
    ledger: Table[Account],
    company: Table[BitsetWord],
    banners: Table[Banner],
    crossings: Table[Crossing],
    hunts: Table[Hunt],
    road: Table[Point],
    guide: Table[Guide],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    """Takes up to `steps` steps, and returns how many it took.

    A step is one tick. But while anyone is wheel by wheel, a tick is many fine steps, and the other
    riders ride all of it in the first. Between ticks, the groups and what can be seen of them match the
    riders' present places.
    """
    contest, has_lines = contests[0], len(banners) > 1
    for taken in range(steps):
        if must_pause(contest, log):
            return taken
        if contest.fine_steps == 0:
            if contest.steps > 0:
                hand_over(contest, riders, members, groups, wheels, file, road, guide)
                _decide(contest, riders, squads, zones, turns, stretches, groups, bulletin, view)
                if has_lines and contest.tactics:
                    race_for_the_lines(contest, riders, groups, banners, hunts)
                _ride(contest, riders, stretches, members, groups, wheels, ledger, log)
            sort_by_distance(contest, riders, order)
            form_up(contest, riders, stretches, order, lanes, log, contest.steps == 0)
            if has_lines:
                time_in_ticks(contest, riders, wheels, banners, crossings, hunts)
        if contest.handed > 0:
            fine, on_road = fine_steps_next(contest), file[: contest.handed]
            step_s = fine * tuning.FINE_STEP_S
            ride_wheels(contest, riders, squads, stretches, wheels, on_road, road, guide, ledger, log, step_s)
            if has_lines:
                time_on_wheels(contest, riders, wheels, on_road, banners, crossings, hunts, step_s)
            contest.time_s += step_s
            announce_crossings(contest, banners, crossings, log)
            contest.fine_steps = (contest.fine_steps + fine) % tuning.FINE_STEPS_PER_TICK
            if contest.fine_steps > 0:
                continue
            _draw_punctures(contest, riders, stretches, on_road, log)
            sort_by_distance(contest, riders, order)
        elif contest.steps > 0:
            contest.time_s += tuning.TICK_S
            announce_crossings(contest, banners, crossings, log)
        note_company(contest, riders, members, groups, company)
        _wait_by_the_road(contest, riders, file[: contest.handed])
        form_groups(contest, riders, stretches, order, members, groups)
        watch_the_break(contest, riders, members, groups, log)
        choose_groups(contest, riders, members, groups)
        over = contest.racing == 0 and contest.time_s >= contest.wheels_until_s
        contest.done = over or contest.time_s >= contest.end_s
        look_around(contest, riders, members, groups, bulletin)
        contest.steps += 1
    return steps


@kernel
def fine_steps_next(contest: Contest) -> int:
    """How many times FINE_STEP_S the next fine step is. Only the player's hands need the finest."""
    return 1 if contest.bars or contest.fine_steps % 2 else 2


@kernel
def _decide(
    contest: Contest,
    riders: Table[Rider],
    squads: Table[Squad],
    zones: Table[Span],
    turns: Table[IndexRow],
    stretches: Table[Stretch],
    groups: Table[Group],
    bulletin: Table[Group],
    view: Table[Sighting],
) -> None:
    for turn in turns:
        squad = squads[turn.index]
        own = riders[squad.first : squad.first + squad.riders]
        known = team_view(contest, turn.index, squad, riders, groups, bulletin, view)
        if not contest.tactics:
            _ride_tempo(own)
        elif known > 0:
            first_zone = turn.index * MOST_ZONES
            decide_team(
                contest, squad, own, zones[first_zone : first_zone + squad.zones], view[:known], stretches
            )


@kernel
def _ride_tempo(own: Table[Rider]) -> None:
    for rider in own:
        rider.mode = state.PULL
        rider.intensity = tuning.TEMPO_INTENSITY


@kernel
def _ride(
    contest: Contest,
    riders: Table[Rider],
    stretches: Table[Stretch],
    members: Table[IndexRow],
    groups: Table[Group],
    wheels: Table[Wheeler],
    ledger: Table[Account],
    log: Table[LoggedEvent],
) -> None:
    cars_m = 1e12  # they follow the nearest bunch ahead
    main = main_group(groups[: contest.groups])
    for index in range(contest.groups):
        group = groups[index]
        stretch, its_members = stretches[group.stretch], members[group.first : group.first + group.riders]
        if group.on_wheels:
            brief_group(contest, group, stretch, riders, its_members, wheels, index - main)
        else:
            gap_s = (cars_m - group.front_m) / group.speed_mps
            ride_group(contest, group, stretch, riders, its_members, gap_s)
        if group.riders >= tuning.BUNCH_RIDERS:
            cars_m = group.front_m
        punctures, crashes = rates_per_km(contest, stretch, group.front_m)
        for member in its_members:
            rider = riders[member.index]
            if rider.attack_until_s == contest.time_s + tuning.ATTACK_S:
                announce(contest, log, events.ATTACK, rider.index, NOBODY)
            if group.on_wheels:
                continue
            charge(ledger, rider, task_of(contest, rider, stretch, index - main), tuning.TICK_S)
            if rider.distance_m >= contest.distance_m:
                cross_the_line(contest, rider, (contest.distance_m - rider.before_m) / rider.speed_mps, log)
            elif contest.incidents:
                draw_incident(contest, rider, punctures, crashes, log)


@kernel
def _draw_punctures(
    contest: Contest,
    riders: Table[Rider],
    stretches: Table[Stretch],
    file: Table[Slot],
    log: Table[LoggedEvent],
) -> None:
    """Wheel by wheel, tyres fail as they do in ticks until the red kite. Falls come only from the riding."""
    for slot in file:
        rider = riders[slot.body]
        if contest.incidents and rider.status == state.RIDING and rider.past_kite_s == 0.0:
            stretch = stretches[stretch_at(contest, stretches, rider.distance_m)]
            rider.before_m = rider.was_m
            draw_incident(contest, rider, rates_per_km(contest, stretch, rider.distance_m)[0], 0.0, log)


@kernel
def _wait_by_the_road(contest: Contest, riders: Table[Rider], file: Table[Slot]) -> None:
    """A stopped rider sets off when he is ready, but not into riders who are wheel by wheel."""
    for rider in riders:
        if rider.status == state.STOPPED:
            spend(rider, 0.0, tuning.TICK_S)
            clear = contest.time_s >= rider.stopped_until_s
            for slot in file:
                other = riders[slot.body]
                coming = -tuning.WHEEL_M < rider.shown_m - other.shown_m < tuning.TICK_S * other.speed_mps
                clear = clear and not (coming and other.speed_mps > tuning.SETTING_OFF_MPS)
            if clear:
                rider.status = state.RIDING
