"""A trial's results: the time, its medal, the splits and speed against the ghost, and where the time went."""

from collections.abc import Sequence

from pygame import FRect

from game.race.mode import Ride
from game.race.results import SHARED_HINTS, ResultsScene, draw_verdict, verdict_top
from game.records.chart import draw_speed_chart
from game.records.ghost import Ghost
from game.records.words import MODE_NAMES
from game.trial.panels import draw_gap, draw_medal, draw_medals
from game.trial.verdict import verdict
from game.ui.words import clock, ordinal
from saves.run_file import Run
from sim.track.trial.medals import medals
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, MIST, SLATE, WHITE

_LEFT_WIDTH = 400
_TOP_HEIGHT = 196


class TrialResults(ResultsScene):
    def __init__(self, ride: Ride, run: Run, ghost: Ghost | None, earlier_times_s: Sequence[float]) -> None:
        super().__init__(ride, run, ride.retried())
        setup = run.setup
        self._timing = run.header.summary.timing
        self._ghost = ghost
        self._earlier_s = earlier_times_s
        self._medals = medals(setup.mode, setup.velodrome, setup.rank)
        self._verdict = verdict(setup, run.recording, self._medals[0].setup)
        self._charted = [Ghost.of(run, "This ride"), *([ghost] if ghost else [])] if self._timing else []

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        setup, bottom = self.run.setup, verdict_top(canvas) - 8
        note = f"{setup.rank}  ·  {setup.velodrome.name}  ·  gear {setup.entrant.gear}"
        canvas.heading(MODE_NAMES[setup.mode].upper().replace(" M", " m"), note)
        marks = ", ".join(self.run.header.marks).upper() or ("OFFICIAL" if self._timing else "UNFINISHED")
        width = canvas.measure(marks, 17, "head") + 32
        canvas.chip(marks, canvas.width - width - 16, 38, width, WHITE, INK, 26, 17)
        self._draw_time(canvas, FRect(16, 72, canvas.width - 368, _TOP_HEIGHT))
        canvas.card(canvas.width - 344, 72, 328, _TOP_HEIGHT, "MEDALS")
        own_s = [self._timing.time_s] if self._timing and self.run.header.ranked else []
        draw_medals(
            canvas,
            canvas.width - 326,
            108,
            290,
            self._medals,
            min([*own_s, *self._earlier_s], default=None),
            37,
        )
        top = 80 + _TOP_HEIGHT
        self._draw_splits(canvas, FRect(16, top, _LEFT_WIDTH, bottom - top))
        draw_speed_chart(
            canvas, FRect(24 + _LEFT_WIDTH, top, canvas.width - _LEFT_WIDTH - 40, bottom - top), self._charted
        )
        draw_verdict(canvas, "WHY", WHITE, *self._verdict)
        canvas.hints([("ENTER", "Go again"), *SHARED_HINTS])

    def _draw_time(self, canvas: Canvas, box: FRect) -> None:
        canvas.card(box.x, box.y, box.width, box.height)
        if self._timing is None:
            canvas.text("NO TIME", box.x + 32, box.centery, 96, MIST, "head")
            return
        time_s, medal = self._timing.time_s, self.run.header.medal
        right = box.x + 52 + canvas.text(clock(time_s), box.x + 32, box.y + 76, 112, WHITE, "head")
        canvas.text(f"{3.6 * self._timing.length_m / time_s:.1f} km/h", right, box.y + 106, 20, MIST)
        standing, record = self._standing(time_s)
        width = canvas.measure(standing, 22, "head") + 40
        canvas.chip(
            standing,
            box.x + 28,
            box.y + 156,
            width,
            GOLD if record else SLATE,
            INK if record else WHITE,
            36,
            22,
        )
        if medal:
            draw_medal(canvas, medal, box.right - 110, box.y + 80, 54)
            canvas.text(f"{medal.upper()} MEDAL", box.right - 110, box.y + 160, 22, WHITE, "head", 0.5)
        elif self.run.header.ranked:
            short = f"{time_s - self._medals[-1].time_s:.3f} s from bronze"
            canvas.text(short, box.right - 28, box.y + 156, 20, MIST, align=1)

    def _standing(self, time_s: float) -> tuple[str, bool]:
        if not self.run.header.ranked:
            return "THE COMPUTER’S RIDE: NOT RANKED", False
        if not self._earlier_s:
            return "YOUR FIRST RECORD HERE", True
        gap_s = time_s - self._earlier_s[0]
        if gap_s < 0:
            return f"NEW RECORD, BY {-gap_s:.3f} s", True
        place = 1 + sum(earlier_s <= time_s for earlier_s in self._earlier_s)
        return f"{ordinal(place)} ON THE BOARD, {gap_s:.3f} s OFF YOUR BEST", False

    def _draw_splits(self, canvas: Canvas, box: FRect) -> None:
        against = f"ghost: {self._ghost.label}"[:36] if self._ghost else ""
        canvas.card(box.x, box.y, box.width, box.height, "SPLITS", against)
        if self._timing is None:
            canvas.text("Nothing was timed.", box.centerx, box.centery, 18, MIST, align=0.5)
            return
        splits_s, theirs_s = self._timing.splits_s, self._ghost.timing.splits_s if self._ghost else ()
        row = min(40, (box.height - 50) / len(splits_s))
        for index, (before_s, split_s) in enumerate(zip((0.0, *splits_s), splits_s, strict=False)):
            y = box.y + 38 + (index + 0.5) * row
            canvas.slab(box.x + 14, y - row / 2 + 2, box.width - 28, row - 4, SLATE, shadow=False)
            canvas.text(
                f"{self._timing.length_m * (index + 1) / len(splits_s):.0f} m",
                box.x + 84,
                y,
                17,
                MIST,
                align=1,
            )
            canvas.text(clock(split_s), box.x + 190, y, 20, WHITE, "head", 1)
            canvas.text(f"{split_s - before_s:.3f}", box.x + 270, y, 17, MIST, align=1)
            if index < len(theirs_s):
                draw_gap(canvas, split_s - theirs_s[index], box.right - 106, y)
        passes_s = self.run.recording.result.riders[0].passes_s
        if len(passes_s) > 1:
            latest = "Last passes: " + "   ".join(clock(pass_s) for pass_s in passes_s[-12:])
            canvas.paragraph(latest, box.x + 18, box.y + 62 + len(splits_s) * row, box.width - 36, 16, MIST)
