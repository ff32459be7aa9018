"""What is laid over a bunch race's picture: panels, banners and tips."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.modes.track import panels
from game.modes.track.bunch.commentary import bunch_tip, usual_callout
from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.sprint_gauge import HEIGHT, STRIP_HEIGHT, SprintGauge
from game.modes.track.bunch.tower import draw_tension, draw_tower
from game.modes.track.dashboard import HEIGHT as DASHBOARD_HEIGHT
from game.modes.track.dashboard import draw_dashboard
from game.race.banners import Callout, draw_banner, draw_tip
from game.race.marks import draw_tapped_on
from game.race.stakes import FOR_THE_WIN
from game.race.throw_cue import CUE_M, cue_words, draw_cue
from game.shell.app import App
from game.ui.advice import in_the_players_terms
from sim.core.events import Event
from sim.core.race import View
from sim.track.keirin.tension import tension
from sim.track.setup import KeirinSetup
from sim.track.view import RiderView, riders_in, running_order
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import ink_on

_CALLOUT_S = 2.0
_CLEAR_OF_THE_TRACK = 110  # left of the screen's middle, where advice hides no rider
_TIMELINE_TOP = 76  # above the foot of the screen, in a replay


class Overlay(ABC):
    hidden = False
    stakes = FOR_THE_WIN
    under_the_tower = 0  # the height of what `draw_board` puts there

    def __init__(self, app: App, setup: KeirinSetup, field: StartList, distance_m: float) -> None:
        self._app, self.setup, self.field, self.distance_m = app, setup, field, distance_m
        self.lap_m = setup.velodrome.lap_m
        self.gauges = [SprintGauge(entrant) for entrant in setup.entrants]
        self.watched = field.players[0] if field.players else 0

    @abstractmethod
    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str: ...

    def callout(self, event: Event, events: Sequence[Event], order: list[int]) -> Callout | None:
        return usual_callout(self.field, event, order, self.stakes)

    def draw_board(self, canvas: Canvas, rider: RiderView, time_s: float, events: Sequence[Event]) -> None:
        to_go_m = self.distance_m - rider.distance_m
        slack_laps = 0.05 if rider.distance_m <= 0 else 0  # lining up behind the start adds no lap
        laps = max(0, math.ceil(to_go_m / self.lap_m - slack_laps))
        panels.draw_laps_to_go(canvas, laps, time_s, to_go_m)

    def to_line_m(self, rider: RiderView) -> float:
        """To the next line that counts."""
        return self.distance_m - rider.distance_m

    def nearest_line_m(self, rider: RiderView) -> float:
        """The distance of the nearest line that counts, ahead of him or behind."""
        return self.distance_m

    def wheel_tip(self, bodies: Sequence[RiderView], to_go_m: float, paced: bool = False) -> str:
        """The tip for riding in a bunch, `to_go_m` from a sprint's end."""
        return bunch_tip(self.setup, bodies, self.watched, self.gauges[self.watched], to_go_m, paced)

    def draw(
        self, canvas: Canvas, view: View, events: Sequence[Event], watched: int, live: bool
    ) -> list[FRect]:
        """Returns the boxes that it has covered."""
        if self.hidden:
            return []
        self.watched = watched
        bodies, field = riders_in(view), self.field
        riders, you = bodies[: field.size], bodies[watched]
        order = running_order(riders, view.time_s)
        self.draw_board(canvas, riders[order[0]] if you.gone else you, you.finish_s or view.time_s, events)
        two_players, dashboard = len(field.players) == 2, self._app.settings.dashboard
        tower_foot = draw_tower(canvas, field, riders, order, players_only=two_players and dashboard)
        covered = [FRect(16, 16, 250, tower_foot + self.under_the_tower - 16)]
        covered.append(self._draw_legs(canvas, riders, watched, view.time_s, on_left=False))
        if two_players:
            covered.append(self._draw_legs(canvas, riders, field.players[1], view.time_s, on_left=True))
        elif dashboard:
            covered.append(box := FRect(16, canvas.height - 124, 250, 84))
            draw_tension(canvas, tension(self.setup), box.x, box.y)
        recent = (event for event in events if 0 <= view.time_s - event.time_s < _CALLOUT_S)
        words = max(filter(None, (self.callout(event, events, order) for event in recent)), default=None)
        if words and (words.priority or not self._may_throw(you)):  # small news would hide the line
            size = 28 if words.priority else 20
            covered.append(draw_banner(canvas, words.text, words.colour, view.time_s - words.time_s, size))
        if not live:
            covered.append(FRect(0, canvas.height - _TIMELINE_TOP, canvas.width, _TIMELINE_TOP))
        if self.setup.demo or watched != field.you or you.gone or you.finish_s:
            return covered
        beside_x = canvas.width / 2 - _CLEAR_OF_THE_TRACK
        if self._may_throw(you):
            covered.append(box := FRect(beside_x - 420, canvas.height / 2 + 50, 420, 64))
            how = in_the_players_terms(self._app, cue_words(you.reach_m > 0, you.push > 0))
            draw_cue(canvas, box, you.speed_mps, self.to_line_m(you), you.reach_m > 0, how)
        elif live and self._app.settings.tips and view.time_s > 0:
            tip = in_the_players_terms(self._app, self.tip(bodies, view.time_s), you.push > 0)
            covered.append(draw_tip(canvas, tip, (beside_x, canvas.height - (146 if dashboard else 56))))
        return covered

    def _may_throw(self, rider: RiderView) -> bool:
        return 0 < self.to_line_m(rider) < CUE_M and not rider.gone

    def _draw_legs(
        self, canvas: Canvas, riders: Sequence[RiderView], index: int, time_s: float, on_left: bool
    ) -> FRect:
        """Draws a rider's sprint gauge in a corner, with his dashboard if that is open. Returns its box."""
        field, gauge, human = (
            self.field,
            self.gauges[index],
            index in self.field.players and not self.setup.demo,
        )
        rider = riders[index] if human else riders[index]._replace(lock=0)
        gauge.read(rider, time_s)
        x, bottom = 16 if on_left else canvas.width - 316, canvas.height - HINT_BAR_HEIGHT - 12
        if self._app.settings.dashboard:
            top = bottom - DASHBOARD_HEIGHT - 4 - STRIP_HEIGHT
            draw_dashboard(canvas, rider, on_left=on_left)
            gauge.draw_strip(canvas, x, top, self.to_line_m(rider))
        else:
            gauge.draw(canvas, x, top := bottom - HEIGHT, self.to_line_m(rider))
        if index != field.you:
            words = ("" if index in field.players else f"WATCHING {index + 1} ") + field.names[index]
            jersey = field.kits[index].jersey
            if human and self._app.settings.dashboard:  # on the strip, since two dashboards leave little room
                canvas.chip(field.tag(index), x, top + STRIP_HEIGHT / 2, 58, jersey, ink_on(jersey), 22, 17)
            else:
                canvas.chip(words, x, top - 14, 300, jersey, ink_on(jersey), 20, 17)
            if human and self._may_throw(rider):
                height = 74 if self._app.settings.dashboard else 64  # to cover whole rows
                box = FRect(x, bottom - height, 300, height)
                draw_cue(
                    canvas,
                    box,
                    rider.speed_mps,
                    self.to_line_m(rider),
                    rider.reach_m > 0,
                    "THROW on the gold",
                )
        elif human and self._app.toggles and rider.push > 0 and not self._may_throw(rider):
            draw_tapped_on(canvas, x, top - 16, 300)
        return FRect(x, top - 28, 300, bottom - top + 28)  # with room for a name
