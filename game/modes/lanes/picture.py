"""The lanes and their riders. Riders are always to scale; the ground is too, unless playback is fast.

The road runs east. A long race is ridden as several laps of one stretch, with a cut at the end of each.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from game.race.cuts import Cuts
from game.race.finish import Finish, close_in
from game.race.road_picture import world_of
from saves.settings import Settings
from sim.bunch.road import ASPHALT, COUNTRY, TOWN, VILLAGE, CentreLine
from sim.lanes.rules import BICYCLE_M, DRAFT_ENDS_M, LaneSetup, Rules
from sim.lanes.view import LaneColumns
from sim.memory import remembered
from sprites.cache import in_stages
from sprites.canvas import Canvas
from sprites.palette import GOLD, PLAYER_KIT, RIVAL_KITS, WHITE, Kit
from sprites.world.arrays import Floats
from sprites.world.camera import Camera
from sprites.world.marks import Lanes, Line, Mark, Path, Words
from sprites.world.riders import Rider, Stance

LANE_M = 0.9

# The whole race is enlarged against the land, so that a camera close on the riders still shows scenery.
_ENLARGED = 2.4
_CLOSE_ZOOMS, _WIDE_ZOOMS = (8.5, 12.5), (6.0, 9.0)  # on the widest road, and the narrowest
_ROADSIDE_M = 13.0  # that the camera tries to show
_OFF_CENTRE = 0.2  # the furthest that this moves the watched rider, as a share of the view
_RIDER_SIZE = 1.12  # any larger, and wheels would touch
_TYRE_M = 0.85 * _RIDER_SIZE  # from the middle of a rider to his front
_LEAST_WIDTH_M = 12.2  # as drawn: a narrower road would have a middle line of its own
_LONGEST_LAP_M, _SPACING_M = 12_000, 5.0
_ELEVATION_M = 1.0  # so that it runs along the coast
_TOWN_M = 220.0  # before the line
_VILLAGE_EVERY_M, _VILLAGE_M = 560.0, 110.0
_TO_SCALE_UP_TO = 4.5  # playback speed
_FASTEST_GROUND_MPS = 20.0  # beyond that
_FINISH_M = 120.0  # nearer than this to the line, the ground is always to scale
_PREPARED_M = (_FINISH_M, 80.0, 40.0, 0.0)  # before the line
_PAINTED_M = (1000, 500, 300, 200, 100, 50)
_CAMERA_PER_S = 4.0
_TURNS_PER_M = 0.13
_SWERVE_RAD = 0.25
_STANDS_FROM_MPS2 = 0.3


def kits_of(setup: LaneSetup) -> tuple[Kit, ...]:
    return (PLAYER_KIT, *RIVAL_KITS)[: len(setup.coaches)]


def _laps(rules: Rules) -> int:
    return math.ceil(rules.distance_m / _LONGEST_LAP_M)


@remembered(2)
def _line_of(rules: Rules) -> CentreLine:
    lap_m = rules.distance_m / _laps(rules)
    along_m = np.linspace(0, lap_m, round(_ENLARGED * lap_m / _SPACING_M) + 1)
    level, village = 0 * along_m, (along_m + _VILLAGE_EVERY_M / 2) % _VILLAGE_EVERY_M < _VILLAGE_M
    return CentreLine(
        _ENLARGED * float(along_m[1]),
        _ENLARGED * along_m,
        level,
        level + _ELEVATION_M,
        level + max(_LEAST_WIDTH_M, _ENLARGED * rules.lanes * LANE_M + 0.6),
        (level + ASPHALT).astype(np.uint8),
        np.select([along_m > lap_m - _TOWN_M, village], [TOWN, VILLAGE], COUNTRY).astype(np.uint8),
        level,
    )


class Picture:
    def __init__(self, setup: LaneSetup) -> None:
        self._rules = rules = setup.rules
        self.kits = [kit for kit in kits_of(setup) for _ in range(rules.riders)]
        self._world = world_of(_line_of(rules), rules.lanes, "morning", False)
        self.cuts = Cuts(self._world)
        self._lap_m = rules.distance_m / _laps(rules)
        self._cranks = np.random.default_rng(2).random(setup.size)
        self._speeds_mps, self._standing = np.zeros(setup.size), np.zeros(setup.size, bool)
        self._at_m = self._into_lap_m = 0.0  # the watched rider's distance, and where on the lap he is drawn
        self._aside_m: float | None = None  # of the camera
        self._time_s = self._animated_s = 0.0
        self._to_scale, self.finish = True, Finish()
        self._lane_lines: list[Mark] = [Lanes(rules.lanes, _ENLARGED * LANE_M)]
        if 2 * self._across(rules.lanes + 1) < _LEAST_WIDTH_M:
            self._lane_lines += [self._stripe(edge, 0.1, 1) for edge in (0.5, rules.lanes + 0.5)]
        self._lit_lanes = [self._stripe(lane + 1, LANE_M, 0.16) for lane in range(rules.lanes)]

    def prepare(self, canvas: Canvas, close: bool) -> Iterator[float]:
        """The finish too, from each side of the road, since fast playback cuts to it."""
        start = self._camera_for(canvas, close, self._aside_m or 0.0)
        aheads_m = [_ENLARGED * (self._lap_m - to_go_m) - start.distance_m for to_go_m in _PREPARED_M]
        edges = [self._camera_for(canvas, close, self._across(lane)) for lane in (1, self._rules.lanes)]
        cameras = [edge._replace(place=edge.place + ahead_m) for ahead_m in aheads_m for edge in edges]
        cameras.append(start)
        return in_stages([self._world.prepare(canvas, camera) for camera in cameras])

    def follow(
        self, field: LaneColumns, lanes: Floats, watched: int, time_s: float, elapsed_s: float
    ) -> None:
        at_m, passed_s = float(field.distance_m[watched]), time_s - self._time_s
        playback = abs(passed_s) / elapsed_s if elapsed_s else 1.0
        if playback:
            self._to_scale = playback <= _TO_SCALE_UP_TO or self._rules.distance_m - at_m < _FINISH_M
            self._standing = field.speed_mps - self._speeds_mps > _STANDS_FROM_MPS2 * abs(passed_s)
        animated_s = elapsed_s * min(1.0, playback)
        if self._to_scale:
            self._into_lap_m = at_m - self._lap_m * min(_laps(self._rules) - 1, at_m // self._lap_m)
        else:
            rolled_m = min(_FASTEST_GROUND_MPS, 2 * float(field.speed_mps[watched])) * animated_s
            self._into_lap_m = (self._into_lap_m + rolled_m) % self._lap_m
        self._cranks += _TURNS_PER_M * field.speed_mps * animated_s
        aside_m = self._across(float(lanes[watched]))
        if self._aside_m is not None:
            aside_m = self._aside_m + (aside_m - self._aside_m) * min(1.0, _CAMERA_PER_S * elapsed_s)
        self._at_m, self._aside_m, self._time_s, self._speeds_mps = at_m, aside_m, time_s, field.speed_mps
        self._animated_s += elapsed_s

    def draw(
        self, canvas: Canvas, settings: Settings, field: LaneColumns, lanes: Floats, watched: int
    ) -> None:
        close = settings.camera == "heading-up"
        self._canvas, self._camera = canvas, self._camera_for(canvas, close, self._aside_m or 0.0)
        reach_m = 0.7 * (canvas.height if close else canvas.width) / self._camera.zoom / _ENLARGED
        near = np.abs(field.distance_m - self._at_m) < reach_m + DRAFT_ENDS_M
        along_m, across_m = self._along(field.distance_m - _TYRE_M), self._across(lanes)
        if self._to_scale:
            places = (along_m - 1j * across_m).tolist()
            self._camera = close_in(
                self._camera, self.finish, places.__getitem__, _ENLARGED * _RIDER_SIZE, settings
            )
        stances = np.where(self._standing & self._to_scale, Stance.STANDING, Stance.SEATED)
        stances[np.arange(len(stances)) == self.finish.saluting] = Stance.SALUTE
        changing = np.sign(field.next_lane - field.lane) * np.sin(np.pi * np.abs(lanes - field.lane))
        riders = [
            Rider(
                along_m[rider],
                across_m[rider],
                self.kits[rider],
                yaw_rad=_SWERVE_RAD * changing[rider],
                lean_rad=_SWERVE_RAD * changing[rider],
                stance=Stance(stances[rider]),
                crank_turns=self._cranks[rider],
                wake_m=_ENLARGED * (DRAFT_ENDS_M - BICYCLE_M + 0.4),
                wake_strength=min(1.0, field.speed_mps[rider] / 8),
            )
            for rider in np.flatnonzero(field.on_the_road & near).tolist()
        ]
        lit = [self._lit_lanes[round(lanes[watched]) - 1]] if field.on_the_road[watched] else []
        marks = [*lit, *self._lane_lines, *self._signs()]
        self.cuts.build_for(canvas, self._camera)
        self._world.draw(canvas, self._camera, riders, marks, _ENLARGED * _RIDER_SIZE)

    def place_of(
        self, field: LaneColumns, lanes: Floats, rider: int, ahead_m: float = 0, lanes_right: float = 0
    ) -> complex:
        """Where a rider, or a point beside him, was on the canvas in the last frame."""
        along_m = self._along(field.distance_m[rider] - _TYRE_M + ahead_m)
        place = complex(along_m, -self._across(lanes[rider] + lanes_right))
        return complex(self._camera.see(self._canvas, place, self._camera.z + 1))

    def _along(self, distances_m: Any) -> Any:
        """Where distances in the race lie on the world's road."""
        return _ENLARGED * (distances_m - self._at_m + self._into_lap_m)

    def _across(self, lanes: Any) -> Any:
        """The offsets of lanes on the world's road."""
        return _ENLARGED * LANE_M * (lanes - (self._rules.lanes + 1) / 2)

    def _stripe(self, lane: float, width_m: float, alpha: float) -> Path:
        ends_m = self._world.road.distances_m[[0, -1]]
        return Path(ends_m, np.full(2, self._across(lane)), WHITE, _ENLARGED * width_m, alpha)

    def _signs(self) -> list[Mark]:
        """The start, the finish and the distances to it. Those on another lap are never in view."""
        if not self._to_scale:
            return []
        length_m = self._rules.distance_m

        def before_the_line(to_go_m: float) -> float:
            return float(round(self._along(length_m - to_go_m), 2))  # a mark that differs is built anew

        painted = [
            Words(before_the_line(to_go), f"{to_go}", size=_ENLARGED)
            for to_go in _PAINTED_M
            if to_go < length_m
        ]
        finish = Line(before_the_line(0), GOLD, "FINISH", chequered=True, gantry=True)
        return [Line(before_the_line(length_m)), *painted, finish]

    def _camera_for(self, canvas: Canvas, close: bool, aside_m: float) -> Camera:
        """Close, it looks up the road, and otherwise across it. A wide road shows its nearer edge."""
        zooms, room = (_CLOSE_ZOOMS, canvas.width - 560) if close else (_WIDE_ZOOMS, canvas.height - 80)
        half_m = self._across(self._rules.lanes + 0.5) + _ROADSIDE_M
        zoom = min(zooms[1], max(zooms[0], room / 2 / half_m))
        along_m, spare_m = self._along(self._at_m), max(0.0, half_m - room / 2 / zoom)
        aside_m += _OFF_CENTRE * room / zoom * math.tanh(aside_m * zoom / (_OFF_CENTRE * room))
        place = complex(along_m, -max(-spare_m, min(spare_m, aside_m)))
        up, shift = (1 + 0j, 0.1j * canvas.height) if close else (1j, -0.02j * canvas.height)
        z = float(self._world.road.height(along_m))
        return Camera(place, z, up, zoom, along_m, shift, self._animated_s)
