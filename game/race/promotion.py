"""Results that offer the next level of rivals to a player who has earned it."""

from game.race.live import start
from game.race.results import ResultsScene
from game.race.verdict import Verdict
from game.shell.actions import Action
from game.shell.hints import Hint, Hints
from game.ui.advice import in_the_players_terms
from saves.schema import Choices
from sim.core.rivals import RIVALS
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, WHITE


def next_level(rivals: str) -> str | None:
    return next(iter(RIVALS[RIVALS.index(rivals) + 1 :]), None)


class PromotionResults(ResultsScene):
    """The mode's setup, and the choices that it `remembers`, each have a field `rivals`."""

    remembers: type[Choices]
    earned: str | None = None
    repeats_arrows = scrolls_with_wheel = False

    def with_offer(self, verdict: Verdict) -> Verdict:
        offer = f"You have earned {self.earned} rivals: press $up to race them."
        return verdict._replace(advice=offer) if self.earned else verdict

    @property
    def offer_hints(self) -> Hints:
        return [Hint(Action.UP, f"{self.earned.capitalize()} rivals")] if self.earned else []

    def press(self, action: Action) -> None:
        if action is Action.UP and self.earned and (onward := self._next_race) and not self.app.scripted:
            self.app.remember(self.app.settings.of(self.remembers), rivals=self.earned)
            self.app.swap(start(onward._replace(mode=onward.mode.with_setup(rivals=self.earned))))
        else:
            super().press(action)

    def draw_badge(self, canvas: Canvas) -> None:
        """In the top right corner: the offer, or else whether the race counts."""
        if self.earned:
            offer = in_the_players_terms(self.app, f"EARNED: $up FOR {self.earned.upper()} RIVALS")
            canvas.chip(offer, canvas.width - 326, 38, 310, GOLD, INK, 38, 22)
        else:
            badge = "OFFICIAL" if self.run.recording.result.ranked else "DEMO"
            canvas.chip(badge, canvas.width - 116, 38, 100, WHITE, INK, 26, 17)
