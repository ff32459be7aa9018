import math

import pytest
from hypothesis import given
from hypothesis.strategies import floats

from sim.core import maths
from sim.core.air import air_density
from sim.core.resistance import air_drag, rolling_drag
from sim.core.timing import time_to_cover


@given(floats(-50, 50))
def test_portable_functions_match_the_standard_library(x):
    assert maths.sin(x) == pytest.approx(math.sin(x), abs=1e-13)
    assert maths.cos(x) == pytest.approx(math.cos(x), abs=1e-13)
    assert maths.atan(x) == pytest.approx(math.atan(x), abs=1e-13)
    assert maths.exp(x) == pytest.approx(math.exp(x), rel=1e-13)
    assert maths.log(math.exp(x / 5)) == pytest.approx(x / 5, abs=1e-12)


@pytest.mark.parametrize(
    ("altitude_m", "published"), [(0, 1.2250), (1000, 1.1117), (2000, 1.0066), (3000, 0.9093)]
)
def test_dry_air_matches_the_standard_atmosphere(altitude_m, published):
    assert air_density(altitude_m, 15 - 0.0065 * altitude_m, 0) == pytest.approx(published, abs=3e-4)


def test_saturated_air_at_30_degrees_matches_psychrometric_tables():
    assert air_density(0, 30, 0) == pytest.approx(1.164, abs=1e-3)
    assert air_density(0, 30, 1) == pytest.approx(1.146, abs=1e-3)


def test_road_load_matches_the_worked_example_of_martin_1998():
    assert air_drag(1.2234, 0.2609, 10.91) * 8.362 == pytest.approx(158.8, abs=0.1)
    assert rolling_drag(0.0032, 90) * 8.362 == pytest.approx(23.6, abs=0.1)


@given(floats(5, 25), floats(-5, 5), floats(1e-6, 0.5))
def test_a_crossing_time_inverts_constant_acceleration(speed, accel, time_s):
    distance = speed * time_s + accel * time_s**2 / 2
    assert time_to_cover(distance, speed, accel) == pytest.approx(time_s, rel=1e-12)


def test_a_tiny_exponential_is_zero():
    assert maths.exp(-800) == math.exp(-800) == 0


@given(floats(-100, 100), floats(1, 100), floats(0, 1))
def test_how_far_inverts_lerp_and_stops_at_the_ends(start, length, share):
    for ends in ((start, start + length), (start, start - length)):
        assert maths.how_far(ends, maths.lerp(ends, share)) == pytest.approx(share, abs=1e-9)
        assert [maths.how_far(ends, maths.lerp(ends, beyond)) for beyond in (-1, 2)] == [0, 1]
