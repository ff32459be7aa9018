"""`derny play`: its options, and the result on the terminal."""

import math
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import (
    AsJson,
    Level,
    Outputs,
    output_file,
    output_option,
    print_json,
    refuse_overwriting,
)
from game.cli.own_options import declare, explained, flag, given, options_of
from game.cli.requests import PlayRequest, Shot, Size
from game.cli.tables import print_table
from game.modes.catalogue import MODES
from game.modes.options import RaceRequest, two_numbers
from levels.files import BadInputError
from saves.settings import DEFAULT_SETTINGS, load_settings
from sim.core.streams import MAX_SEED

_OPTIONS = {name: spec.options for name, spec in MODES.items()}
_SIZES = ((320, 180), (7680, 4320))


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


def play(
    mode: str,
    level: Level = None,
    seed: Annotated[int | None, typer.Option(min=0, max=MAX_SEED, help="Drawn afresh if not given.")] = None,
    ghost: Annotated[Path | None, typer.Option(metavar="FILE", help="A run to race against.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="A race that was saved midway.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="The computer rides for you; never ranked.")] = False,
    keys: Annotated[Path | None, typer.Option(metavar="FILE", help="Press keys from a script.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="No window and no waiting.")] = False,
    fps: Annotated[int, typer.Option(min=1, max=1000, help="Frames a second.")] = 60,
    size: Annotated[
        Size | None, typer.Option(parser=explained(_size), metavar="WxH", help="The window's size.")
    ] = None,
    shot: Annotated[
        list[Shot] | None,
        typer.Option(parser=_shot, metavar="SECONDS:FILE.png", help="A screenshot; `end:` for the results."),
    ] = None,
    save: Annotated[Path | None, output_option("Write the run here too.")] = None,
    csv: Annotated[Path | None, output_option("Write the race's trace.")] = None,
    as_json: AsJson = False,
    **own: Any,
) -> None:
    """Ride one race."""
    from game.cli.one_race import OneRace
    from game.menus.records.opening import resuming

    spec, options = MODES[mode], options_of(mode, _OPTIONS, own)
    named = [str(each) for value in own.values() if isinstance(value, list) for each in value]
    written = [("--save", save), ("--csv", csv), *(("--shot", each.path) for each in shot or ())]
    refuse_overwriting([keys, level, ghost, resume, *named], written)
    if not resume:
        chosen = spec.from_options(RaceRequest(level, seed, demo, _players_name()), options)
    elif clashing := [*given({**own, "level": level, "seed": seed, "demo": demo})]:
        raise BadInputError(flag(clashing[0]), "cannot go with --resume: a saved race has its own")
    elif (chosen := resuming(resume)).schema is not spec.schema:
        raise BadInputError("--resume", f"is for {chosen.schema.mode}, not {mode}")

    request, outputs = PlayRequest(keys, headless, fps, size, shot or [], save, csv), Outputs()
    with redirect_stdout(sys.stderr):  # a coach may print
        run = OneRace(chosen.against(ghost) if ghost else chosen, request, outputs).run()
    if as_json:
        print_json(run.recording.result if run else None)
    elif run:
        print_table(*spec.result_table(run.recording.result))
    for warning in spec.warnings(run.recording.result) if run else ():
        print(warning, file=sys.stderr)
    outputs.raise_any_failure()


def _players_name() -> str:
    try:
        return load_settings().name
    except BadInputError:
        return DEFAULT_SETTINGS.name


declare(play, _OPTIONS)
