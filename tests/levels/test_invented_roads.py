"""The roads that are invented for courses of legs, and for bare stretches."""

import hashlib

import numpy as np
import pytest

from levels.courses import courses, map_course
from levels.courses.legs import Itinerary, Leg, build_course
from levels.roads.bends import hairpins_m
from sim.bunch.road import TOWN, centre_line
from sim.road.course import Course
from sim.road.invention.invented import invented_road
from tests.centre_lines import least_gap_m, least_radius_m, places_of


def random_course(seed):
    """Short legs that point anywhere, so that they would often cross."""
    chance = np.random.default_rng(seed)
    legs = [
        Leg(
            km=float(chance.choice([0.1, 0.5, 1, 3])),
            grade=float(chance.choice([0, 0, 0.03, -0.06, 0.09, -0.12, 0.2])),
            heading_deg=int(chance.integers(360)),
            twistiness=float(chance.uniform()),
            **chance.choice([{}, {}, {"surface": "gravel"}, {"surface": "cobbles", "stars": 4}]),
        )
        for _ in range(14)
    ]
    return build_course(Itinerary("Random", tuple(legs), seed, start_m=2000))


def assert_agrees_and_keeps_clear(course):
    road = invented_road(course)
    line, steps = centre_line(road), round(course.stretch_m / road.spacing_m)
    assert abs(np.diff(places_of(road))).sum() == pytest.approx(course.distance_m, rel=1e-4)
    assert line.elevation_m[::steps] == pytest.approx(course.elevations_m, abs=2)
    assert tuple(line.surface[steps // 2 :: steps]) == course.surfaces
    assert least_radius_m(road) >= 9
    assert least_gap_m(road) > 14


@pytest.mark.parametrize("name", courses())
def test_a_built_in_course_has_its_own_road(name):
    course = courses()[name]
    assert_agrees_and_keeps_clear(course)
    wanted = np.cumsum(1j * np.exp(-1j * np.radians(course.headings_deg)))[::20]
    off_deg = np.degrees(abs(np.angle(np.diff(places_of(invented_road(course))[50::1000]) / np.diff(wanted))))
    assert np.quantile(off_deg, 0.8) < 30


@pytest.mark.parametrize("seed", range(20))
def test_a_random_course_never_crosses_itself(seed):
    assert_agrees_and_keeps_clear(random_course(seed))


def test_the_bare_stretches_of_a_lapped_route_make_a_road():
    lap = tuple(range(0, 360, 18))
    assert_agrees_and_keeps_clear(Course("Laps", 103.7, (5.0,) * 201, lap * 10, (0.3,) * 200, (0,) * 200, 10))


def test_the_road_suits_the_ground():
    mountain, cobbled, flat = (
        map_course(name).road for name in ("pic-des-aigles", "miners-road", "salt-marshes")
    )
    assert 15 <= sum(at_m > mountain.length_m - 13_500 for at_m in hairpins_m(mountain)) <= 35
    line = centre_line(cobbled)
    assert np.median(line.width_m[line.surface > 0]) < 5 < np.median(line.width_m[line.surface == 0])
    line = centre_line(flat)
    assert len(hairpins_m(flat)) <= 2
    assert line.setting[-1] == TOWN
    assert 1 / 80 > abs(line.curvature_per_m[-600:]).max() > 2 * abs(line.curvature_per_m[-75:]).max()
    assert line.width_m[-600:].min() == 9


def test_it_is_the_same_road_on_every_machine():
    assert hashlib.sha256(map_course("white-roads").road.points).hexdigest()[:16] == "1e0eb0f87de309a1"
