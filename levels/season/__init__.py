"""Content packs for the director's career: a folder with calendar.toml and a file for each team."""

from pathlib import Path
from typing import NamedTuple

from levels.files import BadInputError, blaming
from levels.finding import level_named_by, read_level, toml_files
from levels.stage_races.days import WrittenDay, stages_of
from sim.core.checks import Checked, require_between, require_name
from sim.director_career.pack import PackTeam, day_of
from sim.director_career.state import Fixture
from sim.road.setup import MOST_RIDERS

BUILT_IN = Path(__file__).parent
_MOST_TEAMS, _MOST_RACES = 100, 200


class Pack(NamedTuple):
    """The teams and the calendar that a director's career starts from."""

    teams: dict[str, PackTeam]
    races: list[Fixture]

    @property
    def names(self) -> list[str]:
        """The names of its riders."""
        return [rider.name for team in self.teams.values() for rider in team.riders]


class _WrittenRace(Checked, frozen=True):
    name: str
    month: int
    day: int
    stages: tuple[WrittenDay, ...]
    points: int  # for the winner
    invites: tuple[int, int, int]  # teams from each division
    starters: int = 7

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_between("month", self.month, 2, 11)
        require_between("points", self.points, 1, 10_000)
        require_between("starters", self.starters, 1, MOST_RIDERS)
        require_between("the sum of invites", sum(self.invites), 2, 30)
        require_between("invites", min(self.invites), 0, 30)
        day_of(self.month, self.day)


class _Calendar(Checked, frozen=True):
    races: tuple[_WrittenRace, ...]

    def __post_init__(self) -> None:
        require_between("the number of races", len(self.races), 1, _MOST_RACES)


def read_pack(folder: Path = BUILT_IN) -> Pack:
    file = folder / "calendar.toml"
    calendar, files = read_level(file, _Calendar), toml_files(folder / "teams")
    if not 2 <= len(files) <= _MOST_TEAMS:
        raise BadInputError(folder / "teams", f"must hold 2 to {_MOST_TEAMS} .toml files, not {len(files)}")
    teams = {level_named_by(path): read_level(path, PackTeam) for path in files}
    top_teams = sum(team.division == "top" for team in teams.values())
    races = [_race(file, index, race, top_teams) for index, race in enumerate(calendar.races)]
    if len({race.id for race in races}) < len(races):
        raise BadInputError(file, "two races have the same `name`")
    return Pack(teams, races)


def _race(file: Path, index: int, race: _WrittenRace, top_teams: int) -> Fixture:
    with blaming(file):
        stages = stages_of(race.stages, 1, f"races[{index}].stages")
    race_id, first = "-".join(race.name.lower().split()), day_of(race.month, race.day)
    fixture = Fixture(
        race_id,
        race.name,
        first,
        tuple(stage.level for stage in stages),
        tuple(stage.terrain for stage in stages),
        race.starters,
        race.points,
        race.invites,
        race.invites[0] >= top_teams > 0,
        time_trials=tuple(number for number, stage in enumerate(stages) if stage.time_trial),
        rest_after=tuple(number for number, stage in enumerate(stages) if stage.rest_after),
    )
    if fixture.last > day_of(12, 30):
        raise BadInputError(file, f"a race must end by 30 December, rest days included - at `races[{index}]`")
    return fixture
