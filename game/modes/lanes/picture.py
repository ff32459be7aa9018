"""The lanes and their riders. Riders are always to scale; the ground is too, unless playback is fast."""

import math
from collections.abc import Iterator

import numpy as np

from sim.lanes.rules import BICYCLE_M, DRAFT_ENDS_M, LaneSetup
from sim.lanes.view import LaneColumns
from sprites.cache import in_stages
from sprites.camera import Camera, Floats, Points
from sprites.canvas import Canvas
from sprites.country import peloton
from sprites.country.landscape import Landscape
from sprites.country.peloton import CLOSE, WIDE, Shot
from sprites.country.ribbon import LANE_M, PLOT_M, Landmark, Ribbon, Setting
from sprites.palette import PLAYER_KIT, RIVAL_KITS, Kit
from sprites.riders.wake import draw_wake, puffs, wake_shape

_TO_SCALE_UP_TO = 3.0  # playback speed
_FINISH_M = 120.0  # nearer than this to the line, the ground is always to scale
_PAINTED_M = (1000, 500, 300, 200, 100, 50)
_CAMERA_PER_S = 4.0
_TURNS_PER_M = 0.13
_TYRE_M = 0.83  # from the middle of a rider's picture to its front


def kits_of(setup: LaneSetup) -> tuple[Kit, ...]:
    return (PLAYER_KIT, *RIVAL_KITS)[: len(setup.coaches)]


class Picture:
    def __init__(self, setup: LaneSetup) -> None:
        self._rules = setup.rules
        self._kits = kits_of(setup)
        self._teams = np.arange(setup.size) // setup.rules.riders
        self._ribbon = Ribbon(self._setting_of)
        self._landscape = Landscape(self._ribbon, wet=False)
        self._half_m = Setting(lanes=setup.rules.lanes).half_width_m
        self._cranks = np.random.default_rng(2).random(setup.size)
        self._focus: complex | None = None  # along the course, and across it
        self._time_s = self._ground_m = 0.0
        self._to_scale = True

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        jobs = []
        for shot in (CLOSE, WIDE):
            px_per_m = shot.zoom * canvas.scale
            puffs(px_per_m)
            jobs.append(self._landscape.prepare(px_per_m, self._half_m))
            jobs.append(peloton.prepare(self._kits, shot.facing_deg, px_per_m))
        return in_stages(jobs)

    def follow(
        self, field: LaneColumns, lanes: Floats, watched: int, time_s: float, elapsed_s: float
    ) -> None:
        at_m, across_m = float(field.distance_m[watched]), float(self._across_m(lanes)[watched])
        playback = abs(time_s - self._time_s) / elapsed_s if elapsed_s else 1.0
        to_scale = playback <= _TO_SCALE_UP_TO or self._rules.distance_m - at_m < _FINISH_M
        if playback and to_scale != self._to_scale:
            self._to_scale = to_scale
            self._ribbon.plots.clear()
        animated_s = elapsed_s * min(1.0, playback)
        if self._to_scale:
            self._ground_m = at_m
        else:
            self._ground_m += peloton.ground_speed(field.speed_mps[watched], playback) * animated_s
        self._cranks += _TURNS_PER_M * field.speed_mps * animated_s
        if self._focus is not None:
            across_m = self._focus.imag + (across_m - self._focus.imag) * min(1.0, _CAMERA_PER_S * elapsed_s)
        self._focus, self._time_s = complex(at_m, across_m), time_s

    def draw(self, canvas: Canvas, shot: Shot, field: LaneColumns, lanes: Floats, watched: int) -> None:
        assert self._focus is not None
        if shot is CLOSE:
            along, across, anchor_y = canvas.height, canvas.width - 560, 0.6 * canvas.height
        else:
            along, across, anchor_y = canvas.width, canvas.height - 200, 0.45 * canvas.height
        reach_m, spare_m = 0.65 * along / shot.zoom + 3, max(0.0, self._half_m + 1 - across / 2 / shot.zoom)
        self._ribbon.cover(self._ground_m - reach_m, self._ground_m + reach_m)
        aside_m = float(np.clip(self._focus.imag, -spare_m, spare_m))
        middle = self._ribbon.points(np.array([self._ground_m]), aside_m)[0]
        self._camera = Camera(middle, shot.turn_rad, shot.zoom, (canvas.width / 2, anchor_y))
        self._origin = middle - 1j * aside_m
        projection = self._camera.projection(canvas.scale)
        self._landscape.draw(canvas.surface, projection)

        in_reach = np.abs(field.distance_m - self._focus.real) < reach_m + DRAFT_ENDS_M
        shown = np.flatnonzero(field.on_the_road & in_reach)
        pixels = self._places(field.distance_m[shown] - _TYRE_M, lanes[shown]) * canvas.scale
        wake = wake_shape(DRAFT_ENDS_M - BICYCLE_M + 1.2, False)
        for pixel, speed_mps in zip(pixels.tolist(), field.speed_mps[shown].tolist(), strict=True):
            path_px = pixel - (0.5 + wake.behind_m) * projection.turn
            draw_wake(canvas.surface, wake, path_px, min(0.8, speed_mps / 8), projection.px_per_m)
        if field.on_the_road[watched]:
            place = self.place_of(field, lanes, watched)
            peloton.draw_spotlight(canvas, place, shot.facing_deg, 0.85 * shot.zoom)
        look = peloton.Look(self._kits, shot.facing_deg, projection.px_per_m)
        swerves_deg = -14 * np.sign(field.next_lane - field.lane) * np.sin(np.pi * np.abs(lanes - field.lane))
        facings_deg = shot.facing_deg + swerves_deg[shown]
        peloton.draw(canvas.surface, look, self._teams[shown], pixels, facings_deg, self._cranks[shown])

    def _places(self, distances_m: Floats, lanes: Floats) -> Points:
        """Where these points of the road were on the canvas, in the last frame."""
        assert self._focus is not None
        ground = self._origin + (distances_m - self._focus.real) + 1j * self._across_m(lanes)
        return self._camera.projection(1).pixels(np.asarray(ground, np.complex128))

    def place_of(
        self, field: LaneColumns, lanes: Floats, rider: int, ahead_m: float = 0, lanes_right: float = 0
    ) -> complex:
        distances_m = field.distance_m[[rider]] - _TYRE_M + ahead_m
        return complex(self._places(distances_m, lanes[[rider]] + lanes_right)[0])

    def _across_m(self, lanes: Floats) -> Floats:
        return (lanes - (self._rules.lanes + 1) / 2) * LANE_M

    def _setting_of(self, number: int) -> Setting:
        if not self._to_scale:
            return Setting(lanes=self._rules.lanes)
        end_m = self._rules.distance_m
        marks = [(0.0, None), (end_m, None), *((end_m - metres, metres) for metres in _PAINTED_M)]
        landmarks = tuple(
            Landmark("paint" if painted_m else "finish", str(painted_m or ""), at_m / PLOT_M - number)
            for at_m, painted_m in marks
            if math.floor(at_m / PLOT_M) == number
        )
        near = end_m - number * PLOT_M < 200
        return Setting(crowd=1.0 if near else 0.1, fenced=near, landmarks=landmarks, lanes=self._rules.lanes)
