"""Any velodrome, and a race on it, drawn by the world's painter. A view needs only the names below."""

from sprites.velodrome.arena import draw_race, prepare_race
from sprites.velodrome.cameras import Shot, following, from_the_side, locate, whole_track
from sprites.velodrome.field import DernyPose, RiderPose
from sprites.velodrome.minimap import Minimap
from sprites.velodrome.plan import TrackPlan, TrackSurface
from sprites.velodrome.racers import Posture

__all__ = [
    "DernyPose",
    "Minimap",
    "Posture",
    "RiderPose",
    "Shot",
    "TrackPlan",
    "TrackSurface",
    "draw_race",
    "following",
    "from_the_side",
    "locate",
    "prepare_race",
    "whole_track",
]
