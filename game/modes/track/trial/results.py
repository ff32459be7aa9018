"""A trial's results: the time, its medal, the splits and speed against the ghost, and where the time went."""

from pygame import FRect

from game.modes.track.trial.verdict import verdict
from game.race.mode import Ride
from game.race.timed.cards import Medals, draw_gap
from game.race.timed.ghost import Ghost, TimesToBeat
from game.race.timed.results import TimedResults
from game.ui.advice import in_the_players_terms
from game.ui.help import Topic
from game.ui.layout import rows, split_across
from game.ui.words import clock, heading_case
from saves.run_file import Run
from sim.track.setup import TrialSetup
from sim.track.trial.losses import losses_s
from sprites.canvas import Canvas
from sprites.palette import AMBER, MIST, SLATE, WHITE

_SHORTEST_SCALE_S = 0.3  # so that a small loss looks small
_LOSSES = Topic("Time lost", AMBER, "Your ride, ridden again with one thing done as the computer does it.")


class TrialResults(TimedResults):
    gauges = (*TimedResults.gauges, _LOSSES)

    def __init__(self, ride: Ride, run: Run, to_beat: TimesToBeat, medals: Medals, best: TrialSetup) -> None:
        super().__init__(ride, run, to_beat, medals)
        setup = run.setup
        note = f"{setup.rank}  ·  {setup.velodrome.name}  ·  gear {setup.entrant.gear}"
        self.heading = heading_case(ride.mode.help.title), note
        self._timing = run.header.summary.timing
        self.losses_s = losses_s(setup, run.recording, best) if self._timing and not setup.pacing else {}
        reason, advice = verdict(setup, run.recording, best, self.losses_s)
        self.verdict = in_the_players_terms(self.app, reason), advice  # a missed lunge's reason names a key
        charted = [Ghost.of(run, "This ride"), self.ghost] if self._timing else []
        self.curves = [ghost.curve for ghost in charted if ghost]

    def draw_below(self, canvas: Canvas, box: FRect) -> None:
        if self.losses_s:
            box, losses = split_across(box, None, 328)
            self._draw_losses(canvas, losses)
        super().draw_below(canvas, box)

    def _draw_losses(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "TIME LOST", "to the computer’s way")
        most_s = max(self.losses_s.values())
        full_bar_s = max(most_s, _SHORTEST_SCALE_S)
        for (part, loss_s), y in rows(
            list(self.losses_s.items()), box.y + 40, min(56, (box.height - 52) / 5)
        ):
            colour = AMBER if loss_s == most_s > 0 else MIST
            canvas.text(part.upper(), box.x + 20, y, 18, WHITE, "head")
            canvas.rect(SLATE, box.x + 108, y - 6, 130, 12)
            canvas.rect(colour, box.x + 108, y - 6, 130 * loss_s / full_bar_s, 12)
            canvas.text(f"{loss_s:.2f} s", box.right - 20, y, 18, colour, "head", 1)

    def draw_card(self, canvas: Canvas, box: FRect) -> None:
        against = f"ghost: {self.ghost.label}"[:36] if self.ghost else ""
        canvas.panel(box, "SPLITS", against)
        if self._timing is None:
            canvas.text("Nothing was timed.", box.centerx, box.centery, 18, MIST, align=0.5)
            return
        splits_s, theirs_s = self._timing.splits_s, self.ghost.timing.splits_s if self.ghost else ()
        row = min(40, (box.height - 62) / len(splits_s))
        canvas.label("CLOCK", box.x + 190, box.y + 42, 1)
        canvas.label("SECTION", box.x + 270, box.y + 42, 1)
        canvas.label("TO GHOST" if theirs_s else "", box.right - 34, box.y + 42, 1)
        for index, (before_s, split_s) in enumerate(zip((0.0, *splits_s), splits_s, strict=False)):
            y = box.y + 52 + (index + 0.5) * row
            canvas.slab(box.x + 14, y - row / 2 + 2, box.width - 28, row - 4, SLATE, shadow=False)
            distance_m = self._timing.length_m * (index + 1) / len(splits_s)
            canvas.text(f"{distance_m:.0f} m", box.x + 84, y, 17, MIST, align=1)
            canvas.text(clock(split_s), box.x + 190, y, 20, WHITE, "head", 1)
            canvas.text(f"{split_s - before_s:.3f}", box.x + 270, y, 17, MIST, align=1)
            if index < len(theirs_s):
                draw_gap(canvas, split_s - theirs_s[index], box.right - 106, y)
        passes_s = self.run.recording.result.riders[0].passes_s
        if len(passes_s) > 1:
            latest = "Last passes: " + "   ".join(clock(pass_s) for pass_s in passes_s[-12:])
            canvas.paragraph(latest, box.x + 18, box.y + 76 + len(splits_s) * row, box.width - 36, 16, MIST)
