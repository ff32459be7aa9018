"""Array types, small sums and colours. A place on the map is a complex number: east + i north."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sprites.palette import rgb

Floats = NDArray[np.float64]
Places = NDArray[np.complex128]
Indices = NDArray[np.int64]
Flags = NDArray[np.bool_]


def ramp(values: Any, start: Any, end: Any) -> Any:
    """0 at `start` and 1 at `end`, and no more or less beyond them."""
    return np.minimum(np.maximum((values - start) / (end - start), 0.0), 1.0)


def mixed(start: ArrayLike, end: ArrayLike, shares: Floats) -> Floats:
    """A colour for each share, that far from `start` to `end`."""
    return np.asarray(np.add(start, np.subtract(end, start) * shares[..., None]))


def smoothed(values: NDArray[Any], sigma: float) -> NDArray[Any]:
    """A Gaussian blur, `sigma` samples wide."""
    reach = int(3 * sigma) + 1
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    return np.convolve(np.pad(values, reach, "edge"), weights / weights.sum(), "valid")


def pick(choices: Sequence[ArrayLike] | NDArray[Any], luck: Floats) -> NDArray[Any]:
    """One of the choices for each luck, which is from 0 up to 1."""
    return np.take(np.asarray(choices), (luck * len(choices)).astype(int), axis=0)


def lengths_along(line: Places) -> Floats:
    """How far along a line each of its places is."""
    return np.cumsum(np.abs(np.diff(line, prepend=line[0])))


def raised(places: ArrayLike, z: ArrayLike) -> Floats:
    """Points (x, y, z), from places on the map and their heights."""
    places = np.asarray(places)
    points = np.empty((*np.broadcast(places, z).shape, 3))
    points[..., 0], points[..., 1], points[..., 2] = places.real, places.imag, z
    return points


def packed(colours: ArrayLike) -> Floats:
    """Colours as 0xRRGGBB."""
    return np.asarray(np.minimum(colours, 255).astype(np.int64) @ (65536.0, 256.0, 1.0))


def colours(codes: str) -> Floats:
    """From hexadecimal codes with spaces between them."""
    return np.array([rgb(code) for code in codes.split()], float)


def grey(tone: float) -> tuple[float, float, float]:
    return 255 * tone, 255 * tone, 255 * tone
