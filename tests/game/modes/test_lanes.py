import csv
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.menus.home import HomeScene
from game.modes.lanes.mode import LaneMode
from game.modes.lanes.verdict import verdict
from game.race.live import start
from game.race.mode import Ride
from levels.lanes import lane_levels
from saves.verifying import why_unverified
from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup, Rules
from sim.lanes.view import field_in
from tests.playing import Player, derny, derny_json

EXAMPLE = Path(__file__).parents[3] / "docs" / "my_coach.py"
DASH = ("--level", "dash", "--races", 4)


def test_a_scripted_dash_gives_the_promised_result_and_csv_and_verifies(tmp_path):
    keys, rows_file, run = tmp_path / "keys.txt", tmp_path / "race.csv", tmp_path / "race.derny"
    keys.write_text("0 press up\n9 release up\n", "utf-8")
    ride = ("play", "lanes", "--headless", "--seed", 2, "--coach", "solo", "--keys", keys, "--fps", 5)
    result = derny_json(*ride, "--csv", rows_file, "--save", run)
    assert result == derny_json("replay", run, "--verify")
    (you,) = (rider for rider in result["riders"] if rider["player"])
    assert (result["mode"], result["level"], you["time_s"]) == (
        "lanes",
        "dash",
        pytest.approx(9 + (1500 - 40.5) / 9),
    )
    rows = list(csv.DictReader(rows_file.read_text("utf-8").splitlines()))
    assert list(rows[0]) == ["time_s", "team", "rider", "lane", "distance_m", "speed_mps", "energy"]
    yours = [row for row in rows if row["rider"] == "You"]
    assert [float(row["time_s"]) for row in yours] == list(range(172))
    assert float(yours[20]["energy"]) - float(yours[21]["energy"]) == pytest.approx(243)


def test_a_tournament_does_not_depend_on_its_jobs(tmp_path):
    options = ("--level", "dash", "--races", 12, "--block", 3)
    tables = [
        derny_json("tournament", *options, "--jobs", jobs, "--results", tmp_path / f"{jobs}", apart=jobs > 1)
        for jobs in (1, 2)
    ]
    assert tables[0] == tables[1]
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert [coach["races"] for coach in tables[0]["coaches"]] == [6] * 6


def test_the_documented_coach_races_alone_or_twice_and_its_run_declines_to_be_verified(tmp_path):
    assert derny_json("tournament", EXAMPLE, *DASH)["coaches"][0]["mean_points"] == 9
    twice = derny_json("tournament", EXAMPLE, EXAMPLE, "paceline", *DASH)["coaches"]
    assert {coach["name"]: coach["fault"] for coach in twice} == dict.fromkeys(
        ("my_coach.py", "my_coach.py (2)", "paceline")
    )
    derny("play", "lanes", "--demo", "--headless", "--fps", 2, "--coach", EXAMPLE, "--save", tmp_path / "run")
    assert "a run holds no code" in derny("replay", tmp_path / "run", "--verify", code=1).stderr


def test_a_coach_that_raises_or_prints_is_reported_with_its_line_and_the_tournament_goes_on(tmp_path):
    coach = tmp_path / "bad.py"
    source = (
        "class Coach:\n    def orders(self, race):\n        print('hi')\n        return [(1 / "
        "(race.time_s < 8), 0)] * 4\n"
    )
    coach.write_text(source.replace("\n", "\r\n"), encoding="utf-8-sig", newline="")
    solo, bad = derny_json("tournament", coach, "solo", *DASH)["coaches"]
    assert (solo["mean_points"], bad["fault"]["line"], bad["fault"]["time_s"]) == (9, 4, 8)
    assert "bad.py, line 4: ZeroDivisionError" in derny("tournament", coach, *DASH).stdout


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.py", "class Coach:\n  def orders(self race): pass\n", "line 2: SyntaxError"),
        ("a.py", "x = 1\n", "needs a class named Coach"),
        (
            "a.toml",
            'name = "A"\nlanes = 5\ndistance_m = 900\nteams = 2\nriders = 4\nenergy = 9000\n',
            "lanes must be more than the 8 riders",
        ),
    ],
)
def test_a_file_that_cannot_race_is_refused_with_its_cause(tmp_path, name, content, words):
    (tmp_path / name).write_text(content, "utf-8")
    assert words in derny("tournament", *["--level"] * name.endswith("toml"), tmp_path / name, code=2).stderr


@pytest.fixture
def player():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.choose("Lane race")
    return player


def test_a_key_shows_its_order_at_once_and_acts_on_the_next_second(player):
    player.tap("return")
    player.wait_for("LaneScene")
    scene = player.scene
    you = scene.race.riders[3]
    player.wait(3.3)
    player.tap("up", "up")
    assert (scene.runner.sources[0].pending(), you.speed_mps) == ((2, 0), 0)
    player.wait(4)
    assert (scene.runner.sources[0].pending(), you.speed_mps) == ((0, 0), 2)


def test_a_tap_during_the_count_is_the_first_order(player):
    player.tap("return")
    player.wait_for("LaneScene")
    player.tap("up")
    player.wait(7)
    assert player.scene.race.riders[3].speed_mps == 1


def test_a_watched_dash_draws_no_two_riders_on_one_spot_and_is_kept_and_replayed(player, monkeypatch):
    monkeypatch.setattr("game.race.set_up.fresh_seed", lambda: 830499)
    player.tap("down", "right", "return")
    player.wait_for("LaneScene")
    scene = player.scene
    player.tap("down", "c")
    while player.scene is scene:
        field, lanes = field_in(scene.view), scene.broadcast.lanes(scene.view)
        along, across = field.distance_m[field.on_the_road], 0.9 * lanes[field.on_the_road]
        touching = np.hypot(np.maximum(0, abs(along - along[:, None]) - 1.1), across - across[:, None]) < 0.4
        assert np.count_nonzero(touching) == len(along)
        player.app.update(1 / 20)
    assert why_unverified(player.scene.run) is None
    player.tap("down", "v", "=", "=", "=", "down")
    player.wait(20)
    assert (player.screen, len(player.app.library.listing().runs)) == ("ReplayScene", 1)


@pytest.mark.parametrize(("lanes", "distance_m"), [(2, 50), (14, 1500), (200, 1_000_000)])
def test_the_watched_rider_is_drawn_on_a_clear_road_to_the_line_at_any_speed(lanes, distance_m):
    rules = Rules("Test", lanes, distance_m, 1, 1, 125 * distance_m, 10 if distance_m > 2000 else 1)
    player = Player((640, 360))
    player.app.change_settings(shake=False)
    player.app.push(start(Ride(player.app, LaneMode(LaneSetup("test", rules, ("solo",), 1, "You", True)))))
    player.wait_for("LaneScene")
    scene = player.scene
    scene.playback.speed = 1024.0 if distance_m > 2000 else 4.0
    while player.scene is scene:
        player.app.draw()
        field, lanes_now = field_in(scene.view), scene.broadcast.lanes(scene.view)
        rider, ahead = (scene.broadcast.picture.place_of(field, lanes_now, 0, on_m) / 2 for on_m in (0, 3))
        pixels = pygame.surfarray.array3d(player.app.window.screen)
        red, green, _ = pixels[round(rider.real), round(rider.imag) - 6 : round(rider.imag) + 6].T / 1
        assert (red > 2 * green).any()
        _, green, blue = pixels[round(ahead.real), round(ahead.imag)]
        is_paint = min(pixels[round(ahead.real), round(ahead.imag)]) > 200
        assert blue >= green or is_paint or distance_m - field.distance_m[0] < 4
        player.app.update(rules.solo_s / scene.playback.speed / 12)


def test_a_demos_verdict_spells_names_as_the_table_does():
    race = LaneRace(setup := LaneSetup("", lane_levels()["dash"], ("train", "wheelsucker"), 1, "You", True))
    race.ride()
    words = " ".join(verdict(setup, race.result()))
    assert "Train 4 saved" in words
    assert not {"train", "wheelsucker"} & set(words.replace(".", " ").split())
