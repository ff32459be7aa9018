"""What both careers are made of: stored structs, which change only on a copy."""

from typing import TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S", bound=Struct)


class Stored(Struct, forbid_unknown_fields=True):
    """Every field is written, default or not, so that a default can be retuned without changing a career."""


class Tagged(Stored, tag=True):
    """One of several kinds that a field may hold. Its class name is stored, so renaming needs a migration."""


def copied(stored: S) -> S:
    return msgspec.json.decode(msgspec.json.encode(stored), type=type(stored))
