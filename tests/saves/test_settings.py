import os

import pytest

from levels.files import BadInputError
from saves.settings import KeirinChoices, Settings, load_settings, save_settings, settings_file
from sim.track.setup import Gear


def test_settings_come_back_as_they_were_saved(home):
    settings = Settings(
        volume_percent=30, camera="north-up", keirin=KeirinChoices(rank="S1", gear=Gear(54, 12))
    )
    save_settings(settings)
    assert load_settings() == settings
    assert [file.name for file in home.iterdir()] == ["settings.toml"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("format = 99\nnew = 1", "newer Derny"),
        ("volume_percent = 900", "volume_percent"),
        ("[kei", "not valid TOML"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_never_overwritten(home, content, cause):
    home.mkdir()
    settings_file().write_text(content)
    for attempt in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(BadInputError, match=f"settings.toml.*{cause}"):
            attempt()
    assert settings_file().read_text() == content


def test_a_full_disk_keeps_the_old_settings(home, monkeypatch):
    save_settings(Settings(volume_percent=10))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        save_settings(Settings(volume_percent=90))
    assert load_settings().volume_percent == 10
    assert len(list(home.iterdir())) == 1
