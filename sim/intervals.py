"""Estimates from many races, each with its 95% interval. With no races, the estimate is NaN."""

from collections.abc import Sequence
from math import nan, sqrt
from statistics import fmean, median, stdev

_Z = 1.96

Estimate = tuple[float, float, float]  # the figure, and the two ends of its interval


def estimate_percent(hits: int, count: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 100 too."""
    if count == 0:
        return nan, 0.0, 100.0
    middle = (hits + _Z * _Z / 2) / (count + _Z * _Z)
    reach = _Z * sqrt(hits * (count - hits) / count + _Z * _Z / 4) / (count + _Z * _Z)
    return 100 * hits / count, 100 * max(0.0, middle - reach), 100 * min(1.0, middle + reach)


def estimate_mean(values: Sequence[float], standard_errors: float = _Z) -> Estimate:
    if not values:
        return nan, nan, nan
    mean = fmean(values)
    reach = standard_errors * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
    return mean, mean - reach, mean + reach


def estimate_median(values: Sequence[float]) -> Estimate:
    """Its interval lies between two order statistics, and assumes nothing of the distribution."""
    if not values:
        return nan, nan, nan
    ranked = sorted(values)
    outer = max(0, int((len(ranked) - _Z * sqrt(len(ranked))) / 2) - 1)
    return median(ranked), ranked[outer], ranked[-1 - outer]
