"""The title's picture: a field circling behind the derny."""

import math

import numpy as np
from pygame import Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import (
    AZURE,
    BAND,
    INK,
    PLAYER_KIT,
    RIVAL_KITS,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
    WOOD_DARK,
    mix,
)
from sprites.pen import Point, xy
from sprites.velodrome import (
    DernyPose,
    RiderPose,
    Shot,
    TrackPlan,
    draw_race,
    locate,
    prepare_race,
    whole_track,
)
from sprites.velodrome.plan import APRON_EDGE_M, BLUE_BAND_EDGE_M, INNER_EDGE_M

_SPEED_MPS = 15.0
_TILT_DEG = 24
_PIECES_A_FRAME = 6
# Metres behind the derny, offset and kit. The riders are drawn oversize, and spaced to match.
_FIELD = (
    (8.5, 1.6, RIVAL_KITS[0]),
    (16.0, 1.6, RIVAL_KITS[1]),
    (23.5, 1.6, RIVAL_KITS[2]),
    (31.0, 1.8, RIVAL_KITS[4]),
    (26.5, 4.6, RIVAL_KITS[5]),
    (19.0, 4.6, PLAYER_KIT),
)


def _shot(canvas: Canvas, plan: TrackPlan) -> Shot:
    return whole_track(canvas, plan, (436, 16, canvas.width - 452, canvas.height - 60), _TILT_DEG, 44)


class Parade:
    """The menu cannot wait for the painter to be compiled, so a plan of the track is shown until it is."""

    def __init__(self, plan: TrackPlan) -> None:
        self._plan, self._preparing = plan, prepare_race(plan)
        self._time_s, self._ready = 0.0, False

    def update(self, elapsed_s: float) -> None:
        self._ready = None in (next(self._preparing, None) for _ in range(_PIECES_A_FRAME))
        self._time_s += elapsed_s

    def draw(self, canvas: Canvas) -> None:
        plan, time_s = self._plan, self._time_s
        shot = _shot(canvas, plan)
        derny_m, surge_m = time_s * _SPEED_MPS - 4, 3.5 * math.sin(time_s * 0.45)
        riders = [
            RiderPose(
                derny_m - behind_m + surge_m * (offset_m > 3),
                offset_m,
                kit,
                phase=time_s * 1.9 + behind_m,
                wake_m=7,
            )
            for behind_m, offset_m, kit in _FIELD
        ]
        if not self._ready:
            _draw_plan(canvas, plan, riders, shot.rider_size)
        else:
            draw_race(canvas, plan, shot.at(time_s), riders, DernyPose(derny_m, 1.6))
        spots = np.array([riders[-1].beside(shot.rider_size, 0, right_m) for right_m in (0, 1)])
        you, outside = locate(canvas, plan, shot, *spots.T).tolist()
        if 90 < you.imag < canvas.height - 110 and you.real < canvas.width - 100:  # there is room outside
            canvas.you(*xy(you), 14, xy(outside - you))


def _points(canvas: Canvas, plan: TrackPlan, distances_m: object, offsets_m: object) -> list[Point]:
    return [xy(point) for point in locate(canvas, plan, _shot(canvas, plan), distances_m, offsets_m).tolist()]


@STILLS.keep
def _plain_track(plan: TrackPlan, size_px: tuple[int, int], scale: float) -> Surface:
    canvas, lap_m = Canvas(Surface(size_px), scale), np.linspace(0, plan.lap_m, 120)
    canvas.surface.fill(INK)
    for row in range(1, 5):
        canvas.line(mix(STEEL, INK, row / 5), _points(canvas, plan, lap_m, plan.fence_m + 3 * row), 2)
    floors = (plan.fence_m, WOOD), (INNER_EDGE_M, BAND), (BLUE_BAND_EDGE_M, STEEL), (APRON_EDGE_M, SLATE)
    for offset_m, colour in floors:
        canvas.poly(colour, _points(canvas, plan, lap_m, offset_m))
    canvas.line(WOOD_DARK, _points(canvas, plan, lap_m, plan.fence_m), 5)
    canvas.line(AZURE, _points(canvas, plan, lap_m, plan.width_m / 3), 1)
    canvas.line(WHITE, _points(canvas, plan, 0.0, np.array([0, plan.fence_m])), 5)
    return canvas.surface


def _draw_plan(canvas: Canvas, plan: TrackPlan, riders: list[RiderPose], size: float) -> None:
    canvas.surface.blit(_plain_track(plan, canvas.surface.size, canvas.scale))
    spots = np.array([rider.beside(size) for rider in riders]).T
    for rider, place in zip(riders, _points(canvas, plan, *spots), strict=True):
        canvas.disc(INK, *place, 10)
        canvas.disc(rider.kit.jersey, *place, 8)
