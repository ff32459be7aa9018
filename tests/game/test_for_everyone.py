"""Settings that change how the game is played, and what it does when things go wrong."""

import random

import numpy as np
import pygame
import pytest

from game.menus.home import HomeScene
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, UP_DOWN
from saves.settings import load_settings
from sim.track.trial.state import LUNGE
from sim.track.view import riders_in
from sprites.world.camera import Camera
from tests import monkey
from tests.playing import Player


@pytest.fixture
def player():
    random.seed(1)  # the game draws its fresh seeds from here
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    return player


def race(player):
    player.choose("Keirin")
    player.tap("return")
    player.to_the_gun()
    return player.scene


def push(player, scene):
    player.wait(0.2)
    return riders_in(scene.view)[scene.broadcast.watched].push


def test_a_key_of_your_own_is_remembered_and_pedals(player):
    player.choose("Settings")
    player.choose("Keys")
    player.tap("return", "left", "return", "c", "escape", "escape")
    assert load_settings().keys == {"up": "c"}
    scene = race(player)
    player.hold("c")
    assert (push(player, scene), player.app.settings.camera) == (1, "heading-up")


def test_a_tap_stands_for_holding(player):
    player.app.change_settings(toggles=True)
    scene, pushes = race(player), []
    for key in ("up", "up", "up", "down"):
        player.tap(key)
        pushes.append(push(player, scene))
    assert pushes == [1, 0, 1, 0]


def test_hints_name_your_own_key_and_a_pads_buttons_once_it_is_used(player):
    player.app.change_settings(keys={"retry": "t", "camera": "v"})
    caps = (Action.RETRY, Action.CAMERA, Action.REPLAY, UP_DOWN, Action.CONFIRM)
    assert [player.app.canvas.key_name(cap) for cap in caps] == ["T", "V", "?", "↑ ↓", "ENTER"]
    player.pad("dpad_down")
    assert [player.app.canvas.key_name(cap) for cap in caps] == ["Y", "RS", "X", "↑ ↓", "A"]


def test_home_offers_a_pad_only_what_it_has_a_button_for(player):
    player.tap("down")
    assert Action.FULLSCREEN in [hint.cap for hint in player.app.input.hinted]
    player.pad("dpad_up")
    assert Action.FULLSCREEN not in [hint.cap for hint in player.app.input.hinted]


def test_a_hint_can_be_clicked_and_a_cap_of_two_keys_has_two_halves(player):
    def click(cap, across=0.5):
        hint = next(hint for hint in player.app.input.hinted if hint.cap == cap)
        player.click(hint.box.x + across * hint.cap_width, hint.box.centery)

    player.choose("Keirin")
    for across in (0.8, 0.8, 0.8, 0.2):
        click(UP_DOWN, across)
    click(LEFT_RIGHT, 0.8)
    assert load_settings().keirin.rank == "A2"
    click(Action.HELP)
    for _ in ("the help", "the set-up", "the track's modes"):
        click(Action.BACK)
    assert player.screen == "HomeScene"


def test_a_pad_alone_names_a_rider(player):
    player.pad("dpad_down", "dpad_left", "dpad_left", "a", "a")
    player.pad("dpad_right", "a", "dpad_right", "a", "x", "dpad_left", "dpad_left", "a")
    player.pad("dpad_up", "dpad_left", "a", "a")
    assert player.scene.career.you.name == "Ba"


def test_a_stick_pedals_and_pulling_its_pad_lets_go_and_pauses(player):
    scene = race(player)
    for value, wanted in ((-12_000, 0), (-30_000, 1), (-14_000, 1), (-5_000, 0), (-30_000, 1)):
        player.send(
            pygame.CONTROLLERAXISMOTION, instance_id=3, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value
        )
        assert push(player, scene) == wanted
    player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    assert player.screen == "PauseScene"
    player.tap("return")
    assert push(player, scene) == 0


def test_only_pulling_a_pad_that_was_used_pauses(player):
    race(player)
    player.send(
        pygame.CONTROLLERAXISMOTION, instance_id=1, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=20_000
    )
    player.tap("c")
    screens = []
    for pad in (2, 1):
        player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        screens.append(player.screen)
    assert screens == ["RaceScene", "PauseScene"]


def test_keys_of_your_own_do_not_spoil_a_name(player):
    player.app.change_settings(keys={"back": "backspace", "confirm": "x"})
    player.choose("Your rider")
    for letter in "xAxb":
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(letter.lower())))
        player.send(pygame.TEXTINPUT, text=letter)
        player.release(letter.lower())
    player.tap("backspace", "return")
    assert load_settings().name == "Ax"


def test_a_tap_does_not_outlast_its_heat(player):
    player.app.change_settings(toggles=True)
    player.choose("Sprint")
    player.tap("return")
    player.to_the_gun()
    scene = player.scene
    player.tap("up")
    while not any(event.kind == "heat" for event in scene.recorder.events):
        player.app.update(0.05)
    assert push(player, scene) == 0


def test_an_error_that_also_spoils_the_saving_says_so(player, home, monkeypatch):
    scene = race(player)
    monkeypatch.setattr(scene, "draw", lambda canvas: 1 / 0)
    monkeypatch.setattr(scene, "close", lambda: [][0])
    player.app.frame(1 / 60)
    assert (len(list((home / "logs").iterdir())), "could not be saved" in player.app.notices.text) == (
        2,
        True,
    )


def test_a_held_pad_arrow_runs_down_a_menu(player):
    player.choose("Settings")
    player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    player.wait(0.25)
    assert player.scene.menu.focus == 1
    player.wait(0.5)
    assert player.scene.menu.focus > 3


@pytest.mark.parametrize("loading", ["tap", "hold"])
def test_taps_alone_lunge_out_of_the_kilo_gate(player, loading):
    player.app.change_settings(toggles=True)
    player.choose("Kilo")
    player.tap("return")
    player.wait_for("RaceScene")
    getattr(player, loading)("down")
    while player.scene.time_s < 0:
        player.wait(0.05)
    player.tap("up")
    player.wait(2)
    rider = player.scene.race.rider
    assert (rider.start, rider.effort) == (LUNGE, 1)


@pytest.mark.usefixtures("no_scenery")
def test_taps_alone_begin_and_end_an_attack_on_the_road(player):
    player.app.change_settings(toggles=True)
    player.choose("Road race")
    player.tap("return")
    player.wait_for("RoadScene")
    rungs = []
    for _ in range(4):
        player.tap("up")
        player.wait(0.5)
        rungs.append(player.scene.saddle.ladder.effort.rung)
    assert rungs == ["follow", "pull", "attack", "pull"]


@pytest.mark.parametrize("turning", [True, False])
@pytest.mark.parametrize("mode", ["Keirin", "Criterium", "Kilo", "Descent", "Road race"])
@pytest.mark.usefixtures("no_scenery")
def test_no_camera_turns_for_a_player_who_asks(player, monkeypatch, mode, turning):
    player.app.change_settings(turning=turning)
    player.choose(mode)
    player.tap("return")
    while player.screen == "LoadingScene":
        player.app.update(0)
    player.wait(1)
    player.tap("space")
    player.hold("up" if mode == "Kilo" else "0")
    facings, see = [], Camera.nadir

    def nadir(camera, canvas):
        if canvas.surface.size == player.app.canvas.surface.size:  # the road's close view is always still
            facings.append(np.angle(camera.up))
        return see(camera, canvas)

    monkeypatch.setattr(Camera, "nadir", nadir)
    for _ in range(65):
        player.wait(0.2)
        player.tap(*["c"] * (not turning))
    assert (np.ptp(facings) > 1e-6) == turning


def test_a_slower_game_is_slower_and_marked(player):
    player.app.change_settings(speed_percent=50)
    scene = race(player)
    player.wait(4)
    assert scene.time_s == pytest.approx(2, abs=0.1)
    scene.finish()
    assert player.app.library.listing().runs[0].header.marks == ("slowed",)


def test_an_unexpected_error_keeps_the_career_writes_a_log_and_says_where(player, home, monkeypatch):
    player.choose("Keirin career")
    player.send(pygame.TEXTINPUT, text="Ana")
    player.tap(*["return"] * 4)
    player.wait_for("MeetingScene")
    player.tap("return")
    player.to_the_gun("CareerRace")
    player.wait(1)
    monkeypatch.setattr(player.scene, "draw", lambda canvas: 1 / 0)
    player.app.frame(1 / 60)
    (log,) = (home / "logs").iterdir()
    assert (player.screen, str(log) in player.app.notices.text) == ("HomeScene", True)
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert list((home / "careers").glob("*.ride"))


def test_a_monkey_breaks_nothing(monkeypatch):
    monkeypatch.setattr(monkey, "VISIT_FRAMES", 400)
    seen = monkey.run(Player(monkey.SIZES[0]).app, 4400, 0)
    assert seen.pop(monkey.WIPE) > 0
    assert len(seen) > 25


def test_the_monkey_fails_memory_that_creeps_up_or_is_too_high_but_not_memory_that_comes_and_goes():
    level = [*range(200, 400), *[380, 420] * 100]
    assert monkey.memory_is_sound(level)
    assert not monkey.memory_is_sound([mb + 0.07 * at for at, mb in enumerate(level)])
    assert not monkey.memory_is_sound([*level, 500])


@pytest.mark.usefixtures("no_scenery")
def test_a_key_and_a_click_in_one_frame_do_not_pick_from_a_radio_list_that_has_gone(player):
    player.choose("Road race")
    player.tap("return")
    player.wait_for("RoadScene")
    player.tap("return", "down", "down", "down", "down", "down")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN))
    player.click(400, 290)
    assert player.screen == "RadioScene"
