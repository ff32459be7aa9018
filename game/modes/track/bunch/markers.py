"""Marks on the track round the player: his tag, his wheel, blocked sides and riders coming from behind."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.modes.track.bunch.field import StartList
from game.modes.track.poses import middle_m
from game.race.marks import draw_mark, draw_shut_side, draw_wheel_bracket
from sim.bunch import tuning as bunch
from sim.core.events import NOBODY
from sim.track.view import RiderView
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, INK, WHITE, Colour
from sprites.pen import xy
from sprites.velodrome import TrackPlan, locate

BLOCKED_M = 0.3  # less room than this, and a side is shut
_WARNING_M = (1.0, 14.0)  # behind
_WARNING_MPS = 0.6
_FURTHEST_WARNING_M = 3.2  # drawn no further back, so that it stays on the screen


@dataclass(frozen=True)
class Markers:
    """Draws one frame's marks."""

    canvas: Canvas
    plan: TrackPlan
    camera: Camera
    start_m: float
    field: StartList

    def draw(self, riders: Sequence[RiderView], watched: int, racing: bool) -> None:
        you = riders[watched]
        if watched not in self.field.players:
            radius = 1.05 * self.camera.zoom * self.camera.rider_enlargement
            self.canvas.disc(WHITE, *xy(self._at(you, 0, 0)), radius, 2)
        if racing and not self.camera.still:
            self._draw_wheel(you, riders)
            for side, room_m in ((-1, you.room_left_m), (1, you.room_right_m)):
                if room_m < BLOCKED_M:
                    draw_shut_side(self.canvas, partial(self._at, you), side)
            self._draw_warnings(you, riders)
        self.draw_tags(riders)

    def draw_tags(self, riders: Sequence[RiderView]) -> None:
        for player in self.field.players:
            self._draw_tag(riders[player], riders, self.field.tag(player))

    def _draw_tag(self, you: RiderView, riders: Sequence[RiderView], words: str) -> None:
        """Draws a player's tag on his clear side, or else beyond everyone alongside, with a line to him."""
        alongside = (rider for rider in riders if abs(rider.distance_m - you.distance_m) < 1.4)
        sides_m = [rider.offset_m - you.offset_m for rider in alongside]
        side = -1 if max(sides_m) > 0 and min(sides_m) == 0 else 1
        place = self._at(you, 0, 0)
        away = self._at(you, 0, side) - place
        away /= abs(away)
        extra = max(side * side_m for side_m in sides_m) * self.camera.zoom
        if extra > 12:
            self.canvas.line(WHITE, [xy(place + away * 13), xy(place + away * (22 + extra))], 1.5)
        self.canvas.you(*xy(place), 22 + extra, xy(away), words)

    def draw_label(self, body: RiderView, words: str, colour: Colour) -> None:
        x, y = xy(self._at(body, 0, -1.6 * self.camera.rider_enlargement))
        width = self.canvas.measure(words, 14, "head") + 22
        self.canvas.chip(words, x - width / 2, y, width, colour)

    def _at(self, rider: RiderView, ahead_m: float, right_m: float) -> complex:
        distance_m = middle_m(rider, self.start_m) + ahead_m
        return complex(*locate(self.plan, self.camera, distance_m, rider.offset_m + right_m))

    def _draw_wheel(self, you: RiderView, riders: Sequence[RiderView]) -> None:
        """Draws a bracket round the wheel that he follows, and its rider's name."""
        index = int(you.wheel)
        if index == NOBODY:
            return
        wheel = riders[index]
        draw_wheel_bracket(self.canvas, partial(self._at, wheel))
        name = self.field.names[index] if index < self.field.size else "THE DERNY"
        width = self.canvas.measure(f"ON {name}", 13, "head") + 18
        edge = self._at(wheel, -0.9, -wheel.offset_m - 0.7)
        inwards = self._at(wheel, -0.9, -wheel.offset_m - 1.7) - edge
        middle = edge + width / 2 * inwards.real / abs(inwards)
        self.canvas.chip(f"ON {name}", middle.real - width / 2, middle.imag, width, CYAN, INK, 18, 13)

    def _draw_warnings(self, you: RiderView, riders: Sequence[RiderView]) -> None:
        """Draws chevrons on the line of the nearest rider who is closing from behind."""
        closing = [
            (you.distance_m - rider.distance_m, index)
            for index, rider in enumerate(riders[: self.field.size])
            if _WARNING_M[0] < you.distance_m - rider.distance_m < _WARNING_M[1]
            and rider.speed_mps - you.speed_mps > _WARNING_MPS
            and not rider.out_s
            and abs(rider.offset_m - you.offset_m) > bunch.WIDTH_M / 2
        ]
        if not closing:
            return
        behind_m, index = min(closing)
        beside = partial(self._at, riders[index])
        ahead_m = max(1.2, behind_m - _FURTHEST_WARNING_M + 1.2)
        for step_m in (0.0, 0.3):
            tip_m = ahead_m + step_m + 0.24
            draw_mark(self.canvas, AMBER, beside, [(tip_m - 0.24, -0.24), (tip_m, 0), (tip_m - 0.24, 0.24)])
        outside = riders[index].offset_m > you.offset_m
        label_m = min(ahead_m, behind_m - 1.1)  # behind the player's own tag
        edge = beside(label_m, 0.5 if outside else -0.5)
        away = edge - beside(label_m, 0)
        middle = edge + 52 * away.real / abs(away) + 10j * away.imag / abs(away)
        words = f"ON YOUR {'RIGHT' if outside else 'LEFT'}"
        self.canvas.chip(words, middle.real - 52, middle.imag, 104, AMBER, INK, 18, 13)
