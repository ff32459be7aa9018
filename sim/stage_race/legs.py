"""What a rider carries from one stage to the next: fatigue, the bruises of a fall, and illness."""

from typing import Literal

from sim.core.checks import Checked, require_between
from sim.core.maths import lerp
from sim.core.streams import Stream
from sim.road.physiology import physique
from sim.road.setup import Racer
from sim.stage_race import tuning

Ailment = Literal["exhausted", "injured", "ill"]

_HOUR_S = 3600.0
_POWERS = {"hilly": "hills_cp_w", "mountain": "mountain_cp_w"}
_DECIMALS = 4  # that are stored


class Legs(Checked, frozen=True):
    """Each is the share of his power that it takes."""

    fatigue: float = 0.0
    bruising: float = 0.0
    illness: float = 0.0

    def __post_init__(self) -> None:
        for field in self.__struct_fields__:
            require_between(field, getattr(self, field), 0, 1)

    @property
    def share(self) -> float:
        """The share of his power that is left."""
        return 1.0 - self.fatigue - self.bruising - self.illness

    @property
    def ailment(self) -> Ailment:
        """What is most wrong with him. Everybody is tired, so that counts for half."""
        if max(self.bruising, self.illness) < self.fatigue / 2:
            return "exhausted"
        return "injured" if self.bruising > self.illness else "ill"


def hours_of_strain(racer: Racer, terrain: str, work_j: float, time_s: float) -> float:
    """A day's hours, times the square of the share of his usual critical power there that he averaged."""
    has = physique(racer, Stream(0, "any form"))
    cp_w = has[_POWERS.get(terrain, "flat_cp_w")] / has["form"]
    intensity = work_j / (time_s * cp_w)
    return intensity * intensity * time_s / _HOUR_S


def next_morning(legs: Legs, racer: Racer, strain: float, falls: int, rest_day: bool, luck: Stream) -> Legs:
    """His legs for the next stage, after a day of so much strain. The tired fall ill more often."""
    has = racer.attributes
    strain *= lerp(tuning.STRAIN_BY_ENDURANCE, has.endurance / 100)
    fatigue, bruising, illness = legs.fatigue + tuning.LOSS_PER_FATIGUE * strain, legs.bruising, legs.illness
    for _ in range(1 + tuning.REST_DAY_NIGHTS * rest_day):
        fatigue *= lerp(tuning.FATIGUE_KEPT, has.recovery / 100)
        bruising, illness = bruising * tuning.AILMENT_KEPT, illness * tuning.AILMENT_KEPT
    if (
        luck.uniform()
        < tuning.ILLNESS_CHANCE + tuning.ILLNESS_PER_FATIGUE * fatigue / tuning.LOSS_PER_FATIGUE
    ):
        illness = max(illness, _severity(tuning.ILLNESS_LOSS, luck))
    for _ in range(falls):
        bruising += _severity(tuning.FALL_LOSS, luck) * (tuning.AILMENT_KEPT if rest_day else 1.0)
    return Legs(*(round(min(1.0, loss), _DECIMALS) for loss in (fatigue, bruising, illness)))


def gives_up(legs: Legs, aim: str) -> bool:
    return 1.0 - legs.share > tuning.GIVES_UP_AT + tuning.HOLDS_ON_FOR * (aim != "stage")


def _severity(losses: tuple[float, float], luck: Stream) -> float:
    drawn = luck.uniform()
    return lerp(losses, drawn * drawn * drawn)
