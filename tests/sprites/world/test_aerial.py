import math

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.palette import AMBER, PLAYER_KIT, RED
from sprites.world.aerial.camera import HIGH_SIGHTS_M, FlyingCamera
from sprites.world.aerial.relief import Relief
from sprites.world.aerial.terrain import Terrain
from sprites.world.riders import Bunch, paints_of
from sprites.world.road import RELIEF
from sprites.world.world import World


@pytest.fixture(scope="module")
def pass_road(make_line):
    """20 km, which climb for 8 km from the fourth."""
    along = np.arange(5000)
    return World(make_line(np.sin(along / 90) / 500, 0.08 * ((along > 1000) & (along < 3000)), 400), seed=1)


def test_the_relief_lies_at_the_roads_height(pass_road):
    road = pass_road.road
    terrain, places = Terrain(pass_road.surveyed_land()), road.places[::200]
    z = terrain.survey(places, terrain.expected_at(places)).z
    assert np.abs(z - road.z[::200]).max() / RELIEF < 25


@pytest.mark.parametrize("sight_m", [200, *HIGH_SIGHTS_M, 2100])
def test_the_relief_has_no_holes_and_a_climb_is_where_the_camera_sees_it(pass_road, sight_m):
    road, canvas = pass_road.road, Canvas(pygame.Surface((1280, 720)))
    relief, camera = (
        Relief(pass_road.surveyed_land(), pass_road.light),
        FlyingCamera(road).settled(11_000, sight_m),
    )
    list(relief.prepare(canvas, camera))
    canvas.surface.fill((255, 0, 255))
    relief.draw(canvas, camera, 0.999)  # which paints over what is there
    pixels = pygame.surfarray.array3d(canvas.surface).astype(int)
    assert np.count_nonzero((pixels == (255, 0, 255)).all(2)) < 20
    place = camera.see(canvas, road.place(11_050), road.height(11_050))
    assert np.abs(pixels[round(place.real), round(place.imag)] - AMBER).max() < 12


def test_the_camera_reaches_a_far_rider_without_a_cut(pass_road):
    flying, canvas, road = FlyingCamera(pass_road.road), Canvas(pygame.Surface((1280, 720))), pass_road.road
    before = flying.follow(1000, 30, 0, 0j, 0)
    for _ in range(400):
        camera = flying.follow(6000, 30, 0, 0j, 1 / 60)
        assert abs(camera.place - before.place) * camera.zoom < 40
        assert abs(math.log(camera.zoom / before.zoom)) < 0.2
        before = camera
    rider, ahead, right = (
        camera.see(canvas, road.place(*at), road.height(6000)) for at in ((6000, 0), (6010, 0), (6000, 2))
    )
    assert abs(rider - (640 + 474j)) < 15
    assert ahead.imag < rider.imag - 120
    assert right.real > rider.real + 25


def test_plain_riders_are_drawn_as_well_as_those_in_full(make_line):
    world, canvas, zeros = World(make_line(np.zeros(100))), Canvas(pygame.Surface((1280, 720))), np.zeros(40)
    at_m, offsets_m = 195 + 3.0 * (np.arange(40) // 4), np.resize([-2.4, -0.8, 0.8, 2.4], 40)
    bunch = Bunch(
        at_m, offsets_m, paints_of([PLAYER_KIT] * 40), zeros, zeros, zeros.astype(int), *[zeros] * 3
    )
    camera = FlyingCamera(world.road).settled(200, 30)
    world.draw(canvas, camera, bunch, rider_size=1.1)
    red = np.abs(pygame.surfarray.array3d(canvas.surface).astype(int) - RED).max(2) < 30
    for rider in zip(at_m, offsets_m, strict=True):
        x, y = map(round, world.locate(canvas, camera, *rider))
        assert red[x - 5 : x + 5, y - 8 : y + 8].sum() > 15
