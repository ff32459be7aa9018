"""Any velodrome, and a race on it. The names below are all that a view needs."""

from sprites.field import DernyPose, RiderPose
from sprites.velodrome.cameras import heading_up, locate, north_up, whole_track
from sprites.velodrome.minimap import Minimap
from sprites.velodrome.plan import TrackPlan, TrackSurface
from sprites.velodrome.race import draw_race, prepare_race

__all__ = [
    "DernyPose",
    "Minimap",
    "RiderPose",
    "TrackPlan",
    "TrackSurface",
    "draw_race",
    "heading_up",
    "locate",
    "north_up",
    "prepare_race",
    "whole_track",
]
