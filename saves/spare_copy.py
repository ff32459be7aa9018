"""Files that any open game adds to. Each has a spare copy of the same beside it, in case it is damaged."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from levels.files import BadInputError, NewerError, read_bytes
from saves.envelope import LIMIT_BYTES, Envelope
from saves.locking import locked
from saves.writing import set_aside, write_atomically

T = TypeVar("T")

PREVIOUS = ".previous"  # the suffix of a spare copy, and of a career's copy from one step earlier


def copies(path: Path, envelope: Envelope[T], problems: dict[Path, BadInputError]) -> Iterator[T]:
    """What the file holds, and then its spare copy. One that does not open is put in `problems`."""
    for each in filter(os.path.lexists, (path, path.with_suffix(PREVIOUS))):
        try:
            yield envelope.read(each)
        except BadInputError as error:
            problems[each] = error


def add_to(path: Path, envelope: Envelope[T], combine: Callable[[list[T]], T]) -> T:
    """Stores what `combine` makes of the `copies` as they are now, under a lock, and returns it.

    A damaged copy is first set aside. One that is from a newer Derny, or cannot be read, raises.
    """
    with locked(path):
        problems: dict[Path, BadInputError] = {}
        whole = combine(list(copies(path, envelope, problems)))
        for each, problem in problems.items():  # before any is set aside, or each retry would do that again
            if isinstance(problem, NewerError):
                raise problem
            read_bytes(each, LIMIT_BYTES)
        for each in problems:
            set_aside(each, LIMIT_BYTES)
        write_atomically(path, content := envelope.pack(whole))
        with suppress(BadInputError):  # it is stored, and trying again would add it twice
            write_atomically(path.with_suffix(PREVIOUS), content)
    return whole
