import os

import pytest
from msgspec.structs import replace

from levels.files import BadInputError
from saves.schemas.track import KeirinChoices
from saves.settings import DEFAULT_SETTINGS, load_settings, save_changes, settings_file
from sim.track.setup import Gear


def test_settings_come_back_as_they_were_saved():
    settings = replace(
        DEFAULT_SETTINGS,
        volume_percent=30,
        camera="north-up",
        keirin=KeirinChoices(rank="S1", gear=Gear(54, 12)),
    )
    save_changes(DEFAULT_SETTINGS, settings)
    assert load_settings() == settings


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("format = 99\nnew = 1", "newer Derny"),
        ("volume_percent = 900", "volume_percent"),
        ('[rider]\nhair = "mohawk"', "hair must be one of crop"),
        ("[rider]\nskin = 0", "skin must be from 1 to 7"),
        ("[kei", "not valid TOML"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_never_overwritten(home, content, cause):
    home.mkdir()
    settings_file().write_text(content, "utf-8")
    for attempt in (load_settings, lambda: save_changes(DEFAULT_SETTINGS, DEFAULT_SETTINGS)):
        with pytest.raises(BadInputError, match=f"settings.toml.*{cause}"):
            attempt()
    assert settings_file().read_text("utf-8") == content


def test_a_full_disk_keeps_the_old_settings(home, monkeypatch):
    save_changes(DEFAULT_SETTINGS, replace(DEFAULT_SETTINGS, volume_percent=10))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        save_changes(DEFAULT_SETTINGS, replace(DEFAULT_SETTINGS, volume_percent=90))
    assert load_settings().volume_percent == 10
    assert not list(home.glob("*.tmp"))


def test_a_changed_setting_changes_only_itself():
    start = replace(DEFAULT_SETTINGS, keys={"camera": "x", "retry": "t"})
    save_changes(DEFAULT_SETTINGS, start)
    first = replace(
        start,
        name="Zoë",
        volume_percent=20,
        lessons_passed=("One",),
        keys={**start.keys, "help": "j", "skip": "k"},
        keirin=KeirinChoices(rank="S1", gear=Gear(54, 13)),
    )
    second = replace(
        start,
        fullscreen=True,
        lessons_passed=("Two",),
        keys={"camera": "k"},
        keirin=KeirinChoices(riders=8, gear=Gear(51, 12)),
    )
    save_changes(start, first)
    save_changes(start, second)
    assert load_settings() == replace(
        first,
        fullscreen=True,
        lessons_passed=("One", "Two"),
        keys={"help": "j", "camera": "k"},  # a key has one meaning, the latest
        keirin=KeirinChoices(rank="S1", riders=8, gear=Gear(51, 12)),
    )
