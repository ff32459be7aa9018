"""Results that offer the next level of rivals to a player who has earned it."""

from game.race.fanfare import Honour, promotion
from game.race.live import start
from game.race.results import ResultsScene
from game.race.two_players import draw_score, is_between_players
from game.race.verdict import Verdict
from game.shell.actions import Action
from game.shell.hints import Hint, Hints
from game.ui.advice import in_the_players_terms
from saves.header import Header
from saves.schema import Choices
from sim.core.rivals import RIVALS
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, WHITE


def next_level(rivals: str) -> str | None:
    return next(iter(RIVALS[RIVALS.index(rivals) + 1 :]), None)


def _is_the_same_win(header: Header, win: Header) -> bool:
    """Whether a person has won that kind of race before, against as many rivals of that level."""
    then, now = header.summary, win.summary
    alike = (then.board.mode, then.rivals) == (now.board.mode, now.rivals) and then.riders >= now.riders
    return alike and then.place == 1 and not {"demo", "scripted"} & {*header.marks}


class PromotionResults(ResultsScene):
    """The mode's setup, and the choices that it `remembers`, each have a field `rivals`."""

    remembers: type[Choices]
    earned: str | None = None
    repeats_arrows = scrolls_with_wheel = False

    def honour(self) -> Honour | None:
        """Only the first win over a level of rivals is celebrated, though each one offers the next."""
        if not self.earned:
            return None
        this = self.run.header
        runs = self.app.library.listing().runs
        earlier = (
            run.header for run in runs if run.header.date != this.date and not run.is_a_duel_of_players
        )
        if any(_is_the_same_win(header, this) for header in earlier):
            return None
        beaten = f"Your first {self.ride.mode.help.title.lower()} win over {this.summary.rivals} rivals."
        return promotion(self.earned, f"{self.earned.capitalize()} rivals", beaten)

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
        """In the top right corner: two players' score, the offer, or else whether the race counts."""
        if is_between_players(self.run.recording.result):
            draw_score(canvas, self.app)
        elif self.earned:
            offer = in_the_players_terms(self.app, f"EARNED: $up FOR {self.earned.upper()} RIVALS")
            canvas.chip(offer, canvas.width - 326, 38, 310, GOLD, INK, 38, 22)
        else:
            badge = "OFFICIAL" if self.run.recording.result.ranked else "DEMO"
            canvas.chip(badge, canvas.width - 116, 38, 100, WHITE, INK, 26, 17)
