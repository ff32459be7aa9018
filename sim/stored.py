"""What both careers are made of: stored structs, which change only on a copy."""

from typing import TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S", bound=Struct)


class Stored(Struct, forbid_unknown_fields=True):
    """Every field is written, default or not, so that a default can be retuned without changing a career."""


class RefusedError(Exception):
    """It says why, in words for the player. Nothing has changed."""


def copied(stored: S) -> S:
    return msgspec.json.decode(msgspec.json.encode(stored), type=type(stored))
