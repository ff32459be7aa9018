"""A road course, as equal stretches of about 100 m."""

from msgspec import UNSET, UnsetType

from sim.bunch.road import ASPHALT, GRAVEL, Road
from sim.core.checks import Checked, require_between, require_name
from sim.core.kernel import kernel
from sim.road import tuning

TERRAINS = ("flat", "hilly", "mountain", "cobbles", "gravel")
LONGEST_M = 1_000_000
STRETCH_M = 100.0  # a route's are a little longer, so that they add up to it
LOWEST_M, HIGHEST_M = -500, 6000


class Course(Checked, frozen=True):
    """A course's stretches. Each tuple has one value a stretch, except that the elevations have one more."""

    name: str
    stretch_m: float
    elevations_m: tuple[float, ...]  # at the start, and at the end of each stretch
    headings_deg: tuple[int, ...]  # clockwise from north
    twistiness: tuple[float, ...]  # from 0, a straight, to 1, hairpins
    surfaces: tuple[int, ...]
    laps: int = 1  # of a loop; the stretches already hold them all
    has_elevation: bool = True
    road: Road | UnsetType = UNSET  # a route's own, as long as the course; without it, one is invented

    def __post_init__(self) -> None:
        require_name("name", self.name, 80)
        require_between("stretch_m", self.stretch_m, 50, 200)
        stretches = len(self.surfaces)
        if {len(self.headings_deg), len(self.twistiness), len(self.elevations_m) - 1} != {stretches}:
            raise ValueError("every stretch needs an elevation, a heading, a twistiness and a surface")
        require_between("the length in metres", self.distance_m, 1000, LONGEST_M + 1)
        if self.road and abs(self.road.length_m - self.distance_m) > 1:
            raise ValueError("its road must be as long as the course")
        for field, low, high in (
            ("elevations_m", LOWEST_M, HIGHEST_M),
            ("twistiness", 0, 1),
            ("surfaces", ASPHALT, GRAVEL),
        ):
            for value in getattr(self, field):
                require_between(field, value, low, high)

    @property
    def distance_m(self) -> float:
        return self.stretch_m * len(self.surfaces)


@kernel
def stars_of(surface: int) -> float:
    """How rough a surface is, on the cobbles' scale: 0 for asphalt, and at most 5."""
    return tuning.GRAVEL_STARS if surface == GRAVEL else float(surface)
