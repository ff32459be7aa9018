"""Each folder in `released` is a data folder that a release wrote. It must open, whole, for ever."""

import json
import shutil
import tomllib
from pathlib import Path

import msgspec
import pytest

from levels import tour
from saves import migrations
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS
from saves.settings import load_settings
from saves.tour import events_folder
from tests.playing import derny, derny_json
from tests.seasons import advance

RELEASED = Path(__file__).parent / "released"
SAMPLES = Path(__file__).parent / "samples"


def contents(folder):
    return {
        path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASED.iterdir()))
def test_check_opens_every_file_and_changes_none(home, release):
    before = contents(shutil.copytree(RELEASED / release, home))
    findings = derny_json("check")
    assert {finding["file"] for finding in findings} == {path.relative_to(home).as_posix() for path in before}
    assert {(finding["opens"], finding["problem"]) for finding in findings} == {(True, None)}
    assert "Every file opens" in derny("check").stdout
    assert contents(home) == before


def test_check_names_every_file_that_is_cut_short_and_mends_none(home):
    for path, (content, _) in contents(shutil.copytree(RELEASED / "0.3.0", home)).items():
        path.write_bytes(content[: content.index(b'"', len(content) // 9) + 1])
    before = contents(home)
    findings = derny_json("check", code=1)
    assert len(findings) == len(before)
    assert all(finding["problem"] and not finding["opens"] for finding in findings)
    assert "careers/keirin-summit.toml: " in derny("check", code=1).stdout
    assert contents(home) == before


def test_check_names_a_career_that_a_backup_has_lost(home):
    (shutil.copytree(RELEASED / "0.3.0", home) / "careers" / "keirin-mid-race.toml").unlink()
    (lost,) = (finding for finding in derny_json("check", code=1) if not finding["opens"])
    assert (lost["file"], lost["problem"][:10]) == ("careers/keirin-mid-race.toml", "is missing")


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("Norvane", "Norvane", None),
        ("Norvane", "Nobody", "team 'Nobody': fits no name"),
        ("orders <=", "odours <=", "odours"),
        ("seed = 22", "seed = 22\nlaps = 3", "race 1's setup: "),
    ],
)
def test_check_builds_an_own_event_and_names_its_fields_as_its_file_does(home, right, wrong, problem):
    text = (tour.FOLDER / "events" / "call-the-chase.toml").read_text("utf-8")
    events_folder().mkdir(parents=True)
    (events_folder() / "mine.toml").write_text(text.replace(right, wrong), "utf-8")
    (finding,) = derny_json("check", code=1 if problem else 0)
    assert finding["opens"] == (problem is None)
    if problem:
        assert problem in finding["problem"]
        assert "--" not in finding["problem"]
        assert "mine.toml" not in finding["problem"]


def test_check_says_when_there_is_nothing_and_makes_no_folder(home):
    assert (derny_json("check"), home.exists()) == ([], False)


@pytest.mark.parametrize(
    "path",
    [
        *RELEASED.glob("*/careers/*.toml"),
        *RELEASED.glob("*/directors/*.json"),
        SAMPLES / "career-2.toml",
        SAMPLES / "director-4.json",
    ],
    ids=lambda path: path.name,
)
def test_an_old_career_owes_nothing_to_todays_defaults(path):
    """A new field fails this test until a migration gives it a value."""
    folder, parse = (
        (KEIRIN_CAREERS, tomllib.loads) if path.suffix == ".toml" else (DIRECTOR_CAREERS, json.loads)
    )
    stored = parse(path.read_text(encoding="utf-8"))
    upgraded = folder.envelope.format.upgraded(path, stored["career"], stored["format"])
    written = parse(folder.envelope.pack(folder.read(path)).decode())
    assert written["career"] == upgraded


def test_released_migrations_keep_their_places():
    released = {
        migrations.RUN: ["store_the_place_as_a_number"],
        migrations.KEIRIN_CAREER: ["write_out_a_keirin_careers_defaults"],
        migrations.RIDE: ["name_a_rides_models"],
        migrations.DIRECTOR_CAREER: [
            "write_out_a_directors_defaults",
            "tell_a_key_race_from_an_own_priority",
        ],
    }
    for format_, names in released.items():
        assert [migration.__name__ for migration in format_.migrations[: len(names)]] == names


def test_the_settings_of_0_3_0_keep_their_values(home):
    stored = tomllib.loads((shutil.copytree(RELEASED / "0.3.0", home) / "settings.toml").read_text("utf-8"))
    loaded = json.loads(msgspec.json.encode(load_settings()))
    del stored["format"]
    for name, value in stored.items():
        assert value.items() <= loaded[name].items() if isinstance(value, dict) else value == loaded[name]


def test_a_director_of_0_3_0_finishes_his_season():
    career = DIRECTOR_CAREERS.read(RELEASED / "0.3.0" / "directors" / "director-second-season.json")
    assert (career.season, career.day, career.way, len(career.reviews)) == (2, 42, "key-races", 1)
    programme = career.yours.programme
    (keyed,) = {programme.entries[each.race].own_priority for each in programme.objectives if each.yours}
    assert not keyed
    advance(career, 365)
    assert len(career.classifications) == 8
