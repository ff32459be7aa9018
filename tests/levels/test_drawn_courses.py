import hashlib
from collections import Counter
from functools import cache
from statistics import median

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from levels.courses import NAMED_COURSES, MappedCourse, map_course, open_course
from levels.courses.drawn import KINDS, Drawn, drawn_level, sample
from levels.courses.legs import build_course
from levels.files import BadInputError
from sim.core.streams import MAX_SEED
from sim.road.reading import read_course
from sim.road.three_km_rule import ends_at_a_summit


@cache
def readings(kind):
    return [read_course(NAMED_COURSES[f"{kind}-{seed}"]) for seed in range(60)]


def after_the_last_climb_m(reading):
    return reading.distance_m - reading.climbs[-1].to_m


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from(list(KINDS)), st.integers(0, MAX_SEED))
def test_a_drawn_course_reads_as_the_terrain_that_was_asked_for(kind, seed):
    drawn = Drawn(kind, seed)
    reading = read_course(build_course(drawn.itinerary()))
    assert (reading.terrain, drawn_level(drawn.level)) == (drawn.terrain, drawn)
    if kind in ("flat", "summit", "mountain", "cobbles", "time-trial"):
        assert ends_at_a_summit(reading) == (kind == "summit")


@pytest.mark.parametrize(
    ("kind", "km", "ascent_m"),
    [("flat", 179, 1180), ("hilly", 189, 2600), ("summit", 164, 4050), ("mountain", 164, 4050)],
)
def test_the_median_is_the_median_stage_of_the_tour(kind, km, ascent_m):
    assert median(reading.distance_m for reading in readings(kind)) == pytest.approx(1000 * km, rel=0.04)
    assert median(reading.ascent_m for reading in readings(kind)) == pytest.approx(ascent_m, rel=0.08)


def test_hilly_courses_finish_on_a_hill_just_below_one_or_far_from_one():
    after_m = map(after_the_last_climb_m, readings("hilly"))
    endings = Counter("on" if each < 1000 else "below" if each < 15_000 else "far" for each in after_m)
    assert min(endings[each] for each in ("on", "below", "far")) >= 12


def test_a_name_means_the_same_course_for_ever():
    """Stored careers hold only the names. If this fails, undo the change and add a new kind."""
    drawn = [Drawn(kind, seed) for kind in KINDS for seed in (*range(40), MAX_SEED)]
    everything = [each.itinerary() for each in drawn], [NAMED_COURSES[f"{kind}-17"] for kind in KINDS]
    assert hashlib.sha256(msgspec.msgpack.encode(everything)).hexdigest()[:16] == "4b76f3316225466b"


def test_a_drawn_course_opens_by_name_unless_a_kept_route_had_that_name():
    assert open_course("Hilly-17") == ("hilly-17", NAMED_COURSES["hilly-17"], ())
    _, course, road, *_ = map_course("time-trial-3")
    kept = {"hilly-17": MappedCourse("hilly-17", course, road)}
    assert open_course("hilly-17", kept).course.name == course.name


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("hilly", "such as hilly-17"),
        ("flat-007", "such as flat-17"),
        (f"summit-{MAX_SEED + 1}", f"from 0 to {MAX_SEED}"),
        ("coblbes-12", "did you mean cobbles-12"),
    ],
)
def test_a_near_miss_says_how_drawn_courses_are_named(name, hint):
    assert name not in NAMED_COURSES
    with pytest.raises(BadInputError, match=hint):
        open_course(name)


def test_a_sample_follows_its_seed_and_has_both_mountain_finishes():
    assert Counter(each.kind for each in sample("mountain", 8, 1)) == {"summit": 4, "mountain": 4}
    assert len({*sample("flat", 8, 1), *sample("flat", 8, 1), *sample("flat", 8, 2)}) == 16
