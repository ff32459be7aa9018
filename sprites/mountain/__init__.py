"""Any mountain road, and a descent of it. The names below are all that a view needs."""

from sprites.mountain.cameras import heading_at, heading_up, locate, north_up
from sprites.mountain.descent import DescenderPose, draw_descent, prepare_descent
from sprites.mountain.lever import draw_lever
from sprites.mountain.marks import RoadMark
from sprites.mountain.plan import RoadPlan
from sprites.mountain.road_map import RoadMap

__all__ = [
    "DescenderPose",
    "RoadMap",
    "RoadMark",
    "RoadPlan",
    "draw_descent",
    "draw_lever",
    "heading_at",
    "heading_up",
    "locate",
    "north_up",
    "prepare_descent",
]
