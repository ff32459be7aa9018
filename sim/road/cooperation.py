"""How much a team puts into the work of a small group.

Its riders work for what they gain by catching those ahead, or by staying clear of those behind. Near the
finish each does less for every passenger and every faster finisher, which is how a lone attacker stays away.
"""

from sim.core.kernel import kernel
from sim.core.maths import clamp, how_far, lerp
from sim.core.table import Table
from sim.road import tuning
from sim.road.stakes import ask, chance_among, gain, gap_s, outkicked
from sim.road.state import NO_THREAT_S, Public, Sighting, Squad

EVERYONE = 99


@kernel
def reason_to_chase(view: Table[Sighting], index: int) -> float:
    """From −1 to 1: what the team gains if this group joins the one before it. It is 0 with none in reach."""
    if index == 0 or gap_s(view[index - 1], view[index]) > view[index].closable_s + tuning.BRIDGE_WITHIN_S:
        return 0.0
    return gain(chance_among(view[: index + 1]), chance_among(view[:index]))


@kernel
def reason_to_stay_clear(view: Table[Sighting], index: int) -> float:
    """From −1 to 1: what the team gains if nobody who is in reach behind joins this group."""
    here, end = view[index], index + 1
    while (
        end < len(view) and gap_s(here, view[end]) < tuning.FEARED * here.closable_s + tuning.WATCHING_SAFE_S
    ):
        end += 1
    return gain(chance_among(view[index : index + 1]), chance_among(view[index:end]))


@kernel
def share_the_work(public: Public, squad: Squad, view: Table[Sighting], index: int) -> None:
    here = view[index]
    to_go_m = public.distance_m - here.front_m
    if here.front_m < public.finale_m:
        _pace_the_day(view, index, to_go_m)
        return
    here.everyone = not here.has_helper or here.riders <= tuning.CLEAR_RIDERS
    if here.riders == here.own:
        ask(here, EVERYONE, 1.0)
        here.all_in = True
        return
    chasing, fleeing = reason_to_chase(view, index), reason_to_stay_clear(view, index)
    racing_on_time = here.own_behind_s < NO_THREAT_S
    if not racing_on_time and (chasing < 0.0 or (chasing == 0.0 and fleeing < 0.0)):
        return  # he marks the group for a team-mate who is ahead, or waits for his leader
    will = max(chasing, fleeing, tuning.WILL_ON_TIME * racing_on_time)
    if here.has_helper and will > tuning.LEAST_WILL[0]:
        ask(here, 2, lerp(tuning.SHARED_INTENSITY, will))
    if not racing_on_time:
        will *= 1.0 - _shirking(here, to_go_m) * (1.0 - here.selective * here.climbing)
        will *= 1.0 - tuning.WONT_TOW * _feared_passenger(here)
    if will > lerp(tuning.LEAST_WILL, squad.patience):
        ask(here, EVERYONE, lerp(tuning.SHARED_INTENSITY, will))
    elif to_go_m > tuning.WATCHING_FROM_M and (
        here.climbing or here.working == 0 or here.effort < tuning.SHARED_INTENSITY[0]
    ):
        ask(here, 1, lerp(tuning.TOKEN_INTENSITY, here.selective))


@kernel
def _feared_passenger(here: Sighting) -> float:
    """From 0 to 1: how likely the best passenger seems to beat the team's riders, if they tow him."""
    fewness = clamp(2.0 - here.riders / tuning.CROWD_RIDERS, 0.0, 1.0)
    return fewness * min(1.0, tuning.FRESHER * here.best_passenger_favour / here.own_favour)


@kernel
def _shirking(here: Sighting, to_go_m: float) -> float:
    """The share of his will that a rider keeps for himself, rather than tow others to the line."""
    passengers = 1.0 - here.working / here.riders
    crowd = min(1.0, (here.riders - 2) / tuning.CROWD_RIDERS)
    slower = outkicked(here.own_kick, here)
    always, for_passengers, for_a_crowd, for_a_sprinter = tuning.SHIRKING
    kept = always + for_passengers * passengers + for_a_crowd * crowd + for_a_sprinter * slower
    return how_far(tuning.SHIRKS_FROM_M, to_go_m) * min(1.0, kept)


@kernel
def _pace_the_day(view: Table[Sighting], index: int, to_go_m: float) -> None:
    """Far from the finish, everyone takes a turn at a pace that will last."""
    here = view[index]
    intensity = lerp(tuning.BREAK_INTENSITY, how_far(tuning.BREAK_EMPTIES_M, to_go_m))
    if here.climbing:
        intensity += tuning.BREAK_CLIMB_EXTRA
    if index > 0 and gap_s(view[index - 1], here) < tuning.BRIDGE_WITHIN_S:
        intensity = max(intensity, tuning.BRIDGE_INTENSITY)
    ask(here, EVERYONE, intensity)
    here.everyone = True
