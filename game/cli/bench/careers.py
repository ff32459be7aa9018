"""The probes of the two careers."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np

from game.careers.director.advance_days import AdvanceDays
from game.careers.director.calendar import Calendar
from game.careers.director.hierarchy import Hierarchy
from game.careers.director.inbox import Inbox
from game.careers.director.programme import ProgrammeScene
from game.careers.director.session import DirectorSession
from game.careers.director.sheet import RiderSheet
from game.cli.launch import open_app
from levels.courses import NAMED_COURSES
from levels.keirin_career import circuit
from levels.season import read_pack
from saves.director_careers import DIRECTOR_CAREERS
from sim.director_career import days, form, staff, world
from sim.director_career import tuning as season_tuning
from sim.lab import keirin_career as career_lab


def career_year() -> float:
    career_lab.load_kernels(circuit())
    career, began_s = career_lab.demo_career(1), time.perf_counter()
    while career.year == 1:
        career_lab.take_a_step(career, circuit())
    return time.perf_counter() - began_s


def season() -> dict[str, float]:
    """Planning and revising every team, the slowest of the planner's views, and a delegated season."""

    def timed_ms(work: Callable[[], object]) -> float:
        began_s = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began_s)

    form.load_kernels()
    pack, app = read_pack(), open_app((1280, 720), headless=True)
    plan_ms = timed_ms(lambda: world.new_career(*pack, 1, 0))
    office = DirectorSession(app, DIRECTOR_CAREERS.begin(career := world.new_career(*pack, 2, 0)))
    views = (ProgrammeScene, Hierarchy, Calendar, Inbox, lambda session: RiderSheet(session, 0))
    view_ms = max(timed_ms(partial(view, office)) for view in views)
    days.delegate(NAMED_COURSES)(world.new_career(*pack, 4, 0), 0)  # loads the road race's kernels
    while career.day <= season_tuning.TEST_DAYS[0]:  # after the first tests, so that every dossier has moved
        days.pass_day(career, days.delegate(NAMED_COURSES))
    revision_ms = sum(timed_ms(partial(staff.revise, career, team)) for team in career.teams)
    frames_ms, began_s = [], time.perf_counter()
    delegated = DirectorSession(app, DIRECTOR_CAREERS.begin(world.new_career(*pack, 3, 0)))
    app.push(AdvanceDays(delegated, season_tuning.DAYS, lambda career: False))
    while app.scenes:
        frames_ms.append(timed_ms(partial(app.update, 1 / 60)) + timed_ms(app.draw))
        time.sleep(1 / 60)
    return {
        "plan_ms": plan_ms,
        "revision_ms": revision_ms,
        "view_ms": view_ms,
        "delegated_s": time.perf_counter() - began_s,
        "frame_p99_ms": float(np.percentile(frames_ms, 99)),
    }
