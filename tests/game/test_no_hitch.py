"""Slow work is kept out of a race's frames, and nothing is lost or reordered for it."""

import gc
import os
import threading
import time
import tracemalloc
import weakref
from unittest import mock

import numpy as np
import pygame
import pytest

from game.cli.bench.findings import Findings, RaceCosts
from game.menus.home import HomeScene
from game.modes.descent.mode import DescentMode, descent_setup
from game.modes.options import RaceRequest
from game.modes.track.options import TrialOptions
from game.modes.track.spec import KILO
from game.race.live import start
from game.race.mode import Ride
from game.race.road_picture import world_of
from game.shell import backstage
from game.shell.notices import Notices
from game.shell.saver import Saver
from levels.challenges import descents
from levels.courses import courses
from levels.files import BadInputError
from saves import run_body
from saves.director_careers import DIRECTOR_CAREERS
from saves.library import Library
from saves.run_file import read_run
from saves.verifying import why_unverified
from sim.bunch.road import centre_line
from sim.core.race import Columns
from sim.core.recording import Recording, replay_commands
from sim.core.trace import Trace
from sim.road.invention.invented import invented_road
from sprites import fonts
from sprites.cache import WORDS
from sprites.landscapes import landscape
from tests.careers import only_career
from tests.game.test_nothing_lost import a_full_disk, back_in_the_keirin, back_in_the_stage, from_0_3_0
from tests.playing import Player, derny

PATIENCE_S = 30


@pytest.fixture
def saver():
    saver = Saver(Notices())
    saver.uses_a_thread = True
    return saver


def failing():
    raise BadInputError("a file", "cannot be written")


def test_writes_keep_their_order_and_one_that_has_not_begun_gives_way_to_a_later_one(saver):
    written, begun, may_end = [], threading.Event(), threading.Event()

    def slow():
        begun.set()
        assert may_end.wait(PATIENCE_S)
        written.append("first checkpoint")

    saver.save_off_the_frame("race", "It", slow)
    assert begun.wait(PATIENCE_S)
    for key, name in ("race", "second checkpoint"), ("settings", "a setting"), ("race", "third checkpoint"):
        saver.save_off_the_frame(key, "It", lambda name=name: written.append(name))
    saver.update(1 / 60)
    assert written == []
    threading.Timer(0.05, may_end.set).start()
    assert saver.save("career", "It", lambda: written.append("the career"))
    assert written == ["first checkpoint", "a setting", "third checkpoint", "the career"]


def test_a_write_that_fails_off_the_frame_is_reported_and_never_retried_over_a_later_one(saver, capsys):
    written, attempts = [], iter([failing, lambda: written.append("old")])
    saver.save_off_the_frame("race", "This race", lambda: next(attempts)())
    saver.wait()
    assert not saver.all_saved
    assert "This race is not saved yet" in capsys.readouterr().err
    saver.save_off_the_frame("race", "This race", lambda: written.append("new"))
    saver.retry()
    assert (written, saver.all_saved) == (["new"], True)


def test_a_save_after_ctrl_c_still_waits_for_the_write_that_was_being_waited_for(saver):
    written, may_end = [], threading.Event()
    saver.save_off_the_frame("race", "It", lambda: may_end.wait(PATIENCE_S) and written.append("old"))
    time.sleep(0.02)
    with (
        mock.patch.object(threading.Condition, "wait", side_effect=KeyboardInterrupt),
        pytest.raises(KeyboardInterrupt),
    ):
        saver.wait()
    threading.Timer(0.05, may_end.set).start()
    saver.save("race", "It", lambda: written.append("new"))
    assert written == ["old", "new"]


@pytest.fixture
def watching():
    """A person who watches a kilo, from its first frame."""
    player = Player((320, 180))
    player.app.go_live()
    mode = KILO.from_options(RaceRequest(demo=True), TrialOptions())
    player.app.push(start(Ride(player.app, mode)))
    player.wait_for("RaceScene")
    yield player
    player.app.quit()


def through_the_wipe(app):
    until_s = time.monotonic() + PATIENCE_S
    while app.backstage.busy and time.monotonic() < until_s:
        app.frame(1 / 60)
        time.sleep(0.002)
    assert not app.backstage.busy


def test_the_run_is_on_disk_and_the_results_are_drawn_before_the_wipe_opens(watching, monkeypatch):
    app, race, threads = watching.app, watching.scene, []
    keep = Library.keep
    monkeypatch.setattr(Library, "keep", lambda *given: threads.append(threading.get_ident()) or keep(*given))
    watching.hold("return")
    assert app.backstage.busy
    through_the_wipe(app)
    assert watching.screen == "TrialResults"
    (saved_in,) = threads
    assert saved_in != threading.get_ident()
    (listed,) = Library().listing().runs
    assert read_run(app.library.folder / listed.file).content == race.autosave.run.content
    assert why_unverified(race.autosave.run) is None

    WORDS.clear()
    app.rehearse(watching.scene)
    monkeypatch.setattr(fonts, "font", None)  # so that drawing any new word fails
    app.draw()


def test_a_key_that_is_pressed_during_the_wipe_reaches_the_results(watching):
    watching.hold("return")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_r))
    through_the_wipe(watching.app)
    assert watching.screen == "TrialResults"
    watching.wait_for("RaceScene")
    assert len(Library().listing().runs) == 1


def test_enter_and_clicks_do_nothing_until_the_wipe_has_opened(watching):
    watching.hold("return")
    for kind in (pygame.KEYUP, pygame.KEYDOWN) * 3:
        pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(99, 99), button=pygame.BUTTON_LEFT))
    through_the_wipe(watching.app)
    results = watching.scene
    watching.release("return")
    watching.hold("return")
    watching.wait(0.5)
    watching.hold("return")  # the system's repeat of a key that is still down
    assert watching.scene is results
    watching.release("return")
    watching.tap("return")
    assert watching.scene is not results


def test_a_retry_in_the_frame_that_asked_for_the_results_is_a_retry(watching):
    first = watching.scene
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    watching.hold("r")
    assert not watching.app.backstage.busy
    watching.wait_for("RaceScene")
    assert watching.scene is not first


@pytest.mark.parametrize(("key", "leads_to"), [("return", "DescentResults"), ("r", "DescentScene")])
def test_a_key_ends_the_roll_past_the_line_and_the_run_is_kept(watching, key, leads_to):
    app = watching.app
    app.swap(
        start(Ride(app, DescentMode(descent_setup("test", descents()["meadow-lane"], "You", False, True))))
    )
    watching.wait_for("DescentScene")
    watching.scene.runner.ride()
    watching.wait_for("Outro")
    watching.hold(key)
    through_the_wipe(app)
    for _ in range(5):
        assert watching.screen != "Outro"
        app.update(1 / 60)
    watching.wait_for(leads_to)
    assert len(Library().listing().runs) == 1


def test_quitting_during_the_wipe_keeps_the_run_once(watching):
    watching.hold("return")
    watching.app.quit()
    assert (watching.app.scenes, len(Library().listing().runs)) == ([], 1)


def test_a_run_that_could_not_be_written_behind_the_wipe_is_written_on_quitting(watching):
    with a_full_disk():
        watching.hold("return")
        through_the_wipe(watching.app)
    assert (watching.screen, Library().listing().runs) == ("TrialResults", [])
    assert "not saved yet" in watching.app.notices.text
    watching.app.quit()
    assert len(Library().listing().runs) == 1


def test_an_error_behind_the_wipe_is_raised_in_the_loop(watching, monkeypatch):
    monkeypatch.setattr(watching.scene.mode, "show_results", lambda ride, run: 1 / 0)
    watching.hold("return")
    with pytest.raises(ZeroDivisionError):
        through_the_wipe(watching.app)
    assert len(Library().listing().runs) == 1


@pytest.fixture
def held_up(watching, monkeypatch):
    """The race's end has begun behind the wipe, and goes on once this event is set."""
    race, may_go_on = watching.scene, threading.Event()
    finish = race.finish
    monkeypatch.setattr(race, "finish", lambda: may_go_on.wait(PATIENCE_S) and finish())
    watching.app.scenes.insert(0, HomeScene(watching.app))
    watching.app.scenes[0].lobby.standing_now()
    watching.hold("return")
    yield may_go_on
    may_go_on.set()


def test_a_second_ctrl_c_during_the_wipe_leaves_the_scenes_to_the_thread(watching, held_up):
    race = watching.scene
    with (
        mock.patch.object(backstage, "wait", side_effect=KeyboardInterrupt),
        pytest.raises(KeyboardInterrupt),
    ):
        watching.app.quit()
    assert watching.app.showing(race)
    held_up.set()
    watching.app.quit()
    assert len(Library().listing().runs) == 1


def test_an_error_in_drawing_the_wipe_closes_nothing_until_the_thread_is_done(watching, held_up):
    app = watching.app
    threading.Timer(0.05, held_up.set).start()
    with mock.patch.object(backstage, "draw_cover", side_effect=ZeroDivisionError):
        app.frame(1 / 60)
    assert (app.backstage.busy, watching.screen, len(Library().listing().runs)) == (False, "HomeScene", 1)


def test_closing_the_window_during_the_wipe_keeps_the_run_once(watching, held_up):
    pygame.event.post(pygame.Event(pygame.QUIT))
    watching.app.frame(1 / 60)
    held_up.set()
    through_the_wipe(watching.app)
    watching.app.frame(1 / 60)
    assert (watching.app.scenes, len(Library().listing().runs)) == ([], 1)


def test_a_file_that_is_dropped_during_the_wipe_reaches_the_results(watching, held_up):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="no such run.derny"))
    watching.app.frame(1 / 60)
    assert not watching.app.notices.showing
    held_up.set()
    through_the_wipe(watching.app)
    watching.app.frame(1 / 60)
    assert "no such run.derny" in watching.app.notices.text
    assert (watching.screen, len(Library().listing().runs)) == ("TrialResults", 1)


def test_races_do_not_pile_up_in_memory_over_many_quick_retries(watching):
    app, recorders = watching.app, []
    for _ in range(30):
        race = watching.scene
        race.itself = race  # a cycle, as a road race's callbacks make
        recorders.append(weakref.ref(race.recorder))
        gc.collect(1)  # it grows old, as in any race of a few seconds
        race.retry()
        while watching.screen != "RaceScene":
            app.update(1 / 60)
    assert sum(each() is not None for each in recorders) <= 10


@pytest.fixture
def a_slow_disk(monkeypatch):
    """Each write that is made off the frame takes a while."""
    fsync, loop = os.fsync, threading.get_ident()
    monkeypatch.setattr(
        os, "fsync", lambda file: (time.sleep(0.05 * (threading.get_ident() != loop)), fsync(file))
    )


@pytest.mark.parametrize("finishes", [False, True])
def test_a_stages_checkpoint_that_is_under_way_never_outlives_a_later_save(home, a_slow_disk, finishes):
    from_0_3_0(home, "directors/*-stage.*")
    player = back_in_the_stage()
    app, race = player.app, player.scene
    app.go_live()
    race.autosave.checkpoint()
    race.runner.ride(steps=3)
    if finishes:
        race.go_to_the_results()
        app.update(1 / 60)
        through_the_wipe(app)
    app.quit()
    left = [read_run(file).recording.trace.times_s[-1] for file in home.glob("directors/*.derny")]
    assert left == ([] if finishes else [race.race.time_s])
    assert len(only_career(DIRECTOR_CAREERS).classifications[0].stages) == 1 + finishes


def test_a_careers_keirin_that_is_left_resumes_from_that_very_step(home, a_slow_disk):
    from_0_3_0(home, "careers/*-race.*")
    player, race = back_in_the_keirin()
    player.to_the_gun("CareerRace")
    player.app.go_live()
    player.wait(5)
    player.app.quit()
    assert back_in_the_keirin()[1].time_s == race.time_s > 4


def test_full_collections_wait_until_the_race_is_left(watching):
    watching.app.update(1 / 60)
    held = gc.get_threshold()[2]
    watching.app.pop()
    watching.app.update(1 / 60)
    assert gc.get_threshold()[2] < 1000 < held


def test_a_recording_stays_as_the_race_stood(watching):
    race = watching.scene
    race.runner.ride(steps=101)  # which ends between two samples
    commands, kept = list(race.recorder.commands), race.recorder.recording()
    race.runner.ride(steps=100)
    again = replay_commands(race.mode.new_race(), commands)
    assert (kept.result, kept.commands, kept.events) == (again.result, again.commands, again.events)
    assert kept.trace.times_s.tolist() == again.trace.times_s.tolist()
    assert kept.trace.values.tolist() == again.trace.values.tolist()
    stored = run_body.trace_in(run_body.unpack(run_body.pack(kept)))
    assert stored.values.tolist() == again.trace.values.astype("f4").tolist()


def test_packing_a_long_trace_needs_a_fraction_of_its_room():
    values = np.arange(3000.0)[:, None, None] // 100 + np.arange(100)[:, None] * np.arange(10) / 7
    trace = Trace(Columns(tuple("abcdefghij"), 0), np.arange(3000.0), values)
    tracemalloc.start()
    packed = run_body.pack(Recording(None, [], [], trace))
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < values.nbytes / 4
    assert np.array_equal(run_body.trace_in(run_body.unpack(packed)).values, values.astype("f4"))


def test_coming_home_frees_the_road_and_the_world_that_were_ridden():
    home = HomeScene(Player().app)
    line = centre_line(invented_road(courses()["mur-de-valcreuse"]))
    kept = weakref.ref(line.x_m), weakref.ref(world_of(line, 1, "noon", False).relief)
    del line
    gc.collect()
    assert all(each() is not None for each in kept)
    home.uncover()
    home.lobby.standing_now()  # so that its thread does not outlast the data folder
    assert all(each() is None for each in kept)


def test_coming_home_frees_a_backdrop():
    home = HomeScene(Player().app)
    backdrop = weakref.ref(landscape("meadow", (64, 36), 1, True))
    assert backdrop() is not None
    home.uncover()
    home.lobby.standing_now()
    assert backdrop() is None


def test_the_bench_judges_each_target_by_its_worst_race_and_keeps_its_keys():
    size = 1280, 720
    races = [
        RaceCosts("kilo", "kilo", 4, 6.9, 16.8, "wipe", 200, 30, 300),
        RaceCosts("keirin", "keirin", 5, 6.0, 9, "RaceScene", 200, 40, 300),
    ]
    found = Findings(races={size: races}, copies_ms={size: 0.5}, tour_retries_ms={size: {"road": 120}})
    assert [(each.value, each.high, each.met) for each in found.targets()] == [
        (6.9, 6.9, True),
        (16.8, 16.7, False),
        (120, 100, False),
    ]
    figures = [
        found.by_key()[f"kilo_1280x720_{key}"] for key in ("mean_ms", "wall_p99_ms", "slowest_ms", "copies")
    ]
    assert figures == [4, 6.9, 16.8, 8]


def test_the_bench_names_a_part_that_it_lacks():
    assert "did you mean frames?" in derny("bench", "frame", code=2).stderr
