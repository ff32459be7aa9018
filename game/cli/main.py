"""The `derny` command. Each subcommand imports what it needs when it runs, to keep the menu quick."""

import io
import os
import sys
from typing import Annotated

import typer

from game.cli import check, course, lab, levels, play, records, replay, season, stage_race, tour, tournament
from game.cli.bench import command as bench
from levels.files import BadInputError
from saves.error_log import log_error
from saves.folders import cache_folder

_UNEXPECTED = 70  # as in sysexits.h
_REPAIRING_PYGAME = """\
Error: Derny needs pygame-ce, which is missing or has been overwritten by pygame.
The two cannot be installed together. To repair it, run:
    {python} -m pip uninstall --yes pygame pygame-ce
    {python} -m pip install pygame-ce"""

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
        from game.cli.launch import open_app
        from game.menus.home import HomeScene

        game = open_app()
        game.push(HomeScene(game))
        game.run()


def main() -> None:
    os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder()))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe has no arrows
    try:
        app(prog_name="derny")
    except BadInputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        if not _has_pygame_ce():
            python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
            print(_REPAIRING_PYGAME.format(python=python), file=sys.stderr)
            sys.exit(2)
        print(log_error(error), file=sys.stderr)
        sys.exit(_UNEXPECTED)


def _has_pygame_ce() -> bool:
    """Both packages install into one folder, so the list of what is installed cannot tell."""
    try:
        import pygame
    except (AttributeError, ImportError):
        return False
    return hasattr(pygame, "IS_CE")


if __name__ == "__main__":
    main()
