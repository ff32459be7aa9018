"""The typeface, and fitting text to a width. Sizes here are in device pixels."""

from functools import lru_cache
from typing import Literal

import fontpkg_fira_sans_condensed as fira
import pygame

from sprites.cache import WORDS
from sprites.fallback_fonts import drawable, forget_fonts, has_letter, split_by_font
from sprites.palette import Colour

Face = Literal["head", "bold", "med", "text"]

CAPITAL_HEIGHT_EM = 0.69
_STYLES: dict[Face, str] = {"head": "BoldItalic", "bold": "SemiBold", "med": "Medium", "text": "Regular"}
_SMALLEST_SHRINK = 0.75


@lru_cache(64)
def font(face: Face, size_px: int) -> pygame.font.Font:
    pygame.font.init()
    if font.cache_info().currsize == 0:
        pygame.register_quit(font.cache_clear)  # a font does not outlive pygame.quit()
        pygame.register_quit(forget_fonts)
    return pygame.font.Font(fira.ROOT / "files" / f"FiraSansCondensed-{_STYLES[face]}.ttf", max(1, size_px))


def is_in_typeface(char: str) -> bool:
    """Whether it can be drawn on any machine, with no help from the system's fonts."""
    return has_letter(font("head", 12), char)


@lru_cache(4096)
def width_px(text: str, face: Face, size_px: int) -> int:
    return sum(each.size(piece)[0] for each, piece in split_by_font(drawable(text), font(face, size_px)))


def render(text: str, face: Face, size_px: int, colour: Colour) -> pygame.Surface:
    if width_px(text, face, size_px) == 0:
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    own = font(face, size_px)
    pieces = split_by_font(drawable(text), own)
    if len(pieces) == 1 and pieces[0][0] is own:
        return own.render(pieces[0][1], True, colour)
    line, left = pygame.Surface((width_px(text, face, size_px), own.get_height()), pygame.SRCALPHA), 0
    for each, piece in pieces:
        if width := each.size(piece)[0]:
            line.blit(each.render(piece, True, colour), (left, own.get_ascent() - each.get_ascent()))
        left += width
    return line


words = WORDS.keep(render)


@lru_cache(256)
def capitals_middle_px(face: Face, size_px: int) -> float:
    """How far below the top of rendered text the middle of its capitals lies."""
    return font(face, size_px).get_ascent() - size_px * CAPITAL_HEIGHT_EM / 2


def _longest_prefix(text: str, ending: str, face: Face, size_px: int, room_px: float) -> int:
    """How many characters of the text fit in the room with the ending after them."""
    fits, too_many = 0, len(text) + 1
    while too_many - fits > 1:
        count = (fits + too_many) // 2
        if width_px(text[:count] + ending, face, size_px) <= room_px:
            fits = count
        else:
            too_many = count
    return fits


@lru_cache(512)
def fit(text: str, face: Face, size_px: int, room_px: int) -> tuple[str, int]:
    """The text and size that fit the room: first a little smaller, then cut short with an ellipsis."""
    full_width_px = width_px(text, face, size_px)
    if full_width_px <= max(0, room_px):
        return text, size_px
    smallest_px = round(size_px * _SMALLEST_SHRINK)
    for smaller_px in range(size_px * room_px // full_width_px, smallest_px - 1, -1):
        if width_px(text, face, smaller_px) <= room_px:
            return text, smaller_px
    if width_px(text, face, smallest_px) <= room_px:
        return text, smallest_px
    if width_px("…", face, smallest_px) > room_px:
        return "", smallest_px
    return text[: _longest_prefix(text, "…", face, smallest_px, room_px)].rstrip() + "…", smallest_px


@lru_cache(128)
def wrap(text: str, face: Face, size_px: int, room_px: int) -> tuple[str, ...]:
    """Breaks at spaces and newlines, and inside a word only when it is wider than the room."""
    lines = []
    for rest in text.split("\n"):
        while len(rest) > 1 and width_px(rest, face, size_px) > room_px:
            count = max(1, _longest_prefix(rest, "", face, size_px, room_px))
            space = rest.rfind(" ", 0, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut].rstrip())
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)
