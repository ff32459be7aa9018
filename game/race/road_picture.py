"""What every race on a road shares: its world, and a camera that follows a rider as the settings say.

    picture = RoadPicture(app, world_of(centre_line(road), seed, "evening", rain=False))
    picture.prepare(canvas, 0, 0)                       # what `Mode.prepare` returns
    picture.follow(distance_m, speed_mps, elapsed_s)    # in `Broadcast.follow`
    picture.draw(canvas, [ghost, you], marks)           # in `Broadcast.draw`, and then its tags
    picture.tag_player(canvas, you)

The mode's `Kernels` need `draws_world=True`.
"""

from collections.abc import Hashable, Iterator, Sequence
from hashlib import sha256

import numpy as np
from pygame import FRect

from game.race.cuts import Cuts
from game.race.marks import draw_ghost_pointer, draw_ghost_tag
from game.shell.app import App
from game.shell.collector import clear_out
from saves.settings import CAMERAS, Settings
from sim.memory import on_forgetting
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.pen import xy
from sprites.world.camera import Camera, ChaseCamera
from sprites.world.light import TimeOfDay
from sprites.world.marks import Mark
from sprites.world.riders import Rider, Riders
from sprites.world.road import CentreLine
from sprites.world.world import World

_PANELS_WIDTH, _PANELS_HEIGHT = 440, 100  # at the sides and the top, which a pointer keeps clear of
_TIP_HEIGHT = 62  # at the foot, likewise
_TRACED_M = 400.0  # of the road towards a ghost that is out of sight

_last_world: dict[Hashable, World] = {}
on_forgetting(_last_world.clear)


def world_of(line: CentreLine, seed: int, time_of_day: TimeOfDay, rain: bool) -> World:
    """The last world is kept, so that a set-up screen, its race, retries and replays build it only once."""
    arrays = line.x_m, line.y_m, line.elevation_m, line.width_m, line.surface, line.setting
    key = *(sha256(array.tobytes()).digest() for array in arrays), seed, time_of_day, rain
    if (world := _last_world.get(key)) is None:
        if _last_world:
            _last_world.clear()
            clear_out()  # first, so that there need not be room for both
        world = _last_world[key] = World(line, seed, time_of_day, rain)
    return world


def is_north_up(settings: Settings) -> bool:
    """Whether a road's picture keeps still, and does not turn with the rider."""
    return settings.allowed_camera == "north-up" or not settings.turning


class RoadPicture:
    def __init__(self, app: App, world: World) -> None:
        self._app, self.world = app, world
        self.cuts = Cuts(world)
        self._chase = self._new_chase()
        self.follow(0, 0, 0)
        self._chase = self._new_chase()  # so that the first real `follow` is a cut

    @property
    def camera(self) -> Camera:
        """A change of camera is a cut, which shows even while the race is stopped."""
        if self._chase.north_up != self.north_up:
            self._chase = self._new_chase()
            self._camera = self._chase.follow(self._distance_m, self._speed_mps, 0, self._sight_m)
        return self._camera

    def prepare(
        self, canvas: Canvas, distance_m: float, speed_mps: float, sight_m: float | None = None
    ) -> Iterator[float]:
        """Builds what will be seen at the start, and yields its progress."""
        return self.world.prepare(canvas, self._new_chase().follow(distance_m, speed_mps, 0, sight_m))

    def follow(
        self, distance_m: float, speed_mps: float, elapsed_s: float, sight_m: float | None = None
    ) -> None:
        """`sight_m` asks for that much road ahead, whatever the speed."""
        self._distance_m, self._speed_mps, self._sight_m = distance_m, speed_mps, sight_m
        self._camera = self._chase.follow(distance_m, speed_mps, elapsed_s, sight_m)

    def change_camera(self) -> None:
        self._app.change_camera(CAMERAS[:2])

    def draw(
        self,
        canvas: Canvas,
        riders: Riders,
        marks: Sequence[Mark] = (),
        rider_size: float | None = None,
    ) -> None:
        self.cuts.build_for(canvas, self.camera)
        self.world.draw(canvas, self.camera, riders, marks, rider_size)

    def locate(self, canvas: Canvas, distance_m: float, offset_m: float = 0) -> complex:
        """Where a rider at this place appears on the canvas."""
        return complex(*self.world.locate(canvas, self.camera, distance_m, offset_m))

    def tag_player(self, canvas: Canvas, rider: Rider) -> None:
        """On his right."""
        place, right = self._place_and_right(canvas, rider)
        canvas.you(*xy(place), 22, xy(right))

    def tag_ghost(self, canvas: Canvas, rider: Rider, label: str) -> None:
        """On its left."""
        place, right = self._place_and_right(canvas, rider)
        draw_ghost_tag(canvas, label, place - 30 * right - 30 * right.real)

    def in_sight(self, canvas: Canvas, rider: Rider) -> bool:
        picture = FRect(0, 0, canvas.width, canvas.height - HINT_BAR_HEIGHT)
        return picture.collidepoint(xy(self.locate(canvas, rider.distance_m, rider.offset_m)))

    def point_to_ghost(self, canvas: Canvas, ghost_m: float, label: str, gap_s: float) -> None:
        """For one that is out of sight, where the road towards it leaves the middle of the picture."""
        road, from_m = self.world.road, self._distance_m
        along_m = from_m + np.linspace(0, max(-_TRACED_M, min(_TRACED_M, ghost_m - from_m)), 200)
        places = self.camera.see(canvas, road.place(along_m), road.height(along_m))
        xs = np.clip(places.real, _PANELS_WIDTH, canvas.width - _PANELS_WIDTH)
        ys = np.clip(places.imag, _PANELS_HEIGHT, canvas.height - HINT_BAR_HEIGHT - _TIP_HEIGHT)
        outside = np.flatnonzero(np.abs(places - places[0]) * (places != xs + 1j * ys) > 90)
        at = int(outside[0]) if len(outside) else -1
        ahead = -1j * (complex(road.heading(along_m[at])) / self.camera.up).conjugate()
        draw_ghost_pointer(
            canvas, label, gap_s, complex(xs[at], ys[at]), ahead if ghost_m > from_m else -ahead
        )

    def _place_and_right(self, canvas: Canvas, rider: Rider) -> tuple[complex, complex]:
        ahead = complex(self.world.road.heading(rider.distance_m)) / self.camera.up
        return self.locate(canvas, rider.distance_m, rider.offset_m), ahead.conjugate()

    @property
    def north_up(self) -> bool:
        return is_north_up(self._app.settings)

    def _new_chase(self) -> ChaseCamera:
        return ChaseCamera(self.world.road, self.north_up)
