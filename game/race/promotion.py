"""The results of a race against one level of rivals: its photo finish, and the offer of the next level."""

from collections.abc import Sequence

from pygame import FRect

from game.race.confetti import draw_confetti
from game.race.fanfare import Honour, promotion
from game.race.live import start
from game.race.photo import Photo
from game.race.results import ResultsScene
from game.race.two_players import draw_score, is_between_players
from game.race.verdict import Verdict
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, Hint, Hints
from game.ui.advice import in_the_players_terms
from game.ui.easing import glide
from saves.header import Header
from saves.schema import Choices
from sim.core.rivals import RIVALS
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, WHITE, Kit

_SCROLL_PER_S = 1.2
_SPEECH_SIZE, _SPOKEN_UNTIL_S = (440, 64), 6.0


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
    photo: Photo
    earned: str | None = None
    _shown_s = 0.0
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

    def update(self, elapsed_s: float) -> None:
        self._shown_s += elapsed_s
        self.photo.scroll(self.app.keys.axis(Action.RIGHT, Action.LEFT) * _SCROLL_PER_S * elapsed_s)
        self.app.keys.forget_presses()

    @property
    def photo_hints(self) -> Hints:
        return [Hint(LEFT_RIGHT, "Move the photo")] if self.photo.scrolls else []

    def draw_photo(self, canvas: Canvas, box: FRect, kits: Sequence[Kit], is_a_win: bool) -> None:
        """A rival's parting word slides in over it, and out again. `kits` are in the start list's order."""
        self.photo.draw(canvas, box)
        if is_a_win:
            draw_confetti(canvas, box, self._shown_s)
        shown = glide(self._shown_s, 0.8) - glide(self._shown_s, _SPOKEN_UNTIL_S)
        if (said := self.parting_word) and shown:
            speaker = next(rider for rider in self.run.recording.result.riders if rider.name == said.name)
            speech = FRect(self.photo.clearest_corner(box, _SPEECH_SIZE[0]), _SPEECH_SIZE)
            said.draw(canvas, kits[speaker.number - 1], speech.move(-speech.right * (1 - shown), 0))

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
