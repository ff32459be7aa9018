"""A visit to one event: its tries, a cup's races in turn, the stars that they win, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.careers.tour.attempt import Attempt
from game.careers.tour.judging import Contest, Outcome, race_title
from game.careers.tour.screens.left_cup import LeftCup
from game.careers.tour.screens.loading import EventLoading
from game.careers.tour.screens.results import EventPodium, EventResult, Report
from game.careers.tour.screens.riding import Stint, set_off
from game.careers.tour.screens.rivals import meet_the_rival
from game.careers.tour.screens.stars import award, ladder_of
from game.careers.tour.screens.watching import watch_proof
from game.race.live import RaceScene
from game.race.mode import RETRY, Mode
from game.race.rivalry import Said
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.shell.scene import Scene
from game.ui.options_screen import Option
from levels.tour.event import STARS, TourEvent
from saves.run_file import new_run


class Visit:
    def __init__(self, app: App, contest: Contest, leave: Callable[[TourEvent | None], None]) -> None:
        """`leave` goes back to the route, and on to the card of any event that it is given."""
        self._app, self.contest, self._leave = app, contest, leave
        self.ladder = ladder_of(app)
        self.has_proofs = contest.event.proofs_path.is_file()  # a player's own event needs none
        self.cup = LeftCup(app, contest)
        self._before: Sequence[int] = ()
        self._said: Said | None = None

    def race(self, earlier: Sequence[Attempt] = (), ready: Mode[Any] | None = None) -> Scene:
        return set_off(self._app, Stint(self.contest, earlier, self._note, self._show_result), ready)

    def resume(self) -> Scene:
        """The first race, or the one that a cup had reached."""
        if not self.cup.rounds:
            return self.race()
        return EventLoading(
            self._app, self.contest.heats[self.cup.rounds], self.cup.ridden_again(), self.race
        )

    def _note(self, outcome: Outcome, race: RaceScene) -> None:
        self.cup.note(outcome, race.recorder.commands)
        self._before = self.ladder.stars(self.contest.event)
        self.ladder = award(self._app, self.contest.event, outcome.won)
        self._said = meet_the_rival(self._app, outcome)

    def _show_result(self, outcome: Outcome, race: RaceScene) -> None:
        app, last = self._app, outcome.attempts[-1]
        placed = not last.ended_early and len(last.result.riders) > 1
        own = race.mode.podium(app, new_run(race.mode.setup, race.recorder.recording())) if placed else None
        report = Report(
            outcome, self._before, self.ladder, self._said, self._options(outcome, race.mode), own
        )
        app.back_to(race)
        app.swap(
            EventPodium(app, report) if report.is_on_the_podium else EventResult(app, report, race.draw_race)
        )

    def _options(self, outcome: Outcome, mode: Mode[Any]) -> list[Option]:
        """A retry is of the latest race. A cup begins again from its card."""
        app, attempts = self._app, outcome.attempts
        following = self.ladder.after(self.contest.event)

        def retry() -> None:
            if outcome.is_over:
                self.cup.keep(len(attempts) - 1)
            app.swap(self.race(attempts[:-1], mode))

        if not outcome.is_over:
            title = race_title(self.contest.heats[len(attempts)].plan)
            onward = _enter(f"Next: {title}", lambda: app.swap(self.race(attempts)))
        elif not outcome.won:
            onward = _enter("Try again", retry)
        else:
            onward = _enter("Next event" if following else "The Tour", partial(self._leave, following))
        missed = min(set(range(1, STARS + 1)) - outcome.won, default=STARS)
        watch = Option(
            Hint(Action.REPLAY, f"Watch star {missed}"), partial(watch_proof, app, self.contest, missed)
        )
        back = Option(Hint(Action.BACK, "The Tour"), partial(self._leave, None))
        return [onward, Option(RETRY, retry), *([watch] if outcome.is_over and self.has_proofs else []), back]


def _enter(words: str, act: Callable[[], None]) -> Option:
    return Option(Hint(Action.CONFIRM, words), act)
