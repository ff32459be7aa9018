"""One tick of a road race. Every team decides from the state at its start, and then every group moves."""

from sim.core import events
from sim.core.events import NOBODY, Entry, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.groups import form_groups, sort_by_distance
from sim.road.incidents import rates_per_km, tempt_fate
from sim.road.judge import cross_the_line, watch_the_break
from sim.road.pace import ride_group
from sim.road.perception import look_around, team_view
from sim.road.physiology import spend
from sim.road.setup import MOST_ZONES
from sim.road.state import Contest, Group, Rider, Sighting, Slot, Span, Squad, Stretch
from sim.road.tactics import decide_team


def advance_road(
    contests: Table[Contest],
    riders: Table[Rider],
    squads: Table[Squad],
    zones: Table[Span],
    turns: Table[Slot],
    stretches: Table[Stretch],
    order: Table[Slot],
    members: Table[Slot],
    groups: Table[Group],
    bulletin: Table[Group],
    view: Table[Sighting],
    log: Table[Entry],
    steps: int,
    steps_per_s: int,
) -> int:
    """Between ticks, the groups and what can be seen of them are those of the riders' present places."""
    contest = contests[0]
    for taken in range(steps):
        if contest.done or contest.entries > len(log) // 2:
            return taken
        if contest.steps > 0:
            for turn in turns:
                squad = squads[turn.index]
                own = riders[squad.first : squad.first + squad.riders]
                known = team_view(contest, turn.index, squad, riders, groups, bulletin, view)
                if not contest.tactics:
                    _ride_tempo(own)
                elif known > 0:
                    first_zone = turn.index * MOST_ZONES
                    decide_team(
                        contest,
                        squad,
                        own,
                        zones[first_zone : first_zone + squad.zones],
                        view[:known],
                        stretches,
                    )
            _ride(contest, riders, stretches, members, groups, log)
            contest.time_s += tuning.TICK_S
        _take_stock(contest, riders, stretches, order, members, groups, log)
        look_around(contest, riders, members, groups, bulletin)
        contest.steps += 1
    return steps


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
    members: Table[Slot],
    groups: Table[Group],
    log: Table[Entry],
) -> None:
    cars_m = 1e12  # they follow the nearest bunch ahead
    for index in range(contest.groups):
        group = groups[index]
        stretch, its_members = stretches[group.stretch], members[group.first : group.first + group.riders]
        ride_group(contest, group, stretch, riders, its_members, (cars_m - group.front_m) / group.speed_mps)
        if group.riders >= tuning.BUNCH_RIDERS:
            cars_m = group.front_m
        punctures, crashes = rates_per_km(contest, stretch, group.front_m)
        for member in its_members:
            rider = riders[member.index]
            if rider.attack_until_s == contest.time_s + tuning.ATTACK_S:
                announce(contest, log, events.ATTACK, rider.index, NOBODY)
            if rider.distance_m >= contest.distance_m:
                cross_the_line(contest, rider, log)
            elif contest.incidents:
                tempt_fate(contest, rider, punctures, crashes, log)


@kernel
def _take_stock(
    contest: Contest,
    riders: Table[Rider],
    stretches: Table[Stretch],
    order: Table[Slot],
    members: Table[Slot],
    groups: Table[Group],
    log: Table[Entry],
) -> None:
    for rider in riders:
        if rider.status == state.STOPPED:
            spend(rider, 0.0)
            if contest.time_s >= rider.stopped_until_s:
                rider.status = state.RIDING
    sort_by_distance(contest, riders, order)
    form_groups(contest, riders, stretches, order, members, groups)
    watch_the_break(contest, riders, members, groups, log)
    contest.done = contest.racing == 0 or contest.time_s >= contest.end_s
