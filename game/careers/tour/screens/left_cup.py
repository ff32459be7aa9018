"""A cup that outlasts its screens: the races come through are stored, and ridden again unseen to resume."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice, repeat
from typing import Any

import msgspec

from game.careers.tour.attempt import Attempt, Heat, Hold
from game.careers.tour.judging import Contest, Outcome, is_through, race_title
from game.careers.tour.screens.loading import wait_for_kernels
from game.race.background import in_background
from game.shell.app import App
from saves.cups import CupRace, load_cup, save_cup
from sprites.cache import Work


class LeftCup:
    """For an event of one race, it never holds anything."""

    def __init__(self, app: App, contest: Contest) -> None:
        self._app, self._contest = app, contest
        self._races: list[CupRace] = []  # of the latest try
        if contest.plan.cup:
            app.saver.wait()
            with app.notices.on_failure("This cup starts again."):
                self._races = load_cup(contest.event)[: len(contest.heats) - 1]
        self.rounds = len(self._races)  # how many of them are kept

    def note(self, outcome: Outcome, commands: Sequence[Hold]) -> None:
        """Takes in the race just judged. A lost one is left to ride again; a finished cup is forgotten."""
        if self._contest.plan.cup:
            *earlier, last = outcome.attempts
            race = CupRace(msgspec.to_builtins(commands), last.race.fingerprint())
            self._races[len(earlier) :] = [race]
            self.keep(outcome.rounds if outcome.rounds < len(self._contest.heats) else 0)

    def keep(self, rounds: int) -> None:
        if self._contest.plan.cup:
            self.rounds, event = rounds, self._contest.event
            write = partial(save_cup, event, self._races[:rounds])
            self._app.saver.save_off_the_frame((LeftCup, event.id), "The cup", write)

    def ridden_again(self) -> Work[list[Attempt]]:
        """The kept races, up to any that comes out otherwise because its event or model has changed."""
        attempts: list[Attempt] = []
        for heat, race in zip(self._contest.heats, self._races[: self.rounds], strict=False):
            yield from wait_for_kernels(self._app, heat)
            if not (attempt := (yield from in_background(partial(_ride_again, heat, race)))):
                self._app.notices.warn(f"This cup has changed, so it goes back to: {race_title(heat.plan)}.")
                break
            attempts.append(attempt)
        self.rounds = len(attempts)
        return attempts


def _ride_again(heat: Heat, race: CupRace) -> Attempt | None:
    """Step by step as on screen, where a race goes on for a moment after the player is out of it."""
    attempt, opening = heat.begin(), heat.opening.recording.commands if heat.opening else []
    kind: Any = list[tuple[int, tuple[heat.spec.schema.command, ...]]]  # type: ignore[name-defined]
    try:
        steps = chain.from_iterable(
            repeat(held, count) for count, held in msgspec.convert(race.commands, kind)
        )
        for held in islice(steps, sum(count for count, _ in opening), None):
            if attempt.over or attempt.race.done:
                break
            attempt.note(attempt.race.step(held))
    except (ValueError, OverflowError):
        return None
    attempt.finish()
    return attempt if attempt.race.fingerprint() == race.fingerprint and is_through(attempt) else None
