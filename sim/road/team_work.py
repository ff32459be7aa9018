"""What a team asks of its riders in each group: who should pull, and how hard.

Like all decisions, it reads only the team's view, its own riders, its plan and what is public.
"""

from sim.bunch.road import ASPHALT
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.core.table import Table
from sim.road import tuning
from sim.road.chasing import chase
from sim.road.cooperation import EVERYONE, reason_to_chase, reason_to_stay_clear, share_the_work
from sim.road.stakes import ask, gap_s
from sim.road.state import FINALE, NO_THREAT_S, Public, Sighting, Squad, Stretch


@kernel
def set_work(
    public: Public, squad: Squad, view: Table[Sighting], index: int, main: int, leaders: int, stretch: Stretch
) -> None:
    """Sets the work in one group. `leaders` is the group that the team's leader is in."""
    here, behind_s = view[index], gap_s(view[main], view[index])
    in_the_finale, with_leader = here.front_m > public.finale_m, leaders == index
    _read_the_road(here, stretch)
    here.in_touch = behind_s < tuning.IN_TOUCH_S
    here.racing = index <= main or _is_still_racing(public, view[main], here)
    here.pullers, here.intensity = 0, 0.0
    here.everyone = here.all_in = False
    if not here.racing:
        _ride_behind(public, squad, here, behind_s, with_leader)
        return
    # It does not ride against a team-mate who is better placed to win.
    marks = in_the_finale and here.own_behind_s == NO_THREAT_S and reason_to_chase(view, index) < 0.0
    if here.riders < tuning.BUNCH_RIDERS:
        share_the_work(public, squad, view, index)
    elif (squad.contends and with_leader) or here.own_behind_s < NO_THREAT_S:
        if index > 0:
            chase(public, squad, view, index)
        if here.climbing and not (stretch.long_climb or in_the_finale):
            here.intensity = min(here.intensity, tuning.STEADY_OVER_HILLS)
        if not marks:
            _defend(public, squad, view, index, stretch)
        if here.intensity < here.effort - tuning.OUTDONE_BY:  # it leaves the front to a keener team
            here.pullers, here.intensity = 0, 0.0
    if marks or not with_leader:
        return
    if here.has_a_rouleur and here.has_helper and _is_time_for_echelons(public, here, stretch):
        ask(here, 3, tuning.ROULEURS_INTENSITY)
    if squad.doctrine == FINALE:
        _make_it_hard(public, here, stretch)


@kernel
def _is_still_racing(public: Public, main: Sighting, here: Sighting) -> bool:
    """Whether a group behind the main one chases for the win, or is the bunch behind an early favourite."""
    if here.best_rank > tuning.FOLLOW_RANK:
        return False
    if here.front_m > public.finale_m:
        return gap_s(main, here) < tuning.LEADER_RETURN_WITHIN_S
    return main.riders < tuning.BUNCH_RIDERS and here.riders > tuning.SPLIT_RIDERS


@kernel
def _read_the_road(here: Sighting, stretch: Stretch) -> None:
    here.climbing, here.rough = stretch.grade > tuning.CLIMBING, stretch.surface != ASPHALT
    here.selective, here.hard_left_m = stretch.selective, stretch.hard_left_m
    here.closable_s, here.exposed_m = stretch.closable_s, stretch.exposed_m


@kernel
def _is_time_for_echelons(public: Public, here: Sighting, stretch: Stretch) -> bool:
    return (
        stretch.echelon > tuning.ECHELON_WORTH_IT and public.distance_m - here.front_m < tuning.ECHELON_FROM_M
    )


@kernel
def _defend(public: Public, squad: Squad, view: Table[Sighting], index: int, stretch: Stretch) -> None:
    """Keeps the pace high in the finale to deter attacks, in a crosswind, and while rivals are dropped."""
    here = view[index]
    if _is_time_for_echelons(public, here, stretch):
        ask(here, 2, lerp(tuning.ECHELON_INTENSITY, squad.daring))
    if here.front_m > public.finale_m:
        near = public.distance_m - here.front_m < tuning.DEFENCE_FROM_M
        if near or gap_s(view[0], here) < tuning.BRIDGE_WITHIN_S:
            ask(here, 2, tuning.DEFENCE_INTENSITY)
        if here.riders < tuning.SPLIT_RIDERS and reason_to_stay_clear(view, index) > tuning.WORTH_A_SPLIT:
            ask(here, 2, tuning.COMMIT_INTENSITY)
            here.everyone = not here.has_helper and here.exposed_m > tuning.COMMITS_UNTIL_M


@kernel
def _make_it_hard(public: Public, here: Sighting, stretch: Stretch) -> None:
    """A team that wants a selection rides hard from the foot of each late climb, and on late sectors."""
    near = public.distance_m - here.front_m < tuning.TEMPO_FROM_M or here.front_m > public.finale_m
    if (here.climbing or here.rough) and near and here.has_helper:
        ask(
            here,
            1,
            tuning.LONG_TEMPO[int(here.front_m > public.finale_m)]
            if stretch.long_climb
            else tuning.SHORT_TEMPO,
        )
        here.everyone = here.riders <= tuning.CLEAR_RIDERS
    strong = here.hope > tuning.STRONG_HOPE * here.best_favour
    if here.rough and here.front_m > public.finale_m and strong:
        ask(here, 1, tuning.SECTOR_TEMPO)
        here.everyone = True  # on a rough sector the safest place for a leader is the front


@kernel
def _ride_behind(public: Public, squad: Squad, here: Sighting, behind_s: float, with_leader: bool) -> None:
    steady = tuning.GRUPPETTO_INTENSITY[1] if here.climbing else tuning.GRUPPETTO_INTENSITY[0]
    steady -= tuning.SAVED_FOR_TOMORROW * public.staged
    ask(here, EVERYONE, min(1.0, steady + tuning.ALONE_EXTRA / here.riders))
    if behind_s < tuning.RETURN_WITHIN_S and here.front_m < public.finale_m and not here.climbing:
        ask(here, EVERYONE, tuning.RETURN_INTENSITY)
    still_racing = with_leader and (squad.contends or here.front_m > public.finale_m)
    if (still_racing and behind_s < tuning.LEADER_RETURN_WITHIN_S) or here.own_behind_s < NO_THREAT_S:
        ask(here, EVERYONE, tuning.LEADER_RETURN_INTENSITY)
    here.everyone = not (with_leader and here.has_helper)
