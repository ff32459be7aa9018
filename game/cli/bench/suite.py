"""Runs the probes, and sets their figures beside the budgets."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from sim.lab.measure import Measure

_FRAME_BUDGETS_MS = {(1280, 720): 9, (1920, 1080): 13}
_RACES = {
    "keirin": ("keirin", "frames", "keirin", "indoor-250"),
    "kilo": ("kilo", "frames", "kilo", "indoor-250"),
    "descent": ("descent", "frames", "descent", "mill-race"),
    "lanes_dash": ("lanes, dash", "frames", "lanes", "dash"),
    "lanes_olympic": ("lanes, olympic at ×1024", "frames", "lanes", "olympic"),
    "road_x1": ("road at ×1", "road_frames", "×1"),
    "road_auto": ("road, auto", "road_frames", "AUTO"),
    "road_skipping": ("road, skipping", "road_frames", "skipping"),
    "road_last_km": ("road, last km", "road_frames", "last-km"),
}


class Figure(NamedTuple):
    key: str
    measure: Measure


def measure_everything() -> list[Figure]:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {
            "DERNY_HOME": home,
            "NUMBA_CACHE_DIR": home,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        return list(_figures(environment))


def _figures(environment: dict[str, str]) -> Iterator[Figure]:
    def probe(*arguments: object, **variables: str) -> Any:
        print("Measuring", *arguments, file=sys.stderr)
        command = [sys.executable, "-P", "-m", "game.cli.bench.probes", *map(str, arguments)]
        done = subprocess.run(command, env=environment | variables, stdout=subprocess.PIPE, check=True)
        return json.loads(done.stdout)

    for launch in ("first", "later"):
        began_s = time.time()
        moments = probe("launch")
        menu_s, ready_s = moments["menu"] - began_s, moments["ready"] - began_s
        yield Figure(f"{launch}_menu_s", Measure(f"Menu up, {launch} launch", menu_s, "s", high=1.5))
        yield Figure(f"{launch}_ready_s", Measure(f"Keirin ready, {launch} launch", ready_s, "s", high=15))

    rate = probe("simulation")
    yield Figure(
        "keirin_million_rider_steps_per_s", Measure("Keirin rider-steps, one core", rate / 1e6, "M/s", low=5)
    )

    for teams, km, most_ms in ((22, 180, 300), (11, 180, None), (22, 90, None)):
        cost = Measure(
            f"Road race, {teams} teams of 8, {km} km", probe("road", teams, km), "ms", high=most_ms
        )
        yield Figure(f"road_{teams}_teams_{km}_km_ms", cost)

    for coaches, most_s in (("built-in", 1), ("idle", 0.25)):
        cost = Measure(f"Olympic lane race, {coaches} coaches", probe("lanes", coaches), "s", high=most_s)
        yield Figure(f"lanes_{coaches.replace('-', '_')}_s", cost)

    yield Figure("career_year_s", Measure("A career’s year, demo rider", probe("career_year"), "s", high=5))

    costs = probe("season")
    for key, name, most in (
        ("plan_ms", "Planning 36 programmes", 500),
        ("revision_ms", "Revising 36 programmes", 150),
        ("view_ms", "The planner’s slowest view", 10),
        ("delegated_s", "A delegated season", 60),
        ("frame_p99_ms", "A frame meanwhile, p99, wall", 100),
    ):
        yield Figure(f"season_{key}", Measure(name, costs[key], key.rpartition("_")[2], high=most))

    for engine in ("keirin", "elimination", "kilo", "descent", "lanes", "road"):
        for build, variables in (("compiled", {}), ("uncompiled", {"NUMBA_DISABLE_JIT": "1"})):
            cost_us = probe("kernel_step", engine, **variables)
            yield Figure(f"{engine}_{build}_step_us", Measure(f"A step, {engine}, {build}", cost_us, "µs"))

    peak_mb = 0.0
    for (width, height), budget_ms in _FRAME_BUDGETS_MS.items():
        copy_ms = probe("bare_copy", width, height)
        yield Figure(
            f"copy_{width}x{height}_us", Measure(f"A bare copy, {width}×{height}", 1000 * copy_ms, "µs")
        )
        for mode, (title, *how) in _RACES.items():
            costs = probe(*how, width, height)
            key, name = f"{mode}_{width}x{height}", f"Frame, {title}, {width}×{height}"
            for figure, words, budget in (
                ("mean_ms", "mean", None),
                ("p99_ms", "p99", budget_ms),
                ("slowest_ms", "slowest", None),
                ("wall_p99_ms", "p99, wall", None),
            ):
                yield Figure(f"{key}_{figure}", Measure(f"{name}, {words}", costs[figure], "ms", high=budget))
            yield Figure(
                f"{key}_copies", Measure(f"{name}, mean, in bare copies", costs["mean_ms"] / copy_ms, "")
            )
            peak_mb = max(peak_mb, costs["peak_mb"])
    yield Figure("descent_solve_ms", Measure("Solving a 4 km road", probe("solving"), "ms", high=50))
    stored = probe("records")
    yield Figure("records_open_ms", Measure("Records open, 5,000 runs", stored["open_ms"], "ms", high=200))
    yield Figure("kilo_file_kb", Measure("A kilo's run file", stored["kilo_kb"], "kB", high=100))
    if peak_mb:
        yield Figure("peak_memory_mb", Measure("Peak memory in a race", peak_mb, "MB", high=400))
