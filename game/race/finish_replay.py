"""The winner's finish, shown again for a player who was not there to see it, or slowly if it was close."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.race.finish import IN_REACH_S, rolled_on
from game.race.interlude import Interlude
from game.race.mode import Ride
from saves.run_file import Run
from sim.core.race import View
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE

_CLOSE_S = 0.06  # about half a length


class Clip(NamedTuple):
    """How a finish is shown."""

    words: str
    screen_s: Sequence[float]  # times on the screen...
    race_s: Sequence[float]  # ...and the times from the winner's crossing that they show
    leads_to: str = "Go on"


PLAIN = Clip("THE FINISH", (0.0, 3.2), (-1.0, 2.2))
SLOW = Clip("SLOW MOTION", (0.0, 0.5, 2.5, 4.0), (-0.8, -0.3, 0.1, 1.6))
ON_THE_LINE = Clip("SLOW MOTION", (0.0, 3.2), (-0.42, 0.1), "Photo finish")


def replay_the_finish(ride: Ride, run: Run, has_line_camera: bool = False, if_missed: bool = True) -> None:
    """Pushes it for one person who rode to the line and has not asked to skip.

    A mode that has a camera on the line shows a close finish from there, to whoever is at the window.
    Without `if_missed`, only a close finish is shown.
    """
    app, result = ride.app, run.recording.result
    won_s, second_s = (*(rider.time_s for rider in result.riders), None)[:2]
    if not won_s or app.headless:
        return
    is_close = second_s is not None and 0 <= second_s - won_s < _CLOSE_S
    alone = sum(each.player for each in result.riders) == 1 and not ride.mode.demo
    if is_close and has_line_camera:
        app.push(FinishReplay(ride, run, ON_THE_LINE))
    elif (yours_s := result.player.time_s) and alone and ride.was_seen_out and app.attended:
        if is_close or (if_missed and yours_s - won_s >= IN_REACH_S):
            app.push(FinishReplay(ride, run, SLOW if is_close else PLAIN))


class FinishReplay(Interlude):
    wipes_in = True

    def __init__(self, ride: Ride, run: Run, clip: Clip) -> None:
        super().__init__(ride.app, clip.screen_s[-1], clip.leads_to, ride.rules.can_retry)
        self.clip, self._recording = clip, run.recording
        self._won_s = ride.mode.won_at_s(run.recording)
        self._won = run.recording.trace.at(self._won_s)
        self.broadcast = ride.mode.new_broadcast(ride.app)
        self.broadcast.watched = run.recording.result.riders[0].number - 1
        self.broadcast.stakes = ride.stakes
        self._follow(0.0)

    @property
    def view(self) -> View:
        time_s = self._won_s + float(np.interp(self._elapsed_s, self.clip.screen_s, self.clip.race_s))
        trace = self._recording.trace
        last = trace.views[-1]
        return rolled_on(last, time_s - last.time_s) if time_s > last.time_s else trace.at(time_s)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._follow(elapsed_s)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.35}

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        if self.clip is ON_THE_LINE:
            self.broadcast.draw_on_the_line(canvas, self.view, self._won)
            corner = 16.0, 40.0  # clear of the riders, who come from the foot of a criterium's picture
        else:
            self.broadcast.draw(canvas, self.view, self._recording.events, live=False)
            corner = canvas.width / 2 - 80, canvas.height - 58
        canvas.chip(self.clip.words, *corner, 160, WHITE, INK, 30, 20)

    def _follow(self, elapsed_s: float) -> None:
        if self.clip is not ON_THE_LINE:  # whose camera stands still
            self.broadcast.follow(self.view, elapsed_s)
