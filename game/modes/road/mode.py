"""The road race as a mode of the game."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Self, cast

from game.modes.road.help import road_help
from game.modes.road.kernels import KERNELS
from game.modes.road.live import RoadScene
from game.modes.road.results.goal_verdict import stakes_of
from game.modes.road.results.podium import podium_of
from game.modes.road.results.screen import RoadResults
from game.modes.road.showing.broadcast import RoadBroadcast
from game.modes.road.showing.playback import RoadPlayback
from game.modes.road.showing.replay import RoadReplay
from game.race.finish_replay import replay_the_finish
from game.race.mode import Mode, Ride
from game.race.podium import Podium
from game.race.seeds import next_seed
from game.race.sources import Source
from game.race.stakes import Stakes
from game.shell.app import App
from saves.midway import read_saved
from saves.run_file import Run
from saves.schemas.road import ROAD
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup


class RoadMode(Mode[RoadSetup]):
    saves_midway = True
    race_scene, replay_scene = RoadScene, RoadReplay
    occasion = ""  # the name of a career's stage
    fastest = math.inf  # of its automatic playback, where only a few kilometres are raced

    def __init__(self, setup: RoadSetup) -> None:
        super().__init__(setup, ROAD, KERNELS, road_help(setup.seat, bool(setup.lines)), hints=())

    @property
    def title(self) -> str:
        course = self.setup.course
        return f"{self.occasion or self.name}  ·  {course.name}  ·  {course.distance_m / 1000:.0f} km"

    @property
    def stakes(self) -> Stakes:
        return stakes_of(self.setup)

    def prepare(self, app: App) -> Iterator[float]:
        yield 0.0  # a set-up screen that is being stepped through never gets further
        yield from super().prepare(app)

    def new_sources(self, app: App, race: object) -> list[Source]:
        """The staff, until the scene puts the player in a saddle."""
        return [Source()]

    def new_broadcast(self, app: App) -> RoadBroadcast:
        return RoadBroadcast(app, self.setup)

    def new_playback(self, broadcast: RoadBroadcast, speed: float = 1.0) -> RoadPlayback:
        return RoadPlayback(broadcast, self.fastest)

    def retried(self) -> Self:
        return self.with_setup(seed=next_seed(self.setup.seed))

    def show_results(self, ride: Ride, run: Run) -> None:
        RoadResults(ride, run).open()
        replay_the_finish(ride, run)

    def podium(self, app: App, run: Run) -> Podium | None:
        note = f"{self.setup.course.name}  ·  {self.setup.course.distance_m / 1000:.0f} km"
        return podium_of(app, self.setup, cast("RoadResult", run.recording.result), note)


def resuming(path: Path) -> RoadMode:
    mode = RoadMode((saved := read_saved(path)).run.setup)
    mode.saved = saved
    return mode
