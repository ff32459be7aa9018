"""Coaches by name, or from a person's own Python file."""

import sys
import traceback
from contextlib import redirect_stdout
from functools import partial
from itertools import count
from pathlib import Path
from types import ModuleType

from levels.files import TEXT_LIMIT_BYTES, BadInputError, read_bytes
from levels.finding import level_named_by
from sim.lanes.coaches import BUILT_IN, built_in
from sim.lanes.coaching import Coach
from sim.lanes.tournament import Entrant

_LONGEST_NAME = 40
_modules = count()


def find_coach(name_or_file: str) -> Entrant:
    if name_or_file.lower() in BUILT_IN:
        return Entrant(name_or_file.lower(), partial(built_in, name_or_file.lower()))
    path = Path(name_or_file)
    if path.suffix.lower() != ".py":
        raise BadInputError(name_or_file, f"no such coach; give a FILE.py, or one of {', '.join(BUILT_IN)}")
    entrant = Entrant(
        level_named_by(path)[:_LONGEST_NAME] + ".py", partial(_hire, path, read_bytes(path, TEXT_LIMIT_BYTES))
    )
    entrant.hire()  # so that a file that cannot start is refused before any race
    return entrant


def _hire(path: Path, source: bytes) -> Coach:
    """Each coach has a module of his own, so that two from one file share nothing."""
    module = ModuleType(f"derny_coach_{next(_modules)}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, str(path), "exec"), vars(module))
            coach: Coach | None = module.Coach() if hasattr(module, "Coach") else None
    except (Exception, SystemExit) as error:
        lines = [
            number
            for frame, number in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == str(path)
        ]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        cause = traceback.format_exception_only(error)[-1].strip()
        raise BadInputError(path, f"line {line}: {cause}" if line else cause) from error
    if coach is None or not callable(getattr(coach, "orders", None)):
        raise BadInputError(path, "needs a class named Coach, with a method orders(self, race)")
    return coach
