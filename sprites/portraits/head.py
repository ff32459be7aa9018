"""A rider's face. The origin is between the eyes."""

from sprites.palette import INK, WHITE, mix, rgb
from sprites.pen import mirrored
from sprites.portraits.brush import Brush, curve, moved
from sprites.portraits.looks import Looks, shaded

_MOUTH, _TONGUE, _LASHES, _BLUSH = rgb("4A1424"), rgb("E2606E"), rgb("22141C"), rgb("F0505A")
_LIP = rgb("D63C54")
# How low a closed mouth is at its left, middle and right
_LIPS = {"smile": (-2, 4.5, -2), "smirk": (1.5, 3, -3.5), "grim": (1.8, -0.4, 1.8), "glum": (4, -2.5, 4)}


def draw_face(pen: Brush, who: Looks) -> None:
    _draw_head(pen, who)
    for side in (-1, 1):
        _draw_eye(pen, who, who.turn + side * who.spacing, side)
    _draw_mouth(pen, who, 1.2 * who.turn, 27 + 0.45 * (who.chin - 44))


def _draw_head(pen: Brush, who: Looks) -> None:
    skin, turn, nose = who.skin, who.turn, who.nose
    for side in (-1, 1):
        x = side * (who.cheek + 1) - 0.4 * turn
        pen.oval(shaded(skin, 0.1 + 0.1 * side), (x, 6), 5.5, 9)
        pen.oval(shaded(skin, 0.34), (x + side, 6), 2.2, 5)
    half = [(20, -46), (who.cheek, -28), (who.cheek + 1, 6), (who.jaw, 31), (11 - 3 * who.woman, who.chin)]
    head = curve([(x + turn * max(0, y) / 60, y) for x, y in mirrored(half)])
    shade = [(14, -60), (24, -20), (21, 0), (27, 12), (17, 32), (0, 56), (60, 60), (60, -60)]
    with pen.inside(head):
        pen.poly(skin, head)
        pen.blob(shaded(skin, 0.16), shade)
        for side in (-1, 1):
            pen.oval(mix(shaded(skin, 0.08 + 0.08 * side), _BLUSH, 0.15), (turn + side * 19, 15), 7, 4)
            for x, y in ((11, 11), (16, 13), (20, 10), (14, 16), (22, 14)) * who.freckles:
                pen.disc(shaded(skin, 0.36), (turn + side * x, y), 0.75)
    if who.beard in ("stubble", "full"):
        whiskers = mirrored([(7, 20), (15, 25), (27, 17), (28, -4), (45, -4), (45, 70)])
        with pen.inside(head, 1 if who.beard == "full" else 0.27):
            pen.blob(who.hair, moved(whiskers, 0.6 * turn))
    bridge = [(1, -4), (3.5, 4), (nose + 1.5, 16), (0, 20), (-nose, 17), (2.5, 14)]
    pen.blob(shaded(skin, 0.2), moved(bridge, 1.5 * turn))
    nostrils = [(-nose, 15.5), (-3, 17), (0, 19), (3, 17), (nose, 15.5)]
    pen.stroke(shaded(skin, 0.45), moved(nostrils, 1.5 * turn), 1.3)


def _draw_eye(pen: Brush, who: Looks, x: float, side: int) -> None:
    tall = who.eye * (0.9 if who.mood in ("smirk", "grim", "glum") else 1.06)
    under, pupil = 1.7 if who.mood in ("joy", "grin") else 3.4, x + 0.45 * who.turn
    lid = moved([(-7, 1.5), (-3.5, -tall), (4, -tall), (7.5, 0.5)], x, 0, side)
    lower_lid = moved([(7.5, 0.5), (4, under), (-3, under), (-7, 1.5)], x, 0, side)
    white = [*curve(lid, closed=False), *curve(lower_lid, closed=False)]
    pen.poly(WHITE, white)
    with pen.inside(white):
        pen.disc(who.iris, (pupil, -1), 4.1)
        pen.disc(INK, (pupil, -1), 2.2)
        pen.disc(WHITE, (pupil - 1.4, -1.9), 1.05)
    pen.stroke(_LASHES, lid + [(x + 9.5 * side, -1.5)] * who.woman, 1.1, 1.9 + 0.4 * who.woman)
    brows = {
        "grim": (-7.5, -11.0),
        "glum": (-13.5, -6.5),
        "smirk": (-10.0 - 2 * side, -11.5 - 1.5 * side),
        "joy": (-13.0, -10.5),
    }
    inner, outer = brows.get(who.mood, (-11.0, -9.5))
    brow = moved(
        [(-7, inner), (3, -10.0 if who.mood == "glum" else min(inner, outer) - 2.2), (9.5, outer)], x, 0, side
    )
    pen.stroke(mix(who.hair, _LASHES, 0.4), brow, 3.8 - 1.2 * who.woman, 1.9 - 0.6 * who.woman)


def _draw_mouth(pen: Brush, who: Looks, x: float, y: float) -> None:
    lip = mix(shaded(who.skin, 0.25), _LIP, 0.2 + 0.3 * who.woman)
    if who.mood in _LIPS:
        left, middle, right = _LIPS[who.mood]
        above, below = middle / 2 - 1 - 2.5 * who.woman, 0.6 * middle + 5
        pen.blob(lip, moved([(-10, left), (0, above), (10, right), (5, below), (-5, below)], x, y))
        pen.stroke(_MOUTH, moved([(-11, left), (0, middle), (11, right)], x, y), 1.6)
    else:
        half = [(5, -1.5), (13.5, -4), (13.5, -4), (9, 12 if who.mood == "joy" else 6)]
        gape = curve(moved(mirrored(half), x, y))
        pen.rim(lip, gape, 1.4 + 1.4 * who.woman)
        with pen.inside(gape):
            pen.poly(_MOUTH, gape)
            pen.oval(_TONGUE, (x, y + 12), 8, 5)
            pen.oval(WHITE, (x, y - 2.5), 15, 5.8)
    for side in (-1, 1) * (who.beard in ("moustache", "full")):
        pen.stroke(who.hair, moved([(1.5, -6), (9, -6.5), (15, -2)], x, y, side), 5.5, 2.4)
