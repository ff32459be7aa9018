"""What a mode's lab is: many races with no player, spread over the cores and measured against targets."""

import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.shell.signals import sigterm_interrupts
from sim.core.race import Result
from sim.lab.measure import Measure

S = TypeVar("S")
R = TypeVar("R")
P = TypeVar("P")

_WORTH_A_PROCESS = 100  # races; for fewer, starting one takes longer than it saves


class LabRequest(NamedTuple):
    level: str | None
    races: int | None
    seed: int
    jobs: int | None


class Section(NamedTuple):
    title: str
    measures: Sequence[Measure]
    plots: Mapping[str, Sequence[float]]  # a histogram under each caption


class Findings(NamedTuple):
    results: Sequence[object]  # each a line of `--results`
    sections: list[Section]
    styled: Sequence[tuple[str, object]] = ()  # further lines, each with the way that its player rode


@dataclass(frozen=True)
class Lab(Generic[P]):
    options: type[P]  # the dataclass of its own options for `derny lab`
    run: Callable[[LabRequest, P], Findings]


def winning_times(results: Sequence[Result[Any]]) -> dict[str, list[float]]:
    return {"Winning times, in seconds": [each.riders[0].time_s for each in results if each.riders[0].time_s]}


def bunch_findings(
    title: str,
    measures: Sequence[Measure],
    results: Sequence[Result[Any]],
    played: Sequence[Mapping[str, object]],
) -> Findings:
    """`played` has, for each race that a simulated person rode, its result in each of his styles."""
    styled = [each for race in played for each in race.items()]
    return Findings(results, [Section(title, measures, winning_times(results))], styled)


def unjudged(measures: list[Measure], why: str) -> list[Measure]:
    print(f"{why}, so none is judged here.", file=sys.stderr)
    return [measure.without_target() for measure in measures]


def warn_if_few(count: int, wanted: int, noun: str) -> None:
    if count < wanted:
        print(f"The targets are for {wanted:,} {noun}; fewer may miss by chance.", file=sys.stderr)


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
