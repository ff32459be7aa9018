"""A content pack: its teams, and its calendar's dates."""

from datetime import date

from sim.core.checks import Checked, require_between, require_one_of
from sim.director_career import tuning
from sim.road.setup import Attributes, Character, Racer, Team, Temper


class PackRider(Checked, frozen=True):
    name: str
    age: int
    mass_kg: float
    attributes: Attributes
    character: Character | None = None

    def __post_init__(self) -> None:
        require_between("age", self.age, 17, 45)
        Racer(self.name, self.mass_kg, self.attributes)  # checks the name and the mass


class PackTeam(Checked, frozen=True):
    name: str
    division: str
    kit: tuple[str, str, str]
    riders: tuple[PackRider, ...]
    temper: Temper | None = None

    def __post_init__(self) -> None:
        require_one_of("division", self.division, tuning.DIVISIONS)
        require_between("the number of riders", len(self.riders), 1, 30)
        # Building a road team checks the name and the kit.
        Team(self.name, self.kit, (Racer(self.riders[0].name, 70, self.riders[0].attributes),))


def day_of(month: int, day: int) -> int:
    """Returns a date as a day of the season, where 1 January is 0."""
    return (date(tuning.FIRST_YEAR, month, day) - date(tuning.FIRST_YEAR, 1, 1)).days


def date_of(day: int) -> date:
    """Returns the date of a day of any season, in the first one's year. No season has a 29 February."""
    return date.fromordinal(date(tuning.FIRST_YEAR, 1, 1).toordinal() + day)
