"""What grows where. Ground, trees and fields all read this, so they agree at every level of detail."""

from typing import NamedTuple

import numpy as np

from sprites.world.arrays import Floats, ramp
from sprites.world.land import Ground, Land
from sprites.world.road import RELIEF

_TREE_LINE_M, _SNOW_LINE_M = 1680, 2250


class Cover(NamedTuple):
    """A value for each place, about 0 to 1."""

    wood: Floats
    bare: Floats  # dry turf by a half, and scree above 1
    rock: Floats  # it shows where this is above 1
    snow: Floats  # likewise
    mild: Floats  # 0 above the tree line


def cover_of(land: Land, ground: Ground) -> Cover:
    """On a mountain, the ground is barer above the road and more wooded below it, which shows the way up."""
    places, elevation_m = ground.places, ground.z / RELIEF
    mountain = ramp(ground.rugged, 0.55, 0.85) * (1 - ground.town) * ramp(ground.hill_m, 0, 25)
    above = np.tanh((ground.z - ground.road_z) / 20) * mountain
    patches, clumps = land.noise(places, 75), land.noise(places, 21)
    height = np.maximum((elevation_m - _TREE_LINE_M) / 420, -0.25 + np.minimum(elevation_m - 1100, 0) / 4000)
    bare = (0.55 + np.minimum(height, 0.22) + 0.45 * above + 0.36 * patches + 0.2 * clumps) * mountain
    strata = np.sin(ground.smooth_z / 9 + 2.5 * land.noise(places, 95))  # bands of cliff, along the contours
    rock = (0.42 + 0.42 * strata + 0.4 * land.noise(places, 52) + 0.15 * clumps + 0.2 * bare) * mountain
    rock *= 0.6 + 0.4 * ramp(elevation_m, 80, 260)  # a lowland ramp has no cliffs
    wood = 0.6 * land.noise(places, 190) + 0.45 * clumps - 0.3 * patches - 0.3 + 0.45 * ground.rugged
    wood += 0.25 * mountain * ramp(elevation_m, 1200, 500) - 0.45 * above
    mild = ramp(height, 0.55, 0.05)
    wood = ramp(wood, 0, 0.4) * ramp(bare, 0.9, 0.55) * mild * ramp(rock, 1, 0.85)
    wood *= ramp(ground.shore_m, 1.5, 4) * ramp(ground.town, 0.5, 0.2)
    wood *= ramp(ground.hill_m + 30 * (1 - ground.rugged), -2, 10)  # a valley's floor is farmed
    snow = (
        0.3
        + np.minimum((elevation_m - _SNOW_LINE_M) / 500, 0.6)
        + 0.6 * land.noise(places, 31)
        - 0.3 * patches
    )
    return Cover(wood, bare, rock, snow, mild)
