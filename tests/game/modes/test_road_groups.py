"""The groups on the road: their gaps, their discs and the pointers to them."""

from itertools import combinations, product

import numpy as np
import pygame
import pytest
from pygame import FRect

from game.modes.road.picture.signposts import (
    Signposts,
    disc_radius,
    discs_apart,
    draw_groups,
    groups_to_point_to,
)
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Passages, Situation
from game.modes.road.reading.start_list import StartList
from game.race.corner_cues import corner_name
from sim.bunch.corners import Corner
from sprites.canvas import Canvas
from sprites.world.aerial.camera import FlyingCamera
from tests.game.modes.test_road_camera import ROAD, field_of
from tests.roads import road_setup

NAMES = StartList(road_setup(player_team=0))


def situation_of(others_m, bunch_m, speeds_mps=12, noted_every_s=5.0):
    """The front has ridden at 12 m/s, and was last timed at 6 km."""
    passages = Passages()
    for time_s in np.arange(500, 300, -noted_every_s)[::-1].tolist():
        passages.note(time_s, 12 * time_s)
    distances_m = [*others_m, *[bunch_m] * (NAMES.size - len(others_m))]
    return Situation(field_of(distances_m, 0, speed_mps=speeds_mps), NAMES, passages)


@pytest.mark.parametrize("front_m", [6000, 6050], ids=["just timed", "since then"])
@pytest.mark.parametrize("gap_m", [60, 240, 1320, 3000])
def test_a_gap_does_not_swing_when_the_chasers_brake_for_a_corner(front_m, gap_m):
    situation = situation_of([front_m], front_m - gap_m, speeds_mps=6, noted_every_s=0.25)
    assert situation.gap_s(0, 1) == pytest.approx(gap_m / 12) == -situation.gap_s(1, 0)


def test_a_rider_who_is_starting_again_is_not_timed_behind_a_group_further_back():
    situation = situation_of([5760, 5620], 6000, speeds_mps=[4, *[12] * (NAMES.size - 1)])
    assert [situation.gap_s(0, group) for group in (1, 2)] == pytest.approx([20, 380 / 12])


@pytest.mark.parametrize("step", [0, 3j, 8 + 8j, -14, 60j])
def test_discs_of_close_groups_keep_their_order_and_never_overlap(step):
    behind, sizes = [0, -2, -1, 1, 2, 3], [160, 1, 5, 2, 30, 1]
    places = [400 + 300j + step * count for count in behind]
    moved = discs_apart(places, behind, sizes)
    for one, other in combinations(range(6), 2):
        assert abs(moved[one] - moved[other]) >= disc_radius(sizes[one]) + disc_radius(sizes[other])
    along = [(place / (step or 1j)).real for place in moved]
    assert np.argsort(along).tolist() == np.argsort(behind).tolist()
    assert (moved[0], moved == places) == (places[0], step == 60j)


@pytest.mark.parametrize("sight_m", [1500, 6000])
def test_no_label_on_the_relief_lies_over_a_groups_disc_or_another_label(sight_m, monkeypatch):
    pygame.font.init()
    canvas, signposts = Canvas(pygame.Surface((1280, 720))), Signposts(Route(road_setup(player_team=0)))
    drawn = {"discs": [], "labels": []}
    monkeypatch.setattr(
        "game.modes.road.picture.signposts._draw_group",
        lambda canvas, place, group, watched: drawn["discs"].append((place, disc_radius(group.size))),
    )
    monkeypatch.setattr(
        canvas, "slab", lambda x, y, w, h, *_, **__: drawn["labels"].append(FRect(x, y, w, h))
    )
    for bunch_m, turn in product(range(0, 600, 60), (1, 1j, -1, -1j)):  # past the start, on any heading
        drawn["discs"], drawn["labels"] = [], []
        others_m = [bunch_m + 0.9 * sight_m, bunch_m + 4 * sight_m]
        distances_m = np.array([*others_m, *[bunch_m] * (NAMES.size - 2)])
        camera = FlyingCamera(ROAD).settled(bunch_m, sight_m)
        camera = camera._replace(up=camera.up * turn)
        draw_groups(
            canvas, camera, ROAD, situation_of(others_m, bunch_m), distances_m, 5, "ALINCK", signposts
        )
        assert drawn["labels"]
        assert not any(one.colliderect(other) for one, other in combinations(drawn["labels"], 2))
        for (middle, radius), label in product(drawn["discs"], drawn["labels"]):
            nearest = FRect(middle.real, middle.imag, 0, 0).clamp(label)
            assert abs(complex(*nearest.topleft) - middle) >= radius


def test_stragglers_behind_a_bunch_get_no_pointer_but_the_bunch_behind_a_break_does():
    groups = situation_of([6000, 5000], 5500).groups
    assert (1 in groups_to_point_to(groups, 0), groups_to_point_to(groups, 1)) == (True, (0,))


@pytest.mark.parametrize(("radius_m", "name"), [(12, "left hairpin"), (80, "left 160°")])
def test_only_a_tight_turn_is_called_a_hairpin(radius_m, name):
    corner = Corner._make([0] * len(Corner._fields))._replace(turn_deg=-160, radius_m=radius_m)
    assert corner_name(corner) == name


def test_no_landmarks_label_slides_under_the_panels_along_the_top():
    pygame.font.init()
    canvas, signposts = Canvas(pygame.Surface((1280, 720))), Signposts(Route(road_setup(player_team=0)))
    tops = []
    for at_m, turn in product(range(0, 1500, 20), (1, -1)):
        camera = FlyingCamera(ROAD).settled(at_m, 1500)
        labels = signposts.draw_landmarks(canvas, camera._replace(up=camera.up * turn), ROAD)
        tops += [label.top for label in labels]
    assert 16 + 56 <= min(tops) < 100


def test_a_group_beneath_the_cards_along_the_foot_is_pointed_to_from_above_them(monkeypatch):
    pygame.font.init()
    canvas, feet = Canvas(pygame.Surface((1280, 720))), []
    monkeypatch.setattr(canvas, "slab", lambda x, y, w, h, *_, **__: feet.append(y + h))
    camera = FlyingCamera(ROAD).settled(1500, 1500)
    for dropped_m in range(200, 1400, 10):
        distances_m = np.array([dropped_m, *[1500.0] * (NAMES.size - 1)])
        draw_groups(canvas, camera, ROAD, situation_of([dropped_m], 1500), distances_m, 5, "ALINCK")
    assert 550 < max(feet) < 582
