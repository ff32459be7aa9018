"""An open stage race that is played by itself. It saves every change."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.careers.stage_race.host import Host
from game.careers.stage_race.overview import Overview, overview_of
from game.race.background import in_background
from game.shell.app import App
from levels.courses import NAMED_COURSES
from saves.career_files import CareerFile
from saves.stage_races import stage_file
from saves.writing import discard
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race.ambition import Verdict
from sim.stage_race.played import PlayedRace
from sim.stage_race.today import Today
from sim.stored import deep_copy


class StageRaceSession(Host):
    def __init__(self, app: App, file: CareerFile[PlayedRace]) -> None:
        self.app, self.file = app, file

    @property
    def played(self) -> PlayedRace:
        return self.file.career

    @property
    def midway_file(self) -> Path:
        return stage_file(self.file.path)

    def today(self) -> Today:
        return self.played.race.today(NAMED_COURSES)

    def overview(self) -> Overview:
        return overview_of(self.played)

    def verdict(self) -> Verdict:
        return self.played.verdict()

    def road_setup(self) -> RoadSetup:
        played, setup = self.played, (today := self.today()).road_setup()
        rider = today.riders.index(played.rider) - setup.own[0]
        return replace(setup, seat=played.seat, finale_only=played.finale_only, player_rider=rider)

    def enter_road(self, result: RoadResult) -> None:
        self.today().enter_road(result)
        self.played.note_the_day(played=True)
        self._save_the_stage()

    def enter_time_trial(self, ridden: Mapping[int, float | None]) -> None:
        self.today().enter_time_trial(ridden)
        self.played.note_the_day(played=True)
        self._save_the_stage()

    def remember(self, seat: str, finale_only: bool) -> None:
        self.played.seat, self.played.finale_only = seat, finale_only
        self.save()

    def save(self) -> bool:
        return self.app.careers.save(self.file)

    def delegate(self, until: int) -> Iterator[float]:
        """Has the staff ride until so many stages are done, or the player's rider is out. Each is saved."""
        first, was_racing = len(self.played.days), self.played.rider in self.played.still_racing
        while (done := len(self.played.days)) < until and not self.played.race.is_over:
            ahead = deep_copy(self.played)  # so that leaving midway leaves the race as it was
            for _ in in_background(partial(ahead.delegate, NAMED_COURSES)):
                yield (done - first + 0.5) / (until - first)
            self.file.career = ahead
            self._save_the_stage()
            if was_racing and ahead.rider not in ahead.still_racing:
                return

    def _save_the_stage(self) -> None:
        """Its checkpoint goes only once its result is safe."""
        if self.save():
            discard(self.midway_file)
