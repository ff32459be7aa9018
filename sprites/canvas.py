"""The canvas that screens draw on, in layout units that make any window at least 1280 by 720."""

import cmath
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from sprites import fonts, plates
from sprites.cache import PLATES
from sprites.fonts import Face
from sprites.frame_time import USUAL_FRAME_S
from sprites.palette import INK, MIST, NAVY, RED, SLATE, WHITE, Colour, Kit, ink_on
from sprites.pen import Pen, Point, run_length_encoded, stamp, stroke, xy

LAYOUT_WIDTH = 1280
LAYOUT_HEIGHT = 720
HINT_BAR_HEIGHT = 28

_STILL_MARGIN = 10  # room round a cached picture for its shadow
_BIG_ENOUGH, _MOST_GROWTH = 24, 3.0  # "larger text" adds up to 3 to type sizes under 24
_DIGIT_CELL_EM = 0.53
_POINT_CELL_EM = 0.27


@PLATES.keep
def _chevron(direction_deg: int, scale: float) -> Surface:
    """The arrow from the player's tag to the rider. The tag lies in this direction from him."""
    pen = Pen(28, 28, scale)
    turn = cmath.rect(1, math.radians(direction_deg))
    corners = [xy(corner * turn) for corner in (6 - 9j, 1, 6 + 9j, -7)]
    pen.line(WHITE, [*corners, corners[0]], 3)
    pen.poly(RED, corners)
    return pen.finish()


@PLATES.keep
def _still(
    draw: Callable[..., None],
    details: tuple[Hashable, ...],
    width: float,
    height: float,
    scale: float,
    larger: bool,
) -> Surface:
    """The cached picture behind `Canvas.still`."""
    size = round((width + 2 * _STILL_MARGIN) * scale), round((height + 2 * _STILL_MARGIN) * scale)
    picture = Surface(size, pygame.SRCALPHA)
    draw(Canvas(picture, scale, larger), _STILL_MARGIN, _STILL_MARGIN, *details)
    return run_length_encoded(picture)


@lru_cache(1024)
def _glyph(char: str, size_px: int, colour: Colour) -> tuple[Surface, int, int]:
    """One character of `Canvas.digits`, with its inset and the width of its cell."""
    image = fonts.render(char, "head", size_px, colour)
    cell = round(size_px * (_POINT_CELL_EM if char in ".:" else _DIGIT_CELL_EM))
    return image, (cell - image.width) // 2, cell


@lru_cache(4)
def _hint_bar(
    words: tuple[tuple[str, str], ...], note: str, width_px: int, scale: float, larger: bool
) -> tuple[Surface, list[tuple[float, float, float]]]:
    """The cached picture behind `Canvas.hints`."""
    canvas = Canvas(Surface((width_px, math.ceil((HINT_BAR_HEIGHT + 1) * scale))), scale, larger)
    canvas.surface.fill(INK)
    return canvas.surface, canvas.write_hints(words, note, HINT_BAR_HEIGHT / 2)


class Hinted(NamedTuple):
    """A hint as the bar drew it, so that a click can find it."""

    cap: Any  # as the caller gave it
    box: pygame.FRect  # round the cap and its words
    cap_width: float


class Canvas:
    """A surface seen in layout units. It holds no pictures, so make a new one for every frame.

    For text, y is the middle of the capitals, and `align` is 0 for left, 0.5 for centre and 1 for right.
    """

    is_live = False  # it is one of many frames that a person is watching
    is_rehearsal = False  # nobody will see it, so nothing need be put off to a later frame

    def __init__(
        self,
        surface: Surface,
        scale: float | None = None,
        larger_text: bool = False,
        key_name: Callable[[Any], str] = str,
        elapsed_s: float = USUAL_FRAME_S,
    ) -> None:
        """`key_name` gives the lettering of a key cap, from whatever stands for it in `key` and `hints`."""
        self.key_name = key_name
        self.elapsed_s = elapsed_s  # since the last frame, for what fades in or is built as it is drawn
        self.hinted: list[Hinted] = []
        self.covered: list[pygame.FRect] = []  # by panels that are yet to be drawn, so the world need not be
        self._surface, self.size_px = surface, surface.size
        self._see_through = surface.get_flags() & pygame.SRCALPHA
        self._overlapping = False
        self._queue: list[Callable[[], object]] = []  # unfinished painting, and then what is to go over it
        self._larger_text = larger_text
        self.scale = scale or min(surface.width / LAYOUT_WIDTH, surface.height / LAYOUT_HEIGHT)
        self.width = max(LAYOUT_WIDTH, surface.width / self.scale)
        self.height = max(LAYOUT_HEIGHT, surface.height / self.scale)

    @property
    def surface(self) -> Surface:
        """The pixels, with all that has been drawn so far."""
        self._catch_up()
        return self._surface

    @contextmanager
    def overlapping(self) -> Iterator[None]:
        """Within this, the panels are worked out while another core paints the world that goes under them.

        Their strokes are queued meanwhile, so a sprite must not be changed after it has been placed.
        """
        self._overlapping = True
        try:
            yield
        finally:
            self._overlapping = False
            self._catch_up()

    @contextmanager
    def inset(self, surface: Surface, x: float, y: float) -> Iterator["Canvas"]:
        """A canvas for a picture within this one. Its painting is not waited for until it is put in place."""
        inner = Canvas(surface, self.scale)
        inner._overlapping = True
        try:
            yield inner
        finally:
            self.wait_for(inner._catch_up)
        self.blit(surface, x, y)

    def wait_for(self, finish: Callable[[], None]) -> None:
        """Another thread is painting the surface, which nothing else may touch until `finish` is called."""
        self._queue.append(finish)
        if not self._overlapping:
            self._catch_up()

    def apply(self, draw: Callable[..., object], *arguments: object) -> None:
        """Calls `draw(surface, *arguments)`, as soon as what lies beneath has been painted."""
        if self._queue:
            self._queue.append(partial(draw, self._surface, *arguments))
        else:
            draw(self._surface, *arguments)

    def _catch_up(self) -> None:
        queue, self._queue = self._queue, []
        for draw in queue:
            draw()

    def _px(self, units: float) -> int:
        return round(units * self.scale)

    def _text_px(self, size: float) -> int:
        """A type size in pixels. "Larger text" grows only small print, for lack of room."""
        if self._larger_text:
            size += max(0.0, min(_MOST_GROWTH, (_BIG_ENOUGH - size) / 2))
        return round(size * self.scale)

    def _points_px(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    # Sprites, which must have been drawn at this canvas's scale

    def blit(self, sprite: Surface, x: float, y: float) -> None:
        self.apply(Surface.blit, sprite, (self._px(x), self._px(y)))

    def stamp(self, sprite: Surface, x: float, y: float) -> None:
        """Places a sprite by its middle."""
        self.apply(stamp, sprite, x * self.scale, y * self.scale)

    def still(
        self, draw: Callable[..., None], box: tuple[float, float, float, float], *details: Hashable
    ) -> None:
        """Draws a cached picture, calling `draw(canvas, x, y, *details)` only for new details."""
        x, y, width, height = box
        picture = _still(draw, details, width, height, self.scale, self._larger_text)
        margin = self._px(_STILL_MARGIN)
        self.apply(Surface.blit, picture, (self._px(x) - margin, self._px(y) - margin))

    # Shapes

    def rect(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        if width > 0 and height > 0:
            scale = self.scale
            box = pygame.Rect(
                round(x * scale), round(y * scale), round(width * scale) or 1, round(height * scale) or 1
            )
            self.apply(Surface.fill, colour, box.clip((0, 0), self.size_px))

    def bar(self, x: float, y: float, width: float, height: float, share: float, colour: Colour) -> None:
        self.rect(SLATE, x, y, width, height)
        self.rect(colour, x, y, width * min(1, share), height)

    def poly(self, colour: Colour, points: Sequence[Point]) -> None:
        corners = self._points_px(points)
        self.apply(pygame.draw.polygon, colour, corners)
        self.apply(stroke, colour, [*corners, corners[0]], 2)  # hides the stepped edge

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        self.apply(stroke, colour, self._points_px(points), width * self.scale)

    def disc(self, colour: Colour, x: float, y: float, radius: float, width: float = 0) -> None:
        """A filled disc, or a ring when it has a width."""
        ring_px = max(1, self._px(width)) if width else 0
        self.apply(
            pygame.draw.aacircle, colour, (x * self.scale, y * self.scale), radius * self.scale, ring_px
        )

    def arrow(self, colour: Colour, start: Point, end: Point, width: float = 4) -> None:
        tail, tip = complex(*start), complex(*end)
        if tail == tip:
            return
        step = (tip - tail) / abs(tip - tail) * width
        self.line(colour, [start, xy(tip - 2 * step)], width)
        self.poly(colour, [end, xy(tip - step * (2.6 + 1.3j)), xy(tip - step * (2.6 - 1.3j))])

    def dim(self, share: float = 0.65) -> None:
        """Darkens all that has been drawn. Multiplying is over twice as fast as blending in a colour."""
        kept = 1 - max(0, min(1, share))
        tint = round(255 * kept**1.15), round(255 * kept), round(255 * kept**0.7)  # towards navy
        self.apply(Surface.fill, tint, None, pygame.BLEND_RGB_MULT)

    # Plates

    def _plate(self, sprite: Surface, x: float, y: float) -> None:
        if self._see_through:
            sprite = sprite.copy()
            sprite.set_alpha(255)  # unpacked: a run-length encoded shadow would turn a cached picture opaque
        margin = plates.margin_px(self.scale)
        self.apply(Surface.blit, sprite, (self._px(x) - margin, self._px(y) - margin))

    def slab(
        self, x: float, y: float, width: float, height: float, colour: Colour = NAVY, shadow: bool = True
    ) -> None:
        """A slanted plate."""
        width_px, height_px = self._px(width), self._px(height)
        if width_px > 0 and height_px > 0:
            self._plate(plates.slab(width_px, height_px, colour, shadow, self.scale), x, y)

    def slab_in(self, box: pygame.FRect, colour: Colour = NAVY, shadow: bool = True) -> None:
        self.slab(box.x, box.y, box.width, box.height, colour, shadow)

    def card(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        title: str = "",
        note: str = "",
        colour: Colour = NAVY,
    ) -> None:
        """A plate with two cut corners, and an optional title and note along its top."""
        self._plate(plates.card(max(1, self._px(width)), max(1, self._px(height)), colour, self.scale), x, y)
        note_width = self.text(note, x + width - 16, y + 17, 13, MIST, align=1) if note else 0
        if title:
            self.text(title, x + 14, y + 17, 15, WHITE, "head", max_width=width - 32 - note_width)

    def panel(self, box: pygame.FRect, title: str = "", note: str = "") -> None:
        self.card(box.x, box.y, box.width, box.height, title, note)

    # Text

    def measure(self, text: str, size: float = 15, face: Face = "med") -> float:
        return fonts.width_px(text, face, self._text_px(size)) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 15,
        colour: Colour = WHITE,
        face: Face = "med",
        align: float = 0,
        max_width: float | None = None,
    ) -> float:
        """Draws a line and returns its width. Over `max_width`, it shrinks up to a quarter, then is cut."""
        size_px = self._text_px(size)
        if max_width is not None:
            text, size_px = fonts.fit(text, face, size_px, int(max_width * self.scale))
        image = fonts.words(text, face, size_px, colour)
        left = x * self.scale - image.width * align
        top = y * self.scale - fonts.capitals_middle_px(face, size_px)
        self.apply(Surface.blit, image, (round(left), round(top)))
        return image.width / self.scale

    def label(
        self,
        text: str,
        x: float,
        y: float,
        align: float = 0,
        colour: Colour = MIST,
        room: float | None = None,
    ) -> float:
        return self.text(text, x, y, 12, colour, "med", align, room)

    def wrap(self, text: str, width: float, size: float, face: Face = "med") -> tuple[str, ...]:
        return fonts.wrap(text, face, self._text_px(size), int(width * self.scale))

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float = 15,
        colour: Colour = WHITE,
        face: Face = "med",
        align: float = 0,
    ) -> float:
        """Wrapped text whose first line is at y. Returns the height of its lines."""
        lines = self.wrap(text, width, size, face)
        line_height = size * 1.35
        for row, line in enumerate(lines):
            self.text(line, x, y + row * line_height, size, colour, face, align)
        return len(lines) * line_height

    def digits(
        self, text: str, x: float, y: float, size: float, colour: Colour = WHITE, align: float = 0
    ) -> float:
        """Figures in fixed cells, so that they neither jitter nor miss the cache. Returns the width."""
        size_px = self._px(size)
        glyphs = [_glyph(char, size_px, colour) for char in text]
        width_px = sum(cell for _, _, cell in glyphs)
        left = round(x * self.scale - width_px * align)
        top = round(y * self.scale - fonts.capitals_middle_px("head", size_px))
        for image, inset, cell in glyphs:
            self.apply(Surface.blit, image, (left + inset, top))
            left += cell
        return width_px / self.scale

    # Text on plates

    def chip(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        colour: Colour,
        ink: Colour = INK,
        height: float = 20,
        size: float = 14,
    ) -> None:
        """Centred text on a small slab."""
        self.slab(x, y - height / 2, width, height, colour, shadow=False)
        self.text(text, x + width / 2, y, size, ink, "head", 0.5, max_width=width - 4)

    def number(self, number: int, kit: Kit, x: float, y: float) -> None:
        """A rider's number, on a chip in his jersey's colour."""
        self.chip(str(number), x, y, 26, kit.jersey, ink_on(kit.jersey))

    def you(self, x: float, y: float, gap: float = 22, side: float | Point = 1, words: str = "YOU") -> None:
        """The player's tag, beside the rider and so never over the wheel ahead.

        `side` is 1 for right, -1 for left, or any (x, y) direction, for a rider who is not pointing up.
        """
        direction_rad = cmath.phase(complex(*side) if isinstance(side, tuple) else side)
        away, rider = cmath.rect(1, direction_rad), complex(x, y)
        chevron = _chevron(6 * round(math.degrees(direction_rad) / 6), self.scale)
        self.stamp(chevron, *xy(rider + away * (gap + 7)))
        tag = rider + away * (gap + 28) + 13 * away.real
        self.slab(tag.real - 23, tag.imag - 11, 46, 22, WHITE)
        self.chip(words, tag.real - 21, tag.imag, 42, RED, WHITE, 18, 15)

    def key(self, cap: Any, x: float, y: float, colour: Colour = WHITE) -> float:
        """A key cap. Returns its width."""
        key = self.key_name(cap)
        width = max(20, self.measure(key, 12, "head") + 13)
        self.chip(key, x, y, width, colour, INK, 17, 12)
        return width

    def hints(self, pairs: Iterable[tuple[Any, str]], note: str = "") -> None:
        """The bar along the bottom, from (key, action) pairs."""
        caps, top = list(pairs), self.height - HINT_BAR_HEIGHT
        words = tuple((self.key_name(cap), action) for cap, action in caps)
        bar, places = _hint_bar(words, note, self.size_px[0], self.scale, self._larger_text)
        self.blit(bar, 0, top)
        self.hinted = [
            Hinted(cap, pygame.FRect(x, top, width, HINT_BAR_HEIGHT), cap_width)
            for (cap, _), (x, width, cap_width) in zip(caps, places, strict=True)
        ]

    def write_hints(
        self, pairs: Iterable[tuple[Any, str]], note: str, y: float
    ) -> list[tuple[float, float, float]]:
        """Returns each hint's left edge, its width and its cap's."""
        x, places = 20.0, []
        for key, action in pairs:
            cap_width = self.key(key, x, y, MIST)
            width = cap_width + 6 + self.text(action, x + cap_width + 6, y, 14)
            places.append((x, width, cap_width))
            x += width + 20
        if 0.8 * self.measure(note, 14) < self.width - 20 - x:  # the keys matter more
            self.text(note, self.width - 20, y, 14, MIST, align=1, max_width=self.width - 20 - x)
        return places

    def heading(self, title: str, note: str = "") -> None:
        self.slab(-20, 14, 46, 44, RED, shadow=False)
        x = 54 + self.text(title, 36, 36, 36, WHITE, "head", max_width=self.width - 72)
        self.text(note, x, 42, 18, MIST, max_width=self.width - 16 - x)
