"""`derny lab`: many races with no player, measured against the targets."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from game.cli.options import Level, Outputs, Rank, one_of, output_option, refuse_overwriting
from game.cli.report import report_html
from game.cli.tables import print_measures
from levels.files import BadInputError
from sim.core.streams import MAX_SEED
from sim.track.setup import TRACK_MODES

MODES = (*TRACK_MODES, "road", "lanes", "career", "season")


def lab(
    mode: Annotated[str, typer.Argument(parser=one_of(MODES), metavar="MODE", help=" ".join(MODES))],
    level: Level = None,
    rank: Rank = None,
    races: Annotated[
        int | None,
        typer.Option(
            min=1, max=100_000, help="1,000; 100 a road course; 20 in lanes; 20 careers; 5 seasons."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The first race's; the rest count on.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use; all by default.")] = None,
    styles: Annotated[bool, typer.Option("--styles", help="Keirin or road: try ways of playing.")] = False,
    results: Annotated[Path | None, output_option("Write every result, one JSON value a line.")] = None,
    report: Annotated[Path | None, output_option("Write an HTML report.")] = None,
) -> None:
    """Ride many races with no player, and measure them. Exits 1 if a target is missed."""
    if styles and mode not in ("keirin", "road"):
        raise BadInputError("--styles", f"is for keirin or road, not {mode}")
    if rank and mode not in TRACK_MODES:
        raise BadInputError("--class", f"is for the track, not {mode}")
    if level and mode in ("career", "season"):
        raise BadInputError("--level", f"is not for a {mode}, which visits many")
    refuse_overwriting([level], [("--results", results), ("--report", report)])

    from game.cli.labs import career_lab, lanes_lab, road_lab, season_lab, track_lab

    if mode == "road":
        ridden, sections = road_lab(level, races, seed, jobs, styles)
    elif mode == "lanes":
        ridden, sections = lanes_lab(level, races, seed, jobs)
    elif mode == "season":
        ridden, sections = season_lab(races, seed, jobs)
    elif mode == "career":
        ridden, sections = career_lab(races, seed, jobs)
    else:
        ridden, sections = track_lab(mode, level, rank or "A3", races, seed, jobs, styles)
    outputs = Outputs()
    outputs.write(results, lambda: msgspec.json.Encoder().encode_lines(ridden))
    outputs.write(report, lambda: report_html(sections).encode())
    for title, measures, _ in sections:
        print_measures(title, measures, "Target")
    outputs.raise_any_failure()
    raise typer.Exit(0 if all(measure.met for section in sections for measure in section.measures) else 1)
