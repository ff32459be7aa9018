"""`derny bench`: what a frame, a step and a launch cost on this machine."""

from collections.abc import Sequence
from typing import Annotated

import typer

from game.cli.options import AsJson, print_json
from game.cli.tables import print_measures, print_table
from levels.files import BadInputError
from levels.finding import did_you_mean

PARTS = ("launch", "frames", "simulation", "careers", "records")
SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}

_WHICH = f"Any of {', '.join(PARTS)}; all by default. A mode's or a race's name, 720p or 1080p narrows it."


def bench(
    which: Annotated[list[str] | None, typer.Argument(metavar="[PART]...", help=_WHICH)] = None,
    as_json: AsJson = False,
) -> None:
    """Measure launching, frames, retries and the simulation. All of it takes about a quarter of an hour."""
    from game.cli.bench import suite

    words = which or []
    _check(words, [*PARTS, *SIZES, *suite.names()])
    narrowed = [word for word in words if word not in PARTS]
    parts = [part for part in PARTS if part in words] or (["frames"] if narrowed else PARTS)
    sizes = [size for name, size in SIZES.items() if name in words] or list(SIZES.values())
    found = suite.measure(parts, sizes, [word for word in narrowed if word not in SIZES])
    if as_json:
        print_json({key: round(value, 3) for key, value in found.by_key().items()})
        return
    if targets := found.targets():
        print_measures("No hitch, by the wall clock", targets, "Target")
    for (width, height), races in found.races.items():
        title = f"Frames at {width}×{height}, in ms"
        headings = ("Race", ">Mean", ">99th percentile", ">Slowest", "which showed", ">Wipe", ">Retry")
        print_table(title, headings, [race.row for race in races])
    if found.others:
        print_measures("The rest", found.others.values(), "Budget")


def _check(words: Sequence[str], known: Sequence[str]) -> None:
    for word in words:
        if word not in known:
            raise BadInputError(word, f"is no part of the bench; {did_you_mean(word, known)}")
