"""What the screens of a stage need from whoever owns the race: the player's own file, or a career."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

from game.careers.stage_race.classifications import Classifications
from game.careers.stage_race.overview import Overview
from game.careers.stage_race.podium import Podium, jersey_taken
from game.race.fanfare import celebrate
from game.shell.app import App
from levels.files import BadInputError
from saves.run_file import read_run
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.segment.setup import SegmentSetup
from sim.stage_race.ambition import Verdict
from sim.stage_race.today import Today


class Host(ABC):
    app: App

    @property
    @abstractmethod
    def midway_file(self) -> Path:
        """Where today's stage is kept if it is left."""

    @abstractmethod
    def today(self) -> Today: ...

    @abstractmethod
    def overview(self) -> Overview: ...

    @abstractmethod
    def verdict(self) -> Verdict: ...

    @abstractmethod
    def road_setup(self) -> RoadSetup:
        """Today's, with the player's usual seat, rider and length."""

    @abstractmethod
    def enter_road(self, result: RoadResult) -> None:
        """Enters today's result, and saves."""

    @abstractmethod
    def enter_time_trial(self, ridden: Mapping[int, float | None]) -> None:
        """Likewise."""

    def remember(self, seat: str, finale_only: bool) -> None:
        """The player has started a road stage in this way. A career asks afresh each day."""

    def stage_name(self) -> str:
        today = self.today()
        return f"{today.itinerary.name}, stage {today.number}" if today.is_staged else today.itinerary.name

    def was_left_midway(self) -> bool:
        """Whether today's stage has a checkpoint. One of an earlier stage may linger after a failed save."""
        if not self.midway_file.is_file():
            return False
        try:
            setup, today = read_run(self.midway_file).setup, self.today()
        except BadInputError:
            return True  # the briefing says what is wrong with it
        if isinstance(setup, SegmentSetup):
            return today.stage.time_trial and setup.level == today.stage.level
        return isinstance(setup, RoadSetup) and setup.seed == today.seed

    def show_what_changed(self, before: Overview) -> None:
        """Pushes the report on the stages since `before`, with any new jersey before it and podium after."""
        after = self.overview()
        if len(after.itinerary.stages) > 1 and after.ridden > before.ridden:
            if after.is_over:
                self.app.push(Podium(self.app, after, self.verdict()))
            self.app.push(Classifications(self.app, after, before))
            if not after.is_over and (honour := jersey_taken(before, after)):
                celebrate(self.app, honour)
