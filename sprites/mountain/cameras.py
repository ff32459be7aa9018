"""The two ways to look at a descent. Anchors and results are in canvas units."""

from sprites.camera import NORTH_RAD, Camera
from sprites.mountain.plan import RoadPlan, road_of
from sprites.pen import Point, xy
from sprites.riders.above import LENGTH_M

_RIDER_LENGTH = 54


def heading_at(plan: RoadPlan, distance_m: float) -> float:
    """The road's heading, in radians clockwise from north."""
    return road_of(plan).heading_rad(distance_m) - NORTH_RAD


def heading_up(
    plan: RoadPlan, distance_m: float, zoom: float, anchor: Point, up_rad: float | None = None
) -> Camera:
    """A camera that turns with the road. `up_rad`, clockwise from north, overrides it to ease a turn."""
    if up_rad is None:
        up_rad = heading_at(plan, distance_m)
    enlargement = _RIDER_LENGTH / (LENGTH_M * zoom)
    return Camera(road_of(plan).point(distance_m, 0), NORTH_RAD + up_rad, zoom, anchor, enlargement)


def north_up(plan: RoadPlan, distance_m: float, zoom: float, anchor: Point) -> Camera:
    return heading_up(plan, distance_m, zoom, anchor, up_rad=0)


def locate(plan: RoadPlan, camera: Camera, distance_m: float, offset_m: float) -> Point:
    """Where a place on the road appears on the canvas."""
    return xy(camera.projection(1).pixel(road_of(plan).point(distance_m, offset_m)))
