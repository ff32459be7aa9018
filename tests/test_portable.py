"""What would fail only on Windows or a Mac, and that ruff's list of banned names cannot see."""

import ast
import re
from pathlib import Path

import pytest

from levels.files import BadInputError
from saves import writing
from tests.playing import derny

ROOT = Path(__file__).parent.parent
FOLDERS = ("docs", "game", "levels", "saves", "sim", "sprites", "tests")
SUSPECT = re.compile(r"_text\(|text=True|open\(")
BINARY_MODE = re.compile(r"[rwxa+]*b\+?")
UNIX_ONLY = re.compile(r'"(ps|bin|sh|bash|/proc/.*|/dev/null|/tmp.*)"')
NOT_ON_WINDOWS = re.compile(r'[<>:"\\|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)')


def takes_the_systems_encoding(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    keywords = {each.arg: getattr(each.value, "value", None) for each in call.keywords}
    if "encoding" in keywords:
        return False
    if name in ("read_text", "write_text") and isinstance(call.func, ast.Attribute):
        return len(call.args) == (name == "write_text")
    words = [each.value for each in call.args if isinstance(getattr(each, "value", None), str)]
    if name == "open" and (words or isinstance(call.func, ast.Name)):
        return not any(map(BINARY_MODE.fullmatch, words))
    return keywords.get("text") is True


def calls_without_an_encoding(source):
    nodes = ast.walk(ast.parse(source)) if SUSPECT.search(source) else ()
    return [node for node in nodes if isinstance(node, ast.Call) and takes_the_systems_encoding(node)]


def test_all_text_is_read_and_written_in_a_named_encoding():
    paths = [path for top in FOLDERS for path in (ROOT / top).rglob("*.py")]
    calls = [(path, call) for path in paths for call in calls_without_an_encoding(path.read_text("utf-8"))]
    assert [f"{path}:{call.lineno}" for path, call in calls] == []


def test_the_search_tells_a_missing_encoding_from_a_named_one():
    wrong = ["p.read_text()", "p.write_text(t)", "open(p)", "p.open('w')", "run(c, text=True)"]
    right = ["p.read_text('utf-8')", "p.write_text(t, encoding=e)", "p.open('rb')", "menu.open(place)"]
    found = calls_without_an_encoding("\n".join(wrong + right))
    assert sorted(call.lineno for call in found) == [1, 2, 3, 4, 5]


def test_nothing_names_a_program_or_a_folder_that_only_unix_has():
    paths = [path for top in FOLDERS for path in (ROOT / top).rglob("*.py") if path != Path(__file__)]
    assert [(path, found[0]) for path in paths if (found := UNIX_ONLY.search(path.read_text("utf-8")))] == []


def test_every_file_can_be_checked_out_on_windows_and_a_mac():
    paths = [path for top in FOLDERS for path in (ROOT / top).rglob("*") if "__pycache__" not in path.parts]
    names = [path.relative_to(ROOT).as_posix().casefold() for path in paths]
    assert len(set(names)) == len(names)
    assert [name for name in names if NOT_ON_WINDOWS.search(name)] == []
    assert [path for path in paths if path.is_symlink()] == []


@pytest.mark.parametrize(
    ("words", "code", "shown"),
    [("play --help", 0, "--headless"), ("levels", 0, "indoor-250"), ("course 家", 2, "")],
)
def test_a_console_that_lacks_most_letters_stops_no_command(monkeypatch, words, code, shown):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert shown in derny(*words.split(), code=code, apart=True).stdout


def test_a_save_waits_for_whatever_has_its_file_open_but_not_for_ever(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [3]

    def as_on_windows(temporary, path):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError(13, "Access is denied")
        return replace(temporary, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(writing.time, "sleep", lambda _: None)
    writing.write_atomically(file := tmp_path / "career", b"saved")
    refusals[0] = 1000
    with pytest.raises(BadInputError, match="Access is denied"):
        writing.write_atomically(file, b"refused")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"saved"]
