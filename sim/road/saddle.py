"""The player's own rider: the commands that control him, and what each rung of the effort ladder means."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from sim.core.checks import Checked, require_between
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.road import state, tuning
from sim.road.physics import power_for, steady_load
from sim.road.state import Public, Rider, Sighting, Stretch

Rung = Literal["save", "sit", "follow", "pull", "attack"]
RUNGS: tuple[Rung, ...] = get_args(Rung)
SAVE, SIT_IN, FOLLOW_ATTACKS, PULL, ATTACK = range(1, len(RUNGS) + 1)  # 0 leaves him to the computer
MOST_WISH = 2
OWN_POWER_W = (50, 2000)
Word = Literal["go", "wait"]
WORDS: tuple[Word, ...] = get_args(Word)


class Effort(Checked, frozen=True, tag=True):
    """A command to the player's rider, which holds until the next."""

    rung: Rung = "sit"
    place: Annotated[int, Meta(ge=-MOST_WISH, le=MOST_WISH)] = 0  # positive moves him up, in more wind
    power_w: int | None = None  # he rides at this, whatever his rung and his group
    follow: int | None = None  # he keeps this rider's wheel, attacks and all; by start-list index

    def __post_init__(self) -> None:
        if self.power_w is not None:
            require_between("power_w", self.power_w, *OWN_POWER_W)


class Bars(Checked, frozen=True, tag=True):
    """A command to take the bars, or give them back. The computer rides on until the first `Controls`."""

    held: bool


class Call(Checked, frozen=True, tag=True):
    """A word to his lead-out train, which holds until the next: all out now, or stay on the wheels."""

    word: Word


class Saddle(Checked, frozen=True, tag=True):
    """A command to take control of a rider, by his index in the team. None hands him back to the computer."""

    rider: int | None


@kernel
def ride_as_told(public: Public, rider: Rider, here: Sighting, behind_main: int, stretch: Stretch) -> None:
    """Sets the mode and intensity of the player's rider from his rung, in place of the staff's choice.

    It sets only what the staff could have set.
    """
    was_attacking, before = rider.mode == state.ATTACK, rider.intensity
    to_go_m = public.distance_m - rider.distance_m
    # Unless he is watching that very wheel, he takes a tick to get out and answer an attack.
    under_attack = here.attackers > was_attacking
    answers = under_attack and rider.saw_an_attack
    rider.mode, rider.saw_an_attack = state.SIT, under_attack
    if rider.own_w > 0.0:
        rider.intensity = rider.own_w / rider.cp_w
        if rider.intensity > tuning.SEEN_ATTACKING[1] and rider.place == 0 and not rider.dropped:
            rider.mode = state.ATTACK
    elif rider.rung >= FOLLOW_ATTACKS and here.riders > 1 and to_go_m < tuning.SPRINT_M[1]:
        rider.mode, rider.launch_m = state.SPRINT, tuning.SPRINT_M[1]
    elif rider.rung == ATTACK and not rider.dropped:
        rider.mode, rider.intensity = state.ATTACK, tuning.ATTACK_INTENSITY
        if here.riders > 1:  # as hard as it takes to get away, within reason
            needed_w = power_for(steady_load(rider, stretch, 1.0), here.speed_mps * tuning.GETAWAY)
            rider.intensity = clamp(needed_w / rider.cp_w, tuning.ATTACK_INTENSITY, tuning.HARDEST_ATTACK)
        if was_attacking:  # and no harder for having somebody on his wheel
            rider.intensity = min(rider.intensity, max(before, tuning.ATTACK_INTENSITY))
        else:
            rider.attack_until_s = public.time_s + tuning.ATTACK_S
    elif rider.shadowed_mode == state.ATTACK or rider.shadowed_mode == state.FOLLOW:
        rider.mode = state.FOLLOW
    elif here.riders == 1:
        asked = here.intensity
        if behind_main > 0 and public.time_s < rider.convoy_until_s:
            asked = tuning.LEADER_RETURN_INTENSITY
        least = tuning.ALONE_INTENSITY[min(rider.rung, PULL) - 1]
        rider.mode, rider.intensity = state.PULL, least if rider.rung == SAVE else max(least, min(asked, 1.0))
    elif rider.rung == FOLLOW_ATTACKS and answers and not rider.dropped:
        rider.mode = state.FOLLOW
    elif rider.rung >= PULL and rider.shadowed_mode == NOBODY:
        rider.mode = state.PULL
        rider.intensity = max(here.intensity, tuning.PULL_INTENSITY[1 if here.climbing else 0])
        if to_go_m < tuning.LEAD_OUT_M[0]:
            rider.intensity = max(rider.intensity, tuning.LEAD_OUT_INTENSITY[0])
