"""News that the player heeds: it slows or stops the race, and is shown over it."""

from collections.abc import Sequence

from game.modes.road.playback import RoadPlayback
from game.modes.road.story import News
from game.race.banners import draw_banner
from game.shell.app import App
from saves.schemas.road import Slowdowns
from sprites.canvas import Canvas
from sprites.palette import AMBER, WHITE

_SHOWN_S = 2.6


class Headline:
    def __init__(self, app: App, pacing: RoadPlayback) -> None:
        self._app = app
        self._pacing = pacing
        self._left_s = 0.0
        self.news: News | None = None

    def heed(self, news: Sequence[News], may_stop: bool) -> bool:
        """Whether any of it slows the race."""
        slowed = False
        for item in news:
            if (
                item.matter
                and (reaction := getattr(self._app.settings.of(Slowdowns), item.matter)) != "ignore"
            ):
                self.news, self._left_s, slowed = item, _SHOWN_S, True
                self._pacing.stopped |= reaction == "stop" and may_stop
                self._pacing.slow_for(item.matter)
                self._app.speaker.play("beep", 0.5)
        return slowed

    def update(self, elapsed_s: float) -> None:
        self._left_s -= elapsed_s * (not self._pacing.stopped)
        if self._left_s <= 0:
            self.news = None

    def draw(self, canvas: Canvas) -> None:
        if self.news:
            text = self.news.text + ("  ·  any key goes on" if self._pacing.stopped else "")
            draw_banner(canvas, text, AMBER if self.news.matter == "attacks" else WHITE, 1, 22, top=80)
