import math

import numpy as np
import pygame
import pytest

from sprites import cache
from sprites.canvas import Canvas
from sprites.field import FieldPainter
from sprites.palette import BAND, INK, PLAYER_KIT, RIVAL_KITS, WHITE
from sprites.scenery.layout import Ground, Layout
from sprites.velodrome import (
    DernyPose,
    RiderPose,
    draw_race,
    heading_up,
    locate,
    north_up,
    prepare_race,
    whole_track,
)
from sprites.velodrome.infield import lay_infield
from sprites.velodrome.plan import Oval

MIDDLE = (640, 360)
PX_PER_M = 40


def picture(plan, camera, riders=(), derny=None, size=(1280, 720)):
    canvas = Canvas(pygame.Surface(size))
    draw_race(canvas, plan, camera, riders, derny)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def colour_at(pixels, plan, camera, distance_m, offset_m):
    x, y = locate(plan, camera, distance_m, offset_m)
    return pixels[round(x), round(y)]


def alone(plan, rider):
    """The rider on a clear sheet, seen heading up; his opacity is how much of a background he hides."""
    sheets = []
    for background in ("black", "white"):
        sheet = pygame.Surface((1280, 720))
        sheet.fill(background)
        FieldPainter(sheet, Oval(plan), heading_up(plan, -10, 2, MIDDLE).projection(1), 1).draw([rider], None)
        sheets.append(sheet)
    on_black, on_white = (pygame.surfarray.array_green(sheet).astype(int) for sheet in sheets)
    clear = pygame.Surface((1280, 720), pygame.SRCALPHA)
    clear.blit(sheets[0])
    pygame.surfarray.pixels_alpha(clear)[:] = np.clip(255 - (on_white - on_black), 0, 255)
    return clear


@pytest.mark.parametrize("surface", ["wood", "concrete", "asphalt"])
def test_the_paint_lies_where_the_rules_put_it(make_plan, surface):
    plan = make_plan(400, 36, 9, surface, indoor=False)
    camera = heading_up(plan, 0, 1, MIDDLE)
    pixels = picture(plan, camera)
    assert math.dist(colour_at(pixels, plan, camera, 0, 5), INK) < 30
    assert math.dist(colour_at(pixels, plan, camera, 0.25, 5), WHITE) < 30
    assert tuple(colour_at(pixels, plan, camera, 2, -0.6)) == BAND
    red, _, blue = colour_at(pixels, plan, camera, 2, 0.7)
    assert red > blue + 100
    red, _, blue = colour_at(pixels, plan, camera, 2, 3)
    assert blue > red + 100


@pytest.mark.parametrize(("lap_m", "radius_m", "line_m"), [(250, 23, 50), (166, 14, 132)])
def test_a_line_is_painted_200_m_before_the_finish(make_plan, lap_m, radius_m, line_m):
    plan = make_plan(lap_m, radius_m)
    camera = heading_up(plan, line_m, 1, MIDDLE)
    assert math.dist(colour_at(picture(plan, camera), plan, camera, line_m, 1.5), WHITE) < 30


@pytest.mark.parametrize(("lap_m", "radius_m", "width_m"), [(130, 13, 6), (250, 23, 7), (600, 55, 11)])
def test_no_floor_shows_between_the_boards_at_any_angle(make_plan, lap_m, radius_m, width_m):
    plan = make_plan(lap_m, radius_m, width_m)
    oval = Oval(plan)
    along_m, offsets_m = np.meshgrid(
        np.arange(-3, 3, 0.02), np.arange(width_m / 3 + 0.2, width_m - 0.4, 0.02)
    )
    for distance_m in np.linspace(12, 8 + math.pi * radius_m / 2, 7):
        camera = north_up(plan, distance_m, 0.6 * width_m, MIDDLE)
        places = camera.projection(1).pixels(oval.points(distance_m + along_m, offsets_m))
        assert picture(plan, camera)[places.real.astype(int), places.imag.astype(int), 0].min() > 120


@pytest.mark.parametrize("lean_deg", [0, 45])
def test_a_rider_fills_the_solid_box(make_plan, lean_deg):
    solid = alone(make_plan(), RiderPose(-10, 2, PLAYER_KIT, 4, lean_deg=lean_deg)).get_bounding_rect(160)
    assert solid.size == pytest.approx((0.62 * PX_PER_M, 1.8 * PX_PER_M), abs=2)
    assert solid.center == pytest.approx(MIDDLE, abs=1)


def test_positive_yaw_points_up_the_track(make_plan):
    sheet = alone(make_plan(), RiderPose(-10, 2, PLAYER_KIT, yaw_deg=30))
    assert sheet.subsurface(0, 0, 1280, 340).get_bounding_rect(160).centerx > 645


def test_a_wake_trails_for_its_length(make_plan):
    sheet = alone(make_plan(), RiderPose(-10, 2, PLAYER_KIT, wake_m=4, wake_strength=1))
    assert sheet.get_bounding_rect(2).bottom == pytest.approx(360 + (0.9 + 4) * PX_PER_M, abs=20)


def test_a_ghost_is_translucent_and_blue_whatever_its_kit(make_plan):
    jersey = alone(make_plan(), RiderPose(-10, 2, PLAYER_KIT, ghost=True)).get_at((640, 366))
    assert 100 < jersey.a < 220
    assert jersey.b > jersey.r


def test_a_fallen_rider_sprawls_wider_than_the_box(make_plan):
    assert alone(make_plan(), RiderPose(-10, 2, PLAYER_KIT, fallen=True)).get_bounding_rect(160).width > 55


def test_after_preparing_a_lap_draws_no_new_sprite(make_plan, monkeypatch):
    plan = make_plan(name="Prepared")
    canvas = Canvas(pygame.Surface((800, 450)))
    kits = list(enumerate(RIVAL_KITS, 1))
    cameras = [heading_up(plan, 0, 0, MIDDLE), whole_track(plan, (0, 0, 1280, 720))]
    progress = list(
        prepare_race(canvas, plan, cameras, [RiderPose(0, 0, kit, number) for number, kit in kits])
    )
    assert progress == sorted(progress)
    assert progress[-1] == 1

    monkeypatch.setattr(
        cache.SurfaceCache, "__setitem__", lambda *_: pytest.fail("a sprite was drawn during the race")
    )
    for distance_m in range(0, 250, 9):
        riders = [
            RiderPose(
                distance_m + number,
                1,
                kit,
                number,
                5,
                distance_m / 4,
                distance_m / 7,
                number == 2,
                False,
                5,
                1,
            )
            for number, kit in kits
        ]
        for camera in (heading_up(plan, distance_m, 1, MIDDLE), cameras[1]):
            draw_race(canvas, plan, camera, riders, DernyPose(distance_m, 0, 0, 10, 1))


def test_a_frame_does_not_depend_on_the_frames_before_it(make_plan):
    plan = make_plan()
    camera = heading_up(plan, 30, 1, MIDDLE)
    first = picture(plan, camera)
    picture(plan, north_up(plan, 30, 1, MIDDLE))
    assert (picture(plan, camera) == first).all()


@pytest.mark.parametrize("size", [(64, 36), (900, 200), (300, 700)])
def test_a_window_of_any_shape_is_wholly_painted(make_plan, size):
    plan = make_plan(333.33, 31, 8, "concrete", indoor=False)
    for camera in (heading_up(plan, 0, 0, MIDDLE), whole_track(plan, (0, 0, 1280, 720))):
        assert (
            picture(plan, camera, [RiderPose(0, 0, PLAYER_KIT)], DernyPose(3, 0), size).sum(axis=2).min() > 0
        )


@pytest.mark.parametrize("name", ["W" * 40, "The Wall of Saint Orsa Six-Day Velodrome", "Oak"])
@pytest.mark.parametrize(("lap_m", "radius_m"), [(130, 13), (250, 23), (500, 55)])
def test_the_name_fits_between_the_pens(make_plan, name, lap_m, radius_m):
    oval = Oval(make_plan(lap_m, radius_m, name=name))
    layout = Layout(Ground(INK, oval.ring(0).ravel(), INK))
    list(lay_infield(layout, oval, np.random.default_rng(0)))
    letters = [decal for decal in layout.decals if decal.faint]
    assert len(letters) >= len(name.replace(" ", ""))
    for letter in letters:
        assert np.abs(oval.ring(0) - letter.place).min() - letter.radius_m > 10.8
