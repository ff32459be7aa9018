"""A close finish, shown again slowly before the photo."""

from collections.abc import Mapping
from statistics import fmean

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.race.interlude import Interlude
from game.shell.app import App
from sim.core.trace import Trace
from sim.track.view import riders_in
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE

_BEFORE_S, _AFTER_S = 0.42, 0.08
_SPEED = 0.16


class FinishReplay(Interlude):
    def __init__(self, app: App, broadcast: BunchBroadcast, trace: Trace, retries: bool) -> None:
        super().__init__(app, (_BEFORE_S + _AFTER_S) / _SPEED, "Photo finish", retries)
        self._broadcast = broadcast
        self._trace = trace
        won_s = min(each.finish_s for each in riders_in(trace.views[-1]) if each.finish_s)
        self._from_s = won_s - _BEFORE_S
        leaders = sorted(riders_in(trace.at(won_s))[: broadcast.field.size], reverse=True)[:3]
        self._offset_m = fmean(rider.offset_m for rider in leaders)

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        self._broadcast.draw_finish(canvas, self._trace.at(self._from_s + _SPEED * elapsed_s), self._offset_m)
        canvas.chip("SLOW MOTION", canvas.width / 2 - 110, 40, 220, WHITE, INK, 40, 28)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.35}
