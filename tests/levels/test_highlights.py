"""The segments that a road offers."""

import pytest

from levels.segments import NO_HEIGHTS, find_segment
from levels.segments.highlights import BEST_OF_DESCENT, TWISTIEST, highlights
from tests.bends import arc, road_of, straight
from tests.routes import HILL, gpx

ZIGZAG = [arc(12, 150), straight(170), arc(12, -150), straight(170)]


def spans_km(road, kind):
    found = [each for each in highlights(road) if each.kind == kind and each.from_m < each.to_m]
    return [pytest.approx((each.from_m / 1000, each.to_m / 1000), abs=0.21) for each in found]


def test_a_rolling_road_offers_its_best_three_hills_each_way_the_best_first():
    grades = [grade for hill in (0.028, 0.04, 0.024, 0.034) for grade in (0, hill, 0, -hill)]
    road = road_of(*[straight(1000), straight(600)] * 8, grade=grades)
    assert spans_km(road, "climb") == [(4.2, 4.8), (10.6, 11.2), (1, 1.6)]
    assert spans_km(road, "descent") == [(5.8, 6.4), (12.2, 12.8), (2.6, 3.2)]


def test_a_level_road_offers_only_its_bends_and_a_straight_one_nothing():
    road = road_of(straight(3000), *ZIGZAG * 5, straight(3000))
    assert (len(highlights(road)), spans_km(road, TWISTIEST)) == (1, [(3, 5)])
    assert highlights(road_of(straight(8000))) == highlights(road_of(straight(120))) == []


@pytest.mark.parametrize("grade", [-0.08, 0.08])
def test_the_hairpins_of_a_long_descent_come_just_before_it(grade):
    found = highlights(road_of(straight(4000), *ZIGZAG * 6, straight(2000), grade=grade, start_m=900))
    kinds = [each.kind for each in found]
    part, whole = found[kinds.index(BEST_OF_DESCENT) :][:2]
    assert (whole.kind, whole.length_m > 8000, part.grade) == (
        "descent",
        True,
        pytest.approx(-0.08, abs=0.001),
    )
    assert sorted((part.from_m, part.to_m)) == pytest.approx((4000, 6400), abs=210)


def test_a_route_has_a_plain_title_and_says_if_it_has_no_heights(tmp_path):
    (hill := tmp_path / "col_du__lac.gpx").write_bytes(gpx(HILL))
    (flat := tmp_path / "flat.gpx").write_bytes(gpx([point._replace(elevation_m=None) for point in HILL]))
    segment = find_segment(str(hill), 1, 2)
    assert (segment.level, segment.road.name) == ("col_du__lac", "col du lac, km 1.0 to 2.0")
    assert (segment.notes, find_segment(str(flat)).notes) == ((), (NO_HEIGHTS,))
