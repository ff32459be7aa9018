"""The player's settings, as settings.toml."""

import os
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from saves import migrations
from saves.envelope import Envelope, Toml
from saves.folders import data_folder
from saves.locking import locked
from saves.own_rider import OwnRider
from saves.schema import Choices
from saves.schemas import SECTIONS
from saves.writing import write_atomically
from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.track.athletes import PLAYER_NAME

SLOWEST_PERCENT = 30
CAMERAS = ("heading-up", "north-up", "whole-track")

C = TypeVar("C", bound=Choices)


class Settings(Checked, frozen=True):
    """The settings that no mode owns. `DEFAULT_SETTINGS`, and whatever is loaded, has each mode's too."""

    name: str = PLAYER_NAME
    rider: OwnRider = OwnRider()
    volume_percent: int = 70
    effects_percent: int = 100  # of the volume
    background_percent: int = 100
    music_percent: int = 70
    speed_percent: int = 100  # of every race
    toggles: bool = False  # a press of the pedalling key stands for holding it
    keys: dict[str, str] = msgspec.field(default_factory=dict)  # the player's chosen key, by action
    fullscreen: bool = False
    most_fps: int = 0  # with 0, as many as the display shows
    camera: str = CAMERAS[0]
    turning: bool = True  # whether any camera may rotate
    shake: bool = True  # camera shake, and wipes between shots
    larger_text: bool = False
    tips: bool = True
    dashboard: bool = False  # the whole of it in a bunch race on the track, and not only the sprint gauge
    lessons_passed: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_name("name", self.name)
        for volume in ("volume_percent", "effects_percent", "background_percent", "music_percent"):
            require_between(volume, getattr(self, volume), 0, 100)
        require_between("speed_percent", self.speed_percent, SLOWEST_PERCENT, 100)
        if self.most_fps:
            require_between("most_fps", self.most_fps, 20, 1000)
        require_one_of("camera", self.camera, CAMERAS)

    def of(self, kind: type[C]) -> C:
        """The section that belongs to a mode."""
        return cast("C", getattr(self, kind.section))

    @property
    def allowed_camera(self) -> str:
        """The chosen camera, or north-up if that one would rotate and `turning` is off."""
        return "north-up" if self.camera == "heading-up" and not self.turning else self.camera


_SECTIONS = [(name, kind, kind()) for name, kind in SECTIONS.items()]
_WITH_SECTIONS = cast("type[Settings]", msgspec.defstruct("Settings", _SECTIONS, bases=(Settings,)))
DEFAULT_SETTINGS = _WITH_SECTIONS()
ENVELOPE = Envelope(migrations.SETTINGS, _WITH_SECTIONS, Toml())


def settings_file() -> Path:
    return data_folder() / "settings.toml"


def load_settings() -> Settings:
    path = settings_file()
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises if the folder cannot be read)
        return DEFAULT_SETTINGS
    return ENVELOPE.read(path)


def save_changes(before: Settings, after: Settings) -> None:
    """Writes only the settings that differ, so that what another game has changed meanwhile stands."""
    with locked(settings_file()):
        stored = load_settings()  # raises rather than let a damaged or newer file be overwritten
        merged = _merged(*map(msgspec.to_builtins, (stored, before, after)))
        merged["lessons_passed"] = sorted({*stored.lessons_passed, *after.lessons_passed})
        keys = {action: key for action, key in after.keys.items() if before.keys.get(action) != key}
        merged["keys"] = {
            action: key for action, key in merged["keys"].items() if key not in keys.values()
        } | keys
        write_atomically(settings_file(), ENVELOPE.pack(msgspec.convert(merged, _WITH_SECTIONS)))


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
