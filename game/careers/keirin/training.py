"""Training at the month's track: the 200 m and the kilo, with their records."""

from functools import partial
from typing import Any

from game.careers.keirin.cards import draw_rider
from game.careers.keirin.session import CareerScene, KeirinSession
from game.modes.catalogue import MODES
from game.modes.track.trial.mode import TrialMode
from game.race.live import RaceScene, start
from game.race.loading import LoadingScene
from game.race.mode import IN_A_CAREER, Ride
from game.shell.scene import Scene
from game.ui.advice import in_the_players_terms
from game.ui.facts import draw_facts
from game.ui.layout import split_down
from game.ui.menu import Item
from game.ui.words import clock, heading_case
from levels.keirin_career import circuit
from saves.run_file import Run
from sim.core.recording import Recording
from sim.keirin_career import training
from sim.keirin_career.state import KeirinCareer
from sim.track.athletes import TRIAL_GEARS
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST

_NOTES = {
    "200m": "Trains cadence and force. Wind up high on the banking, dive, "
    "and press $confirm after your pass.",
    "kilo": "Trains endurance and force. $Hold $down $through the count, then $up at the gun.",
}


class _TrainingRide(RaceScene):
    def counts(self) -> bool:
        """Keeps it out of the class records, which are for the class's middle rider."""
        return False


class _TrainingMode(TrialMode):
    race_scene = _TrainingRide

    def medal(self, recording: Recording[Any]) -> None:
        return None

    def show_results(self, ride: Ride, run: Run) -> None:
        ride.app.pop()


def open_training(session: KeirinSession) -> Scene:
    return LoadingScene(session.app, _mode(session.career, "kilo"), lambda: TrainingScene(session))


def _mode(career: KeirinCareer, trial: str) -> _TrainingMode:
    return _TrainingMode(training.trial_setup(career, circuit(), trial), ghost=None)


class TrainingScene(CareerScene):
    def __init__(self, session: KeirinSession) -> None:
        self._latest_s: dict[str, float] = {}
        self._coachs_s = {trial: training.coachs_time_s(session.career, circuit(), trial) for trial in _NOTES}
        super().__init__(session)
        training.let_the_favourite_ride(session.career, circuit())  # saved only with the next step

    def items(self) -> list[Item]:
        notes = {trial: in_the_players_terms(self.app, note) for trial, note in _NOTES.items()}
        trials = [Item(MODES[trial].title, partial(self._ride, trial), note=notes[trial]) for trial in notes]
        note = "The coach takes any trial that you leave. Of one that you ride, your best time counts."
        return [*trials, Item("Done", self.app.pop, note=note)]

    def refresh(self) -> None:
        """Focuses the next trial that is worth riding, so that Enter alone rides each once and leaves."""
        super().refresh()
        left = [row for row, trial in enumerate(_NOTES) if trial not in self.career.current_meeting.trial_pay]
        self.menu.focus = left[0] if left else len(_NOTES)

    def uncover(self) -> None:
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        career, level = self.career, self.career.current_meeting.level
        page = self.draw_frame(canvas, "TRAINING", circuit().track(level).name)
        *cards, rider = split_down(page, 120, 120, 212)
        for trial, box in zip(_NOTES, cards, strict=True):
            canvas.panel(box, heading_case(MODES[trial].title), f"gear {TRIAL_GEARS[trial]}")
            key = training.record_key(level, trial)
            latest_s, best_s = self._latest_s.get(trial), career.personal_bests_s.get(key)
            record = career.circuit_records[key]
            facts = [
                ("JUST NOW", clock(latest_s) if latest_s else "–"),
                ("THE COACH’S TIME", clock(self._coachs_s[trial])),
                ("YOUR BEST HERE", clock(best_s) if best_s else "–"),
                ("CIRCUIT RECORD", clock(record.time_s)),
                ("HELD BY", record.name),
            ]
            draw_facts(canvas, facts, box.x + 18, box.y + 54, box.width - 24, 5)
            pay = career.current_meeting.trial_pay.get(trial)
            paid = "Left to the coach" if pay is None else f"Your ride pays {pay:.0%} of the coach’s"
            colour = MIST if pay is None else GREEN if pay >= 1 else AMBER
            canvas.text(paid, box.right - 18, box.y + 101, 16, colour, "head", 1)
            if latest_s and latest_s == best_s:
                words = "CIRCUIT RECORD" if latest_s == record.time_s else "PERSONAL BEST"
                canvas.chip(words, box.x + 18, box.y + 101, 120, GOLD, INK, 18, 13)
        draw_rider(canvas, rider, self.app, career)

    def _ride(self, trial: str) -> None:
        self.app.push(start(Ride(self.app, _mode(self.career, trial), self._enter, rules=IN_A_CAREER)))

    def _enter(self, run: Run, finished: bool) -> None:
        trial, time_s = run.setup.mode, run.recording.result.player.time_s
        if time_s:
            self._latest_s[trial] = time_s
            self.session.change(lambda career: training.enter_your_ride(career, circuit(), trial, time_s))
