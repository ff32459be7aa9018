"""The judges: finishes inside the tick, the day's breakaway, and the end of the race."""

from sim.bunch.legs import reserve
from sim.core.events import BREAKAWAY, CAUGHT, FINISH, KITE, NOBODY, LoggedEvent, announce, announce_at
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import tuning
from sim.road.groups import peloton
from sim.road.state import FINISHED, Contest, Group, IndexRow, Rider


@kernel
def pass_the_kite(
    contest: Contest, rider: Rider, from_m: float, step_s: float, log: Table[LoggedEvent]
) -> None:
    """Times him under the red kite, if the step from `from_m` took him past it."""
    kite_m = contest.distance_m - tuning.KITE_M
    if rider.past_kite_s == 0.0 and from_m < kite_m <= rider.shown_m:
        rider.past_kite_s = contest.time_s + step_s * (kite_m - from_m) / (rider.shown_m - from_m)
        rider.kite_reserve = reserve(rider)
        if not contest.kite_passed:
            contest.kite_passed = True
            announce_at(contest, log, rider.past_kite_s, KITE, rider.index, NOBODY)


@kernel
def cross_the_line(contest: Contest, rider: Rider, into_step_s: float, log: Table[LoggedEvent]) -> None:
    rider.status = FINISHED
    rider.finish_s, rider.finish_mps = contest.time_s + into_step_s, rider.speed_mps
    rider.photographed = rider.handed
    if rider.handed and (contest.won_s == 0.0 or rider.index == contest.saddled):
        contest.wheels_until_s = rider.finish_s + tuning.RUN_OUT_S
    contest.won_s = min(contest.won_s, rider.finish_s) if contest.won_s > 0.0 else rider.finish_s
    rider.breakaway &= not contest.outsider_home
    contest.outsider_home |= not rider.breakaway
    limit_s = max(rider.finish_s * tuning.TIME_LIMIT, rider.finish_s + tuning.SHORTEST_LIMIT_S)
    contest.end_s = min(contest.end_s, limit_s)
    rider.speed_mps = rider.power_w = 0.0
    announce_at(contest, log, rider.finish_s, FINISH, rider.index, NOBODY)


@kernel
def watch_the_break(
    contest: Contest,
    riders: Table[Rider],
    members: Table[IndexRow],
    groups: Table[Group],
    log: Table[LoggedEvent],
) -> None:
    """Marks the riders of the day's breakaway, and logs its forming and its catch.

    The breakaway is whoever is ahead of the peloton when a lead is first established, before halfway. One of
    its riders is caught once anyone who was not in it is in his group or ahead of him.
    """
    if contest.break_over or contest.groups == 0 or (contest.finish_called and contest.handed > 0):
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
        if contest.won_s == 0.0:
            announce(contest, log, CAUGHT, NOBODY, NOBODY)


@kernel
def watch_the_catch(contest: Contest, riders: Table[Rider], leader: Rider, log: Table[LoggedEvent]) -> None:
    """Logs the break's catch in the last kilometre, where it takes an outsider at the very front."""
    if contest.break_formed and not (contest.break_over or leader.breakaway or contest.won_s > 0.0):
        contest.break_over = True
        for rider in riders:
            rider.breakaway = False
        announce(contest, log, CAUGHT, NOBODY, NOBODY)
