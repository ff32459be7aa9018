"""A rider from the waist up: as a portrait in a box, cut out, or on the podium.

Wherever a function asks `who`, a name stands for the face that suits it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Surface

from sprites.cache import FACES, STILLS
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.palette import NAVY, SLATE, Colour, Kit, mix, rgb
from sprites.pen import Point
from sprites.portraits.body import draw_body, draw_cup, draw_flat_jersey, draw_medal
from sprites.portraits.brush import Brush
from sprites.portraits.hair import draw_hair_behind, draw_hair_in_front, draw_headwear
from sprites.portraits.head import draw_face
from sprites.portraits.looks import Looks, Mood, looks_of

Who = str | Looks

_FIGURE_SIZE, _EYES = (320, 276), (160, 140)
_PORTRAIT_HEIGHT, _PORTRAIT_EYES = 156.0, 72.0
_THUMBNAIL, _THUMBNAIL_HEIGHT, _THUMBNAIL_EYES = 64, 126.0, 60.0  # a box lower than this is cropped closer
_NARROWEST = 116.0  # so that a tall box shows more of the body, and all of the head
_BUST_WIDTH, _BUST_EYES = 190.0, 80.0
_MOST_LETTERS = 16  # across a jersey


class Portrait(NamedTuple):
    who: Who
    kit: Kit
    box: FRect
    mood: Mood | None = None


def draw_portrait(canvas: Canvas, who: Who, kit: Kit, box: FRect, mood: Mood | None = None) -> None:
    """The head and shoulders fill the box."""
    canvas.blit(_portrait(_looks(who).feeling(mood), kit, box.size, canvas.scale), box.x, box.y)


def draw_portraits(canvas: Canvas, portraits: Iterable[Portrait]) -> None:
    """For a strip or a list. Each frame makes one new portrait, and shows plain boxes for those to come."""
    made_one = False
    for who, kit, box, mood in portraits:
        details = _looks(who).feeling(mood), kit, box.size, canvas.scale
        is_new = not FACES.holds(_portrait, *details)
        if is_new and made_one and not canvas.is_rehearsal:
            canvas.rect(_backdrop(kit, 0.5), *box)
        else:
            canvas.blit(_portrait(*details), box.x, box.y)
        made_one |= is_new


def draw_bust(
    canvas: Canvas, who: Who, kit: Kit, foot: Point, size: float, mood: Mood | None = None, low: float = 100
) -> None:
    """With no backdrop. At size 1 it is 190 wide, and reaches from 80 above the eyes to `low` below them.

    `foot` is the middle of its lower edge. The shoulders are 70 below the eyes, and the waist 200.
    """
    sprite = _bust(_looks(who).feeling(mood), kit, size * canvas.scale, low)
    canvas.blit(sprite, foot[0] - _BUST_WIDTH / 2 * size, foot[1] - sprite.height / canvas.scale)


def draw_figure(
    canvas: Canvas,
    who: Who,
    kit: Kit,
    team: str,
    foot: Point,
    size: float,
    won: bool,
    mood: Mood | None = None,
    medal: int = 0,
) -> None:
    """`foot` is the middle of the waist. At size 1 it is 276 tall, with a winner's raised arms and cup.

    `medal` is the place, from 1 to 3, whose medal hangs round the neck.
    """
    looks = _looks(who).bareheaded()
    looks = looks.feeling(mood or ("joy" if won else "smile" if looks.mood == "grim" else looks.mood))
    sponsor = next(iter(team.split()), "")[:_MOST_LETTERS].upper()
    sprite = _figure(looks, kit, sponsor, won, medal, size * canvas.scale)
    canvas.blit(sprite, foot[0] - _EYES[0] * size, foot[1] - _FIGURE_SIZE[1] * size + 1)


def draw_shirt(canvas: Canvas, kit: Kit, pattern: str, box: FRect) -> None:
    """A jersey in a pattern, with nobody in it."""
    canvas.stamp(_shirt(kit, pattern, min(box.size) * canvas.scale), *box.center)


def draw_spotlight(canvas: Canvas, box: FRect) -> None:
    """A backdrop of rays, for a bust."""
    canvas.blit(_spotlight((round(box.width * canvas.scale), round(box.height * canvas.scale))), box.x, box.y)


def _looks(who: Who) -> Looks:
    return looks_of(who) if isinstance(who, str) else who


def _backdrop(kit: Kit, light: float) -> Colour:
    return mix(SLATE, mix(kit.jersey, rgb("96B4E6"), 0.55), light)


@STILLS.keep
def _spotlight(size_px: tuple[int, int]) -> Surface:
    return glow(size_px, (0.5, 0.4), rgb("4673D2"), NAVY, rays=0.16)


@FACES.keep
def _shirt(kit: Kit, pattern: str, size_px: float) -> Surface:
    pen = Brush(170, 170, size_px / 170, (85, -35))
    draw_flat_jersey(pen, kit, pattern)
    return pen.finish()


@FACES.keep
def _portrait(who: Looks, kit: Kit, size: Point, scale: float) -> Surface:
    small = size[1] < _THUMBNAIL
    height, eyes = (_THUMBNAIL_HEIGHT, _THUMBNAIL_EYES) if small else (_PORTRAIT_HEIGHT, _PORTRAIT_EYES)
    height = max(height, _NARROWEST * size[1] / size[0])
    zoom = size[1] / height
    pen = Brush(size[0] / zoom, height, zoom * scale, (size[0] / zoom / 2, eyes))
    _draw_rider(pen, who, kit)
    rider = pen.finish()
    picture = glow(rider.size, (0.5, 0.5), _backdrop(kit, 1), SLATE)
    picture.blit(rider)
    return picture


@FACES.keep
def _bust(who: Looks, kit: Kit, scale: float, low: float) -> Surface:
    pen = Brush(_BUST_WIDTH, _BUST_EYES + low, scale, (_BUST_WIDTH / 2, _BUST_EYES), 2 if scale > 1 else 3)
    _draw_rider(pen, who, kit)
    return pen.finish()


@FACES.keep
def _figure(who: Looks, kit: Kit, sponsor: str, won: bool, medal: int, scale: float) -> Surface:
    pen = Brush(*_FIGURE_SIZE, scale, _EYES, oversample=2)
    if won:
        draw_cup(pen, 108, -74)
    _draw_rider(pen, who, kit, sponsor, won, medal)
    return pen.finish()


def _draw_rider(
    pen: Brush, who: Looks, kit: Kit, sponsor: str = "", arms_up: bool = False, medal: int = 0
) -> None:
    draw_hair_behind(pen, who, kit)
    draw_body(pen, who, kit, sponsor, arms_up)
    if 1 <= medal <= 3:
        draw_medal(pen, medal)
    draw_face(pen, who)
    draw_hair_in_front(pen, who)
    draw_headwear(pen, who, kit)
