"""A velodrome as the sprites want it."""

from functools import lru_cache
from typing import cast

from sim.track import oval
from sim.track.setup import Velodrome
from sprites.velodrome import TrackPlan, TrackSurface


@lru_cache(32)
def plan_of(velodrome: Velodrome) -> TrackPlan:
    surface = cast("TrackSurface", velodrome.surface)
    return TrackPlan(
        velodrome.name,
        velodrome.lap_m,
        velodrome.width_m,
        surface,
        velodrome.indoor,
        *oval.profile(velodrome),
    )
