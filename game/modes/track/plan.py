"""Turns a velodrome into the plan from which it is drawn."""

from functools import lru_cache
from typing import cast

from sim.track import oval
from sim.track.setup import Velodrome
from sprites.velodrome.plan import Setting, Sky, TrackPlan, TrackSurface

_CRATER_ABOVE_M = 3500.0  # higher than any real velodrome
_SKIES: dict[str, Sky] = {"fair": "evening", "after-storm": "morning"}  # any other weather is grey


@lru_cache(32)
def plan_of(track: Velodrome, at_night: bool = False) -> TrackPlan:
    outdoors: Setting = "crater" if track.air.altitude_m > _CRATER_ABOVE_M else "park"
    setting: Setting = "hall" if track.indoor else outdoors
    sky: Sky = "night" if at_night or setting != "park" else _SKIES.get(track.air.weather, "grey")
    surface, curvatures = cast("TrackSurface", track.surface), oval.profile(track).curvature_per_m
    banking = tuple(float(section.bank_sin) for section in oval.sections(track))[:-1]
    return TrackPlan(track.name, track.lap_m, track.width_m, surface, setting, sky, curvatures, banking)
