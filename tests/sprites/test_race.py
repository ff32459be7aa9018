import math

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.palette import BAND, INK, PLAYER_KIT, WHITE
from sprites.velodrome import DernyPose, Posture, RiderPose, draw_race, following, locate, whole_track
from sprites.velodrome.infield import PENS_EDGE_M, name_letters
from sprites.velodrome.plan import Oval

BOX = 0, 0, 1280, 720
BACKDROP = 0x4C, 0x78, 0x50  # where the painter has drawn nothing


class Picture:
    """From over a place on the track, at 60 pixels to the metre."""

    def __init__(self, plan, distance_m, offset_m, riders=(), derny=None):
        self.plan, self.canvas = plan, Canvas(pygame.Surface((1280, 720)))
        self.shot = following(self.canvas, plan, BOX, distance_m, offset_m, (6, 6), turning=True)
        draw_race(self.canvas, plan, self.shot, riders, derny)
        self.pixels = pygame.surfarray.array3d(self.canvas.surface).astype(int)

    def place(self, distance_m, offset_m, above_m=0):
        return locate(self.canvas, self.plan, self.shot, distance_m, offset_m, above_m)

    def colour(self, distance_m, offset_m):
        place = self.place(distance_m, offset_m)
        return self.pixels[np.real(place).astype(int), np.imag(place).astype(int)]


def rider_alone(plan, **pose):
    """A picture of a rider on the home straight, and the x and y of the pixels that he strongly changes."""
    picture = Picture(plan, -14, 4, [RiderPose(-14, 4, PLAYER_KIT, **pose)])
    return picture, *np.nonzero(np.abs(picture.pixels - Picture(plan, -14, 4).pixels).max(2) > 95)


@pytest.mark.parametrize("surface", ["wood", "concrete", "asphalt"])
def test_the_paint_lies_where_the_rules_put_it(make_plan, surface):
    picture = Picture(make_plan(400, 36, 9, surface, "park"), 0, 2)
    assert math.dist(picture.colour(0, 4), INK) < 30
    assert math.dist(picture.colour(0.25, 4), WHITE) < 30
    assert math.dist(picture.colour(2, -0.6), BAND) < 30
    red, _, blue = picture.colour(2, 0.7)
    assert red > blue + 100
    red, _, blue = picture.colour(2, 3)
    assert blue > red + 100


@pytest.mark.parametrize(("lap_m", "radius_m", "line_m"), [(250, 23, 50), (166, 14, 132)])
def test_a_line_is_painted_200_m_before_the_finish(make_plan, lap_m, radius_m, line_m):
    assert math.dist(Picture(make_plan(lap_m, radius_m), line_m, 1).colour(line_m, 1.5), WHITE) < 30


@pytest.mark.parametrize("setting", ["hall", "park", "crater"])
@pytest.mark.parametrize(("lap_m", "radius_m", "width_m"), [(130, 13, 11), (600, 55, 6)])
def test_any_track_covers_a_window_of_any_shape(make_plan, setting, lap_m, radius_m, width_m):
    plan = make_plan(lap_m, radius_m, width_m, setting=setting)
    for size in (640, 360), (900, 200), (300, 700):
        canvas = Canvas(pygame.Surface(size))
        for shot in whole_track(canvas, plan, BOX), following(canvas, plan, BOX, 30, 5, (11, 28), True):
            draw_race(canvas, plan, shot, [RiderPose(0, 0, PLAYER_KIT, 9)], DernyPose(3, 0, wake_m=5))
            assert (pygame.surfarray.array3d(canvas.surface) == BACKDROP).all(2).mean() < 1e-4


def test_only_a_park_has_a_lawn(make_plan):
    def is_green(setting):
        red, green, blue = np.median(Picture(make_plan(setting=setting), -14, -14).pixels, (0, 1))
        return green > max(red, blue)

    assert [is_green(setting) for setting in ("hall", "park", "crater")] == [False, True, False]


@pytest.mark.parametrize("posture", [Posture.SEATED, Posture.THROWING])
def test_a_riders_front_tyre_is_at_his_distance(make_plan, posture):
    picture, _, ys = rider_alone(make_plan(), posture=posture, phase=1)
    assert ys.min() == pytest.approx(picture.place(-14, 4).imag, abs=4)


def test_a_throw_leaves_his_body_behind(make_plan):
    tucked, thrown = (rider_alone(make_plan(), posture=Posture.THROWING, phase=phase) for phase in (0, 1))
    assert thrown[2].mean() > tucked[2].mean() + 10


@pytest.mark.parametrize("posture", [Posture.STANDING, Posture.SPENT, Posture.LOOKING])
def test_a_rivals_state_changes_much_of_his_picture(make_plan, posture):
    seated, xs, _ = rider_alone(make_plan(), phase=0.25)
    other = rider_alone(make_plan(), posture=posture, phase=0.25)[0]
    assert (np.abs(other.pixels - seated.pixels).max(2) > 60).sum() > len(xs) / 3


def test_each_number_looks_different(make_plan):
    riders = ([RiderPose(-14, 4, PLAYER_KIT, number)] for number in range(10))
    assert len({Picture(make_plan(), -14, 4, each).pixels.tobytes() for each in riders}) == 10


def test_positive_yaw_points_up_the_track(make_plan):
    _, xs, ys = rider_alone(make_plan(), yaw_deg=30)
    assert xs[ys.argmin()] > xs[ys.argmax()] + 30


def test_a_ghost_is_blue_whatever_its_kit(make_plan):
    picture, xs, ys = rider_alone(make_plan(), ghost=True)
    red, _, blue = picture.pixels[xs, ys].mean(0)
    assert blue > red


def test_a_fallen_rider_sprawls(make_plan):
    assert np.ptp(rider_alone(make_plan(), fallen=True)[1]) > 2 * np.ptp(rider_alone(make_plan())[1])


@pytest.mark.parametrize("name", ["W" * 40, "The Wall of Saint Orsa Six-Day Velodrome", "Oak"])
@pytest.mark.parametrize(("lap_m", "radius_m"), [(130, 13), (250, 23), (500, 55)])
def test_the_name_fits_between_the_pens(make_plan, name, lap_m, radius_m):
    oval = Oval(make_plan(lap_m, radius_m, name=name))
    letters = name_letters(oval.plan)
    assert len(letters) >= len(name.replace(" ", ""))
    corners = np.concatenate([corners for _, corners in letters]) @ (1, 1j, 0)
    assert np.abs(oval.places(oval.cuts(1), 0) - corners[:, None]).min() > -PENS_EDGE_M
