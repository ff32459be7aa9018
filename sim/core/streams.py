"""Random streams keyed by seed, purpose and rider, so that one more draw here moves nothing elsewhere.

A draw is a hash of its key and its count. Products stay under 2^63, where compiled and plain code agree.
"""

import zlib
from collections.abc import Sequence
from typing import TypeVar

from sim.core.kernel import kernel

T = TypeVar("T")

MAX_SEED = 0xFFFFFFFF


@kernel
def _scramble(bits: int) -> int:
    bits &= 0xFFFFFFFF
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & 0xFFFFFFFF
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & 0xFFFFFFFF
    return bits ^ (bits >> 15)


@kernel
def draw(key: int, count: int) -> float:
    """The stream's `count`th number, uniform from 0 up to but excluding 1."""
    return _scramble(key ^ _scramble(count + 0x9E3779B9)) / 4294967296.0


def seeds_from(first: int, count: int) -> list[int]:
    """Consecutive seeds from `first`, wrapping round to 0 after MAX_SEED."""
    return [(first + number) % (MAX_SEED + 1) for number in range(count)]


class Stream:
    """A repeatable sequence of random numbers, for one seed, purpose and set of numbers."""

    def __init__(self, seed: int, purpose: str, *numbers: int) -> None:
        self.key = _scramble(seed)
        for part in (zlib.crc32(purpose.encode()), *numbers):
            self.key = _scramble(self.key ^ _scramble(part + 0x7F4A7C15))
        self._count = 0

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        self._count += 1
        return low + (high - low) * draw(self.key, self._count)

    def bell(self, mean: float, deviation: float) -> float:
        """A nearly normal draw, which is never more than three deviations out."""
        return mean + deviation * 2.0 * (self.uniform() + self.uniform() + self.uniform() - 1.5)

    def below(self, limit: int) -> int:
        return int(self.uniform() * limit)

    def weighted(self, weights: Sequence[float]) -> int:
        """A random index, with chances in proportion to the weights."""
        bounds = [0.0]
        for weight in weights:
            bounds.append(bounds[-1] + weight)
        point = self.uniform(0.0, bounds[-1])
        return next(index for index, bound in enumerate(bounds[1:]) if point < bound)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in items]
