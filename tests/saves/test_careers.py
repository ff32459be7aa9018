import os
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec
import pytest

from levels.files import BadInputError
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS, load_left_race
from saves.locking import InUseError, locked
from sim.keirin_career import meetings, steps, training
from sim.keirin_career.state import KeirinCareer
from sim.lab.keirin_career import take_a_step
from sim.track.keirin.race import Keirin
from tests.careers import CIRCUIT, fresh, store
from tests.seasons import small_world

SAMPLES = Path(__file__).parent / "samples"
RELEASED_MID_RACE = Path(__file__).parent / "released/0.3.0/careers/keirin-mid-race.toml"

HOLDS_A_CAREER = """
import sys
from saves.keirin_careers import KEIRIN_CAREERS
file = KEIRIN_CAREERS.open(*KEIRIN_CAREERS.files())
print("open", flush=True)
sys.stdin.read()
"""


def opened(path):
    file, warning = KEIRIN_CAREERS.open(path)
    file.release()
    return file.career, warning


def test_saving_and_loading_between_any_two_races_changes_nothing():
    straight, file = fresh(), KEIRIN_CAREERS.begin(fresh())
    for career in (straight, file.career):
        career.month, career.you.points = 10, 100
    stages = set()
    while straight.month != 2:
        take_a_step(straight, CIRCUIT)
        take_a_step(file.career, CIRCUIT)
        file.save()
        file.career = KEIRIN_CAREERS.read(file.path)
        stages.add(file.career.stage)
        assert file.career == straight
    assert stages == {"choosing", "racing", "debrief", "invited", "trading"}


@pytest.fixture
def path():
    file = KEIRIN_CAREERS.begin(fresh())
    file.save()
    file.career.month = 2
    file.save()
    file.save()  # with no change, so the previous copy stays a step behind
    file.release()
    return file.path


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: bytes(len(content)),
        lambda content: content[: len(content) // 2],
        lambda content: content[: content.rindex(b"[[")],
        lambda content: content.replace(b"age = 16", b"age = 17"),
        lambda content: bytes(reversed(content)) + b"\xff",
    ],
)
def test_a_damaged_career_is_restored_when_it_is_opened_and_not_when_it_is_listed(path, damage):
    broken = damage(path.read_bytes())
    path.write_bytes(broken)
    assert (KEIRIN_CAREERS.peek(path), path.read_bytes()) == (fresh(), broken)
    career, warning = opened(path)
    assert career == fresh()
    assert path.name in warning
    assert "restored from its previous copy" in warning
    assert "\\x00" * 3 not in warning
    assert [file.read_bytes() for file in path.parent.glob("*.damaged-*")] == [broken]
    assert (KEIRIN_CAREERS.files(), opened(path)) == ([path], (fresh(), ""))


def test_a_race_left_midway_puts_its_career_first():
    older, newer = (store(KEIRIN_CAREERS, fresh(), stem) for stem in ("older", "newer"))
    for path, when_s in ((older, 1000), (newer, 2000)):
        os.utime(path, (when_s, when_s))
    assert KEIRIN_CAREERS.files() == [newer, older]
    older.with_suffix(".ride").touch()
    assert KEIRIN_CAREERS.files() == [older, newer]


def test_with_no_good_copy_or_from_a_newer_derny_it_is_left_alone(path):
    newer = path.read_bytes().replace(b"format = ", b"format = 99")
    path.write_bytes(newer)
    with pytest.raises(BadInputError, match="newer Derny"):
        opened(path)
    assert path.read_bytes() == newer
    for file in path.parent.iterdir():
        file.write_text("[", "utf-8")
    with pytest.raises(BadInputError, match=f"{path.name}: is not valid TOML"):
        opened(path)
    assert path.read_text("utf-8") == "["


def test_a_restore_that_cannot_be_written_loses_nothing_and_can_be_tried_again(path, monkeypatch):
    def full(file, content):
        raise BadInputError(file, "cannot be written")

    path.write_text("[", "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr("saves.career_files.write_atomically", full)
        with pytest.raises(BadInputError, match="cannot be written"):
            opened(path)
    assert opened(path)[0] == fresh()


def test_an_editors_line_endings_and_mark_do_no_harm(path):
    clean = opened(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert opened(path) == clean
    director = store(DIRECTOR_CAREERS, small_world())
    director.write_bytes(b"\xef\xbb\xbf" + msgspec.json.format(director.read_bytes()).replace(b"\n", b"\r\n"))
    assert DIRECTOR_CAREERS.read(director) == small_world()


def test_a_career_that_another_game_has_open_is_refused_until_that_game_dies(path):
    command = [sys.executable, "-c", HOLDS_A_CAREER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"open"
        with pytest.raises(InUseError):
            opened(path)
        game.kill()
    locked(path, wait_s=10).close()  # Windows takes a moment to release what a killed process held
    assert opened(path)[0].month == 2


def test_a_career_changed_by_a_program_that_takes_no_lock_is_not_overwritten(path):
    file, _ = KEIRIN_CAREERS.open(path)
    synced = fresh()
    synced.month = 9
    store(KEIRIN_CAREERS, synced, path.stem)
    path.with_suffix(".ride").write_text("half a race", "utf-8")
    file.career.month = 3
    assert file.save()
    assert file.path.with_suffix(".ride").read_text("utf-8") == "half a race"
    assert sorted(KEIRIN_CAREERS.read(each).month for each in KEIRIN_CAREERS.files()) == [3, 9]
    assert not file.save()


def test_a_career_that_cannot_be_read_for_a_moment_is_not_taken_for_damaged(path, monkeypatch):
    def busy(file, limit_bytes):
        if file == path:
            raise BadInputError(file, "cannot be read (Permission denied)")
        return file.read_bytes()

    monkeypatch.setattr("saves.career_files.read_bytes", busy)
    with pytest.raises(BadInputError, match="cannot be read"):
        KEIRIN_CAREERS.peek(path)


def test_a_career_is_saved_on_a_disk_that_has_no_locks(path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(37, "No locks available")

    monkeypatch.setattr("filelock.FileLock", refuse)
    file, _ = KEIRIN_CAREERS.open(path)
    file.career.month = 3
    file.save()
    assert KEIRIN_CAREERS.read(path).month == 3


def test_a_sample_of_the_first_format_opens_and_goes_on():
    career = KEIRIN_CAREERS.read(SAMPLES / "career-1.toml")
    assert (career.you.name, career.year, career.stage, len(career.years)) == ("山田 Zoë", 2, "racing", 1)
    while career.stage == "racing":
        take_a_step(career, CIRCUIT)
    assert career.history[-1].year == 2


@pytest.mark.parametrize("path", [SAMPLES / "career-2.toml", RELEASED_MID_RACE], ids=lambda path: path.name)
def test_an_older_career_keeps_its_records_and_goes_on_from_its_race(path):
    stored, career = tomllib.loads(path.read_text("utf-8"))["career"], KEIRIN_CAREERS.read(path)
    counts = [(each.get("lost_to_you", 0), each.get("beat_you", 0)) for each in stored["racers"]]
    assert [(each.record.wins, each.record.losses) for each in career.racers] == counts
    assert [list(each.levels) for each in career.racers] == [each["levels"] for each in stored["racers"]]
    assert (career.current_meeting.under_way, career.deal) == (True, None)
    setup = meetings.setup_of(career, CIRCUIT, career.current_meeting.your_next)
    assert load_left_race(path, setup.seed).commands
    months = career.months
    while career.months < months + 2:
        take_a_step(career, CIRCUIT)
    assert career.news


def test_a_race_left_under_the_second_format_resumes_bit_for_bit():
    career = KEIRIN_CAREERS.read(path := SAMPLES / "career-2.toml")
    steps.begin_racing(career, CIRCUIT)
    setup = meetings.setup_of(career, CIRCUIT, career.current_meeting.your_next)
    assert load_left_race(path, setup.seed).why_it_starts_again("keirin", Keirin(setup)) is None


@pytest.mark.parametrize(("ridden", "unpaid"), [(1, 0.5), (2, 0), (5, 0)])
def test_trials_that_the_second_format_paid_for_are_not_paid_again(ridden, unpaid):
    def gain(trials):
        stored = tomllib.loads((SAMPLES / "career-2.toml").read_text("utf-8"))["career"]
        stored["meeting"].update(begun=False, occasion="open", level="indoor-250", trials=trials)
        fields = KEIRIN_CAREERS.envelope.format.upgraded("career", stored, 2)
        career = msgspec.convert(fields, KeirinCareer)
        career.focus, before = "taper", career.you.rating  # a focus with no work of its own
        training.finish_training(career, CIRCUIT)
        return career.you.rating - before

    assert gain(0) > 0
    assert gain(ridden) == pytest.approx(unpaid * gain(0), rel=0.02)
