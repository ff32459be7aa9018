"""Keirin careers, as TOML. Beside each are the commands of a race that was left midway."""

import os
from pathlib import Path

from msgspec import Struct

from levels.keirin_career import circuit
from saves import migrations
from saves.career_files import CareerFolder
from saves.envelope import Envelope, Json, Toml
from saves.run_body import StepCount
from saves.schemas import model_change
from saves.writing import write_atomically
from sim.bunch.body import Controls
from sim.core.race import Race
from sim.core.recording import Recorder
from sim.keirin_career.state import SUMMIT, KeirinCareer
from sim.track.keirin.result import KeirinPlacing

RIDE_SUFFIX = ".ride"


def _missing_track(career: KeirinCareer) -> str | None:
    if career.meeting and career.meeting.level not in (*circuit().tracks, SUMMIT):
        return f"the track {career.meeting.level[:40]!r}"
    return None


KEIRIN_CAREERS = CareerFolder(
    "careers",
    "keirin-*.toml",
    RIDE_SUFFIX,
    Envelope(migrations.KEIRIN_CAREER, KeirinCareer, Toml(), "career"),
    _missing_track,
)


class LeftRace(Struct, frozen=True, forbid_unknown_fields=True):
    """A race that the player left midway, stored as the commands given so far."""

    race_seed: int
    models: dict[str, int]
    commands: list[tuple[StepCount, tuple[Controls]]]
    fingerprint: str  # of the race after those commands; empty if the file is too old to have one

    def why_it_starts_again(self, mode: str, race: Race[Controls, KeirinPlacing]) -> str | None:
        """Replays the commands on a fresh race. Returns why it cannot be resumed, or None if it can."""
        change = model_change(self.models, mode)
        if not self.fingerprint:
            return change and f"It was left under {change}"
        Recorder(race).repeat(self.commands)
        if race.fingerprint() == self.fingerprint:
            return None
        return f"It was left under {change}" if change else "Its commands no longer lead to where it was left"


LEFT_RACE = Envelope(migrations.RIDE, LeftRace, Json())


def save_left_race(career_file: Path, race: LeftRace) -> None:
    write_atomically(career_file.with_suffix(RIDE_SUFFIX), LEFT_RACE.pack(race))


def load_left_race(career_file: Path, race_seed: int) -> LeftRace | None:
    """What was ridden of that race, if it is the one that was left."""
    file = career_file.with_suffix(RIDE_SUFFIX)
    left = LEFT_RACE.read(file) if os.path.isfile(file) else None  # noqa: PTH113
    return left if left and left.race_seed == race_seed and left.commands else None
