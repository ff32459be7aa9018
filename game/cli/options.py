"""Options that several commands share, and their parsers."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from levels.files import BadInputError
from saves.writing import write_atomically
from sim.core.streams import MAX_SEED


def output_file(text: str) -> Path:
    """Parses a path to write. It is checked now, so that no race is ridden for nothing."""
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib raises on an unknown user)
    if os.path.isdir(path):  # noqa: PTH112 (and on a name that is too long)
        raise typer.BadParameter(f"{path} is a folder")
    if not os.access(path.parent, os.F_OK):
        raise typer.BadParameter(f"the folder {path.parent} does not exist")
    if not (os.access(path, os.W_OK) or os.access(path.parent, os.W_OK)):
        raise typer.BadParameter(f"the folder {path.parent} cannot be written")
    return path


def refuse_overwriting(
    inputs: Iterable[Path | str | None], outputs: Iterable[tuple[str, Path | None]]
) -> None:
    """No output, given with its option, may be a file that the command reads, or another output."""
    taken = {_identity(file) for file in inputs if file and os.access(file, os.F_OK)}
    for option, output in outputs:
        if output and _identity(output) in taken:
            raise BadInputError(f"{option} {output}", "would overwrite another file that this command uses")
        if output:
            taken.add(_identity(output))


def _identity(file: Path | str) -> str:
    """Case is ignored, as it is on the usual disks of Windows and macOS."""
    return os.path.realpath(file).casefold()


class Outputs:
    """Writes the files that the user named. A failure is reported last, so that the rest is still done."""

    def __init__(self) -> None:
        self.failures: list[BadInputError] = []

    def write(self, path: Path | None, content: Callable[[], bytes]) -> None:
        if path is None:
            return
        try:
            if os.path.isfile(path):  # noqa: PTH113
                write_atomically(path.resolve(), content())
            else:
                path.write_bytes(content())  # nothing to lose, and it may be a pipe
        except OSError as error:
            self.failures.append(BadInputError(path, f"cannot be written ({error.strerror})"))
        except BadInputError as error:
            self.failures.append(error)

    def write_json_lines(self, path: Path | None, values: Iterable[object]) -> None:
        self.write(path, lambda: msgspec.json.Encoder().encode_lines(values))

    def raise_any_failure(self) -> None:
        if self.failures:
            raise self.failures[0]


def print_json(value: Any) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")


def output_option(help: str) -> Any:
    return typer.Option(parser=output_file, metavar="FILE", help=help)


AsJson = Annotated[bool, typer.Option("--json", help="Put one JSON value on standard output.")]
Level = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="A name from `derny levels`, or a file.")
]
Seed = Annotated[int | None, typer.Option(min=0, max=MAX_SEED, help="Drawn afresh if not given.")]
FirstSeed = Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The first race's; the rest count on.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use; all by default.")]
ResultsFile = Annotated[Path | None, output_option("Write every result, one JSON value a line.")]
