import errno
import os
from pathlib import Path

import pygame
import pytest

from game.menus.home import HomeScene
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.trial.mode import TrialMode
from game.modes.track.trial.set_up import TrialSetUp
from game.race.live import RaceScene
from game.race.mode import Ride
from game.race.timed.ghost import Ghost
from saves.library import Library
from saves.run_file import new_run
from sim.track.trial import race as trial
from sim.track.view import riders_in
from sprites.canvas import Canvas
from tests.playing import Player, derny, derny_json
from tests.races import keirin_setup, trial_run, trial_setup

START = "-0.5 press down\n0 release down\n0 press up\n"


def riding(mode="kilo", **choices):
    player = Player()
    player.app.push(HomeScene(player.app))
    player.app.push(RaceScene(Ride(player.app, TrialMode(trial_setup(mode), **choices))))
    return player


def ghost_of(player):
    return player.scene.broadcast._ghost


def saved(tmp_path, **details):
    path = tmp_path / "friend.derny"
    path.write_bytes(trial_run(**details).content)
    return path


def test_a_missed_lunge_names_the_key_in_its_banner(monkeypatch):
    player, banners = riding(), []
    monkeypatch.setattr(
        "game.modes.track.trial.broadcast.draw_banner", lambda canvas, words, *style: banners.append(words)
    )
    while player.scene.time_s < 1:
        player.wait(0.5)
    assert set(banners) == {"NO LUNGE: ↓ WAS NOT HELD"}


def test_a_finished_kilo_is_saved_and_rides_beside_the_player_next_time():
    player = riding()
    assert ghost_of(player) is None
    player.hold("up")
    player.wait_for("TrialResults")
    (run,) = Library().listing().runs
    player.tap("r")
    player.wait_for("RaceScene")
    assert ghost_of(player).timing.time_s == run.time_s


@pytest.mark.parametrize(
    "leave", [lambda p: p.tap("r"), lambda p: p.send(pygame.QUIT), lambda p: p.tap("return")]
)
def test_the_best_pass_counts_after_a_retry_a_quit_or_enter(leave):
    player = riding("200m")
    player.hold("up")
    player.wait(36)
    (pass_s,) = player.scene.race.result().player.passes_s
    leave(player)
    assert [run.time_s for run in Library().listing().runs] == [pass_s]


def test_a_gold_that_was_won_at_an_easier_time_is_still_shown_as_won(monkeypatch):
    run, won = trial_run(), []
    Library().keep(new_run(run.setup, run.recording, medal="gold"))
    chip, time_s = Canvas.chip, run.recording.result.player.time_s

    def noting(canvas, words, x, y, *style):
        won.extend([y] if words == "WON" else [])
        chip(canvas, words, x, y, *style)

    def medals_won():
        won.clear()
        player.scene.draw(player.app.canvas)
        return len(won)

    monkeypatch.setattr(Canvas, "chip", noting)
    player = Player()
    player.app.push(TrialSetUp(player.app))
    player.wait(1)
    assert time_s > player.scene.mode.medal_times_s["silver"]
    bronze = time_s <= player.scene.mode.medal_times_s["bronze"]
    assert medals_won() == 1 + bronze
    player.tap("return")
    player.wait_for("RaceScene")
    player.hold("up")
    player.wait_for("TrialResults")
    assert medals_won() == 1 + bronze
    assert player.scene.verdict[0].startswith("Your line cost most")


def test_a_ride_with_no_time_is_not_saved():
    player = riding("200m")
    player.wait(3)
    player.tap("return")
    assert (player.screen, Library().listing().runs) == ("TrialResults", [])


def test_a_slowed_run_is_marked():
    player = riding()
    player.hold("up")
    player.tap("-")
    player.wait(1)
    player.tap("=", "=", "=")
    player.wait_for("TrialResults")
    assert Library().listing().runs[0].header.marks == ("slowed",)


@pytest.mark.parametrize(("call", "number"), [("fsync", errno.ENOSPC), ("mkdir", errno.EROFS)])
def test_a_full_disk_or_read_only_folder_is_reported_and_play_goes_on(monkeypatch, call, number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    player = riding(demo=True)
    monkeypatch.setattr(os, call, refuse)
    player.tap("return")
    assert os.strerror(number) in player.app.notices.text
    player.tap("r")
    player.wait_for("RaceScene")
    assert Library().listing().runs == []


def test_the_live_gap_is_the_difference_in_time_at_the_same_place():
    ghost, late = Ghost.of(trial_run(359)), trial_run(359 + 120).recording.trace
    gaps_s = [ghost.gap_s(view.time_s, view.values[0, 0]) for view in late.views[200:1300:50]]
    assert gaps_s == pytest.approx([1.0] * len(gaps_s), abs=0.002)


def test_the_200_m_ghost_waits_at_the_line_and_sets_off_with_the_player():
    player = riding("200m", ghost="derny")
    broadcast, race = player.scene.broadcast, player.scene.race

    def lead_m():
        (rider,) = riders_in(race.view())
        pose = broadcast._ghost_pose(ghost_of(player), rider, race.time_s, next(iter(race.passes()), None))
        return pose.distance_m - (rider.distance_m - race.course.finish_m())

    assert lead_m() == pytest.approx(240, abs=0.01)
    while not race.passes():
        player.app.update(1 / 120)
    assert lead_m() == pytest.approx(0, abs=0.2)


def test_a_dropped_file_becomes_the_ghost_even_from_older_physics(tmp_path, monkeypatch):
    path = saved(tmp_path, name="Zoë", rank="SS")
    monkeypatch.setattr(trial, "MODEL_VERSION", 99)
    player = riding()
    player.tap("escape")
    player.send(pygame.DROPFILE, file=str(path))
    player.wait_for("RaceScene")
    player.wait(10)
    assert (len(player.app.scenes), ghost_of(player).label) == (2, "Zoë")
    assert ghost_of(player).view_at(30).values[0, 0] > 400


@pytest.mark.parametrize(
    ("details", "reason"),
    [({"level": "altitude-250"}, "another course (altitude-250"), ({"mode": "200m"}, "its mode is 200m")],
)
def test_a_ghost_for_another_course_is_declined_with_the_reason(tmp_path, details, reason):
    player, path = riding(), saved(tmp_path, **details)
    racing = player.scene
    player.send(pygame.DROPFILE, file=str(path))
    assert player.scene is racing
    assert reason in player.app.notices.text
    assert reason in derny("play", "kilo", "--headless", "--ghost", path, code=2).stderr


def test_a_keirin_replay_pauses_scrubs_slows_changes_rider_and_exports(home):
    player = Player()
    player.app.push(RaceScene(Ride(player.app, KeirinMode(keirin_setup(demo=True)))))
    player.tap("return")
    player.wait_for("BunchResults")
    player.tap("v")
    replay = player.scene
    player.hold("right")
    player.wait(3)
    player.release("right")
    player.tap("return")
    paused_s = replay.time_s
    before = pygame.image.tobytes(player.app.window.screen, "RGB")
    player.tap("down")
    assert paused_s == replay.time_s > 20
    assert pygame.image.tobytes(player.app.window.screen, "RGB") != before
    player.tap("-", "-", "return")
    player.wait(4)
    assert replay.time_s - paused_s == pytest.approx(1, abs=0.02)
    player.tap("e")
    assert (
        next((home / "exports").iterdir())
        .read_text("utf-8")
        .startswith("time_s,rider,distance_m,speed_mps,power_w")
    )


def test_any_run_on_the_records_screen_can_be_raced_or_watched():
    runs = [trial_run(steps) for steps in (0, 500)]
    for run in runs:
        Library().keep(run)
    player = Player()
    player.app.push(HomeScene(player.app))
    player.choose("Records")
    player.tap("return")  # the boards
    player.tap("down", "return", "down", "return")
    player.wait_for("RaceScene")
    assert ghost_of(player).timing == runs[1].header.summary.timing
    player.tap("escape", "up", "return", "return", "return")
    player.wait_for("ReplayScene")
    assert player.scene.time_s < 0


def test_save_verify_and_records_agree_on_the_command_line(tmp_path):
    keys, file = tmp_path / "keys.txt", tmp_path / "kilo.derny"
    keys.write_text(START, "utf-8")
    played = derny_json(
        "play", "kilo", "--headless", "--seed", 1, "--keys", keys, "--save", file, "--fps", 24
    )
    again = derny_json(
        "play", "kilo", "--headless", "--seed", 1, "--keys", keys, "--ghost", file, "--fps", 240
    )
    assert derny_json("replay", file, "--verify", apart=True) == played == again
    (you,) = played["riders"]
    assert (you["start"], len(you["splits_s"]), you["splits_s"][-1]) == ("lunge", 8, you["time_s"])
    assert not derny_json("play", "kilo", "--headless", "--demo", "--fps", 2)["ranked"]
    (board,) = derny_json("records")
    assert [(run["time_s"], run["marks"]) for run in board["runs"]] == [(you["time_s"], ["scripted"])] * 2
    assert Path(board["runs"][0]["file"]).read_bytes() == file.read_bytes()


@pytest.mark.parametrize(("script", "passes"), [("", 1), ("0 press up\n35 tap 3", 2)])
def test_a_headless_200_m_ends_after_the_first_pass_that_follows_the_script(tmp_path, script, passes):
    (tmp_path / "keys.txt").write_text(script, "utf-8")
    (you,) = derny_json("play", "200m", "--headless", "--keys", tmp_path / "keys.txt")["riders"]
    assert (len(you["passes_s"]), you["time_s"]) == (passes, min(you["passes_s"]))
