"""Names as people really write them, from a file or the keyboard to the screen, the terminal and a run."""

import csv
import json
import re
import shutil
import sys
import unicodedata
from pathlib import Path

import pygame
import pytest

import levels
from game.menus.home import HomeScene
from levels.catalogue import find_velodrome
from levels.challenges import find_descent
from levels.courses import open_course
from levels.files import BadInputError
from levels.finding import read_level
from levels.lanes import find_lanes
from levels.season import read_pack
from saves.run_file import read_run
from saves.settings import load_settings
from sim.core.checks import is_plain_text, is_visible
from sim.road.setup import Team
from sprites import fonts
from sprites.fallback_fonts import drawable
from tests.playing import Player, derny

LEVELS = Path(levels.__file__).parent
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NAMES = [
    "山田\u3000太郎",
    "علی\u200cرضا",  # noqa: RUF001
    "🚴\u200d♂\ufe0f",
    f"Col {SCOTLAND}",
    "葛\U000e0100城",  # an ideograph's variant
    "דן\u200f 2\u200e",
    "Tour\u202f: été",
    "\U0001fae9\U0002ebf0",  # newer than Python 3.11's tables
]
NOT_NAMES = [
    *(f"a{char}b" for char in "\0\t\n\r\x1b\x7f\x85\x9b\u2028\u2029\u202d\u202e\u2067\uffff"),
    *("", " ", "\u3000", "\u200d", "\u200e \ufe0f", SCOTLAND[1:]),
]


def renamed(source, target, name):
    """A copy of a level file, with every name in it changed."""
    line = f"name = {json.dumps(name, ensure_ascii=not is_plain_text(name))}"
    target.write_text(re.sub("(?m)^name = .*", lambda _: line, source.read_text("utf-8")), "utf-8")
    return target


def names_read(folder, name):
    """From each kind of level file."""
    legs = folder / "legs.toml"
    legs.write_text('name = ""\nlegs = [{ km = 3 }]\n', "utf-8")
    readers = {
        LEVELS / "velodromes" / "indoor-250.toml": lambda path: find_velodrome(str(path))[1].name,
        LEVELS / "descents" / "1-meadow-lane.toml": lambda path: find_descent(str(path))[1].name,
        LEVELS / "lanes" / "dash.toml": lambda path: find_lanes(str(path))[1].name,
        legs: lambda path: open_course(str(path))[1].name,
        min((LEVELS / "teams").glob("*.toml")): lambda path: read_level(path, Team).riders[0].name,
    }
    for source, read in readers.items():
        try:
            yield read(renamed(source, folder / "level.toml", name))
        except BadInputError as error:
            yield "printable characters on one line" in str(error) and "refused"


@pytest.mark.parametrize("name", NAMES)
def test_every_level_file_takes_a_real_name(tmp_path, name):
    assert list(names_read(tmp_path, name)) == [name] * 5


def test_no_level_file_takes_a_name_that_breaks_its_line_or_shows_nothing(tmp_path):
    for name in NOT_NAMES:
        assert list(names_read(tmp_path, name)) == ["refused"] * 5, ascii(name)


def test_a_pack_takes_them(tmp_path):
    pack = shutil.copytree(LEVELS / "season", tmp_path / "pack")
    team = pack / "teams" / "kesto.toml"
    names = iter(NAMES)
    text = re.sub(
        "(?m)^name = .*", lambda _: f'name = "{next(names)}"', team.read_text("utf-8"), count=len(NAMES)
    )
    team.write_text(text, "utf-8")
    kesto = read_pack(pack).teams["kesto"]
    assert [kesto.name, *(rider.name for rider in kesto.riders)][: len(NAMES)] == NAMES


def test_whatever_python_can_print_is_plain_text_and_the_sprites_agree_on_what_is_seen():
    for char in map(chr, (*range(0x20000), *range(0xE0000, 0xE1100), sys.maxunicode)):
        kind = unicodedata.category(char)
        if char.isprintable() or kind in ("Zs", "Co"):
            assert is_plain_text(char)
        elif kind in ("Cc", "Cs", "Zl", "Zp"):
            assert not is_plain_text(char)
        assert bool(drawable(char).strip()) == (is_plain_text(char) and is_visible(char))


@pytest.mark.parametrize("unseen", ["\u200c", "\u200d", "\ufe0f", "\u200f", "\u061c", "\u3164", SCOTLAND[1:]])
def test_what_is_invisible_draws_nothing(unseen):
    def pixels(text):
        return pygame.image.tobytes(fonts.render(text, "med", 30, (255, 255, 255)), "RGBA")

    assert pixels(f"A{unseen}V\u3000{unseen}x") == pixels("AV x")


@pytest.fixture
def player():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.choose("Your rider")
    player.tap("return")
    return player


def typed(player, text):
    player.send(pygame.TEXTINPUT, text=text)


@pytest.mark.parametrize("name", NAMES)
def test_the_name_screen_keeps_a_real_name_in_the_settings(player, name):
    typed(player, f"\u202e{name}\n")
    player.tap("return")
    assert load_settings().name == name


def test_the_name_screen_wants_something_visible_and_erases_what_is_seen(player):
    typed(player, "\u200d\u3000")
    player.tap("return")
    assert player.screen == "NameScene"
    player.tap("backspace", "backspace")
    typed(player, f"A🚴\u200d♂\ufe0f{SCOTLAND}")
    player.tap("backspace", "backspace", "return")
    assert load_settings().name == "A🚴"


def test_names_reach_the_run_the_terminal_and_the_csv(tmp_path, home, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    rider, venue = "".join(NAMES[:3]), " ".join(NAMES[3:])
    home.mkdir()
    (home / "settings.toml").write_text(f'name = "{rider}"\n', "utf-8")
    level = renamed(LEVELS / "velodromes" / "indoor-250.toml", tmp_path / f"{rider}.toml", venue)
    run, rows = tmp_path / "run.derny", tmp_path / "rows.csv"
    (tmp_path / "keys.txt").write_text("0 press up\n", "utf-8")
    ride = ("play", "kilo", "--headless", "--fps", 2, "--keys", tmp_path / "keys.txt", "--level", level)
    printed = derny(*ride, "--save", run, "--csv", rows, "--shot", f"5:{tmp_path / 'shot.png'}").stdout
    summary = read_run(run).header.summary
    assert (summary.rider, summary.level, summary.venue) == (rider, rider, venue)
    assert printed.count(rider) == 2
    assert {row["rider"] for row in csv.DictReader(rows.read_text("utf-8").splitlines())} == {rider}
