"""A content pack: the teams and the calendar."""

from datetime import date

from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.director_career import tuning
from sim.road.setup import MOST_RIDERS, Attributes, Racer, Team


class PackRider(Checked, frozen=True):
    name: str
    age: int
    mass_kg: float
    attributes: Attributes

    def __post_init__(self) -> None:
        require_between("age", self.age, 17, 45)
        Racer(self.name, self.mass_kg, self.attributes)  # checks the name and the mass


class PackTeam(Checked, frozen=True):
    name: str
    division: str
    kit: tuple[str, str, str]
    riders: tuple[PackRider, ...]

    def __post_init__(self) -> None:
        require_one_of("division", self.division, tuning.DIVISIONS)
        require_between("the number of riders", len(self.riders), 1, 30)
        # Building a road team checks the name and the kit.
        Team(self.name, self.kit, (Racer(self.riders[0].name, 70, self.riders[0].attributes),))


class PackRace(Checked, frozen=True):
    name: str
    month: int
    day: int
    stages: tuple[str, ...]  # a course for each day
    points: int  # for the winner
    invites: tuple[int, int, int]  # teams from each division
    starters: int = 7

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_between("month", self.month, 2, 11)
        require_between("the number of stages", len(self.stages), 1, 25)
        require_between("points", self.points, 1, 10_000)
        require_between("starters", self.starters, 1, MOST_RIDERS)
        require_between("the sum of invites", sum(self.invites), 2, 30)
        require_between("invites", min(self.invites), 0, 30)
        day_of(self.month, self.day)


def day_of(month: int, day: int) -> int:
    """Returns a date as a day of the season, where 1 January is 0."""
    return (date(tuning.FIRST_YEAR, month, day) - date(tuning.FIRST_YEAR, 1, 1)).days


def date_of(day: int, season: int = 1) -> date:
    """Returns the date of a day of a season. No season has a 29 February."""
    plain = date.fromordinal(date(tuning.FIRST_YEAR, 1, 1).toordinal() + day)
    return plain.replace(year=plain.year + season - 1)
