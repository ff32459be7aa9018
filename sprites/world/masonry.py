"""The stone walls that hold up a road or a terrace."""

import numpy as np

from sprites.palette import rgb
from sprites.world.arrays import Floats, Indices, Places, raised
from sprites.world.kernels import tables as t
from sprites.world.shapes import Shapes

_STONE, _MORTAR = rgb("D9C9AC"), rgb("A89880")
_BATTER = 0.36  # a wall leans out this much, so that its face shows even from straight above
_COURSE_M, _MOST_COURSES = 1.1, 8
_WALL_ZOOM, _STONES_ZOOM = 2.3, 7


def build_wall(
    shapes: Shapes,
    rng: np.random.Generator,
    tops: Places,
    outwards: Places,
    z: Floats,
    heights_m: Floats,
    layer: float,
    stones: bool = True,
) -> None:
    """Each array has a row for each piece of wall, about 2 m long, with a value for both of its ends."""

    def faces(pieces: Indices, along: Floats, downs_m: Floats) -> Floats:
        """The corners that lie these shares along each piece of wall, and this far down it."""
        top, outward, top_z, height_m = (
            values[pieces, :1] + (values[pieces, 1:] - values[pieces, :1]) * along
            for values in (tops, outwards, z, heights_m)
        )
        downs_m = np.minimum(downs_m, height_m)
        return raised(top + outward * (_BATTER * downs_m - 0.1), top_z - downs_m)

    whole = faces(np.arange(len(z)), np.array([-0.04, 1.04, 1.04, -0.04]), np.array([0, 0, np.inf, np.inf]))
    facing, orders = 0.3 * outwards[:, 0], z[:, 0] + layer
    shapes.add_many(t.FACET, whole, _MORTAR, orders, facing=facing, light=0.75, least=_WALL_ZOOM)
    if not stones:
        return
    pieces, courses = np.nonzero(np.arange(_MOST_COURSES) * _COURSE_M < heights_m.max(1)[:, None] - 0.2)
    pieces, courses = np.repeat(pieces, 2), np.repeat(courses, 2)
    along = (np.resize((0, 0.5), len(pieces)) + 0.25 * (courses % 2))[:, None] + (0.025, 0.475, 0.475, 0.025)
    blocks = faces(pieces, along, (courses[:, None] + (0, 0, 0.84, 0.84)) * _COURSE_M)
    colours = np.outer(rng.uniform(0.88, 1.08, len(pieces)) - 0.025 * courses, _STONE)
    shapes.add_many(
        t.FACET, blocks, colours, orders[pieces] + 0.45, facing=facing[pieces], light=0.78, least=_STONES_ZOOM
    )
