"""Bounded caches. The window can take any size, so no picture may be kept for ever."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from functools import wraps
from typing import Generic, ParamSpec, TypeVar, cast

from pygame import Surface

Arguments = ParamSpec("Arguments")
Pictures = TypeVar("Pictures", bound=Surface | tuple[Surface, ...])
Product = TypeVar("Product")

# Work done in small pieces: it yields its progress from 0 to 1, then returns what it made.
Work = Generator[float, None, Product]


def in_stages(stages: Sequence[Iterator[float]]) -> Iterator[float]:
    """Runs jobs one after another, as one whose progress ends at 1."""
    for done, stage in enumerate(stages):
        for progress in stage:
            yield (done + progress) / len(stages)
    yield 1


def _bytes_in(pictures: Surface | tuple[Surface, ...]) -> int:
    bookkeeping = 500
    surfaces = pictures if isinstance(pictures, tuple) else (pictures,)
    return sum(4 * surface.width * surface.height + bookkeeping for surface in surfaces)


class Shelf:
    """Keeps pictures up to a size in memory, dropping those that have gone unused longest."""

    def __init__(self, megabytes: float) -> None:
        self.limit_bytes = round(megabytes * 1e6)
        self.used_bytes = 0
        self._pictures: OrderedDict[Hashable, Surface | tuple[Surface, ...]] = OrderedDict()

    def keep(self, draw: Callable[Arguments, Pictures]) -> Callable[Arguments, Pictures]:
        """Decorates a drawing function. Callers share what it returns, so they must not draw on it."""

        @wraps(draw)
        def kept(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Pictures:
            key = (draw, args, *kwargs.items())
            pictures = self._pictures.get(key)
            if pictures is None:
                pictures = draw(*args, **kwargs)
                self._add(key, pictures)
            else:
                self._pictures.move_to_end(key)
            return cast("Pictures", pictures)

        return kept

    def _add(self, key: Hashable, pictures: Surface | tuple[Surface, ...]) -> None:
        self._pictures[key] = pictures
        self.used_bytes += _bytes_in(pictures)
        while self.used_bytes > self.limit_bytes and len(self._pictures) > 1:
            self.used_bytes -= _bytes_in(self._pictures.popitem(last=False)[1])


# One shelf for each kind, so that a stream of new words cannot push out what a race has prepared.
WORDS = Shelf(3)
PLATES = Shelf(12)
RIDERS = Shelf(12)
SCENERY = Shelf(19)
STILLS = Shelf(9)


class SlowBuild(Generic[Arguments, Product]):
    """Remembers the last few products of a job too long for one frame."""

    def __init__(self, work: Callable[Arguments, Work[Product]], keep: int) -> None:
        self._work = work
        self._keep = keep
        self._products: OrderedDict[Hashable, Product] = OrderedDict()

    def in_pieces(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Iterator[float]:
        """Does the job ahead of need. It is safe to abandon this midway."""
        key = (args, *kwargs.items())
        if key not in self._products:
            self._products[key] = yield from self._work(*args, **kwargs)
        self._products.move_to_end(key)
        if len(self._products) > self._keep:
            self._products.popitem(last=False)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Product:
        for _ in self.in_pieces(*args, **kwargs):
            pass
        return next(reversed(self._products.values()))
