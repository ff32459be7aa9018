"""A whole velodrome as scenery, and a race drawn in it."""

from collections.abc import Iterator, Sequence
from time import sleep

from sim.memory import on_forgetting
from sprites.cache import SlowBuild, Work, in_stages
from sprites.canvas import Canvas
from sprites.velodrome.cameras import Shot
from sprites.velodrome.crater import build_crater
from sprites.velodrome.field import DernyPose, RiderPose, field_chunk
from sprites.velodrome.infield import lay_infield, name_chunk
from sprites.velodrome.plan import TrackPlan, oval_of
from sprites.velodrome.racers import prepare_racers
from sprites.velodrome.site import LIGHTS, Site
from sprites.velodrome.stands import build_fence, build_hall, build_park
from sprites.velodrome.surface import lay_surface
from sprites.world.kernels.loading import worth_waiting
from sprites.world.painter import paint
from sprites.world.shapes import Chunk

_BUILDERS = {
    "hall": (lay_surface, lay_infield, build_hall),
    "park": (lay_surface, lay_infield, build_park),
    "crater": (lay_surface, build_crater),
}


def _build(plan: TrackPlan) -> Work[Chunk]:
    site = Site(plan)
    build_fence(site)
    for done, builder in enumerate(_BUILDERS[plan.setting]):
        for _ in builder(site):
            yield done / 3
    return site.chunk()


_scenery_of = SlowBuild(_build, keep=2)  # the chosen track's, and the one before
on_forgetting(_scenery_of.cache.clear)


def prepare_race(plan: TrackPlan) -> Iterator[float]:
    """Builds what `draw_race` needs, a few milliseconds at a time, and yields its progress up to 1."""
    yield from in_stages([_scenery_of.in_pieces(plan), (0 for _ in prepare_racers())])
    while worth_waiting():
        sleep(0.0005)
        yield 1


def draw_race(
    canvas: Canvas,
    plan: TrackPlan,
    shot: Shot,
    riders: Sequence[RiderPose] = (),
    derny: DernyPose | None = None,
) -> None:
    """Covers the whole canvas with the arena and whoever is on the track."""
    chunks = field_chunk(oval_of(plan), riders, derny, shot.rider_size), name_chunk(plan), _scenery_of(plan)
    paint(canvas, shot.camera, LIGHTS[plan.sky], [(chunk, 1.0, 1.0) for chunk in chunks])
