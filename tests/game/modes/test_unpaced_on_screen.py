from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.menus.home import HomeScene
from game.menus.records.opening import mode_of
from game.race.replay import replay_scene
from saves.run_file import read_run
from saves.verifying import why_unverified
from sim.track.view import RiderView, riders_in
from tests.playing import Player, derny, derny_json


@pytest.mark.parametrize("mode", ["sprint", "elimination"])
def test_a_race_from_the_command_line_verifies(mode, tmp_path):
    run, more = tmp_path / "race.derny", ("--riders", 3) * (mode == "elimination")
    result = derny_json("play", mode, "--headless", "--demo", "--seed", 3, "--fps", 5, "--save", run, *more)
    assert result == derny_json("replay", run, "--verify")
    assert (result["mode"], result["riders"][0]["status"]) == (mode, "finished")
    assert 40 < result["riders"][0]["time_s"] < 100


def test_impossible_fields_are_refused():
    assert "at least 3" in derny("play", "elimination", "--headless", "--riders", 2, code=2).stderr
    assert "not kilo" in derny("play", "kilo", "--headless", "--players", 2, code=2).stderr


def test_two_players_ride_their_own_riders_and_stay_in_the_picture():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.choose("Sprint")
    player.tap("down", "right", "down", "down", "down", "left", "left", "left", "up", "up", "up", "up")
    player.tap("up", "right", "return")
    player.to_the_gun()
    scene = player.scene

    def pushes():
        player.wait(0.1)
        riders = riders_in(scene.view)
        return [(riders[index].push, riders[index].lock) for index in scene.broadcast.field.players]

    player.hold("up")
    player.hold("s")
    assert pushes() == [(1, 0), (-1, 0)]
    seen = set()
    for _ in range(12):
        player.wait(1)
        seen.add(scene.broadcast.shot(player.app.canvas).whole)
    assert seen == {False, True}  # they part, until it takes the whole track to show both
    player.release("up")
    player.release("s")
    player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert pushes() == [(0, 0), (1, 0)]
    scene.finish()
    run = scene.autosave.run
    assert (run.setup.mode, len(run.setup.entrants), why_unverified(run)) == ("elimination", 3, None)


def test_an_elimination_replays_with_the_laps_that_it_was_ridden_with():
    """0.3.0 had a sprint every second lap everywhere. The patch stands for a track whose rule changed."""
    run = read_run(next((Path(__file__).parents[2] / "saves/released/0.3.0/runs").glob("*elimination*")))
    lap_m, field = run.setup.velodrome.lap_m, len(run.setup.entrants)
    assert run.recording.result.distance_m == 2 * lap_m * (field - 1)
    player = Player((640, 360))
    with patch("sim.track.unpaced.start.laps_between", return_value=1):
        overlay = replay_scene(player.app, mode_of(run), run).broadcast.overlay
    gun = run.recording.events[0]
    assert overlay.callout(gun, [gun], list(range(field))).text == "EVERY SECOND LAP, THE LAST IS OUT"
    assert overlay.to_line_m(RiderView(distance_m=10)) == 2 * lap_m - 10
