"""Segments."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from game.modes.lab import Lab
from game.modes.options import NoOptions, RaceRequest, option
from game.modes.segment.kernels import KERNELS
from game.modes.segment.lab import segment_lab
from game.modes.spec import Levels, MedalRules, MenuTile, ModeSpec, TextTable
from game.ui.posters import OnRoad
from game.ui.words import clock, signed
from levels.courses import is_route
from levels.segments import Segment, daily_segment, find_segment, is_segment, segment_titles, segments
from saves.routes import RouteLibrary
from saves.run_file import Run
from saves.schemas import segment as schema
from sim.bunch.road import centre_line
from sim.core.race import Result
from sim.segment.race import SegmentResult
from sim.segment.setup import SegmentSetup

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene


@dataclass(frozen=True)
class _Options:
    from_: float | None = option(None, "Where to start, in km along the route.", metavar="KM")
    to: float | None = option(None, "Where to finish. Less than --from rides it backwards.", metavar="KM")


@dataclass(frozen=True)
class _Spec(ModeSpec[SegmentSetup, _Options]):
    road_race: ModeSpec[Any, Any]

    def levels(self) -> Levels:
        named = [*segments().values(), daily_segment(date.today())]
        headings = ("Level", "Name", "Kind", ">Length", ">Rise", "Weather")
        entries = [{"name": each.level, "kind": each.kind} for each in named]
        return Levels(entries, TextTable("Segments", headings, [_cells(each) for each in named]))

    def mode(self, setup: SegmentSetup) -> Mode[SegmentSetup]:
        from game.modes.segment.mode import SegmentMode

        return SegmentMode(_segment_of(setup), setup.rider, setup.demo, None, setup.physique)

    def from_options(self, request: RaceRequest, options: _Options) -> Mode[SegmentSetup]:
        from game.modes.segment.ghosts import REAL_RIDE
        from game.modes.segment.mode import SegmentMode
        from game.race.timed.ghost import BEST

        level = request.level_or(schema.SegmentChoices().level)
        segment = find_segment(level, options.from_, options.to, RouteLibrary())
        ghost = REAL_RIDE if request.in_a_window and segment.ride_s is not None else BEST
        return SegmentMode(segment, request.player_name, request.demo, ghost)

    def against(self, app: App, run: Run) -> Mode[SegmentSetup]:
        from game.modes.segment.mode import SegmentMode
        from game.race.timed.ghost import Ghost

        return SegmentMode(_segment_of(run.setup), app.settings.name, ghost=Ghost.of(run))

    def set_up_screen(self, app: App, file: Path | None = None) -> Scene:
        from game.modes.segment.set_up import open_segments

        return open_segments(app, self._briefing, file)

    def open_dropped(self, app: App, path: Path) -> Scene | None:
        return self.set_up_screen(app, path) if is_route(path) or is_segment(path) else None

    def medal_rules(self) -> MedalRules:
        return MedalRules(schema.SegmentChoices, segment_titles(), "time")

    def bench(self) -> Bench:
        from game.modes.segment.bench import BENCH

        return BENCH

    def result_table(self, result: Result[Any]) -> TextTable:
        ridden = cast("SegmentResult", result)
        you, ghost_s = ridden.player, ridden.ghost_s
        row = (
            you.name,
            clock(you.time_s) if you.time_s else you.status,
            signed(you.time_s - ghost_s, 3) if you.time_s and ghost_s else "",
            str(you.falls),
            "  ".join(clock(split_s, 2) for split_s in you.splits_s),
        )
        title = f"segment, {ridden.level}: {ridden.distance_m / 1000:.2f} km"
        return TextTable(title, ("Rider", ">Time", ">To ghost", ">Falls", "Splits"), [row])

    def _briefing(self, app: App, file: Path | None) -> Scene:
        return (file and self.road_race.open_dropped(app, file)) or self.road_race.set_up_screen(app)


def _segment_of(setup: SegmentSetup) -> Segment:
    return Segment(setup.level, setup.road, setup.conditions)


def _cells(segment: Segment) -> tuple[str, ...]:
    road, conditions = segment.road, segment.conditions
    heights_m = centre_line(road).elevation_m
    weather = ", ".join(
        word for word, applies in (("rain", conditions.rain), ("wind", conditions.wind_mps)) if applies
    )
    return (
        segment.level,
        road.name,
        segment.kind,
        f"{road.length_m:,.0f} m",
        f"{signed(heights_m[-1] - heights_m[0])} m",
        weather,
    )


def segment_spec(road_race: ModeSpec[Any, Any]) -> ModeSpec[SegmentSetup, Any]:
    """`road_race` is offered too, for a dropped route."""
    tile = MenuTile(
        "Road",
        "Segments",
        "Hairpins, walls and cobbles",
        "A road to yourself, against a ghost. Or drop your own ride on this window.",
        OnRoad("lamplight", 388, 11, ((-2, 0), (4, -0.8)), ghosts=True, aside_m=-2),
    )
    return _Spec(schema.SEGMENT, "Segment", _Options, KERNELS, tile, Lab(NoOptions, segment_lab), road_race)
