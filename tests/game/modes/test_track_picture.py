from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.modes.track import poses
from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.markers import wheel_words
from game.modes.track.camera import TrackCamera
from game.modes.track.plan import plan_of
from game.modes.track.tags import Tags
from game.race.photo import Crossing, Photo
from levels.catalogue import velodromes
from levels.keirin_career import circuit
from sim.bunch.body import Controls
from sim.track.athletes import draw_field
from sim.track.keirin.race import Keirin
from sim.track.setup import Gear, bunch_setup
from sim.track.tuning import STEPS_PER_S
from sim.track.view import RiderView, riders_in
from sprites.canvas import Canvas
from sprites.palette import CYAN, PLAYER_KIT, RIVAL_KITS
from sprites.velodrome import Posture, RiderPose, locate
from tests.races import keirin_setup

TRACKS = "boards-166", "indoor-250", "outdoor-400"
CLEAR_OF_PANELS = FRect(270, 20, 740, 660)


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface((1280, 720)))


def in_view(canvas, plan, shot, distance_m, offset_m=1):
    place = locate(canvas, plan, shot, distance_m, offset_m)
    return CLEAR_OF_PANELS.collidepoint(place.real, place.imag)


@pytest.mark.parametrize("kind", ["heading-up", "north-up"])
@pytest.mark.parametrize("level", TRACKS)
def test_the_camera_holds_the_line_and_the_rivals_for_the_last_25_m(canvas, level, kind):
    camera = TrackCamera(plan := plan_of(velodromes()[level]))
    for to_go_m in np.arange(150, -2, -19 / 60):
        camera.follow(-to_go_m, 1, 19, to_go_m, 1 / 60, rivals_m=[-8, min(6, to_go_m)])
        if to_go_m < 25:
            shot = camera.aimed(canvas, kind)
            assert all(in_view(canvas, plan, shot, distance_m) for distance_m in (0, -to_go_m, -to_go_m - 8))


def test_the_camera_widens_with_speed(canvas):
    plan = plan_of(velodromes()["outdoor-400"])

    def sees(ahead_m, speed_mps):
        (camera := TrackCamera(plan)).follow(-20, 1, speed_mps, 999, 0)
        return in_view(canvas, plan, camera.aimed(canvas, "heading-up"), ahead_m - 20)

    assert (sees(10, 2), sees(20, 2), sees(20, 19)) == (True, False, True)


@pytest.mark.parametrize("kind", ["heading-up", "north-up"])
@pytest.mark.parametrize("level", TRACKS)
def test_two_players_stay_in_view_as_they_part(canvas, level, kind):
    camera = TrackCamera(plan := plan_of(velodromes()[level]))
    for time_s in np.arange(0, 4, 1 / 30):
        middle_m, half_m = 14 * time_s, 5 * time_s
        camera.follow(middle_m, 2, 14, 999, 1 / 30, players_m=[-half_m, half_m])
        shot = camera.aimed(canvas, kind)
        assert in_view(canvas, plan, shot, middle_m - half_m, 0)
        assert in_view(canvas, plan, shot, middle_m + half_m, 4)


def test_two_players_have_their_own_colours_and_names():
    entrants = draw_field(1, "A3", 9, Gear(51, 13), 2)
    field = StartList.of(bunch_setup("keirin", "", velodromes()["indoor-250"], "A3", entrants, 1))
    assert len({kit.jersey for kit in field.kits}) == 9
    assert [(field.tag(each), field.kits[each]) for each in field.players] == [
        ("P1", PLAYER_KIT),
        ("P2", RIVAL_KITS[0]),
    ]


def test_enlarged_riders_keep_their_order_and_do_not_overlap():
    rng = Random(1)
    for _ in range(50):
        true_m = [rng.uniform(0, 20) for _ in range(9)]
        drawn_m = poses.spread_m([RiderView(each) for each in true_m], 9, true_m[0], 1.6)
        assert drawn_m[0] == pytest.approx(true_m[0])
        assert np.argsort(drawn_m).tolist() == np.argsort(true_m).tolist()
        for one, other in combinations(range(9), 2):
            if abs(true_m[one] - true_m[other]) >= 1.8:
                assert abs(drawn_m[one] - drawn_m[other]) > 1.6 * 1.8 - 1e-6


@pytest.mark.parametrize("kind", ["heading-up", "north-up", "whole-track"])
def test_no_tag_hides_another_in_a_tight_bunch(canvas, kind):
    rng, camera = Random(2), TrackCamera(plan := plan_of(velodromes()["indoor-250"]))
    for distance_m in range(0, 250, 25):
        camera.follow(distance_m, 1, 18, 999, 9)
        riders = [RiderPose(distance_m + rng.uniform(-2, 3), rng.uniform(0, 3), kit) for kit in RIVAL_KITS]
        tags = Tags(canvas, plan, camera.aimed(canvas, kind), riders)
        tags.player(riders[0], "P1", 1)
        tags.player(riders[1], "P2", 1)
        for rider in riders[:5]:
            tags.label(rider, "ON YOUR RIGHT", CYAN, rng.choice((-1, 1)))
        assert len(tags.boxes) == 7
        assert not any(one.colliderect(other) for one, other in combinations(tags.boxes, 2))


@pytest.mark.parametrize("size", [1.7, 6])
def test_each_enlarged_rider_is_seen_to_cross_the_line_when_he_does(size):
    rng = Random(3)
    for _ in range(10):
        behind_m = [rng.uniform(0, 14) for _ in range(6)]
        for front_m in np.arange(-60, 20, 0.37):
            riders = [RiderView(front_m - each) for each in behind_m]
            drawn_m = poses.spread_m(riders, 6, poses.true_at_m(riders, riders[0].distance_m, 0), size)
            assert [each > 0 for each in drawn_m] == [rider.distance_m > 0 for rider in riders]


def tags_round(canvas, *places):
    """For riders on the home straight, each so far ahead and so far up the track."""
    (camera := TrackCamera(plan := plan_of(velodromes()["outdoor-400"]))).follow(-20, 1, 15, 999, 0)
    riders = [RiderPose(ahead_m - 20, offset_m, PLAYER_KIT) for ahead_m, offset_m in places]
    return Tags(canvas, plan, camera.aimed(canvas, "heading-up"), riders)


def test_a_tag_does_not_lie_beyond_another_rider_when_the_other_side_is_free(canvas):
    tags = tags_round(canvas, (0, 0.3), (0, 1.5))
    tags.label(tags.riders[1], "LAST", CYAN, side=-1)
    assert tags.boxes[0].left > tags.beside(tags.riders[1])(0, 0).real


def test_a_tag_keeps_clear_of_a_panel_and_a_rider_under_one_has_none(canvas):
    tags = tags_round(canvas, (0, 1), (10, 1))
    near, far = (tags.beside(rider)(0, 0) for rider in tags.riders)
    tags.panels += FRect(near.real - 330, near.imag - 40, 300, 80), FRect(0, far.imag - 20, 1280, 40)
    for rider in tags.riders:
        tags.label(rider, "ON TESSARO", CYAN, side=-1)
    assert [box.collidelist(tags.panels) for box in tags.boxes] == [-1]


@pytest.mark.parametrize("gap_s", [0.0, 3.0])
def test_no_flag_or_tag_hides_another_in_the_photo(canvas, monkeypatch, gap_s):
    chips = []

    def chip(words, x, y, width, colour, ink, height, size):
        chips.append((words, FRect(x + 1, y - height / 2, width - 2, height)))  # their ends slant

    monkeypatch.setattr(canvas, "chip", chip)
    crossings = [Crossing(1, 1, RIVAL_KITS[1], False, 50, 18, 0)]
    crossings += [Crossing(n + 1, n + 1, PLAYER_KIT, True, 50 + gap_s, 18, 0, 0, f"P{n}") for n in (1, 2)]
    Photo(crossings, "wood").draw(canvas, FRect(16, 72, 1248, 280))
    assert sum("P1" in words or "P2" in words for words, _ in chips) == 2
    assert not any(one.colliderect(other) for (_, one), (_, other) in combinations(chips, 2))


@pytest.mark.parametrize(
    ("state", "posture"),
    [
        ({"effort": 0.4, "drive_n": 30, "air_n": 25}, Posture.SEATED),
        ({"effort": 1, "drive_n": 100, "air_n": 30}, Posture.STANDING),
        ({"effort": 1, "drive_n": 55, "air_n": 50, "force_fatigue": 0.2}, Posture.TUCKED),
        ({"looking": 1}, Posture.LOOKING),
        ({"reach_m": 0.1, "force_fatigue": 0.6}, Posture.THROWING),
        ({"position": 3, "effort": 1, "drive_n": 100}, Posture.TUCKED),
    ],
)
def test_a_rider_shows_his_state(state, posture):
    assert poses.posture(RiderView(**state), spent=False) == posture


def test_the_summit_is_in_a_crater_at_night():
    plan = plan_of(circuit().summit)
    assert (plan.setting, plan.sky) == ("crater", "night")
    assert "crater" not in {plan_of(track).setting for track in velodromes().values()}


def test_a_tracks_city_does_not_choose_its_scenery():
    assert plan_of(replace(circuit().summit, name="Top", city="Shizuoka")).setting == "crater"
    assert plan_of(replace(velodromes()["outdoor-400"], city="Mount Fuji")).setting == "park"


def test_a_rider_who_follows_from_another_line_is_not_told_that_he_is_on_the_wheel():
    race = Keirin(setup := keirin_setup(2, riders=3))
    field = StartList.of(setup)

    def label_after(steer, seconds):
        race.ride([Controls(0, steer)], round(seconds * STEPS_PER_S))
        bodies = riders_in(race.view())
        you = bodies[field.you]
        assert you.wheel >= 0
        return wheel_words(you, bodies[int(you.wheel)], "HIM")[0], you.shelter > 0.18

    assert label_after(0, 8) == ("FOLLOWING HIM", True)
    assert label_after(1, 0.5) == ("WIDE OF HIM", False)
