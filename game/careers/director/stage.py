"""A race of the season, on the screens that it shares with a stage race that is played by itself."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from game.careers.director.session import DirectorSession
from game.careers.stage_race.classifications import Classifications
from game.careers.stage_race.host import Host
from game.careers.stage_race.overview import Entrant, Overview
from game.careers.stage_race.time_trial import open_stage
from game.shell.scene import Scene
from levels.courses import NAMED_COURSES
from saves.director_careers import stage_file
from sim.director_career import racing
from sim.director_career.entrants import racer_of
from sim.rivals.manners import road_manner
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race.ambition import OnPaper, Verdict, verdict_on
from sim.stage_race.today import Today


def was_left_midway(session: DirectorSession, race: int) -> bool:
    return SeasonRace(session, race).was_left_midway()


def stage_name(session: DirectorSession, race: int) -> str:
    fixture = session.career.races[race]
    stage = fixture.stage_from(session.career.day) + 1
    return f"{fixture.name}, stage {stage}" if fixture.days > 1 else fixture.name


def briefing_for(session: DirectorSession, race: int) -> Scene:
    return open_stage(SeasonRace(session, race))


def classifications_of(session: DirectorSession, race: int) -> Scene:
    """Of a stage race, during it or after it."""
    return Classifications(session.app, SeasonRace(session, race).overview())


class SeasonRace(Host):
    def __init__(self, session: DirectorSession, race: int) -> None:
        self.app, self._session, self._race = session.app, session, race

    @property
    def midway_file(self) -> Path:
        return stage_file(self._session.file.path, self._race)

    def today(self) -> Today:
        return racing.today(self._session.career, self._race, NAMED_COURSES)

    def overview(self) -> Overview:
        """It follows the team's best rider overall, or before the start, its best hope."""
        career = self._session.career
        standings = racing.classification(career, self._race)
        entrants = {
            rider: Entrant(career.riders[rider].name, team.name, team.kit, team is career.yours)
            for team in career.teams
            for rider in team.riders
        }
        for rider in [rider for rider in standings.times_s if not entrants[rider].yours][:1]:
            entrants[rider] = entrants[rider]._replace(manner=road_manner(racer_of(career, rider)))
        own = [rider for rider in standings.times_s if entrants[rider].yours]
        you = next(iter(own), None) if standings.stages or not own else self._on_paper().best_hope(own)[0]
        return Overview(career.races[self._race].itinerary, standings, entrants, you)

    def verdict(self) -> Verdict:
        """The team is graded on its best hope before the start."""
        career, on_paper = self._session.career, self._on_paper()
        own = [rider for rider in on_paper.orders["overall"] if rider in career.yours.riders]
        rider, aim = on_paper.best_hope(own)
        return verdict_on(
            career.classifications[self._race], on_paper.ambition(rider, aim), [rider, *own], own
        )

    def road_setup(self) -> RoadSetup:
        return replace(racing.setup_of(self._session.career, self._race, NAMED_COURSES), seat="car")

    def enter_road(self, result: RoadResult) -> None:
        racing.enter_stage(self._session.career, self._race, result)
        self._session.save()

    def enter_time_trial(self, ridden: Mapping[int, float | None]) -> None:
        racing.enter_time_trial(self._session.career, self._race, NAMED_COURSES, ridden)
        self._session.save()

    def _on_paper(self) -> OnPaper:
        career = self._session.career
        standings = racing.classification(career, self._race)
        starters = {rider: racer_of(career, rider) for rider in sorted([*standings.times_s, *standings.out])}
        return OnPaper(starters, career.races[self._race].itinerary.stages)
