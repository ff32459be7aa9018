"""`derny play`: its options, and the result on the terminal."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, Level, Outputs, Seed, output_option, print_json, refuse_overwriting
from game.cli.own_options import declare, flag, given, options_of
from game.cli.play_options import ShotsOption, SizeOption
from game.cli.tables import print_table
from game.modes.catalogue import MODES
from game.modes.options import RaceRequest
from levels.files import BadInputError
from saves.settings import DEFAULT_SETTINGS, load_settings

_OPTIONS = {name: spec.options for name, spec in MODES.items()}


def play(
    mode: str,
    level: Level = None,
    seed: Seed = None,
    ghost: Annotated[Path | None, typer.Option(metavar="FILE", help="A run to race against.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="A race that was saved midway.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="The computer rides for you; never ranked.")] = False,
    keys: Annotated[Path | None, typer.Option(metavar="FILE", help="Press keys from a script.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="No window and no waiting.")] = False,
    fps: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Frames a second, in place of the display's.")
    ] = None,
    size: SizeOption = None,
    shot: ShotsOption = None,
    save: Annotated[Path | None, output_option("Write the run here too.")] = None,
    csv: Annotated[Path | None, output_option("Write the race's trace.")] = None,
    as_json: AsJson = False,
    **own: Any,
) -> None:
    """Ride one race."""
    from game.cli.launch import open_app
    from game.cli.one_race import OneRace
    from game.menus.records.opening import resuming

    spec, options = MODES[mode], options_of(mode, _OPTIONS, own)
    # An option that may repeat, such as --coach, may name files.
    named = [str(each) for value in own.values() if isinstance(value, list) for each in value]
    written = [("--save", save), ("--csv", csv), *(("--shot", each.path) for each in shot or ())]
    refuse_overwriting([keys, level, ghost, resume, *named], written)
    if not resume:
        chosen = spec.from_options(RaceRequest(level, seed, demo, _players_name(), not headless), options)
    elif clashing := [*given({**own, "level": level, "seed": seed, "demo": demo})]:
        raise BadInputError(flag(clashing[0]), "cannot go with --resume: a saved race has its own")
    elif (chosen := resuming(resume)).schema is not spec.schema:
        raise BadInputError("--resume", f"is for {chosen.schema.mode}, not {mode}")

    outputs = Outputs()
    with redirect_stdout(sys.stderr):  # a coach may print
        chosen = chosen.against(ghost) if ghost else chosen
        app = open_app((size.width, size.height) if size else None, fps, headless)
        run = OneRace(app, chosen, outputs, shot or [], save, csv).run(keys)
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
