"""Taking the bars, a pace of one's own, following, and where the player's time goes."""

import pygame
import pytest

from game.menus.home import HomeScene
from game.modes.road.controls.offers import moments_of
from game.modes.road.controls.tips import Tips
from game.modes.road.mode import RoadMode
from game.modes.road.picture.shot import Shot
from game.modes.road.reading.finishing import finishes_in
from game.modes.road.reading.route import Route
from game.modes.road.showing.playback import _auto_speeds
from game.race.live import race_scene
from game.race.mode import Ride
from game.shell.key_script import read_key_script
from levels.courses.legs import Itinerary, Leg, build_course
from levels.peloton import peloton
from saves.schemas.road import Slowdowns
from saves.verifying import why_unverified
from sim.bunch.body import Controls
from sim.bunch.conditions import Weather
from sim.bunch.handling import TOP_RUNG
from sim.road import state
from sim.road.saddle import Bars, Call
from tests.game.modes.test_road_falls_on_screen import Reader
from tests.game.modes.test_road_on_screen import play_until, racing, save_and_resume
from tests.lettering import Proofreader
from tests.playing import Player
from tests.roads import even_road, road_setup

pytestmark = pytest.mark.usefixtures("no_scenery")

FEW = {"teams": peloton()[:3], "incidents": False}


@pytest.fixture
def player():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    return player


def course(*legs):
    return build_course(Itinerary("Test", legs, start_m=800))


def given(scene, kind):
    return [each for _, held in scene.recorder.commands for each in held if isinstance(each, kind)]


def steering(player, scene):
    play_until(player, lambda: scene.handover.steering)


def test_space_takes_the_bars_in_real_time_after_a_run_in_and_gives_them_back(player):
    scene = racing(player, course=even_road(40), **FEW)
    player.wait(4)
    assert scene.playback.speed > 10
    player.tap("space")
    speeds = []
    while not scene.handover.steering:
        assert not given(scene, Controls)
        player.app.update(1 / 60)
        speeds.append(scene.playback.speed)
    assert 2 < len(speeds) / 60 < 4.5
    assert speeds[-1] == pytest.approx(1, abs=0.1)
    player.hold("up")
    player.wait(1.5)
    assert scene.session.exact.rung[scene.session.you] == TOP_RUNG
    player.release("up")
    player.tap("space")
    player.wait(7)
    assert given(scene, Bars) == [Bars(True), Bars(False)]
    assert (scene.session.exact.wheel_by_wheel.any(), scene.race.effort.rung) == (False, "sit")


def test_the_pause_menu_and_a_pads_trigger_take_the_bars_too(player):
    scene = racing(player, **FEW)
    player.tap("escape")
    player.choose("Take the bars")
    assert scene.session.holds_bars
    for value in (32767, 0):
        axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
        player.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    assert not scene.session.holds_bars


def test_the_run_in_never_ends_just_before_a_corner_that_needs_the_brakes(player):
    scene = racing(player, course=course(Leg(6, -0.07, twistiness=1), Leg(4)), **FEW)
    waits_s = []
    for _ in range(8):
        play_until(player, lambda: not scene.session.exact.wheel_by_wheel.any())
        player.tap("space")
        play_until(player, lambda: scene.race.holds_bars)
        from_s = scene.race.time_s
        steering(player, scene)
        waits_s.append(scene.race.time_s - from_s)
        you = scene.race.riders[scene.session.you]
        for corner in scene.broadcast.route.corners:
            if corner.tight_m > you.distance_m and you.speed_mps > 1.05 * corner.safe_mps:
                braking_m = (you.speed_mps**2 - corner.safe_mps**2) / (2 * corner.slowing_mps2)
                assert corner.tight_m - you.distance_m > braking_m + 1.5 * you.speed_mps
        player.tap("space")
    assert 2.6 < max(waits_s) < 30


@pytest.mark.parametrize("to_go_m", [3000, 1000, 0])
def test_the_game_hands_over_the_bars_once_where_the_settings_say(player, to_go_m):
    player.app.remember(Slowdowns(), **({} if to_go_m == 3000 else {"handover_m": to_go_m}))
    scene = racing(player, course=even_road(4), **FEW)
    play_until(player, lambda: scene.session.holds_bars or scene.session.to_go_m < 700)
    assert scene.session.holds_bars == bool(to_go_m)
    if to_go_m:
        assert to_go_m - 100 < scene.session.to_go_m <= to_go_m
        steering(player, scene)
        player.tap("space")
        scene = save_and_resume(player)
        player.wait(3)
        assert not scene.session.holds_bars


def test_the_last_climb_is_offered_and_enter_takes_the_bars_and_gives_them_back_over_the_top(player):
    scene = racing(player, course=course(Leg(2), Leg(0.8, 0.07), Leg(6)), **FEW)
    for words, held in (("The last climb", True), ("Over the top", False)):
        play_until(player, lambda: scene.is_offering)
        assert scene.session.to_go_m > 5800
        scene.draw(page := Reader())
        assert any(words in text and "the bars" in text for text in page.read)
        player.tap("return")
        assert (player.scene, scene.session.holds_bars) == (scene, held)


def test_a_finales_sectors_descents_and_crosswinds_are_offered_and_an_early_climb_is_not():
    def offered(level):
        return " ".join(moment.words for moment in moments_of(Route(road_setup(level))))

    assert offered("miners-road").count("cobbles") == 3
    assert ("descent" in offered("three-passes"), offered("three-passes").count("climb")) == (True, 1)
    early = course(Leg(2, 0.07), Leg(60))
    assert moments_of(Route(road_setup(course=early))) == []
    assert "Crosswind" in moments_of(Route(road_setup(course=even_road(40), weather=Weather(9, 90))))[0].words


def test_the_pace_that_is_shown_for_a_climb_lasts_to_the_top_and_little_more(player):
    player.app.remember(Slowdowns(), handover_m=0)
    scene = racing(player, course=course(Leg(7, 0.08), Leg(2)), **FEW)
    you = scene.session.you
    player.wait(0.5)
    player.tap("1", "up", "up", "down", "down")
    shown_w, least = scene.saddle.ladder.effort.power_w, 1.0
    while scene.session.to_go_m > 2100:
        scene.after_step(scene.runner.step())
        assert scene.race.riders[you].power_w == pytest.approx(shown_w, rel=0.02)
        least = min(least, scene.race.reserve_share(you))
    assert 0.02 < least < 0.5


@pytest.mark.parametrize("key", ["1", "s"])
def test_own_pace_holds_when_he_takes_the_bars_and_the_same_key_ends_it(player, key):
    scene = racing(player, course=even_road(40), **FEW)
    player.wait(0.5)
    player.tap("1", "space")
    steering(player, scene)
    player.wait(0.5)
    assert given(scene, Controls)[-1].lock
    player.tap(key)
    player.wait(0.5)
    assert not given(scene, Controls)[-1].lock
    assert scene.race.effort.power_w is None
    player.tap(key)
    player.wait(0.5)
    assert given(scene, Controls)[-1].lock


def test_a_rival_is_chosen_with_the_arrows_and_enter_and_an_arrow_leaves_him(player):
    scene = racing(player, **FEW)
    player.tap("return", "up", "return", "return")
    player.wait(1)
    names = scene.broadcast.start_list
    rivals = [rider for rider in range(names.size) if rider not in names.own]
    assert scene.race.effort.follow == min(rivals, key=names.seedings.__getitem__)
    player.tap("right")
    player.wait(1)
    assert scene.race.effort.follow is None


def test_he_is_put_on_his_trains_wheel_and_enter_finds_it_again_and_calls_it(player):
    scene = racing(player, course=even_road(6), **FEW)
    steering(player, scene)
    player.wait(0.2)
    last_man = scene.session.train[-1]
    assert scene.race.effort.follow == last_man
    player.tap("left")
    player.wait(0.2)
    assert scene.race.effort.follow is None
    player.tap("return", "return")
    player.wait(0.2)
    assert (scene.race.effort.follow, given(scene, Call), player.scene) == (last_man, [Call("go")], scene)


@pytest.mark.parametrize("after_s", [0, 1.5, 6], ids=["just asked for", "in the run-in", "steering"])
def test_a_race_resumes_with_the_bars_and_verifies(player, after_s):
    scene = racing(player, course=even_road(5), **FEW)
    player.wait(1)
    player.tap("space")
    player.wait(after_s)
    scene = save_and_resume(player)
    assert scene.session.holds_bars
    player.hold("up")
    player.wait(6)
    assert given(scene, Controls)[-1].push == 1
    scene.finish()
    assert why_unverified(scene.autosave.run) is None


def test_a_key_script_rides_the_same_race_at_any_playback_and_with_any_settings(player, tmp_path):
    script = tmp_path / "keys.txt"
    keys = "10 tap 1\n15 tap up\n30 tap space\n36 press up\n38 release up\n38 tap left\n45 tap space\n"
    fingerprints = set()
    for speed_key, frame_s, handover_m in (("-", 0.1, 0), ("=", 1 / 30, 5000)):
        player.app.remember(Slowdowns(), handover_m=handover_m)
        script.write_text(f"{keys}0 tap {speed_key}\n40 tap {speed_key}\n60 tap 1\n130 tap escape\n", "utf-8")
        player.app.script, player.app.scripted = read_key_script(script), True
        scene = racing(player, course=even_road(4), **FEW)
        while player.scene is scene:  # until the script pauses it
            player.app.update(frame_s)
        assert given(scene, Bars) == [Bars(True), Bars(False), Bars(True)]
        fingerprints.add(scene.race.fingerprint())
        player.app.back_to(scene)
        scene.leave(saving=False)
    assert len(fingerprints) == 1


def test_a_summit_finale_takes_about_four_minutes_and_most_of_them_go_to_the_climb(player):
    scene = racing(player, course=course(Leg(15), Leg(15, 0.075)), **FEW)
    to_go_m = []
    while scene in player.app.scenes:
        if player.screen == "Dialog":
            player.choose("Ride on")
        player.app.update(1 / 10)
        to_go_m.append(scene.session.to_go_m)
    valley_s, climb_s, last_km_s = (
        sum(low < each <= high for each in to_go_m) / 10
        for low, high in ((15e3, 30e3), (1e3, 15e3), (0, 1e3))
    )
    assert climb_s > 2 * last_km_s > 2 * valley_s
    assert 180 < valley_s + climb_s + last_km_s < 320


def test_a_finale_of_many_sectors_cruises_faster_to_pay_for_announcing_them():
    def cruise_s(level):
        route = Route(road_setup(level))
        return (route.expected_times_s() / _auto_speeds(route))[-300:-30].sum()  # from 30 km to 3 km

    assert cruise_s("miners-road") < cruise_s("salt-marshes") - 25


def test_with_the_bars_the_panels_cover_a_quarter_at_most_and_their_words_fit(player, monkeypatch):
    scene = racing(player, course=course(Leg(4), Leg(0.7, 0.08)), **FEW)
    monkeypatch.setattr(Shot, "draw", lambda *_: None)
    steering(player, scene)
    covered = []
    while player.scene is scene:
        (surface := pygame.Surface((1280, 720))).fill("magenta")
        scene.draw(page := Proofreader(surface, True, player.app.input.name_of))
        assert page.faults() == []
        covered.append(1 - pygame.mask.from_threshold(surface, "magenta", (1, 1, 1)).count() / (1280 * 720))
        for _ in range(50):
            if player.scene is scene:
                player.app.update(1 / 10)
    assert 0.1 < min(covered) <= max(covered) <= 0.25


def test_after_a_puncture_he_gets_another_run_in(player):
    scene = racing(player, **FEW)
    player.tap("space")
    steering(player, scene)
    play_until(player, lambda: scene.race.contest.fine_steps)
    rider = scene.race.riders[scene.session.you]
    rider.status, rider.stopped_until_s = state.STOPPED, scene.race.time_s + 20
    player.wait(1)
    assert (scene.session.holds_bars, scene.handover.steering, scene.handover.count) == (True, False, 0)
    play_until(player, lambda: scene.handover.count == 2)
    steering(player, scene)


def test_the_tips_keep_the_trains_call_for_the_last_kilometre(player):
    scene = racing(player, course=even_road(6), **FEW)
    steering(player, scene)
    player.wait(0.2)
    tips = Tips(player.app, scene.session, scene.broadcast, scene.saddle)
    assert "last kilometre" in tips.advice()
    player.tap("return")
    assert tips.advice().startswith("Too soon")


def read_off(scene):
    scene.draw(page := Reader())
    return page.read


@pytest.mark.parametrize("seat", ["saddle", "car"])
def test_what_is_drawn_before_the_first_step_leaves_no_words_of_the_other_seat(player, seat):
    player.app.push(
        scene := race_scene(Ride(player.app, RoadMode(road_setup(player_team=0, seat=seat, **FEW))))
    )
    scene.rehearse(Reader())
    player.app.update(1 / 60)
    words = read_off(scene)
    assert any("Your staff runs the plan" in each for each in words) == (seat == "car")
    assert (scene.broadcast.start_list.surnames[scene.session.you].upper() in words) == (seat == "car")


def test_once_the_winner_is_home_a_late_rider_is_shown_the_time_that_he_will_lose(player, monkeypatch):
    scene = racing(player, course=even_road(2), **FEW)
    session, gaps = scene.session, []
    steering(player, scene)
    player.hold("down")
    play_until(player, lambda: session.exact.speed_mps[session.you] < 1)
    player.wait(10)
    player.release("down")
    player.hold("up")
    play_until(player, lambda: session.to_go_m < 40)
    monkeypatch.setattr(Reader, "digits", lambda self, text, *more, **named: gaps.append(text) or 0)
    read_off(scene)
    play_until(player, lambda: session.place)
    finishes = finishes_in(session.recorder.events)
    lost_s = finishes[session.place - 1].time_s - finishes[0].time_s
    assert lost_s > 10
    (shown,) = (gap[1:].split(":") for gap in gaps if gap.startswith("+"))
    assert 60 * int(shown[0]) + int(shown[1]) == pytest.approx(lost_s, abs=1.5)
