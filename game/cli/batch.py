"""Spreading many races over the cores."""

import warnings
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.cli.signals import sigterm_interrupts

S = TypeVar("S")
R = TypeVar("R")

_WORTH_A_PROCESS = 100  # races; for fewer, starting one takes longer than it saves


@sigterm_interrupts()
def run_batch(
    label: str,
    ride: Callable[[S], R],
    setups: Sequence[S],
    jobs: int | None,
    warm: Callable[[], object] | None = None,
    until: Callable[[R], bool] = lambda result: False,
) -> list[R]:
    """Results come in their setups' order, whatever the jobs, and end with the first that meets `until`.

    The compile cache is filled once, for every worker: by `warm`, or else by riding the first setup alone.
    """
    from joblib import Parallel, cpu_count, delayed
    from rich.console import Console
    from rich.progress import track

    if warm:
        warm()
    results = [] if warm else [ride(setups[0])]
    if any(map(until, results)):
        return results
    waiting = setups[len(results) :]
    workers = jobs or max(1, min(cpu_count(), len(setups) // _WORTH_A_PROCESS))
    rest = Parallel(workers, return_as="generator")(delayed(ride)(setup) for setup in waiting)
    console = Console(stderr=True)
    shown = track(rest, label, len(waiting), console=console, transient=True, disable=not console.is_terminal)
    try:
        for result in shown:
            results.append(result)
            if until(result):
                break
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib warns of the work that is given up
            rest.close()
    return results
