from collections import Counter
from statistics import correlation, mean, stdev

import pytest

from sim.core.streams import Stream


def draws(stream, count=5000):
    return [stream.uniform() for _ in range(count)]


def test_draws_are_uniform():
    tenths = Counter(int(10 * x) for x in draws(Stream(1, "test")))
    chi_squared = sum((tenths[tenth] - 500) ** 2 / 500 for tenth in range(10))
    assert chi_squared < 27.9  # the 0.1% point for nine degrees of freedom


@pytest.mark.parametrize("other", [(2, "legs", 0), (1, "luck", 0), (1, "legs", 1)])
def test_seed_purpose_and_rider_each_give_an_unrelated_stream(other):
    assert abs(correlation(draws(Stream(1, "legs", 0)), draws(Stream(*other)))) < 0.05


def test_first_draws_of_consecutive_seeds_are_unrelated():
    firsts = [Stream(seed, "test").uniform() for seed in range(5001)]
    assert abs(correlation(firsts[1:], firsts[:-1])) < 0.05


def test_a_bell_draw_has_its_mean_and_deviation():
    stream = Stream(3, "test")
    values = [stream.bell(10, 2) for _ in range(5000)]
    assert (mean(values), stdev(values)) == pytest.approx((10, 2), abs=0.08)


def test_every_order_is_equally_likely_in_a_shuffle():
    orders = Counter(tuple(Stream(seed, "test").shuffled("abc")) for seed in range(3000))
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())
