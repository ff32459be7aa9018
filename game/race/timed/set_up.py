"""What the set-up screens of timed races share: the ghost and the best times."""

from collections.abc import Mapping
from pathlib import Path

from pygame import FRect

from game.race.live import start
from game.race.mode import Ride
from game.race.set_up import SetUpScene
from game.race.timed.cards import Medals, draw_medals_card, medals_awarded
from game.race.timed.ghost import BEST
from game.race.timed.practice_screens import PRACTICE_NOTE, SplitChooser
from game.shell.scene import Scene
from game.ui.menu import Item, cycled
from saves.library import ListedRun
from sprites.canvas import Canvas

MEDAL_GHOSTS = {name: f"{name.capitalize()} medal" for name in ("bronze", "silver", "gold", "derny")}


class TimedSetUp(SetUpScene):
    ghosts: Mapping[str, str]  # those that the mode knows by name
    ghost: str | None = BEST
    runs: list[ListedRun]  # on the chosen board, fastest first

    def ghost_option(self) -> Item:
        names = dict([(BEST, "Your best"), *self.ghosts.items(), (None, "None")])

        def change(step: int) -> None:
            self.ghost = cycled(list(names), self.ghost, step)
            self.rebuild_mode()

        note = "Or choose any run in Records, or drop its file here."
        return Item("Ghost", self.ride, lambda: names[self.ghost], change, note)

    def practice_option(self) -> Item:
        """For a `PracticeMode`."""

        def choose_split() -> None:
            self.app.push(SplitChooser(Ride(self.app, self.mode), self.draw, self.app.push))

        return Item("Practise", choose_split, note=PRACTICE_NOTE)

    def draw_medals(self, canvas: Canvas, box: FRect, medals: Medals, note: str = "") -> None:
        best_s = self.runs[0].time_s if self.runs else None
        draw_medals_card(canvas, box, medals, best_s, note, medals_awarded(self.runs))

    def drop(self, path: Path) -> Scene:
        return start(Ride(self.app, self.mode.against(path)))
