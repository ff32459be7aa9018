"""A recorded ride as the ghost of a stretch."""

import numpy as np
import pytest

from levels.files import BadInputError
from levels.segments import find_segment, segments
from levels.segments.rides import find_ride_s
from tests.centre_lines import places_of
from tests.routes import HILL, gpx, place, timed


@pytest.fixture
def write(tmp_path):
    def written(name, points):
        (path := tmp_path / name).write_bytes(gpx(points))
        return str(path)

    return written


def ladder(seed, approach_m):
    """Points down The Ladder, after a straight approach, as a receiver would record them."""
    places = places_of(segments()["the-ladder"].road)[::4]
    places = np.append(np.arange(-approach_m, 0, 8), places)
    noise = np.random.default_rng(seed).normal(size=(len(places) + 24, 2)) @ (1, 1j)
    return [place(at.real, at.imag, 100) for at in places + 0.3 * np.convolve(noise, np.ones(25), "valid")]


def test_a_routes_own_ride_is_cut_where_the_stretch_is(write):
    route = write("hill.gpx", [*timed(HILL[:250], 10), *timed(HILL[250:], 5, 251)])
    assert find_ride_s(find_segment(route, 1, 2), route)[-1] == pytest.approx(100, abs=1)
    assert find_ride_s(find_segment(route, 3, 4), route)[-1] == pytest.approx(200, abs=1)


def test_another_ride_of_the_same_road_is_found_by_its_shape(write):
    points = ladder(1, 2400)
    ride = write("ride.gpx", [*timed(points[:400], 4), *timed(points[400:], 8, 800)])
    ride_s = find_ride_s(find_segment(write("plan.gpx", ladder(2, 200)), 0.5, 1.7), ride)
    assert ride_s[-1] == pytest.approx(500 / 4 + 700 / 8, abs=5)
    assert np.diff(ride_s).min() > 0.1


def test_a_route_that_cannot_be_the_ghost_is_refused_with_the_cause(write):
    ride, plan = write("ride.gpx", timed(ladder(1, 0))), write("plan.gpx", ladder(2, 0))
    with pytest.raises(BadInputError, match="no rider's times"):
        find_ride_s(find_segment(ride), plan)
    part = write("part.gpx", timed(ladder(1, 0)[:170]))
    for level, ghost in ((ride, 1.5, 0.2), ride), (("raven-gorge",), ride), ((ride,), part):
        with pytest.raises(BadInputError, match="does not ride all of"):
            find_ride_s(find_segment(*level), ghost)
