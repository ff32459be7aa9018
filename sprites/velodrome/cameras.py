"""Ways to look at a race. Boxes and results are in canvas units."""

from typing import Any, NamedTuple

import numpy as np

from sprites.canvas import Canvas
from sprites.pen import Box
from sprites.velodrome.plan import TrackPlan, oval_of
from sprites.world.camera import Camera

_HOARDINGS_M = 1.8
_ON_THE_LINE_M = 10.0, 3.0  # in view before the line and beyond it
_ASIDE_M, _LONG_LENS = 28.0, 2.4  # how far the eye is from the riders, and how much it magnifies them
_RIDER_ZOOM = 35  # riders are enlarged towards this many canvas units to the metre...
_RIDER_SIZES = 1.05, 1.7  # ...within these limits
_FAR_RIDER_ZOOM = 32 / 1.8  # and to this many, when the whole track is shown


class Shot(NamedTuple):
    camera: Camera
    rider_size: float
    whole: bool = False  # it shows the whole track

    def at(self, time_s: float) -> "Shot":
        """The time moves flags, arms and flames."""
        return self._replace(camera=self.camera._replace(time_s=time_s))


def _centred(canvas: Canvas, camera: Camera, box: Box, places: Any, z: Any) -> Camera:
    """Shifts the picture so that these places lie round the middle of the box."""
    seen, (left, top, width, height) = camera.see(canvas, places, z), box
    middle = complex(seen.real.min() + seen.real.max(), seen.imag.min() + seen.imag.max()) / 2
    return camera._replace(shift=complex(left + width / 2, top + height / 2) - middle)


def following(
    canvas: Canvas,
    plan: TrackPlan,
    box: Box,
    distance_m: float,
    offset_m: float,
    span_m: tuple[float, float],
    turning: bool,
) -> Shot:
    """Looks down on a place, and fits in the box the track from `span_m[0]` behind it to `span_m[1]` ahead.

    If it is `turning`, the track runs up the screen; otherwise north is up.
    """
    oval, (behind_m, ahead_m) = oval_of(plan), span_m
    along_m = distance_m + np.linspace(-behind_m, ahead_m, 9)
    up = complex(oval.forwards(along_m[:6]).sum()) if turning else 1j
    zoom = min(box[2:]) / (behind_m + ahead_m)
    place, z = complex(oval.places(distance_m, offset_m)), float(oval.heights(distance_m, offset_m))
    camera = Camera(place, z, up / abs(up), zoom, distance_m)
    size = min(_RIDER_SIZES[1], max(_RIDER_SIZES[0], _RIDER_ZOOM / zoom))
    return Shot(_centred(canvas, camera, box, oval.places(along_m, offset_m), z), size)


def from_the_side(canvas: Canvas, plan: TrackPlan, box: Box, offset_m: float) -> Shot:
    """The finish, from over the stands and level with the line. Its riders are true to life."""
    oval, (behind_m, ahead_m) = oval_of(plan), _ON_THE_LINE_M
    place, z = complex(oval.places(0, offset_m)), float(oval.heights(0, offset_m))
    camera = Camera(place - 1j * _ASIDE_M, z, 1j, box[2] / (behind_m + ahead_m) / _LONG_LENS, 0)
    camera = camera._replace(z=z - (_LONG_LENS - 1) * camera.eye_m)  # what is higher is larger
    return Shot(_centred(canvas, camera, box, place + np.array([-behind_m, ahead_m]), z + 0.5), 1)


def whole_track(canvas: Canvas, plan: TrackPlan, box: Box) -> Shot:
    """Fits the track and its hoardings in the box, north up."""
    oval = oval_of(plan)
    outline = oval.places(oval.cuts(4), plan.fence_m + _HOARDINGS_M)
    zoom = float(min(box[2] / np.ptp(outline.real), box[3] / np.ptp(outline.imag)))
    top_m = plan.width_m * max(plan.bank_sine)
    camera = _centred(canvas, Camera(0j, top_m, 1j, zoom, 0), box, outline, top_m)
    return Shot(camera, max(1, _FAR_RIDER_ZOOM / zoom), whole=True)


def locate(
    canvas: Canvas, plan: TrackPlan, shot: Shot, distances_m: Any, offsets_m: Any, above_m: float = 0
) -> Any:
    """Where places on the track appear on the canvas, as x + iy."""
    oval = oval_of(plan)
    z = oval.heights(distances_m, offsets_m) + above_m
    return shot.camera.see(canvas, oval.places(distances_m, offsets_m), z)
