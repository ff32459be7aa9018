"""Files that keep their previous copy, which takes their place if they are damaged."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from levels.files import BadInputError, NewerError, read_bytes
from saves.folders import data_folder
from saves.writing import write_whole

T = TypeVar("T")

LIMIT_BYTES = 32_000_000


def files_in(folder: str, suffix: str) -> list[Path]:
    """The last written first."""
    files = (data_folder() / folder).glob(f"*{suffix}")
    return sorted(files, key=lambda path: (-path.lstat().st_mtime_ns, path))


def write_keeping_a_copy(path: Path, content: bytes) -> None:
    if path.is_file():
        write_whole(path.with_suffix(".previous"), read_bytes(path, LIMIT_BYTES))
    write_whole(path, content)


def read_or_restore(path: Path, read: Callable[[Path], T]) -> tuple[T, str]:
    """With a warning, if it was restored. The damaged file is kept, and one from a newer Derny left alone."""
    try:
        return read(path), ""
    except NewerError:
        raise
    except BadInputError as damage:
        previous, aside = path.with_suffix(".previous"), path.with_suffix(f".damaged-{secrets.token_hex(3)}")
        try:
            earlier = read(previous)
            write_whole(aside, read_bytes(path, LIMIT_BYTES))
            write_whole(path, read_bytes(previous, LIMIT_BYTES))
        except BadInputError:
            raise damage from None
        said = "A career is restored from its previous copy, one step earlier."
        return earlier, f"{said} {damage}. It is kept as {aside.name}."
