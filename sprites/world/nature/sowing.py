"""Scatters models over a tile, off the places that water and buildings have taken."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from sprites.world.arrays import Floats, Places, pick
from sprites.world.land import Ground
from sprites.world.nature import models
from sprites.world.nature.fields import farmland
from sprites.world.nature.water import is_dry
from sprites.world.shapes import Shapes
from sprites.world.sites import DISTANT_ZOOM, Tile, to_map
from sprites.world.towns.plan import plan_of
from sprites.world.towns.yards import in_yard

_BUILT_WITHIN_M = 55  # of the road: yards and side streets


class Sowing:
    """Places in a tile, each of which may be given one thing."""

    def __init__(self, shapes: Shapes, tile: Tile, grid: Places, in_villages: bool = False) -> None:
        self._shapes, self._tile, self._rng = shapes, tile, tile.rng
        self.ground: Ground = tile.land.survey(to_map(grid))
        farm = farmland(tile)
        self.crops = farm.crops[farm.cells(grid)]
        self.free = (self.ground.urban if in_villages else self.ground.town) < 0.3

    def keep_clear(self, margin_m: float = 3.5, banks: float = 1) -> None:
        """Of water, as in `is_dry`, and by this margin of yards and side streets."""
        land = self._tile.land
        self.free &= is_dry(land, self.ground, banks)
        if len(near := np.flatnonzero(self.free & (self.ground.clear_m < _BUILT_WITHIN_M))):
            places = self.ground.places[near]
            self.free[near] = ~in_yard(land, places, margin_m) & (plan_of(land).room(places) > margin_m)

    def sow(
        self,
        model: Callable[[int], int] | int,
        odds: ArrayLike,
        sizes: tuple[float, float],
        *palettes: Sequence[ArrayLike] | Floats,
        z: Floats | None = None,
        zooms: bool = False,
        turn_rad: float = 2 * np.pi,
    ) -> None:
        """Takes each free place with these odds. With `zooms`, they show only at the tile's own level."""
        picks = np.flatnonzero(self.free & np.less(self._rng.random(len(self.free)), odds))
        if not len(picks):
            return
        self.free[picks] = False
        shape, turn, size, paint = self._rng.random((4, len(picks)))
        size = sizes[0] + (sizes[1] - sizes[0]) * size * size
        self._shapes.place(
            model if isinstance(model, int) else pick(models.variants(model), shape),
            self.ground.places[picks],
            (self.ground.z if z is None else z)[picks],
            np.exp(1j * (np.angle(self._tile.light.sun) + (turn - 0.5) * turn_rad)),
            size,
            [pick(palette, paint) for palette in palettes],
            tall=size**0.5 * 0.85,
            least=max(self._tile.least, DISTANT_ZOOM * zooms),
            most=self._tile.most if zooms else 1e6,
        )
