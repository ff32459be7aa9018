"""The winner's finish, shown again for a player who was not there to see it, or slowly if it was close."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.race.finish import IN_REACH_S, rolled_on
from game.race.interlude import Interlude
from game.race.mode import Ride
from saves.run_file import Run
from sim.core.race import View
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE

_CLOSE_S = 0.06  # about half a length

# Times on the screen, and the times from the winner's crossing that they show
_Timing = tuple[Sequence[float], Sequence[float]]
_PLAIN = (0.0, 3.2), (-1.0, 2.2)
_SLOW = (0.0, 0.5, 2.5, 4.0), (-0.8, -0.3, 0.1, 1.6)


def replay_the_winner(ride: Ride, run: Run, winner: int) -> None:
    """Pushes it for one person who rode to the line and has not asked to skip. `winner` is an index."""
    result = run.recording.result
    won_s, second_s = (*(rider.time_s for rider in result.riders), None)[:2]
    alone = sum(each.player for each in result.riders) == 1 and not ride.mode.demo
    if won_s and (yours_s := result.player.time_s) and alone and ride.was_seen_out and ride.app.attended:
        is_close = second_s is not None and second_s - won_s < _CLOSE_S
        if is_close or yours_s - won_s >= IN_REACH_S:
            ride.app.push(WinnerReplay(ride, run, winner, won_s, is_close))


class WinnerReplay(Interlude):
    wipes_in = True

    def __init__(self, ride: Ride, run: Run, winner: int, won_s: float, slow: bool) -> None:
        self._timing: _Timing = _SLOW if slow else _PLAIN
        self._words = "SLOW MOTION" if slow else "THE FINISH"
        super().__init__(ride.app, self._timing[0][-1], "Go on", ride.rules.can_retry)
        self._recording, self._won_s = run.recording, won_s
        self.broadcast = ride.mode.new_broadcast(ride.app)
        self.broadcast.watched, self.broadcast.stakes = winner, ride.stakes
        self.broadcast.follow(self.view, 0.0)

    @property
    def view(self) -> View:
        time_s = self._won_s + float(np.interp(self._elapsed_s, *self._timing))
        last = self._recording.trace.views[-1]
        return (
            rolled_on(last, time_s - last.time_s)
            if time_s > last.time_s
            else self._recording.trace.at(time_s)
        )

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self.broadcast.follow(self.view, elapsed_s)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.35}

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        self.broadcast.draw(canvas, self.view, self._recording.events, live=False)
        canvas.chip(self._words, canvas.width / 2 - 80, canvas.height - 58, 160, WHITE, INK, 30, 20)
