import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.world import painter
from sprites.world.camera import Camera
from sprites.world.kernels import crowd, loading, project
from sprites.world.kernels import tables as t
from sprites.world.light import light_at
from sprites.world.shapes import Shapes

CAMERA = Camera(0j, 0, 1j, 10, 0)  # 100 pixels to the square metre


def paint_on(canvas, *shapes):
    """Paints (kind, points, order, size) in white, over black."""
    scene = Shapes()
    scene.add(t.FLAT, [(-99, -99, 0), (99, -99, 0), (99, 99, 0), (-99, 99, 0)], (0, 0, 0), -1)
    for kind, points, order, size in shapes:
        scene.add(kind, [(x, y, 0) for x, y in points], (255, 255, 255), order, size, flags=t.LUMINOUS)
    painter.paint(canvas, CAMERA, light_at("noon", False), [(scene.chunk(), 1.0, 1.0)])


def reds(*shapes):
    """Each pixel's share of red."""
    paint_on(canvas := Canvas(pygame.Surface((1280, 720))), *shapes)
    return pygame.surfarray.array_red(canvas.surface) / 255


@pytest.mark.parametrize(
    ("kind", "points", "size", "area_m2"),
    [
        (t.FLAT, [(0, 0), (30, 5), (10, 25)], (), 350),
        (t.SMOOTH, [(0, -30), (0.1, -30), (7.1, 30), (7, 30)], (), 6),
        (t.LIMB, [(3, 3), (3, 3)], (12, 12), np.pi * 144),
        (t.LIMB, [(0, 0), (12, 16)], (1, 1), 40 + np.pi),
    ],
)
def test_a_shape_covers_its_area(kind, points, size, area_m2):
    assert reds((kind, points, 0, size)).sum() == pytest.approx(100 * area_m2, rel=0.02)


def test_overlapping_shadows_do_not_double():
    ground = t.FLAT, [(-20, -20), (20, -20), (20, 20), (-20, 20)], 0, ()
    shadow = t.SHADE, [(-5, -5), (5, -5), (5, 5), (-5, 5)], 1, ()
    once, twice = reds(ground, shadow)[640, 360], reds(ground, shadow, shadow)[640, 360]
    assert once == twice < 0.8


def test_the_camera_and_the_kernel_agree_about_depth():
    z = np.array([-900, -60, 0, 35])
    assert CAMERA.scale_at(z) == pytest.approx([project.scale_at(each, 1 / CAMERA.eye_m) for each in z])


def test_numba_waits_until_it_is_needed_and_warming_up_needs_no_pygame():
    code = "import sys, game.shell.warm_up; assert 'pygame' not in sys.modules\n"
    code += "import sprites.world.world; assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_damaged_or_unwritable_cache_is_done_without(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_SIGNATURES", {crowd.part: loading._SIGNATURES[crowd.part]})
    monkeypatch.setattr(loading, "Compiled", lambda part: part)

    def parts_two_riders():
        pair = np.array([[0, 0], [-0.1, 0.1], [5, 5], [1, 1], [1, 1]], float)
        loading._compile()(pair, 1)
        return np.ptp(pair[crowd.ACROSS]) > crowd.WIDTH_M

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert loading.missing_from_cache()
    assert parts_two_riders()
    assert not loading.missing_from_cache()
    with monkeypatch.context() as upgrade:
        upgrade.setattr("sim.kernel_cache._toolchain", lambda: "another numba")
        assert loading.missing_from_cache()
    for file in tmp_path.rglob("*.nb?"):
        file.write_bytes(b"damaged")
    assert parts_two_riders()
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    assert parts_two_riders()


def crossing_limbs(turn):
    return [(t.LIMB, [(-30 * turn, y), (9 * y, 30 * turn)], y, (0.5, 2)) for y in range(-6, 7)]


def test_the_picture_is_the_same_with_the_second_core_busy_or_shared_by_several_threads():
    release = threading.Event()
    painter._second_core.submit(release.wait, 20)
    alone = [reds(*crossing_limbs(turn)) for turn in (1, -1)]
    release.set()
    with ThreadPoolExecutor(2) as threads:
        shared = list(threads.map(lambda turn: reds(*crossing_limbs(turn)), (1, -1) * 4))
    assert not np.array_equal(*alone)
    assert all(np.array_equal(picture, alone[index % 2]) for index, picture in enumerate(shared))


def test_panels_that_are_worked_out_during_the_painting_go_over_it_in_order():
    pictures = []
    for within in Canvas.overlapping, nullcontext:
        canvas = Canvas(surface := pygame.Surface((1280, 720)))
        with within(canvas):
            canvas.rect((0, 255, 0), 0, 0, 900, 600)
            paint_on(canvas, *crossing_limbs(1))
            canvas.card(500, 300, 200, 100, "TITLE")
            canvas.arrow((255, 0, 0), (400, 200), (700, 340))
            canvas.dim(0.3)
            canvas.surface.fill((0, 0, 255), (600, 320, 20, 20))
            canvas.disc((9, 99, 9), 620, 340, 8)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_an_error_during_the_painting_leaves_the_surface_free_for_the_next_frame():
    canvas = Canvas(surface := pygame.Surface((1280, 720)))

    def fail():
        paint_on(canvas)
        assert surface.get_locked()
        raise KeyError

    with pytest.raises(KeyError), canvas.overlapping():
        fail()
    assert not surface.get_locked()


@pytest.mark.filterwarnings("ignore:overflow")  # colours are blended by wrapping round
def test_uncompiled_kernels_paint_the_same_picture(monkeypatch):
    def painted():
        canvas = Canvas(pygame.Surface((64, 36)), 1)
        paint_on(
            canvas, (t.FLAT, [(0, 0), (3, 0), (0, 1.5)], 0, ()), (t.LIMB, [(0, 0), (-2, -1)], 1, (0.3, 0.3))
        )
        return pygame.surfarray.array_red(canvas.surface) / 255

    compiled = painted()
    monkeypatch.setattr(painter, "load", lambda: loading.Compiled(*loading._SIGNATURES))
    assert 0.1 < compiled.mean() < 0.3
    assert painted() == pytest.approx(compiled, abs=0.02)


def test_an_inset_is_painted_and_put_over_the_picture_beneath_it():
    canvas, square = Canvas(pygame.Surface((1280, 720))), [(-5, -5), (5, -5), (5, 5), (-5, 5)]
    with canvas.overlapping():
        paint_on(canvas)
        with canvas.inset(pygame.Surface((200, 200), 0, 32, painter.PLAIN_MASKS), 300, 100) as inset:
            paint_on(inset, (t.FLAT, square, 1, ()))
    white = np.argwhere(pygame.surfarray.array_red(canvas.surface) == 255)
    assert (white.min(0).tolist(), white.max(0).tolist()) == ([350, 150], [449, 249])
