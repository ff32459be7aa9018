import math

import pygame
import pytest

from sprites.cache import Builder, SlowBuild, SurfaceCache


@pytest.fixture(autouse=True)
def _caches_of_their_stated_size(monkeypatch):
    """Each frame that an earlier test drew has sized them for its window."""
    monkeypatch.setattr(SurfaceCache, "_room", 1.0)


def test_a_full_cache_drops_the_least_recently_used_picture():
    drawn = []

    @SurfaceCache(megabytes=0.1).keep
    def square(name):
        drawn.append(name)
        return pygame.Surface((100, 100))  # 40 kB, so two fit

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


def test_a_picture_larger_than_the_cache_is_still_drawn_only_once():
    square = SurfaceCache(megabytes=0.01).keep(lambda: pygame.Surface((100, 100)))
    assert square() is square()


def test_functions_that_share_a_cache_keep_their_own_pictures():
    cache = SurfaceCache(megabytes=1)
    wide = cache.keep(lambda side: pygame.Surface((side, 1)))
    tall = cache.keep(lambda side: pygame.Surface((1, side)))
    assert (wide(9).size, tall(9).size, tall(side=5).size) == ((9, 1), (1, 9), (1, 5))


def counting_build(started):
    def work(number):
        started.append(number)
        yield 0.5
        return number * 10

    return SlowBuild(work, keep=2)


def test_a_slow_build_keeps_only_its_last_few_products():
    started = []
    build = counting_build(started)
    assert [build(number) for number in (1, 2, 1, 3, 1, 2)] == [10, 20, 10, 30, 10, 20]
    assert started == [1, 2, 3, 2]


def test_an_abandoned_build_leaves_nothing_half_made():
    build = counting_build([])
    next(build.in_pieces(4))
    assert build(4) == 40
    assert list(build.in_pieces(4)) == []


def test_what_was_built_and_then_forgotten_is_built_again_and_so_is_all_that_follows():
    built = set()

    def build(key):
        yield
        built.add(key)

    builder = Builder(build, built.__contains__)
    builder.work("a", math.inf)
    built.clear()
    builder.work("ab", math.inf)
    assert built == {"a", "b"}
    built.clear()
    builder.finish("b")
    assert built == {"b"}
