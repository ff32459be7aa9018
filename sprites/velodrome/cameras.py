"""The three ways to look at a race. Anchors, boxes and results are in canvas units."""

import cmath
import math
from functools import lru_cache

import numpy as np

from sprites.camera import NORTH_RAD, Camera
from sprites.pen import Box, Point, xy
from sprites.riders.above import LENGTH_M
from sprites.velodrome.plan import TrackPlan, oval_of

CLOSE_ZOOM = 40
_HOARDINGS_M = 1.8


def heading_up(plan: TrackPlan, distance_m: float, offset_m: float, anchor: Point) -> Camera:
    oval = oval_of(plan)
    return Camera(oval.point(distance_m, offset_m), oval.heading_rad(distance_m), CLOSE_ZOOM, anchor)


def north_up(plan: TrackPlan, distance_m: float, offset_m: float, anchor: Point) -> Camera:
    return Camera(oval_of(plan).point(distance_m, offset_m), NORTH_RAD, CLOSE_ZOOM, anchor)


@lru_cache(16)
def whole_track(plan: TrackPlan, box: Box, tilt_deg: float = 0, rider_length: float = 28) -> Camera:
    """Fits the track and its hoardings in the box, tilted anticlockwise, with riders `rider_length` long."""
    left, top, width, height = box
    tilt_rad = math.radians(tilt_deg)
    outline = oval_of(plan).ring(plan.fence_m + _HOARDINGS_M) * cmath.rect(1, -tilt_rad)
    zoom = float(min(width / np.abs(outline.real).max(), height / np.abs(outline.imag).max())) / 2
    middle = left + width / 2, top + height / 2
    enlargement = max(1, rider_length / (LENGTH_M * zoom))
    return Camera(0, NORTH_RAD + tilt_rad, zoom, middle, enlargement, still=True)


def locate(plan: TrackPlan, camera: Camera, distance_m: float, offset_m: float) -> Point:
    """Where a place on the track appears on the canvas."""
    return xy(camera.projection(1).pixel(oval_of(plan).point(distance_m, offset_m)))
