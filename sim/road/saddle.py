"""The player's own rider: the commands that control him, and what each rung of the effort ladder means."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from sim.core.checks import Checked
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.road import state, tuning
from sim.road.physics import power_for, steady_load
from sim.road.state import Public, Rider, Sighting, Stretch

Rung = Literal["save", "sit", "follow", "pull", "attack"]
RUNGS: tuple[Rung, ...] = get_args(Rung)
SAVE, SIT_IN, FOLLOW_ATTACKS, PULL, ATTACK = range(1, len(RUNGS) + 1)  # 0 leaves him to the computer
MOST_WISH = 2


class Effort(Checked, frozen=True, tag=True):
    """A command to the player's rider, which holds until the next."""

    rung: Rung = "sit"
    place: Annotated[int, Meta(ge=-MOST_WISH, le=MOST_WISH)] = 0  # positive moves him up, in more wind


class Saddle(Checked, frozen=True, tag=True):
    """A command to take control of a rider, by his index in the team. None hands him back to the computer."""

    rider: int | None


@kernel
def ride_as_told(public: Public, rider: Rider, here: Sighting, behind_main: int, stretch: Stretch) -> None:
    """Sets the mode and intensity of the player's rider from his rung, in place of the staff's choice.

    It sets only what the staff could have set.
    """
    was_attacking = rider.mode == state.ATTACK
    to_go_m = public.distance_m - rider.distance_m
    rider.mode = state.SIT
    if rider.rung >= FOLLOW_ATTACKS and here.riders > 1 and to_go_m < tuning.SPRINT_M[1]:
        rider.mode, rider.launch_m = state.SPRINT, tuning.SPRINT_M[1]
    elif rider.rung == ATTACK and not rider.dropped:
        rider.mode, rider.intensity = state.ATTACK, tuning.ATTACK_INTENSITY
        if here.riders > 1:  # as hard as it takes to get away, within reason
            needed_w = power_for(steady_load(rider, stretch, 1.0), here.speed_mps * tuning.GETAWAY)
            rider.intensity = clamp(needed_w / rider.cp_w, tuning.ATTACK_INTENSITY, tuning.HARDEST_ATTACK)
        if not was_attacking:
            rider.attack_until_s = public.time_s + tuning.ATTACK_S
    elif here.riders == 1:
        asked = here.intensity
        if behind_main > 0 and public.time_s < rider.convoy_until_s:
            asked = tuning.LEADER_RETURN_INTENSITY
        least = tuning.ALONE_INTENSITY[min(rider.rung, PULL) - 1]
        rider.mode, rider.intensity = state.PULL, least if rider.rung == SAVE else max(least, min(asked, 1.0))
    elif rider.rung == FOLLOW_ATTACKS and here.attackers > was_attacking and not rider.dropped:
        rider.mode = state.FOLLOW
    elif rider.rung >= PULL:
        rider.mode = state.PULL
        rider.intensity = max(here.intensity, tuning.PULL_INTENSITY[1 if here.climbing else 0])
        if to_go_m < tuning.LEAD_OUT_M[0]:
            rider.intensity = max(rider.intensity, tuning.LEAD_OUT_INTENSITY[0])
