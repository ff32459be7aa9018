from pathlib import Path

import pytest

from levels.files import BadInputError
from saves.careers import FORMAT, career_files, load_career, new_file, save_career
from sim.lab.career import take_a_step
from tests.careers import CIRCUIT, fresh

SAMPLES = Path(__file__).parent / "samples"


def test_saving_and_loading_between_any_two_races_changes_nothing():
    straight, reloaded, path = fresh(), fresh(), new_file()
    for career in (straight, reloaded):
        career.month, career.you.points = 10, 100
    stages = set()
    while straight.month != 2:
        take_a_step(straight, CIRCUIT)
        take_a_step(reloaded, CIRCUIT)
        save_career(path, reloaded)
        reloaded = load_career(path).career
        stages.add(reloaded.stage)
        assert reloaded == straight
    assert stages == {"choosing", "racing", "debrief", "invited", "trading"}


@pytest.fixture
def path():
    path, career = new_file(), fresh()
    save_career(path, career)
    career.month = 2
    save_career(path, career)
    return path


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[: content.rindex(b"[[")],
        lambda content: content.replace(b"age = 16", b"age = 17"),
        lambda content: bytes(reversed(content)) + b"\xff",
    ],
)
def test_a_damaged_career_is_restored_from_its_previous_copy_and_kept(path, damage):
    broken = damage(path.read_bytes())
    path.write_bytes(broken)
    career, warning = load_career(path)
    assert (career, path.name in warning, "restored from its previous copy" in warning) == (
        fresh(),
        True,
        True,
    )
    assert [file.read_bytes() for file in path.parent.glob("*.damaged-*")] == [broken]
    assert (career_files(), load_career(path)) == ([path], (fresh(), ""))


def test_with_no_good_copy_or_from_a_newer_derny_it_is_left_alone(path):
    newer = path.read_bytes().replace(b"format = 1", b"format = 99")
    path.write_bytes(newer)
    with pytest.raises(BadInputError, match="newer Derny"):
        load_career(path)
    assert path.read_bytes() == newer
    for file in path.parent.iterdir():
        file.write_text("[")
    with pytest.raises(BadInputError, match="not valid TOML"):
        load_career(path)
    assert path.read_text() == "["


def test_a_restore_that_cannot_be_written_leaves_the_career_listed(path, monkeypatch):
    def full(file, content):
        raise BadInputError(file, "cannot be written")

    path.write_text("[")
    monkeypatch.setattr("saves.copies.write_whole", full)
    with pytest.raises(BadInputError, match="not valid TOML"):
        load_career(path)
    assert career_files() == [path]


def test_an_editors_line_endings_and_mark_do_no_harm(path):
    clean = load_career(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_career(path) == clean


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_saved_sample_of_each_career_format_opens_and_goes_on(version, tmp_path):
    path = tmp_path / "career.toml"
    path.write_bytes((SAMPLES / f"career-{version}.toml").read_bytes())
    career = load_career(path).career
    assert (career.you.name, career.year, career.stage, len(career.years)) == ("山田 Zoë", 2, "racing", 1)
    while career.stage == "racing":
        take_a_step(career, CIRCUIT)
    assert career.history[-1].year == 2
