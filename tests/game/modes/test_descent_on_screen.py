import csv
import math
from itertools import pairwise

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.menus.home import HomeScene
from game.modes.descent.controls import Lever
from game.modes.descent.mode import DescentMode, descent_setup
from game.modes.descent.plan import line_of
from game.race.live import start
from game.race.mode import Ride
from game.shell.actions import Action
from levels.challenges import USUAL_RULES, descents, random_road
from saves.library import Library
from saves.schemas.descent import descent_board
from sim.core.race import Columns, View
from sim.descent.analysis import braking_zones_m
from sim.descent.fastest import plan
from sim.descent.race import Descent, medal_times_s
from sim.descent.road import (
    bends_of,
    curvature_at,
    curves_of,
    downhill_mps2,
    grip_mps2,
    slope_cos,
    with_explicit_bends,
)
from sim.descent.setup import Bend
from sprites.palette import RED
from tests.playing import Player, derny, derny_json

MEADOW = descents()["meadow-lane"]
SCRIPT = (
    "3 press up\n3.23 release up\n5 tap space\n5 tap down\n5 tap space\n6 tap -\n8 tap =\n8 tap =\n9 tap 0\n"
)


def setup_of(road=MEADOW, assist=False, demo=False):
    return descent_setup("test", road, "You", assist, demo)


def at_the_start(**details):
    player = Player((1280, 720))
    player.app.push(start(Ride(player.app, DescentMode(setup_of(**details)))))
    player.wait_for("DescentScene" if details.get("demo") else "StoppedScene")
    return player, player.app.scenes[0]


def test_a_held_arrow_repeats_every_40_ms_after_150_ms_of_the_games_clock():
    lever, notches = Lever(Player().app, Descent(setup_of())), []
    keys = lever.keys
    keys.press(Action.UP)
    for _ in range(60):
        notches.append(round(20 * lever.commands()[0].lever))
        keys.forget_presses()
    assert notches == [1 + (0 if step < 18 else 1 + (step * 25 - 450) // 120) for step in range(60)]


def time_on_the_arrow_keys(road, grip_share):
    """Five times a second, the rider looks half a second ahead and holds ↑ or ↓, or taps ←."""
    lever = Lever(Player().app, race := Descent(setup_of(road)))
    keys = lever.keys
    grid_m, _, _, limits_mps = plan(road, grip_share).profile()
    while not race.done:
        rider = race.rider
        limit_mps = np.interp(rider.distance_m + 0.5 * rider.speed_mps, grid_m, limits_mps)
        wanted = (downhill_mps2(road) - (limit_mps - rider.speed_mps) / 0.5) / grip_mps2(road)
        spare = math.sqrt(max(0, 0.88 - (rider.lateral_n / road.mass_kg / grip_mps2(road)) ** 2))
        off = min(wanted, spare) - lever.pull
        key = (
            Action.LEFT
            if min(wanted, spare) < 0.03
            else Action.UP
            if off > 0.04
            else Action.DOWN
            if off < -0.04
            else None
        )
        for arrow in (Action.UP, Action.DOWN, Action.LEFT):
            if arrow is not key or abs(off) < 0.2:
                keys.release(arrow)
        if key:
            keys.press(key)
        for _ in range(24):
            race.step(lever.commands())
            keys.forget_presses()
    return race.result().player.time_s or math.inf


@pytest.mark.parametrize("name", descents())
def test_silver_can_be_had_with_the_arrow_keys_in_four_tries(name):
    road = descents()[name]
    tries_s = (time_on_the_arrow_keys(road, grip_share) for grip_share in (0.81, 0.83, 0.85, 0.87))
    assert any(time_s <= medal_times_s(road)["silver"] for time_s in tries_s)


def is_clear_of_the_panels(place):
    x, y = place.real, place.imag
    covered = (x < 292 and not 216 < y < 414) or (x > 1054 and y < 236) or (x > 944 and y > 452)
    return 0 < x < 1280 and 0 < y < 692 and not covered and not (450 < x < 830 and y < 60)


@pytest.mark.parametrize("camera", ["heading-up", "north-up"])
def test_each_apex_is_in_view_before_the_fastest_run_brakes_for_it(camera):
    app, columns = Player((1280, 720)).app, Columns(("distance_m", "speed_mps"), 2)
    app.change_settings(camera=camera)
    for road in [*descents().values(), *(random_road(USUAL_RULES, seed) for seed in range(8))]:
        broadcast = DescentMode(setup_of(road)).new_broadcast(app)
        grid_m, times_s, speeds_mps, _ = plan(road).profile()
        apexes_m, due = [bend.apex_m for bend in bends_of(road)], []
        for from_m, _ in braking_zones_m(road):
            apex_m = next(apex_m for apex_m in apexes_m if apex_m > from_m)
            due.append((np.interp(from_m, grid_m, times_s) - 0.8, apex_m))
        for time_s in np.arange(0, times_s[-1], 0.2):
            at_m, speed_mps = (np.interp(time_s, times_s, values) for values in (grid_m, speeds_mps))
            broadcast.follow(View(time_s, columns, np.array([[at_m, speed_mps]])), 0.2)
            for place_m in [at_m, *(apex_m for from_s, apex_m in due if from_s < time_s and at_m < apex_m)]:
                place = broadcast.picture.scene.locate(app.canvas, place_m)
                assert is_clear_of_the_panels(place), (road.name, at_m, place_m, place)


def test_the_drawn_road_has_the_bends_and_the_drop_of_the_model():
    road = descents()["devils-stair"]
    line, curves = line_of(road), curves_of(road)
    turns = -np.diff(np.unwrap(np.angle(np.diff(line.x_m + 1j * line.y_m)))) / line.spacing_m
    model = [curvature_at(curves, line.spacing_m * point) for point in range(1, len(turns) + 1)]
    assert turns * slope_cos(road) == pytest.approx(model, abs=0.002)
    assert np.ptp(line.elevation_m) == pytest.approx(road.length_m * math.sin(math.atan(road.grade)))


SPIRAL = tuple(Bend(20.0 + 20 * n, 20.0, 200.0) for n in range(6))


@pytest.mark.parametrize(
    "changes",
    [
        {"length_m": 200, "grade": 0.02, "twistiness": 0},
        {"length_m": 4000, "grade": 0.3, "friction": 0.4, "twistiness": 1},
        {"length_m": 200, "bends": SPIRAL},
    ],
)
def test_the_rider_is_seen_on_the_most_extreme_roads(changes):
    player, run = at_the_start(road=replace(MEADOW, **changes), demo=True)
    while run.race.rider.distance_m < 60:
        player.app.update(1 / 4)
    player.app.draw()
    place = run.broadcast.picture.scene.locate(player.app.canvas, float(run.race.rider.distance_m))
    x, y = round(place.real), round(place.imag)
    red, green, _ = pygame.surfarray.array3d(player.app.window.screen)[x - 9 : x + 9, y - 9 : y + 9].T / 1
    assert np.count_nonzero(red > 2.5 * green) > 20


def reds_in_the_traction_card(player):
    pixels = pygame.surfarray.array3d(player.app.window.screen)[944:1264, 452:680]
    return int((pixels == RED).all(axis=2).sum())


def test_a_stop_freezes_the_run_previews_a_crash_in_red_and_checks_it_before_anything_moves():
    player, run = at_the_start()
    player.tap("space")
    while abs(run.race.rider.lateral_n) < 450:
        player.app.update(1 / 60)
    player.tap("space")
    race = run.race
    frozen = race.fingerprint(), race.time_s, float(race.rider.distance_m)
    assert reds_in_the_traction_card(player) == 0
    player.hold("up")
    player.wait(2)
    player.release("up")
    assert reds_in_the_traction_card(player) > 500
    assert race.fingerprint() == frozen[0]
    player.tap("return")
    player.wait_for("DescentResults")
    assert (race.result().player.status, race.time_s, race.rider.distance_m) == ("crashed", *frozen[1:])


@pytest.mark.parametrize("leave", [lambda p: p.tap("h", "escape"), lambda p: p.send(pygame.WINDOWFOCUSLOST)])
def test_coming_back_from_help_or_lost_focus_does_not_resume(leave):
    player, run = at_the_start()
    player.tap("space")
    player.wait(1)
    leave(player)
    player.send(pygame.WINDOWFOCUSGAINED)
    time_s = run.race.time_s
    player.wait(1)
    assert (run.race.time_s, player.screen) == (time_s, "PauseScene")
    assert time_s > 1


def test_r_is_riding_again_within_two_frames():
    player, run = at_the_start()
    player.tap("space", "-", "r")
    assert (player.screen, player.scene is run) == ("DescentScene", False)
    assert player.scene.race.time_s > 0
    assert player.scene.playback.speed == 0.5


def test_the_mouse_alone_rides_and_stops():
    player, _ = at_the_start()
    for screen in ("DescentScene", "StoppedScene"):
        player.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(80, 432))
        assert player.screen == screen


@pytest.mark.parametrize(("spring", "after_letting_go"), [(False, 0.5), (True, 0)])
def test_the_slider_and_lever_drag_and_only_a_drag_springs_back(spring, after_letting_go):
    player, run = at_the_start()

    def click(x, y):
        player.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y))

    def let_go():
        player.send(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))

    if spring:
        click(140, 654)
    for grab, drag_x in (((32, 587), 146), ((230, 500), 175)):
        player.tap("0")
        click(*grab)
        player.send(pygame.MOUSEMOTION, pos=(drag_x, 300))
        assert run.lever.pull == 0.5
        let_go()
        assert run.lever.pull == after_letting_go
    click(192, 620)
    let_go()
    assert run.lever.pull == 0.75


def test_a_trigger_is_an_analogue_lever_that_lets_go_when_the_pad_is_pulled_out():
    player, run = at_the_start()
    player.send(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=12_950
    )
    assert run.lever.pull == 0.37
    player.tap("escape")
    player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    player.tap("escape")
    assert run.lever.pull == 0


def test_a_demo_that_is_taken_over_still_does_not_rank():
    player, run = at_the_start(demo=True)
    while run.race.rider.distance_m < MEADOW.length_m - 30:
        player.app.update(1 / 20)
    player.tap("up")
    player.wait_for("DescentResults")
    assert player.scene.run.recording.commands[-1][1][0].lever == 0.05
    assert (len(Library().listing().runs), Library().listing().boards()) == (1, {})


def test_boards_are_keyed_by_the_whole_course_and_physics_but_not_the_name():
    changes = [{}, {"grade": 0.11}, {"friction": 0.7}, {"mass_kg": 81}, {"seed": 1}, {"length_m": 651}]
    boards = {descent_board(setup_of(replace(MEADOW, **change))) for change in changes}
    assert len(boards | {descent_board(setup_of(assist=True))}) == 7
    assert descent_board(setup_of(replace(MEADOW, name="Renamed"))) in boards


def test_an_edited_road_is_saved_and_loaded_exactly_and_can_always_be_finished():
    player = Player()
    player.app.push(HomeScene(player.app))
    player.choose("Descent")
    player.tap("down", "down", "return", "down", *["right"] * 9, "down", *["left"] * 15)
    edited = player.scene.mode.setup.challenge
    assert (edited.grade, edited.friction) == (0.19, 0.29)
    player.tap(*["up"] * 6, "return", "down", "down", "down", "right", "up", "up")
    assert player.scene.mode.setup.challenge == with_explicit_bends(MEADOW)
    player.tap("return", "return")
    assert player.scene.mode.setup.challenge == edited


def test_a_script_gives_one_result_at_any_frame_rate_and_playback_speed(tmp_path):
    (tmp_path / "a").write_text(SCRIPT, "utf-8")
    (tmp_path / "b").write_text(
        "\n".join(line for line in SCRIPT.splitlines() if line[-1] not in "-="), "utf-8"
    )
    command = ("play", "descent", "--headless", "--seed", 3, "--keys")
    results = [
        derny_json(*command, tmp_path / name, "--fps", fps)
        for name, fps in (("a", 24), ("a", 240), ("b", 60))
    ]
    assert results[0] == results[1] == results[2]
    assert (results[0]["grade"], results[0]["riders"][0]["status"]) == (0.12, "crashed")


def test_the_csv_has_every_step_and_a_pair_for_each_change_of_the_lever(tmp_path):
    (tmp_path / "keys").write_text("2 tap 2\n6 tap 0\n", "utf-8")
    file, run = tmp_path / "run.csv", tmp_path / "run.derny"
    result = derny_json(
        "play", "descent", "--headless", "--keys", tmp_path / "keys", "--csv", file, "--save", run
    )
    rows = [
        {key: float(value) for key, value in row.items()}
        for row in csv.DictReader(file.read_text("utf-8").splitlines())
    ]
    pairs = [(a["time_s"], a["lever"], b["lever"]) for a, b in pairwise(rows) if a["time_s"] == b["time_s"]]
    assert pairs == [(2, 0, 0.5), (6, 0.5, 0)]
    assert max(b["time_s"] - a["time_s"] for a, b in pairwise(rows)) == pytest.approx(1 / 120)
    slope, mass = math.atan(result["grade"]), result["mass_kg"]
    for row in rows:
        assert row["accel_mps2"] == pytest.approx(9.81 * math.sin(slope) - row["brake_n"] / mass, abs=1e-12)
        assert row["lateral_n"] == pytest.approx(mass * row["speed_mps"] ** 2 * row["curvature_per_m"])
        grip_n = result["friction"] * mass * 9.81 * math.cos(slope)
        assert row["grip"] == pytest.approx(math.hypot(row["brake_n"], row["lateral_n"]) / grip_n)
    assert rows[-1]["grip"] == pytest.approx(1)
    assert derny_json("replay", run, "--verify") == result


def test_a_clean_run_reaches_the_records(tmp_path):
    level = tmp_path / "straight.json"
    level.write_text(
        '{"grade": 0.1, "friction": 0.6, "mass_kg": 80, "length_m": 200, "twistiness": 0, "seed": 1}', "utf-8"
    )
    result = derny_json("play", "descent", "--headless", "--level", level)
    (board,) = derny_json("records")
    assert (board["level"], board["runs"][0]["medal"]) == ("straight", "derny")
    assert board["runs"][0]["time_s"] == pytest.approx(result["optimal_s"], abs=1e-9)
    assert "Descent" in derny("records").stdout
