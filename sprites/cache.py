"""Bounded caches of pictures, and jobs that are spread over several frames.

The window can take any size, so no picture may be kept for ever.
"""

import time
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from functools import wraps
from inspect import unwrap
from typing import Any, Generic, ParamSpec, TypeVar

from cachetools import LRUCache
from pygame import Surface

Arguments = ParamSpec("Arguments")
Pictures = TypeVar("Pictures", bound=Surface | tuple[Surface, ...])
Product = TypeVar("Product")
Key = TypeVar("Key")

# Work done in small pieces: it yields its progress from 0 to 1, then returns what it made.
Work = Generator[float, None, Product]

_USUAL_PIXELS = 1920 * 1080
_LEAST_ROOM = 0.25
_OVERHEAD_BYTES = 500  # for each surface, besides its pixels


def in_stages(stages: Sequence[Iterator[float]]) -> Iterator[float]:
    """Runs jobs one after another, as one whose progress ends at 1."""
    for done, stage in enumerate(stages):
        for progress in stage:
            yield (done + progress) / len(stages)
    yield 1


def _bytes_in(pictures: Surface | tuple[Surface, ...]) -> int:
    surfaces = pictures if isinstance(pictures, tuple) else (pictures,)
    return sum(4 * surface.width * surface.height + _OVERHEAD_BYTES for surface in surfaces)


class SurfaceCache:
    """An LRU cache of pictures, limited by their size in memory and shared by several drawing functions.

    A frame asks it hundreds of times, and `cachetools` takes four times as long to answer.
    """

    _room = 1.0  # how many times its stated size each cache may hold

    def __init__(self, megabytes: float) -> None:
        """The limit is for frames of 1920 by 1080."""
        self._limit_bytes, self.bytes = megabytes * 1e6, 0
        self._pictures: OrderedDict[Hashable, Any] = OrderedDict()  # the least lately used comes first

    def __len__(self) -> int:
        return len(self._pictures)

    @classmethod
    def make_room_for(cls, frame_px: tuple[int, int]) -> None:
        """Pictures grow and shrink with the frame, and as many of them must fit. Some fill all of it."""
        cls._room = max(_LEAST_ROOM, frame_px[0] * frame_px[1] / _USUAL_PIXELS)

    def keep(self, draw: Callable[Arguments, Pictures]) -> Callable[Arguments, Pictures]:
        """Decorates a drawing function. Callers share what it returns, so they must not draw on it."""

        @wraps(draw)
        def kept(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Pictures:
            key = draw, args, *kwargs.items()
            pictures: Pictures | None = self._pictures.get(key)
            if pictures is None:
                self._add(key, pictures := draw(*args, **kwargs))
            else:
                self._pictures.move_to_end(key)
            return pictures

        return kept

    def holds(self, kept: Callable[..., object], *args: Hashable) -> bool:
        """Whether a function that `keep` decorates would return at once."""
        return (unwrap(kept), args) in self._pictures

    def clear(self) -> None:
        self._pictures.clear()
        self.bytes = 0

    def _add(self, key: Hashable, pictures: Surface | tuple[Surface, ...]) -> None:
        """Even a picture over the limit is kept, or it would be drawn in every frame."""
        self.bytes += _bytes_in(pictures)
        while self._pictures and self.bytes > self._limit_bytes * self._room:
            self.bytes -= _bytes_in(self._pictures.popitem(last=False)[1])
        self._pictures[key] = pictures


# One cache for each kind, so that a stream of new words cannot evict what a race has prepared.
WORDS = SurfaceCache(3)
PLATES = SurfaceCache(12)
STILLS = SurfaceCache(9)
FACES = SurfaceCache(12)


class Builder(Generic[Key]):
    """Builds one thing at a time, a piece at a time, and keeps its place from frame to frame."""

    def __init__(self, build: Callable[[Key], Iterator[None]], is_built: Callable[[Key], bool]) -> None:
        self._build, self._is_built = build, is_built
        self._job: tuple[Key, Iterator[None]] | None = None

    def work(self, wanted: Iterable[Key], until_s: float) -> None:
        """Builds those that are missing, in order, until about this time on `perf_counter`."""
        missing = (key for key in wanted if not self._is_built(key))
        while time.perf_counter() < until_s:
            if self._job is None or self._is_built(self._job[0]):
                if (key := next(missing, None)) is None:
                    return
                self._job = key, self._build(key)
            try:
                next(self._job[1])
            except StopIteration:
                self._job = None

    def finish(self, key: Key) -> None:
        """Builds this one now, going on from where `work` had got to."""
        if self._job and self._job[0] == key:
            pieces, self._job = self._job[1], None
        else:
            pieces = self._build(key)
        for _ in pieces:
            pass


class SlowBuild(Generic[Arguments, Product]):
    """Runs a job that is too long for one frame, and caches its last `keep` results."""

    def __init__(self, work: Callable[Arguments, Work[Product]], keep: int) -> None:
        self._work = work
        self.cache: LRUCache[Hashable, Product] = LRUCache(keep)

    def in_pieces(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Iterator[float]:
        """Does the job ahead of need, yielding its progress. It is safe to abandon this midway."""
        key = (args, *kwargs.items())
        if self.cache.get(key) is None:  # unlike `in`, `get` marks it as recently used
            self.cache[key] = yield from self._work(*args, **kwargs)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Product:
        """Returns the job's result, first doing the whole job if it is not cached."""
        key = (args, *kwargs.items())
        if key not in self.cache:
            for _ in self.in_pieces(*args, **kwargs):
                pass
        return self.cache[key]
