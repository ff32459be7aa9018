"""The world of one road, which is all that a screen needs.

    world = World(centre_line(road), seed, "evening", rain=False)
    chase = ChaseCamera(world.road)
    yield from world.prepare(canvas, chase.follow(0, 0, 0))    # behind the loading screen
    ...
    camera = chase.follow(distance_m, speed_mps, elapsed_s)    # in each frame
    world.draw(canvas, camera, [Rider(distance_m, offset_m)], [Line(finish_m, chequered=True)])
    canvas.you(*world.locate(canvas, camera, distance_m, offset_m))

Give the mode's `Kernels` `draws_world=True`, so that the world's are compiled behind the menu too.
"""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from sprites.cache import in_stages
from sprites.canvas import Canvas
from sprites.pen import Point, xy
from sprites.weather import draw_rain
from sprites.world import scenery
from sprites.world.aerial.relief import Relief
from sprites.world.camera import Camera
from sprites.world.kernels.loading import worth_waiting
from sprites.world.land import Land
from sprites.world.light import TimeOfDay, light_at
from sprites.world.marks import Mark, MarkChunks
from sprites.world.nature.farm_models import prepare_farm_models
from sprites.world.nature.models import prepare_models
from sprites.world.painter import paint
from sprites.world.riders import Riders, add_riders, prepare_riders
from sprites.world.road import CentreLine, Roadway
from sprites.world.shapes import Shapes
from sprites.world.streaming import Streamer
from sprites.world.towns.preparing import prepare_towns


class World:
    """Keep one while its road is ridden, retries and replays included: it holds the built scenery."""

    def __init__(
        self, line: CentreLine, seed: int = 0, time_of_day: TimeOfDay = "noon", rain: bool = False
    ) -> None:
        self.road, self.light = Roadway(line), light_at(time_of_day, rain)
        self.land = Land(self.road, seed)
        # In a town, houses hide the finest ground.
        tiles = scenery.TILES[:-1] if self.road.is_town_lap else scenery.TILES
        self.streamer = Streamer(self.land, self.light, scenery.LAYERS, tiles)
        self._reading = self.land.prepare()
        self._marks = MarkChunks(self.road, self.light)

    @cached_property
    def relief(self) -> Relief:
        """The same land from high above."""
        return Relief(self.surveyed_land(), self.light)

    def prepare(self, canvas: Canvas, camera: Camera, is_a_cut: bool = False) -> Iterator[float]:
        """Builds what this camera sees, a few milliseconds at a time, and yields its progress up to 1.

        It draws nothing, and may be abandoned. Without it the first frame is slow, and its scenery fades in.
        """
        while worth_waiting():
            time.sleep(0.002)
            yield 0
        reading = (progress for progress in self._reading)  # abandoning this leaves the reading to go on with
        towns = prepare_towns(self.land, self.light.lamps)
        models = chain(prepare_riders(), prepare_models(), prepare_farm_models(), towns)
        yield from in_stages([reading, (0 for _ in models), self.streamer.prepare(canvas, camera, is_a_cut)])

    def cut_to(self, canvas: Canvas, camera: Camera) -> None:
        """Builds at once what this camera sees. A rehearsal has time for all that lies round it too."""
        for _ in self.prepare(canvas, camera, is_a_cut=not canvas.is_rehearsal):
            pass

    def surveyed_land(self) -> Land:
        """Finishes reading the road, if `prepare` has not."""
        for _ in self._reading:
            pass
        return self.land

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        riders: Riders = (),
        marks: Sequence[Mark] = (),
        rider_size: float | None = None,
        builds: bool = True,
    ) -> None:
        """Covers the canvas's surface, and builds a little ahead.

        The camera may jump anywhere. `rider_size` replaces its enlargement, which a tight bunch may need.
        Unless it `builds`, it draws only what is built already.
        """
        self.surveyed_land()
        moving = Shapes()
        add_riders(moving, self.road, riders, rider_size or camera.rider_size, camera)
        extras = [
            (chunk, 1.0, 1.0) for chunk in (*self._marks.near(camera, marks), moving.chunk(lasting=False))
        ]
        paint(canvas, camera, self.light, [*self.streamer.shown(canvas, camera, builds), *extras])
        if builds:
            self.streamer.do_a_frames_share()  # while the second core fills the picture
        if self.light.rain:
            draw_rain(canvas, camera.time_s)

    def locate(
        self, canvas: Canvas, camera: Camera, distance_m: float, offset_m: float = 0, above_m: float = 1
    ) -> Point:
        """Where a place on the road appears on the canvas, by default at the height of a rider's back."""
        place, z = self.road.place(distance_m, offset_m), self.road.height(distance_m) + above_m
        return xy(complex(camera.see(canvas, place, z)))
