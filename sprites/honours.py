"""What is won, and the light that it is shown in: medals, stars, shields and rays."""

import cmath
import math

import pygame
from pygame import FRect, Surface

from sim.memory import remembered
from sprites.cache import PLATES
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.palette import BRONZE, GOLD, INK, NAVY, RED, SILVER, STEEL, WHITE, Colour, ink_on, mix, rgb
from sprites.pen import Pen, Point, mirrored, star, xy

METALS = (GOLD, SILVER, BRONZE)
MEDALS = {"derny": RED, "gold": GOLD, "silver": SILVER, "bronze": BRONZE}
SPOTLIGHT = rgb("4A74D8")

_RAYS, _RAY_SHADE = 14, (196, 196, 204)  # the light between two rays is multiplied by the shade
_GLOW_PX = 480  # the most that the light is worked out at, before it is scaled
_SHIELD = ((0, -1), (0.4, -0.84), (0.86, -0.8), (0.84, 0.1), (0.58, 0.62), (0, 1.04))  # its right half


def draw_rays(
    canvas: Canvas, height: float, middle: Point, turn_rad: float, colour: Colour = SPOTLIGHT
) -> None:
    """Fills the canvas, down to `height`, with a pool of light whose rays are turned by `turn_rad`."""
    size_px = canvas.surface.width, round(height * canvas.scale)
    light = _light(size_px, (middle[0] / canvas.width, middle[1] / height), colour)
    shade = canvas.surface.subsurface(light.get_rect().clip(canvas.surface.get_rect()))
    centre, reach_px = complex(*middle) * canvas.scale, 1.5 * math.hypot(*size_px)
    shade.fill((255, 255, 255))
    for ray in range(_RAYS):
        edges = (cmath.rect(reach_px, turn_rad + math.tau * (ray + side) / _RAYS) for side in (0, 0.5))
        pygame.draw.polygon(shade, _RAY_SHADE, [xy(centre), *(xy(centre + edge) for edge in edges)])
    shade.blit(light, special_flags=pygame.BLEND_RGB_MULT)


def draw_hung_medal(canvas: Canvas, metal: Colour, mark: str, middle: Point, radius: float) -> None:
    """A medal under a ribbon, which reaches three radii above its middle."""
    canvas.stamp(_hung_medal(metal, mark, round(radius * canvas.scale)), *middle)


def draw_medal(canvas: Canvas, name: str | None, middle: Point, radius: float) -> None:
    """A medal of `MEDALS`, with its initial, or the hollow that waits for one."""
    canvas.stamp(_medal(name, round(radius * canvas.scale)), *middle)


def draw_star(canvas: Canvas, middle: Point, radius: float, earned: bool = True) -> None:
    canvas.stamp(_star(earned, round(radius * canvas.scale)), *middle)


def draw_shield(canvas: Canvas, colour: Colour, mark: str, middle: Point, radius: float) -> None:
    """The badge of a rank or a level, which `mark` names."""
    canvas.stamp(_shield(colour, mark, round(radius * canvas.scale)), *middle)


def draw_bubble(canvas: Canvas, box: FRect, points_at: Point) -> None:
    """An empty speech bubble, with its tail towards a point."""
    root_x = min(max(points_at[0], box.x + 50), box.right - 30)
    canvas.slab(box.x, box.y, box.width, box.height, WHITE)
    root_y = box.bottom - 3 if points_at[1] > box.y else box.y + 3
    other = (box.right - 12, box.bottom - 30) if points_at[0] > box.right else (root_x - 2, root_y)
    canvas.poly(WHITE, [(root_x - 34, root_y), other, points_at])


@remembered(1)
def _light(size_px: tuple[int, int], middle: Point, colour: Colour) -> Surface:
    """The pool of light, which would fill a shared cache."""
    shrink = min(1.0, _GLOW_PX / size_px[0])
    small = glow(
        (max(1, round(size_px[0] * shrink)), max(1, round(size_px[1] * shrink))), middle, colour, INK
    )
    return pygame.transform.smoothscale(small, size_px)


@PLATES.keep
def _hung_medal(metal: Colour, mark: str, radius_px: int) -> Surface:
    pen = Pen(4.6, 6.6, max(1, radius_px))
    for side, colour in ((1, WHITE), (-1, SPOTLIGHT)):
        pen.line(colour, [(side * 1.7, -2.75), (side * 0.1, -0.6)], 0.52)
    strike_medal(pen, metal, mark)
    return pen.finish()


@PLATES.keep
def _medal(name: str | None, radius_px: int) -> Surface:
    pen = Pen(2.3, 2.3, max(1, radius_px))
    if name:
        strike_medal(pen, MEDALS[name], name[0].upper())
    else:
        pen.disc(STEEL, (0, 0), 0.78)
        pen.disc(INK, (0, 0), 0.68)
    return pen.finish()


def strike_medal(pen: Pen, metal: Colour, mark: str, middle: Point = (0, 0), radius: float = 1) -> None:
    pen.disc(mix(metal, INK, 0.4), xy(complex(*middle) + (0.06 + 0.08j) * radius), radius)
    pen.disc(metal, middle, radius)
    pen.disc(mix(metal, rgb("784614"), 0.3), middle, 0.8 * radius)
    pen.disc(mix(metal, WHITE, 0.2), middle, 0.72 * radius)
    pen.text(mark, middle, 1.2 * radius, WHITE if metal == RED else mix(metal, rgb("32180A"), 0.7))


@PLATES.keep
def _star(earned: bool, radius_px: int) -> Surface:
    pen, metal = Pen(2.2, 2.2, max(1, radius_px)), GOLD if earned else STEEL
    corners = star((0, 0), 1, 0.48)
    pen.poly(metal, corners)
    for tip in range(0, 10, 2):
        pen.poly(mix(metal, rgb("D68214") if earned else NAVY, 0.5), [(0, 0), *corners[tip : tip + 2]])
    return pen.finish()


@PLATES.keep
def _shield(colour: Colour, mark: str, radius_px: int) -> Surface:
    pen = Pen(2.0, 2.3, max(1, radius_px), oversample=2)
    outline = mirrored(_SHIELD)
    for shade, size in ((GOLD, 1.0), (INK, 0.92), (colour, 0.87)):
        pen.poly(shade, [(size * x, size * y) for x, y in outline])
    pen.poly(mix(colour, INK, 0.18), [(0.87 * x, 0.87 * y) for x, y in _SHIELD])
    for y in (0.36, 0.56):
        pen.line(ink_on(colour), [(-0.22, y + 0.1), (0, y - 0.04), (0.22, y + 0.1)], 0.07)
    pen.text(mark, (-0.02, -0.2), min(0.86, 2.1 / max(1, len(mark))), ink_on(colour))
    return pen.finish()
