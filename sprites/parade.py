"""The title's picture: a field circling behind the derny."""

import math

import numpy as np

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
        shot = whole_track(canvas, plan, (436, 16, canvas.width - 452, canvas.height - 60), _TILT_DEG, 44)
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
            self._draw_plan(canvas, shot, riders)
        else:
            draw_race(canvas, plan, shot.at(time_s), riders, DernyPose(derny_m, 1.6))
        spots = np.array([riders[-1].beside(shot.rider_size, 0, right_m) for right_m in (0, 1)])
        you, outside = locate(canvas, plan, shot, *spots.T).tolist()
        if 90 < you.imag < canvas.height - 110 and you.real < canvas.width - 100:  # there is room outside
            canvas.you(*xy(you), 14, xy(outside - you))

    def _draw_plan(self, canvas: Canvas, shot: Shot, riders: list[RiderPose]) -> None:
        plan = self._plan

        def points(distances_m: object, offsets_m: object) -> list[Point]:
            return [xy(point) for point in locate(canvas, plan, shot, distances_m, offsets_m).tolist()]

        lap_m = np.linspace(0, plan.lap_m, 90)
        canvas.surface.fill(INK)
        for row in range(1, 5):
            canvas.line(mix(STEEL, INK, row / 5), points(lap_m, plan.fence_m + 3 * row), 2)
        floors = (plan.fence_m, WOOD), (INNER_EDGE_M, BAND), (BLUE_BAND_EDGE_M, STEEL), (APRON_EDGE_M, SLATE)
        for offset_m, colour in floors:
            canvas.poly(colour, points(lap_m, offset_m))
        canvas.line(WOOD_DARK, points(lap_m, plan.fence_m), 5)
        canvas.line(AZURE, points(lap_m, plan.width_m / 3), 1)
        canvas.line(WHITE, points(0.0, np.array([0, plan.fence_m])), 5)
        spots = np.array([rider.beside(shot.rider_size) for rider in riders]).T
        for rider, place in zip(riders, points(*spots), strict=True):
            canvas.disc(INK, *place, 10)
            canvas.disc(rider.kit.jersey, *place, 8)
