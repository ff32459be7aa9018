"""The Tour as it is played, by keys, pad and mouse."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.careers.tour.judging import Outcome
from game.careers.tour.proofs import read_proofs, ride_proof
from game.careers.tour.screens.opening import go_to_event
from game.menus.home import HomeScene
from game.race.sources import RecordedSource
from game.shell.actions import Action
from levels.tour import FOLDER, chapters, read_event
from saves.checking import check_every_file
from saves.cups import CupRace, cup_file, load_cup, save_cup
from saves.tour import Progress, add_progress, events_folder, load_progress, progress_file
from sim.descent.view import rider_in
from tests.lettering import Proofreader
from tests.playing import Player

pytestmark = pytest.mark.usefixtures("no_scenery")

SAMPLES = Path(__file__).parents[3] / "saves" / "samples"
EVENTS = {event.id: event for chapter in chapters() for event in chapter.events}


def at_home():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    return player


def riding(event):
    player = at_home()
    go_to_event(player.app, EVENTS[event])
    player.scene.press(Action.CONFIRM)
    player.wait_while("EventLoading")
    return player


def ride(player, keys_for, until=lambda scene: False):
    """Holds whichever keys the rule asks for, until the try is over."""
    scene, held = player.scene, set()
    while player.scene is scene and not until(scene):
        wanted = set(keys_for(scene))
        for key in wanted ^ held:
            kind = pygame.KEYDOWN if key in wanted else pygame.KEYUP
            pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(key)))
        held = wanted
        player.app.update(1 / 30)
    for key in held:
        player.release(key)
    if player.screen == "Outro":
        player.wait_while("Outro")


def ride_the_proof(player):
    scene = player.scene
    holds = read_proofs(scene.stint.contest)[3][len(scene.stint.earlier)]
    scene.runner.sources[0].commands = RecordedSource([*holds, (10**6, holds[-1][1])]).commands
    ride(player, lambda scene: [])
    return scene.outcome


def stars():
    return load_progress()[0].stars


def out_and_back(scene):
    if not scene.attempt.prompts_done:
        return ["right"] * (0.5 < scene.attempt.seconds < 1.3)
    return (
        ["left"] if scene.attempt.meets("height_m >= 0.5") else ["up"] * scene.attempt.meets("shelter <= 20")
    )


def kick_at(to_go_m):
    def keys(scene):
        left_m = scene.attempt.value("to_go_m")
        return ["up"] * (left_m < to_go_m) + ["right"] * (to_go_m - 7 < left_m < to_go_m)

    return keys


def slowly(scene):
    rider = rider_in(scene.view)
    return ["left"] if rider.speed_mps < 8 else ["up"] * (rider.lever < 0.35)


@pytest.mark.parametrize(
    ("event", "keys_for", "passed"),
    [
        ("find-the-draft", out_and_back, True),
        ("time-the-kick", kick_at(600), False),
        ("load-the-kilo-start", lambda scene: ["down"] if scene.time_s < 0 else ["up"], True),
        ("load-the-kilo-start", lambda scene: ["up"], False),
        ("brake-before-the-bend", slowly, True),
        ("brake-before-the-bend", lambda scene: [], False),
        ("sit-in-an-echelon", lambda scene: ["right"] * (int(scene.time_s / 5) % 2), True),
    ],
)
def test_a_lesson_is_passed_by_doing_what_it_teaches_and_only_so(event, keys_for, passed):
    ride(player := riding(event), keys_for)
    assert (1 in stars().get(event, ())) == passed
    assert not player.app.library.listing().runs


def test_a_newcomer_is_led_from_home_through_a_win_and_a_podium_to_the_next_event():
    player = at_home()
    for keys_for, result in ((out_and_back, "EventResult"), (kick_at(240), "EventPodium")):
        player.tap("return", "return")
        player.wait_while("EventLoading")
        ride(player, keys_for)
        assert player.screen == result
    assert player.scene.podium.riders[0].yours
    player.tap("return")
    player.wait_while("Fanfare")
    assert (player.screen, player.scene.event.id) == ("EventCard", "load-the-kilo-start")


def test_a_retry_is_the_same_race_and_a_failure_says_why():
    player = riding("time-the-kick")
    start = player.scene.race.fingerprint()
    ride(player, kick_at(0))
    assert player.scene.report.outcome.attempts[0].failure.startswith("Too late")
    for press in (lambda: player.tap("return"), lambda: player.pad("y")):
        press()
        player.wait_while("EventLoading")
        assert player.scene.race.fingerprint() == start
        player.wait(3)
    player.tap("escape")
    player.choose("Leave the event")
    assert (player.screen, stars()) == ("EventCard", {})


def test_a_crash_is_not_called_well_ridden_for_the_star_that_came_before_it():
    player = riding("brake-before-the-bend")
    ride(player, lambda scene: slowly(scene) if scene.attempt.prompt else ["left"])
    player.wait_for("EventResult")
    assert (player.scene.heading, player.scene.report.outcome.won) == ("YOU CRASHED", {1})


def test_no_event_names_a_key_that_the_player_may_not_be_using():
    for event in EVENTS.values():
        assert not set("↑↓←→") & set(event.path.read_text(encoding="utf-8")), event.id


def test_the_word_on_a_closed_chapter_does_not_follow_the_player_away():
    player = at_home()
    player.choose("Tour")
    for away in ("right", "escape"):
        player.tap("down", "return")
        assert player.app.notices.showing
        player.tap(away)
        assert not player.app.notices.showing


def test_no_tip_offers_another_lap_after_the_last_pass(monkeypatch):
    tips = []
    monkeypatch.setattr("game.modes.track.trial.broadcast.draw_tip", lambda canvas, tip: tips.append(tip))
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    player = riding("nine-seconds")
    player.app.draw()
    assert tips
    ride(player, lambda scene: ["up"], until=lambda scene: scene.attempt.is_out)
    player.app.update(0.2)
    tips.clear()
    player.app.draw()
    assert (player.screen, tips) == ("EventScene", [])


def test_home_goes_on_past_a_skipped_event_and_comes_back_to_it_when_nothing_new_is_open():
    add_progress(Progress({"time-the-kick": (1,)}))
    player = at_home()
    player.tap("return")
    assert player.scene.event.id == "load-the-kilo-start"
    add_progress(Progress({"the-club-champion": (1,)}))
    player = at_home()
    player.tap("return")
    assert player.scene.event.id == "find-the-draft"


def test_a_win_from_the_car_puts_the_rider_on_the_podium_and_not_the_director():
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    player = riding("win-from-the-car")
    scene = player.scene
    scene.attempt.finish(lambda attempt: read_proofs(scene.stint.contest)[3][0])
    scene.finish()
    winner = player.scene.podium.riders[0]
    assert (winner.name, winner.yours) == (scene.attempt.result.riders[0].name, True)


def test_a_star_counts_even_if_the_game_is_closed_on_the_line():
    player = riding("time-the-kick")
    ride(player, kick_at(240), until=lambda scene: scene.attempt.is_out)
    player.app.quit()
    assert {1, 2} <= set(stars()["time-the-kick"])


def test_stars_that_cannot_be_written_are_kept_until_they_can(home):
    player = riding("time-the-kick")
    progress_file().mkdir(parents=True)
    ride_the_proof(player)
    assert "not saved yet" in player.app.notices.text
    player.tap("escape")
    assert player.scene.ladder.won == 3
    progress_file().rmdir()
    player.app.quit()
    assert stars() == {"time-the-kick": (1, 2, 3)}


def test_a_cup_is_judged_on_screen_as_it_is_unseen_and_its_rival_remembers():
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    cup = next(event for event in EVENTS.values() if event.plan.cup == "bracket")
    player = riding(cup.id)
    for _ in cup.plan.races[1:]:
        ride_the_proof(player)
        assert player.scene.heading == "THROUGH"
        player.tap("return")
        player.wait_while("EventLoading")
    outcome = ride_the_proof(player)
    unseen = ride_proof(outcome.contest, read_proofs(outcome.contest)[3])
    assert (outcome.stars, outcome.order) == (unseen.stars, unseen.order)
    assert player.scene.podium.remark.rider.name == cup.plan.rival.name
    assert player.app.rivalries.with_rider(cup.plan.rival.name).wins == 1


def test_a_low_place_between_a_cups_races_is_not_cheered():
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    ride_the_proof(leading := riding("the-omnium"))
    assert leading.scene._is_good
    leading.app.quit()
    save_cup(EVENTS["the-omnium"], [])
    ride(idle := riding("the-omnium"), lambda scene: [])
    assert (idle.scene.heading, idle.scene._is_good) == ("6th OVERALL", False)


def come_through(player, races):
    for _ in range(races):
        outcome = ride_the_proof(player)
        if not outcome.is_over:
            player.scene.press(Action.CONFIRM)  # a tap's second frame would ride steps before the proof's
            player.wait_while("EventLoading")
    return outcome


def test_a_cup_resumes_in_a_later_game_where_it_was_left_and_is_forgotten_once_it_is_finished():
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    left = come_through(player := riding("the-omnium"), 3)
    player.wait(2)
    player.app.quit()
    assert [each.opens for each in check_every_file() if each.kind == "unfinished cup"] == [True]
    player = riding("the-omnium")
    assert Outcome(left.contest, player.scene.stint.earlier).table == left.table
    assert (come_through(player, 1).won, load_cup(EVENTS["the-omnium"])) == ({1, 2, 3}, [])
    player.tap("r")
    assert len(load_cup(EVENTS["the-omnium"])) == 3


def test_a_cup_that_was_left_in_format_1_is_found_and_offered(home):
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    (home / "cups").mkdir()
    shutil.copy(SAMPLES / "cup-1.json", home / "cups" / "6cd60eff8dacaa72.json")
    go_to_event((player := at_home()).app, EVENTS["the-sprinters-cup"])
    player.scene.draw(page := Proofreader(pygame.Surface((1280, 720))))
    assert "RESUME AT RACE 2 OF 3" in {text for text, _ in page._showing}


def test_a_left_cup_can_be_started_again_and_goes_back_to_any_race_that_has_changed():
    add_progress(Progress(dict.fromkeys(EVENTS, (1,))))
    cup = EVENTS["the-sprinters-cup"]
    come_through(player := riding(cup.id), 2)
    for key, earlier in (("r", 0), ("return", 2)):
        player.tap("escape")
        player.choose("Leave the event")
        player.tap(key)
        player.wait_while("EventLoading")
        assert len(player.scene.stint.earlier) == earlier
    first, second = load_cup(cup)
    for commands in (first.commands, [(1, ("no command",))]):
        save_cup(cup, [first, CupRace(commands, second.fingerprint)])
        player = riding(cup.id)
        assert (len(player.scene.stint.earlier), "has changed" in player.app.notices.text) == (1, True)
    cup_file(cup).write_bytes(b"{")
    player = riding(cup.id)
    assert (player.scene.stint.earlier, "starts again" in player.app.notices.text) == ((), True)
    come_through(player, 1)
    assert [each.read_bytes() for each in cup_file(cup).parent.glob("*.damaged-*")] == [b"{"]
    assert load_cup(cup) == [first]


def test_the_mouse_opens_an_event_watches_its_proof_and_is_kept_out_of_a_closed_chapter():
    player = at_home()
    player.choose("Tour")
    route = player.scene
    player.click(*route._stops[1][0].center)
    player.click(*player.scene._watch_button.center)
    player.wait_while("EventLoading")
    assert (player.screen, player.scene.time_s > 30, stars()) == ("BunchReplay", True, {})
    player.pad("b", "b")
    player.click(*route._tabs[2].center)
    player.pad("a")
    assert (player.scene, player.app.notices.text) == (route, "Win 12 more stars to open this chapter.")


def test_a_dropped_event_is_ridden_and_a_faulty_one_says_why(tmp_path):
    player, text = at_home(), EVENTS["time-the-kick"].path.read_text(encoding="utf-8")
    for name, content in (("faulty", text.replace("390", "-999")), ("time-the-kick", text)):
        (tmp_path / f"{name}.toml").write_text(content, encoding="utf-8")
        player.send(pygame.DROPFILE, file=str(tmp_path / f"{name}.toml"))
        player.wait(0.1)
        player.tap("return")
        player.wait_while("EventLoading")
        assert ("never comes" in player.app.notices.text and player.screen == "EventCard") == (
            name == "faulty"
        )
    ride(player, kick_at(240))
    assert list(stars()) == ["own/time-the-kick"]


def test_a_broken_event_of_your_own_is_mentioned_once_and_never_over_a_race():
    events_folder().mkdir(parents=True)
    (events_folder() / "broken.toml").write_text("name =", "utf-8")
    player = at_home()
    notices = player.app.notices
    go_to_event(player.app, EVENTS["find-the-draft"])
    assert notices.showing
    assert "broken.toml" in notices.text
    player.tap("return")
    assert not notices.showing
    go_to_event(player.app, EVENTS["find-the-draft"])
    assert not notices.showing


def test_only_an_event_with_proofs_offers_to_show_them(tmp_path):
    (own := tmp_path / "mine.toml").write_bytes((FOLDER / "events" / "find-the-draft.toml").read_bytes())
    player, offered = at_home(), []
    for event in (EVENTS["find-the-draft"], read_event(own)):
        go_to_event(player.app, event)
        player.tap("down")
        offered.append((player.screen, Action.REPLAY in [hint.cap for hint in player.app.input.hinted]))
    assert offered == [("EventCard", True), ("EventCard", False)]
