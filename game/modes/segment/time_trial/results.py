"""A time trial's results: a segment's, with a place in the stage where that has medals."""

from pygame import FRect

from game.modes.segment.guide import Guide
from game.modes.segment.results import SegmentResults
from game.modes.segment.time_trial.contest import Contest
from game.race.mode import Ride
from game.race.podium import STEPS
from game.race.timed.ghost import TimesToBeat
from game.ui.facts import draw_facts
from game.ui.words import minutes, ordinal
from saves.run_file import Run
from sprites.canvas import Canvas
from sprites.palette import GOLD, MIST, WHITE


class TimeTrialResults(SegmentResults):
    gauges = tuple(topic for topic in SegmentResults.gauges if topic.name != "Medals")

    def __init__(self, ride: Ride, run: Run, guide: Guide, to_beat: TimesToBeat, contest: Contest) -> None:
        super().__init__(ride, run, guide, to_beat)
        self._contest, self.heading = contest, ("TIME TRIAL", contest.occasion)

    @property
    def deserves_a_podium(self) -> bool:
        time_s = self.run.recording.result.player.time_s
        return self.ride.stakes.podium and time_s is not None and self._contest.place_at(-1, time_s) <= STEPS

    def honour(self) -> None:
        """A stage is for a place, and not for a medal or a record."""

    def _ghost_name(self) -> str:
        return self._contest.rival

    def _draw_outcome(self, canvas: Canvas) -> float:
        box, contest = FRect(16, 72, canvas.width - 32, 140), self._contest
        canvas.panel(box)
        if not (time_s := self.run.recording.result.player.time_s):
            canvas.text("ABANDONED", box.x + 32, box.centery, 80, MIST, "head")
            return box.bottom
        place = contest.place_at(-1, time_s)
        x = box.x + 32 + canvas.text(minutes(time_s), box.x + 32, box.centery, 96, WHITE, "head")
        x += 90 + canvas.text(ordinal(place), x + 44, box.centery, 96, GOLD if place == 1 else MIST, "head")
        best_s = min((splits_s[-1] for splits_s in contest.field_splits_s), default=time_s)
        facts = [
            ("THE NEXT BEST" if place == 1 else "THE WINNER", _against(time_s, best_s)),
            (contest.rival.upper(), _against(time_s, contest.rival_splits_s[-1])),
            ("YOUR SPEED", f"{3.6 * self._guide.road.length_m / time_s:.1f} km/h"),
        ]
        draw_facts(canvas, facts, x, box.centery - 12, box.right - x, len(facts))
        return box.bottom


def _against(time_s: float, his_s: float) -> str:
    gap_s = int(his_s) - int(time_s)
    return f"{minutes(abs(gap_s))} {'slower' if gap_s > 0 else 'faster'}" if gap_s else "The same time"
