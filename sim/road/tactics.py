"""One function decides for every team, from its own view, its own riders, its plan and what is public."""

from sim.bunch.legs import reserve
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.attacks import all_in_intensity, attack_intensity, attacks, follows
from sim.road.groups import stretch_at
from sim.road.perception import able
from sim.road.saddle import ride_as_told
from sim.road.stakes import gap_s, main_group
from sim.road.state import Public, Rider, Sighting, Span, Squad, Stretch
from sim.road.team_work import set_work
from sim.road.trains import couple_the_train


@kernel
def decide_team(
    public: Public,
    squad: Squad,
    own: Table[Rider],
    zones: Table[Span],
    view: Table[Sighting],
    stretches: Table[Stretch],
) -> None:
    if own[squad.leader].status == state.CRASHED_OUT:
        _promote(squad, own)
    main, leader = main_group(view), own[squad.leader]
    needed = own[_most_needed(public, squad, own)]
    escaped = own_escaped = 0
    for index in range(len(view)):
        sighting = view[index]
        if index < main:
            escaped += sighting.riders
            own_escaped += sighting.own
        if sighting.own > 0:
            stretch = stretches[stretch_at(public, stretches, sighting.front_m)]
            set_work(public, squad, view, index, main, leader.sighting, stretch)
    # `door_open`: the day's break is still forming, and the team may send a rider into it.
    early = view[main].front_m < tuning.EARLY_SHARE * public.distance_m
    door_open = early and own_escaped == 0 and escaped < public.break_size
    door_open = door_open and gap_s(view[0], view[main]) < tuning.BRIDGE_WITHIN_S / 2
    _send_back_for_the_leader(public, squad, own, needed, view, main)

    for turn in own:
        rider = own[turn.pecking]
        if rider.sighting != NOBODY:
            here = view[rider.sighting]
            rider.protected = here.own > 1 and (
                rider.races_on_time or (rider.role <= state.ALTERNATE and squad.contends)
            )
            if rider.on_the_keys:
                rider.mode = state.ATTACK if rider.mode == state.ATTACK else state.SIT
            elif rider.rung > 0:
                stretch = stretches[stretch_at(public, stretches, here.front_m)]
                ride_as_told(public, rider, here, rider.sighting - main, stretch)
            else:
                served = needed if rider.waits else leader
                _choose(public, squad, rider, served, zones, here, rider.sighting - main, door_open)
            if rider.mode == state.ATTACK or rider.mode == state.FOLLOW:
                door_open = False  # one rider of a team is enough for the break
    for rider in own:
        if rider.effort_order == state.PROTECT and rider.sighting == leader.sighting:
            leader.protected = True
    couple_the_train(public, squad, own, view)


@kernel
def _promote(squad: Squad, own: Table[Rider]) -> None:
    """Replaces a leader who has abandoned with the rider of the highest role, and then the best rank."""
    heir = NOBODY
    for place in range(len(own)):
        rider = own[place]
        if rider.status <= state.STOPPED:
            if heir == NOBODY or (rider.role, rider.rank) < (own[heir].role, own[heir].rank):
                heir = place
    if heir != NOBODY:
        own[squad.leader].role = state.DOMESTIQUE
        own[heir].role = state.LEADER
        squad.leader = heir


@kernel
def _most_needed(public: Public, squad: Squad, own: Table[Rider]) -> int:
    """Whom helpers look after, among the team's riders: a delayed man for the overall, or else the leader."""
    for place in range(len(own)):
        rider = own[place]
        if rider.races_on_time and rider.status <= state.STOPPED and public.time_s < rider.convoy_until_s:
            return place
    return squad.leader


@kernel
def _send_back_for_the_leader(
    public: Public, squad: Squad, own: Table[Rider], leader: Rider, view: Table[Sighting], main: int
) -> None:
    """After their leader's puncture or fall, fit helpers who are near wait for him until he is back."""
    wanted = 0
    adrift = leader.sighting > main and view[leader.sighting].riders < tuning.BUNCH_RIDERS
    delayed = leader.status == state.STOPPED or (adrift and public.time_s < leader.convoy_until_s)
    if delayed and public.distance_m - leader.distance_m > tuning.WAITS_UNTIL_M:
        wanted = tuning.WAITING_HELPERS if squad.contends or leader.races_on_time else 0
    for rider in own:
        rider.waits = rider.waits and wanted > 0 and rider.status == state.RIDING
        wanted -= rider.waits
    for turn in own:
        rider = own[turn.pecking]
        spare = rider.role >= state.LEAD_OUT and rider.rung == 0 and rider.effort_order == state.NO_ORDER
        near = 0.0 < rider.distance_m - leader.distance_m < tuning.WAITS_WITHIN_M and rider.sighting >= main
        if wanted > 0 and spare and near and not rider.waits and able(rider):
            rider.waits, wanted = True, wanted - 1


@kernel
def _choose(
    public: Public,
    squad: Squad,
    rider: Rider,
    leader: Rider,
    zones: Table[Span],
    here: Sighting,
    behind_main: int,
    door_open: bool,
) -> None:
    """Chooses a rider's mode by the first rule that applies. `behind_main` is negative ahead of the bunch."""
    to_go_m = public.distance_m - rider.distance_m
    leading = rider.role <= state.ALTERNATE
    following, sprinting = rider.mode == state.FOLLOW, rider.mode == state.SPRINT
    protects, fresh = rider.waits or rider.effort_order == state.PROTECT, reserve(rider) > tuning.LETS_GO
    rider.mode = state.SIT
    rider.place_wish = int(
        rider.protected and to_go_m < tuning.LEAD_OUT_M[0] and squad.doctrine == state.SPRINT_DOCTRINE
    )
    if not rider.handed and (
        sprinting or (to_go_m < 2 * tuning.SPRINT_M[1] and _sprints(rider, here, to_go_m))
    ):
        rider.mode = state.SPRINT
    elif public.time_s < rider.attack_until_s and fresh:
        _set(rider, state.ATTACK, max(rider.intensity, tuning.ATTACK_INTENSITY))
    elif (
        protects
        and leader.status <= state.STOPPED
        and leader.distance_m < rider.distance_m
        and leader.sighting != rider.sighting
    ):
        _set(rider, state.DROP_BACK, tuning.WAITING_INTENSITY)
    elif protects and leader.sighting == rider.sighting and behind_main > 0:
        _set(rider, state.PULL, tuning.LEADER_RETURN_INTENSITY)
    elif here.attackers > 0 and fresh and (following or follows(public, squad, rider, here, door_open)):
        rider.mode = state.FOLLOW
    elif attacks(public, squad, rider, zones, here, door_open):
        rider.attack_until_s = public.time_s + tuning.ATTACK_S
        rider.rest_until_s = rider.attack_until_s + tuning.ATTACK_REST_S
        _set(rider, state.ATTACK, attack_intensity(public, rider))
    elif (
        behind_main > 0
        and public.time_s < rider.convoy_until_s
        and (leading or to_go_m > tuning.SIT_UP_M)
        and not (leading and here.has_helper)
    ):
        _set(rider, state.PULL, tuning.LEADER_RETURN_INTENSITY)
    elif rider.effort_order == state.CHASE and able(rider):
        _set(rider, state.PULL, max(here.intensity, tuning.CHASE_INTENSITY[-1]))
    elif rider.effort_order == state.NO_ORDER or here.riders == 1:
        _do_the_teams_work(rider, here, behind_main, to_go_m)


@kernel
def _set(rider: Rider, mode: int, intensity: float) -> None:
    rider.mode = mode
    rider.intensity = intensity


@kernel
def _do_the_teams_work(rider: Rider, here: Sighting, behind_main: int, to_go_m: float) -> None:
    helper = rider.role >= state.LEAD_OUT
    saved = rider.cars_behind > 0 or (rider.role == state.LEAD_OUT and behind_main == 0)
    spent = reserve(rider) < tuning.SPENT if rider.cars_behind > 0 else not able(rider)
    relieved = (
        to_go_m < tuning.LEAD_OUT_M[0]
        and not saved
        and here.pullers == 0
        and here.riders >= tuning.BUNCH_RIDERS
    )
    finished_his_job = helper and rider.has_worked and to_go_m < tuning.SIT_UP_M and (spent or relieved)
    rider.sat_up |= finished_his_job and not here.climbing
    if rider.sat_up and not here.climbing:
        _set(rider, state.DROP_BACK, tuning.SIT_UP_INTENSITY)
    elif here.pullers > 0 and (here.everyone or (helper and not saved)):
        if able(rider) or (here.everyone and (here.intensity <= 1.0 or here.riders == 1)):
            here.pullers -= 1
            rider.has_worked |= behind_main == 0
            own_pace = all_in_intensity(rider, here.hard_left_m, to_go_m) if here.all_in else here.intensity
            _set(rider, state.PULL, own_pace)


@kernel
def _sprints(rider: Rider, here: Sighting, to_go_m: float) -> bool:
    """Whether he starts his sprint. He launches from as far out as his reserve will carry him."""
    if rider.launch_m == 0.0:
        lasts_s = rider.reserve_j / (rider.sprint_w - rider.cp_w)
        rider.launch_m = clamp(lasts_s * here.speed_mps, tuning.SPRINT_M[0], tuning.SPRINT_M[1])
    has_a_chance = rider.role <= state.FREE or here.riders < tuning.ECHELON_RIDERS
    near = to_go_m < rider.launch_m + here.speed_mps * tuning.TICK_S
    return near and has_a_chance and here.in_touch and rider.place < tuning.SPRINT_PLACES
