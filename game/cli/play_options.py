"""The window's size and the screenshots, as `derny play` reads them."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import output_file
from game.cli.own_options import explained
from game.modes.options import two_numbers

_SIZES = ((320, 180), (7680, 4320))


@dataclass(frozen=True)
class Size:
    width: int
    height: int


@dataclass(frozen=True)
class Shot:
    time_s: float | None  # None for the results
    path: Path


def _size(text: str) -> Size:
    width, height = two_numbers(text, "[xX×]", "1280x720")
    (least_width, least_height), (most_width, most_height) = _SIZES
    if not (least_width <= width <= most_width and least_height <= height <= most_height):
        raise typer.BadParameter(f"must be from {least_width}x{least_height} to {most_width}x{most_height}")
    return Size(width, height)


def _shot(text: str) -> Shot:
    when, _, file = text.partition(":")
    try:
        time_s = None if when == "end" else float(when)
    except ValueError:
        time_s = math.nan
    if not file.lower().endswith(".png") or not math.isfinite(time_s or 0):
        raise typer.BadParameter(f"must look like 12.5:race.png or end:results.png, not {text!r}")
    return Shot(time_s, output_file(file))


_SHOT_HELP = "A screenshot; `end:` for the results."
SizeOption = Annotated[
    Size | None, typer.Option(parser=explained(_size), metavar="WxH", help="The window's size.")
]
ShotsOption = Annotated[
    list[Shot] | None, typer.Option(parser=_shot, metavar="SECONDS:FILE.png", help=_SHOT_HELP)
]
