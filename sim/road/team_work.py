"""A team's four rules for who should pull in each group, and how hard.

They cover the front groups, the controlled chase, defence in the finale and climbing tempo.
Like all decisions, they read only the team's view, its own riders, its plan and what is public.
"""

from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.table import Table
from sim.road import tuning
from sim.road.course import ASPHALT
from sim.road.state import FINALE, SPRINT_DOCTRINE, Group, Public, Sighting, Squad, Stretch

EVERYONE = 99


@kernel
def gap_s(ahead: Sighting, behind: Sighting) -> float:
    return (ahead.front_m - behind.front_m) / behind.speed_mps


@kernel
def main_group(view: Table[Sighting] | Table[Group]) -> int:
    """The index of the main group: the first that is large, or has a favourite in it."""
    for index in range(len(view)):
        if view[index].riders >= tuning.BUNCH_RIDERS or view[index].best_rank <= tuning.FAVOURITE_RANK:
            return index
    return 0


@kernel
def target_gap_s(to_go_m: float, catch_m: float) -> float:
    """The lead that a chase allows the break here, so as to catch it `catch_m` from the line."""
    return min(tuning.MOST_TARGET_GAP_S, max(0.0, (to_go_m - catch_m) / 1000 * tuning.CLAW_S_PER_KM))


@kernel
def set_work(
    public: Public, squad: Squad, view: Table[Sighting], index: int, main: int, leaders: int, stretch: Stretch
) -> None:
    """Sets what the team asks of its riders in one group. `leaders` is the group that its leader is in."""
    here = view[index]
    here.climbing = stretch.grade > tuning.CLIMBING
    here.in_touch = gap_s(view[main], here) < tuning.IN_TOUCH_S
    here.pullers = 0
    here.intensity = 0.0
    here.everyone = False
    if index < main:
        _ride_in_front(public, squad, view, index, leaders, stretch)
    elif index > main:
        _ride_behind(public, squad, view, index, main, leaders == index, stretch)
    elif squad.contends and leaders == index:
        if squad.holds_jersey:
            _guard_the_jersey(public, view, index)
        else:
            _chase(public, squad, view, index)
        _defend(public, here, index > 0, stretch)
        _climb(public, squad, here, stretch)
    elif here.riders < tuning.ECHELON_RIDERS and leaders == index:
        _ask(here, 1, tuning.DEFENCE_INTENSITY)
        here.everyone = True


@kernel
def _ask(here: Sighting, pullers: int, intensity: float) -> None:
    """Asks for so many pullers at this intensity, unless another rule has asked for a higher one."""
    if intensity > here.intensity:
        here.pullers = pullers
        here.intensity = intensity


@kernel
def _ride_in_front(
    public: Public, squad: Squad, view: Table[Sighting], index: int, leaders: int, stretch: Stretch
) -> None:
    here = view[index]
    to_go_m = public.distance_m - here.front_m
    if squad.contends and leaders > index and here.front_m > public.finale_m and here.riders > here.own:
        if gap_s(here, view[leaders]) < tuning.RETURN_WITHIN_S:
            return  # he sits on: his leader is coming
    intensity = lerp(
        tuning.BREAK_INTENSITY, clamp(1.5 - to_go_m / tuning.BREAK_EMPTIES_FROM_M * 1.5, 0.0, 1.0)
    )
    if stretch.grade > tuning.CLIMBING:
        intensity += tuning.BREAK_CLIMB_EXTRA
    if index > 0 and gap_s(view[index - 1], here) < tuning.BRIDGE_WITHIN_S:
        intensity = max(intensity, tuning.BRIDGE_INTENSITY)
    watching = to_go_m < tuning.WATCHING_FROM_M and here.riders > 1 and stretch.grade < tuning.CLIMBING
    if watching and index == 0 and gap_s(here, view[1]) > tuning.WATCHING_SAFE_S:
        intensity = tuning.WATCHING_INTENSITY
    _ask(here, EVERYONE, intensity)
    here.everyone = True


@kernel
def _chase(public: Public, squad: Squad, view: Table[Sighting], main: int) -> None:
    here = view[main]
    escaped = own = 0
    for index in range(main):
        escaped += view[index].riders
        own += view[index].own
    to_go_m = public.distance_m - here.front_m
    if main == 0 or (own > 0 and not squad.controls):
        return
    behind_s = gap_s(view[0], here)
    if here.front_m < tuning.EARLY_SHARE * public.distance_m and behind_s < tuning.BRIDGE_WITHIN_S:
        if escaped > public.break_size + public.break_size // 2:
            _ask(here, tuning.CHASE_PULLERS[-1], tuning.CHASE_INTENSITY[-1])  # too many to let go
        return
    within_reach = here.front_m > public.finale_m and behind_s < tuning.HOPELESS_S_PER_KM * to_go_m / 1000
    if squad.controls or within_reach:
        over_s = behind_s - target_gap_s(to_go_m, squad.catch_m)
    elif squad.doctrine == SPRINT_DOCTRINE:  # a sprinter has no other way to win
        over_s = behind_s - min(tuning.LEASH_S, squad.trusted_s_per_km * to_go_m / 1000)
    else:
        over_s = behind_s - tuning.LEASH_S
    _claw_back(here, over_s)


@kernel
def _guard_the_jersey(public: Public, view: Table[Sighting], main: int) -> None:
    """Chases any group ahead whose lead brings its best rider near the race leader's time."""
    here = view[main]
    recoverable_s = target_gap_s(public.distance_m - here.front_m, tuning.CATCH_M[1])
    for index in range(main):
        if view[index].own == 0:
            harmless_s = min(tuning.JERSEY_LEASH_S, view[index].least_behind_s - tuning.JERSEY_MARGIN_S)
            _claw_back(here, gap_s(view[index], here) - max(recoverable_s, harmless_s))


@kernel
def _claw_back(here: Sighting, over_s: float) -> None:
    """Asks for a chase that is harder the further the gap is over its target."""
    for level in range(len(tuning.CHASE_OVER_S)):
        if over_s > tuning.CHASE_OVER_S[level]:
            _ask(here, tuning.CHASE_PULLERS[level], tuning.CHASE_INTENSITY[level])


@kernel
def _defend(public: Public, here: Sighting, someone_ahead: bool, stretch: Stretch) -> None:
    """Keeps the pace high in the finale, to deter attacks. A leader with no helpers works himself."""
    if stretch.echelon > tuning.ECHELON_WORTH_IT and public.distance_m - here.front_m < tuning.ECHELON_FROM_M:
        _ask(here, 2, tuning.ECHELON_INTENSITY)
    if here.front_m > public.finale_m:
        _ask(here, 2, tuning.DEFENCE_INTENSITY)
        if here.riders < tuning.SPLIT_RIDERS and public.distance_m - here.front_m > public.commit_until_m:
            _ask(here, 2, tuning.COMMIT_INTENSITY)
            here.everyone = True
        if here.riders < tuning.BUNCH_RIDERS and here.own == 1:
            here.everyone = True
            if someone_ahead or stretch.grade > tuning.CLIMBING:
                _ask(here, 1, tuning.CHASING_LEADER_INTENSITY)
        if here.riders <= tuning.CLEAR_RIDERS:
            _ask(here, 1, tuning.CLEAR_INTENSITY)
            here.everyone = True


@kernel
def _climb(public: Public, squad: Squad, here: Sighting, stretch: Stretch) -> None:
    hard = stretch.grade > tuning.CLIMBING or stretch.surface != ASPHALT
    near = public.distance_m - here.front_m < tuning.TEMPO_FROM_M or here.front_m > public.finale_m
    if squad.doctrine == FINALE and hard and near and here.own > 1:
        _ask(here, 1, tuning.LONG_TEMPO if stretch.long_climb else tuning.SHORT_TEMPO)
    if squad.doctrine == FINALE and stretch.surface != ASPHALT and here.front_m > public.finale_m:
        _ask(here, 1, tuning.SECTOR_TEMPO)
        here.everyone = True  # on a rough sector the safest place for a leader is the front


@kernel
def _ride_behind(
    public: Public,
    squad: Squad,
    view: Table[Sighting],
    index: int,
    main: int,
    with_leader: bool,
    stretch: Stretch,
) -> None:
    here = view[index]
    behind_s = gap_s(view[main], here)
    climbing = stretch.grade > tuning.CLIMBING
    steady = tuning.GRUPPETTO_INTENSITY[1] if climbing else tuning.GRUPPETTO_INTENSITY[0]
    _ask(here, EVERYONE, steady + tuning.ALONE_EXTRA / here.riders)
    if behind_s < tuning.RETURN_WITHIN_S and here.front_m < public.finale_m and not climbing:
        _ask(here, EVERYONE, tuning.RETURN_INTENSITY)
    still_racing = with_leader and (squad.contends or here.front_m > public.finale_m)
    if still_racing and behind_s < tuning.LEADER_RETURN_WITHIN_S:
        _ask(here, EVERYONE, tuning.LEADER_RETURN_INTENSITY)
    here.everyone = not with_leader or here.own == 1 or here.riders < tuning.ECHELON_RIDERS
