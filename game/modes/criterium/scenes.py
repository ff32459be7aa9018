"""The screen on which a criterium is ridden."""

from pygame import FRect

from game.modes.criterium.start_list import StartList
from game.race.countdown import Countdown
from game.race.live import RaceScene
from game.race.marks import draw_tapped_on
from game.race.mode import Ride
from game.race.pedals import Pedals
from game.race.regulars import opening_word
from sprites.canvas import Canvas
from sprites.palette import NAVY, WHITE

_BEAT_S = 0.6
_REMARK_S = 2.5  # after the gun, for which a rival's line stays up
_LINGER_S = 3.0  # once the players are home or out


class CriteriumScene(RaceScene):
    follows_others = True

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        self._countdown = Countdown(self.app, _BEAT_S, "gun")
        self._lingered_s = 0.0
        names = [entrant.name for entrant in self.mode.setup.entrants]
        self._said = None if self.mode.demo or self.two_players else opening_word(self.app, names)
        self._kits = dict(zip(names, StartList(self.mode.setup).kits, strict=True))
        if not (self.mode.demo or self.app.scripted):
            self._countdown.start()

    def play(self, elapsed_s: float, speed: float) -> None:
        if self._countdown.count:
            self._countdown.update(elapsed_s)
        else:
            super().play(elapsed_s, speed)

    def update(self, elapsed_s: float) -> None:
        """Nobody waits for the tail, which is ridden out unseen."""
        super().update(elapsed_s)
        if self.app.showing(self) and self.broadcast.player_is_out(self.view):
            self._lingered_s += elapsed_s
            if self._lingered_s > _LINGER_S:
                self.come_to_an_end()

    def draw_race(self, canvas: Canvas) -> None:
        super().draw_race(canvas)
        if self._countdown.count:
            middle = canvas.width / 2 + 250  # beside the grid
            self._countdown.draw(canvas, middle, 245)
            words = "GET READY" if self.runner.resumed else "ROLLING START"
            canvas.chip(words, middle - 84, 318, 150, NAVY, WHITE, 26, 18)
        if self._said and self.time_s < _REMARK_S:
            box = FRect(canvas.width - 476, canvas.height - 300, 460, 72)
            self._said.draw(canvas, self._kits[self._said.name], box)
        tapped_on = [each for each in self.runner.sources if isinstance(each, Pedals) and each.sprinting]
        if self.app.toggles and tapped_on and not self.two_players:
            draw_tapped_on(canvas, 16, canvas.height - 216, 252)
