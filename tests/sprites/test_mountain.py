import math

import numpy as np
import pygame
import pytest

from sprites import cache
from sprites.canvas import Canvas
from sprites.mountain import (
    DescenderPose,
    RoadMap,
    RoadMark,
    RoadPlan,
    draw_descent,
    draw_lever,
    heading_at,
    heading_up,
    locate,
    north_up,
    prepare_descent,
)
from sprites.mountain.marks import draw_skid
from sprites.mountain.plan import road_of
from sprites.mountain.roadside import tight_bends
from sprites.palette import AMBER, INK, MIST, WHITE
from sprites.weather import draw_rain

MIDDLE = (640, 360)
RADIUS_M = 7
QUARTER_M = math.pi * RADIUS_M / 2
EAST_M = 100 + QUARTER_M  # where the road first runs east
WEST_M = EAST_M + 50 + 2 * QUARTER_M


def hairpin(wet=False, seed=1):
    """100 m north, a right turn, 50 m east, a left hairpin, and 100 m west."""
    corners_m = [100, EAST_M, EAST_M + 50, WEST_M]
    finish_m = WEST_M + 100
    headings = np.interp(np.arange(0, finish_m, 0.5), corners_m, np.array([0, 1, 1, -1]) * math.pi / 2)
    return RoadPlan("Hairpin", seed, wet, 0.5, tuple(headings.tolist()), finish_m)


def pixels_of(draw, size=(1280, 720)):
    canvas = Canvas(pygame.Surface(size))
    draw(canvas)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def picture(plan, camera, riders=(), marks=(), size=(1280, 720)):
    return pixels_of(lambda canvas: draw_descent(canvas, plan, camera, riders, marks), size)


def at(pixels, point):
    return pixels[int(point[0]), int(point[1])]


def where(mask):
    return np.array(np.nonzero(mask))


@pytest.mark.parametrize(
    ("distance_m", "offset_m", "east_m", "north_m"),
    [(-150, 0, 0, -150), (50, 2, 2, 50), (EAST_M + 10, 2, 17, 105), (WEST_M + 250, 2, -193, 123)],
)
def test_the_road_follows_its_headings_and_runs_on_straight(distance_m, offset_m, east_m, north_m):
    plan = hairpin()
    place = locate(plan, north_up(plan, 0, 4, (0, 0)), distance_m, offset_m)
    assert place == pytest.approx((4 * east_m, -4 * north_m), abs=0.2)


def test_heading_up_puts_the_road_ahead_above_unless_told_otherwise():
    plan, distance_m = hairpin(), EAST_M + 10
    assert heading_at(plan, distance_m) == pytest.approx(math.pi / 2)
    assert locate(plan, heading_up(plan, distance_m, 5, MIDDLE), distance_m + 10, 2) == pytest.approx(
        (650, 310)
    )
    eased = heading_up(plan, distance_m, 5, MIDDLE, up_rad=math.pi)
    assert locate(plan, eased, distance_m + 10, 0) == pytest.approx((590, 360))


def test_barriers_go_round_the_outside_of_bends():
    (right_turn, left_turn) = tight_bends(road_of(hairpin()))
    assert (right_turn.outside, left_turn.outside) == (-1, 1)
    assert left_turn[:2] == pytest.approx((EAST_M + 50, WEST_M), abs=6)


@pytest.mark.parametrize("zoom", [4, 6, 10])
def test_nothing_but_asphalt_lies_in_the_lanes(zoom):
    plan = hairpin()
    camera = north_up(plan, EAST_M + 25, zoom, MIDDLE)
    pixels = picture(plan, camera)
    for distance_m in np.arange(90, WEST_M + 60, 0.5):
        for offset_m in (-3.7, -1, 1, 3.7):
            red, green, blue = at(pixels, locate(plan, camera, distance_m, offset_m))
            assert 100 < red < green < blue < red + 35


def test_the_start_is_white_and_the_finish_chequered():
    plan = hairpin()
    camera = heading_up(plan, 0, 10, MIDDLE)
    assert tuple(at(picture(plan, camera), locate(plan, camera, 0, 2))) == WHITE
    camera = heading_up(plan, plan.finish_m, 10, MIDDLE)
    pixels = picture(plan, camera)
    squares = [tuple(at(pixels, locate(plan, camera, plan.finish_m + 0.6, 0.6 + 1.2 * n))) for n in range(4)]
    assert squares == [WHITE, INK, WHITE, INK]


def test_a_wet_day_is_darker():
    dry, wet = (picture(plan, north_up(plan, 50, 6, MIDDLE)) for plan in (hairpin(), hairpin(wet=True)))
    assert wet[615:665, 200:].mean() < dry[615:665, 200:].mean() - 10
    assert wet[:500].mean() < dry[:500].mean() - 4


@pytest.mark.parametrize("zoom", [4, 10])
def test_a_rider_is_the_same_size_at_any_zoom_and_yaws_to_the_right(zoom):
    plan = hairpin()
    camera = heading_up(plan, 40, zoom, MIDDLE)
    empty = picture(plan, camera)

    def rider(yaw_deg):
        return where(np.abs(picture(plan, camera, [DescenderPose(40, 0, yaw_deg)]) - empty).max(axis=2) > 85)

    assert np.ptp(rider(0)[1]) == pytest.approx(54, abs=3)
    xs, ys = rider(30)
    assert xs[ys < 345].mean() > 646


def test_a_mark_paints_its_own_stretch_and_no_other():
    plan = hairpin()
    camera = north_up(plan, 50, 6, MIDDLE)
    marks = [RoadMark(40, 70, AMBER), RoadMark(WEST_M + 50, WEST_M + 50, AMBER)]
    pixels = picture(plan, camera, marks=marks)
    _, ys = where((pixels != picture(plan, camera)).any(axis=2))
    assert (ys.min(), ys.max()) == pytest.approx((240, 420), abs=4)
    assert tuple(pixels[650, 420]) == AMBER


def test_a_skid_runs_through_its_points():
    plan = hairpin()
    camera = north_up(plan, 50, 10, MIDDLE)
    xs, ys = where(pixels_of(lambda canvas: draw_skid(canvas, plan, camera, [(50, 0), (60, 3)])).any(axis=2))
    assert (xs.min(), xs.max(), ys.min(), ys.max()) == pytest.approx((640, 670, 260, 360), abs=3)
    assert not pixels_of(lambda canvas: draw_skid(canvas, plan, camera, [])).any()


def test_after_preparing_a_descent_draws_no_new_sprite(monkeypatch):
    plan, canvas = hairpin(seed=2), Canvas(pygame.Surface((800, 450)))
    progress = list(prepare_descent(canvas, plan, 5))
    assert progress == sorted(progress)
    assert progress[-1] == 1

    monkeypatch.setattr(
        cache.SurfaceCache, "__setitem__", lambda *_: pytest.fail("a sprite was drawn during the ride")
    )
    for step, distance_m in enumerate(range(0, 300, 20)):
        riders = [
            DescenderPose(distance_m, 0, 0, 7 * step - 50, step % 4 == 0, ghost) for ghost in (False, True)
        ]
        draw_descent(canvas, plan, heading_up(plan, distance_m, 5, MIDDLE), riders)


@pytest.mark.parametrize("size", [(64, 36), (900, 200), (300, 700)])
def test_a_straight_road_fills_a_window_of_any_shape(size):
    plan = RoadPlan("Straight", -1, True, 0.5, (0.0,) * 401, 200)
    assert picture(plan, north_up(plan, 0, 4, MIDDLE), [DescenderPose(0)], size=size).sum(axis=2).min() > 0


@pytest.mark.parametrize("plan", [hairpin(), RoadPlan("Straight", 0, False, 0.5, (0.0,) * 401, 200)])
def test_the_map_fills_its_box_and_locates_the_road_it_drew(plan):
    road_map = RoadMap(plan, (100, 50, 300, 200))
    pixels = pixels_of(road_map.draw)
    xs, ys = where(pixels.any(axis=2))
    assert 100 <= xs.min() < xs.max() < 400
    assert (ys.min(), ys.max()) == pytest.approx((53, 247), abs=3)
    assert tuple(at(pixels, road_map.locate(0))) == WHITE
    for distance_m in range(20, 180, 10):
        assert math.dist(at(pixels, road_map.locate(distance_m)), MIST) < 20


def test_pulling_swings_the_blade_left():
    def tip_x(pull):
        pixels = pixels_of(lambda canvas: draw_lever(canvas, 200, 100, pull))
        return where(pixels[:, 160:190].min(axis=2) > 200)[0].mean()

    assert 200 < tip_x(1) < tip_x(0.5) - 8 < tip_x(0) - 16 < 304


def test_rain_is_sparse_and_moves():
    before, after = (pixels_of(lambda canvas, t=t: draw_rain(canvas, t)).any(axis=2) for t in (100, 100.1))
    assert 0.001 < before.mean() < 0.02
    assert (before & after).sum() < before.sum() / 10


def test_a_skid_drawn_with_the_descent_lies_under_the_rider():
    plan, riders = hairpin(), [DescenderPose(50)]
    camera = north_up(plan, 50, 10, MIDDLE)
    skidded = pixels_of(lambda canvas: draw_descent(canvas, plan, camera, riders, skid=[(40, 0), (50, 0)]))
    changed = np.abs(skidded - picture(plan, camera, riders)).max(axis=2) > 20
    assert changed[640, 420]
    assert not changed[640, 364]
