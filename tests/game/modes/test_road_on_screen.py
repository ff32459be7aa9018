import numpy as np
import pygame
import pytest

from game.menus.home import HomeScene
from game.modes.road.mode import RoadMode
from game.modes.road.panels.close_panels import draw_standing
from game.modes.road.picture import shot
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.race.live import start
from game.race.mode import Ride
from levels.peloton import peloton
from saves import midway
from saves.schemas.road import Slowdowns
from saves.verifying import why_unverified
from sim.road import race as road
from sim.road import state
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.frame_time import Lateness
from sprites.palette import RED
from tests.playing import Player
from tests.roads import even_road, road_setup, short_course

pytestmark = pytest.mark.usefixtures("no_scenery")


@pytest.fixture
def player():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    return player


def racing(player, **changes):
    setup = road_setup(**{"course": even_road(10), "player_team": 0} | changes)
    player.app.push(start(Ride(player.app, RoadMode(setup))))
    player.wait_for("RoadScene")
    return player.scene


def play_until(player, reached):
    for _ in range(30_000):
        if reached():
            return
        player.app.update(1 / 20)
    raise AssertionError(f"still at {player.screen}")


def test_from_the_title_a_dropped_course_is_raced_to_its_results_and_replay(player, tmp_path):
    player.send(pygame.DROPFILE, file=str(short_course(tmp_path, km=2)))
    player.tap("return")
    player.wait_for("RoadResults")
    assert player.scene.run.setup.course.name == "Short"
    assert player.scene.run.recording.result.player.status == "finished"
    player.tap("right", "down", "right", "v", "tab", "tab", "c", "down")
    player.wait(3)
    assert player.screen == "RoadReplay"
    player.tap("escape", "return")
    assert (player.screen, len(player.app.library.listing().runs)) == ("Briefing", 1)


def test_the_briefings_choices_and_plan_reach_the_race(player):
    player.choose("Road race")
    for label in ("Course", "Team", "Rider"):
        while player.scene.menu.focused.label != label:
            player.tap("down")
        player.tap("left")
    player.choose("Edit the plan")
    staffs = player.scene.plan
    player.tap("down", "right", "escape")
    player.choose("Ride")
    player.wait_for("RoadScene")
    setup = player.scene.session.race.setup
    assert (setup.level, setup.teams[setup.player_team].name) == ("heath-tracks", "Wintergale")
    assert setup.player_rider == (staffs.roles.index("leader") - 1) % 8
    assert setup.player_plan.doctrine != staffs.doctrine


def test_taps_climb_the_ladder_and_only_holding_attacks(player):
    scene = racing(player)
    player.tap("up", "up", "up", "up", "right")
    assert (scene.saddle.ladder.effort.rung, scene.saddle.ladder.effort.place) == ("pull", 1)
    player.hold("up")
    player.wait(6)
    assert scene.session.race.riders[scene.session.you].mode == state.ATTACK
    player.release("up")
    assert scene.saddle.ladder.effort.rung == "pull"


def test_the_radio_stops_the_clock_and_an_order_is_sent_at_once_and_heard_later(player):
    scene = racing(player, seat="car", course=even_road(30))
    player.wait(8)
    player.tap("return")
    stopped_s = scene.time_s
    player.wait(2)
    player.tap("down", "return", "return")
    assert scene.time_s == stopped_s
    player.tap("return")
    assert [(report.order.intent, report.fate) for report in scene.session.reports] == [("save", "sent")]
    play_until(player, lambda: scene.time_s > stopped_s + 35)
    assert scene.session.reports[-1].fate in ("heard", "refused")


@pytest.mark.parametrize("intent", range(8))
def test_every_intent_can_be_sent_with_its_last_choices(player, intent):
    scene = racing(player)
    player.tap("return", *["down"] * intent, "return")
    while player.screen == "RadioScene":
        player.tap("up", "return")
    player.wait(5)
    assert scene.session.race.radio.air.orders == 1


def test_an_attack_slows_or_stops_the_race_as_the_player_chose(player):
    def seconds_raced(reaction):
        player.app.change_settings(heeding=Slowdowns(*[reaction] * 5))
        scene = racing(player, course=even_road(100))
        play_until(player, lambda: any(item.matter == "attacks" for item in scene.session.story.news))
        from_s = scene.time_s
        player.wait(3)
        scene.leave(saving=False)
        return scene.time_s - from_s

    stopped, slowed, ignored = map(seconds_raced, ("stop", "slow", "ignore"))
    assert stopped == 0 < slowed < 5 < ignored


def test_tab_skips_to_the_next_event_and_no_further(player):
    scene = racing(player, course=even_road(100))
    player.wait(20)
    told = len(scene.session.story.news)
    player.tap("tab")
    play_until(player, lambda: not scene.playback.skipping)
    (event,) = (item for item in scene.session.story.news[told:] if item.matter)
    assert event.time_s - 5 <= scene.time_s <= event.time_s


def test_a_dropped_rider_is_offered_a_team_mates_saddle(player):
    scene = racing(player, course=even_road(20, 0.06), player_rider=3)
    player.wait_for("Dialog")
    player.tap("down", "return")
    player.wait(3)
    taken = scene.session.race.saddled
    assert scene.session.race.riders[taken].distance_m > scene.session.race.riders[3].distance_m
    player.tap("escape")
    player.choose("Skip to the finish")
    assert player.scene.run.recording.result.player.number == taken + 1


def test_finale_only_starts_at_30_km_from_the_race_that_the_staff_rode(player):
    scene = racing(player, course=even_road(60), finale_only=True)
    race, staffs = scene.session.race, road.RoadRace(scene.session.race.setup)
    assert race.riders[scene.session.you].distance_m == pytest.approx(30_000, abs=200)
    staffs.ride((), round(race.time_s / 5))
    assert np.allclose(race.riders["glycogen"][8:], staffs.riders["glycogen"][8:], atol=1e-3)


def test_finale_only_starts_at_30_km_even_if_the_rider_is_out_before_it(player, monkeypatch):
    line_up = road.line_up

    def with_a_crash(setup):
        tables = line_up(setup)
        tables.riders[1].status = state.CRASHED_OUT
        return tables

    monkeypatch.setattr(road, "line_up", with_a_crash)
    racing(player, course=even_road(40), finale_only=True, player_rider=1)
    player.wait_for("Dialog")
    assert player.app.scenes[-2].session.exact.distance_m[:8].max() == pytest.approx(10_000, abs=200)


def save_and_resume(player):
    player.tap("escape")
    player.choose("Save and leave")
    player.choose("Road race")
    player.choose("Resume")
    player.wait_for("RoadScene")
    return player.scene


def test_after_saving_the_briefing_is_on_resume_and_shows_that_race(player):
    player.choose("Road race")
    briefing, saved = player.scene, player.scene.mode.setup
    player.choose("Ride")
    player.wait_for("RoadScene")
    player.wait(1)
    player.tap("escape")
    player.choose("Save and leave")
    assert (briefing.menu.focused.label, briefing.outlook_shown.setup) == ("Resume", saved)
    player.tap("up")
    assert briefing.outlook_shown.setup == briefing.mode.setup != saved


def test_a_save_that_goes_bad_under_the_briefing_is_named_and_no_longer_offered(player):
    racing(player)
    player.wait(1)
    player.tap("escape")
    player.choose("Save and leave")
    player.choose("Road race")
    (file,) = midway.saved_races().folder.glob("*.derny")
    file.write_bytes(file.read_bytes()[:-100])
    player.tap("down")
    assert file.name in player.app.notices.text
    assert "Resume" not in [item.label for item in player.scene.menu.items]
    assert file.exists()


@pytest.mark.parametrize(("rider", "is_red"), [(3, True), (20, False)], ids=["a team-mate", "a rival"])
def test_only_the_players_team_has_its_place_in_red(rider, is_red):
    setup = road_setup(course=even_road(10), player_team=0)
    field, canvas = field_in(road.RoadRace(setup).view()), Canvas(pygame.Surface((1280, 720)))
    draw_standing(canvas, field, rider, Situation(field, StartList(setup), None), Route(setup), [], 0)
    assert (canvas.surface.get_at((225, 20))[:3] == RED) == is_red


def test_in_late_frames_the_groups_tags_wait_and_then_catch_up(player, monkeypatch):
    late, tagged = [False], []
    monkeypatch.setattr(Lateness, "is_late", lambda *_, **__: late[0])
    monkeypatch.setattr(shot, "draw_groups", lambda canvas, camera, road, groups, *_: tagged.append(groups))
    racing(player)
    player.app.go_live()
    for late[0] in (False, True, False):
        player.wait(6)
    assert tagged[-3] is tagged[-2] is not tagged[-1]


def test_a_saved_race_resumes_verifies_and_then_makes_way_for_its_run(player):
    scene = racing(player)
    player.tap("up", "up")
    player.wait(20)
    save_and_resume(player)
    player.tap("escape")
    player.choose("Skip to the finish")
    run = player.scene.run
    assert why_unverified(run) is None
    assert run.recording.result.team_days[scene.session.you].tasks["pulling"].distance_m > 0
    assert midway.saved_races().listing().runs == []


@pytest.mark.parametrize("seat", ["saddle", "car"])
def test_a_race_saved_in_its_last_kilometre_resumes_there_and_ends_as_it_would_have(player, seat):
    def near_the_line():
        scene = racing(player, course=even_road(3), seat=seat, teams=peloton()[:3])
        play_until(
            player, lambda: scene.session.exact.distance_m.max() > 2700 and not scene.race.is_on_a_tick
        )
        return scene

    left = near_the_line()
    resumed = save_and_resume(player)
    assert player.app.library.listing().runs == []
    assert resumed.session.saddled == (left.session.you if seat == "saddle" else None)
    player.wait(2)  # a count gives whoever holds the bars time to find his keys
    assert (resumed.race.fingerprint() == left.race.fingerprint()) == (seat == "saddle")
    player.wait_for("RoadResults")
    run = player.scene.run
    assert run.recording.result.player.status == "finished"
    assert why_unverified(run) is None
    assert (len(player.app.library.listing().runs), midway.saved_races().listing().runs) == (1, [])

    near_the_line()
    player.wait_for("RoadResults")
    assert player.scene.run.recording.result == run.recording.result


def test_a_race_saved_under_another_model_resumes_and_declines_to_be_verified(player, monkeypatch):
    scene = racing(player)
    player.wait(10)
    scene.leave(saving=True)
    monkeypatch.setattr(road, "MODEL_VERSION", road.MODEL_VERSION + 1)
    player.send(pygame.DROPFILE, file=midway.saved_races().listing().runs[0].file)
    player.wait_for("RoadScene")
    assert player.scene.time_s >= scene.time_s
    player.scene.finish()
    assert "resumed with another" in why_unverified(player.scene.run)


def test_closing_the_window_saves_the_race_and_retrying_asks_first(player):
    scene = racing(player)
    player.wait(5)
    player.tap("r", "return")
    assert player.scene is scene
    player.send(pygame.QUIT)
    (saved,) = midway.saved_races().listing().runs
    assert midway.saved_races().read(saved).recording.trace.times_s[-1] == scene.session.race.time_s


def test_a_file_dropped_on_a_race_changes_nothing(player, tmp_path):
    racing(player).finish()
    undisturbed = player.scene.run.recording.result
    scene = racing(player)
    player.send(pygame.DROPFILE, file=str(short_course(tmp_path)))
    scene.finish()
    assert player.scene.run.recording.result.player.status == undisturbed.player.status == "finished"
    assert midway.saved_races().listing().runs == []


def test_an_order_and_a_rung_that_no_step_has_taken_yet_are_saved_too(player):
    racing(player)
    player.tap("-", "-", "-", "up", "up", "return", "down", "return", "return", "return")
    save_and_resume(player)
    player.wait(1)
    race = player.scene.session.race
    assert (race.radio.air.orders, race.effort.rung) == (1, "pull")


def test_leaving_without_saving_keeps_nothing_even_in_the_last_kilometre(player):
    scene = racing(player, course=even_road(2))
    play_until(player, lambda: scene.session.race.contest.fine_steps)
    player.tap("escape")
    player.choose("Leave the race")
    assert player.app.library.listing().runs == midway.saved_races().listing().runs == []
