from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.bunch.road import ASPHALT, GRAVEL
from sim.road.course import Course
from sim.road.reading import Sector, read_course


def read(*legs):
    """Each leg is its kilometres, its grade in percent and perhaps its surface."""
    elevations_m, surfaces = [1500.0], []
    for km, percent, *surface in legs:
        for _ in range(round(km * 10)):
            elevations_m.append(elevations_m[-1] + percent)
            surfaces.append(surface[0] if surface else ASPHALT)
    count = len(surfaces)
    return read_course(Course("A", 100.0, tuple(elevations_m), (0,) * count, (0.0,) * count, tuple(surfaces)))


def spans(features):
    return [(feature.from_m, feature.to_m) for feature in features]


def test_alpe_dhuez_is_beyond_category_and_the_false_flat_before_it_is_no_part_of_it():
    reading = read((100, 0), (10, 1), (13.8, 8.1))
    (climb,) = reading.climbs
    assert (climb.from_m, climb.to_m, climb.category) == (110_000, 123_800, "HC")
    assert (climb.gain_m, climb.grade, climb.difficulty) == pytest.approx((1117.8, 0.081, 13.8 * 8.1**2))
    assert (reading.terrain, reading.ascent_m) == ("mountain", pytest.approx(1217.8))


@pytest.mark.parametrize(
    ("km", "percent", "categories"),
    [(0.4, 12, []), (20, 2, []), (0.5, 5, []), (0.6, 5, ["4"]), (3, 5, ["3"]), (6, 5, ["2"]), (12, 5, ["1"])],
)
def test_a_category_goes_by_length_times_grade_squared(km, percent, categories):
    assert [climb.category for climb in read((5, 0), (km, percent), (5, 0)).climbs] == categories


def test_a_short_respite_leaves_one_climb_and_a_descent_makes_two():
    assert spans(read((6, 7), (0.5, -2), (6, 7)).climbs) == [(0, 12_500)]
    assert spans(read((6, 7), (3, -6), (6, 7)).climbs) == [(0, 6000), (9000, 15_000)]


def test_a_wall_is_200_m_at_6_percent():
    reading = read((1, 0), (0.2, 6), (1, 0), (0.1, 15), (1, 0), (2, 5.9))
    assert spans(reading.walls) == [(1000, 1200)]
    assert reading.walls[0].grade == pytest.approx(0.06)


@pytest.mark.parametrize(
    ("terrain", "legs"),
    [
        ("flat", [(50, 0), (3, 5), (3, -5), (120, 0), (2, 0, 3), (2, 0)]),
        ("hilly", [(170, 0), (1.3, 9.6)]),
        ("hilly", [(14, 0), (4, 6), (4, -6), (1, 0)] * 8),
        ("mountain", [(20, 0), (12, 7), (12, -7), (10, 0)] * 3),
        ("cobbles", [(8, 0), (2, 0, 4)] * 18),
        ("gravel", [(12, 0), (3, 6, GRAVEL), (3, -6, GRAVEL)] * 10),
    ],
)
def test_terrains(terrain, legs):
    assert read(*legs).terrain == terrain


def test_sectors_keep_their_surface():
    sectors = read((1, 0), (2, 0, 5), (1, 0, GRAVEL)).sectors
    assert sectors == (Sector(1000, 3000, 5), Sector(3000, 4000, GRAVEL))


def test_the_finale_is_the_last_30_km_or_up_to_60_as_those_are_harder():
    assert read((180, 0)).finale_from_m == 150_000
    assert read((20, 0)).finale_from_m == 0
    assert read((30, 0, 3), (150, 0)).finale_from_m == 150_000
    assert read((168, 0), (12, 6)).finale_from_m == 135_000  # half of the hardest
    assert read((150, 0), (30, 0, 3)).finale_from_m == 120_000


def test_a_finale_starts_at_the_foot_of_what_it_overlaps():
    assert read((138, 0), (6, 6), (36, 0)).finale_from_m == 138_000
    assert read((137, 0), (1, 0, 3), (1, 6, 3), (5, 6), (36, 0)).finale_from_m == 137_000


def test_a_climb_rules_out_a_sprint_the_more_the_harder_and_later_it_is():
    late, early = read((170, 0), (2, 7), (8, 0)), read((100, 0), (2, 7), (78, 0))
    harder = read((168, 0), (4, 7), (8, 0))
    assert harder.finishes.sprint < late.finishes.sprint < 0.5 < 0.9 < early.finishes.sprint
    assert read((180, 0)).finishes == (1, 0, 0, 0, 0)


@given(st.lists(st.tuples(st.integers(1, 2), st.integers(-10, 10)), min_size=1, max_size=9))
def test_climbs_never_overlap_nor_gain_more_than_the_ascent(legs):
    reading = read(*legs)
    assert reading.ascent_m == sum(10 * km * percent for km, percent in legs if percent > 0)
    assert sum(climb.gain_m for climb in reading.climbs) <= reading.ascent_m
    assert all(first.to_m <= second.from_m for first, second in pairwise(reading.climbs))
