"""A run may be passed on, so it holds no path: not a level's, a ghost's or a coach's, nor one in an error."""

import shutil
import zlib
from pathlib import Path

import pytest

import levels
from sim.lanes.coaching import shareable_message
from sim.track.setup import TRACK_MODES
from tests.playing import derny
from tests.routes import HILL, gpx

LEVELS = Path(levels.__file__).parent
TRACK = LEVELS / "velodromes" / "indoor-250.toml"
SOURCES = {
    **dict.fromkeys(TRACK_MODES, TRACK),
    "descent": LEVELS / "descents" / "1-meadow-lane.toml",
    "lanes": LEVELS / "lanes" / "dash.toml",
    "criterium": LEVELS / "circuits" / "3-the-boulevard.toml",
}
RIDE = ("--demo", "--headless", "--fps", 1, "--seed", 1)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Secret Surname").mkdir()
    return folder


def saved(folder, *arguments, **how):
    """Returns the run's header and its unpacked body, once both have been searched."""
    run = folder / "run.derny"
    done = derny("play", *arguments, *RIDE, "--save", run, **how)
    _, header, body = run.read_bytes().split(b"\n", 2)
    whole = header + zlib.decompress(body)
    for word in ("Secret", "Surname", folder.parent.name, str(LEVELS.parent)):
        assert word.encode() not in whole
    return whole, done.stderr


@pytest.mark.parametrize("mode", SOURCES)
def test_a_level_given_by_path_leaves_only_its_name(folder, mode):
    assert (
        b'"level":"mine"'
        in saved(folder, mode, "--level", shutil.copy(SOURCES[mode], folder / "mine.toml"))[0]
    )


@pytest.mark.parametrize(
    ("mode", "name", "content"),
    [
        ("road", "mine.gpx", gpx(HILL)),
        ("road", "mine.toml", b'name = "A"\nlegs = [{ km = 3 }]\n'),
        (
            "descent",
            "mine.json",
            (Path(__file__).parents[1] / "saves" / "samples" / "challenge-1.json").read_bytes(),
        ),
    ],
    ids=("route", "legs", "challenge"),
)
def test_so_does_a_route_or_a_challenge(folder, mode, name, content):
    (folder / name).write_bytes(content)
    assert b'"level":"mine"' in saved(folder, mode, "--level", folder / name)[0]


def test_a_ghost_leaves_no_path(folder):
    derny("play", "kilo", *RIDE, "--save", folder / "ghost.derny")
    saved(folder, "kilo", "--ghost", folder / "ghost.derny")


def test_a_coach_and_its_errors_leave_no_path_but_the_terminal_shows_it(folder):
    options = []
    for number, statement in enumerate(
        ("open(__file__ + '.txt')", "return __file__", "from os import nothing")
    ):
        (file := folder / f"{number}.py").write_text(
            f"class Coach:\n def orders(self, race):\n  {statement}\n", "utf-8"
        )
        options += ["--coach", file]
    whole, printed = saved(folder, "lanes", *options, apart=True)
    assert b"No such file or directory: (a path)" in whole
    assert b"cannot import name 'nothing' from 'os' (a path)" in whole
    assert "0.py.txt" in printed


@pytest.mark.parametrize(
    "path",
    [
        "/home/Ann Lee",
        "'/Users/Ann Lee/net.pt'",
        r"C:\Users\Ann Lee\net.pt",
        repr(r"C:\Users\Ann Lee\net.pt"),
        r"\\server\Ann Lee",
        "~/Ann Lee",
        "file:///home/Ann",
        "PosixPath('/home/Ann')",
        "Ann/net.pt",
    ],
)
def test_a_path_of_any_system_is_left_out_of_a_message(path):
    assert shareable_message(f"OSError: cannot read {path} today") == "OSError: cannot read (a path)"


@pytest.mark.parametrize(
    "message",
    [
        "TypeError: unsupported operand type(s) for //: 'str' and 'int'",
        "ValueError: 1 / 0 at lane 2",
        "12 m/s is 43 km/h.",
    ],
)
def test_a_message_with_no_path_is_kept(message):
    assert shareable_message(message) == message
