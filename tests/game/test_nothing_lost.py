"""Progress survives a second window, a full disk, a kill and a change of model."""

import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame
import pytest

from game.menus.home import HomeScene
from saves import midway
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS
from saves.settings import load_settings
from saves.writing import sweep_the_data_folder, write_atomically
from sim.road import race as road
from sim.track.athletes import middle_rider
from sim.track.keirin import race as keirin
from tests.careers import fresh, only_career, store
from tests.playing import Player, derny
from tests.seasons import advance, small_world

pytestmark = pytest.mark.usefixtures("no_scenery")

RELEASED = Path(__file__).parents[1] / "saves" / "released" / "0.3.0"


def window(*choices):
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    for label in choices:
        player.choose(label)
    return player


def stored(home):
    return {path.name: path.read_bytes() for path in home.rglob("[!.]*") if path.is_file()}


def from_0_3_0(home, pattern):
    for path in RELEASED.glob(pattern):
        write_atomically(home / path.relative_to(RELEASED), path.read_bytes())


@contextmanager
def a_full_disk():
    def full(_):
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        yield


@pytest.mark.parametrize(
    ("folder", "career", "label", "step"),
    [
        (KEIRIN_CAREERS, fresh, "Keirin career", ("return", "return")),
        (DIRECTOR_CAREERS, small_world, "Director", ("return", "escape")),
    ],
)
def test_a_career_opens_in_one_window_at_a_time_and_as_the_other_left_it(folder, career, label, step):
    store(folder, career())
    first, second = window(label), window(label)
    first.tap("return")
    second.tap("return")
    assert (len(second.app.scenes), "open in another window" in second.app.notices.text) == (3, True)
    first.tap(*step)
    first.app.back_to(first.app.scenes[0])
    played = only_career(folder)
    second.tap("return")
    assert second.scene.career == played != career()


def test_looking_never_saves(home):
    director = small_world()
    advance(director, 36)
    store(DIRECTOR_CAREERS, director)
    from_0_3_0(home, "careers/*-race.*")
    before, player = stored(home), window()
    for career, screens in (
        ("Director", ("Season planner", "Hierarchy", "Inbox", "Calendar", "Rankings", "Who plans")),
        ("Keirin career", ("Rivals", "Team", "Charts", "Trophies", "Back to the meeting")),
    ):
        player.choose(career)
        player.tap("return")
        for label in screens:
            player.choose(label)
            player.tap("down", "escape")
        player.tap("escape")
    player.app.quit()
    assert stored(home) == before


def test_a_setting_changed_in_one_window_leaves_the_others_alone():
    first, second = window(), window()
    first.app.change_settings(name="Zoë", volume_percent=10, lessons_passed=("Find the draft",))
    second.tap("f")
    saved = load_settings()
    assert (saved.name, saved.volume_percent, len(saved.lessons_passed), saved.fullscreen) == (
        "Zoë",
        10,
        1,
        True,
    )


def test_a_road_race_that_could_not_be_saved_is_written_once_there_is_room(home):
    player = window("Road race", "Ride")
    player.wait_for("RoadScene")
    player.wait(1)
    with a_full_disk():
        player.tap("escape")
        player.choose("Save and leave")
        player.wait(6)
    assert not list(home.glob("saved/*"))
    player.wait(6)
    assert midway.read_saved(*home.glob("saved/*")).snapshot


@pytest.mark.parametrize("insists", [False, True])
def test_the_game_asks_once_before_it_closes_with_something_unsaved(monkeypatch, insists):
    player, seen = window(), []
    monkeypatch.setattr(player.app.warm_up, "start", lambda *_, **__: None)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    with ExitStack() as disk:
        disk.enter_context(a_full_disk())
        player.app.change_settings(name="Zoë")

        def each_frame():
            seen.append(player.app.scenes and player.screen)
            if seen[-1] == "NotSaved" and not insists:
                disk.close()
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
            elif seen[-1]:
                pygame.event.post(pygame.Event(pygame.QUIT))

        player.app.run(after_frame=each_frame)
    assert ("NotSaved" in seen, load_settings().name) == (True, "You" if insists else "Zoë")


def test_a_setting_that_could_not_be_saved_is_tried_again_on_quitting():
    player = window()
    with a_full_disk():
        player.app.change_settings(name="Zoë")
    player.app.quit()
    assert load_settings().name == "Zoë"


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_stage_keeps_its_checkpoint_until_the_career_is_saved_and_quitting_tries_again(home, leaves_first):
    career = small_world()
    advance(career, 34)
    store(DIRECTOR_CAREERS, career)
    player = window("Director")
    player.tap("return")
    player.choose("Ride or direct")
    player.tap("return")
    player.wait_for("RoadScene")
    player.wait(16)
    with a_full_disk():
        player.scene.finish()
        if leaves_first:
            player.app.back_to(player.app.scenes[0])
            player.choose("Director")
            player.tap("return")
            assert player.scene.career.classifications
            player.tap("escape")
    assert (only_career(DIRECTOR_CAREERS), len(list(home.glob("directors/*.derny")))) == (career, 1)
    player.app.quit()
    assert only_career(DIRECTOR_CAREERS).classifications[0].stages


def back_in_the_stage():
    player = window("Director")
    player.tap("return")
    player.choose("Back to the race")
    player.choose("Resume")
    player.wait_for("RoadScene")
    return player


def back_in_the_keirin():
    player = window("Keirin career")
    player.tap("return", "return")
    player.wait_for("MeetingScene")
    player.tap("return")
    while player.screen == "LoadingScene":
        player.wait(0.05)
    return player, next(scene for scene in player.app.scenes if hasattr(scene, "recorder")).race


def test_a_keirin_left_in_0_3_0_starts_again_and_says_so(home):
    from_0_3_0(home, "careers/*-race.*")
    player, race = back_in_the_keirin()
    assert race.time_s < 1
    assert player.app.notices.text == (
        "This race starts again. It was left under version 1 of the 'keirin' model, "
        f"and this Derny has version {keirin.MODEL_VERSION}."
    )


@pytest.mark.parametrize(("physics_differ", "fate"), [(False, "resumes"), (True, "starts again")])
def test_under_a_new_model_a_keirin_resumes_only_if_its_commands_lead_to_the_same_point(
    home, monkeypatch, physics_differ, fate
):
    from_0_3_0(home, "careers/*-race.*")
    player = back_in_the_keirin()[0]
    player.to_the_gun("CareerRace")
    player.wait(15)
    player.app.quit()
    monkeypatch.setattr(keirin, "MODEL_VERSION", 99)
    if physics_differ:
        monkeypatch.setattr("sim.keirin_career.progress.athlete", lambda *_: middle_rider("A3"))
    player, race = back_in_the_keirin()
    assert (race.time_s > 14, player.app.notices.text.split(".")[0]) == (
        not physics_differ,
        f"This race {fate}",
    )
    assert "version 99" in player.app.notices.text


def back_on_the_road():
    player = window("Road race", "Resume")
    player.wait_for("RoadScene")
    return player


@pytest.mark.parametrize(("state_fits", "fate"), [(True, "resumes"), (False, "starts again")])
def test_a_road_race_left_under_another_model_says_what_becomes_of_it(home, monkeypatch, state_fits, fate):
    from_0_3_0(home, "saved/*")
    monkeypatch.setattr(road, "MODEL_VERSION", 99)
    if not state_fits:
        monkeypatch.setattr("sim.road.snapshot.MOST_WISH", -1)
    player = back_on_the_road()
    assert round(player.scene.time_s) == (140 if state_fits else 0)  # its first frame may have been played
    assert player.app.notices.text == (
        f"This race {fate}. It was left under version 3 of the 'road' model, and this Derny has version 99."
    )


def test_a_stage_left_in_0_3_0_resumes_and_counts(home):
    from_0_3_0(home, "directors/*-stage.*")
    player = back_in_the_stage()
    assert round(player.scene.time_s) == 130
    player.scene.finish()
    assert len(only_career(DIRECTOR_CAREERS).classifications[0].stages) == 2
    assert not list(home.glob("directors/*.derny"))


def test_the_checkpoint_of_an_earlier_stage_is_not_offered(home):
    from_0_3_0(home, "directors/*-stage.*")
    advance(career := only_career(DIRECTOR_CAREERS), 35)
    store(DIRECTOR_CAREERS, career, "director-mid-stage")
    player = window("Director")
    player.tap("return")
    assert player.scene.menu.focused.label == "Delegate the race"


def test_a_road_race_resumed_in_two_windows_keeps_both(home):
    from_0_3_0(home, "saved/*")
    first, second = back_on_the_road(), back_on_the_road()
    first.wait(4)
    second.wait(1)
    times_s = {player.scene.session.race.time_s for player in (first, second)}
    first.app.quit()
    second.app.quit()
    saved = [midway.read_saved(path) for path in home.glob("saved/*.derny")]
    assert {each.run.recording.trace.times_s[-1] for each in saved} == times_s
    assert len(times_s) == 2


def test_temporary_files_that_a_kill_left_are_removed(home, tmp_path):
    ours, fresh_one = home / "runs" / f".{'a' * 16}.tmp", home / "runs" / f".derny-{'b' * 16}.tmp"
    ours_outside, theirs = tmp_path / f".derny-{'c' * 16}.tmp", tmp_path / f".{'d' * 16}.tmp"
    ours.parent.mkdir(parents=True)
    for path in (ours, ours_outside, theirs, fresh_one):
        path.touch()
        if path != fresh_one:
            os.utime(path, (0, 0))
    sweep_the_data_folder()
    write_atomically(tmp_path / "run.csv", b"")
    assert set(tmp_path.rglob("*.tmp")) == {fresh_one, theirs}


@pytest.mark.parametrize(
    "options",
    ["--save a.png --shot end:a.png", "--shot 1:a.png --shot 2:./A.png", "--keys k.png --shot 1:k.png"],
)
def test_no_screenshot_takes_the_place_of_another_file(tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    Path("k.png").touch()
    assert "would overwrite" in derny("play", "kilo", "--headless", *options.split(), code=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["k.png"]
