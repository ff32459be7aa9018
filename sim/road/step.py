"""One step of a road race. Every team decides from the state at its start, and then every group moves."""

from sim.bunch import body as bunch
from sim.core import events
from sim.core.engine import must_pause
from sim.core.events import NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import form_groups, sort_by_distance
from sim.road.incidents import draw_incident, rates_per_km
from sim.road.judge import cross_the_line, watch_the_break
from sim.road.last_km.handover import hand_back, hand_over
from sim.road.last_km.state import Finisher
from sim.road.last_km.step import ride_last_km
from sim.road.ledger import Account, charge, task_of
from sim.road.pace import ride_group
from sim.road.perception import look_around, team_view
from sim.road.physiology import spend
from sim.road.setup import MOST_ZONES
from sim.road.state import Contest, Group, IndexRow, Rider, Sighting, Span, Squad, Stretch
from sim.road.tactics import decide_team
from sim.road.team_work import main_group
from sim.road.three_km_rule import BitsetWord, note_company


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
    in_ticks: Table[IndexRow],
    bodies: Table[Finisher],
    file: Table[bunch.Slot],
    pairs: Table[bunch.Pair],
    ledger: Table[Account],
    company: Table[BitsetWord],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    """Takes up to `steps` steps, and returns how many it took.

    A step is one tick. But while anyone is in the last kilometre, a tick is many fine steps, and the other
    riders ride all of it in the first. Between ticks, the groups and what can be seen of them match the
    riders' present places.
    """
    contest = contests[0]
    for taken in range(steps):
        if must_pause(contest, log):
            return taken
        if contest.steps > 0 and contest.fine_steps == 0:
            _decide(contest, riders, squads, zones, turns, stretches, groups, bulletin, view)
            _ride(contest, riders, stretches, members, groups, in_ticks, ledger, log)
        if contest.handed > 0:
            ride_last_km(
                contest, riders, squads, stretches, bodies, file[: contest.handed], pairs, ledger, log
            )
            contest.time_s += tuning.FINE_STEP_S
            contest.fine_steps = (contest.fine_steps + 1) % tuning.FINE_STEPS_PER_TICK
            if contest.fine_steps > 0:
                continue
            hand_back(contest, riders, bodies, file)
        elif contest.steps > 0:
            contest.time_s += tuning.TICK_S
        note_company(contest, riders, members, groups, company)
        _wait_by_the_road(contest, riders)
        sort_by_distance(contest, riders, order)
        form_groups(contest, riders, stretches, order, members, groups)
        watch_the_break(contest, riders, members, groups, log)
        contest.done = (contest.racing == 0 and contest.handed == 0) or contest.time_s >= contest.end_s
        if contest.tactics and contest.steps > 0:
            hand_over(contest, riders, members, groups, bodies, file, log)
        look_around(contest, riders, members, groups, bulletin)
        contest.steps += 1
    return steps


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
    in_ticks: Table[IndexRow],
    ledger: Table[Account],
    log: Table[LoggedEvent],
) -> None:
    cars_m = 1e12  # they follow the nearest bunch ahead
    main = main_group(groups[: contest.groups])
    for index in range(contest.groups):
        group = groups[index]
        count = 0
        for member in members[group.first : group.first + group.riders]:
            in_ticks[count].index = member.index
            count += not riders[member.index].handed
        if count == 0:
            continue
        stretch, its_members = stretches[group.stretch], in_ticks[:count]
        ride_group(contest, group, stretch, riders, its_members, (cars_m - group.front_m) / group.speed_mps)
        if group.riders >= tuning.BUNCH_RIDERS:
            cars_m = group.front_m
        punctures, crashes = rates_per_km(contest, stretch, group.front_m)
        for member in its_members:
            rider = riders[member.index]
            charge(ledger, rider, task_of(contest, rider, stretch, index - main), tuning.TICK_S)
            if rider.attack_until_s == contest.time_s + tuning.ATTACK_S:
                announce(contest, log, events.ATTACK, rider.index, NOBODY)
            if rider.distance_m >= contest.distance_m:
                cross_the_line(contest, rider, (contest.distance_m - rider.before_m) / rider.speed_mps, log)
            elif contest.incidents:
                draw_incident(contest, rider, punctures, crashes, log)


@kernel
def _wait_by_the_road(contest: Contest, riders: Table[Rider]) -> None:
    for rider in riders:
        if rider.status == state.STOPPED:
            spend(rider, 0.0, tuning.TICK_S)
            if contest.time_s >= rider.stopped_until_s:
                rider.status = state.RIDING
