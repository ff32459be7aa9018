"""How setups check themselves. Every message names the field and what it may be."""

import re
from collections.abc import Collection

from msgspec import Struct

# Both sets are spelt out, so that a name is judged alike whichever Unicode tables Python has.
_NOT_TEXT = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # control characters and line breaks
    r"\u202a-\u202e\u2066-\u2069"  # bidi overrides, embeddings and isolates, which reorder what follows them
    r"\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"  # surrogates and noncharacters
)
_VISIBLE = re.compile(  # anything but a space and Unicode's "default ignorable" characters, such as joiners
    r"[^\s\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


class Checked(Struct, frozen=True, forbid_unknown_fields=True):
    """A frozen struct that rejects unknown fields, so that a misspelt one is never a silent default."""


def require_between(field: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{field} must be from {low} to {high}, not {value}")


def require_one_of(field: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"{field} must be one of {', '.join(choices)}, not {value[:40]!r}")


def require_name(field: str, value: str, longest: int = 40) -> None:
    shows = is_visible(value) or (value.isprintable() and value.strip())  # a filler such as U+3164 has width
    if not (len(value) <= longest and is_plain_text(value) and shows):
        raise ValueError(f"{field} must be 1 to {longest} printable characters on one line")


def require_kit(kit: Collection[str]) -> None:
    if not all(re.fullmatch("[0-9A-Fa-f]{6}", code) for code in kit):
        raise ValueError("kit must be three colours, each like 2467E8")


def is_plain_text(text: str) -> bool:
    """Whether the text is one line that is safe to show and print. An empty text counts.

    Unlike `str.isprintable`, it allows what real names hold: any space, joiners, direction marks, the tags of
    a flag, and characters that are newer than Python.
    """
    return not _NOT_TEXT.search(text)


def is_visible(text: str) -> bool:
    """Whether the text has at least one visible character."""
    return bool(_VISIBLE.search(text))
