"""A rider's arms and jersey, and a podium's cup and medals. The origin is between the eyes."""

import math

from sprites.honours import METALS, strike_medal
from sprites.palette import GOLD, NAVY, WHITE, Colour, Kit, ink_on, mix, rgb
from sprites.pen import mirrored, xy
from sprites.portraits.brush import Brush, curve, moved
from sprites.portraits.looks import Looks, shaded

_FULL_SIZE_LETTERS = 9  # a longer sponsor's name is written smaller


def draw_body(pen: Brush, who: Looks, kit: Kit, sponsor: str, arms_up: bool) -> None:
    for side in (-1, 1):
        _draw_arm(pen, who, kit, side, arms_up)
    _draw_torso(pen, who, kit, sponsor)


def draw_medal(pen: Brush, place: int) -> None:
    for side in (-1, 1):
        pen.line(NAVY if place == 1 else WHITE, [(side * 20, 60), (side * 2, 84)], 5)
    strike_medal(pen, METALS[place - 1], str(place), (0, 86), 11)


def draw_flat_jersey(pen: Brush, kit: Kit, pattern: str) -> None:
    """As if laid on a table, where a body would be."""
    for side in (-1, 1):
        pen.poly(kit.jersey, moved([(44, 58), (78, 94), (58, 114), (40, 98)], 0, 0, side))
        pen.line(kit.trim, moved([(76, 95), (59, 112)], 0, 0, side), 6)
    trunk = mirrored([(0, 64), (12, 60), (17, 50), (46, 59), (46, 100), (43, 188)])
    with pen.inside(trunk):
        pen.poly(kit.jersey, trunk)
        _draw_pattern(pen, pattern, kit.trim)


def _shoulder(who: Looks) -> float:
    """Half the width of the shoulders."""
    return 55.0 if who.woman else 62.0


def _draw_arm(pen: Brush, who: Looks, kit: Kit, side: int, up: bool) -> None:
    skin, sleeve = shaded(who.skin, 0.06 * (1 + side)), mix(kit.jersey, NAVY, 0.13 * (1 + side))
    shoulder = complex(side * (_shoulder(who) - 12), 84)
    elbow = complex(side * 96, 34) if up else complex(side * (_shoulder(who) + 6), 160)
    x, y = (side * 108.0, -34.0) if up else (side * _shoulder(who), 245.0)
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
    wide, neck, dark = _shoulder(who), 15.5 - 3 * who.woman, mix(kit.jersey, NAVY, 0.26)
    half = [(neck, 54), (neck + 10, 61), (wide - 8, 67), (wide - 2, 84), (wide - 11, 116), (wide - 16, 250)]
    torso = curve(mirrored([*half, half[-1]]))
    band = kit.trim if math.dist(kit.trim, kit.jersey) > 60 else NAVY
    with pen.inside(torso):
        pen.poly(kit.jersey, torso)
        if not (sponsor and kit.pattern == "band"):
            _draw_pattern(pen, kit.pattern, band)
        if sponsor:
            pen.rect(kit.jersey, -70, 95, 140, 39)
            pen.rect(band, -70, 98, 140, 24)
            pen.line(band, [(-70, 129), (70, 129)], 3)
            ink = kit.jersey if ink_on(kit.jersey) != ink_on(band) else ink_on(band)
            pen.text(sponsor, (0, 110), 17 * min(1.0, _FULL_SIZE_LETTERS / len(sponsor)), ink)
    with pen.inside(torso, 0.22):
        pen.blob(NAVY, [(10, 50), (wide - 22, 76), (wide - 24, 120), (wide - 36, 290), (99, 290), (99, 40)])
    throat = curve(mirrored([(neck, 20), (neck, 20), (neck, 50), (neck + 3, 62), (3, 76)]))
    pen.blob(dark, mirrored([(neck + 4, 50), (neck + 4, 50), (neck + 9, 64), (2, 82)]))
    with pen.inside(throat):
        pen.poly(who.skin, throat)
        pen.blob(shaded(who.skin, 0.3), [(-30, 20), (-20, 46), (4, 62), (30, 62), (30, 20)])
    pen.line(dark, [(0, 78), (0, 96)], 1.6)


def _draw_pattern(pen: Brush, pattern: str, colour: Colour) -> None:
    """Each begins at the shoulders, so that a portrait shows it."""
    match pattern:
        case "band":
            pen.rect(colour, -70, 79, 140, 14)
        case "hoops":
            for hoop in range(9):
                pen.rect(colour, -70, 68 + 20 * hoop, 140, 8)
        case "stripes":
            for side in (-1, 1):
                pen.rect(colour, 30 * side - 5.5, 50, 11, 200)
        case "sash":
            pen.line(colour, [(-50, 54), (60, 160)], 19)
        case "chevron":
            for y in (62, 84):
                pen.line(colour, [(-66, y), (0, y + 32), (66, y)], 10)
        case "halves":
            pen.rect(colour, -70, 40, 70, 210)
        case "dots":
            for dot in range(70):
                row, column = divmod(dot, 7)
                pen.disc(colour, (20 * column - 65 + 10 * (row % 2), 71 + 17 * row), 4.6)


def draw_cup(pen: Brush, x: float, y: float) -> None:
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
