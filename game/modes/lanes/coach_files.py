"""Coaches by name, or from a person's own Python file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.shell.signals import sigterm_interrupts
from levels.files import TEXT_LIMIT_BYTES, BadInputError, read_bytes
from levels.finding import level_named_by
from levels.lanes.coach_process import LIMITS, Limits, RemoteCoach
from sim.lanes.coaches import BUILT_IN, built_in
from sim.lanes.coaching import Coach, CoachError, StoppedCoach, shareable_message
from sim.lanes.tournament import CoachEntry

_LONGEST_NAME = 40


def find_coach(name_or_file: str, limits: Limits = LIMITS) -> CoachEntry:
    """A file that fails to load is refused. One that hangs or crashes as it loads races without orders."""
    if name_or_file.lower() in BUILT_IN:
        return CoachEntry(name_or_file.lower(), partial(built_in, name_or_file.lower()))
    path = Path(name_or_file)
    if path.suffix.lower() != ".py":
        raise BadInputError(name_or_file, f"no such coach; give a FILE.py, or one of {', '.join(BUILT_IN)}")
    name, source = level_named_by(path)[:_LONGEST_NAME] + ".py", read_bytes(path, TEXT_LIMIT_BYTES)
    start = partial(RemoteCoach, name, path, source, limits)
    try:
        with sigterm_interrupts():
            start()
    except CoachError as error:
        fault = error.fault
        if fault.stopped:
            return CoachEntry(name, partial(StoppedCoach, fault))
        cause = f"line {fault.line}: {fault.message}" if fault.line else fault.message
        raise BadInputError(path, cause) from error
    return CoachEntry(name, partial(_hire, start))


def _hire(start: Callable[[], Coach]) -> Coach:
    """Starts a coach's process. If its file fails to load this time, the races go on without it."""
    try:
        with sigterm_interrupts():
            return start()
    except CoachError as error:
        message = shareable_message(error.fault.message)
        return StoppedCoach(replace(error.fault, message=message, stopped=True))
