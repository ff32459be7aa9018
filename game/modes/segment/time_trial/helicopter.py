"""The view from the air, which covers the road while playback is too fast to build its scenery."""

import time
from collections.abc import Iterator

from sim.core.maths import towards
from sprites.canvas import Canvas
from sprites.frame_time import budget_s
from sprites.weather import draw_rain
from sprites.world.aerial.camera import HIGH_SIGHTS_M, FlyingCamera
from sprites.world.camera import ChaseCamera
from sprites.world.world import World

_LOW_SIGHT_M, _HIGH_SIGHT_M = 110.0, HIGH_SIGHTS_M[0]
_LANDS_UNDER_M = 260.0  # of sight: from here down, the road shows through
_FADE_S = 0.3
_STEADY_M = 130.0
_BUILDING_S = 0.003  # of a usual frame


class Helicopter:
    def __init__(self, world: World) -> None:
        self._world, self._flying = world, FlyingCamera(world.road)
        self._camera = self._flying.settled(0, _LOW_SIGHT_M)
        self.veil = 0.0  # how far its picture has taken the road's place

    def prepare(self, canvas: Canvas, distance_m: float) -> Iterator[float]:
        """The world must have been prepared."""
        return self._world.relief.prepare(canvas, self._flying.settled(distance_m, _HIGH_SIGHT_M))

    def follow(self, distance_m: float, up: bool, north_up: bool, elapsed_s: float) -> None:
        self._flying.north_up = north_up
        sight_m = _HIGH_SIGHT_M if up else _LOW_SIGHT_M
        self._camera = self._flying.follow(distance_m, sight_m, _STEADY_M, 0j, elapsed_s)
        self.veil = towards(
            self.veil, float(up or self._flying.sight_m > _LANDS_UNDER_M), elapsed_s / _FADE_S
        )

    def draw(self, canvas: Canvas) -> None:
        self._world.relief.draw(canvas, self._camera, self.veil)
        if self.veil == 1 and self._world.light.rain:
            draw_rain(canvas, self._camera.time_s)

    def build_ahead(self, canvas: Canvas, landing_m: float, speed_mps: float, north_up: bool) -> None:
        """Spends a little of the frame on the land below, and on the road where it will come down."""
        work_s = budget_s(_BUILDING_S, canvas.elapsed_s)
        high = self._flying.settled(self._camera.distance_m, _HIGH_SIGHT_M)
        self._world.relief.build_ahead(canvas, self._camera, high, time.perf_counter() + work_s)
        if self.veil == 1:
            landing = ChaseCamera(self._world.road, north_up).follow(landing_m, speed_mps, 0)
            self._world.streamer.build_ahead(canvas, landing, time.perf_counter() + work_s)

    def locate(self, canvas: Canvas, distance_m: float) -> complex:
        road = self._world.road
        return complex(self._camera.see(canvas, road.read(road.places, distance_m), road.height(distance_m)))
