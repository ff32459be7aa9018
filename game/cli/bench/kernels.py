"""The probes of the simulation alone."""

import time
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.cli import choosing
from game.cli.bench.frames import dearest_demo
from levels.catalogue import velodromes
from levels.challenges import USUAL_RULES
from levels.courses import courses
from levels.lanes import lane_levels
from levels.peloton import peloton
from saves.kinds import KINDS
from sim.descent.fastest import plan
from sim.descent.race import Brake
from sim.descent.setup import RANGES
from sim.lab import road as road_lab
from sim.lab.keirin import FIELD_SIZE, REFERENCE_LEVEL, setups
from sim.lanes.coaches import BUILT_IN
from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup
from sim.track.keirin.race import Keirin
from sim.track.trial.state import TrialControls


def simulation() -> float:
    """Rider-steps a second, tactics included; the pacer is not counted."""
    races = [Keirin(setup) for setup in setups(REFERENCE_LEVEL, velodromes()[REFERENCE_LEVEL], "SS", 1, 200)]
    began_s = time.perf_counter()
    for race in races:
        race.ride_out()
    return FIELD_SIZE * sum(int(race.contest.steps) for race in races) / (time.perf_counter() - began_s)


def kernel_step(engine: str) -> float:
    """Microseconds for a step, over the same opening stretch whether the kernels are compiled or not."""
    mode = {
        "keirin": lambda: dearest_demo("keirin", "indoor-250"),
        "elimination": lambda: choosing.bunch("elimination", None, 1, "A3", 9, 1, "heat", 0, None, True),
        "kilo": lambda: choosing.trial("kilo", None, 1, "A3", None, False),
        "descent": lambda: dearest_demo("descent", "mill-race"),
        "lanes": lambda: dearest_demo("lanes", "olympic"),
        "road": lambda: choosing.road(None, 1, None, None, None, "calm", False, True),
    }[engine]()
    setup, steps = mode.setup, 30 if engine == "road" else 600
    race: Any = KINDS[engine].race(setup)
    commands = {"kilo": [TrialControls()], "descent": [Brake(None)]}.get(engine, [])
    race.ride(commands, 400 * (engine == "kilo") + 1)
    began_s = time.thread_time()
    race.ride(commands, steps)
    return 1e6 * (time.thread_time() - began_s) / steps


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
