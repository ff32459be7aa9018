"""The moment after a segment's finish, as the rider rolls on beyond the line."""

from collections.abc import Mapping
from typing import Any

from game.race.banners import draw_banner
from game.race.interlude import Interlude
from game.race.mode import Broadcast
from game.shell.app import App
from sim.core.race import View
from sim.core.recording import Recording
from sim.segment.view import rider_in
from sprites.canvas import Canvas
from sprites.palette import GOLD, WHITE

_ROLL_OUT_S = 1.6
_SLOWING = 0.22  # share of his speed that he loses in each second beyond the line


class RollOut(Interlude):
    def __init__(
        self, app: App, broadcast: Broadcast, recording: Recording[Any], medal: str | None, can_retry: bool
    ) -> None:
        super().__init__(app, _ROLL_OUT_S, "Results", can_retry)
        self._broadcast, self._events, self._medal = broadcast, recording.events, medal
        self._view = self._last = recording.trace.views[-1]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._view = _rolled_on(self._last, self._elapsed_s)
        self._broadcast.follow(self._view, elapsed_s)

    def ambience(self) -> Mapping[str, float]:
        return self._broadcast.ambience(self._view)

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        self._broadcast.draw(canvas, self._view, self._events, live=False)
        medal = self._medal
        draw_banner(
            canvas, f"{medal.upper()} MEDAL" if medal else "FINISH", GOLD if medal else WHITE, elapsed_s, 44
        )


def _rolled_on(view: View, for_s: float) -> View:
    you = rider_in(view)
    rolling = you._replace(
        distance_m=you.distance_m + you.speed_mps * for_s * (1 - _SLOWING * for_s / 2),
        speed_mps=you.speed_mps * (1 - _SLOWING * for_s),
        power_w=0,
        standing=0,
        tuck=0,
    )
    values = view.values.copy()
    values[0] = [getattr(rolling, name) for name in view.columns.names]
    return view._replace(values=values)
