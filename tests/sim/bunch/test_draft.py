import numpy as np
import pytest
from hypothesis import given
from hypothesis.strategies import floats, sampled_from

from sim.bunch.body import Controls
from sim.bunch.draft import shelter_behind
from tests.races import staged


def by_counting_points(gap, side, speed, size):
    """The three zones as the rules state them, sampled over a torso 0.85 by 0.5 m."""
    cells = (np.arange(400) + 0.5) / 400
    back, across = np.meshgrid(gap - 0.85 * cells, np.abs(side + 0.5 * (cells - 0.5)))
    back, across = back / size, across / size
    wedge = (back < 1.2) & (across < (0.4 + 0.24 * back / 1.2) / 2)
    into_tail = back - 1.2 - speed / 10
    core = (back >= 1.2) & (into_tail < 0) & (across < 0.32)
    tail = (into_tail >= 0) & (across < 0.44)
    return 0.36 * np.mean(wedge + core + tail * np.clip(1 - into_tail / (speed / 2), 0, 1))


@given(floats(1.8, 24), floats(-1.2, 1.2), floats(6, 22), sampled_from([1.0, 2.0]))
def test_shelter_is_the_share_of_the_body_in_each_zone(gap, side, speed, size):
    assert shelter_behind(gap, side, speed, size) == pytest.approx(
        by_counting_points(gap, side, speed, size), abs=3e-3
    )


def test_a_wheel_gives_36_percent_and_half_a_body_in_the_zone_half_of_that():
    assert shelter_behind(2.3, 0.0, 15.0, 1.0) == pytest.approx(0.36)
    assert shelter_behind(2.3, 0.32, 15.0, 1.0) == pytest.approx(0.18)


def test_the_pacer_shelters_further_back_and_wider():
    assert shelter_behind(12.0, 0.0, 14.0, 1.0) == shelter_behind(2.5, 0.7, 14.0, 1.0) == 0
    assert shelter_behind(12.0, 0.0, 14.0, 2.0) > 0.15
    assert shelter_behind(3.5, 0.7, 14.0, 2.0) > 0.1


def test_a_follower_needs_about_two_thirds_of_the_leaders_power():
    """Broker et al. 1999 measured 65 to 71% in a team pursuit."""
    race = staged((0, 0.3, 15), (-2.25, 0.3, 15), level="indoor-250")
    leader_j = follower_j = 0
    for _ in range(100):
        race.ride([Controls()] * 2, 12)
        leader_j, follower_j = leader_j + race.riders[0].power_w, follower_j + race.riders[1].power_w
    assert 0.64 < follower_j / leader_j < 0.71
