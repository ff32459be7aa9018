"""A segment's results: the time, its splits, and where the time went, on a map."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pygame import FRect

from game.modes.segment.ghosts import medal_ghost
from game.modes.segment.guide import Guide
from game.modes.segment.scenes import race_against
from game.modes.segment.verdict import cause_name, part_name, verdict_on
from game.modes.segment.words import gap_words
from game.race.background import in_background
from game.race.loading import Preparation
from game.race.mode import Ride
from game.race.timed.cards import gap_colour
from game.race.timed.chart import Curve, draw_speed_chart
from game.race.timed.ghost import TimesToBeat
from game.race.timed.results import TimedResults
from game.race.wind import weather_words
from game.shell.actions import Action
from game.shell.hints import UP_DOWN, Hint, Hints
from game.shell.scene import Scene
from game.ui.help import Topic
from game.ui.layout import rows, split_across
from game.ui.table import Column, Table
from game.ui.words import clock, counted
from saves.run_file import Run
from sim.core.maths import clamp
from sim.segment.analysis import Part, where_time_went
from sprites.canvas import Canvas
from sprites.outline import Map
from sprites.palette import AMBER, GREEN, INK, MIST, SILVER, SLATE, WHITE, Colour, rgb
from sprites.pen import Point

_SPLITS_WIDTH, _PARTS_WIDTH = 270, 440
_COLUMNS = (Column("WHERE", 15), Column("SECONDS", 8, 1, True), Column("WHY", 15))
_MUCH = rgb("F2701D")
_LOSSES = ((0.0, GREEN), (0.35, SILVER), (0.75, AMBER))  # each up to this share of the worst loss...
_WORST_S = (0.5, 4.0)  # ...which counts as no less than this, and no more
_LABELLED = 4  # of the worst parts, on the map
_WORK_S = 0.02
_STALLED = "You stood still for two minutes, so the ride was stopped.", "Tap $up to pedal."
_DEMO = "This is the ride that yours are measured against.", "$left shows its speed along the road."


class SegmentResults(TimedResults):
    gauges = (
        *TimedResults.gauges,
        Topic(
            "The map",
            AMBER,
            "Against the computer’s ride: green gained time, white was close, and orange lost the most.",
        ),
    )
    keeps_open_on_file_drop = True  # until the file has been read
    verdict = "Working out where the time went…", ""

    def __init__(self, ride: Ride, run: Run, guide: Guide, to_beat: TimesToBeat) -> None:
        super().__init__(ride, run, to_beat, guide.medals)
        self._guide, self._ghost = guide, to_beat.ghost  # the splits use the gold medal's, if there is none
        falls = sum(event.kind == "crash" for event in run.recording.events)  # in practice, since it began
        note = weather_words(run.setup.conditions) + (f"  ·  {counted(falls, 'fall')}" if falls else "")
        self.heading, self.curves = (guide.road.name.upper(), note), []
        self.table: Table[Part] = Table(_COLUMNS, [], _cells)
        self._splits: list[tuple[int, float, float]] = []  # each one's number, time and gap
        self._map: Map | None = None
        self._map_box = FRect()
        self._shows_speed = False
        self._worst_s = _WORST_S[0]
        self._analysis = Preparation(self._analyse())
        self._analysis.work(float("inf") if ride.app.headless else _WORK_S)

    def update(self, elapsed_s: float) -> None:
        self._analysis.work(_WORK_S)

    def press(self, action: Action) -> None:
        if action is Action.LEFT:
            self._shows_speed = not self._shows_speed
        elif self.table.press(action):
            self._explain()
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if self._map and self.table.items and not self._shows_speed and self._map_box.collidepoint(place):
            at_m = self._map.nearest_m(place)
            self.table.focus = min(
                len(self.table.items) - 1, sum(part.to_m < at_m for part in self.table.items)
            )
            self._explain()
        elif self.table.point(place):
            self._explain()
        else:
            super().point(place, clicked)

    def drop(self, path: Path) -> Scene | None:
        return race_against(self.ride, path) if self.ride.rules.can_retry else None

    @property
    def own_hints(self) -> Hints:
        other = Hint(Action.LEFT, "Map" if self._shows_speed else "Speed chart")
        return [Hint(UP_DOWN, "Corner"), other, *super().own_hints]

    def draw_below(self, canvas: Canvas, box: FRect) -> None:
        splits, self._map_box, parts = split_across(box, _SPLITS_WIDTH, None, _PARTS_WIDTH)
        self.draw_card(canvas, splits)
        if self._shows_speed:
            draw_speed_chart(canvas, self._map_box, self.curves)
        else:
            self._draw_map(canvas, self._map_box)
        self.table.draw(canvas, parts.inflate(0, -8))

    def draw_card(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "SPLITS", f"against {self._ghost_name()}" if self._ghost else "")
        for (number, time_s, gap_s), y in rows(self._splits, box.y + 40, min(58, (box.height - 52) / 5)):
            canvas.slab(box.x + 12, y - 19, box.width - 24, 38, SLATE, shadow=False)
            last = number == len(self._guide.splits_m)
            canvas.text("END" if last else f"S{number}", box.x + 28, y, 17, MIST, "head")
            canvas.text(clock(time_s, 2), box.x + 156, y, 21, WHITE, "head", 1, max_width=92)
            canvas.chip(gap_words(gap_s), box.x + 168, y, 76, gap_colour(gap_s), size=16)

    def _ghost_name(self) -> str:
        return self._ghost.label.lower() if self._ghost else ""

    def _analyse(self) -> Iterator[float]:
        def work() -> tuple[list[Part], Curve]:
            self._ghost = self._ghost or medal_ghost(guide, "gold")
            own = Curve(
                "This ride",
                trace.column("distance_m"),
                trace.column("speed_mps"),
                guide.road.length_m,
                len(guide.splits_m),
            )
            return where_time_went(self.run.setup, trace), own

        guide, recording, trace = self._guide, self.run.recording, self.run.recording.trace
        parts, curve = yield from in_background(work)
        assert self._ghost
        self.curves, self.table.items = [curve, self._ghost.curve], parts
        passed = [
            (len(guide.splits_m) - 1 if event.kind == "finish" else event.other, event.time_s)
            for event in recording.events
            if event.kind in ("gate", "finish")
        ]
        self._splits = [
            (at + 1, time_s, self._ghost.gap_s(time_s, guide.splits_m[at])) for at, time_s in passed
        ]
        self.verdict = _STALLED
        if parts and recording.result.player.time_s:
            self.table.focus = parts.index(max(parts, key=lambda part: part.lost_s))
            self._worst_s = clamp(self.table.focused.lost_s, *_WORST_S)
            self._explain()

    def _explain(self) -> None:
        self.verdict = _DEMO if self.ride.mode.demo else verdict_on(self.table.focused)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        parts, length_m, worst_s = self.table.items, self._guide.road.length_m, self._worst_s
        total = f"{gap_words(sum(part.lost_s for part in parts))} to the computer" if parts else ""
        canvas.panel(box, "WHERE THE TIME WENT", total)
        self._map = road = Map(
            self._guide.outline, FRect(box.x + 36, box.y + 40, box.width - 72, box.height - 56)
        )
        road.draw(
            canvas,
            (0, length_m, SLATE, 4),
            *((part.from_m, part.to_m, _colour(part, worst_s), 4) for part in parts),
        )
        if parts:
            focused = self.table.focused
            road.stroke(canvas, focused.from_m, focused.to_m, WHITE, 11)
            road.stroke(canvas, focused.from_m, focused.to_m, _colour(focused, worst_s), 6)
        road.ends(canvas, 0, length_m)
        if parts:
            _draw_losses(
                canvas,
                road,
                box,
                worst_s,
                [self.table.focused, *sorted(parts, key=lambda part: -part.lost_s)[:_LABELLED]],
            )


def _draw_losses(canvas: Canvas, road: Map, box: FRect, worst_s: float, parts: Sequence[Part]) -> None:
    """Each stands on the outer side of its part. One that would cover an earlier one is left out."""
    taken: list[FRect] = []
    for part in parts:
        here = complex(*road.locate(part.corner.apex_m if part.corner else (part.from_m + part.to_m) / 2))
        away = here - (complex(*road.locate(part.from_m)) + complex(*road.locate(part.to_m))) / 2
        away = away / abs(away) if part.corner and abs(away) > 1 else -1j
        chip = FRect(0, 0, 54, 20)
        chip.center = here.real + 38 * away.real, here.imag + 21 * away.imag
        chip = chip.clamp(FRect(box.x + 4, box.y + 30, box.width - 8, box.height - 34))
        if chip.collidelist(taken) < 0:
            taken.append(chip)
            canvas.chip(gap_words(part.lost_s), chip.x, chip.centery, chip.width, _colour(part, worst_s), INK)


def _colour(part: Part, worst_s: float) -> Colour:
    return next((colour for most, colour in _LOSSES if part.lost_s <= most * worst_s), _MUCH)


def _cells(index: int, part: Part) -> list[str]:
    return [part_name(part), gap_words(part.lost_s), cause_name(part)]
