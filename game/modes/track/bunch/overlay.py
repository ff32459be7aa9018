"""What is laid over a bunch race's picture: panels, banners and tips."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.modes.track import panels
from game.modes.track.bunch.commentary import Callout, usual_callout
from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.tower import draw_tension, draw_tower
from game.modes.track.dashboard import draw_dashboard
from game.race.banners import draw_banner, draw_tip
from game.race.marks import draw_tapped_on
from game.shell.app import App
from game.ui.advice import in_the_players_terms
from sim.core.events import Event
from sim.core.race import View
from sim.track.keirin.tension import tension
from sim.track.setup import KeirinSetup
from sim.track.view import RiderView, riders_in, running_order
from sprites.canvas import Canvas
from sprites.palette import WHITE

_CALLOUT_S = 2.0


class Overlay(ABC):
    def __init__(self, app: App, setup: KeirinSetup, field: StartList, distance_m: float) -> None:
        self._app, self.setup, self.field, self.distance_m = app, setup, field, distance_m
        self.lap_m = setup.velodrome.lap_m
        self.watched = field.players[0] if field.players else 0

    @abstractmethod
    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str: ...

    def callout(self, event: Event, events: Sequence[Event], order: list[int]) -> Callout | None:
        return usual_callout(self.field, event, order)

    def draw_board(self, canvas: Canvas, rider: RiderView, time_s: float, events: Sequence[Event]) -> None:
        to_go_m = self.distance_m - rider.distance_m
        slack_laps = 0.05 if rider.distance_m <= 0 else 0  # lining up behind the start adds no lap
        laps = max(0, math.ceil(to_go_m / self.lap_m - slack_laps))
        panels.draw_laps_to_go(canvas, laps, time_s, to_go_m)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], watched: int, live: bool) -> None:
        self.watched = watched
        bodies, field = riders_in(view), self.field
        riders, you = bodies[: field.size], bodies[watched]
        racing = not (you.gone or you.finish_s)
        order = running_order(riders, view.time_s)
        self.draw_board(canvas, riders[order[0]] if you.gone else you, you.finish_s or view.time_s, events)
        draw_tower(canvas, field, riders, order)
        self._draw_dashboards(canvas, riders)
        recent = (event for event in events if 0 <= view.time_s - event.time_s < _CALLOUT_S)
        if words := max(filter(None, (self.callout(event, events, order) for event in recent)), default=None):
            size = 28 if words.priority else 20
            draw_banner(canvas, words.text, words.colour, view.time_s - words.time_s, size)
        if live and racing and self._app.settings.tips and not self.setup.demo and watched == field.you:
            draw_tip(canvas, in_the_players_terms(self._app, self.tip(bodies, view.time_s), you.push > 0))

    def _draw_dashboards(self, canvas: Canvas, riders: Sequence[RiderView]) -> None:
        """Draws the watched rider's on the right, and on the left a second player's or else Tension."""
        field, right, y = self.field, canvas.width - 316, canvas.height - 292
        rider, human = riders[self.watched], self.watched in field.players and not self.setup.demo
        draw_dashboard(canvas, rider if human else rider._replace(lock=0))
        if human and self.watched == field.you and self._app.toggles and rider.push > 0:
            draw_tapped_on(canvas, right, y, 300)
        if self.watched != field.you:
            verb = "" if self.watched in field.players else f"WATCHING {self.watched + 1} "
            canvas.chip(verb + field.names[self.watched], right, y, 300, WHITE, height=24, size=17)
        if len(field.players) == 2:
            draw_dashboard(canvas, riders[field.players[1]], on_left=True)
            canvas.chip(field.names[field.players[1]], 16, y, 300, WHITE, height=24, size=17)
        else:
            draw_tension(canvas, tension(self.setup), 16, canvas.height - 124)
