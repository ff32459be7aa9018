"""Settings that change how the game is played, and what it does when things go wrong."""

import pygame
import pytest

from game.title import TitleScene
from saves.settings import load_settings
from sim.track.view import riders_in
from tests import monkey
from tests.playing import Player


@pytest.fixture
def player():
    player = Player((640, 360))
    player.app.push(TitleScene(player.app))
    return player


def race(player):
    player.choose("Keirin")
    player.tap("return")
    player.wait_for("RaceScene")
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
    player.wait_for("CareerRace")
    player.wait(1)
    monkeypatch.setattr(player.scene, "draw", lambda canvas: 1 / 0)
    player.app.frame(1 / 60)
    (log,) = (home / "logs").iterdir()
    assert (player.screen, str(log) in player.app.notices.text) == ("TitleScene", True)
    assert "ZeroDivisionError" in log.read_text()
    assert list((home / "careers").glob("*.ride"))


def test_a_monkey_breaks_nothing(monkeypatch):
    monkeypatch.setattr(monkey, "VISIT_FRAMES", 400)
    assert len(monkey.run(4400, 0)) > 25
