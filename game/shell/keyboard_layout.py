"""The keyboard's layout: which key is in which place, and what is printed on it.

A key is SDL's keycode, which for a character is its code point. A place is a scancode.
"""

import unicodedata
from collections.abc import Mapping

import pygame

from sprites import fonts

_US_PLACES = dict(
    zip(
        map(ord, "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;'`,./"),
        (*range(4, 40), *range(45, 50), *range(51, 57)),
        strict=True,
    )
)
_PLACES = 512
_CHARACTERS = range(ord("!"), 0x3200)  # up to the kana; any other is learnt when it is pressed
_NAMES = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→", "Return": "ENTER", "Escape": "ESC", "-": "−"}


def is_character(key: int) -> bool:
    return pygame.K_SPACE < key < 0x110000 and key != pygame.K_DELETE


def system_layout() -> dict[int, int]:
    """The character in each place. pygame offers SDL's table only as the way that it indexes pressed keys."""
    place_of = pygame.key.ScancodeWrapper(range(_PLACES))  # type: ignore[arg-type]
    return {place: key for key in _CHARACTERS if (place := place_of[key])}


class Layout:
    def __init__(self, keys: Mapping[int, int]) -> None:
        """`keys` are by place."""
        self._keys = {place: key for place, key in keys.items() if is_character(key)}
        self._present = set(self._keys.values())
        self._us_keys = {self._keys[place]: key for key, place in _US_PLACES.items() if place in self._keys}
        # SDL reports a French keyboard's top row as digits, which hides the minus on its 6.
        self._minus_is_on_six = self.in_place_of(pygame.K_q) == pygame.K_a and not self.has(pygame.K_MINUS)

    def having_seen(self, place: int, key: int) -> "Layout":
        """Itself, unless a press shows it to be wrong about that place."""
        if place and is_character(key) and self._keys.get(place) != key:
            return Layout(self._keys | {place: key})
        return self

    def has(self, key: int) -> bool:
        return key in self._present or not is_character(key)

    def in_place_of(self, us_key: int) -> int | None:
        """The key that is where a US keyboard has this one. An accent key may have no character."""
        return self._keys.get(_US_PLACES.get(us_key, 0))

    def us_key(self, key: int) -> int | None:
        """What a US keyboard has in this key's place."""
        return self._us_keys.get(key)

    def stand_ins(self, key: int) -> list[int]:
        """Where a player would look for a key that this layout lacks, the likeliest first."""
        six = [pygame.K_6] if key == pygame.K_MINUS and self._minus_is_on_six else []
        return [] if self.has(key) else [*six, *filter(None, [self.in_place_of(key)])]

    def printed_on(self, key: int) -> str:
        """A key's name. Where the typeface lacks a script, it is the Latin letter that shares the key."""
        if key == pygame.K_6 and self._minus_is_on_six:
            key = pygame.K_MINUS
        elif is_character(key) and not _can_be_a_cap(chr(key)):
            key = self.us_key(key) or key
        name = pygame.key.name(key, use_compat=False)
        has_own_capital = name.upper().lower() == name.lower()  # ß and ς have none
        return _NAMES.get(name, name.upper() if has_own_capital else name)


def _can_be_a_cap(char: str) -> bool:
    return char.isascii() or (not unicodedata.combining(char) and fonts.is_in_typeface(char))
