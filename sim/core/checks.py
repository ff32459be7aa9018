"""How setups check themselves. Every message names the field and what it may be."""

from collections.abc import Collection

from msgspec import Struct


class Checked(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is an error, never a silent default."""


def require_between(field: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{field} must be from {low} to {high}, not {value}")


def require_one_of(field: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"{field} must be one of {', '.join(choices)}, not {value[:40]!r}")


def require_name(field: str, value: str, longest: int = 40) -> None:
    if not (value.strip() and len(value) <= longest and value.replace("\xa0", " ").isprintable()):
        raise ValueError(f"{field} must be 1 to {longest} printable characters on one line")
