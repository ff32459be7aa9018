"""The probes that serve every mode. As a program, it calls a pickled probe and prints the answer."""

import json
import pickle
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, cast

from game.cli.launch import open_app
from game.modes.bench import Steps
from sim.core.engine import EngineRace


def in_turn(probes: Sequence[Callable[[], Any]]) -> list[Any]:
    """For probes that need no cold start, and so can share a process."""
    return [probe() for probe in probes]


def step_us(steps: Steps) -> float:
    race = cast("EngineRace[Any]", steps.mode().new_race())
    race.ride(steps.commands, steps.untimed)
    began_s = time.perf_counter()
    race.ride(steps.commands, steps.timed)
    return 1e6 * (time.perf_counter() - began_s) / steps.timed


def bare_copy_ms(size: tuple[int, int]) -> float:
    """Copying a whole window, which is the least that any frame could cost."""
    screen = open_app(size, headless=True).window.surface
    picture, began_s = screen.copy(), time.perf_counter()
    for _ in range(200):
        screen.blit(picture)
    return 5 * (time.perf_counter() - began_s)


if __name__ == "__main__":
    print(json.dumps(pickle.load(sys.stdin.buffer)()))
