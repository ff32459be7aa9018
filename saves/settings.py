"""The player's settings, as settings.toml."""

import os
from pathlib import Path

import msgspec
import tomli_w

from levels.files import convert, read_toml, refuse_newer
from saves.folders import data_folder
from saves.writing import write_whole
from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.road.setup import SEATS, WEATHERS
from sim.track.athletes import PLAYER_NAME, STANDARD_GEAR
from sim.track.setup import CLASSES, FEWEST_RIDERS, MOST_RIDERS, ROUNDS, TRIALS, UNPACED, Gear

FORMAT = 1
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
    format: int = FORMAT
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


def settings_file() -> Path:
    return data_folder() / "settings.toml"


def load_settings() -> Settings:
    path = settings_file()
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises if the folder cannot be read)
        return Settings()
    content = read_toml(path)
    refuse_newer(path, content.get("format", FORMAT), FORMAT)
    return convert(path, content, Settings)


def save_settings(settings: Settings) -> None:
    load_settings()  # raises rather than let a damaged or newer file be overwritten
    write_whole(settings_file(), tomli_w.dumps(msgspec.to_builtins(settings)).encode())
