"""Record arrays that type-check as rows of a plain class."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, Protocol, TypeVar, cast, get_type_hints, overload

import numpy as np
from numpy.typing import NDArray

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)

_STORED_AS = {float: "<f8", int: "<i8", bool: "?"}


class Table(Protocol[R_co]):
    @overload
    def __getitem__(self, index: int, /) -> R_co: ...
    @overload
    def __getitem__(self, index: slice, /) -> "Table[R_co]": ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[R_co]: ...


def table(row: type[R], size: int) -> Table[R]:
    """Zeroed rows with the fields that `row` and its bases annotate."""
    return cast("Table[R]", np.zeros(size, _record_type(cast("Any", row))))


def as_array(rows: Table[object]) -> NDArray[Any]:
    """The same rows, for working on a whole field at once."""
    return cast("NDArray[Any]", rows)


def copy_of(rows: Table[R]) -> Table[R]:
    """It copies the bytes, since numpy's own copy goes field by field."""
    records = as_array(rows)
    return cast("Table[R]", np.frombuffer(bytearray(records.tobytes()), records.dtype))


def columns(rows: Table[object], names: Sequence[str]) -> NDArray[np.float64]:
    """A copy of the named fields: one row a record, one column a name."""
    records = as_array(rows)
    return np.array([records[name] for name in names], np.float64).T


def fill_column(rows: Table[object], name: str, values: object) -> None:
    as_array(rows)[name] = values


def by_field(rows: Table[object]) -> dict[str, list[Any]]:
    """Every field by name, as plain values."""
    records = as_array(rows)
    return {name: records[name].tolist() for name in records.dtype.names or ()}


def fill_fields(rows: Table[object], fields: Mapping[str, Any]) -> None:
    """Sets fields by name. Unknown names are ignored, and a field that is not given keeps its value."""
    for name in as_array(rows).dtype.names or ():
        if name in fields:
            fill_column(rows, name, fields[name])


def fingerprint(*tables: Table[object]) -> str:
    """A hash of every field. It goes field by field, since equal records can differ in their padding."""
    digest = hashlib.sha256()
    for rows in tables:
        records = as_array(rows)
        for name in sorted(records.dtype.names or ()):
            digest.update(records[name].tobytes())
    return digest.hexdigest()[:32]


@cache
def _record_type(row: type) -> np.dtype[Any]:
    fields = [(name, _STORED_AS[kind]) for name, kind in get_type_hints(row).items()]
    if clashing := [name for name, _ in fields if hasattr(np.void, name)]:
        raise TypeError(f"fields called {clashing} would hide numpy's own attributes")
    # numpy's own `record` has its fields as attributes too, but takes five times as long to read one.
    attributes = {name: _attribute_for(name) for name, _ in fields}
    record = type(row.__name__, (np.void,), {"__slots__": (), **attributes})
    return np.dtype((record, np.dtype(fields, align=True)))


def _attribute_for(field: str) -> property:
    def assign(record: np.void, value: Any) -> None:
        record[field] = value

    return property(itemgetter(field), assign)
