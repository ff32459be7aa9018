"""What every kind of level shares: its file, and finding it by name."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Protocol, TypeVar

from levels.files import BadInputError, convert, parse_toml, read_text
from sim.core.checks import is_plain_text, is_visible

T = TypeVar("T")

_MOST_SUGGESTED = 30


class Titled(Protocol):
    @property
    def name(self) -> str: ...


L = TypeVar("L", bound=Titled)


def level_text(path: Path) -> str:
    """Reads a level's text, normalising accents and no-break spaces so that what looks alike is equal."""
    return unicodedata.normalize("NFC", read_text(path)).replace("\N{NO-BREAK SPACE}", " ")


def read_level(path: Path, kind: type[T]) -> T:
    return convert(path, parse_toml(path, level_text(path)), kind)


def toml_files(folder: Path) -> list[Path]:
    """A folder's TOML files in order of name, without the hidden ones that macOS and editors leave."""
    return sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"))


def numbered_files(folder: Path) -> dict[str, Path]:
    """A folder's TOML files by level name, in numbered order: `4-mill-race.toml` is `mill-race`."""
    return {path.stem.partition("-")[2]: path for path in toml_files(folder)}


@cache
def titles_in(folder: Path) -> Mapping[str, str]:
    """The titles of a folder's numbered levels by level name, without building any."""
    return {name: _title_of(path) for name, path in numbered_files(folder).items()}


def _title_of(path: Path) -> str:
    """Parses one line of a built-in level, since the rest takes far longer."""
    line = next(line for line in level_text(path).splitlines() if line.startswith("name ="))
    return str(parse_toml(path, line)["name"])


def built_in_name(asked: str, levels: Mapping[str, Titled]) -> str | None:
    """The name of the level whose name or title was asked for, ignoring case, or None."""
    asked = asked.lower()
    return next((name for name, level in levels.items() if asked in (name.lower(), level.name.lower())), None)


def find_level(name_or_file: str, levels: Mapping[str, L], read: Callable[[Path], L]) -> tuple[str, L]:
    """Returns a level's name and the level: a built-in one, or else a file, which its stem names."""
    if name := built_in_name(name_or_file, levels):
        return name, levels[name]
    path = level_file(name_or_file, list(levels))
    return level_named_by(path), read(path)


def level_named_by(path: Path) -> str:
    """A level's name from its file's stem. The folder is left out, since runs are shared."""
    name = "".join(filter(is_plain_text, unzipped(path).stem))
    return name if is_visible(name) else ""


def unzipped(path: Path) -> Path:
    """The name that a gzipped file would unpack to. Any other keeps its own."""
    return path.parent / path.stem if path.suffix.lower() == ".gz" else path


def level_file(name_or_file: str, names: list[str]) -> Path:
    """The argument as a path. Raises if it looks like a level's name, suggesting the closest."""
    path = Path(name_or_file)
    if path.suffix or path.name != name_or_file:
        return path
    raise BadInputError(
        f"--level {name_or_file}", f"no such level for this mode; {suggestion(name_or_file, names)}"
    )


def suggestion(unknown: str, names: Iterable[str]) -> str:
    """What to tell someone who gave an unknown name."""
    close = get_close_matches(unknown.lower(), names, 1)
    return f"did you mean {close[0]}?" if close else "`derny levels` lists them"


def did_you_mean(unknown: str, names: Iterable[str]) -> str:
    """The same, where no command lists the names."""
    known = {name.lower(): name for name in sorted(names)}
    if close := get_close_matches(unknown[:80].lower(), known, 1):
        return f"did you mean {known[close[0]]}?"
    more = ", ..." if len(known) > _MOST_SUGGESTED else ""
    return f"try {', '.join(islice(known.values(), _MOST_SUGGESTED))}{more}"


def require_listed(what: str, name: str, names: Collection[str]) -> None:
    """Raises ValueError, with a suggestion, unless the name is one of these."""
    if name not in names:
        raise ValueError(f"{name[:40]!r} is no {what}; {did_you_mean(name, names)}")
