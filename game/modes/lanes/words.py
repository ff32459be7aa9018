"""A lane race in words."""

from game.ui.words import counted
from levels.files import printable
from sim.lanes.coaching import Fault


def fault_words(coach: str, fault: Fault) -> str:
    line = f", line {fault.line}" if fault.line else ""
    when = f"{fault.time_s:g} s into a race"
    if not fault.stopped:
        when = f"{counted(fault.count, 'time')}, first {when}"
    elif not fault.time_s:
        when = "at the start"
    return printable(f"{coach}{line}: {fault.message} ({when})")
