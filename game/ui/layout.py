"""Dividing the screen into boxes, in canvas units."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect

from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import INK

T = TypeVar("T")

MARGIN = 16
GAP = 8
TOP = 76  # under the heading


def bottom_of(canvas: Canvas) -> float:
    return canvas.height - HINT_BAR_HEIGHT - 12


def content_box(canvas: Canvas, left: float = MARGIN) -> FRect:
    """All that lies between the heading and the hints, from `left` on."""
    return FRect(left, TOP, canvas.width - MARGIN - left, bottom_of(canvas) - TOP)


def begin_page(canvas: Canvas, title: str, note: str = "") -> FRect:
    """Clears the screen and draws its heading. Returns the box for its content."""
    canvas.surface.fill(INK)
    canvas.heading(title, note)
    return content_box(canvas)


def split_across(box: FRect, *widths: float | None, gap: float = GAP) -> list[FRect]:
    """Boxes side by side. Those with a width of None share what is left."""
    return [FRect(x, box.y, width, box.height) for x, width in _spans(box.x, box.width, widths, gap)]


def split_down(box: FRect, *heights: float | None, gap: float = GAP) -> list[FRect]:
    """Boxes one under another. Those with a height of None share what is left."""
    return [FRect(box.x, y, box.width, height) for y, height in _spans(box.y, box.height, heights, gap)]


def rows(items: Sequence[T], top: float, height: float) -> Iterator[tuple[T, float]]:
    """Each item with the y of the middle of its row."""
    return ((item, top + (row + 0.5) * height) for row, item in enumerate(items))


def _spans(
    start: float, length: float, sizes: Sequence[float | None], gap: float
) -> Iterator[tuple[float, float]]:
    share = (length - sum(filter(None, sizes)) - gap * (len(sizes) - 1)) / max(1, sizes.count(None))
    for size in sizes:
        yield start, size or share
        start += (size or share) + gap
