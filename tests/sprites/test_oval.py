import math

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.palette import WOOD
from sprites.velodrome import Minimap, following, locate, whole_track
from sprites.velodrome.plan import Oval

BOX = 0, 0, 1280, 720


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface((1280, 720)))


def test_the_oval_has_the_size_of_its_bends_and_straights(make_plan):
    oval = Oval(make_plan(250, 23))
    straight_m = 125 - math.pi * 23
    assert oval.half_width_m == pytest.approx(23, abs=0.02)
    assert oval.half_length_m == pytest.approx(straight_m / 2 + 23, abs=0.02)
    assert oval.places(0, 0) == pytest.approx(complex(straight_m / 2 - 8, -23), abs=0.03)


def test_a_metre_further_out_adds_two_pi_metres_to_the_lap(make_plan):
    places = Oval(make_plan(333.33, 31)).places(np.linspace(0, 333.33, 2000)[:, None], np.array([20, 21]))
    inner_m, outer_m = np.abs(np.diff(places, axis=0)).sum(0)
    assert outer_m - inner_m == pytest.approx(math.tau, abs=0.03)


def test_the_track_rises_to_the_fence_by_its_banking(make_plan):
    oval = Oval(make_plan(width_m=7))
    assert oval.heights(np.array([-10, 40]), oval.plan.fence_m) == pytest.approx([7 * 0.2, 7 * 0.7])
    assert oval.heights(40, -0.5) == 0


def test_distances_wrap_both_ways(make_plan):
    oval = Oval(make_plan())
    assert oval.places(-30, 2) == pytest.approx(oval.places(720, 2))


def test_plans_that_differ_only_in_shape_are_not_confused(make_plan, canvas):
    narrow, wide = (whole_track(canvas, make_plan(radius_m=radius_m), BOX) for radius_m in (20, 30))
    assert narrow.camera.zoom != wide.camera.zoom


@pytest.mark.parametrize("distance_m", [0, 40, 130, 249.9])
def test_a_turning_camera_shows_ahead_above_and_the_fence_on_the_right(make_plan, canvas, distance_m):
    plan = make_plan()
    shot = following(canvas, plan, BOX, distance_m, 0, (5, 15), turning=True)
    you, ahead, right = locate(canvas, plan, shot, distance_m + np.array([0, 1, 0]), np.array([0, 0, 1]))
    assert (ahead - you).imag < -30
    assert (right - you).real > 30


def test_riders_go_anticlockwise(make_plan, canvas):
    plan = make_plan()
    shot = following(canvas, plan, BOX, 0, 0, (5, 15), turning=False)
    line, beyond, bend = locate(canvas, plan, shot, np.array([0, 1, 40]), 0)
    assert beyond - line == pytest.approx(36, abs=0.5)
    assert bend.imag < line.imag


@pytest.mark.parametrize("size", [(800, 600), (800, 200)])
def test_the_whole_track_fills_its_box(make_plan, canvas, size):
    plan = make_plan(400, 36, 10)
    shot = whole_track(canvas, plan, (300, 50, *size))
    fence = locate(canvas, plan, shot, np.arange(400), plan.fence_m).view(float).reshape(-1, 2)
    assert (fence > (300, 50)).all()
    assert (fence < np.add((300, 50), size)).all()
    assert (np.ptp(fence, axis=0) / size).max() > 0.95


def test_the_minimap_stays_in_its_box_and_puts_riders_on_the_track(make_plan):
    canvas = Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA))
    minimap = Minimap(make_plan(), (1000, 20, 180, 100))
    minimap.draw(canvas)
    assert pygame.Rect(999, 19, 182, 102).contains(canvas.surface.get_bounding_rect(128))
    for distance_m in (20, 90, 140, 200):
        x, y = minimap.locate(distance_m, 3)
        assert math.dist(canvas.surface.get_at((int(x), int(y)))[:3], WOOD) < 10
