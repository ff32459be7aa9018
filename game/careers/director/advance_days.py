"""Days passing behind a progress bar. The races run in a thread, on a copy, so the window stays alive."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from game.careers.director.session import DirectorSession
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.progress import draw_progress
from game.ui.screen import Screen
from levels.courses import NAMED_COURSES
from saves import director_words as words
from sim.director_career import days
from sim.director_career.state import DirectorCareer
from sim.stored import deep_copy
from sprites.canvas import Canvas


class AdvanceDays(Screen):
    """Advances the career to the morning of `until`, or until `stops` is true or the player presses Back."""

    def __init__(self, session: DirectorSession, until: int, stops: Callable[[DirectorCareer], bool]) -> None:
        super().__init__(session.app)
        self._session, self._career = session, deep_copy(session.career)
        self._from, self._until, self._stops = session.career.day, until, stops
        self._asked_to_stop = False
        worker = ThreadPoolExecutor(1)
        self._work = worker.submit(self._advance)
        worker.shutdown(wait=False)

    def update(self, elapsed_s: float) -> None:
        if self._work.done():
            self.app.pop()

    def press(self, action: Action) -> None:
        self._asked_to_stop |= action is Action.BACK

    def close(self) -> None:
        self._asked_to_stop = True
        self._work.result()
        self._session.save(self._career)

    def draw(self, canvas: Canvas) -> None:
        day = self._career.day
        racing = "  ·  ".join(race.name for race in self._career.races if race.first <= day <= race.last)
        share = (day - self._from) / max(1, self._until - self._from)
        draw_progress(canvas, words.day_words(day).upper(), racing or "Training", share)
        canvas.hints([Hint(Action.BACK, "Stop after this day")])

    def _advance(self) -> None:
        career, ride = self._career, days.delegate(NAMED_COURSES)
        while career.day < self._until and not career.is_over:
            days.pass_day(career, ride)
            if self._asked_to_stop or self._stops(career):
                return
