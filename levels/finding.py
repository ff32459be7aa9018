"""What every kind of level shares: its file, and finding it by name."""

import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Protocol, TypeVar

from levels.files import BadInputError, convert, parse_toml, read_text
from sim.core.checks import is_plain_text, is_visible

T = TypeVar("T")


class Titled(Protocol):
    @property
    def name(self) -> str: ...


def level_text(path: Path) -> str:
    """Text that looks the same is the same level, though it was pasted from a web page or typed on a Mac."""
    return unicodedata.normalize("NFC", read_text(path)).replace("\N{NO-BREAK SPACE}", " ")


def read_level(path: Path, kind: type[T]) -> T:
    return convert(path, parse_toml(path, level_text(path)), kind)


def toml_files(folder: Path) -> list[Path]:
    """In order of name, without the hidden ones that macOS and editors leave."""
    return sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"))


def numbered_files(folder: Path) -> dict[str, Path]:
    """By name, in the order that their numbers give: `4-mill-race.toml` is `mill-race`."""
    return {path.stem.partition("-")[2]: path for path in toml_files(folder)}


def built_in_name(asked: str, levels: Mapping[str, Titled]) -> str | None:
    """A level answers to its name and to its title, in any case."""
    asked = asked.lower()
    return next((name for name, level in levels.items() if asked in (name.lower(), level.name.lower())), None)


def level_named_by(path: Path) -> str:
    """The file's own name, never its folder: it goes into runs, which are passed on."""
    name = "".join(filter(is_plain_text, unzipped(path).stem))
    return name if is_visible(name) else ""


def unzipped(path: Path) -> Path:
    """The name that a gzipped file would unpack to. Any other keeps its own."""
    return path.parent / path.stem if path.suffix.lower() == ".gz" else path


def level_file(name_or_file: str, names: list[str]) -> Path:
    path = Path(name_or_file)
    if path.suffix or path.name != name_or_file:
        return path
    raise BadInputError(
        f"--level {name_or_file}", f"no such level for this mode; {hint(name_or_file, names)}"
    )


def hint(unknown: str, names: Iterable[str]) -> str:
    close = get_close_matches(unknown.lower(), names, 1)
    return f"did you mean {close[0]}?" if close else "`derny levels` lists them"
