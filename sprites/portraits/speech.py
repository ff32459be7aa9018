"""A rider who says something: a portrait, and a bubble beside it."""

from pygame import FRect

from sprites.canvas import Canvas
from sprites.palette import INK, NAVY, WHITE, Kit, ink_on
from sprites.portraits.figure import Who, draw_portrait
from sprites.portraits.looks import Mood

_TAIL, _TAG_HEIGHT = 16, 20


def draw_remark(
    canvas: Canvas,
    who: Who,
    name: str,
    kit: Kit,
    line: str,
    box: FRect,
    note: str = "",
    mood: Mood | None = None,
) -> None:
    """The box should be 64 or more high. The note, such as a head-to-head score, stands beside the name."""
    draw_portrait(canvas, who, kit, FRect(box.topleft, (box.height, box.height)), mood)
    left, top = box.x + box.height + _TAIL + 2, box.y + _TAG_HEIGHT
    room, height, quoted = box.right - left - 40, box.bottom - top, f"“{line}”"
    size = next((size for size in (21, 18) if canvas.measure(quoted, size, "head") <= room), 16)
    rows = canvas.wrap(quoted, room, size, "head") if height > 42 else (quoted,)
    rows = (rows[0], " ".join(rows[1:])) if len(rows) > 1 else rows
    width = min(room, max(canvas.measure(row, size, "head") for row in rows)) + 40
    middle = top + height / 2
    canvas.slab(left, top, width, height, WHITE)
    canvas.poly(WHITE, [(left + 14, middle - 10), (left - _TAIL, middle + 4), (left + 14, middle + 10)])
    for index, row in enumerate(rows):
        y = middle + 20 * (index - (len(rows) - 1) / 2)
        canvas.text(row, left + 20, y, size, INK, "head", max_width=room)
    tag_width, y = min(room / 2, canvas.measure(name.upper(), 14, "head") + 22), box.y + _TAG_HEIGHT / 2
    canvas.chip(name.upper(), left + 12, y, tag_width, kit.jersey, ink_on(kit.jersey), _TAG_HEIGHT)
    if note:
        note_width = min(room + 16 - tag_width, canvas.measure(note, 14, "head") + 22)
        canvas.chip(note, left + tag_width + 8, y, note_width, NAVY, WHITE, _TAG_HEIGHT)
