"""Every kind of file that the game reads, damaged at random: it is read or named, and never lost."""

import shutil
import tempfile
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.lanes.coach_files import find_coach
from game.shell.key_script import read_key_script
from levels.catalogue import FOLDER, find_velodrome
from levels.challenges import find_descent
from levels.courses import open_course
from levels.files import BadInputError
from levels.finding import read_level
from levels.lanes import find_lanes
from levels.season import read_pack
from saves import cups
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS, load_left_race
from saves.run_file import read_run
from saves.settings import ENVELOPE
from saves.stage_races import STAGE_RACES
from sim.director_career.pack import PackTeam
from tests.routes import HILL, fit, gpx, tcx

SAMPLES = Path(__file__).parents[1] / "saves" / "samples"


def in_a_pack(calendar):
    shutil.copytree(FOLDER / "season" / "teams", calendar.parent / "teams")
    return read_pack(calendar.parent)


KINDS = {
    "track.toml": (
        (FOLDER / "velodromes" / "indoor-250.toml").read_bytes(),
        lambda p: find_velodrome(str(p)),
    ),
    "descent.toml": (
        (FOLDER / "descents" / "1-meadow-lane.toml").read_bytes(),
        lambda p: find_descent(str(p)),
    ),
    "challenge.json": ((SAMPLES / "challenge-1.json").read_bytes(), lambda p: find_descent(str(p))),
    "lanes.toml": ((FOLDER / "lanes" / "dash.toml").read_bytes(), lambda p: find_lanes(str(p))),
    "course.toml": (
        b'name = "A"\nseed = 1\nlegs = [\n{ km = 3, grade = 0.02 },\n{ km = 2 },\n]\n',
        lambda p: open_course(str(p)),
    ),
    "route.gpx": (gpx(HILL), lambda p: open_course(str(p))),
    "route.tcx": (tcx(HILL), lambda p: open_course(str(p))),
    "route.fit": (fit(HILL), lambda p: open_course(str(p))),
    "coach.py": ((FOLDER.parent / "docs" / "my_coach.py").read_bytes(), lambda p: find_coach(str(p))),
    "keys.txt": (b"-0.5 press down\n0 release down # go\n1.5 tap up\n", read_key_script),
    "team.toml": (
        (FOLDER / "season" / "teams" / "kesto.toml").read_bytes(),
        lambda p: read_level(p, PackTeam),
    ),
    "calendar.toml": ((FOLDER / "season" / "calendar.toml").read_bytes(), in_a_pack),
    "settings.toml": (
        (SAMPLES / "settings-1.toml").read_bytes(),
        ENVELOPE.read,
    ),
    "run.derny": ((SAMPLES / "lanes-1.derny").read_bytes(), read_run),
    "career.toml": ((SAMPLES / "career-1.toml").read_bytes(), KEIRIN_CAREERS.peek),
    "career.ride": (b'{"race_seed":1,"commands":[[120,[[1,0,false]]]]}', lambda p: load_left_race(p, 1)),
    "director.json": ((SAMPLES / "director-1.json").read_bytes(), DIRECTOR_CAREERS.peek),
    "stage-race.json": ((SAMPLES / "stage-race-1.json").read_bytes(), STAGE_RACES.peek),
    "cup.json": ((SAMPLES / "cup-1.json").read_bytes(), cups.ENVELOPE.read),
}
INTRUDERS = st.binary(max_size=3) | st.sampled_from(
    [b"-", b"nan", b"inf", b"9" * 400, b"e999", b"0", b'"', b"[]", b"\n"]
)


@pytest.mark.parametrize("name", KINDS)
@settings(max_examples=40)
@given(where=st.integers(0, 999), lost=st.sampled_from([0, 1, 2, 20, 10**9]), intruder=INTRUDERS)
def test_a_damaged_file_is_read_or_named_and_left_as_it_is(name, where, lost, intruder):
    pygame.display.init()
    content, read = KINDS[name]
    at = len(content) * where // 1000
    damaged = content[:at] + intruder + content[at + lost :]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.write_bytes(damaged)
        message = name
        try:
            read(path)
        except BadInputError as error:
            message = str(error)
        assert (name in message, path.read_bytes()) == (True, damaged)


@pytest.mark.parametrize("name", KINDS)
def test_each_of_them_reads_when_sound(name, tmp_path):
    pygame.display.init()
    (tmp_path / name).write_bytes(KINDS[name][0])
    assert KINDS[name][1](tmp_path / name)


@pytest.mark.parametrize("name", KINDS)
def test_a_zero_filled_or_binary_file_gets_a_short_message_that_does_not_quote_it(name, tmp_path):
    pygame.display.init()
    sound, read = KINDS[name]
    for number, content in enumerate(
        (bytes(4096), sound[:40] + bytes(4096), bytes(range(1, 9)) * 99, bytes(range(255, -1, -1)))
    ):
        path = tmp_path / str(number) / name
        path.parent.mkdir()
        path.write_bytes(content)
        with pytest.raises(BadInputError) as refusal:
            read(path)
        cause = str(refusal.value).replace(str(path), "")
        assert (len(cause) < 160, cause.isprintable(), "\\x" in cause) == (True, True, False), cause
