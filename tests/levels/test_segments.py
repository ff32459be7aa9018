from collections import Counter
from datetime import date, timedelta

import numpy as np
import pytest
from msgspec.structs import astuple

from levels.courses import map_course
from levels.files import BadInputError
from levels.segments import daily_segment, find_segment, is_segment, segments
from levels.segments.stretches import offered_stretches
from sim.bunch.road import GRAVEL, TOWN, centre_line
from tests.centre_lines import least_gap_m, least_radius_m, places_of
from tests.routes import HILL, gpx, timed

DESIGN = """name = "Mine"
start_m = 50
heading_deg = 90
pieces = [
    { m = 200, grade = 0.1, setting = "town" },
    { turn_deg = 90, radius_m = 20, grade = 0, surface = "gravel", width_m = 5 },
    { m = 100 },
]
[conditions]
rain = true
"""


@pytest.fixture
def write(tmp_path):
    def written(name, content):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return written


def corner_speed_ratio(road):
    """The most by which a rider who freewheels in from the start is too fast for a corner's widest line."""
    line, speed2, most = centre_line(road), 0.0, 0.0
    for drop_m, bend in zip(-np.diff(line.elevation_m), abs(line.curvature_per_m), strict=False):
        speed2 = max(speed2 + 2 * 9.81 * drop_m - 0.005 * speed2 * road.spacing_m, 0)
        most = max(most, speed2 * bend / (1 + 10 * bend) / (0.7 * 9.81))
    return most**0.5


def test_there_are_named_segments_of_every_kind():
    kinds = Counter(segment.kind for segment in segments().values())
    assert kinds.total() >= 12
    assert set(kinds) == {"descent", "wall", "summit", "cobbles", "gravel", "prologue"}


@pytest.mark.parametrize("name", segments())
def test_a_named_segment_keeps_clear_of_itself_and_asks_what_its_kind_should(name):
    segment = find_segment(segments()[name].road.name.upper())
    grades = np.diff(centre_line(segment.road).elevation_m) / segment.road.spacing_m
    assert segment.level == name
    assert least_gap_m(segment.road) > 18
    assert least_radius_m(segment.road) > 7.9
    if segment.kind == "descent":
        assert corner_speed_ratio(segment.road) > 1.15
    if segment.kind in ("wall", "summit"):
        assert np.ptp(grades) > 0.08


def test_every_day_has_a_road_of_its_own_with_a_corner():
    days = [date(2027, 3, 1) + timedelta(days) for days in range(28)]
    roads = [daily_segment(day).road for day in days]
    assert len({road.points for road in roads}) == len(days)
    assert max(map(least_radius_m, roads)) < 23
    assert daily_segment(days[3]).road == roads[3]
    assert find_segment("daily").level == "daily"


def test_a_road_is_built_as_it_was_designed(write):
    segment = find_segment(str(path := write("mine.toml", DESIGN)))
    line = centre_line(segment.road)
    assert (segment.level, segment.conditions.rain, is_segment(path)) == ("mine", True, True)
    assert places_of(segment.road)[-1] == pytest.approx(220 - 120j, abs=2)
    assert line.elevation_m[[0, -1]] == pytest.approx([50, 70])
    assert (line.width_m[-1], line.surface[0], line.surface[-1], line.setting[-1]) == (5, 0, GRAVEL, TOWN)


def test_a_course_file_is_a_segment_with_the_same_road(write):
    path = write("legs.toml", 'name = "Legs"\nseed = 4\nlegs = [{ km = 2, grade = 0.08 }]')
    assert find_segment(str(path)).road == map_course(str(path)).road
    assert not is_segment(path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("radius_m = 20", "radius_m = 2", "radius_m must be from 8"),
        ("radius_m = 20", "m = 5", "too short to turn"),
        ("{ m = 100 }", "{ turn_deg = 10 }", r"either m, or turn_deg and radius_m.*pieces\[2\]"),
        ("{ m = 100 }", "{ m = nan }", "m must be from"),
        ('"gravel"', '"cobbles"', "stars"),
        ('"town"', '"city"', "setting must be one of"),
        ("rain = true", "snow = true", "unknown field `snow`"),
        ("start_m = 50", "start_m = 5999", "elevation must be"),
        ("start_m = 50", "legs = [{ km = 2 }]", "either pieces or legs"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(write, old, new, cause):
    with pytest.raises(BadInputError, match=f"mine.toml: .*{cause}"):
        find_segment(str(write("mine.toml", DESIGN.replace(old, new))))


def test_any_stretch_of_a_route_is_a_segment_either_way_round(write):
    route = str(write("hill.gpx", gpx(timed(HILL, 5))))
    up, down = find_segment(route, 1, 3), find_segment(route, 3, 1)
    assert (up.level, up.road.name, down.road.name) == ("hill", "hill, km 1.0 to 3.0", "hill, km 3.0 to 1.0")
    assert (places_of(up.road)[-1], places_of(down.road)[-1]) == pytest.approx((2000, -2000), abs=2)
    assert centre_line(down.road).elevation_m[[0, -1]] == pytest.approx([310, 170], abs=0.5)
    assert up.ride_s[[0, 500, -1]] == pytest.approx([0, 200, 400], abs=1)
    assert down.ride_s is None
    assert find_segment(route, to_km=5.1).span_m is None


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (("the-lader",), "did you mean the-ladder"),
        (("lone-gaint",), "did you mean lone-giant"),
        (("the-ladder", 5), "--from 5: must be from 0 to 1"),
        (("the-ladder", 0, -1), "--to -1: must be from 0"),
        (("the-ladder", float("nan")), "--from nan"),
        (("the-ladder", 1, 1.02), "20 m of road, and a segment needs 100 m"),
        (("none.gpx",), "cannot be read"),
    ],
)
def test_what_cannot_be_found_is_refused_with_the_cause(asked, cause):
    with pytest.raises(BadInputError, match=cause):
        find_segment(*asked)


def test_climbs_descents_and_sectors_are_offered(write):
    legs = '{ km = 1 }, { km = 3, grade = 0.07 }, { km = 1, surface = "gravel" }, { km = 2, grade = -0.08 }'
    offered = offered_stretches(find_segment(str(write("a.toml", f'name = "A"\nlegs = [{legs}]'))).road)
    assert [astuple(each)[:3] for each in offered] == [
        ("climb", 1000, 4000),
        ("gravel", 4000, 5000),
        ("descent", 5000, 7000),
    ]
    assert [each.grade for each in offered] == pytest.approx([0.07, 0, -0.08], abs=0.002)
    assert astuple(offered[0].turned_round())[:3] == ("descent", 4000, 1000)
