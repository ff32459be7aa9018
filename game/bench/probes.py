"""The measurements. `python -m game.bench.probes NAME [ARGUMENTS]` prints one as JSON."""

import json
import sys
import time
from collections.abc import Callable

import numpy as np

import game.cli.main  # noqa: F401 (a real launch pays for importing the command line)
from game.keirin.mode import KeirinMode
from game.launch import open_app
from game.race.live import RaceScene, start
from game.race.mode import Ride
from game.title import TitleScene
from levels.catalogue import velodromes
from sim.lab.keirin import FIELD_SIZE, REFERENCE_LEVEL, setups
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.keirin.race import Keirin
from sim.track.setup import MOST_RIDERS, KeirinSetup


def launch() -> dict[str, float]:
    """When the first frame of the menu was drawn, and when a keirin could have started."""
    app = open_app()
    app.push(TitleScene(app))
    moments: dict[str, float] = {}

    def note() -> None:
        moments.setdefault("menu", time.time())
        if app.warm_up.progress("keirin") == 1:
            moments["ready"] = time.time()
            app.quit()

    app.run(after_frame=note)
    return moments


def simulation() -> float:
    """Rider-steps a second, tactics included; the pacer is not counted."""
    races = [Keirin(setup) for setup in setups(REFERENCE_LEVEL, velodromes()[REFERENCE_LEVEL], "SS", 1, 200)]
    began_s = time.perf_counter()
    for race in races:
        race.ride_out()
    return FIELD_SIZE * sum(int(race.contest.steps) for race in races) / (time.perf_counter() - began_s)


def frames(mode: str, level: str, width: str, height: str) -> dict[str, float]:
    """Every frame of the process's first race at 60 fps: input, two steps, the picture and the panels.

    Work is processor time. The wall clock also counts whatever else the machine did meanwhile.
    """
    app = open_app((int(width), int(height)), headless=True)
    entrants = draw_field(1, "SS", MOST_RIDERS, STANDARD_GEAR)
    ride = Ride(app, KeirinMode(KeirinSetup(level, velodromes()[level], "SS", entrants, 1, demo=True)))
    app.push(start(ride))
    while not isinstance(app.scenes[0], RaceScene):
        app.update(1 / 60)
    work_ms, wall_ms = [], []
    while isinstance(app.scenes[0], RaceScene):
        work_began_s, wall_began_s = time.thread_time(), time.perf_counter()
        app.update(1 / 60)
        app.draw()
        work_ms.append(1000 * (time.thread_time() - work_began_s))
        wall_ms.append(1000 * (time.perf_counter() - wall_began_s))
    return {
        "mean_ms": float(np.mean(work_ms)),
        "p99_ms": float(np.percentile(work_ms, 99)),
        "wall_p99_ms": float(np.percentile(wall_ms, 99)),
        "peak_mb": _peak_mb(),
    }


def _peak_mb() -> float:
    """0 on Windows, which has no such count in the standard library."""
    if sys.platform == "win32":
        return 0.0
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


if __name__ == "__main__":
    probes: list[Callable[..., object]] = [launch, simulation, frames]
    print(json.dumps({probe.__name__: probe for probe in probes}[sys.argv[1]](*sys.argv[2:])))
