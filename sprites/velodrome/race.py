"""Drawing a track race, and preparing its pictures ahead of time."""

from collections.abc import Iterable, Iterator, Sequence

from sprites.cache import in_stages
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.field import DernyPose, FieldPainter, RiderPose, prepare_field
from sprites.velodrome.arena import backdrop_of, scenery_of
from sprites.velodrome.plan import TrackPlan, oval_of


def draw_race(
    canvas: Canvas,
    plan: TrackPlan,
    camera: Camera,
    riders: Sequence[RiderPose] = (),
    derny: DernyPose | None = None,
) -> None:
    """Covers the whole canvas with the arena and whoever is on the track."""
    projection = camera.projection(canvas.scale)
    if camera.still:
        canvas.surface.blit(backdrop_of(plan, camera, canvas.surface.size, canvas.scale))
    else:
        scenery_of(plan).draw(canvas.surface, projection)
    FieldPainter(canvas.surface, oval_of(plan), projection, camera.rider_enlargement).draw(riders, derny)


def prepare_race(
    canvas: Canvas, plan: TrackPlan, cameras: Iterable[Camera], riders: Sequence[RiderPose]
) -> Iterator[float]:
    """Builds and caches what `draw_race` needs, a few milliseconds at a time. Yields progress up to 1.

    Only the riders' kits and numbers matter, and only a moving camera's zoom. It draws nothing on the
    canvas, and may be abandoned at any point.
    """
    stages = [scenery_of.in_pieces(plan)]
    for camera in cameras:
        px_per_m = camera.projection(canvas.scale).px_per_m
        if camera.still:
            stages.append(backdrop_of.in_pieces(plan, camera, canvas.surface.size, canvas.scale))
        else:
            stages.append(_prepare_scenery(plan, px_per_m))
        stages.append(prepare_field(riders, px_per_m * camera.rider_enlargement))
    yield from in_stages(stages)


def _prepare_scenery(plan: TrackPlan, px_per_m: float) -> Iterator[float]:
    """Draws the scenery's sprites. As a generator, it asks for the scenery only once that is built."""
    yield from scenery_of(plan).prepare(px_per_m)
