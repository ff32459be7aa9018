"""Who is with whom: riders no more than 20 m apart form a group."""

from sim.bunch.conditions import rolling_on
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import tuning
from sim.road.physiology import critical_power
from sim.road.state import (
    ATTACK,
    FOLLOW,
    NO_THREAT_S,
    PULL,
    RIDING,
    STOPPED,
    Contest,
    Group,
    GroupFacts,
    IndexRow,
    Public,
    Rider,
    Stretch,
)

UNRANKED = 9999
SEEN_BY_ALL = -1  # every bit: the last kilometre is on the big screen


@kernel
def stretch_at(public: Public, stretches: Table[Stretch], distance_m: float) -> int:
    return max(0, min(len(stretches) - 1, int(distance_m / public.stretch_m)))


@kernel
def sort_by_distance(contest: Contest, riders: Table[Rider], order: Table[IndexRow]) -> None:
    """Sorts `order` with the leaders first, stably, and drops anyone whose race is over."""
    racing = 0
    for slot in range(contest.racing):
        index = order[slot].index
        if riders[index].status > STOPPED:
            continue
        place, distance_m = racing, riders[index].distance_m
        while place > 0 and riders[order[place - 1].index].distance_m < distance_m:
            order[place].index = order[place - 1].index
            place -= 1
        order[place].index = index
        racing += 1
    contest.racing = racing


@kernel
def form_groups(
    contest: Contest,
    riders: Table[Rider],
    stretches: Table[Stretch],
    order: Table[IndexRow],
    members: Table[IndexRow],
    groups: Table[Group],
) -> None:
    """Splits the moving riders into groups, and sets each rider's CP and rolling resistance.

    A group rides the stretch that its front is on, so that a change of grade reaches all of it at once.
    """
    count, moving, last_m = 0, 0, 1e12
    teams_ahead = teams_so_far = 0  # a bit for each
    for slot in range(contest.racing):
        rider = riders[order[slot].index]
        if rider.status != RIDING:
            rider.group = NOBODY
            continue
        if last_m - rider.distance_m > tuning.GROUP_GAP_M:
            _open_group(
                groups[count], moving, rider.distance_m, stretch_at(contest, stretches, rider.distance_m)
            )
            count, teams_ahead = count + 1, teams_so_far
        group = groups[count - 1]
        rider.group = count - 1
        rider.place = group.riders
        rider.cp_w = critical_power(rider, stretches[group.stretch])
        rider.rolling = rolling_on(stretches[group.stretch].surface, rider.cobbles, rider.gravel)
        _count_in(group, rider, teams_ahead >> rider.team & 1 == 1)
        if rider.mode == ATTACK or rider.mode == FOLLOW:
            rider.winded_until_s = contest.time_s + tuning.WINDED_S
        elif contest.time_s < rider.winded_until_s:
            group.best_winded_favour = max(group.best_winded_favour, rider.favour)
        teams_so_far |= 1 << rider.team
        group.seen_by |= SEEN_BY_ALL if rider.finishing else 1 << rider.team
        members[moving].index = rider.index
        moving += 1
        last_m = rider.distance_m
    for index in range(count):
        groups[index].speed_mps = max(1.0, groups[index].speed_mps / groups[index].riders)
    contest.groups = count


@kernel
def peloton(contest: Contest, groups: Table[Group]) -> int:
    """The index of the largest group, or of the first if several are as large."""
    largest = 0
    for index in range(1, contest.groups):
        if groups[index].riders > groups[largest].riders:
            largest = index
    return largest


@kernel
def _open_group(group: Group, first: int, front_m: float, stretch: int) -> None:
    group.first = first
    group.front_m = front_m
    group.stretch = stretch
    group.riders = group.seen_by = 0
    group.speed_mps = group.favour = group.best_favour = group.best_kick = 0.0
    group.best_rank, group.least_behind_s, group.on_wheels = UNRANKED, NO_THREAT_S, False
    group.best_passenger_team, group.next_passenger_favour = NOBODY, 0.0
    forget_the_action(group)


@kernel
def forget_the_action(group: GroupFacts) -> None:
    """Clears what can be known only of a group that is in sight."""
    group.working = group.attackers = 0
    group.effort = group.attack_favour = 0.0
    group.best_chaser_favour = group.best_passenger_favour = group.best_winded_favour = 0.0
    group.attack_behind_s = NO_THREAT_S


@kernel
def _count_in(group: Group, rider: Rider, has_a_mate_ahead: bool) -> None:
    group.riders += 1
    group.speed_mps += rider.speed_mps
    group.favour += rider.favour
    group.best_rank, group.best_favour = (
        min(group.best_rank, rider.rank),
        max(group.best_favour, rider.favour),
    )
    group.best_kick = max(group.best_kick, rider.kick)
    group.least_behind_s = min(group.least_behind_s, rider.behind_s)
    if not has_a_mate_ahead:
        group.best_chaser_favour = max(group.best_chaser_favour, rider.favour)
    if rider.mode == PULL:
        group.working += 1
        group.effort = max(group.effort, rider.intensity)
    elif rider.mode == ATTACK:
        group.attackers += 1
        group.attack_favour = max(group.attack_favour, rider.favour)
        group.attack_behind_s = min(group.attack_behind_s, rider.behind_s)
    elif rider.favour > group.best_passenger_favour:
        if rider.team != group.best_passenger_team:
            group.next_passenger_favour = group.best_passenger_favour
        group.best_passenger_favour, group.best_passenger_team = rider.favour, rider.team
    elif rider.team != group.best_passenger_team:
        group.next_passenger_favour = max(group.next_passenger_favour, rider.favour)
