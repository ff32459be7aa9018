"""What every results screen does: retry, go on, replay and export."""

from collections.abc import Mapping
from pathlib import Path

from game.keys import Action
from game.race.live import start
from game.race.mode import Ride
from game.race.replay import export
from game.scene import Scene
from levels.challenges import is_challenge
from saves.run_file import Run
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, INK, SLATE, Colour
from sprites.pen import Point

SHARED_HINTS = (("V", "Replay"), ("E", "Export CSV"), ("ESC", "Back"))
_VERDICT_HEIGHT = 50


class ResultsScene(Scene):
    stays_under_a_drop = False

    def __init__(self, ride: Ride, run: Run, next_race: Ride | None) -> None:
        """With no next race, Enter goes back."""
        super().__init__(ride.app)
        self.ride = ride
        self.run = run
        self._next_race = next_race

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.15}

    def press(self, action: Action) -> None:
        if action is Action.RETRY and not self.ride.once:
            self.app.swap(start(self.ride.retried()))
        elif action is Action.CONFIRM and self._next_race:
            self.app.swap(start(self._next_race))
        elif action is Action.CONFIRM:
            self.app.pop()
        elif action is Action.REPLAY:
            self.app.push(self.ride.mode.new_replay(self.app, self.run))
        elif action is Action.EXPORT:
            export(self.app, self.run)
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.press(Action.CONFIRM)

    def drop(self, path: Path) -> Scene | None:
        return None if self.ride.once or is_challenge(path) else start(self.ride.against(path))


def verdict_top(canvas: Canvas) -> float:
    return canvas.height - HINT_BAR_HEIGHT - _VERDICT_HEIGHT - 6


def draw_verdict(canvas: Canvas, title: str, colour: Colour, reason: str, advice: str) -> None:
    top, width = verdict_top(canvas), canvas.width - 32
    canvas.slab(16, top, width, _VERDICT_HEIGHT, SLATE, shadow=False)
    canvas.slab(16, top, 128, _VERDICT_HEIGHT, colour, shadow=False)
    canvas.text(title, 80, top + _VERDICT_HEIGHT / 2, 22, INK, "head", 0.5, max_width=108)
    canvas.text(reason, 160, top + 16, 19, max_width=width - 164)
    canvas.text(advice, 158, top + 37, 15, AMBER, max_width=width - 164)
