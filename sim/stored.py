"""The base classes of what both careers store, and a way to copy it."""

from typing import TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S", bound=Struct)


class Stored(Struct, forbid_unknown_fields=True):
    """A struct in a career's file. Defaults are written too, so retuning one changes no career."""


class Tagged(Stored, tag=True):
    """One of several kinds that a field may hold. Its class name is stored, so renaming needs a migration."""


def deep_copy(stored: S) -> S:
    return msgspec.json.decode(msgspec.json.encode(stored), type=type(stored))
