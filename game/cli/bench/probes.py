"""The probes that serve every mode. As a program, it calls a pickled probe and prints the answer."""

import json
import pickle
import sys
import time
from typing import Any, cast

import numpy as np

from game.cli.launch import open_app
from game.modes.bench import Frames, Steps, peak_mb
from game.race.live import RaceScene, start
from game.race.mode import Ride
from sim.core.engine import EngineRace


def step_us(steps: Steps) -> float:
    race = cast("EngineRace[Any]", steps.mode().new_race())
    race.ride(steps.commands, steps.untimed)
    began_s = time.thread_time()
    race.ride(steps.commands, steps.timed)
    return 1e6 * (time.thread_time() - began_s) / steps.timed


def bare_copy_ms(size: tuple[int, int]) -> float:
    """Copying a whole window, which is the least that any frame could cost."""
    screen = open_app(size, headless=True).window.screen
    picture, began_s = screen.copy(), time.thread_time()
    for _ in range(200):
        screen.blit(picture)
    return 5 * (time.thread_time() - began_s)


def frame_costs(frames: Frames, size: tuple[int, int]) -> dict[str, float]:
    """Every frame of the process's first race at 60 fps: input, steps, the picture and the panels.

    Work is processor time. The wall clock also counts whatever else the machine did meanwhile.
    """
    app, work_ms, wall_ms = open_app(size, headless=True), [], []
    app.push(start(Ride(app, frames.mode())))
    while not isinstance(app.scenes[0], RaceScene):
        app.update(1 / 60)
    goes_on = frames.arrange(app.scenes[0])
    while goes_on():
        work_began_s, wall_began_s = time.thread_time(), time.perf_counter()
        app.update(1 / 60)
        app.draw()
        work_ms.append(1000 * (time.thread_time() - work_began_s))
        wall_ms.append(1000 * (time.perf_counter() - wall_began_s))
    return {
        "mean_ms": float(np.mean(work_ms)),
        "p99_ms": float(np.percentile(work_ms, 99)),
        "slowest_ms": max(work_ms),
        "wall_p99_ms": float(np.percentile(wall_ms, 99)),
        "peak_mb": peak_mb(),
    }


if __name__ == "__main__":
    print(json.dumps(pickle.load(sys.stdin.buffer)()))
