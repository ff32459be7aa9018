import math

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.palette import WOOD
from sprites.velodrome import Minimap, heading_up, locate, north_up, whole_track
from sprites.velodrome.plan import Oval


def test_the_oval_has_the_size_of_its_bends_and_straights(make_plan):
    oval = Oval(make_plan(250, 23))
    straight_m = 125 - math.pi * 23
    assert oval.half_width_m == pytest.approx(23, abs=0.02)
    assert oval.half_length_m == pytest.approx(straight_m / 2 + 23, abs=0.02)
    assert oval.point(0, 0) == pytest.approx(complex(straight_m / 2 - 8, 23), abs=0.03)


def test_a_metre_up_the_track_adds_two_pi_metres_to_the_lap(make_plan):
    points = Oval(make_plan(333.33, 31)).points(np.linspace(0, 333.33, 2000), 1)
    assert np.abs(np.diff(points)).sum() == pytest.approx(333.33 + math.tau, abs=0.03)


def test_distances_wrap_both_ways(make_plan):
    oval = Oval(make_plan())
    assert oval.point(-30, 2) == pytest.approx(oval.point(720, 2))


def test_plans_that_differ_only_in_shape_are_not_confused(make_plan):
    box = (0, 0, 1280, 720)
    assert whole_track(make_plan(radius_m=20), box).zoom != whole_track(make_plan(radius_m=30), box).zoom


@pytest.mark.parametrize("distance_m", [0, 40, 130, 249.9])
def test_heading_up_shows_ahead_above_and_the_fence_on_the_right(make_plan, distance_m):
    plan = make_plan()
    camera = heading_up(plan, distance_m, 0, (640, 480))
    assert locate(plan, camera, distance_m + 1, 0) == pytest.approx((640, 440), abs=1.5)
    assert locate(plan, camera, distance_m, 2) == pytest.approx((720, 480), abs=0.1)


def test_riders_go_anticlockwise(make_plan):
    plan = make_plan()
    camera = north_up(plan, 0, 0, (0, 0))
    assert locate(plan, camera, 1, 0) == pytest.approx((40, 0), abs=0.1)
    assert locate(plan, camera, 40, 0)[1] < 0


@pytest.mark.parametrize("tilt_deg", [0, 24, 90])
def test_the_whole_track_fills_its_box(make_plan, tilt_deg):
    plan = make_plan(400, 36, 10)
    camera = whole_track(plan, (300, 50, 800, 600), tilt_deg)
    fence = np.array([locate(plan, camera, distance_m, plan.fence_m) for distance_m in range(400)])
    assert (fence > (300, 50)).all()
    assert (fence < (1100, 650)).all()
    assert (np.ptp(fence, axis=0) / (800, 600)).max() > 0.95


def test_the_minimap_stays_in_its_box_and_puts_riders_on_the_track(make_plan):
    canvas = Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA))
    minimap = Minimap(make_plan(), (1000, 20, 180, 100))
    minimap.draw(canvas)
    assert pygame.Rect(999, 19, 182, 102).contains(canvas.surface.get_bounding_rect(128))
    for distance_m in (20, 90, 140, 200):
        x, y = minimap.locate(distance_m, 3)
        assert math.dist(canvas.surface.get_at((int(x), int(y)))[:3], WOOD) < 10
