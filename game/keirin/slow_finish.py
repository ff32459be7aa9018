"""A close finish, shown again slowly before the photo."""

from collections.abc import Mapping

from game.app import App
from game.keirin.broadcast import KeirinBroadcast
from game.keys import Action
from game.scene import Scene
from sim.core.trace import Trace
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE
from sprites.pen import Point

_BEFORE_S, _AFTER_S = 0.5, 0.12
_SPEED = 0.2


class FinishReplay(Scene):
    """It lies over the results, so leaving it shows them."""

    def __init__(self, app: App, broadcast: KeirinBroadcast, trace: Trace, line_s: float) -> None:
        super().__init__(app)
        self._trace = trace
        self._broadcast = broadcast
        self._time_s, self._end_s = line_s - _BEFORE_S, line_s + _AFTER_S

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s * _SPEED
        if self._time_s >= self._end_s:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self._broadcast.draw_finish(canvas, self._trace.at(self._time_s))
        canvas.chip("SLOW MOTION", canvas.width / 2 - 110, 40, 220, WHITE, INK, 40, 28)
        canvas.hints([("ENTER", "Photo finish"), ("R", "Retry")])

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.35}

    def press(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK, Action.RETRY):
            self.app.pop()
        if action is Action.RETRY:
            self.app.scenes[-1].press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.app.pop()
