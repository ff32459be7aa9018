"""Whether a team in the bunch chases those who are away, and how hard.

It chases if what it would gain is worth its helpers' legs. A team that sees a rival with more to gain leaves
it late, in the hope that the rival works first. Each knows only its own leader's legs, so they may all wait
too long.
"""

from math import sqrt

from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.table import Table
from sim.road import tuning
from sim.road.stakes import ask, chance_among, closable_s, gap_s
from sim.road.state import FINALE, NO_THREAT_S, Public, Sighting, Squad


@kernel
def chase(public: Public, squad: Squad, view: Table[Sighting], index: int) -> None:
    """Sets the chase that the team asks of its helpers in the group `view[index]`."""
    here, escaped = view[index], 0
    for ahead in view[:index]:
        escaped += ahead.riders
    if (
        here.front_m < tuning.EARLY_SHARE * public.distance_m
        and gap_s(view[0], here) < tuning.BRIDGE_WITHIN_S
    ):
        if escaped > tuning.TOO_MANY * public.break_size and view[0].own == 0:
            ask(here, tuning.CHASE_PULLERS[-1], tuning.CHASE_INTENSITY[-1])
        return
    if here.own_behind_s == 0.0:
        ask(here, 2, tuning.JERSEY_TEMPO)
    together = chance_among(view[: index + 1])
    for place in range(index):
        ahead = view[place]
        if here.own_behind_s < NO_THREAT_S and ahead.own_behind_s > ahead.least_behind_s:
            _claw_back(public, here, gap_s(ahead, here) - _harmless_s(public, squad, ahead, here))
        matters = place == 0 or ahead.best_rank <= tuning.FOLLOW_RANK
        if squad.contends and matters:
            stake = together - chance_among(view[place : place + 1])
            _claw_back(public, here, gap_s(ahead, here) - _leash_s(public, squad, ahead, here, stake))


@kernel
def _leash_s(public: Public, squad: Squad, ahead: Sighting, here: Sighting, stake: float) -> float:
    """The lead that a team allows a group, when catching it would add `stake` to its chance of the win."""
    reach_s = closable_s(public.best_favour, ahead, here)
    needed = gap_s(ahead, here) / max(1.0, reach_s)
    if stake <= 0.0:
        return NO_THREAT_S
    if here.front_m < public.finale_m:  # to start now is to ride all day
        needed = max(needed, tuning.LEASH_SHARE[0])
    price = (
        tuning.CHASE_PRICE
        * needed
        * sqrt(ahead.riders)
        * lerp(tuning.PRICE_OF_CLIMBING, public.toil * public.toil * public.toil)
    )
    price *= lerp(tuning.PRICE_BY_PRIDE, squad.pride) * (
        tuning.PRICE_WITH_A_TOMORROW if public.staged else 1.0
    )
    if stake < price or needed > tuning.HOPELESS:
        return NO_THREAT_S if public.staged else tuning.IDLE_LEASH_S
    others_first = clamp(1.0 - here.hope / max(here.hope, here.best_chaser_favour), 0.0, 1.0)
    bluff = clamp(others_first * lerp(tuning.BLUFF_BY_PATIENCE, squad.patience), 0.0, 1.0)
    reach_s *= tuning.LEASH_BEFORE_A_SELECTION if squad.doctrine == FINALE else 1.0
    return min(lerp(tuning.MOST_LEASH_S, bluff), lerp(tuning.LEASH_SHARE, bluff) * reach_s - tuning.CATCH_S)


@kernel
def _harmless_s(public: Public, squad: Squad, ahead: Sighting, here: Sighting) -> float:
    """The lead that costs a team's man no place overall. The others leave the work to the jersey's team."""
    recoverable_s = min(
        tuning.MOST_LEASH_S[0], tuning.LEASH_SHARE[0] * closable_s(public.best_favour, ahead, here)
    )
    cushion_s = ahead.least_behind_s - here.own_behind_s
    if here.own_behind_s == 0.0:
        return max(recoverable_s, min(tuning.JERSEY_LEASH_S, cushion_s - tuning.JERSEY_MARGIN_S))
    return max(recoverable_s, cushion_s) + tuning.JERSEY_MARGIN_S * squad.patience * (
        here.front_m < public.finale_m
    )


@kernel
def _claw_back(public: Public, here: Sighting, over_s: float) -> None:
    """Asks for a chase that is harder the further the gap is over what the team allows."""
    if over_s > 0.0 and here.front_m > public.finale_m:
        over_s *= tuning.FINALE_URGENCY
    for level in range(len(tuning.CHASE_OVER_S)):
        if over_s > tuning.CHASE_OVER_S[level]:
            ask(here, tuning.CHASE_PULLERS[level], tuning.CHASE_INTENSITY[level])
