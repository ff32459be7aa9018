"""Spreading many races over the cores."""

from collections.abc import Callable, Sequence
from typing import TypeVar

S = TypeVar("S")
R = TypeVar("R")

_WORTH_A_PROCESS = 100  # races; for fewer, starting one takes longer than it saves


def run_batch(
    label: str,
    ride: Callable[[S], R],
    setups: Sequence[S],
    jobs: int | None,
    warm: Callable[[], object] | None = None,
) -> list[R]:
    """Results come in the order of their setups, however many jobs there are.

    The compile cache is filled once, for every worker: by `warm`, or else by riding the first setup alone.
    """
    from joblib import Parallel, cpu_count, delayed
    from rich.console import Console
    from rich.progress import track

    if warm:
        warm()
    first = [] if warm else [ride(setups[0])]
    waiting = setups[len(first) :]
    workers = jobs or max(1, min(cpu_count(), len(setups) // _WORTH_A_PROCESS))
    rest = Parallel(workers, return_as="generator")(delayed(ride)(setup) for setup in waiting)
    console = Console(stderr=True)
    shown = track(rest, label, len(waiting), console=console, transient=True, disable=not console.is_terminal)
    return [*first, *shown]
