"""Directors' careers, as JSON. Beside each are the stages that were left midway."""

from collections.abc import Iterable
from pathlib import Path

from levels.courses import NAMED_COURSES
from levels.season import BUILT_IN
from saves import migrations
from saves.career_files import CareerFolder
from saves.envelope import Envelope, Json
from saves.folders import data_folder
from saves.run_file import SUFFIX
from saves.writing import discard
from sim.director_career.state import DirectorCareer


def _missing_course(career: DirectorCareer) -> str | None:
    missing = {stage for race in career.races for stage in race.stages if stage not in NAMED_COURSES}
    return f"the course {min(missing)[:40]!r}" if missing else None


DIRECTOR_CAREERS = CareerFolder(
    "directors",
    "director-*.json",
    SUFFIX,
    Envelope(migrations.DIRECTOR_CAREER, DirectorCareer, Json(), "career"),
    _missing_course,
)


def pack_folder() -> Path:
    """The player's own content pack, if the data folder has one, or else the built-in pack."""
    own = data_folder() / "pack"
    return own if own.is_dir() else BUILT_IN


def stage_file(career_file: Path, race: int) -> Path:
    return career_file.with_suffix(f".{race}{SUFFIX}")


def discard_stages(career_file: Path, races: Iterable[int]) -> None:
    for race in races:
        discard(stage_file(career_file, race))
