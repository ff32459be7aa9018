"""Cuts of the camera. A world builds only a little in each frame, which cannot keep up with a jump."""

import math

from sprites.canvas import Canvas
from sprites.world.camera import Camera
from sprites.world.world import World

_CUT_M, _CUT_ZOOM = 40.0, 1.25  # between two frames that are drawn
_RUSH_M = 10.0  # a camera that moved so far in the last frame too is being scrubbed, and must not be held up
_CUT_S = 1.0  # for which nothing was drawn, as before a screenshot with no window


class Cuts:
    def __init__(self, world: World) -> None:
        self._world = world
        self._last: Camera | None = None
        self._rushing = False

    def cut(self) -> None:
        """The next frame is a cut, however little the camera moves."""
        self._last = None

    def build_for(self, canvas: Canvas, camera: Camera) -> None:
        """Call it before drawing each frame. After a cut, it builds all that is in view."""
        last, self._last = self._last, camera
        moved_m = abs(camera.place - last.place) if last else 0.0
        jumped = moved_m > _CUT_M or (last and abs(math.log(camera.zoom / last.zoom)) > math.log(_CUT_ZOOM))
        if not last or abs(camera.time_s - last.time_s) > _CUT_S or (jumped and not self._rushing):
            self._world.cut_to(canvas, camera)
        self._rushing = moved_m > _RUSH_M
