"""A rider from the waist up, as a portrait or on the podium."""

import math

import numpy as np
import pygame
from pygame import FRect, Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import GOLD, NAVY, SLATE, WHITE, Colour, Kit, ink_on, mix, rgb
from sprites.pen import Point, xy
from sprites.portraits.brush import Brush, curve, mirrored, moved
from sprites.portraits.head import draw_hair_behind, draw_head
from sprites.portraits.looks import Looks, looks_of, shaded

_SHOULDER, _NECK = 62.0, 15.5  # half their widths
_FIGURE_SIZE, _EYES = (320, 276), (160, 140)
_PORTRAIT_HEIGHT, _PORTRAIT_EYES = 152.0, 72.0
_MOST_LETTERS = 9  # across a jersey


def draw_portrait(canvas: Canvas, name: str, kit: Kit, box: FRect) -> None:
    """His head and shoulders fill the box."""
    canvas.blit(_portrait(name, kit, box.size, canvas.scale), box.x, box.y)


def draw_figure(canvas: Canvas, name: str, kit: Kit, team: str, foot: Point, size: float, won: bool) -> None:
    """`foot` is the middle of his waist. At size 1 he is 276 tall, with the cup that a winner holds up."""
    sprite = _figure(name, kit, team.split()[0][:_MOST_LETTERS].upper(), won, size * canvas.scale)
    canvas.blit(sprite, foot[0] - _EYES[0] * size, foot[1] - _FIGURE_SIZE[1] * size + 1)


def glow(size_px: tuple[int, int], middle: Point, inner: Colour, outer: Colour, rays: float = 0.0) -> Surface:
    """A soft pool of light. `middle` is in shares of the size."""
    width, height = size_px
    away = np.add.outer(np.arange(width) - middle[0] * width, 1j * (np.arange(height) - middle[1] * height))
    spokes = np.clip(np.sin(14 * np.angle(away)) * abs(away) / 14, -1, 1) if rays else 0
    light = np.exp(-((abs(away) / (0.68 * height)) ** 1.6)) * (1 + rays * spokes)
    return pygame.surfarray.make_surface((outer + light[..., None] * np.subtract(inner, outer)).clip(0, 255))


@STILLS.keep
def _portrait(name: str, kit: Kit, size: Point, scale: float) -> Surface:
    zoom = size[1] / _PORTRAIT_HEIGHT
    pen = Brush(size[0] / zoom, _PORTRAIT_HEIGHT, zoom * scale, (size[0] / zoom / 2, _PORTRAIT_EYES))
    _draw_rider(pen, looks_of(name), kit, "", arms_up=False)
    rider = pen.finish()
    picture = glow(rider.size, (0.5, 0.5), mix(kit.jersey, rgb("96B4E6"), 0.55), SLATE)
    picture.blit(rider)
    return picture


@STILLS.keep
def _figure(name: str, kit: Kit, sponsor: str, won: bool, scale: float) -> Surface:
    pen, who = Brush(*_FIGURE_SIZE, scale, _EYES, oversample=2), looks_of(name)
    if won:
        _draw_cup(pen, 108, -74)
    _draw_rider(
        pen,
        who._replace(mood="joy" if won else "smile" if who.mood == "grim" else who.mood),
        kit,
        sponsor,
        won,
    )
    return pen.finish()


def _draw_rider(pen: Brush, who: Looks, kit: Kit, sponsor: str, arms_up: bool) -> None:
    draw_hair_behind(pen, who)
    for side in (-1, 1):
        _draw_arm(pen, who, kit, side, arms_up)
    _draw_torso(pen, who, kit, sponsor)
    draw_head(pen, who, kit)


def _draw_arm(pen: Brush, who: Looks, kit: Kit, side: int, up: bool) -> None:
    skin, sleeve = shaded(who.skin, 0.06 * (1 + side)), mix(kit.jersey, NAVY, 0.13 * (1 + side))
    shoulder = complex(side * (_SHOULDER - 12), 84)
    elbow = complex(side * 96, 34) if up else complex(side * (_SHOULDER + 6), 160)
    x, y = (side * 108.0, -34.0) if up else (side * _SHOULDER, 245.0)
    pen.limb(skin, xy(shoulder), xy(elbow), 16, 12.5)
    pen.limb(skin, xy(elbow), (x, y), 13, 8)
    pen.disc(sleeve, xy(shoulder), 18)
    along, cuff = (elbow - shoulder) / abs(elbow - shoulder), shoulder + 0.55 * (elbow - shoulder)
    for colour, start, end in (sleeve, shoulder, cuff), (kit.trim, cuff - along, cuff + 6 * along):
        corners = start + 18j * along, end + 16.5j * along, end - 16.5j * along, start - 18j * along
        pen.poly(colour, [xy(corner) for corner in corners])
    if up:
        glove = [(-10, 8), (-10, 8), (-15, -8), (-12, -18), (13, -18), (14, -6), (10, 8), (10, 8)]
        pen.blob(WHITE, moved(glove, x, y))
        for finger in range(4):
            pen.limb(skin, (x - 9 + finger * 6.2, y - 19), (x - 8.5 + finger * 6, y - 11), 3, 2.8)
        pen.limb(shaded(skin, 0.08), (x - side * 12, y - 2), (x - side * 2, y - 7), 4, 3.2)


def _draw_torso(pen: Brush, who: Looks, kit: Kit, sponsor: str) -> None:
    wide, neck, dark = _SHOULDER, _NECK, mix(kit.jersey, NAVY, 0.26)
    half = [(neck, 54), (neck + 10, 61), (wide - 8, 67), (wide - 2, 84), (wide - 11, 116), (wide - 16, 250)]
    torso = curve(mirrored([*half, half[-1]]))
    band = kit.trim if math.dist(kit.trim, kit.jersey) > 60 else NAVY
    with pen.inside(torso):
        pen.poly(kit.jersey, torso)
        pen.rect(band, -70, 98, 140, 24)
        pen.line(band, [(-70, 129), (70, 129)], 3)
        if sponsor:
            pen.text(
                sponsor, (0, 110), 17, kit.jersey if ink_on(kit.jersey) != ink_on(band) else ink_on(band)
            )
    with pen.inside(torso, 0.22):
        pen.blob(NAVY, [(10, 50), (wide - 22, 76), (wide - 24, 120), (wide - 36, 290), (99, 290), (99, 40)])
    throat = curve(mirrored([(neck, 20), (neck, 20), (neck, 50), (neck + 3, 62), (3, 76)]))
    pen.blob(dark, mirrored([(neck + 4, 50), (neck + 4, 50), (neck + 9, 64), (2, 82)]))
    with pen.inside(throat):
        pen.poly(who.skin, throat)
        pen.blob(shaded(who.skin, 0.3), [(-30, 20), (-20, 46), (4, 62), (30, 62), (30, 20)])
    pen.line(dark, [(0, 78), (0, 96)], 1.6)


def _draw_cup(pen: Brush, x: float, y: float) -> None:
    """(x, y) is the middle of its stem."""
    dark = mix(GOLD, rgb("BE6E14"), 0.6)
    for side in (-1, 1):
        pen.stroke(dark, moved([(16, -45), (34, -50), (32, -29), (11, -21)], x, y, side), 3.6)
    half = [(22, -52), (22, -52), (22, -31), (13, -18), (3, -13), (3, 7), (13, 13), (13, 13)]
    bowl = curve(moved(mirrored(half), x, y))
    with pen.inside(bowl):
        pen.poly(GOLD, bowl)
        pen.blob(dark, moved([(9, -72), (13, -31), (0, -14), (2, 27), (45, 27), (45, -72)], x, y))
    pen.stroke(mix(GOLD, WHITE, 0.75), moved([(-14, -47), (-14, -32), (-8, -24)], x, y), 3.6, 1.8)
    pen.line(mix(GOLD, WHITE, 0.4), moved([(-22, -52), (22, -52)], x, y), 3.6)
    pen.poly(rgb("784228"), moved([(-14, 13), (14, 13), (16, 21), (-16, 21)], x, y))
