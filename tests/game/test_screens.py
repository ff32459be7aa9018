import pygame
import pytest

from game.menus.home import HomeScene
from game.modes.track.keirin.mode import KeirinMode
from game.race.finish_replay import ON_THE_LINE
from game.race.live import RaceScene
from game.race.mode import Ride
from game.shell.actions import Action
from saves.settings import load_settings, settings_file
from sim.lab.keirin import ride
from sprites.canvas import Canvas
from tests.playing import Player
from tests.races import keirin_setup


@pytest.fixture
def player():
    player = Player()
    player.app.push(HomeScene(player.app))
    return player


@pytest.fixture
def racing(player):
    player.tap("2", "return", "return")
    player.to_the_gun()
    return player


def race_of(player):
    return next(scene for scene in player.app.scenes if hasattr(scene, "recorder")).race


def test_three_presses_start_a_keirin_that_runs_to_the_results_and_one_retries_it(racing):
    first = race_of(racing).setup
    racing.wait_for("BunchResults")
    racing.tap("r")
    assert racing.screen == "RaceScene"
    assert (race_of(racing).setup.entrants, race_of(racing).setup.attempt) == (first.entrants, 1)


def test_escape_always_goes_back(racing):
    racing.tap("escape", "down", "down", "down", "return")
    assert racing.screen == "SettingsScene"
    racing.tap("escape", "down", "return")
    assert racing.screen == "KeirinSetUp"
    racing.tap("escape", "escape")
    assert racing.screen == "HomeScene"
    racing.tap("escape")
    assert racing.scene.menu.focused.label == "Quit"
    racing.tap("escape")
    assert not racing.app.scenes


def test_losing_focus_pauses_and_releases_the_keys(racing):
    racing.hold("up")
    racing.send(pygame.WINDOWFOCUSLOST)
    paused_at = race_of(racing).time_s
    racing.send(pygame.WINDOWFOCUSGAINED)
    racing.wait(1)
    assert (racing.screen, race_of(racing).time_s) == ("PauseScene", paused_at)
    assert not racing.app.keys.down(Action.UP)


def test_playback_speed_scales_the_race_clock(racing):
    racing.tap("-")
    before_s = race_of(racing).time_s
    racing.wait(2)
    assert race_of(racing).time_s - before_s == pytest.approx(1, abs=0.01)


def test_every_camera_draws_a_different_picture_of_the_same_moment(racing):
    racing.wait(3)
    pictures = set()
    for _ in range(3):
        racing.scene.press(Action.CAMERA)
        racing.app.draw()
        pictures.add(pygame.image.tobytes(racing.app.window.surface, "RGB"))
    assert len(pictures) == 3


def test_set_up_choices_are_raced_and_remembered(player):
    player.tap("2", "return", "down", "down", "left", "down", "right", "return")
    player.wait_for("RaceScene")
    assert (race_of(player).setup.rank, len(race_of(player).setup.entrants)) == ("SS", 7)
    assert (load_settings().keirin.rank, load_settings().keirin.riders) == ("SS", 7)


def test_the_mouse_works_the_menus(player):
    player.app.draw()
    box = next(
        box
        for box, item in zip(player.scene.menu.boxes, player.scene.menu.items, strict=True)
        if item.label == "Settings"
    )
    player.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(box.centerx * 0.75, box.centery * 0.75))
    volume = player.scene.menu.boxes[1]
    player.send(pygame.MOUSEBUTTONDOWN, button=1, pos=((volume.right - 20) * 0.75, volume.centery * 0.75))
    assert load_settings().volume_percent == 80


def test_the_game_goes_on_with_damaged_settings_and_leaves_them_alone(home):
    home.mkdir()
    settings_file().write_text("volume_percent = 'loud'", "utf-8")
    player = Player()
    assert "volume_percent" in player.app.notices.text
    player.app.change_settings(tips=False)
    assert not player.app.settings.tips
    assert settings_file().read_text("utf-8") == "volume_percent = 'loud'"


def test_a_race_that_loads_without_focus_starts_paused(player):
    player.choose("Keirin")
    player.send(pygame.WINDOWFOCUSLOST)
    player.tap("return")
    player.wait_for("PauseScene")
    assert race_of(player).time_s == 0


def test_a_close_finish_is_shown_slowly_and_enter_goes_on_to_the_photo_and_to_new_rivals():
    demos = (keirin_setup(seed, demo=True) for seed in range(50))
    setup = next(s for s in demos if (riders := ride(s).riders)[1].time_s - riders[0].time_s < 0.03)
    player = Player()
    player.app.push(RaceScene(Ride(player.app, KeirinMode(setup))))
    player.tap("return")
    assert player.scene.clip is ON_THE_LINE
    player.tap("return")
    assert player.screen == "BunchResults"
    player.tap("return")
    player.wait_for("RaceScene")
    assert race_of(player).setup.entrants != setup.entrants


def test_fullscreen_is_remembered_and_gives_the_window_back(player):
    player.tap("f")
    assert load_settings().fullscreen
    player.tap("f")
    assert (load_settings().fullscreen, player.app.window.screen.size) == (False, (960, 540))


def test_a_name_is_typed_without_its_letters_acting_as_commands(player):
    player.tap("s", "return", "return", "f")
    player.send(pygame.TEXTINPUT, text="Zoëy")
    player.tap("backspace", "return")
    assert (load_settings().name, load_settings().fullscreen) == ("Zoë", False)


def test_a_short_notice_covers_little_more_than_its_words(player):
    canvas = Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA))
    player.app.notices.tell("Saved.")
    player.app.notices.draw(canvas)
    covered = canvas.surface.get_bounding_rect()
    assert 40 < covered.width < 120
    assert covered.centerx == pytest.approx(640, abs=5)
