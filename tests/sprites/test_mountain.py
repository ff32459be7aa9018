import math
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from sprites.canvas import Canvas
from sprites.mountain.lever import draw_lever
from sprites.outline import Map, Outline
from sprites.palette import MIST, WHITE
from sprites.weather import draw_rain

STRAIGHT, BEND = (
    Outline(SimpleNamespace(spacing_m=1.0, x_m=places.real, y_m=places.imag, elevation_m=np.zeros(201)))
    for places in (1j * np.arange(201.0), 100 * np.exp(1j * np.arange(201.0) / 100))
)


def pixels_of(draw, size=(1280, 720)):
    canvas = Canvas(pygame.Surface(size))
    draw(canvas)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def at(pixels, point):
    return pixels[int(point[0]), int(point[1])]


def where(mask):
    return np.array(np.nonzero(mask))


@pytest.mark.parametrize("outline", [BEND, STRAIGHT])
def test_the_map_fills_its_box_and_locates_the_road_it_drew(outline):
    road_map = Map(outline, pygame.FRect(50, 50, 400, 200))
    pixels = pixels_of(road_map.draw_plain)
    xs, ys = where(pixels.any(axis=2))
    assert 50 <= xs.min() < xs.max() < 450
    assert (ys.min(), ys.max()) == pytest.approx((55, 245), abs=4)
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
