"""Saving a race's tables as JSON, and loading them back.

Values are stored by field name, so that a snapshot can outlive a change of model: a field that has gone is
ignored, and a new one takes its value at the start of the race. A snapshot may come from a file, and kernels
check no index, so every value is checked before any is written.
"""

from collections.abc import Collection, Mapping
from copy import copy
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from sim.core.checks import require_between
from sim.core.table import Table, by_field, fill_fields

Ranges = Mapping[str, tuple[float, float]]  # the lowest and highest value of each field
StoredTables = dict[str, dict[str, list[Any]]]  # table name, field name, and a value for each row

_WIDEST_RANGE = (-1e13, 1e13)
_LIST_OF = {float: list[float], int: list[int], bool: list[bool]}

# For the row that extends `Clock`. Its event log is empty between steps.
CLOCK_FIXED = ("entries",)
CLOCK_RANGES: Ranges = {"time_s": (-60, 1e7), "steps": (0, 1e9)}


class Snapshot(Struct, frozen=True):
    """The stored form. A race with state outside its tables adds fields in a subclass."""

    tables: StoredTables


S = TypeVar("S", bound=Snapshot)


def encode_snapshot(snapshot: Snapshot) -> bytes:
    return msgspec.json.encode(snapshot)


def decode_snapshot(snapshot: bytes, kind: type[S]) -> S:
    """Raises ValueError unless it is JSON of this shape."""
    try:
        return msgspec.json.decode(snapshot, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"its state cannot be read: {error}") from error


class SavedTable(NamedTuple):
    """One table of a race's state, and what may be loaded into it."""

    rows: Table[object]
    fixed: Collection[str] = ()  # fields that never change in a race, and so are neither saved nor loaded
    ranges: Ranges = MappingProxyType({})  # needed by every index, and by whatever moves a rider
    permutation: str | None = None  # a field that must hold each row's index once


class SavedTables:
    """The tables that hold a race's state, by name, the clock's first. Make it before the first step."""

    def __init__(self, **tables: SavedTable) -> None:
        self._tables = tables
        self._at_the_start = {name: copy(saved.rows) for name, saved in tables.items()}

    def dump(self) -> StoredTables:
        return {name: _changing_fields(saved.rows, saved.fixed) for name, saved in self._tables.items()}

    def load(self, stored: StoredTables) -> None:
        """Overwrites the rows in place, or raises ValueError and changes none."""
        if "steps" not in stored.get(next(iter(self._tables)), {}):
            raise ValueError("its state is not that of this kind of race")
        checked = {name: self._checked(name, stored.get(name, {})) for name in self._tables}
        for name, fields in checked.items():
            fill_fields(self._tables[name].rows, fields)

    def _checked(self, name: str, stored: Mapping[str, list[Any]]) -> dict[str, list[Any]]:
        saved = self._tables[name]
        fields = _changing_fields(self._at_the_start[name], saved.fixed)
        for field in filter(stored.__contains__, fields):
            label = f"{name}.{field}"
            try:
                values = msgspec.convert(stored[field], _LIST_OF[type(fields[field][0])])
            except msgspec.ValidationError as error:
                raise ValueError(f"{label} holds a value of the wrong kind") from error
            if len(values) != len(saved.rows):
                raise ValueError(f"{label} must have {len(saved.rows)} values, not {len(values)}")
            for value in (min(values), max(values)):
                require_between(label, value, *saved.ranges.get(field, _WIDEST_RANGE))
            if field == saved.permutation and sorted(values) != list(range(len(values))):
                raise ValueError(f"{label} must hold each rider once")
            fields[field] = values
        return fields


def _changing_fields(rows: Table[object], fixed: Collection[str]) -> dict[str, list[Any]]:
    return {field: values for field, values in by_field(rows).items() if field not in fixed}
