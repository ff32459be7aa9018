"""The results: the photo finish, the order, the player's race lap by lap, and why he won or lost."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from pygame import FRect

from game.modes.criterium.start_list import StartList
from game.modes.criterium.verdict import verdict
from game.race.mode import Ride
from game.race.photo import RULER_HEIGHT, Crossing, Photo, close_crossings
from game.race.promotion import PromotionResults, next_level
from game.race.race_podium import time_or_gap
from game.race.results import PHOTO_GAUGES
from game.race.verdict import verdict_top
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.help import Topic
from game.ui.layout import begin_page, split_across
from game.ui.words import counted, ordinal
from saves.run_file import Run
from saves.schemas.criterium import CriteriumChoices
from sim.bunch.road import Floats
from sim.bunch.tuning import THROW_M
from sim.criterium.result import CriteriumPlacing, CriteriumResult
from sim.criterium.setup import CriteriumSetup, usual_laps
from sim.criterium.view import field_in
from sprites.canvas import Canvas
from sprites.line_chart import Line, draw_lines
from sprites.palette import AMBER, CYAN, GOLD, INK, MIST, NAVY, SLATE, STEEL, WHITE

_ROWS, _ROW = 9, 28
_CHART_WIDTH, _CHART_POINTS = 470, 150
_CHART = Topic("Your race", CYAN, "Your place and your reserve, lap by lap. The top is first, and full.")


class CriteriumResults(PromotionResults):
    gauges = (PHOTO_GAUGES[0], _CHART)
    remembers = CriteriumChoices

    def __init__(self, ride: Ride, run: Run, next_race: Ride) -> None:
        super().__init__(ride, run, next_race)
        self._setup: CriteriumSetup = run.setup
        self._result = result = cast("CriteriumResult", run.recording.result)
        self._names = StartList(self._setup)
        self.photo = Photo(
            close_crossings([*map(self._crossing, filter(_has_a_time, result.riders))]), "asphalt", road=True
        )
        self._won = result.riders[0].player and _has_a_time(result.riders[0]) and not ride.mode.demo
        in_earnest = self._names.you is not None and 2 * self._setup.laps >= usual_laps(self._setup.lap)
        self.earned = next_level(self._setup.rivals) if self._won and in_earnest else None
        self._verdict = self.with_offer(verdict(self._setup, run.recording, ride.stakes))
        self._lines = self._chart_lines()
        self._pages, self._page = pages_of(result.riders), 0

    def press(self, action: Action) -> None:
        if action is Action.DOWN:
            self._page = (self._page + 1) % len(self._pages)
        else:
            super().press(action)

    def draw(self, canvas: Canvas) -> None:
        winner = self._result.riders[0]
        heading = self._names.does(winner.number - 1, "WIN") if winner.time_s else "NOBODY FINISHED"
        if self._names.you is not None and not self.ride.mode.demo:
            heading = self.stakes_heading or heading
        page = begin_page(canvas, heading, self.ride.mode.title)
        self.draw_badge(canvas)
        top = verdict_top(canvas) - 4 - _ROWS * _ROW
        photo = FRect(page.x, 72, page.width, top - 82 - RULER_HEIGHT)
        self.draw_photo(canvas, photo, self._names.kits, self._won)
        table, chart = split_across(FRect(page.x, top, page.width, _ROWS * _ROW - 3), None, _CHART_WIDTH)
        for row, placing in enumerate(self._pages[self._page]):
            self._draw_row(canvas, FRect(table.x, table.y + row * _ROW, table.width, _ROW - 3), placing)
        self._draw_chart(canvas, chart)
        self.draw_why(canvas, self._verdict, names_the_place=self._names.you is not None)
        own = [*self.offer_hints, Hint(Action.DOWN, "More riders"), *self.photo_hints]
        self.draw_hints(canvas, "New rivals", own, f"Random seed {self._result.seed}")

    def _crossing(self, placing: CriteriumPlacing) -> Crossing:
        rider, time_s = placing.number - 1, placing.time_s or 0.0
        thrown = float(field_in(self.run.recording.trace.at(time_s)).reach_m[rider]) / THROW_M
        on_the_line = time_s, placing.finish_mps, -placing.finish_offset_m, min(1.0, max(0.0, thrown))
        kit, tag = self._names.kits[rider], self._names.tag(rider)
        return Crossing(placing.place, placing.number, kit, placing.player, *on_the_line, tag)

    def _draw_row(self, canvas: Canvas, box: FRect, placing: CriteriumPlacing) -> None:
        rider, y, faint = placing.number - 1, box.centery, WHITE if placing.player else MIST
        kit = self._names.kits[rider]
        colour = kit.jersey if placing.player else SLATE if placing.place == 1 else NAVY
        canvas.slab(box.x, box.y, box.width, box.height, colour, shadow=False)
        canvas.text(str(placing.place), box.x + 26, y, 19, WHITE, "head", 0.5)
        canvas.number(placing.number, kit._replace(jersey=WHITE) if placing.player else kit, box.x + 48, y)
        canvas.text(placing.name, box.x + 84, y, 18, WHITE, "head", max_width=0.25 * box.width)
        is_mate = self._names.you is not None and rider in self._names.mates[0]
        team = "Your team" if is_mate else placing.team
        canvas.text(team, box.x + 0.38 * box.width, y, 15, faint, max_width=0.17 * box.width)
        x = box.x + 0.56 * box.width
        for words, plate, applies in (
            ("BREAK", AMBER, placing.breakaway),
            (counted(placing.primes, "prime").upper(), GOLD, placing.primes),
            ("FELL", WHITE, placing.falls),
        ):
            if applies:
                canvas.chip(words, x, y, 68, plate, INK, 18, 13)
                x += 70
        canvas.text(self._time_or_gap(placing), box.right - 16, y, 18, WHITE, "head", 1, 104)

    def _time_or_gap(self, placing: CriteriumPlacing) -> str:
        fate = "LAPPED" if placing.status == "eliminated" else "OUT OF TIME"
        return time_or_gap(self._result, placing) or fate

    def _chart_lines(self) -> list[Line]:
        setup, trace, names = self._setup, self.run.recording.trace, self._names
        along_m = np.linspace(setup.start_m, setup.finish_m - 0.5, _CHART_POINTS)

        def along(name: str, player: int) -> Floats:
            return np.asarray(
                np.interp(
                    along_m, trace.column("distance_m", player), trace.column(name, player), right=np.nan
                )
            )

        def place(player: int) -> Line:
            label = "Place" if player == names.you else names.tag(player)
            return label, names.kits[player].jersey, (along("position", player) - 1) / (names.size - 1)

        if names.you is None:
            return [place(1), place(0)]
        return [("Reserve", CYAN, 1 - along("reserve_j", 0) / setup.entrants[0].reserve_j), place(0)]

    def _draw_chart(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "YOUR RACE")
        plot, laps = FRect(box.x + 48, box.y + 42, box.width - 66, box.height - 72), self._setup.laps
        for place, y in ((1, plot.top), (self._names.size, plot.bottom)):
            canvas.label(ordinal(place), plot.x - 8, y, 1)
            canvas.rect(STEEL, plot.x, y, plot.width, 1)
        for lap in range(laps + 1):
            x = plot.x + plot.width * lap / laps
            canvas.rect(GOLD if lap in self._setup.prime_laps else STEEL, x, plot.y, 1, plot.height)
            if lap and (laps <= 15 or lap % 5 == 0):
                words = f"LAP {lap}" if laps <= 7 else str(lap)
                canvas.label(words, x - plot.width / laps / 2, plot.bottom + 15, 0.5)
        draw_lines(canvas, box, plot, self._lines)


def pages_of(riders: Sequence[CriteriumPlacing]) -> list[Sequence[CriteriumPlacing]]:
    """Players from further down end the first page. The second starts with the riders they displace."""
    first = sorted(sorted(riders, key=lambda each: not each.player)[:_ROWS], key=lambda each: each.place)
    in_order = sum(placing is rider for placing, rider in zip(first, riders, strict=False))
    return [first, *(riders[row : row + _ROWS] for row in range(in_order, len(riders), _ROWS))]


def _has_a_time(placing: CriteriumPlacing) -> bool:
    return bool(placing.time_s)
