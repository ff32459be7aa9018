"""Stage races that are played by themselves, as JSON. Beside each is the stage that was left midway."""

from pathlib import Path

from levels.courses import NAMED_COURSES
from saves import migrations
from saves.career_files import CareerFolder
from saves.envelope import Envelope, Json
from saves.run_file import SUFFIX
from sim.stage_race.played import PlayedRace


def _missing_course(played: PlayedRace) -> str | None:
    missing = [stage.level for stage in played.race.itinerary.stages if stage.level not in NAMED_COURSES]
    return f"the course {missing[0][:40]!r}" if missing else None


STAGE_RACES = CareerFolder(
    "stage-races",
    "stage-race-*.json",
    SUFFIX,
    Envelope(migrations.STAGE_RACE, PlayedRace, Json(), "race"),
    _missing_course,
    noun="race",
)


def stage_file(race_file: Path) -> Path:
    return race_file.with_suffix(f".stage{SUFFIX}")
