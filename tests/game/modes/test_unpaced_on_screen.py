import pygame
import pytest

from game.menus.title import TitleScene
from saves.verifying import why_unverified
from sim.track.view import riders_in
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
    player.app.push(TitleScene(player.app))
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
    run = player.app.scenes[-1 - (player.screen == "FinishReplay")].run
    assert (run.setup.mode, len(run.setup.entrants), why_unverified(run)) == ("elimination", 3, None)
