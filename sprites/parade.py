"""The title's picture: a field circling behind the derny."""

import math

import numpy as np

from sprites.canvas import Canvas
from sprites.palette import BAND, INK, NAVY, PLAYER_KIT, RIVAL_KITS, WOOD, mix
from sprites.pen import xy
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
from sprites.velodrome.plan import BLUE_BAND_EDGE_M, INNER_EDGE_M

_SPEED_MPS = 15.0
_TILT_DEG = 24
_PIECES_A_FRAME = 6
_GLOOM, _LIGHTING_S = 0.6, 0.5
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
    """The menu cannot wait for the painter to be compiled, so the hall is dark until it is."""

    def __init__(self, plan: TrackPlan) -> None:
        self._plan, self._preparing = plan, prepare_race(plan)
        self._time_s, self._lit_from_s = 0.0, math.inf

    def update(self, elapsed_s: float) -> None:
        if None in (next(self._preparing, None) for _ in range(_PIECES_A_FRAME)):
            self._lit_from_s = min(self._lit_from_s, self._time_s)
        self._time_s += elapsed_s

    def draw(self, canvas: Canvas) -> None:
        plan, time_s = self._plan, self._time_s
        shot = whole_track(canvas, plan, (436, 16, canvas.width - 452, canvas.height - 60), _TILT_DEG, 44)
        if time_s < self._lit_from_s:
            self._draw_in_the_dark(canvas, shot)
            return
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
        draw_race(canvas, plan, shot.at(time_s), riders, DernyPose(derny_m, 1.6))
        spots = np.array([riders[-1].beside(shot.rider_size, 0, right_m) for right_m in (0, 1)])
        you, outside = locate(canvas, plan, shot, *spots.T).tolist()
        has_room_outside = 90 < you.imag < canvas.height - 110 and you.real < canvas.width - 100
        canvas.you(*xy(you), 14, xy(outside - you) if has_room_outside else -1)
        if (unlit := 1 - (time_s - self._lit_from_s) / _LIGHTING_S) > 0:
            canvas.dim(_GLOOM * unlit)

    def _draw_in_the_dark(self, canvas: Canvas, shot: Shot) -> None:
        plan = self._plan
        canvas.surface.fill(INK)
        for offset_m, colour in (plan.fence_m, WOOD), (INNER_EDGE_M, BAND), (BLUE_BAND_EDGE_M, NAVY):
            outline = locate(canvas, plan, shot, np.linspace(0, plan.lap_m, 90), offset_m)
            canvas.poly(mix(colour, INK, _GLOOM), [xy(point) for point in outline.tolist()])
