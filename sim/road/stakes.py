"""What a team stands to gain from the groups that it knows of coming together, or staying apart."""

from math import sqrt

from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.road import tuning
from sim.road.state import Group, Sighting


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
def chance_among(groups: Table[Sighting]) -> float:
    """The team's chance if the winner comes from these groups: its own hopes against its rivals' odds."""
    hope = rivals = 0.0
    for group in groups:
        hope += group.hope
        rivals += max(0.0, group.favour - group.own_favour)
    return hope / (hope + rivals) if hope > 0.0 else 0.0


@kernel
def gain(first: float, second: float) -> float:
    """How much higher the first chance is than the second, as a share of the higher: from −1 to 1."""
    return (first - second) / max(first, second, 1e-9)


@kernel
def outkicked(kick: float, group: Sighting) -> float:
    """From 0 to 1: how surely a rider with this kick would lose the group's sprint."""
    return clamp((group.best_kick - kick) / tuning.OUTKICKED_BY, 0.0, 1.0)


@kernel
def closable_s(public_best: float, ahead: Sighting, here: Sighting) -> float:
    """The time that a full chase could take back by the line. It is less from many riders, or strong ones."""
    strength = sqrt(sqrt(ahead.best_favour / public_best))
    quality = clamp(tuning.CLOSABLE_FROM_NOBODY - strength, tuning.CLOSABLE_FROM_THE_BEST, 1.0)
    return here.closable_s * quality / (1.0 + ahead.riders / tuning.HALF_CLOSABLE_RIDERS)


@kernel
def ask(here: Sighting, pullers: int, intensity: float) -> None:
    """Asks for so many pullers at this intensity, unless another rule has asked for a higher one."""
    if intensity > here.intensity:
        here.pullers = pullers
        here.intensity = intensity
