"""What the settings remember of a stage race's set-up. Its stages are runs of the road and of segments."""

from saves.schema import Choices
from sim.core.checks import require_one_of
from sim.road.setup import SEATS


class StageRaceChoices(Choices, frozen=True):
    section = "stage_race"
    level: str = ""  # the first, if no race has this name
    team: str = ""  # a contender's, if no team has this name
    seat: str = SEATS[0]
    finale_only: bool = True

    def __post_init__(self) -> None:
        require_one_of("seat", self.seat, SEATS)
