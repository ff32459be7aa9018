from collections import Counter

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.world import scenery
from sprites.world.camera import ChaseCamera
from sprites.world.kernels import tables as t
from sprites.world.lettering import MASKS, lettering
from sprites.world.nature import farming, planting
from sprites.world.road import COUNTRY, TOWN, VILLAGE
from sprites.world.shapes import MODELS, ROAD, Shapes
from sprites.world.sites import CELLS, CELLS_M, Layer, Stretch, Tile, to_grid
from sprites.world.towns import buildings, crowds, houses, people
from sprites.world.towns.styles import EAVES, GABLE, HIPPED
from sprites.world.world import World


def turn(angle_rad, points):
    return np.full(points, angle_rad / points / 4)


LAP = np.tile(np.r_[np.zeros(24), turn(np.pi / 2, 5), np.zeros(9), turn(np.pi / 2, 5)], 2)
ZIGZAG = np.r_[np.zeros(30), turn(2.9, 9), np.zeros(30), turn(-2.9, 9), np.zeros(30)]
STREETS = {
    "two laps": (np.tile(LAP, 2), 0, TOWN),
    "a town on a cliff": (ZIGZAG, -0.14, TOWN),
    "a steep village": (ZIGZAG, 0.18, VILLAGE),
}


def placed(world, builder, order=1):
    """The things that a builder stands along the whole road, building its stretches in this order."""
    for _ in world.land.prepare():
        pass
    shapes, last = Shapes(), len(world.road.z) - 1
    for first in range(0, last, 48)[::order]:
        for _ in builder(shapes, Stretch(world.land, world.light, first, min(first + 48, last))):
            pass
    return shapes.chunk().things


def places_of(things, models):
    firsts, counts = MODELS.things[list(models)][:, [t.THING_FIRST, t.THING_COUNT]].T
    picks = np.isin(things[:, t.THING_FIRST], firsts) & np.isin(things[:, t.THING_COUNT], counts)
    return things[picks, 0] + 1j * things[picks, 1]


def fans_of(world):
    models = [people.fan(pose, has_shadow) for pose in range(people.POSES) for has_shadow in (False, True)]
    return places_of(placed(world, crowds.gather_crowds), models)


def homes_of(world, order=1):
    models = [
        buildings.house(form, variant, has_shop, False).model
        for form in (EAVES, GABLE, HIPPED)
        for variant in range(len(buildings.WIDTHS_M))
        for has_shop in (False, True)
    ]
    models += [
        buildings.tenement(form, width_m, False).model
        for form in (EAVES, GABLE, HIPPED)
        for width_m in buildings.TENEMENTS_M
    ]
    return places_of(placed(world, houses.line_street, order), models)


def lay_magenta(shapes, stretch):
    road, at_m = stretch.road, stretch.distances_m
    corners = road.patches(at_m, at_m + 2.4, -road.half_width(at_m), road.half_width(at_m))
    shapes.add_many(t.FLAT, corners, (255, 0, 255), road.height(at_m) + ROAD)
    yield


@pytest.mark.parametrize("street", STREETS)
def test_no_building_hides_any_pass_of_the_road(make_line, monkeypatch, street):
    layers = Layer((lay_magenta,), 48, 4, 0), Layer((houses.line_street,), 48, 46, 0)
    monkeypatch.setattr(scenery, "LAYERS", layers)
    monkeypatch.setattr(scenery, "TILES", ((houses.build_back_streets,), (), ()))
    bends, grade, setting = STREETS[street]
    world, canvas = World(make_line(bends, grade, setting=setting), 5), Canvas(pygame.Surface((1280, 720)))
    road, looked_at = world.road, 0
    for distance_m in range(10, 400, 30):
        camera = ChaseCamera(road).follow(distance_m, (5, 12, 20)[distance_m // 30 % 3], 0)
        for _ in world.prepare(canvas, camera):
            pass
        world.draw(canvas, camera)
        assert len(np.unique(pygame.surfarray.pixels2d(canvas.surface)[::8, ::8])) > 20  # there are houses
        at_m = np.arange(0, road.length_m)[:, None]
        seen = camera.see(canvas, road.place(at_m, np.array([-2.8, 0, 2.8])), road.height(at_m)).ravel()
        seen = seen[(np.abs(seen.real - 640) < 560) & (np.abs(seen.imag - 360) < 350)]
        pixels = pygame.surfarray.pixels3d(canvas.surface)[seen.real.astype(int), seen.imag.astype(int)]
        red, green, blue = pixels.astype(int).T
        assert np.mean(np.minimum(red, blue) > green + 25) > 0.995  # magenta, even in shadow or haze
        looked_at += len(seen)
    assert looked_at > 3000


@pytest.mark.parametrize("street", STREETS)
def test_nobody_stands_on_the_road_and_no_house_in_another(make_line, street):
    bends, grade, setting = STREETS[street]
    line = make_line(bends, grade, setting=setting)
    world = World(line, 2)
    fans, homes = fans_of(world), homes_of(world)
    assert len(fans) > 300
    assert len(homes) > 20
    middle = world.road.place(np.arange(0, world.road.length_m, 0.5))
    assert np.abs(fans[:, None] - middle).min() > line.width_m[0] / 2 + 0.2
    assert np.sort(np.abs(homes[:, None] - homes))[:, 1].min() > 4


def test_crowds_gather_where_the_riders_are_slow(make_line):
    bends, grade, surface = np.zeros((3, 1300))
    surface[200:260] = 4
    grade[400:800], grade[600:640], grade[800:1000] = 0.05, 0.15, -0.05
    bends[496:504] = turn(2.6, 8)
    world = World(make_line(bends, grade, surface=surface), 1)
    fans = fans_of(world)
    spots_m = {"start": 0, "cobbles": 920, "hairpin": 2000, "ramp": 2480, "summit": 3170, "finish": 5190}
    near = Counter(
        {name: np.sum(np.abs(fans - world.road.place(at_m)) < 25) for name, at_m in spots_m.items()}
    )
    quiet = np.mean([np.sum(np.abs(fans - world.road.place(at_m)) < 25) for at_m in range(4000, 4800, 50)])
    assert 0 < quiet < 10
    assert min(near.values()) > 80, near


def test_houses_keep_to_their_setting(make_line):
    world = World(make_line(np.zeros(300), setting=np.repeat([COUNTRY, TOWN, COUNTRY, VILLAGE, COUNTRY], 60)))
    north_m = homes_of(world).imag
    in_town, in_village = (np.sum(np.abs(north_m - middle_m) < 124) for middle_m in (360, 840))
    assert in_town + in_village == len(north_m)
    assert in_town > 2 * in_village > 10


def test_a_town_depends_on_its_seed_and_not_on_the_order_of_building(make_line):
    line = make_line(LAP, setting=TOWN)
    town = set(homes_of(World(line, 1)))
    assert town == set(homes_of(World(line, 1), order=-1))
    assert len(town & set(homes_of(World(line, 2)))) < len(town) / 4


def test_nothing_grows_or_grazes_in_a_farm(make_line):
    world = World(make_line(np.zeros(3000)), 4)
    models = [buildings.farm(variant, False).model for variant in range(3)]
    farms = places_of(placed(world, houses.build_landmarks), models)
    assert len(farms) > 5
    gaps = []
    for farm in farms:
        cell = to_grid(farm) / (CELLS * CELLS_M[1])
        column, row, shapes = int(cell.real // 1), int(cell.imag // 1), Shapes()
        root = Tile(world.land, world.light, 0, column // 3, row // 3)
        tile = Tile(world.land, world.light, 1, column, row, root)
        list(farming.place_sights(shapes, root))
        for builder in planting.plant_near, farming.plant_orchards, farming.plant_hedges:
            list(builder(shapes, tile))
        things = shapes.chunk().things
        things = things[things[:, t.THING_HOLDS] == 0]
        gaps += np.abs(things[:, 0] + 1j * things[:, 1] - farm).tolist()
    assert 15 < min(gaps) < 25


def test_words_in_a_model_outlast_any_number_of_others():
    number = lettering("VELOMAR", keep=True)
    mask = MASKS[number].copy()
    for other in range(len(MASKS) + 1):
        lettering(str(other))
    assert (MASKS[number] == mask).all()
