"""The title's picture: a field circling behind the derny."""

import math

from sprites.canvas import Canvas
from sprites.palette import PLAYER_KIT, RIVAL_KITS
from sprites.velodrome import DernyPose, RiderPose, TrackPlan, draw_race, locate, whole_track

_SPEED_MPS = 15.0
_TILT_DEG = 24
# Metres behind the derny, offset and kit. The riders are drawn oversize, and spaced to match.
_FIELD = (
    (7.5, 1.2, RIVAL_KITS[0]),
    (14.0, 1.2, RIVAL_KITS[1]),
    (20.5, 1.2, RIVAL_KITS[2]),
    (27.0, 1.4, RIVAL_KITS[4]),
    (23.5, 4.6, RIVAL_KITS[5]),
    (17.0, 4.6, PLAYER_KIT),
)


def draw_parade(canvas: Canvas, plan: TrackPlan, time_s: float) -> None:
    camera = whole_track(plan, (436, 16, canvas.width - 452, canvas.height - 60), _TILT_DEG, 42)
    derny_m = time_s * _SPEED_MPS - 4
    surge_m = 3.5 * math.sin(time_s * 0.45)
    riders = [
        RiderPose(
            derny_m - behind_m + (surge_m if offset_m > 3 else 0),
            offset_m,
            kit,
            crank_phase=time_s * 1.9 + behind_m,
            wake_m=9,
            wake_strength=0.8,
        )
        for behind_m, offset_m, kit in _FIELD
    ]
    draw_race(canvas, plan, camera, riders, DernyPose(derny_m, 1.2))
    you = riders[-1]
    x, y = locate(plan, camera, you.distance_m, you.offset_m)
    out_x, out_y = locate(plan, camera, you.distance_m, you.offset_m + 1)
    has_room_outside = 90 < y < canvas.height - 110 and x < canvas.width - 100
    canvas.you(x, y, 14, (out_x - x, out_y - y) if has_room_outside else -1)
