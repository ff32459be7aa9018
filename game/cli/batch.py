"""Spreading many races over the cores."""

from collections.abc import Callable, Sequence
from typing import TypeVar

S = TypeVar("S")
R = TypeVar("R")

_WORTH_A_PROCESS = 100  # races; for fewer, starting one takes longer than it saves


def run_batch(label: str, ride: Callable[[S], R], setups: Sequence[S], jobs: int | None) -> list[R]:
    """Results come in the order of their setups, however many jobs there are."""
    from joblib import Parallel, cpu_count, delayed
    from rich.console import Console
    from rich.progress import track

    first = ride(setups[0])  # fills the compile cache once, for every worker
    workers = jobs or max(1, min(cpu_count(), len(setups) // _WORTH_A_PROCESS))
    rest = Parallel(workers, return_as="generator")(delayed(ride)(setup) for setup in setups[1:])
    console = Console(stderr=True)
    shown = track(
        rest, label, len(setups) - 1, console=console, transient=True, disable=not console.is_terminal
    )
    return [first, *shown]
