import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.palette import RED
from sprites.world.camera import ChaseCamera
from sprites.world.marks import Bars, Lanes, Line, Path, Words
from sprites.world.riders import Rider, Stance
from sprites.world.world import World

MAGENTA = (255, 0, 255)


def picture(world, camera, riders=(), marks=(), surface=None):
    canvas = Canvas(surface or pygame.Surface((1280, 720)))
    for _ in world.prepare(canvas, camera):
        pass
    world.draw(canvas, camera, riders, marks)
    return canvas, pygame.surfarray.array3d(canvas.surface).astype(int)


def where(pixels, colour):
    return np.argwhere(np.abs(pixels - colour).max(2) < 14)


@pytest.mark.parametrize("north_up", [False, True])
def test_a_rider_is_drawn_where_he_is_located(mountain, north_up):
    camera = ChaseCamera(mountain.road, north_up).follow(700, 8, 0)
    canvas, pixels = picture(mountain, camera, [Rider(710, 2)])
    assert np.hypot(*(where(pixels, RED).mean(0) - mountain.locate(canvas, camera, 710, 2))) < 8


def test_right_is_right_and_ahead_is_up(make_line):
    world = World(make_line(np.zeros(100)))
    camera, canvas = ChaseCamera(world.road).follow(100, 10, 0), Canvas(pygame.Surface((1280, 720)))
    here, right, ahead = (world.locate(canvas, camera, *at) for at in ((100, 0), (100, 2), (110, 0)))
    assert right[0] > here[0] + 10
    assert ahead[1] < here[1] - 50


def test_at_speed_the_rider_and_100_m_of_road_are_in_view(mountain, make_line):
    canvas = Canvas(pygame.Surface((1280, 720)))
    for world in mountain, World(make_line(np.zeros(600))):
        for distance_m in range(0, 1800, 13):
            camera = ChaseCamera(world.road).follow(distance_m, 20, 0)
            for ahead_m in range(0, 101, 10):
                x, y = world.locate(canvas, camera, distance_m + ahead_m)
                assert 0 < x < 1280
                assert 0 < y < 660


@pytest.mark.parametrize(
    "mark",
    [
        Line(620, MAGENTA),
        Line(616, MAGENTA, "FINISH", chequered=True, gantry=True),
        Words(620, "ALLEZ", MAGENTA),
        Bars(617, 623, MAGENTA),
        Path(np.array([610.0, 630]), np.array([-2.0, 2]), MAGENTA, alpha=1),
    ],
)
def test_a_mark_is_painted_at_its_distance(mountain, mark):
    camera = ChaseCamera(mountain.road).follow(605, 8, 0)
    canvas, pixels = picture(mountain, camera, marks=[mark, Lanes(3, 2)])
    assert np.hypot(*(where(pixels, MAGENTA).mean(0) - mountain.locate(canvas, camera, 620))) < 30


def test_every_pose_looks_different(mountain):
    poses = [Rider(600, stance=stance) for stance in Stance]
    changes = {
        "lean_rad": 0.4,
        "yaw_rad": 0.3,
        "crank_turns": 0.5,
        "fallen": True,
        "ghost": True,
        "wake_m": 4,
    }
    poses += [Rider(600, **{name: value}) for name, value in changes.items()]
    camera = ChaseCamera(mountain.road).follow(600, 5, 0)
    assert len({picture(mountain, camera, [pose])[1].tobytes() for pose in poses}) == len(poses)


def test_a_surface_with_alpha_or_inside_another_gets_the_same_opaque_picture(mountain):
    camera = ChaseCamera(mountain.road).follow(600, 12, 0)
    plain = picture(mountain, camera, surface=pygame.Surface((320, 180)))[1]
    with_alpha = pygame.Surface((320, 180), pygame.SRCALPHA)
    for surface in with_alpha, pygame.Surface((400, 300)).subsurface(10, 10, 320, 180):
        assert (picture(mountain, camera, surface=surface)[1] == plain).all()
    assert pygame.surfarray.array_alpha(with_alpha).min() == 255
