import csv
import json
import subprocess
import sys

import pygame
import pytest

from tests.playing import derny, derny_json

RACE = ("play", "keirin", "--headless", "--seed", 7, "--fps", 10)
SCRIPT = """
12.003 press right   # out of the line
12.31 release right
14 tap s
15.5 tap escape
15.6 tap escape
17 tap s
18 tap =
36.777 press up
"""


def script(tmp_path, text=SCRIPT, name="keys.txt"):
    file = tmp_path / name
    file.write_text(text, encoding="utf-8", newline="")
    return file


def test_a_key_script_gives_the_same_race_at_any_frame_rate(tmp_path):
    results = [derny_json(*RACE, "--keys", script(tmp_path), "--fps", fps) for fps in (24, 60, 240)]
    assert results[0] == results[1] == results[2] != derny_json(*RACE)


def test_a_script_as_people_save_it_reads_like_a_clean_one(tmp_path):
    messy = "\ufeff" + SCRIPT.upper().replace(" ", "\t ").replace("\n", " \r\n")
    assert derny_json(*RACE, "--keys", script(tmp_path, messy, "a")) == derny_json(
        *RACE, "--keys", script(tmp_path)
    )


def test_a_result_has_the_promised_shape():
    result = derny_json(*RACE, "--class", "ss", "--level", "outdoor-400", "--riders", 9, "--demo")
    assert (result["mode"], result["level"], result["seed"], result["ranked"]) == (
        "keirin",
        "outdoor-400",
        7,
        False,
    )
    riders = result["riders"]
    for field in ("place", "seeding", "start_position"):
        assert sorted(rider[field] for rider in riders) == list(range(1, 10))
    assert [rider["player"] for rider in riders].count(True) == 1
    assert {"name", "team", "status", "time_s", "strategy", "last_200_s"} <= riders[0].keys()


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("3 tap escape", "finished"),
        ("3 tap h", "finished"),
        ("3 tap r", "finished"),
        ("0 press down", "abandoned"),
    ],
)
def test_a_headless_race_always_ends(tmp_path, text, status):
    result = derny_json(*RACE, "--keys", script(tmp_path, text))
    assert [rider["status"] for rider in result["riders"] if rider["player"]] == [status]


def test_the_csv_agrees_with_the_result(tmp_path):
    result = derny_json(*RACE, "--csv", tmp_path / "race.csv")
    lines = (tmp_path / "race.csv").read_text("utf-8").splitlines()
    assert lines[0].startswith("time_s,rider,distance_m,speed_mps,power_w")
    for rider in result["riders"]:
        rows = [row for row in csv.DictReader(lines) if row["rider"] == rider["name"]]
        over = next(row for row in rows if float(row["distance_m"]) >= result["distance_m"])
        assert 0 <= float(over["time_s"]) - rider["time_s"] <= 0.0501


def test_shots_are_taken_at_the_asked_size_and_leave_no_settings(tmp_path, home):
    files = [tmp_path / name for name in ("a.png", "b.png", "end.png")]
    shots = [f"--shot={when}:{file}" for when, file in zip((1, 30, "end"), files, strict=True)]
    derny(*RACE, "--size", "800x450", "--keys", script(tmp_path, "5 tap c"), *shots)
    assert {pygame.image.load(file).size for file in files} == {(800, 450)}
    assert len({file.read_bytes() for file in files}) == 3
    assert not (home / "settings.toml").exists()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--level", "nowhere.toml"), "nowhere.toml: cannot be read"),
        (("--class", "B1"), "is not one of 'a3'"),
        (("--size", "big"), "'--size': must look like 1280x720"),
        (("--gear", "5/13"), "'--gear': chainring must be from 36 to 72"),
        (("--shot", "soon:a.png"), "'--shot': must look like"),
        (("--shot", "900:a.png"), "--shot a.png: the race ended before"),
        (("--csv", "no/such/folder.csv"), "'--csv': the folder no/such does not exist"),
    ],
)
def test_a_wrong_option_is_named_with_its_cause(arguments, named):
    assert named in derny(*RACE, *arguments, code=2).stderr


@pytest.mark.parametrize(
    ("line", "named"),
    [("1 hold up", "not 'hold'"), ("1,5 tap up", "not '1,5'"), ("1 tap upp", "no key is named 'upp'")],
)
def test_a_wrong_script_is_named_with_its_line(tmp_path, line, named):
    message = derny(*RACE, "--keys", script(tmp_path, f"0 tap s\n{line}"), code=2).stderr
    assert "keys.txt: line 2" in message
    assert named in message


def test_levels_are_listed_without_pygame_or_numba():
    code = "import sys, game.cli.commands as m; m.app(['levels'], standalone_mode=False); print(*sys.modules)"
    words = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8").stdout.split()
    assert "indoor-250" in words
    assert not {"pygame", "numba"} & set(words)
    assert {"name": "outdoor-400", "mode": "keirin"} in derny_json("levels")


def test_the_lab_gives_the_same_races_on_any_number_of_cores_and_exits_1_on_a_miss(tmp_path):
    for jobs in (1, 2):
        options = "--races", 6, "--jobs", jobs, "--results", tmp_path / f"{jobs}"
        done = derny("lab", "keirin", *options, code=1, apart=jobs > 1)
    assert "MISSED" in done.stdout
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert [json.loads(line)["seed"] for line in (tmp_path / "1").read_text("utf-8").splitlines()] == [
        1,
        2,
        3,
        4,
        5,
        6,
    ]


def test_a_levels_name_stays_text_in_the_lab_report(tmp_path):
    level = script(tmp_path, 'name="A"\nlap_m=250\nbend_radius_m=20\nsurface="wood"', "[red]&x.toml")
    done = derny("lab", "sprint", "--races", 2, "--level", level, "--report", tmp_path / "report.html")
    assert "[red]&x" in done.stdout
    assert "[red]&amp;x" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [(), ("play", "kilo", "--headless")])
def test_with_another_pygame_in_place_of_pygame_ce_the_game_says_how_to_repair_it(
    tmp_path, monkeypatch, command
):
    (tmp_path / "pygame.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "pip uninstall --yes pygame pygame-ce" in derny(*command, code=2, apart=True).stderr
