"""`derny play`: its options, and the result on the terminal."""

import math
import os
import random
from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec.structs import replace

from game.cli.options import (
    AsJson,
    Level,
    Outputs,
    Rank,
    one_of,
    output_file,
    output_option,
    print_json,
    two_numbers,
)
from game.cli.requests import PlayRequest, Shot, Size
from game.cli.tables import print_table
from game.ui.words import clock
from levels.catalogue import find_velodrome
from levels.files import BadInputError
from saves.settings import KeirinChoices, Settings, load_settings
from sim.core.race import Result
from sim.core.streams import MAX_SEED
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import FEWEST_RIDERS, MOST_RIDERS, ROUNDS, TRACK_MODES, Gear, KeirinSetup
from sim.track.trial.medals import with_gear

MODES = TRACK_MODES
_SIZES = ((320, 180), (7680, 4320))


def _size(text: str) -> Size:
    width, height = two_numbers(text, "[xX×]", "1280x720")
    (least_width, least_height), (most_width, most_height) = _SIZES
    if not (least_width <= width <= most_width and least_height <= height <= most_height):
        raise typer.BadParameter(f"must be from {least_width}x{least_height} to {most_width}x{most_height}")
    return Size(width, height)


def _gear(text: str) -> Gear:
    try:
        return Gear(*two_numbers(text, "[/xX×]", "51/13"))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error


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
    mode: Annotated[str, typer.Argument(parser=one_of(MODES), metavar="MODE", help=" ".join(MODES))],
    level: Level = None,
    seed: Annotated[int | None, typer.Option(min=0, max=MAX_SEED, help="Drawn afresh if not given.")] = None,
    rank: Rank = "A3",
    riders: Annotated[
        int | None, typer.Option(min=FEWEST_RIDERS, max=MOST_RIDERS, help="A keirin's field; 6 by default.")
    ] = None,
    round_: Annotated[
        str | None,
        typer.Option("--round", parser=one_of(ROUNDS), metavar="|".join(ROUNDS), help="A keirin's round."),
    ] = None,
    attempt: Annotated[int | None, typer.Option(min=0, max=MAX_SEED, help="Which retry of a keirin.")] = None,
    ghost: Annotated[Path | None, typer.Option(metavar="FILE", help="A run to race against.")] = None,
    gear: Annotated[Gear | None, typer.Option(parser=_gear, metavar="51/13", help="Your gear.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="The computer rides for you; never ranked.")] = False,
    keys: Annotated[Path | None, typer.Option(metavar="FILE", help="Press keys from a script.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="No window and no waiting.")] = False,
    fps: Annotated[int, typer.Option(min=1, max=1000, help="Frames a second.")] = 60,
    size: Annotated[Size | None, typer.Option(parser=_size, metavar="WxH", help="The window's size.")] = None,
    shot: Annotated[
        list[Shot] | None,
        typer.Option(parser=_shot, metavar="SECONDS:FILE.png", help="A screenshot; `end:` for the results."),
    ] = None,
    save: Annotated[Path | None, output_option("Write the run here too.")] = None,
    csv: Annotated[Path | None, output_option("Write the race's trace.")] = None,
    as_json: AsJson = False,
) -> None:
    """Ride one race."""
    inputs = [os.path.realpath(file) for file in (keys, level) if file]
    for option, output in {"--save": save, "--csv": csv}.items():
        if output and os.path.realpath(output) in inputs and os.access(output, os.F_OK):
            raise BadInputError(f"{option} {output}", "would overwrite a file that this race reads")
    name, velodrome = find_velodrome(KeirinChoices().level if level is None else level)
    seed = random.randrange(1_000_000) if seed is None else seed

    from game.cli.one_race import OneRace
    from game.keirin.mode import KeirinMode
    from game.race.mode import Mode
    from game.trial.mode import TrialMode, own_setup

    chosen: Mode
    if mode == "keirin":
        entrants = draw_field(seed, rank, riders or 6, gear or STANDARD_GEAR)
        chosen = KeirinMode(
            KeirinSetup(name, velodrome, rank, entrants, seed, attempt or 0, round_ or "heat", demo)
        )
    else:
        for option, value in {"--riders": riders, "--round": round_, "--attempt": attempt}.items():
            if value is not None:
                raise BadInputError(option, f"is for a keirin, not a {mode}")
        setup = replace(own_setup(Settings(name=_players_name()), mode, name, velodrome, rank), seed=seed)
        chosen = TrialMode(with_gear(setup, gear) if gear else setup, demo=demo, own_gear=gear is not None)

    outputs = Outputs()
    request = PlayRequest(keys, headless, fps, size, shot or [], save, csv)
    run = OneRace(chosen.against(ghost) if ghost else chosen, request, outputs).run()
    if as_json:
        print_json(run and run.recording.result)
    elif run:
        print_result(run.recording.result)
    outputs.raise_any_failure()


def _players_name() -> str:
    """The only setting that reaches a race from the command line, which must be the same on any machine."""
    try:
        return load_settings().name
    except BadInputError:
        return Settings().name


def print_result(result: Result[Any]) -> None:
    rows = [
        (str(rider.place), rider.name, rider.team, clock(rider.time_s) if rider.time_s else rider.status)
        for rider in result.riders
    ]
    print_table(f"{result.mode}, {result.level}, seed {result.seed}", (">", "Rider", "Team", ">Time"), rows)
