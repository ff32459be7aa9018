"""The judges: finishes inside the tick, the day's breakaway, and the end of the race."""

from sim.core.events import BREAKAWAY, CAUGHT, FINISH, NOBODY, Entry, announce, announce_at
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import tuning
from sim.road.groups import peloton
from sim.road.state import FINISHED, Contest, Group, Rider, Slot


@kernel
def cross_the_line(contest: Contest, rider: Rider, log: Table[Entry]) -> None:
    rider.status = FINISHED
    contest.won = True
    rider.finish_s = contest.time_s + (contest.distance_m - rider.before_m) / rider.speed_mps
    limit_s = max(rider.finish_s * tuning.TIME_LIMIT, rider.finish_s + tuning.SHORTEST_LIMIT_S)
    contest.end_s = min(contest.end_s, limit_s)
    rider.speed_mps = rider.power_w = 0.0
    announce_at(contest, log, rider.finish_s, FINISH, rider.index, NOBODY)


@kernel
def watch_the_break(
    contest: Contest, riders: Table[Rider], members: Table[Slot], groups: Table[Group], log: Table[Entry]
) -> None:
    """The day's move is whoever is ahead of the peloton when a lead is first established, before halfway.

    A rider of it is caught once anyone who was not in it is in his group or ahead of him.
    """
    if contest.break_over or contest.groups == 0:
        return
    if not contest.break_formed:
        bunch = groups[peloton(contest, groups)]
        lead_s = (groups[0].front_m - bunch.front_m) / bunch.speed_mps
        if lead_s > tuning.ESTABLISHED_S and bunch.front_m < contest.distance_m / 2:
            contest.break_formed = True
            for slot in range(bunch.first):
                riders[members[slot].index].breakaway = True
            announce(contest, log, BREAKAWAY, members[0].index, NOBODY)
        return
    last = groups[contest.groups - 1]
    free = 0
    while free < last.first + last.riders and riders[members[free].index].breakaway:
        free += 1
    if free == last.first + last.riders:
        return
    free = groups[riders[members[free].index].group].first
    for slot in range(free, last.first + last.riders):
        riders[members[slot].index].breakaway = False
    if free == 0:
        contest.break_over = True
        for rider in riders:
            rider.breakaway &= rider.status == FINISHED
        if not contest.won:
            announce(contest, log, CAUGHT, NOBODY, NOBODY)
