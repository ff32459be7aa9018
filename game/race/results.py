"""What every results screen does: retry, go on, replay and export."""

from collections.abc import Mapping
from pathlib import Path

from game.race.fanfare import Honour, celebrate
from game.race.live import start
from game.race.mode import Ride
from game.race.podium import STEPS, PodiumScene
from game.race.race_podium import with_word_from
from game.race.regulars import parting_word
from game.race.replay import EXPORT, export, replay_scene
from game.race.rivalry import Said
from game.race.verdict import draw_verdict
from game.shell.actions import Action
from game.shell.hints import BACK, HELP, Hint, Hints
from game.shell.scene import Scene
from game.shell.sound.cues import SILENCE, Cue
from game.ui.advice import Advice, in_the_players_terms
from game.ui.help import HelpPage, Topic
from game.ui.options_screen import Option
from game.ui.screen import Screen
from game.ui.words import ordinal
from levels.challenges import is_challenge
from saves.run_file import Run
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, WHITE, Colour

_KEYS = (Hint(Action.REPLAY, "Watch the replay"), Hint(Action.EXPORT, "Export the run as CSV"), BACK)
_WHY = Topic("Why", AMBER, "The strip along the foot names what mattered most, and what to try next.")
PHOTO_GAUGES = (
    Topic(
        "Photo finish",
        WHITE,
        "As a slit camera sees the line: across it is time, with the winner on the right. A "
        "slower rider comes out longer.",
    ),
    Topic("Seeded", CYAN, "The order on paper, before the start. 1 is the favourite."),
)


class ResultsScene(Screen):
    gauges: tuple[Topic, ...] = ()  # for its help
    keeps_open_on_file_drop = False
    wipes_in = holds_collections = click_is_enter = True
    parting_word: Said | None = None  # from a rival who had no podium to say it on

    def __init__(self, ride: Ride, run: Run, next_race: Ride | None) -> None:
        """With no next race, Enter goes back."""
        super().__init__(ride.app)
        self.ride = ride
        self.run = run
        self._next_race = next_race

    @property
    def place(self) -> int | None:
        """The player's, if he was placed."""
        you = self.run.recording.result.player
        return you.place if you.time_s else None

    @property
    def stakes_heading(self) -> str:
        return self.ride.stakes.heading(self.place)

    @property
    def deserves_a_podium(self) -> bool:
        """A win does, and so does second or third unless it is last, or only a way into the next round."""
        stakes, place, riders = self.ride.stakes, self.place, self.run.header.summary.riders
        if not (stakes.podium and place and riders > 1):
            return False
        qualifying = self.ride.rules.stakes is None and bool(stakes.missed)
        return place == 1 or (place <= STEPS and place < riders and not qualifying)

    def honour(self) -> Honour | None:
        """The promotion, record or medal that the ride has earned."""
        return None

    def open(self) -> None:
        """Takes the race's place. A person first sees its podium and its honour, if it has them."""
        app, ride = self.app, self.ride
        app.swap(self)
        if ride.mode.demo or not app.attended:
            return
        said = parting_word(ride, self.run)
        if honour := self.honour():
            celebrate(app, honour, "Results", ride.rules.can_retry)
        if self.deserves_a_podium and (podium := ride.mode.podium(app, self.run)):
            options = [Option(Hint(Action.CONFIRM, "Go on" if honour else "Results"), app.pop)]
            options += [Option(hint, self._retry_from_above) for hint in ride.retry_hints]
            options.append(Option(Hint(Action.REPLAY, "Replay"), lambda: self.press(Action.REPLAY)))
            app.push(PodiumScene(app, with_word_from(said, podium) if said else podium, options))
        else:
            self.parting_word = said

    def _retry_from_above(self) -> None:
        self.app.back_to(self)
        self.press(Action.RETRY)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.15}

    def music(self) -> Cue:
        return SILENCE

    def help_page(self) -> HelpPage:
        keys = (*self.ride.retry_hints, *_KEYS)
        return self.ride.mode.help._replace(keys=keys, gauges=(_WHY, *self.gauges))

    def draw_verdict(self, canvas: Canvas, title: str, colour: Colour, verdict: tuple[str, Advice]) -> None:
        draw_verdict(canvas, title, colour, verdict[0], in_the_players_terms(self.app, verdict[1]))

    def draw_why(self, canvas: Canvas, verdict: tuple[str, Advice], names_the_place: bool = True) -> None:
        """The verdict on a race among others, in the colour of what the player's place was worth."""
        title = f"WHY {ordinal(self.place)}" if self.place and names_the_place else "WHY"
        self.draw_verdict(canvas, title, self.ride.stakes.colour(self.place), verdict)

    def draw_hints(self, canvas: Canvas, onward: str | None = None, own: Hints = (), note: str = "") -> None:
        """Draws the hint bar. `onward` is what Enter does, if that is not a retry."""
        first = [Hint(Action.CONFIRM, onward or "Retry"), *(self.ride.retry_hints if onward else [])]
        canvas.hints([*first, *own, Hint(Action.REPLAY, "Replay"), EXPORT, HELP, BACK], note)

    def press(self, action: Action) -> None:
        if action is Action.RETRY and self.ride.rules.can_retry:
            self.app.swap(start(self.ride.retried()))
        elif action is Action.CONFIRM and self._next_race:
            self.app.swap(start(self._next_race))
        elif action is Action.CONFIRM:
            self.app.pop()
        elif action is Action.REPLAY:
            self.app.push(replay_scene(self.app, self.ride.mode, self.run))
        elif action is Action.EXPORT:
            export(self.app, self.run)
        else:
            super().press(action)

    def drop(self, path: Path) -> Scene | None:
        return None if not self.ride.rules.can_retry or is_challenge(path) else start(self.ride.against(path))
