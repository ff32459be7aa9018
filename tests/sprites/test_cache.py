import pygame

from sprites.cache import Shelf, SlowBuild


def test_a_full_shelf_drops_what_has_gone_unused_longest():
    drawn = []

    @Shelf(megabytes=0.1).keep
    def square(name):
        drawn.append(name)
        return pygame.Surface((100, 100))  # 40 kB, so two fit

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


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
