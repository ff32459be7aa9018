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
    Rank,
    one_of,
    output_file,
    output_option,
    print_json,
    refuse_overwriting,
    two_numbers,
)
from game.cli.requests import PlayRequest, Shot, Size
from game.cli.road import print_road_result
from game.cli.tables import print_table
from game.modes.lanes.words import fault_words
from game.ui.words import clock
from levels.files import BadInputError
from sim.core.race import Result
from sim.core.streams import MAX_SEED
from sim.lanes.race import LaneResult
from sim.road.result import RoadResult
from sim.road.setup import SEATS, WEATHERS
from sim.track.setup import BUNCH_MODES, FEWEST_RIDERS, MOST_RIDERS, ROUNDS, TRACK_MODES, Gear

MODES = (*TRACK_MODES, "descent", "road", "lanes")
_ONLY_FOR: dict[str, tuple[str, ...]] = {
    "--riders": ("keirin", "elimination"),
    **dict.fromkeys(("--round", "--attempt", "--players"), BUNCH_MODES),
    "--gear": TRACK_MODES,
    **dict.fromkeys(("--class", "--ghost"), (*TRACK_MODES, "descent")),
    **dict.fromkeys(("--seat", "--team", "--rider", "--weather", "--finale-only", "--resume"), ("road",)),
    "--assist": ("descent",),
    "--coach": ("lanes",),
}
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
    rank: Rank = None,
    riders: Annotated[
        int | None, typer.Option(min=FEWEST_RIDERS, max=MOST_RIDERS, help="The field; 6 by default.")
    ] = None,
    players: Annotated[int | None, typer.Option(min=1, max=2, help="The second rides with WASD.")] = None,
    round_: Annotated[
        str | None,
        typer.Option("--round", parser=one_of(ROUNDS), metavar="|".join(ROUNDS), help="It raises Tension."),
    ] = None,
    attempt: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, help="Which retry of this seed.")
    ] = None,
    ghost: Annotated[Path | None, typer.Option(metavar="FILE", help="A run to race against.")] = None,
    gear: Annotated[Gear | None, typer.Option(parser=_gear, metavar="51/13", help="Your gear.")] = None,
    assist: Annotated[bool, typer.Option("--assist", help="Mark a descent's braking points.")] = False,
    seat: Annotated[
        str | None,
        typer.Option(parser=one_of(SEATS), metavar="|".join(SEATS), help="Your place in a road race."),
    ] = None,
    team: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your road team; the first by default.")
    ] = None,
    rider: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your road rider; the leader by default.")
    ] = None,
    weather: Annotated[
        str | None,
        typer.Option(parser=one_of(WEATHERS), metavar="|".join(WEATHERS), help="A road race's weather."),
    ] = None,
    finale_only: Annotated[
        bool, typer.Option("--finale-only", help="Take over a road race at 30 km to go.")
    ] = False,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A road race that was saved midway.")
    ] = None,
    coach: Annotated[
        list[str] | None, typer.Option(metavar="NAME|FILE.py", help="A lane team's, yours first; may repeat.")
    ] = None,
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
    written = [("--save", save), ("--csv", csv), *(("--shot", each.path) for each in shot or ())]
    refuse_overwriting([keys, level, ghost, resume, *(coach or ())], written)
    given = {
        "--riders": riders,
        "--players": players,
        "--round": round_,
        "--attempt": attempt,
        "--gear": gear,
        "--assist": assist or None,
        "--class": rank,
        "--seat": seat,
        "--team": team,
        "--rider": rider,
        "--weather": weather,
        "--finale-only": finale_only or None,
        "--resume": resume,
        "--coach": coach or None,
        "--ghost": ghost,
    }
    for option, value in given.items():
        if value is not None and mode not in _ONLY_FOR[option]:
            raise BadInputError(option, f"is for {' or '.join(_ONLY_FOR[option])}, not {mode}")

    outputs = Outputs()
    from game.cli import choosing
    from game.cli.one_race import OneRace

    rank = rank or "A3"
    if mode in BUNCH_MODES:
        chosen = choosing.bunch(
            mode, level, seed, rank, riders, players or 1, round_ or "heat", attempt or 0, gear, demo
        )
    elif resume:
        settled = {**given, "--level": level, "--seed": seed, "--demo": demo or None, "--resume": None}
        if clash := next((option for option, value in settled.items() if value is not None), None):
            raise BadInputError(clash, "cannot go with --resume: a saved race has its own")
        chosen = choosing.saved_road(resume)
    elif mode == "road":
        chosen = choosing.road(level, seed, seat, team, rider, weather, finale_only, demo)
    elif mode == "lanes":
        chosen = choosing.lanes(level, seed, coach or [], demo)
    elif mode == "descent":
        chosen = choosing.descent(level, seed, assist, demo)
    else:
        chosen = choosing.trial(mode, level, seed, rank, gear, demo)

    request = PlayRequest(keys, headless, fps, size, shot or [], save, csv)
    with redirect_stdout(sys.stderr):  # a coach may print
        run = OneRace(chosen.against(ghost) if ghost else chosen, request, outputs).run()
    if as_json:
        print_json(run.recording.result if run else None)
    elif run:
        print_result(run.recording.result)
    if run and isinstance(run.recording.result, LaneResult):
        for team, fault in run.recording.result.faults.items():
            print(fault_words(team, fault), file=sys.stderr)
    outputs.raise_any_failure()


def print_result(result: Result[Any]) -> None:
    if isinstance(result, RoadResult):
        print_road_result(result)
        return
    rows = [
        (
            "–" if rider.status == "abandoned" else str(rider.place),
            rider.name,
            rider.team,
            clock(rider.time_s) if rider.time_s else rider.status,
        )
        for rider in result.riders
    ]
    print_table(f"{result.mode}, {result.level}, seed {result.seed}", (">", "Rider", "Team", ">Time"), rows)
