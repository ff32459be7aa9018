"""Turns a velodrome into the plan from which it is drawn."""

from functools import lru_cache
from typing import cast

from sim.track import oval
from sim.track.setup import Velodrome
from sprites.velodrome import TrackPlan, TrackSurface


@lru_cache(32)
def plan_of(track: Velodrome) -> TrackPlan:
    surface = cast("TrackSurface", track.surface)
    return TrackPlan(track.name, track.lap_m, track.width_m, surface, track.indoor, *oval.profile(track))
