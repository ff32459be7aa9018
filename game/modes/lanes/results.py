"""A lane race's results: the photo finish, the order, the teams' points, and why."""

from typing import cast

from pygame import FRect

from game.modes.lanes.picture import LANE_M, kits_of
from game.modes.lanes.verdict import verdict
from game.race.mode import Ride
from game.race.photo import RULER_HEIGHT, Crossing, Photo, close_crossings
from game.race.race_podium import time_or_gap
from game.race.results import PHOTO_GAUGES, ResultsScene
from game.race.verdict import verdict_top
from game.shell.actions import Action
from game.shell.hints import UP_DOWN, Hint
from game.ui.help import Topic
from game.ui.layout import begin_page, rows
from game.ui.table import Column, Table
from game.ui.words import capitalised, distance_words
from saves.run_file import Run
from sim.lanes.race import LanePlacing, LaneResult
from sprites.canvas import Canvas
from sprites.palette import WHITE, ink_on

_COLUMNS = (
    Column("PLACE", 5, 0.5, bold=True),
    Column("RIDER", 16, bold=True),
    Column("TIME / GAP", 18, 1, bold=True),
    Column("SHELTER", 10, 1),
    Column("ENERGY LEFT", 10, 1),
    Column("POINTS", 7, 1, bold=True),
)


class LaneResults(ResultsScene):
    gauges = (
        PHOTO_GAUGES[0],
        Topic("Shelter", WHITE, "The share of a rider’s energy that wheels saved, of the 30% that they can."),
    )

    def __init__(self, ride: Ride, run: Run) -> None:
        super().__init__(ride, run, ride.retried())
        self._result = result = cast("LaneResult", run.recording.result)
        self._kits = kits_of(run.setup)
        crossings = [self._crossing(each, each.time_s) for each in result.riders if each.time_s]
        self._photo = Photo(close_crossings(crossings), "asphalt", road=True)
        self._table = Table(_COLUMNS, result.riders, self._cells)
        self._table.focus = self._table.players_row = result.player.place - 1
        self._verdict = verdict(run.setup, result, ride.stakes)

    def press(self, action: Action) -> None:
        if not self._table.press(action):
            super().press(action)

    def draw(self, canvas: Canvas) -> None:
        heading = "" if self.ride.mode.demo else self.stakes_heading
        begin_page(canvas, heading or "THE FINISH", self.ride.mode.title)
        self._photo.draw(canvas, FRect(16, 72, canvas.width - 32, 196))
        top, bottom = 276 + RULER_HEIGHT, verdict_top(canvas) - 8
        self._table.draw(canvas, FRect(16, top, canvas.width - 362, bottom - top))
        card = FRect(canvas.width - 336, top + 4, 320, bottom - top - 4)
        canvas.panel(card, "TEAMS", "points")
        teams = zip(self._result.points.items(), self._kits, strict=False)
        ranked = sorted(teams, key=lambda team: -team[0][1])
        height = min(44, (card.height - 44) / len(ranked))
        for ((name, points), kit), y in rows(ranked, card.y + 36, height):
            ink = ink_on(kit.jersey)
            canvas.chip(str(points), card.right - 62, y, 46, kit.jersey, ink, height - 6, 0.55 * height)
            canvas.text(capitalised(name), card.x + 16, y, 0.5 * height, WHITE, "head", max_width=220)
        self.draw_why(canvas, self._verdict)
        self.draw_hints(canvas, None, [Hint(UP_DOWN, "Scroll")], f"Random seed {self._result.seed}")

    def _crossing(self, rider: LanePlacing, time_s: float) -> Crossing:
        kit, across_m = self._kits[(rider.number - 1) // self.run.setup.rules.riders], -rider.lane * LANE_M
        return Crossing(rider.place, rider.number, kit, rider.player, time_s, rider.finish_mps, across_m)

    def _cells(self, index: int, placing: LanePlacing) -> list[str]:
        energy, when = self.run.setup.rules.energy, time_or_gap(self._result, placing)
        if not when:
            short = distance_words(max(1.0, self._result.distance_m - placing.reached_m))
            when = f"{'Out of time' if placing.energy else 'Empty'}, {short} short"
        place = str(placing.place) if placing.time_s else "–"
        shelter, left = f"{placing.draft_share(energy):.1%}", f"{placing.energy / energy:.1%}"
        return [place, capitalised(placing.name), when, shelter, left, str(placing.points or "")]
