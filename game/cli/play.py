"""`derny play`: its options, and the result on the terminal."""

import math
import random
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, Level, Rank, one_of, output_file, output_option, print_json, two_numbers
from game.cli.requests import PlayRequest, Shot, Size
from game.cli.tables import print_table
from game.ui.words import clock
from levels.catalogue import find_velodrome
from saves.settings import KeirinChoices
from sim.core.race import Result
from sim.core.streams import MAX_SEED
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import FEWEST_RIDERS, MOST_RIDERS, ROUNDS, Gear, KeirinSetup

MODES = ("keirin",)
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
    riders: Annotated[int, typer.Option(min=FEWEST_RIDERS, max=MOST_RIDERS, help="You included.")] = 6,
    round_: Annotated[str, typer.Option("--round", parser=one_of(ROUNDS), metavar="|".join(ROUNDS))] = "heat",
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
    csv: Annotated[Path | None, output_option("Write the race's trace.")] = None,
    as_json: AsJson = False,
) -> None:
    """Ride one race."""
    name, velodrome = find_velodrome(KeirinChoices().level if level is None else level)
    seed = random.randrange(1_000_000) if seed is None else seed
    entrants = draw_field(seed, rank, riders, gear or STANDARD_GEAR)
    setup = KeirinSetup(name, velodrome, rank, entrants, seed, round=round_, demo=demo)
    request = PlayRequest(keys, headless, fps, size, shot or [], csv)

    from game.cli.one_race import OneRace
    from game.keirin.mode import KeirinMode

    one_race = OneRace(KeirinMode(setup), request)
    result = one_race.run()
    if as_json:
        print_json(result)
    else:
        print_result(result)
    one_race.raise_any_failure()


def print_result(result: Result[Any]) -> None:
    rows = [
        (str(rider.place), rider.name, rider.team, clock(rider.time_s) if rider.time_s else rider.status)
        for rider in result.riders
    ]
    print_table(f"{result.mode}, {result.level}, seed {result.seed}", (">", "Rider", "Team", ">Time"), rows)
