"""The `derny` command."""

import io
import os
import sys

from levels.files import BadInputError
from saves.error_log import log_error
from saves.folders import cache_folder

_UNEXPECTED = 70  # as in sysexits.h
_INTERRUPTED = 130  # as a shell reports Ctrl+C
_REPAIRING_PYGAME = """\
Error: Derny needs pygame-ce, which is missing or has been overwritten by pygame.
The two cannot be installed together. To repair it, run:
    {python} -m pip uninstall --yes pygame pygame-ce
    {python} -m pip install pygame-ce"""


def main() -> None:
    os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder()))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe has no arrows
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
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


def _run() -> None:
    """Opening the game does without the subcommands, whose imports would double the wait for home."""
    if sys.argv[1:]:
        from game.cli.commands import app

        app(prog_name="derny")
    else:
        from game.cli.launch import open_home

        open_home().run()


def _has_pygame_ce() -> bool:
    """Both packages install into one folder, so the list of what is installed cannot tell."""
    try:
        import pygame
    except (AttributeError, ImportError):
        return False
    return hasattr(pygame, "IS_CE")


if __name__ == "__main__":
    main()
