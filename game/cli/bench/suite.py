"""Runs the probes, and sets their figures beside the budgets."""

import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.cli.bench import careers, launching, opening, probes
from game.modes.catalogue import MODES
from sim.lab.measure import Measure

_FRAME_BUDGETS_MS = {(1280, 720): 10, (1920, 1080): 13}
_FRAME_FIGURES = {"mean_ms": "mean", "p99_ms": "p99", "slowest_ms": "slowest", "wall_p99_ms": "p99, wall"}
_SEASON_FIGURES = (  # each one's key, name, unit and budget
    ("plan_ms", "Planning 36 programmes", "ms", 500),
    ("revision_ms", "Revising 36 programmes", "ms", 150),
    ("view_ms", "The planner’s slowest view", "ms", 10),
    ("delegated_s", "A delegated season", "s", 30),
    ("frame_p99_ms", "A frame meanwhile, p99, wall", "ms", 100),
)


def measure_everything() -> dict[str, Measure]:
    """Every figure, by its key in the JSON."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        return dict(_figures(os.environ | unseen | {"DERNY_HOME": home, "NUMBA_CACHE_DIR": home}))


def _figures(environment: dict[str, str]) -> Iterator[tuple[str, Measure]]:
    def probe(label: str, call: Callable[[], Any], **variables: str) -> Any:
        print("Measuring", label, file=sys.stderr)
        command, sent = [sys.executable, "-P", "-m", probes.__name__], pickle.dumps(call)
        return json.loads(subprocess.check_output(command, input=sent, env=environment | variables))

    for launch in ("first", "later"):
        print("Measuring launching", file=sys.stderr)
        command, began_s = [sys.executable, "-P", "-m", launching.__name__], time.time()
        moments = json.loads(subprocess.check_output(command, env=environment))
        home_s, race_s = moments["home"] - began_s, moments["race"] - began_s
        yield f"{launch}_menu_s", Measure(f"Home, {launch} launch", home_s, "s", high=0.8)
        yield f"{launch}_ready_s", Measure(f"The first race, {launch} launch", race_s, "s", high=12)
    benches = {mode: bench for mode, spec in MODES.items() if (bench := spec.bench())}
    for bench in benches.values():
        for key, name, unit, call, low, high in bench.figures:
            yield key, Measure(name, probe(name, call), unit, low=low, high=high)
    year_s = probe("a career", careers.career_year)
    yield "career_year_s", Measure("A career’s year, demo rider", year_s, "s", high=5)
    costs = probe("a season", careers.season)
    for key, name, unit, most in _SEASON_FIGURES:
        yield f"season_{key}", Measure(name, costs[key], unit, high=most)
    for mode, bench in benches.items():
        for build, variables in (("compiled", {}), ("uncompiled", {"NUMBA_DISABLE_JIT": "1"})):
            cost_us = probe(f"a step of {mode}", partial(probes.step_us, bench.steps), **variables)
            yield f"{mode}_{build}_step_us", Measure(f"A step, {mode}, {build}", cost_us, "µs")
    peak_mb = 0.0
    for width, height in _FRAME_BUDGETS_MS:
        copy_ms = probe("a bare copy", partial(probes.bare_copy_ms, (width, height)))
        yield f"copy_{width}x{height}_us", Measure(f"A bare copy, {width}×{height}", 1000 * copy_ms, "µs")
        for frames in (frames for bench in benches.values() for frames in bench.frames):
            key, name = f"{frames.key}_{width}x{height}", f"Frame, {frames.name}, {width}×{height}"
            costs = probe(name, partial(probes.frame_costs, frames, (width, height)))
            budget_ms = _FRAME_BUDGETS_MS[width, height]
            for figure, words in _FRAME_FIGURES.items():
                most_ms = budget_ms if figure == "p99_ms" else None
                yield f"{key}_{figure}", Measure(f"{name}, {words}", costs[figure], "ms", high=most_ms)
            yield f"{key}_copies", Measure(f"{name}, mean, in bare copies", costs["mean_ms"] / copy_ms, "")
            peak_mb = max(peak_mb, costs["peak_mb"])
    stored = probe("the records", opening.records)
    yield "records_open_ms", Measure("Records open, 5,000 runs", stored["open_ms"], "ms", high=200)
    yield "kilo_file_kb", Measure("A kilo's run file", stored["kilo_kb"], "kB", high=100)
    if peak_mb:
        yield "peak_memory_mb", Measure("Peak memory in a race", peak_mb, "MB", high=400)
