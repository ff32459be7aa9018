"""The subcommands of `derny`. Each imports its screens only when it runs."""

from typing import Annotated

import typer

from game.cli import check, course, lab, levels, play, records, replay, season, stage_race, tour, tournament
from game.cli.bench import command as bench

app = typer.Typer(
    help="Derny, a top-down arcade cycling game. With no command, it opens the game.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    stage_race.stage_race,
    tour.tour,
    replay.replay,
    records.records,
    check.check,
    levels.levels,
    course.course,
    lab.lab,
    tournament.tournament,
    bench.bench,
):
    app.command()(command)
app.add_typer(season.season, name="season")


@app.callback(invoke_without_command=True)
def open_game(context: typer.Context, version: Annotated[bool, typer.Option("--version")] = False) -> None:
    if version:
        from importlib import metadata

        print("derny", metadata.version("derny"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.cli.launch import open_home

        open_home().run()
