"""A segment's screens, driven by keys and dropped files."""

import csv
import time

import numpy as np
import pygame
import pytest

from game.cli.launch import open_app
from game.menus.home import HomeScene
from game.modes.segment import route_profile
from game.modes.segment.mode import SegmentMode
from game.modes.segment.offers import offer_of
from game.race.live import race_scene
from game.race.mode import Ride
from game.race.replay import ReplayScene
from game.shell.actions import Action
from game.shell.key_script import KeyEvent, KeyScript
from game.ui.words import minutes
from levels.segments import Segment
from saves.routes import RouteLibrary
from saves.run_file import new_run
from saves.verifying import why_unverified
from sim.bunch.body import HANDS_OFF
from sim.bunch.conditions import Conditions
from sim.bunch.road import centre_line
from sim.core.recording import replay_commands
from sim.segment import tuning
from sim.segment.view import rider_in
from sprites.canvas import Canvas
from sprites.outline import Profile
from tests.bends import arc, road_of, straight
from tests.playing import Player
from tests.routes import gpx, place, timed

LONG_CLIMB = Segment("climb", road_of(straight(1100), grade=0.14))  # long enough to be sped up
HAIRPIN = Segment("hairpin", road_of(straight(150), arc(9, 170), straight(250), grade=-0.09, start_m=100))
# Due east: 3 km up at 7%, and 3 km down at 9%
COL = [place(east_m, 0, 500 + min(0.07 * east_m, 480 - 0.09 * east_m)) for east_m in range(0, 6001, 10)]


def racing(segment, app=None):
    app = app or open_app((320, 180), headless=True)
    pygame.event.clear()
    app.push(scene := race_scene(Ride(app, SegmentMode(segment, "You").retried())))
    return scene


def ride_on(scene, fps=20, until=lambda: False):
    """Returns the time that passed for the player."""
    frames = 0
    while scene.app.showing(scene) and not until():
        scene.app.update(1 / fps)
        frames += 1
    return frames / fps


def reach(player, screen):
    """Waits for work in another thread, and draws only the end of it."""
    give_up_s = time.monotonic() + 300
    while player.screen != screen:
        assert time.monotonic() < give_up_s, f"never reached {screen}: still at {player.screen}"
        player.app.update(1 / 20)
    player.app.draw()


@pytest.mark.usefixtures("no_scenery")
def test_a_long_climb_plays_faster_and_a_script_gives_the_same_ride_at_any_speed():
    def ridden(fps, *more):
        scene = racing(LONG_CLIMB)
        taps = sorted([(20.01, pygame.K_UP), (90.3, pygame.K_RIGHT), (120.7, pygame.K_DOWN), *more])
        scene.app.script = KeyScript([KeyEvent(time_s, key, True, True) for time_s, key in taps])
        scene.app.scripted = True
        return ride_on(scene, fps), scene.autosave.run

    quick_s, quick = ridden(30)
    real_s, real = ridden(3, (15, pygame.K_MINUS))
    time_s = quick.recording.result.player.time_s
    assert quick_s < time_s / 3 < 0.95 * time_s < real_s
    assert quick.recording.commands == real.recording.commands
    assert quick.recording.result.fingerprint == real.recording.result.fingerprint
    assert quick.header.marks == real.header.marks == ("scripted",)


@pytest.mark.usefixtures("no_scenery")
def test_while_it_plays_faster_a_tap_is_still_one_step_of_effort():
    scene = racing(LONG_CLIMB)
    ride_on(scene, until=lambda: scene.playback.speed > 6)
    rung = scene.race.rider.rung
    for action, change in ((Action.UP, 1), (Action.DOWN, 0)):
        scene.app.input.press(action)
        for frame in range(12):  # a tenth of a second down, and as long up
            scene.app.update(1 / 60)
            if frame == 5:
                scene.app.keys.release(action)
        assert scene.race.rider.rung == rung + change
    assert max(view.values[0, view.columns.names.index("brake_mps2")] for view in scene.recorder.samples) == 0


@pytest.mark.usefixtures("no_scenery")
def test_the_brakes_come_on_as_soon_at_double_speed_as_in_real_time():
    def braking_after_a_quarter_second(speed):
        scene = racing(Segment("drop", road_of(straight(900), grade=-0.2, start_m=200)))
        ride_on(scene, until=lambda: scene.time_s > 20)
        if speed == 2:
            scene.press(Action.FASTER)
        scene.app.input.press(Action.DOWN)
        for _ in range(15):
            scene.app.update(1 / 60 / speed)
        return scene.race.rider.brake_mps2

    assert braking_after_a_quarter_second(2) == pytest.approx(braking_after_a_quarter_second(1), rel=0.1)


@pytest.mark.usefixtures("no_scenery")
def test_a_finish_ranks_and_verifies_and_practice_after_it_does_not():
    player = Player((320, 180))
    ride_on(racing(HAIRPIN, player.app))
    reach(player, "SegmentResults")
    whole = player.scene.run
    assert (whole.recording.result.player.falls, why_unverified(whole)) == (1, None)
    assert "1 fall" in player.scene.heading[1]
    while not player.scene.table.items:
        player.app.update(1 / 20)
    assert player.scene.verdict[0].startswith("Corner 1 cost")
    assert "you fell" in player.scene.verdict[0]

    player.tap("right")
    player.choose("From split 4")
    reach(player, "SegmentScene")
    assert 0.6 < player.scene.race.rider.distance_m / HAIRPIN.road.length_m < 0.81
    player.hold("up")
    reach(player, "SegmentResults")
    practice = player.scene.run
    assert practice.recording.result.player.time_s < whole.recording.result.player.time_s
    assert (practice.header.medal, practice.recording.result.ranked) == (None, False)
    assert "fall" not in player.scene.heading[1]
    listing = player.app.library.listing()
    (board,) = listing.boards().values()
    assert (len(listing.runs), [run.time_s for run in board]) == (2, [whole.recording.result.player.time_s])


def test_practice_on_a_road_whose_trace_is_coarse_exports_the_part_that_was_ridden(monkeypatch):
    monkeypatch.setattr(tuning, "SAMPLED_M", 100.0)
    mode = SegmentMode(HAIRPIN, "You").practising(open_app((320, 180), headless=True), 4)
    recording = replay_commands(mode.new_race(), [(10_000, [HANDS_OFF])])
    rows = csv.DictReader(new_run(mode.setup, recording, ("practice",)).csv().decode().splitlines())
    shares = np.array([float(row["distance_m"]) for row in rows]) / HAIRPIN.road.length_m
    assert 0.6 < shares[0] < 1 <= shares[-1]


@pytest.fixture
def dropped(tmp_path):
    """The col was ridden up at 5 m/s and down at 12, with ten minutes' rest half way down."""
    upper = [*timed(COL[:301], 5), *timed(COL[300:451], 12, 600)[1:]]
    rest = [COL[450]._replace(time_s=725 + second) for second in range(1, 600, 5)]
    (route := tmp_path / "Sunday.gpx").write_bytes(gpx([*upper, *rest, *timed(COL[450:], 12, 1325)]))
    player = Player((320, 180))
    player.app.push(HomeScene(player.app))
    player.send(pygame.DROPFILE, file=str(route))
    reach(player, "Gallery")
    route.unlink()
    return player


@pytest.mark.usefixtures("no_scenery")
def test_a_dropped_ride_is_kept_and_its_descent_is_ridden_beside_its_ghost_without_the_stop(dropped):
    assert list(RouteLibrary()) == ["Sunday"]
    spans_km = {offer.kind: np.divide(offer.span_m, 1000) for offer in dropped.scene.group.offers}
    assert spans_km == {
        "climb": pytest.approx((0, 3), abs=0.11),
        "descent": pytest.approx((3, 6), abs=0.11),
        "descent, in reverse": pytest.approx((3, 0), abs=0.11),
        "climb, in reverse": pytest.approx((6, 3), abs=0.11),
        "start to finish": pytest.approx((0, 6), abs=0.01),
    }
    dropped.tap("return", "return")
    reach(dropped, "SegmentScene")
    setup, ghost = dropped.scene.race.setup, dropped.scene.mode.to_beat(dropped.app).ghost
    assert setup.ghost_s == pytest.approx(setup.road.length_m / 12, rel=0.03)
    assert ghost.view_at(200).values[0, 0] == pytest.approx(200 * 12, rel=0.03)


def test_a_picked_stretch_is_turned_round_and_remembered(dropped):
    dropped.tap("escape")
    dropped.choose("Any stretch")
    from_m, to_m = dropped.scene.ends_m
    dropped.tap("right", "right", "down", *["left"] * 5)
    dropped.choose("Turn it round")
    dropped.choose("Take this stretch")
    reach(dropped, "SegmentSetUp")
    picked = dropped.scene.offer
    assert picked.span_m == pytest.approx((to_m - 500, from_m + 200), abs=10)
    assert picked.rise_m == pytest.approx(0.09 * picked.outline.length_m, rel=0.02)
    assert dropped.scene.mode.to_beat(dropped.app).ghost is None  # he never rode it that way

    later = Player((320, 180))
    later.app.push(HomeScene(later.app))
    later.choose("Segments")
    reach(later, "SegmentSetUp")
    assert later.scene.offer.board == picked.board


def test_a_route_is_removed_from_its_own_page(dropped):
    dropped.tap("left", "return")
    dropped.choose("Keep it")
    assert list(RouteLibrary()) == ["Sunday"]
    dropped.tap("return")
    dropped.choose("Remove it")
    dropped.tap("escape")
    assert (list(RouteLibrary()), dropped.screen, dropped.scene.group.whole) == ([], "SegmentSetUp", None)


def words_on(scene, monkeypatch):
    """All that a frame writes."""
    words = []
    with monkeypatch.context() as patch:
        for name in ("text", "digits"):
            patch.setattr(Canvas, name, lambda self, text, *more, **named: words.append(text) or 0)
        scene.draw(scene.app.canvas)
    return " | ".join(words)


@pytest.mark.parametrize(("from_deg", "word"), [(0, "HEADWIND"), (180, "TAILWIND"), (270, "CROSSWIND")])
def test_the_wind_is_named_as_a_rider_going_north_feels_it(monkeypatch, from_deg, word):
    scene = racing(HAIRPIN._replace(conditions=Conditions(5.0, from_deg)))
    assert f"{word} | 18 km/h" in words_on(scene, monkeypatch)


def test_a_ghost_out_of_sight_is_pointed_to_and_a_fallen_rider_has_no_pace(monkeypatch):
    app = open_app((320, 180), headless=True)
    crawl_s = np.arange(len(centre_line(HAIRPIN.road).x_m)) * HAIRPIN.road.spacing_m
    app.push(
        scene := race_scene(
            Ride(app, SegmentMode(HAIRPIN._replace(ride_s=crawl_s), "You", ghost="ride").retried())
        )
    )
    assert "BEHIND" not in words_on(scene, monkeypatch)
    ride_on(scene, until=lambda: scene.race.rider.distance_m > 140)
    gap_s = rider_in(scene.view).distance_m - scene.view.time_s  # it goes at 1 m/s
    assert f"REAL RIDE  {minutes(gap_s + 0.5)} BEHIND" in words_on(scene, monkeypatch)
    monkeypatch.setattr(scene.mode.guide, "on_pace", lambda *_: "gold")
    assert "| PACE |" in words_on(scene, monkeypatch)
    ride_on(scene, until=lambda: rider_in(scene.view).fallen)
    assert "| PACE |" not in words_on(scene, monkeypatch)


def test_where_a_replay_is_scrubbed_to_nothing_is_left_to_build():
    scene = racing(LONG_CLIMB)
    ride_on(scene, 2)
    app, canvas = scene.app, scene.app.canvas
    app.push(replay := ReplayScene(app, scene.mode, scene.autosave.run))
    replay.playing = False
    app.input.press(Action.RIGHT)
    for _ in range(60):
        app.update(1 / 5)
        replay.draw(canvas)
    app.keys.release(Action.RIGHT)
    app.update(1 / 60)
    replay.draw(canvas)
    first, picture = pygame.surfarray.array3d(canvas.surface), replay.broadcast._picture
    list(picture.world.prepare(canvas, picture.camera))
    replay.draw(canvas)
    assert replay.time_s > 100
    assert np.mean(first != pygame.surfarray.array3d(canvas.surface)) < 0.001


def test_the_clock_of_practice_starts_at_zero(monkeypatch):
    app = open_app((320, 180), headless=True)
    scene = race_scene(Ride(app, SegmentMode(HAIRPIN, "You").practising(app, 4)))
    assert "0:00.00" in words_on(scene, monkeypatch)


def test_a_file_that_is_no_route_is_named_and_changes_nothing(dropped, tmp_path):
    (broken := tmp_path / "broken.gpx").write_text("<gpx></gpx>", "utf-8")
    dropped.send(pygame.DROPFILE, file=str(broken))
    reach(dropped, "SegmentSetUp")
    assert "broken.gpx" in dropped.app.notices.text
    assert (dropped.scene.offer.segment.level, list(RouteLibrary())) == ("Sunday", ["Sunday"])


def test_the_top_height_is_written_level_with_the_summit(monkeypatch):
    whole, box = offer_of(Segment("rise", road_of(straight(2000), grade=0.01))), pygame.FRect(0, 0, 900, 150)
    canvas, heights = open_app((320, 180), headless=True).canvas, {}
    monkeypatch.setattr(Canvas, "label", lambda self, text, x, y, align: heights.update({text: y}))
    route_profile._draw_whole_profile(canvas, 0, 0, whole.outline, box.size)
    summit = Profile(whole.outline, route_profile.profile_plot(box), foot=6).locate(2000)
    assert heights["20 m"] == pytest.approx(summit[1], abs=1)
    assert summit[1] > 50


@pytest.mark.usefixtures("no_scenery")
def test_a_demo_is_not_told_that_it_matched_itself():
    player = Player((320, 180))
    player.app.push(scene := race_scene(Ride(player.app, SegmentMode(HAIRPIN, "You", demo=True))))
    scene.finish()
    reach(player, "SegmentResults")
    while not player.scene.table.items:
        player.app.update(1 / 20)
    assert "yours are measured against" in player.scene.verdict[0]
