"""An elimination's line that counts, and its own calls and advice."""

import math
from collections.abc import Sequence

from game.modes.track.bunch.overlay import Overlay
from game.modes.track.panels import draw_lap_board
from game.race.banners import Callout
from sim.core.events import Event
from sim.track.view import RiderView
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, RED, WHITE

_PLACING_M, DANGER_M = 300.0, 220.0  # from the line
_NARROW_M = 2.5
_NEAR_M = 6.0


class EliminationOverlay(Overlay):
    def draw_board(self, canvas: Canvas, rider: RiderView, time_s: float, events: Sequence[Event]) -> None:
        if self.is_the_last_sprint(rider):
            super().draw_board(canvas, rider, time_s, events)
        else:
            to_line_m = self.to_line_m(rider)
            laps = min(self._laps_between, math.ceil(to_line_m / self.lap_m))
            draw_lap_board(canvas, str(laps), "LAPS TO CUT", time_s, to_line_m, "TO LINE")

    def callout(self, event: Event, events: Sequence[Event], order: list[int]) -> Callout | None:
        so_far = (each for each in events if each.time_s <= event.time_s)
        match event.kind:
            case "gun":
                every = ("LAP", "SECOND LAP", "THIRD LAP")[self._laps_between - 1]
                return Callout(1, event.time_s, f"EVERY {every}, THE LAST IS OUT", WHITE)
            case "bell" if sum(each.kind == "bell" for each in so_far) < self.field.size - 1:
                return Callout(2, event.time_s, "BELL: THE LAST IS OUT THIS LAP", GOLD)
            case "out" if event.rider == self.field.you:
                return Callout(5, event.time_s, "YOU ARE OUT", RED)
            case "out":
                return Callout(4, event.time_s, f"{self.field.names[event.rider]} IS OUT", AMBER)
            case "attack":
                return None
        return super().callout(event, events, order)

    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str:
        you = bodies[self.watched]
        rivals = [rider for rider in bodies if rider is not you and not rider.gone]
        if self.is_the_last_sprint(you) or not rivals:
            return self.wheel_tip(bodies, self.to_line_m(you))
        margin_m = you.distance_m - min(rider.distance_m for rider in rivals)
        if self.to_line_m(you) > DANGER_M:
            if self.to_line_m(you) < _PLACING_M and you.offset_m < 0.8 and you.shelter:
                return "The inside is a trap: move out a lane with $right before the sprint"
            return self.wheel_tip(bodies, math.inf)
        near = (rider for rider in rivals if abs(rider.distance_m - you.distance_m) < _NEAR_M)
        being_passed = any(rider.offset_m > you.offset_m + 0.5 for rider in near)
        at_the_front = all(rider.distance_m < you.distance_m for rider in rivals)
        if margin_m >= 0 and being_passed and you.shelter and not at_the_front:
            return "Danger: they are coming round to box you in. Move out with $right, and $up"
        if margin_m < 0:
            return "You are last! $Hold $up, and come round with $right"
        if margin_m < _NARROW_M:
            return "Only just safe: $up if anyone comes past"
        return "Safe for now: ease with $down, and take a wheel"

    def to_line_m(self, rider: RiderView) -> float:
        if self.is_the_last_sprint(rider):
            return super().to_line_m(rider)
        between_m = self._laps_between * self.lap_m
        return between_m * (max(0.0, rider.distance_m) // between_m + 1) - rider.distance_m

    def nearest_line_m(self, rider: RiderView) -> float:
        between_m = self._laps_between * self.lap_m
        return min(self.distance_m, between_m * max(1, round(rider.distance_m / between_m)))

    def is_the_last_sprint(self, rider: RiderView) -> bool:
        return rider.distance_m >= self.distance_m - self._laps_between * self.lap_m

    @property
    def _laps_between(self) -> int:
        return round(self.distance_m / self.lap_m) // (self.field.size - 1)
