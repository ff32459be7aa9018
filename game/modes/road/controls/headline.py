"""The news that slows or stops the race, as the player has chosen, and is shown over it."""

from collections.abc import Sequence

from game.modes.road.news.story import News
from game.modes.road.showing.playback import RoadPlayback
from game.race.banners import draw_banner
from game.shell.actions import Action
from game.shell.app import App
from game.ui.advice import in_the_players_terms
from saves.schemas.road import Slowdowns
from sprites.canvas import Canvas
from sprites.palette import AMBER, NAVY, RED, WHITE

_SHOWN_S, _OFFERED_S, _ADVISED_S = 2.6, 4.0, 5.0


class Headline:
    def __init__(self, app: App, playback: RoadPlayback) -> None:
        self._app = app
        self._playback = playback
        self._left_s = 0.0
        self._next: list[News] = []  # advice that waits for the headline before it
        self.news: News | None = None

    def announce(self, news: Sequence[News], may_stop: bool) -> bool:
        """Shows the news that matters to the player. Returns whether there was any."""
        slowdowns, slowed = self._app.settings.of(Slowdowns), False
        for item in news:
            if item.matter and (reaction := getattr(slowdowns, item.matter)) != "ignore":
                holding, slowed = self.news and (self.news.matter == "bars" or self.news.advice), True
                if not holding or item.matter in ("bars", "attacks") or reaction == "stop":
                    self._show(item)
                elif item.advice:
                    self._next.append(item)
                self._playback.stopped |= reaction == "stop" and may_stop
                self._playback.slow_for(item.matter)
                self._app.speaker.play("beep", 0.5)
        return slowed

    def update(self, elapsed_s: float) -> None:
        self._left_s -= 0.0 if self._playback.stopped else elapsed_s
        if self._left_s <= 0:
            self.news = None
            if self._next:
                self._show(self._next.pop(0))

    def _show(self, item: News) -> None:
        self.news = item
        self._left_s = _ADVISED_S if item.advice else _OFFERED_S if item.matter == "bars" else _SHOWN_S

    def draw(self, canvas: Canvas, holds_bars: bool, advises: bool) -> None:
        if not self.news:
            return
        text, colour = self.news.text, AMBER if self.news.matter == "attacks" else WHITE
        if self.news.matter == "bars":
            does = "gives back" if holds_bars else "takes"
            text, colour = f"{text}  ·  {canvas.key_name(Action.BARS)} {does} the bars", RED
        if self._playback.stopped:
            text += "  ·  any other key goes on" if self.news.matter == "bars" else "  ·  any key goes on"
        box = draw_banner(canvas, text, colour, 1, 22, top=80)
        if self.news.advice and advises:
            draw_banner(
                canvas, in_the_players_terms(self._app, self.news.advice), NAVY, 1, 16, box.bottom + 4, "med"
            )
