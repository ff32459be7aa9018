"""A lane race in words."""

from game.ui.words import counted
from sim.lanes.coaching import Fault


def fault_words(coach: str, fault: Fault) -> str:
    line = f", line {fault.line}" if fault.line else ""
    first = f"first {fault.time_s:g} s into a race"
    return f"{coach}{line}: {fault.message} ({counted(fault.count, 'time')}, {first})"


def distance_words(distance_m: float) -> str:
    return f"{distance_m / 1000:.1f} km" if distance_m >= 10_000 else f"{distance_m:,.0f} m"
