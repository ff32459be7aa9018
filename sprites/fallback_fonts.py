"""System fonts for letters that the game's own typeface lacks, such as those of a Japanese name."""

import re
from functools import lru_cache
from itertools import groupby

import pygame
from cachetools import LRUCache, cached
from pygame.font import Font

_SYSTEM_FONTS = (
    *("notosanscjkjp", "hiraginosans", "pingfangsc", "yugothic", "microsoftyahei", "malgungothic"),
    *("droidsansfallback", "arialunicodems", "nirmalaui", "leelawadeeui", "segoeui", "dejavusans"),
)
_NO_SUCH_LETTER = "\ufdd0"
# Spaces, and what is not text
_BLANK = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_INVISIBLE = re.compile(  # Unicode's "default ignorable" characters: joiners, selectors, tags and the like
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def drawable(text: str) -> str:
    """The text without invisible characters, which a font might draw as boxes, or line breaks."""
    return _BLANK.sub(" ", _INVISIBLE.sub("", text))


def split_by_font(text: str, own: Font) -> list[tuple[Font, str]]:
    """The text in pieces, each with a font that can write it."""
    if text.isascii():
        return [(own, text)]
    return [(font, "".join(chars)) for font, chars in groupby(text, lambda char: _font_for(char, own))]


def forget_fonts() -> None:
    _system_font.cache_clear()


def _font_for(char: str, own: Font) -> Font:
    name = None if char.isascii() else _fallback_for(char, own)
    return (name and _system_font(name, own.point_size)) or own


# Every face and size has the same letters. A font in the key would be kept open, with all that it has drawn.
@cached(LRUCache(4096), key=lambda char, own: char)
def _fallback_for(char: str, own: Font) -> str | None:
    """The name of the first system font that has a letter which ours lacks."""
    if has_letter(own, char):
        return None
    others = ((name, _system_font(name, own.point_size)) for name in _SYSTEM_FONTS)
    return next((name for name, font in others if font and has_letter(font, char)), None)


@lru_cache(32)
def _system_font(name: str, size_px: int) -> Font | None:
    file = pygame.font.match_font(name)
    return Font(file, size_px) if file else None


def has_letter(font: Font, char: str) -> bool:
    return font.metrics(char)[0] not in (None, font.metrics(_NO_SUCH_LETTER)[0])
