"""The gauge of how much sprint is left in a rider's legs, and of what is happening to it."""

import math

from game.ui.help import Topic
from sim.core.events import NOBODY
from sim.track.keirin.tuning import SHELTERED
from sim.track.legs import Legs, fit_legs, most_drive, pedal
from sim.track.setup import Entrant
from sim.track.tuning import RECOVERY_BELOW_EFFORT
from sim.track.view import RiderView
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GOLD, GREEN, INK, MIST, RED, SLATE, WHITE, Colour

WIDTH, HEIGHT, STRIP_HEIGHT = 300, 112, 22
SPRINT_MPS = 62 / 3.6
SPENT = 0.55  # a sprint is over when the legs have only this share of their fresh drive

_STEP_S, _LONGEST_S = 0.5, 60.0
_STEADYING_S = 0.7  # a follower's effort jumps with each tap of the rider ahead
_CELLS = 16

SPRINT_LEFT_HELP = Topic(
    "Sprint left",
    CYAN,
    "How far you can sprint before your legs are spent. The white mark is the line: once it is "
    "inside the bar, you can reach it. Amber warns that following is costing you.",
)


class SprintGauge:
    def __init__(self, entrant: Entrant) -> None:
        self._legs = Legs()
        fit_legs(self._legs, entrant.athlete, entrant.gear)
        self._spent_n = SPENT * most_drive(self._legs, SPRINT_MPS)
        self._rider = RiderView()
        self._time_s, self._effort = -math.inf, 0.0
        self.fresh_m = self.left_m = self._ride_flat_out()

    def read(self, rider: RiderView, time_s: float) -> None:
        kept = math.exp(-abs(time_s - self._time_s) / _STEADYING_S)
        self._effort = math.sqrt(
            kept * self._effort**2 + (1 - kept) * rider.effort**2
        )  # as fatigue weighs it
        self._rider, self._time_s = rider, time_s
        self.left_m = self._ride_flat_out()

    def is_spent(self, rider: RiderView) -> bool:
        """Whether the gauge would read nothing for him. It is far quicker than a reading."""
        return most_drive(self._tired_legs(rider), SPRINT_MPS) <= self._spent_n

    @property
    def following_costs(self) -> bool:
        """Whether keeping a wheel takes an effort at which the legs get nothing back."""
        following = self._rider.push == 0 and self._rider.wheel != NOBODY
        return following and self._effort > RECOVERY_BELOW_EFFORT

    @property
    def state(self) -> tuple[str, Colour]:
        rider = self._rider
        if not self.left_m:
            return "SPENT", RED
        if self._time_s <= 0:
            return "READY", WHITE  # nobody is sheltered until he moves
        if rider.push > 0:
            return "SPRINTING", GOLD
        if self.following_costs:
            return "FOLLOWING COSTS YOU", AMBER
        pedal(legs := self._tired_legs(rider), self._effort, 0.0, rider.speed_mps, _STEP_S)
        if legs.force_fatigue < rider.force_fatigue:
            return "RECOVERING", GREEN
        return ("SHELTERED", CYAN) if rider.shelter >= SHELTERED else ("IN THE WIND", WHITE)

    def draw(self, canvas: Canvas, x: float, y: float, to_line_m: float) -> None:
        words, colour = self.state
        canvas.still(_draw_frame, (x, y, WIDTH, HEIGHT))
        canvas.digits(f"{self._rider.speed_mps * 3.6:.1f}", x + 92, y + 28, 38, align=1)
        canvas.digits(self._figure, x + 270, y + 28, 38, colour, 1)
        if self._rider.lock:
            canvas.chip("LOCKED", x + 98, y + 18, 54, WHITE, INK, 16, 13)
        if colour in (AMBER, RED):
            canvas.chip(words, x + 14, y + 61, 176, colour, INK if colour == AMBER else WHITE, 20, 15)
        else:
            canvas.text(words, x + 16, y + 61, 15, colour, "head")
        self._draw_bar(canvas, x + 16, y + 80, WIDTH - 32, colour, to_line_m)

    def draw_strip(self, canvas: Canvas, x: float, y: float, to_line_m: float) -> None:
        """Draws it small, to sit on the dashboard."""
        colour = self.state[1]
        canvas.slab(x, y, WIDTH, STRIP_HEIGHT)
        canvas.label("SPRINT", x + 14, y + 11, room=46)
        self._draw_bar(canvas, x + 64, y + 3, 172, colour, to_line_m)
        canvas.digits(self._figure, x + 272, y + 11, 18, colour, 1)
        canvas.label("m", x + 275, y + 13)

    @property
    def _figure(self) -> str:
        return str(5 * round(self.left_m / 5))

    def _draw_bar(
        self, canvas: Canvas, x: float, y: float, width: float, colour: Colour, to_line_m: float
    ) -> None:
        cell, full_m = width / _CELLS, max(1.0, self.fresh_m)
        for index in range(_CELLS):
            filled = min(1.0, _CELLS * self.left_m / full_m - index)
            canvas.rect(SLATE, x + index * cell, y, cell - 2, 16)
            canvas.rect(colour, x + index * cell, y, (cell - 2) * filled, 16)
        if 0 < to_line_m < full_m:
            mark_x = x + width * to_line_m / full_m
            canvas.rect(INK, mark_x - 4, y - 4, 8, 24)
            canvas.rect(WHITE, mark_x - 2, y - 4, 4, 24)

    def _tired_legs(self, rider: RiderView) -> Legs:
        legs = self._legs
        legs.force_fatigue, legs.cadence_fatigue = rider.force_fatigue, rider.cadence_fatigue
        return legs

    def _ride_flat_out(self) -> float:
        """Runs the legs' own model at full effort until they are spent, and returns the metres covered."""
        legs, time_s = self._tired_legs(self._rider), 0.0
        spare_n = most_drive(legs, SPRINT_MPS) - self._spent_n
        while spare_n > 0 and time_s < _LONGEST_S:
            pedal(legs, 1.0, 0.0, SPRINT_MPS, _STEP_S)
            before_n, spare_n = spare_n, most_drive(legs, SPRINT_MPS) - self._spent_n
            time_s += _STEP_S * (1.0 if spare_n > 0 else before_n / (before_n - spare_n))
        return time_s * SPRINT_MPS


def _draw_frame(canvas: Canvas, x: float, y: float) -> None:
    canvas.card(x, y, WIDTH, HEIGHT)
    canvas.label("km/h", x + 99, y + 37)
    canvas.label("m", x + 275, y + 37)
    canvas.text("SPRINT LEFT", x + 284, y + 61, 15, MIST, "head", 1, 90)
