"""Content packs for the director's career: a folder with calendar.toml and a file for each team."""

from pathlib import Path
from typing import NamedTuple

from levels.courses import NAMED_COURSES, course_suggestion, terrain_of
from levels.files import BadInputError
from levels.finding import level_named_by, read_level, toml_files
from sim.core.checks import Checked, require_between
from sim.director_career.pack import PackRace, PackTeam, day_of
from sim.director_career.state import Fixture

BUILT_IN = Path(__file__).parent
_MOST_TEAMS, _MOST_RACES = 100, 200


class Pack(NamedTuple):
    """The teams and the calendar that a director's career starts from."""

    teams: dict[str, PackTeam]
    races: list[Fixture]


class _Calendar(Checked, frozen=True):
    races: tuple[PackRace, ...]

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


def _race(file: Path, index: int, race: PackRace, top_teams: int) -> Fixture:
    for stage in race.stages:
        if stage not in NAMED_COURSES:
            cause = f"no course is named {stage[:40]!r} - at `races[{index}].stages`"
            raise BadInputError(file, f"{cause}; {course_suggestion(stage)}")
    terrains = tuple(terrain_of(stage) for stage in race.stages)
    race_id, first = "-".join(race.name.lower().split()), day_of(race.month, race.day)
    return Fixture(
        race_id,
        race.name,
        first,
        race.stages,
        terrains,
        race.starters,
        race.points,
        race.invites,
        race.invites[0] >= top_teams > 0,
    )
