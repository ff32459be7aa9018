"""Drawing a descent, and preparing its pictures ahead of time."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sprites.cache import SlowBuild, Work, in_stages
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.field import FieldPainter, RiderPose, prepare_field
from sprites.mountain.cameras import north_up
from sprites.mountain.hillside import bare_ground, lay_terraces, plant_hillside
from sprites.mountain.marks import RoadMark, draw_marks, draw_skid
from sprites.mountain.plan import Road, RoadPlan, road_of
from sprites.mountain.roadside import dress_roadside
from sprites.mountain.site import Site
from sprites.mountain.surface import lay_surface
from sprites.palette import PLAYER_KIT
from sprites.scenery.layers import Scenery
from sprites.scenery.layout import Layout

_RACE_NUMBER = 1
_LEVEL_CRANKS = 0.0


class DescenderPose(NamedTuple):
    distance_m: float  # of the bicycle's middle
    offset_m: float = 0
    yaw_deg: float = 0  # from the road's direction; positive points right
    lean_deg: float = 0  # positive leans left
    fallen: bool = False
    ghost: bool = False


def _freewheeling(pose: DescenderPose) -> RiderPose:
    return RiderPose(kit=PLAYER_KIT, number=_RACE_NUMBER, crank_phase=_LEVEL_CRANKS, **pose._asdict())


def _build_scenery(road: Road, zoom: float) -> Work[Scenery]:
    site = Site(road, zoom)
    layout = Layout(bare_ground(site))
    stages = (lay_terraces, lay_surface, dress_roadside, plant_hillside)
    for done, _ in enumerate(chain.from_iterable(stage(layout, site) for stage in stages)):
        yield done / (done + 80)  # the number of pieces is not known ahead
    return Scenery(layout)


_scenery_of = SlowBuild(_build_scenery, keep=2)


def draw_descent(
    canvas: Canvas,
    plan: RoadPlan,
    camera: Camera,
    riders: Sequence[DescenderPose],
    marks: Sequence[RoadMark] = (),
    skid: Sequence[tuple[float, float]] = (),
) -> None:
    """Covers the whole canvas with the mountain and whoever is on the road. Marks and skid lie under them."""
    road, projection = road_of(plan), camera.projection(canvas.scale)
    _scenery_of(road, camera.zoom).draw(canvas.surface, projection)
    draw_marks(canvas, road, camera, marks)
    draw_skid(canvas, road.plan, camera, skid)
    painter = FieldPainter(canvas.surface, road, projection, camera.rider_enlargement)
    painter.draw([_freewheeling(rider) for rider in riders], None)


def prepare_descent(canvas: Canvas, plan: RoadPlan, zoom: float) -> Iterator[float]:
    """Builds and caches what `draw_descent` needs, in pieces of a few milliseconds.

    Yields progress up to 1. It draws nothing on the canvas, and may be abandoned at any point.
    """
    road, camera = road_of(plan), north_up(plan, 0, zoom, (0, 0))
    px_per_m = camera.projection(canvas.scale).px_per_m
    riders = [_freewheeling(DescenderPose(0, ghost=ghost)) for ghost in (False, True)]
    yield from in_stages(
        [
            _scenery_of.in_pieces(road, zoom),
            _prepare_props(road, zoom, px_per_m),
            prepare_field(riders, px_per_m * camera.rider_enlargement),
        ]
    )


def _prepare_props(road: Road, zoom: float, px_per_m: float) -> Iterator[float]:
    """Draws the scenery's sprites. As a generator, it asks for the scenery only once that is built."""
    yield from _scenery_of(road, zoom).prepare(px_per_m)
