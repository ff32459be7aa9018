"""The road race."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from game.modes.lab import Lab
from game.modes.options import RaceRequest
from game.modes.road.kernels import KERNELS
from game.modes.road.lab import RoadLabOptions, road_lab
from game.modes.road.options import RoadOptions, setup_from
from game.modes.spec import Levels, MedalRules, MenuTile, ModeSpec, TextTable
from game.ui.posters import OnRoad, bunch
from game.ui.words import minutes
from levels.courses import course_titles, courses, is_course
from saves.routes import RouteLibrary
from saves.schemas import road as schema
from sim.core.race import Result
from sim.road.reading import read_course
from sim.road.result import RoadPlacing, RoadResult
from sim.road.setup import RoadSetup

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene


class _Spec(ModeSpec[RoadSetup, RoadOptions]):
    def levels(self) -> Levels:
        entries, rows = [], []
        for name, course in courses().items():
            reading = read_course(course)
            length, ascent = f"{reading.distance_m / 1000:.0f} km", f"{reading.ascent_m:,.0f} m"
            entries.append({"name": name, "terrain": reading.terrain})
            rows.append((name, course.name, reading.terrain, length, ascent, str(len(reading.climbs))))
        for route in RouteLibrary().entries():
            entries.append({"name": route.name, "terrain": route.terrain})
            length, ascent = f"{route.length_m / 1000:.0f} km", f"{route.ascent_m:,.0f} m"
            rows.append((route.name, "Your own route", route.terrain, length, ascent, ""))
        headings = ("Level", "Name", "Terrain", ">Length", ">Ascent", ">Climbs")
        return Levels(entries, TextTable("Road courses", headings, rows))

    def mode(self, setup: RoadSetup) -> Mode[RoadSetup]:
        from game.modes.road.mode import RoadMode

        return RoadMode(setup)

    def from_options(self, request: RaceRequest, options: RoadOptions) -> Mode[RoadSetup]:
        return self.mode(setup_from(request, options))

    def set_up_screen(self, app: App, file: Path | None = None) -> Scene:
        from game.modes.road.briefing.screen import Briefing

        return Briefing(app, file)

    def open_dropped(self, app: App, path: Path) -> Scene | None:
        return self.set_up_screen(app, path) if is_course(path) else None

    def medal_rules(self) -> MedalRules:
        return MedalRules(schema.RoadChoices, course_titles(), "place")

    def bench(self) -> Bench:
        from game.modes.road.bench import BENCH

        return BENCH

    def result_table(self, result: Result[Any]) -> TextTable:
        road, winner_s = cast("RoadResult", result), result.riders[0].time_s or 0.0
        rows = [
            (str(each.place), each.name, each.team, _behind(each, winner_s), _tags(each))
            for each in road.riders
            if winner_s or each.player  # a race left midway has no order worth listing
        ]
        pace = f" at {3.6 * road.distance_m / winner_s:.1f} km/h" if winner_s else ", left before the finish"
        weather = f"wind {road.wind_mps:g} m/s from {road.wind_from_deg}°; {'rain' if road.rain else 'dry'}"
        title = f"road, {road.level}, seed {road.seed}: {road.terrain}, {road.distance_m / 1000:.1f} km{pace}"
        return TextTable(f"{title}; {weather}", (">", "Rider", "Team", ">Time", ""), rows)


def _behind(rider: RoadPlacing, winner_s: float) -> str:
    if rider.time_s is None:
        return "crashed" if rider.status == "crashed" else "did not finish"
    return minutes(winner_s) if rider.place == 1 else f"+{minutes(rider.time_s - winner_s)}"


def _tags(rider: RoadPlacing) -> str:
    tags = {"yours": rider.player, "breakaway": rider.breakaway}
    return ", ".join(tag for tag, applies in tags.items() if applies)


_TILE = MenuTile(
    "Road",
    "Road race",
    "176 riders, one long day",
    "A whole day’s tactics, from the saddle or the team car. Stage races are under Careers.",
    OnRoad("the-trench", 500, 9.5, bunch(33, 3, 1.3, 4.0), -11),
)
ROAD = _Spec(schema.ROAD, "Road race", RoadOptions, KERNELS, _TILE, Lab(RoadLabOptions, road_lab))
