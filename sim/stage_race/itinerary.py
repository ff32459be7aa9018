"""The stages of a race, and its rest days."""

from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.road.course import TERRAINS

MOST_STAGES = 25


class Stage(Checked, frozen=True):
    level: str  # its course
    terrain: str  # that course's, so that a staff can look ahead without building it
    time_trial: bool = False
    rest_after: bool = False  # a rest day follows it

    def __post_init__(self) -> None:
        require_one_of("terrain", self.terrain, TERRAINS)


class Itinerary(Checked, frozen=True):
    name: str
    stages: tuple[Stage, ...]
    about: str = ""

    def __post_init__(self) -> None:
        require_name("name", self.name)
        if self.about:
            require_name("about", self.about, 120)
        require_between("the number of stages", len(self.stages), 1, MOST_STAGES)
