"""What a team knows of the race: the groups that its riders can see, and an ageing bulletin for the rest."""

from sim.bunch.legs import reserve
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.core.table import Table
from sim.road import tuning
from sim.road.groups import forget_the_action, peloton
from sim.road.state import (
    ATTACK,
    LEAD_OUT,
    NO_THREAT_S,
    RIDING,
    Contest,
    Group,
    GroupFacts,
    IndexRow,
    Rider,
    Sighting,
    Squad,
)


@kernel
def look_around(
    contest: Contest,
    riders: Table[Rider],
    members: Table[IndexRow],
    groups: Table[Group],
    bulletin: Table[Group],
) -> None:
    """Works out once, for all teams, who can see what."""
    _see_neighbours(contest, groups)
    if contest.steps % tuning.BULLETIN_TICKS == 0:
        _write_bulletin(contest, riders, groups, bulletin)
    _match_reports(contest, riders, members, groups, bulletin[: contest.bulletin_groups])
    for rider in riders:
        if rider.status != RIDING:
            continue
        if rider.marked != NOBODY:
            marked = riders[rider.marked]
            rider.sees_marked_attack = (
                marked.status == RIDING and marked.group == rider.group and marked.mode == ATTACK
            )
        rider.shadowed_mode = NOBODY
        if rider.shadowing != NOBODY:
            note_the_shadowed(rider, riders[rider.shadowing])
        if (contest.steps + rider.index) % tuning.FEELING_TICKS == 0:
            _feel_his_legs(contest, rider)
            rider.feeling = feeling(rider)
            rider.felt_s = contest.time_s


@kernel
def note_the_shadowed(rider: Rider, other: Rider) -> None:
    near = other.group == rider.group or 0.0 < other.distance_m - rider.distance_m < tuning.SHADOWS_WITHIN_M
    rider.shadowed_mode = other.mode if other.status == RIDING and near else NOBODY


@kernel
def _feel_his_legs(contest: Contest, rider: Rider) -> None:
    """He learns his form as he rides, and his staff thinks better or worse of his chance."""
    known = min(1.0, contest.time_s / tuning.LEGS_KNOWN_S)
    rider.felt_form = lerp((1.0, rider.form / contest.usual_form), known)
    better = max(0.1, 1.0 + tuning.HOPE_PER_FORM * (rider.felt_form - 1.0))
    rider.hope = rider.paper_hope * better * better


@kernel
def able(rider: Rider) -> bool:
    """Whether he is fit to work."""
    return reserve(rider) > tuning.ABLE_RESERVE and rider.glycogen > tuning.ABLE_GLYCOGEN


@kernel
def feeling(rider: Rider) -> int:
    """How the rider says he feels, as an index into FEELINGS."""
    if rider.dropped or rider.glycogen < 0.15:
        return 0
    if reserve(rider) < 0.5:
        return 1
    if rider.glycogen < 0.5 or rider.felt_form < 0.96:
        return 2
    return 4 if rider.felt_form > 1.03 else 3


@kernel
def team_view(
    contest: Contest,
    team: int,
    squad: Squad,
    riders: Table[Rider],
    groups: Table[Group],
    bulletin: Table[Group],
    view: Table[Sighting],
) -> int:
    """Fills `view` with the groups that a team knows of, front first, and returns how many there are.

    It also sets `sighting` for each of the team's riders.
    """
    bit, age_s = 1 << team, contest.time_s - contest.bulletin_s
    count = heard = 0
    for index in range(contest.groups + 1):
        seen = index < contest.groups and groups[index].seen_by & bit != 0
        if not seen and index < contest.groups:
            continue
        while heard < contest.bulletin_groups:
            reported = bulletin[heard]
            estimate_m = reported.front_m + reported.speed_mps * age_s
            if seen and estimate_m <= groups[index].front_m:
                break
            if reported.seen_by & bit == 0 and estimate_m < contest.distance_m:
                _note(view[count], team, reported, heard, estimate_m, False)
                count += 1
            heard += 1
        if seen:
            _note(view[count], team, groups[index], index, groups[index].front_m, True)
            count += 1
    for index in range(squad.first, squad.first + squad.riders):
        rider = riders[index]
        rider.sighting = NOBODY
        if rider.status == RIDING:
            rider.sighting = 0
            while not (view[rider.sighting].seen and view[rider.sighting].group == rider.group):
                rider.sighting += 1
            _count_own(view[rider.sighting], rider)
    for sighting in view[:count]:
        sighting.has_helper &= sighting.has_captain
    return count


@kernel
def _count_own(sighting: Sighting, rider: Rider) -> None:
    sighting.own += 1
    sighting.own_attackers += rider.mode == ATTACK
    sighting.has_a_rouleur |= rider.is_a_rouleur
    sighting.own_favour += rider.favour
    sighting.hope += rider.hope
    sighting.own_kick = max(sighting.own_kick, rider.kick)
    if rider.races_on_time:
        sighting.own_behind_s = min(sighting.own_behind_s, rider.behind_s)
    if rider.role < LEAD_OUT:
        sighting.has_captain = True
    elif able(rider):
        sighting.has_helper = True


@kernel
def _note(sighting: Sighting, team: int, group: Group, index: int, front_m: float, seen: bool) -> None:
    _copy_the_facts(sighting, group)
    sighting.front_m, sighting.seen, sighting.group = front_m, seen, index
    if seen:
        sighting.working, sighting.effort = group.working, group.effort
        is_its_own = group.best_passenger_team == team
        sighting.best_passenger_favour = (
            group.next_passenger_favour if is_its_own else group.best_passenger_favour
        )
        sighting.best_winded_favour = group.best_winded_favour
        sighting.attackers, sighting.best_chaser_favour = group.attackers, group.best_chaser_favour
        sighting.attack_favour, sighting.attack_behind_s = group.attack_favour, group.attack_behind_s
    else:
        forget_the_action(sighting)
    sighting.own, sighting.own_attackers, sighting.own_behind_s = 0, 0, NO_THREAT_S
    sighting.own_favour = sighting.hope = sighting.own_kick = 0.0
    sighting.has_captain = sighting.has_helper = sighting.has_a_rouleur = False


@kernel
def _copy_the_facts(copy: GroupFacts, group: GroupFacts) -> None:
    copy.front_m, copy.speed_mps, copy.riders = group.front_m, group.speed_mps, group.riders
    copy.favour, copy.best_favour, copy.best_kick = group.favour, group.best_favour, group.best_kick
    copy.best_rank, copy.least_behind_s = group.best_rank, group.least_behind_s


@kernel
def _see_neighbours(contest: Contest, groups: Table[Group]) -> None:
    """Lets the teams in each group see the next group up and down the road, if it is near enough."""
    present_ahead = 0
    for index in range(contest.groups):
        group = groups[index]
        present = group.seen_by
        if index > 0 and groups[index - 1].front_m - group.front_m <= tuning.SIGHT_M:
            group.seen_by |= present_ahead
            groups[index - 1].seen_by |= present
        present_ahead = present


@kernel
def _match_reports(
    contest: Contest,
    riders: Table[Rider],
    members: Table[IndexRow],
    groups: Table[Group],
    reports: Table[Group],
) -> None:
    """Marks which teams can now see each group of the bulletin, and so no longer need its report.

    Seeing the largest part of a reported group counts; seeing a straggler from it does not.
    """
    for report in reports:
        report.seen_by = report.remnant = 0
    for group in groups[: contest.groups]:
        for member in members[group.first : group.first + group.riders]:
            reported = riders[member.index].bulletin_group
            if reported != NOBODY:
                reports[reported].counted += 1
        for report in reports:
            if report.counted > report.remnant:
                report.remnant, report.seen_by = report.counted, group.seen_by
            report.counted = 0


@kernel
def _write_bulletin(
    contest: Contest, riders: Table[Rider], groups: Table[Group], bulletin: Table[Group]
) -> None:
    """Writes a new bulletin: the first few groups and the peloton."""
    largest = peloton(contest, groups)
    count = min(contest.groups, tuning.BULLETIN_GROUPS + (largest >= tuning.BULLETIN_GROUPS))
    for index in range(count):
        _copy_the_facts(bulletin[index], groups[largest if index == tuning.BULLETIN_GROUPS else index])
    for rider in riders:
        named = rider.status == RIDING and (rider.group < tuning.BULLETIN_GROUPS or rider.group == largest)
        rider.bulletin_group = min(rider.group, tuning.BULLETIN_GROUPS) if named else NOBODY
    contest.bulletin_groups = count
    contest.bulletin_s = contest.time_s
