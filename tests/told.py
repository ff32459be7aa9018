"""Road races ridden as the game rides them, with no screen, keeping what was said and what was true."""

from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from game.modes.road.controls.session import RoadSession
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.modes.road.results.verdict import verdict
from game.race.runner import Runner
from game.race.sources import Source
from sim.core.table import as_array
from sim.road import tuning
from sim.road.race import RoadRace
from sim.road.saddle import Saddle
from sim.road.view import field_in

_KEPT = (
    "distance_m",
    "shown_m",
    "group",
    "mode",
    "status",
    "waits",
    "form",
    "reserve_j",
    "full_reserve_j",
    "cars_behind",
    "glycogen",
)


class Told(NamedTuple):
    setup: object
    news: list
    ticks: dict  # by time: the engine's own rows of the riders, which no screen reads
    recording: object
    verdict: object
    from_s: float  # when the player took over


def session_of(setup):
    stage = SimpleNamespace(route=Route(setup), start_list=StartList(setup))
    stage.situation = lambda view: Situation(field_in(view), stage.start_list, stage.story.passages)
    runner = Runner(RoadRace(setup))
    return runner, RoadSession(runner, stage), stage


@cache
def told(setup):
    """The race from the setup's seat, with a player who touches nothing."""
    runner, session, stage = session_of(setup)
    race, ticks, step = session.race, {}, runner.step

    def step_and_keep(sources, seen=True):
        events = step(sources, seen)
        if race.time_s % tuning.TICK_S == 0:
            rows = as_array(race.riders)
            ticks[race.time_s] = SimpleNamespace(**{name: np.array(rows[name]) for name in _KEPT})
        return events

    runner.step = step_and_keep
    if setup.finale_only:
        session.ride_to_the_finale()
    from_s = race.time_s
    if setup.seat == "saddle":
        session.waiting.append(Saddle(session.you - setup.own[0]))
    while not race.done and session.is_racing(session.you):
        session.observe(runner.step([Source()]))
    news = list(session.story.news)
    session.ride_out()
    recording = runner.recorder.recording()
    said = verdict(recording, recording.result, stage.route, stage.start_list, setup.seat == "car")
    return Told(setup, news, ticks, recording, said, from_s)
