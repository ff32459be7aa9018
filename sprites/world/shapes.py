"""Building scenery out of flat shapes and capsules, and out of models that are placed many times.

Points are (x, y, z) in metres. A shape's `order` is a height plus one of the layers below: the world is
painted from the lowest order up, and the layers lie far enough apart to hold on a sloping road.
"""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sprites.world.arrays import Floats, packed
from sprites.world.kernels import tables as t

VERGE, ROAD, PAINT, MARKS, SHADOWS, THINGS, RIDERS, OVERHEAD = 2.0, 3.5, 5.0, 6.0, 7.5, 8.5, 10.0, 14.0

Point = tuple[float, float, float]
Rows = NDArray[np.float32]

_ANY_ZOOM = 1e6
_RUN = 12  # shapes that are found to be in view, or not, together
_GROUP = 12  # and things, likewise
_LONGEST_SHADOW = 2.0  # times a thing's height


class Look(TypedDict, total=False):
    """What a shape may have besides a colour. In `add_many`, each may be an array with a value for each."""

    alpha: Any
    flags: Any  # ONE_SIDED, CAST, LUMINOUS and the others, from `kernels.tables`
    least: Any  # the zoom above which it fades in: the rider's level runs from about 5 to 18
    most: Any  # the `least` of whatever takes its place
    light: Any  # 0 in shade and 1 in full sun; for a shadow, its strength
    facing: Any  # the way that it looks on the map, as a complex number; shorter for a gentle slope
    paint: Any  # 1 to 4, in a model: its colour multiplies that paint of each thing, so white gives the paint
    stripe_rgb: Any  # for RIBBED, as 0xRRGGBB
    stripe_width: Any  # as a share of the spacing
    sway: Any  # metres


_COLUMN_OF = {"alpha": t.ALPHA, "flags": t.FLAGS, "least": t.LEAST, "most": t.MOST, "light": t.LIGHT}
_COLUMN_OF |= {"paint": t.PAINT, "stripe_rgb": t.STRIPE_RGB, "stripe_width": t.STRIPE_WIDTH, "sway": t.SWAY}
_PLAIN = [0.0] * t.COLUMNS
_PLAIN[t.ALPHA], _PLAIN[t.MOST], _PLAIN[t.LIGHT] = 1, _ANY_ZOOM, 0.88
_PLAIN_ROW = np.array(_PLAIN)


class Chunk:
    """Finished scenery. `runs` are things made of its own shapes, and `things` are made of models."""

    def __init__(self, shapes: Rows, runs: Floats, things: Floats) -> None:
        self.shapes = np.ascontiguousarray(shapes, np.float32)
        self.runs, self.things = (np.ascontiguousarray(each, np.float64) for each in (runs, things))
        tables = self.shapes, self.runs, self.things
        self.bytes = sum(table.nbytes for table in tables)
        self.row = tuple(number for table in tables for number in (table.ctypes.data, len(table)))


class Models:
    """The shapes of every model, in one table. A model's number is its row in `things`."""

    def __init__(self) -> None:
        self.shapes: Rows = np.zeros((0, t.COLUMNS), np.float32)
        self.things = np.zeros((0, t.THING_COLUMNS))

    def add(self, rows: NDArray[np.float64]) -> int:
        corners, thing = rows[:, :12].reshape(-1, 4, 3), np.zeros(t.THING_COLUMNS)
        rise_m = np.abs(corners[..., 2]).max()
        reach_m = (np.hypot(corners[..., 0], corners[..., 1]).max(1) + _radii(rows)).max()
        thing[t.THING_FIRST], thing[t.THING_COUNT] = len(self.shapes), len(rows)
        thing[t.THING_REACH], thing[t.THING_RISE] = reach_m + _LONGEST_SHADOW * rise_m, rise_m
        thing[t.THING_LEAST], thing[t.THING_MOST] = rows[:, t.LEAST].min(), rows[:, t.MOST].max()
        rows[:, t.FLAGS] = rows[:, t.FLAGS].astype(int) | t.STAND_IN
        self.shapes = np.concatenate([self.shapes, rows], dtype=np.float32)
        self.things = np.vstack([self.things, thing])
        return len(self.things) - 1


MODELS = Models()


class Shapes:
    """Collects shapes and things, and then becomes a `chunk` of the world or a `model`."""

    def __init__(self) -> None:
        self._singles: list[list[float]] = []
        self._batches: list[NDArray[np.float64]] = []
        self._things: list[NDArray[np.float64]] = []

    def add(
        self,
        kind: int,
        points: Sequence[Point],
        colour: Sequence[float],
        order: float,
        size: Sequence[float] = (),
        **look: Unpack[Look],
    ) -> None:
        """One shape, of a kind from `kernels.tables`. `size` is as in that file's SIZE column."""
        row, last = _PLAIN.copy(), points[-1]
        a, b, c, d = (*points, last, last, last)[:4]
        row[: t.ALPHA] = *a, *b, *c, *d, *colour
        row[t.KIND], row[t.ORDER] = kind, order
        row[t.SIZE : t.SIZE + len(size)] = size
        facing = look.pop("facing", 0j)
        row[t.FACING], row[t.FACING + 1] = facing.real, facing.imag
        for name, value in look.items():
            row[_COLUMN_OF[name]] = value  # type: ignore[call-overload]
        self._singles.append(row)

    def add_many(
        self,
        kind: ArrayLike,
        points: NDArray[np.float64],
        colours: ArrayLike,
        orders: ArrayLike,
        sizes: ArrayLike | None = None,
        **look: Unpack[Look],
    ) -> None:
        """Like `add`, for points of shape (shapes, corners, 3). Neighbours should lie close together."""
        count, corners, _ = points.shape
        if not count:
            return
        rows = np.empty((count, t.COLUMNS))
        rows[:] = _PLAIN_ROW
        rows[:, : 3 * corners] = points.reshape(count, -1)
        for corner in range(corners, 4):
            rows[:, 3 * corner : 3 * corner + 3] = points[:, -1]
        rows[:, t.RGB : t.RGB + 3], rows[:, t.KIND], rows[:, t.ORDER] = colours, kind, orders
        if sizes is not None:
            rows[:, t.SIZE : t.SIZE + 3] = sizes
        if (facing := look.pop("facing", None)) is not None:
            rows[:, t.FACING], rows[:, t.FACING + 1] = facing.real, facing.imag
        for name, value in look.items():
            rows[:, _COLUMN_OF[name]] = value  # type: ignore[call-overload]
        self._batches.append(rows)

    def limb(
        self,
        start: Point,
        end: Point,
        radius_m: float,
        colour: Sequence[float],
        order: float,
        taper: float = 1,
        **look: Unpack[Look],
    ) -> None:
        self.add(t.LIMB, (start, end), colour, order, (radius_m, radius_m * taper), **look)

    def cast(
        self, points: Sequence[Point], radius_m: float = 0, taper: float = 1, **look: Unpack[Look]
    ) -> None:
        """In a model, the shadow of a face, or of a limb with this radius, on the ground at z = 0."""
        look["flags"] = t.CAST
        kind = t.SHADE_LIMB if radius_m else t.SHADE
        self.add(kind, points, (0, 0, 0), SHADOWS, (radius_m, radius_m * taper), **look)

    def place(
        self,
        models: ArrayLike,
        places: ArrayLike,
        z: ArrayLike,
        forward: ArrayLike = 1j,
        size: ArrayLike = 1.0,
        paints: Sequence[ArrayLike] = (),
        tall: ArrayLike | None = None,
        lean_rad: ArrayLike = 0.0,
        alpha: ArrayLike = 1.0,
        least: float = 0,
        most: float = _ANY_ZOOM,
    ) -> None:
        """Stands a model at each place, with its y axis along the unit vector `forward`.

        Every argument is one value, or one for each place. `paints` is up to four colours, or arrays of them.
        `least` and `most` are zooms, as for a shape, and hold whatever its size.
        """
        places = np.atleast_1d(places)
        if not len(places):
            return
        tall = size if tall is None else tall
        things = np.empty((len(places), t.THING_COLUMNS))
        things[:] = MODELS.things[np.asarray(models)]
        things[:, 0], things[:, 1], things[:, 2] = places.real, places.imag, z
        forward = np.asarray(forward)
        things[:, t.THING_FORWARD], things[:, t.THING_FORWARD + 1] = forward.real, forward.imag
        things[:, t.THING_SIZE], things[:, t.THING_TALL] = size, tall
        things[:, t.THING_LEAN], things[:, t.THING_ALPHA] = lean_rad, alpha
        things[:, t.THING_REACH : t.THING_RISE + 1] *= things[:, t.THING_SIZE : t.THING_TALL + 1].max(1)[
            :, None
        ]
        things[:, t.THING_LEAST] = np.maximum(least, things[:, t.THING_LEAST] / things[:, t.THING_SIZE])
        things[:, t.THING_MOST] = most
        for slot, paint in enumerate(paints):
            things[:, t.THING_PAINTS + slot] = packed(paint)
        self._things.append(things)

    def model(self) -> int:
        """Keeps these shapes for good, for `place`: x is right, y forward and z up. Call it under `@cache`.

        Its shapes' orders count from the height that it stands at, and their zooms are for a size of 1.
        """
        return MODELS.add(self._rows())

    def chunk(self, lasting: bool = True) -> Chunk:
        """What is `lasting` is grouped, so that painting can pass over it. One frame would not repay that."""
        things = np.concatenate(self._things) if self._things else np.zeros((0, t.THING_COLUMNS))
        if lasting and len(things) > 2 * _GROUP:
            things = _grouped(_by_place(things))
        if not self._singles and not self._batches:
            return Chunk(MODELS.shapes[:0].copy(), things[:0], things)
        rows = self._rows()
        counts = [len(self._singles), *map(len, self._batches)]
        ends = np.cumsum(counts).tolist()
        firsts = np.array(
            [row for end, count in zip(ends, counts, strict=True) for row in range(end - count, end, _RUN)]
        )
        shapes, runs = _in_runs(rows, firsts)
        return Chunk(shapes, _grouped(runs) if lasting and len(runs) > 2 * _GROUP else runs, things)

    def _rows(self) -> NDArray[np.float64]:
        return np.concatenate([np.array(self._singles).reshape(-1, t.COLUMNS), *self._batches])


def _radii(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.maximum(rows[:, t.SIZE], rows[:, t.SIZE + 1]) * (rows[:, t.KIND] >= t.LIMB)


def _by_place(things: Floats) -> Floats:
    """Sorts them up and down strips of the map, so that each group is compact."""
    x, y = things[:, 0] - things[:, 0].min(), things[:, 1]
    strips = x * np.sqrt(len(things) / _GROUP) // (x.max() + 1)
    return things[np.lexsort((y * (strips % 2 - 0.5), strips))]


def _grouped(things: Floats) -> Floats:
    """Puts a thing that holds them before each group of things."""
    firsts, reaches_m = (
        np.arange(0, len(things), _GROUP),
        things[:, [t.THING_REACH, t.THING_REACH, t.THING_RISE]],
    )
    low = np.minimum.reduceat(things[:, :3] - reaches_m, firsts)
    halves = (np.maximum.reduceat(things[:, :3] + reaches_m, firsts) - low) / 2
    holders = np.zeros((len(firsts), t.THING_COLUMNS))
    holders[:, :3], holders[:, t.THING_HOLDS] = low + halves, np.minimum(len(things) - firsts, _GROUP)
    holders[:, t.THING_REACH], holders[:, t.THING_RISE] = np.hypot(halves[:, 0], halves[:, 1]), halves[:, 2]
    holders[:, t.THING_LEAST] = np.minimum.reduceat(things[:, t.THING_LEAST], firsts)
    holders[:, t.THING_MOST] = np.maximum.reduceat(things[:, t.THING_MOST], firsts)
    return np.insert(things, firsts, holders, axis=0)


def _in_runs(rows: NDArray[np.float64], firsts: NDArray[np.int64]) -> tuple[Rows, NDArray[np.float64]]:
    """Makes a thing of each run of shapes. Measured from its middle, they fit in float32 on any road."""
    corners, counts = rows[:, :12].reshape(-1, 3), np.diff(firsts, append=len(rows))
    low, high = np.minimum.reduceat(corners, 4 * firsts), np.maximum.reduceat(corners, 4 * firsts)
    middles, halves = (low + high) / 2, (high - low) / 2
    runs = np.zeros((len(firsts), t.THING_COLUMNS))
    runs[:, :3], runs[:, t.THING_FIRST], runs[:, t.THING_COUNT] = middles, firsts, counts
    runs[:, [t.THING_FORWARD + 1, t.THING_SIZE, t.THING_TALL, t.THING_ALPHA]] = 1
    runs[:, t.THING_REACH] = np.hypot(halves[:, 0], halves[:, 1]) + np.maximum.reduceat(_radii(rows), firsts)
    runs[:, t.THING_RISE] = halves[:, 2]
    runs[:, t.THING_LEAST] = np.minimum.reduceat(rows[:, t.LEAST], firsts)
    runs[:, t.THING_MOST] = np.maximum.reduceat(rows[:, t.MOST], firsts)
    shifts, shapes = np.repeat(np.tile(middles, 4), counts, axis=0), rows.astype(np.float32)
    shapes[:, :12], shapes[:, t.ORDER] = rows[:, :12] - shifts, rows[:, t.ORDER] - shifts[:, 2]
    return shapes, runs
