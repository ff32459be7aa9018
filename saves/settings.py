"""The player's settings, as settings.toml."""

import os
from pathlib import Path
from typing import Any

import msgspec

from saves import migrations
from saves.envelope import Envelope, Toml
from saves.folders import data_folder
from saves.locking import locked
from saves.writing import write_whole
from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.road.setup import SEATS, WEATHERS
from sim.track.athletes import PLAYER_NAME, STANDARD_GEAR
from sim.track.setup import CLASSES, FEWEST_RIDERS, MOST_RIDERS, ROUNDS, TRIALS, UNPACED, Gear

SLOWEST_PERCENT = 30
REACTIONS = ("ignore", "slow", "stop")
CAMERAS = ("heading-up", "north-up", "whole-track")


class KeirinChoices(Checked, frozen=True):
    """What the set-up screen last showed. The defaults are a newcomer's race."""

    level: str = "indoor-250"
    rank: str = msgspec.field(default="A3", name="class")
    riders: int = 6
    round: str = "heat"
    gear: Gear = STANDARD_GEAR
    players: int = 1

    def __post_init__(self) -> None:
        require_between("players", self.players, 1, 2)
        require_one_of("class", self.rank, CLASSES)
        require_between("riders", self.riders, FEWEST_RIDERS, MOST_RIDERS)
        require_one_of("round", self.round, ROUNDS)


class UnpacedChoices(KeirinChoices, frozen=True):
    mode: str = UNPACED[0]

    def __post_init__(self) -> None:
        super().__post_init__()
        require_one_of("mode", self.mode, UNPACED)


class TrialChoices(Checked, frozen=True):
    mode: str = TRIALS[0]
    level: str = "indoor-250"
    rank: str = msgspec.field(default="A3", name="class")
    kilo_gear: Gear = STANDARD_GEAR
    flying_gear: Gear = Gear(51, 12)

    def __post_init__(self) -> None:
        require_one_of("mode", self.mode, TRIALS)
        require_one_of("class", self.rank, CLASSES)

    @property
    def gear(self) -> Gear:
        return self.kilo_gear if self.mode == "kilo" else self.flying_gear


class DescentChoices(Checked, frozen=True):
    level: str = "meadow-lane"
    assist: bool = False
    spring_return: bool = False


class Heeding(Checked, frozen=True):
    """What a road race's playback does about each kind of news: one of REACTIONS."""

    attacks: str = "slow"
    team: str = "slow"
    race: str = "slow"
    road: str = "slow"
    radio: str = "slow"

    def __post_init__(self) -> None:
        for matter in self.__struct_fields__:
            require_one_of(matter, getattr(self, matter), REACTIONS)


class RoadChoices(Checked, frozen=True):
    level: str = "salt-marshes"
    team: str = ""  # the first, if no team has this name
    seat: str = SEATS[0]
    finale_only: bool = False
    weather: str = WEATHERS[0]

    def __post_init__(self) -> None:
        require_one_of("seat", self.seat, SEATS)
        require_one_of("weather", self.weather, WEATHERS)


class LaneChoices(Checked, frozen=True):
    level: str = "dash"
    watching: bool = False
    coaches: tuple[str, ...] = (
        "train",
        "paceline",
        "wheelsucker",
        "diplomat",
        "blocker",
    )  # the first is yours


class Settings(Checked, frozen=True):
    name: str = PLAYER_NAME
    volume_percent: int = 70
    effects_percent: int = 100  # of the volume
    background_percent: int = 100
    speed_percent: int = 100  # of every race
    toggles: bool = False  # a press of the pedalling key stands for holding it
    keys: dict[str, str] = msgspec.field(default_factory=dict)  # an action's own key
    fullscreen: bool = False
    camera: str = CAMERAS[0]
    turning: bool = True  # whether any camera may
    shake: bool = True  # and wipes
    larger_text: bool = False
    tips: bool = True
    lessons_passed: tuple[str, ...] = ()
    keirin: KeirinChoices = KeirinChoices()
    unpaced: UnpacedChoices = UnpacedChoices()
    trial: TrialChoices = TrialChoices()
    descent: DescentChoices = DescentChoices()
    road: RoadChoices = RoadChoices()
    lanes: LaneChoices = LaneChoices()
    heeding: Heeding = Heeding()

    def __post_init__(self) -> None:
        require_name("name", self.name)
        for volume in ("volume_percent", "effects_percent", "background_percent"):
            require_between(volume, getattr(self, volume), 0, 100)
        require_between("speed_percent", self.speed_percent, SLOWEST_PERCENT, 100)
        require_one_of("camera", self.camera, CAMERAS)

    @property
    def allowed_camera(self) -> str:
        return "north-up" if self.camera == "heading-up" and not self.turning else self.camera


ENVELOPE = Envelope(migrations.SETTINGS, Settings, Toml())


def settings_file() -> Path:
    return data_folder() / "settings.toml"


def load_settings() -> Settings:
    path = settings_file()
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises if the folder cannot be read)
        return Settings()
    return ENVELOPE.read(path)


def save_changes(before: Settings, after: Settings) -> None:
    """Only what differs is written, so that what another game has changed meanwhile stands."""
    with locked(settings_file()):
        stored = load_settings()  # raises rather than let a damaged or newer file be overwritten
        merged = _merged(*map(msgspec.to_builtins, (stored, before, after)))
        merged["lessons_passed"] = sorted({*stored.lessons_passed, *after.lessons_passed})
        keys = {action: key for action, key in after.keys.items() if before.keys.get(action) != key}
        merged["keys"] = {
            action: key for action, key in merged["keys"].items() if key not in keys.values()
        } | keys
        write_whole(settings_file(), ENVELOPE.pack(msgspec.convert(merged, Settings)))


def _merged(
    stored: dict[str, Any], before: dict[str, Any], after: dict[str, Any], depth: int = 2
) -> dict[str, Any]:
    """`stored`, with the changes from `before` to `after`. A value in a section is taken whole."""
    merged = {name: value for name, value in stored.items() if name in after or name not in before}
    for name, value in after.items():
        if isinstance(value, dict) and depth > 1:
            merged[name] = _merged(stored[name], before[name], value, depth - 1)
        elif value != before.get(name):
            merged[name] = value
    return merged
