"""The measurements. `python -m game.bench.probes NAME [ARGUMENTS]` prints one as JSON."""

import json
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

import numpy as np
from msgspec.structs import replace

import game.cli.main  # noqa: F401 (a real launch pays for importing the command line)
from game.app import App
from game.bench.careers import career_year, season
from game.cli import choosing
from game.descent.mode import FASTEST, DescentMode, descent_setup
from game.keirin.mode import KeirinMode
from game.keys import Action
from game.launch import open_app
from game.race.live import LiveScene, start
from game.race.mode import Mode, Ride
from game.records.boards import RecordsScene
from game.road.live import RoadScene
from game.road.pacing import SETTINGS
from game.title import TitleScene
from game.trial.mode import TrialMode, own_setup
from game.warm_up import spare_the_collector
from levels.catalogue import velodromes
from levels.challenges import USUAL_RULES, descents
from levels.courses import courses
from levels.lanes import lane_levels
from levels.peloton import peloton
from saves.kinds import KINDS
from saves.run_file import SUFFIX, new_run, sealed
from saves.settings import Settings
from sim.core.engine import TO_THE_END
from sim.core.recording import ride_again
from sim.descent.fastest import plan
from sim.descent.setup import RANGES
from sim.lab import road as road_lab
from sim.lab.keirin import FIELD_SIZE, REFERENCE_LEVEL, setups
from sim.lanes.coaches import BUILT_IN
from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.keirin.race import Keirin
from sim.track.setup import MOST_RIDERS, KeirinSetup
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import TrialControls

_TO_THE_FASTEST = 8  # presses
_STORED_RUNS = 5000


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


def bare_copy(width: str, height: str) -> float:
    """Milliseconds to copy a whole window, which is the least that any frame could cost."""
    screen = open_app((int(width), int(height)), headless=True).window.screen
    picture, began_s = screen.copy(), time.thread_time()
    for _ in range(200):
        screen.blit(picture)
    return 5 * (time.thread_time() - began_s)


def kernel_step(engine: str) -> float:
    """Microseconds for a step, over the same opening stretch whether the kernels are compiled or not."""
    mode = {
        "keirin": lambda: _demo("keirin", "indoor-250"),
        "elimination": lambda: choosing.bunch("elimination", None, 1, "A3", 9, 1, "heat", 0, None, True),
        "kilo": lambda: choosing.trial("kilo", None, 1, "A3", None, False),
        "road": lambda: choosing.road(None, 1, None, None, None, "calm", False, True),
    }[engine]()
    setup, steps = mode.setup, 30 if engine == "road" else 600
    race: Any = KINDS[engine].race(setup)
    commands = [TrialControls()] * (engine == "kilo")
    race.ride(commands, 400 * (engine == "kilo") + 1)
    began_s = time.thread_time()
    race.ride(commands, steps)
    return 1e6 * (time.thread_time() - began_s) / steps


def frames(mode: str, level: str, width: str, height: str) -> dict[str, float]:
    """Every frame of the process's first race at 60 fps: input, two steps, the picture and the panels.

    Work is processor time. The wall clock also counts whatever else the machine did meanwhile.
    """
    app = open_app((int(width), int(height)), headless=True)
    ride = Ride(app, _demo(mode, level))
    app.push(start(ride))
    while not isinstance(app.scenes[0], LiveScene):
        app.update(1 / 60)
    if level == "olympic":
        for _ in range(_TO_THE_FASTEST):
            app.scenes[0].press(Action.FASTER)
    return _frame_costs(app, lambda: isinstance(app.scenes[0], LiveScene))


def _frame_costs(app: App, going_on: Callable[[], bool]) -> dict[str, float]:
    work_ms, wall_ms = [], []
    while going_on():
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


def road_frames(playback: str, width: str, height: str) -> dict[str, float]:
    """A flat race from the saddle, with the whole field together, for 20 s of frames.

    `playback` is a setting, "skipping" with Tab held, or "last-km".
    """
    app = open_app((int(width), int(height)), headless=True)
    app.push(start(Ride(app, choosing.road(None, 1, None, None, None, "calm", False, False))))
    while not isinstance(scene := app.scenes[0], RoadScene):
        app.update(1 / 60)
    while playback == "last-km" and not scene.session.race.contest.handed:
        app.update(1)
    scene.pacing.setting = SETTINGS.index(playback if playback in SETTINGS else "AUTO")
    app.update(1 / 60)  # headless, nothing has compiled the picture's kernels behind a menu
    app.draw()
    riders = []

    def going_on() -> bool:
        scene.pacing.skipping = playback == "skipping"
        riders.append(len(scene.broadcast.picture.shown))
        return len(riders) <= 1200

    return _frame_costs(app, going_on) | {"riders": max(riders)}


def road(teams: str, km: str) -> float:
    """Milliseconds for a whole flat race, from its setup to its result: the median of nine."""
    flat = next(course for course in courses().values() if course.distance_m >= 180_000)
    count = round(1000 * int(km) / flat.stretch_m)
    stretches = {name: getattr(flat, name)[:count] for name in ("headings_deg", "twistiness", "surfaces")}
    course = replace(flat, elevations_m=flat.elevations_m[: count + 1], **stretches)
    assert round(course.distance_m / 1000) == int(km)
    costs_ms = []
    for setup in road_lab.setups({"": course}, peloton()[: int(teams)], 1, 10):
        began_s = time.perf_counter()
        road_lab.ride(setup)
        costs_ms.append(1000 * (time.perf_counter() - began_s))
    return float(np.median(costs_ms[1:]))


def lanes(coaches: str) -> float:
    """Seconds for an olympic race of five teams: the slowest of six. Idle coaches run out the time limit."""
    rules, names, costs_s = lane_levels()["olympic"], tuple(BUILT_IN), []
    LaneRace(LaneSetup("", replace(rules, teams=len(names)), names, 0)).step(())
    for out in range(len(names)):
        began_s = time.perf_counter()
        idle = [_IdleCoach()] * rules.teams if coaches == "idle" else None
        race = LaneRace(LaneSetup("", rules, names[:out] + names[out + 1 :], out), idle)
        race.ride()
        race.result()
        costs_s.append(time.perf_counter() - began_s)
    return max(costs_s)


class _IdleCoach:
    def orders(self, race: object) -> None:
        return None


def solving() -> float:
    """The slowest of 20 solves of the longest, twistiest roads, in milliseconds."""
    plan(USUAL_RULES)
    costs_ms = []
    for seed in range(20):
        began_s = time.perf_counter()
        plan(replace(USUAL_RULES, length_m=RANGES["length_m"][1], twistiness=1, seed=seed))
        costs_ms.append(1000 * (time.perf_counter() - began_s))
    return max(costs_ms)


def records() -> dict[str, float]:
    """From nothing read to the first frame of the Records screen, with 5,000 kilos on one board."""
    app = open_app(headless=True)
    setup = _demo("kilo", "indoor-250").setup
    run = new_run(setup, ride_again(TimeTrial(setup), [(TO_THE_END, ())]))
    body = run.content[-run.header.body_bytes :]
    app.library.folder.mkdir(parents=True, exist_ok=True)
    for number in range(_STORED_RUNS):
        header = replace(run.header, date=run.header.date - timedelta(hours=number * 37 % _STORED_RUNS))
        (app.library.folder / f"{number}{SUFFIX}").write_bytes(sealed(header, body))
    spare_the_collector()
    began_s = time.perf_counter()
    app.push(RecordsScene(app))
    app.draw()
    return {"open_ms": 1000 * (time.perf_counter() - began_s), "kilo_kb": len(run.content) / 1000}


def _demo(mode: str, level: str) -> Mode:
    """The full look at its dearest: the biggest field, or a ghost close by."""
    if mode == "keirin":
        entrants = draw_field(1, "SS", MOST_RIDERS, STANDARD_GEAR)
        return KeirinMode(KeirinSetup(level, velodromes()[level], "SS", entrants, 1, demo=True))
    if mode == "lanes":
        return choosing.lanes(level, 1, [], demo=True)
    if mode == "descent":
        return DescentMode(descent_setup(level, descents()[level], "You", assist=True, demo=True), FASTEST)
    return TrialMode(own_setup(Settings(), mode, level, velodromes()[level], "SS"), "gold", demo=True)


def _peak_mb() -> float:
    """0 on Windows, which has no such count in the standard library."""
    if sys.platform == "win32":
        return 0.0
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


if __name__ == "__main__":
    probes: list[Callable[..., object]] = [
        launch,
        simulation,
        frames,
        road_frames,
        road,
        lanes,
        bare_copy,
        kernel_step,
        career_year,
        season,
        solving,
        records,
    ]
    print(json.dumps({probe.__name__: probe for probe in probes}[sys.argv[1]](*sys.argv[2:])))
