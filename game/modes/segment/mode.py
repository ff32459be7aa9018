"""A segment as a mode of the game."""

import time
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from game.modes.segment.broadcast import SegmentBroadcast
from game.modes.segment.controls import Arrows
from game.modes.segment.cues import look_ahead
from game.modes.segment.ghosts import REAL_RIDE, medal_ghost, ride_ghost
from game.modes.segment.guide import Guide, guide_to
from game.modes.segment.help import SEGMENT_HELP
from game.modes.segment.kernels import KERNELS
from game.modes.segment.playback import AdaptivePlayback
from game.modes.segment.results import SegmentResults
from game.modes.segment.scenes import SegmentScene
from game.race.background import in_background
from game.race.mode import Ride
from game.race.road_picture import RoadPicture, world_of
from game.race.timed.cards import Medals
from game.race.timed.ghost import BEST, Ghost, GhostChoice, TimesToBeat
from game.race.timed.practice import PracticeMode
from game.shell.actions import Action
from game.shell.app import App
from game.shell.collector import give_back_memory
from game.shell.hints import CAMERA, LEFT_RIGHT, SPEED, Hint
from levels.courses import is_route
from levels.segments import Segment
from levels.segments.rides import find_ride_s
from saves.header import Board
from saves.routes import RouteLibrary
from saves.run_file import Run
from saves.schemas.segment import SEGMENT, segment_board
from sim.bunch import road_tuning
from sim.bunch.road import centre_line
from sim.core.race import View
from sim.segment import race, tuning
from sim.segment.setup import TYPICAL, Physique, SegmentSetup, splits_m
from sim.segment.view import rider_in
from sprites.world.light import time_of_day_at

_HINTS = (
    Hint(Action.UP, "Harder"),
    Hint(Action.DOWN, "Ease, brake"),
    Hint(LEFT_RIGHT, "Steer"),
    Hint(Action.PLAY, "Best line"),
    SPEED,
    CAMERA,
)
_WAIT_S = 0.002
_ROLLING_MPS, _CALM_GRIP, _IN_HAND_S = 2.0, 0.5, 1.0  # of a moment at which practice may begin


class SegmentMode(PracticeMode[SegmentSetup]):
    counts_in = gives_tips = True

    def __init__(
        self,
        segment: Segment,
        rider: str,
        demo: bool = False,
        ghost: GhostChoice = BEST,
        physique: Physique = TYPICAL,
    ) -> None:
        setup = SegmentSetup(segment.level, segment.road, segment.conditions, rider, demo, None, physique)
        super().__init__(setup, SEGMENT, KERNELS, SEGMENT_HELP, _HINTS)
        self.segment, self.ghost, self.race_scene = segment, ghost, SegmentScene
        self.guide_is_ready = False  # whether its medals can be read without a wait

    @cached_property
    def guide(self) -> Guide:
        return guide_to(self.setup.road, self.setup.conditions, self.setup.physique)

    @cached_property
    def board(self) -> Board:
        return segment_board(self.setup)

    @property
    def medal_times_s(self) -> Medals:
        return self.guide.medals

    @property
    def splits_m(self) -> list[float]:
        return splits_m(self.setup.road)

    @property
    def title(self) -> str:
        return f"{self.name}  ·  {self.setup.road.name}"

    def prepare(self, app: App) -> Iterator[float]:
        while app.warm_up.progress(self.kernels) < 1:
            time.sleep(_WAIT_S)
            yield 0
        yield from in_background(lambda: self.guide)
        self.guide_is_ready = True
        picture = yield from in_background(lambda: self._load_ahead(app))
        at_m = self._start_m()
        speed_mps = (
            float(self.guide.computer.speeds_mps[self.guide.index(at_m)]) if at_m else tuning.START_MPS
        )
        yield from picture.prepare(app.canvas, at_m, speed_mps)
        give_back_memory()

    def to_beat(self, app: App) -> TimesToBeat:
        """Also writes the ghost's time into the setup, so that the result can report it."""
        to_beat = super().to_beat(app)
        self.setup = replace(self.setup, ghost_s=to_beat.ghost.timing.time_s if to_beat.ghost else None)
        return to_beat

    def new_sources(self, app: App, race: race.Segment) -> list[Arrows]:
        return [] if self.demo else [Arrows(app, race)]

    def new_broadcast(self, app: App) -> SegmentBroadcast:
        times_s, ghost, _ = self.to_beat(app)
        newcomer = self.gives_tips and not (
            self.demo or self.practice or (times_s and times_s[0] <= self.medal_times_s.get("silver", 0))
        )
        from_s = self.practice.start.time_s if self.practice else None
        broadcast = SegmentBroadcast(app, self.guide, self._picture(app), ghost, newcomer, from_s)
        broadcast.shows_medals = self.shows_medals
        return broadcast

    def new_playback(self, broadcast: SegmentBroadcast, speed: float = 1.0) -> AdaptivePlayback:
        return AdaptivePlayback(broadcast, speed)

    def named_ghost(self, name: str) -> Ghost:
        if name == REAL_RIDE and self.segment.ride_s is not None:
            return ride_ghost(self.setup.road, self.segment.ride_s)
        return medal_ghost(self.guide, name)

    def against(self, ghost_file: Path) -> Self:
        """A recorded route serves as well as a run: its file, or its name in the library. So does a medal."""
        kept = RouteLibrary()
        if str(ghost_file) in tuning.MEDAL_MARGINS:
            again = self.retried()
            again.ghost = str(ghost_file)
        elif not (is_route(ghost_file) or str(ghost_file).casefold() in map(str.casefold, kept)):
            again = super().against(ghost_file)
        else:
            again = self.retried()
            again.ghost = ride_ghost(self.setup.road, find_ride_s(self.segment, str(ghost_file), kept))
        again.counts_in = True
        return again

    def computers_race(self) -> tuple[race.Segment, tuple[Any, ...]]:
        return race.Segment(replace(self.setup, demo=True)), ()

    def is_calm(self, view: View) -> bool:
        you = rider_in(view)
        ahead = look_ahead(self.guide, you._replace(distance_m=you.distance_m + _IN_HAND_S * you.speed_mps))
        upright = you.grip < _CALM_GRIP and not (you.fallen or you.off_road_m > 0 or you.brake_mps2)
        pedalling = you.speed_mps > _ROLLING_MPS and (you.rung or you.speed_mps > road_tuning.TUCK_FROM_MPS)
        return bool(upright and pedalling and not (ahead and ahead.brake_now))

    def show_results(self, ride: Ride, run: Run) -> None:
        self._results(ride, run).open()

    def _results(self, ride: Ride, run: Run) -> SegmentResults:
        return SegmentResults(ride, run, self.guide, self.to_beat(ride.app))

    def _start_m(self) -> float:
        if self.saved and self.saved.snapshot:
            return rider_in(self.saved.run.recording.trace.views[-1]).distance_m
        return self.practice.start.distance_m if self.practice else 0.0

    def _load_ahead(self, app: App) -> RoadPicture:
        """Does all that is slow on a long road, so that building the race finds it cached."""
        _ = self.to_beat(app), self.practice and self.practice.start
        return self._picture(app)

    def _picture(self, app: App) -> RoadPicture:
        road, conditions = self.setup.road, self.setup.conditions
        seed = zlib.crc32(road.points[:4096])
        return RoadPicture(
            app, world_of(centre_line(road), seed, time_of_day_at(conditions.hour), conditions.rain)
        )
