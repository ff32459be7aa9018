"""Everything that decides a segment before it starts."""

from sim.bunch.conditions import Conditions
from sim.bunch.road import Road
from sim.core.checks import Checked, require_between, require_name
from sim.core.sectors import SECTORS
from sim.segment import tuning


class Physique(Checked, frozen=True):
    """Who rides. Only the typical rider, whom the defaults describe, sets a time that ranks."""

    mass_kg: float = tuning.MASS_KG  # with the bicycle
    drag_area_m2: float = tuning.DRAG_AREA_M2
    flat_cp_w: float = tuning.CP_W  # his critical power at sea level
    climbing_cp_w: float = tuning.CP_W
    reserve_j: float = tuning.RESERVE_J
    sprint_w: float = tuning.SPRINT_W
    recovery: float = 1.0
    cobbles: float = tuning.SKILL  # skills, from 0 to 1
    gravel: float = tuning.SKILL
    acclimatised: float = tuning.SKILL

    def __post_init__(self) -> None:
        for field, (low, high) in tuning.PHYSIQUE_RANGES.items():
            require_between(field, getattr(self, field), low, high)


TYPICAL = Physique()


class SegmentSetup(Checked, frozen=True):
    level: str
    road: Road  # ridden from end to end
    conditions: Conditions = Conditions()
    rider: str = "You"
    demo: bool = False  # the computer rides in any step that has no command
    ghost_s: float | None = None  # the time of the ghost that it is ridden against
    physique: Physique = TYPICAL

    def __post_init__(self) -> None:
        require_name("rider", self.rider)
        require_between("ghost_s", self.ghost_s or 0, 0, 1e7)
        require_between("the road's length in metres", self.road.length_m, 1, tuning.LONGEST_M)


def splits_m(road: Road) -> list[float]:
    """Where each sector ends. The last is the finish."""
    return [road.length_m * sector / SECTORS for sector in range(1, SECTORS + 1)]
