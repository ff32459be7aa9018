import numpy as np
import pygame
import pytest

from sim.bunch.road import centre_line, pack_road
from sprites.canvas import Canvas
from sprites.palette import RED
from sprites.world import painter, streaming
from sprites.world.camera import ChaseCamera
from sprites.world.marks import Path
from sprites.world.riders import Rider
from sprites.world.road import RELIEF
from sprites.world.world import World

MAGENTA = (255, 0, 255)
POINTS = np.arange(1200)


def drawn(world, camera, riders=(), marks=(), prepared=True):
    canvas = Canvas(pygame.Surface((640, 360)))
    for _ in world.prepare(canvas, camera) if prepared else ():
        pass
    world.draw(canvas, camera, riders, marks)
    return canvas, pygame.surfarray.array3d(canvas.surface).astype(int)


def is_magenta(pixels):
    return np.minimum(pixels[..., 0], pixels[..., 2]) - pixels[..., 1] > 130


def surveyed(world, distance_m, offsets_m):
    list(world.land.prepare())
    return world.land.survey(world.road.place(distance_m, np.array(offsets_m, float)))


def test_a_straight_climb_has_a_hillside_and_a_valley_and_a_plain_has_neither(make_line):
    for seed in range(4):
        climb, plain = (World(make_line(np.zeros(1000), grade, 700), seed) for grade in (0.08, 0.002))
        falls_m = [
            (world.road.height(2000) - surveyed(world, 2000, [-150, 150]).z) / RELIEF
            for world in (climb, plain)
        ]
        assert falls_m[0].max() > 60
        assert np.abs(falls_m[1]).max() < 3


def test_a_short_steep_ramp_on_a_plain_has_a_drop_beside_it(make_line):
    grade = np.zeros(1000)
    grade[485:515] = 0.09
    for seed in range(4):
        world = World(make_line(np.zeros(1000), grade, 300), seed)
        ramp, plain = (world.road.height(at_m) - surveyed(world, at_m, [-60, 60]).z for at_m in (2000, 500))
        assert ramp.max() / RELIEF > 8
        assert plain.max() / RELIEF < 1


def test_the_ground_meets_the_road_on_every_leg(mountain):
    ground = surveyed(mountain, np.arange(0, 1900, 20), [0])
    assert np.abs(ground.z - mountain.road.height(np.arange(0, 1900, 20))).max() < 2
    assert ground.clear_m == pytest.approx(-3.5, abs=0.1)


def test_the_ground_does_not_depend_on_what_else_is_surveyed(mountain):
    together = surveyed(mountain, 900, np.arange(-400, 400, 37))
    apart = [mountain.land.survey(place[None]).z[0] for place in together.places]
    assert together.z == pytest.approx(apart, abs=0.2)


@pytest.mark.parametrize(
    ("start_m", "grade", "has_sea"), [(3, 1e-4, True), (3, 0, True), (200, 1e-4, False), (0, 0, False)]
)
def test_there_is_sea_only_by_a_road_known_to_be_at_sea_level(make_line, start_m, grade, has_sea):
    ground = surveyed(World(make_line(np.zeros(500), grade, start_m), 1), 1000, np.arange(-300, 300, 5))
    assert (ground.shore_m < 0).any() == has_sea
    assert (ground.shore_m[ground.clear_m < 3] > 0).all()


def test_nothing_cracks_and_nothing_hides_the_road_ahead(mountain, monkeypatch):
    path = Path(np.array([0.0, 2000]), np.zeros(2), MAGENTA, width_m=2, alpha=1)
    for distance_m, speed_mps in zip(range(130, 1700, 110), [20, 14, 20, 7] * 9, strict=False):
        camera = ChaseCamera(mountain.road).follow(distance_m, speed_mps, 0)
        with monkeypatch.context() as patch:
            patch.setattr(painter, "_BACKDROP", 0xFF00FF)
            assert is_magenta(drawn(mountain, camera)[1]).sum() < 20
        canvas, pixels = drawn(mountain, camera, marks=[path])
        ahead = [
            mountain.locate(canvas, camera, distance_m + ahead_m, 0, 0)
            for ahead_m in range(0, 5 * speed_mps, 3)
        ]
        x, y = (np.array(ahead) * canvas.scale).astype(int).T
        assert is_magenta(pixels[x, y]).mean() > 0.95


@pytest.mark.parametrize(
    ("bends_per_m", "grade", "start_m", "distances_m"),
    [
        (0.01 * np.sin(POINTS / 20), 0.04 * np.sign(np.sin(POINTS / 70)), 600, range(300, 4500, 300)),
        (np.full(len(POINTS), 1 / 1100), 0.27, 300, range(3000, 4800, 400)),
    ],
    ids=["where fields meet a hillside", "a kilometre above the valley"],
)
def test_the_land_has_no_holes(make_line, monkeypatch, bends_per_m, grade, start_m, distances_m):
    monkeypatch.setattr(painter, "_BACKDROP", 0xFF00FF)
    world = World(make_line(bends_per_m, grade, start_m), 2)
    for distance_m in distances_m:
        assert is_magenta(drawn(world, ChaseCamera(world.road).follow(distance_m, 7, 0))[1]).sum() < 10


def test_after_a_jump_the_road_shows_at_once_and_the_rest_fades_in_to_the_same_picture(make_line):
    line = make_line(0.004 * np.sin(np.arange(3000) / 30), 0.01)
    world = World(line, 5)
    camera = ChaseCamera(world.road).follow(9000, 12, 0)
    canvas, whole = drawn(World(line, 5), camera)
    frames = [drawn(world, camera, prepared=False)[1]]
    x, y = (np.array(world.locate(canvas, camera, 9010, 1.5, 0)) * canvas.scale).astype(int)
    assert np.abs(frames[0][x, y] - whole[x, y]).max() < 25
    while (frames[-1] != whole).any():
        frames = [frames[-1], drawn(world, camera, prepared=False)[1]]
        assert np.abs(frames[1] - frames[0]).max() < 100
        assert world.streamer.age_s < 33


def test_memory_is_bounded_however_far_the_camera_goes(make_line, monkeypatch):
    monkeypatch.setattr(streaming, "MOST_BYTES", 8e6)
    world = World(make_line(np.zeros(12_000), width_m=60))
    chase, canvas = ChaseCamera(world.road), Canvas(pygame.Surface((160, 90)))
    for distance_m in range(0, 48_000, 600):
        world.draw(canvas, chase.follow(distance_m, 12, 1 / 60))
        assert world.streamer.bytes < 11e6


def test_a_rider_is_seen_on_every_lap_though_the_recorded_height_drifts():
    turns = np.arange(1200) * 4 / 120
    places = (120 + 0.1 * turns) * np.exp(1j * turns)
    world = World(centre_line(pack_road("Laps", 4, places.real, places.imag, 50 + 0.6 * turns)))
    for distance_m in 100, 2400, 4700:
        camera = ChaseCamera(world.road).follow(distance_m, 6, 0)
        ridden, empty = (drawn(world, camera, riders)[1] for riders in ([Rider(distance_m)], []))
        assert (np.abs(ridden - RED).max(2) < 60)[(ridden != empty).any(2)].sum() > 12


def test_scenery_fades_in_by_the_clock_and_not_by_the_frame(make_line):
    def faintest_after_a_tenth_of_a_second(fps):
        world, canvas = (
            World(make_line(np.zeros(300)), 5),
            Canvas(pygame.Surface((64, 36)), elapsed_s=1 / fps),
        )
        camera = ChaseCamera(world.road).follow(500, 12, 0)
        world.surveyed_land()
        world.streamer.build_ahead(canvas, camera, np.inf)
        shown = [world.streamer.shown(canvas, camera, builds=False) for _ in range(fps // 10)]
        return min(opacity for _, opacity, _ in shown[-1])

    slow, fast = map(faintest_after_a_tenth_of_a_second, (30, 240))
    assert 0 < slow < 1
    assert slow == pytest.approx(fast)


def test_what_was_prepared_is_still_built_after_a_long_ride_with_cuts(make_line, monkeypatch):
    world, canvas = World(make_line(np.zeros(1500))), Canvas(pygame.Surface((64, 36)))
    start, finish, *others = (ChaseCamera(world.road).follow(at_m, 5, 0) for at_m in (0, 5000, 1500, 3000))
    for camera in finish, start:
        list(world.prepare(canvas, camera))
    monkeypatch.setattr(streaming, "MOST_BYTES", 0.7 * world.streamer.bytes)
    for camera in others:
        world.cut_to(canvas, camera)
    assert [list(world.streamer.prepare(canvas, camera)) for camera in (finish, start)] == [[], []]
