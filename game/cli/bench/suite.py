"""Runs the probes, each in a process of its own with a data folder of its own."""

import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.cli.bench import careers, frames, launching, opening, probes
from game.cli.bench.findings import FIRST_RACE_TARGET_S, HOME_TARGET_S, Findings, RaceCosts, Size
from game.modes.bench import Bench
from game.modes.catalogue import MODES
from sim.lab.measure import Measure

Figures = Iterator[tuple[str, Measure]]  # each with its key in the JSON

_UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
_SEASON_FIGURES = (  # each one's key, name, unit and budget
    ("plan_ms", "Planning 36 programmes", "ms", 500),
    ("revision_ms", "Revising 36 programmes", "ms", 150),
    ("view_ms", "The planner’s slowest view", "ms", 10),
    ("delegated_s", "A delegated season", "s", 30),
    ("frame_p99_ms", "A frame meanwhile, p99", "ms", 100),
)


def names() -> list[str]:
    """Of the modes and their races, to which the bench can be narrowed."""
    return [*(benches := _benches()), *(race.key for bench in benches.values() for race in bench.frames)]


def measure(parts: Sequence[str], sizes: Sequence[Size], only: Sequence[str]) -> Findings:
    """`only` names modes or races. With none, all are measured."""
    found, benches = Findings(), _benches()
    whole = {mode: bench for mode, bench in benches.items() if mode in only or not only}
    if "launch" in parts:
        found.launches |= _launches()
    if "frames" in parts:
        for size in sizes:
            _time_frames(found, size, benches, list(whole), only)
        peak_mb = max(race.peak_mb for races in found.races.values() for race in races)
        found.others["peak_memory_mb"] = Measure("Peak memory in a race", peak_mb, "MB", high=400)
    if "simulation" in parts:
        found.others |= _simulation(whole)
    if "careers" in parts:
        found.others |= _careers()
    if "records" in parts:
        found.others |= _records()
    return found


def _benches() -> dict[str, Bench]:
    return {mode: bench for mode, spec in MODES.items() if (bench := spec.bench())}


@contextmanager
def _unseen(label: str) -> Iterator[dict[str, str]]:
    """The environment of a game that has no window and has never been played."""
    print("Measuring", label, file=sys.stderr)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield os.environ | _UNSEEN | {"DERNY_HOME": home}


def _probe(label: str, call: Callable[[], Any], **variables: str) -> Any:
    with _unseen(label) as environment:
        command, sent = [sys.executable, "-P", "-m", probes.__name__], pickle.dumps(call)
        return json.loads(subprocess.check_output(command, input=sent, env=environment | variables))


def _launches() -> Figures:
    """The one part that compiles from nothing. The others use the kernels that the game has kept."""
    with _unseen("launching") as environment:
        environment["NUMBA_CACHE_DIR"] = environment["DERNY_HOME"]
        for launch in ("first", "later"):
            command, began_s = [sys.executable, "-P", "-m", launching.__name__], time.time()
            moments = json.loads(subprocess.check_output(command, env=environment))
            home_s, race_s = moments["home"] - began_s, moments["race"] - began_s
            yield f"{launch}_menu_s", Measure(f"Home, {launch} launch", home_s, "s", high=HOME_TARGET_S)
            name = f"The first race, {launch} launch"
            yield f"{launch}_ready_s", Measure(name, race_s, "s", high=FIRST_RACE_TARGET_S)


def _time_frames(
    found: Findings, size: Size, benches: Mapping[str, Bench], modes: list[str], keys: Sequence[str]
) -> None:
    """Of every race of these modes, and of any other that has one of these keys."""
    width, height = size
    found.copies_ms[size] = copy_ms = _probe("a bare copy", partial(probes.bare_copy_ms, size))
    found.others[f"copy_{width}x{height}_us"] = Measure(f"A bare copy, {height}p", 1000 * copy_ms, "µs")
    found.races[size] = [
        RaceCosts(
            race.key, race.name, **_probe(f"{race.name}, {height}p", partial(frames.race_costs, race, size))
        )
        for mode, bench in benches.items()
        for race in bench.frames
        if mode in modes or race.key in keys
    ]
    if modes:
        found.tour_retries_ms[size] = _probe("the Tour", partial(frames.tour_retries_ms, size, modes))


def _simulation(benches: Mapping[str, Bench]) -> Figures:
    steps = partial(probes.in_turn, [partial(probes.step_us, bench.steps) for bench in benches.values()])
    for build, variables in (("compiled", {}), ("uncompiled", {"NUMBA_DISABLE_JIT": "1"})):
        for mode, cost_us in zip(benches, _probe(f"steps, {build}", steps, **variables), strict=True):
            yield f"{mode}_{build}_step_us", Measure(f"A step, {mode}, {build}", cost_us, "µs")
    for bench in benches.values():
        for key, name, unit, call, low, high in bench.figures:
            yield key, Measure(name, _probe(name, call), unit, low=low, high=high)


def _careers() -> Figures:
    year_s = _probe("a career", careers.career_year)
    yield "career_year_s", Measure("A career’s year, demo rider", year_s, "s", high=5)
    costs = _probe("a season", careers.season)
    for key, name, unit, most in _SEASON_FIGURES:
        yield f"season_{key}", Measure(name, costs[key], unit, high=most)


def _records() -> Figures:
    stored = _probe("the records", opening.records)
    yield "records_open_ms", Measure("Records open, 5,000 runs", stored["open_ms"], "ms", high=200)
    yield "kilo_file_kb", Measure("A kilo's run file", stored["kilo_kb"], "kB", high=100)
