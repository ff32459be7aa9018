"""Hair, and what is worn on the head. The origin is between the eyes."""

import cmath
import math

from sprites.palette import INK, NAVY, WHITE, Kit, mix, rgb
from sprites.pen import Point, mirrored, xy
from sprites.portraits.brush import Brush, curve, moved
from sprites.portraits.looks import LENSES, Looks

_SWEPT_BACK: list[Point] = [(-28, -14), (-25, -33), (0, -30), (25, -33), (28, -14)]
_PARTED: list[Point] = [(-28, -16), (-12, -26), (9, -37), (9, -37), (20, -24), (28, -14)]
_HAIRLINES: dict[str, list[Point]] = {
    "ponytail": _PARTED,
    "bun": _PARTED,
    "long": _PARTED,
    "bob": [(-27, -10), (-26, -18), (0, -18), (12, -22), (14, -32), (14, -32), (26, -16)],
    "braids": [(-28, -16), (-16, -29), (0, -38), (0, -38), (16, -29), (28, -16)],
    "crop": [
        *((-27, -14), (-26, -28), (-14, -23), (-14, -23), (-11, -28), (0, -22)),
        *((0, -22), (3, -28), (15, -23), (15, -23), (26, -29), (27, -14)),
    ],
}
_HANGING = {"mullet": (33, 54), "bob": (46, 46), "long": (46, 84)}  # half its width, and how low it falls
_PONYTAIL: list[Point] = [(10, -48), (48, -46), (56, 0), (46, 36), (60, 72), (60, 72), (30, 52), (24, 0)]
_GLASSES_UP = -37


def draw_hair_behind(pen: Brush, who: Looks, kit: Kit) -> None:
    """It goes under the body."""
    hair, bare = mix(who.hair, INK, 0.22), who.hat == "none"
    if who.style == "ponytail":
        pen.blob(hair, moved(_PONYTAIL, 0, 0, -math.copysign(1, who.turn)))
    elif who.style in _HANGING:
        wide, low = _HANGING[who.style]
        top = (26, -54) if bare else (22, -44)
        pen.blob(hair, mirrored([top, (wide - 4, -20), (wide + 2, low - 12), (wide - 4, low), (10, low)]))
    elif who.style == "bun" and bare:
        pen.disc(hair, (0, -58), 14)
        pen.limb(kit.jersey, (-9, -53), (9, -53), 3, 3)
    elif who.style == "curls":
        reach, apart_deg = 33 + 7 * who.woman, 15.7 + 3 * who.woman
        for curl in range(-7, 8):
            x, y = xy(cmath.rect(1, math.radians(apart_deg * curl - 90)))
            if bare or y > -0.3:
                pen.disc(hair, (reach * x, (reach + 3) * y - 16), 9 + 4 * who.woman + curl % 2 * 2)


def draw_hair_in_front(pen: Brush, who: Looks) -> None:
    hair, wide, flip = who.hair, who.cheek + 2.5, math.copysign(1, who.turn)
    dome = mirrored([(wide - 2, 2), (wide - 2, 2), (wide + 3, -30), (20, -54)])
    if who.style == "shaved":
        hair, dome = mix(hair, who.skin, 0.4), [(0.95 * x, 0.9 * y) for x, y in dome]
    pen.blob(hair, moved(dome + _HAIRLINES.get(who.style, _SWEPT_BACK), 0, 0, flip))
    if who.style in ("quiff", "mullet") and who.hat == "none":
        quiff = [(-30, -36), (-24, -60), (10, -64), (34, -66), (34, -66), (33, -40), (6, -25)]
        pen.blob(hair, moved(quiff, 0, 0, flip))
    if who.style == "curls":
        for curl in range(-3, 4):
            pen.disc(hair, (8.5 * curl, 0.9 * curl * curl - 33), 7.5)
    elif who.style != "shaved":
        shine = mix(hair, rgb("FFE2BE"), 0.24)
        pen.stroke(shine, [(-27, -30), (-20, -43), (-4, -46)], 1.5, 3.2)
        pen.stroke(shine, [(-19, -31), (-13, -38), (-3, -40)], 1, 2)
    for side in (-1, 1):
        if who.style == "long":
            lock = [(wide - 5, -24), (wide + 6, -14), (wide + 9, 40), (wide + 4, 92), (wide - 9, 60)]
            pen.blob(hair, moved([*lock, (wide - 2, 20)], 0, 0, side))
        for link in range(9 * (who.style == "braids")):
            middle = side * (wide - 1 + link % 2 * 2 - link * 0.3), 16 + link * 8
            pen.oval(mix(hair, INK, link % 2 * 0.22), middle, 7 - link * 0.3, 6)


def draw_headwear(pen: Brush, who: Looks, kit: Kit) -> None:
    if who.hat == "helmet":
        _draw_helmet(pen, who, kit)
    elif who.hat == "cap":
        _draw_cap(pen, who, kit)
    if who.glasses in LENSES and not (who.glasses_up and who.hat == "cap"):
        _draw_glasses(pen, who, _GLASSES_UP * who.glasses_up)


def _draw_helmet(pen: Brush, who: Looks, kit: Kit) -> None:
    strap = [(who.cheek, -14), (who.cheek - 0.5, 12), (who.jaw - 2, 33), (9, who.chin)]
    for side in (-1, 1):
        pen.stroke(NAVY, moved(strap, 0, 0, side), 1.8)
    shell = curve(mirrored([(16, -67), (38, -54), (45, -24), (40, -10), (40, -10), (30, -22), (10, -22)]))
    with pen.inside(shell):
        pen.poly(kit.helmet, shell)
        pen.blob(mix(kit.helmet, NAVY, 0.2), [(8, -80), (30, -50), (28, 0), (70, 0), (70, -80)])
        pen.stroke(NAVY, [(-44, -8), (-30, -22), (0, -22), (30, -22), (44, -8)], 7)
        for vent in range(-2, 3):
            x, y = 14.5 * vent + who.turn, 1.8 * vent * vent
            pen.limb(NAVY, (1.05 * x, 0.6 * y - 34), (0.85 * x, 1.5 * y - 56), 3.6 - 0.4 * abs(vent), 2)


def _draw_cap(pen: Brush, who: Looks, kit: Kit) -> None:
    crown = curve(mirrored([(18, -58), (36, -46), (37, -20), (37, -20), (10, -26)]))
    with pen.inside(crown):
        pen.poly(kit.jersey, crown)
        pen.rect(kit.trim, who.turn - 6, -70, 12, 60)
        pen.blob(mix(kit.jersey, NAVY, 0.2), [(12, -70), (27, -46), (26, 0), (70, 0), (70, -70)])
    peak = mirrored([(14, -33), (35, -23), (35, -23), (24, -15)])
    pen.blob(mix(kit.trim, NAVY, 0.08), moved(peak, 0.7 * who.turn))


def _draw_glasses(pen: Brush, who: Looks, y: float) -> None:
    half = [(12, -10), (35, -11), (35, -11), (33, 7), (22, 14), (7, 11), (3, 2)]
    visor = curve(moved(mirrored(half), 0.7 * who.turn, y))
    pen.rim(INK, visor, 2.6)
    with pen.inside(visor):
        for step in range(13):
            pen.rect(mix(*LENSES[who.glasses], step / 12), -45, y - 12 + 2 * step, 90, 3)
    with pen.inside(visor, 0.5):
        pen.line(WHITE, [(-14, y - 14), (-25, y + 16)], 6)
        pen.line(WHITE, [(-6, y - 14), (-17, y + 16)], 2)
