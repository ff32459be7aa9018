import hashlib
import json
import subprocess
import sys
from collections import Counter
from math import radians, sin

import msgspec
import pytest

from levels.courses import courses, open_course
from levels.files import BadInputError
from sim.road.reading import read_course

CLEAN = """name = "Home Roads"
start_m = 100
legs = [
    { km = 10, heading_deg = 90 },
    { km = 2, grade = 0.07, surface = "cobbles", stars = 3 },
]
"""


def readings(terrain):
    return [reading for reading in map(read_course, courses().values()) if reading.terrain == terrain]


def test_every_terrain_has_its_courses():
    terrains = Counter(read_course(course).terrain for course in courses().values())
    assert terrains == {"flat": 4, "hilly": 4, "mountain": 4, "cobbles": 2, "gravel": 2}


@pytest.mark.parametrize(
    ("terrain", "km", "ascent_m"), [("flat", 179, 1180), ("hilly", 189, 2600), ("mountain", 164, 4050)]
)
def test_courses_are_shaped_like_the_median_stage_of_the_tour(terrain, km, ascent_m):
    assert sum(reading.distance_m for reading in readings(terrain)) / 4000 == pytest.approx(km, rel=0.1)
    assert sum(reading.ascent_m for reading in readings(terrain)) / 4 == pytest.approx(ascent_m, rel=0.15)


@pytest.mark.parametrize(("terrain", "uphill"), [("hilly", 2), ("mountain", 3)])
def test_some_finish_uphill_and_the_rest_soon_after_the_last_climb(terrain, uphill):
    run_ins_m = sorted(reading.distance_m - reading.climbs[-1].to_m for reading in readings(terrain))
    assert run_ins_m[:uphill] == [0] * uphill
    assert all(5000 <= run_in_m <= 20_000 for run_in_m in run_ins_m[uphill:])


@pytest.mark.parametrize(("terrain", "least_km", "most_km"), [("cobbles", 25, 55), ("gravel", 40, 70)])
def test_the_classics_have_enough_rough_road(terrain, least_km, most_km):
    for reading in readings(terrain):
        assert least_km <= sum(sector.to_m - sector.from_m for sector in reading.sectors) / 1000 <= most_km


def test_any_wind_is_a_crosswind_only_in_places():
    for name, course in courses().items():
        for wind_deg in range(0, 180, 30):
            across = [abs(sin(radians(heading - wind_deg))) > 0.7 for heading in course.headings_deg]
            assert 0.15 < sum(across) / len(across) < 0.85, (name, wind_deg)


def test_a_course_is_drawn_the_same_on_every_machine():
    assert (
        hashlib.sha256(msgspec.json.encode(courses()["white-roads"])).hexdigest()[:16] == "0798f293b8c043ec"
    )


def test_a_course_is_found_by_either_name_and_a_near_miss_gets_a_hint():
    found = ("lone-giant", courses()["lone-giant"], ())
    assert open_course("the lone giant") == open_course("Lone-Giant") == found
    with pytest.raises(BadInputError, match="did you mean lone-giant"):
        open_course("lone-gant")


def test_legs_keep_their_length_grade_surface_and_bearing(tmp_path):
    (tmp_path / "home.toml").write_text(CLEAN, "utf-8")
    level, course, _ = open_course(str(tmp_path / "home.toml"))
    assert (level, course.name, course.distance_m) == ("home", "Home Roads", 12_000)
    assert (course.elevations_m[100], course.elevations_m[-1]) == (100, 240)
    assert course.surfaces == (0,) * 100 + (3,) * 20
    assert all(40 < heading < 140 for heading in course.headings_deg[:100])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("0.07", "7", r"grade, as rise over run, must be from -0.3 to 0.3, not 7.*legs\[1\]"),
        ("km = 10", "km = nan", "km must be from"),
        ("km = 10", "km = 999", "total km must be from 1 to 1000"),
        ("km = 10", "km = 90, grade = 0.1", "elevation in leg 1"),
        (", stars = 3", "", "go together"),
        ("heading_deg", "heading", "unknown field `heading`"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, old, new, cause):
    (tmp_path / "home.toml").write_text(CLEAN.replace(old, new), "utf-8")
    with pytest.raises(BadInputError, match=f"home.toml: .*{cause}"):
        open_course(str(tmp_path / "home.toml"))


def test_the_commands_list_and_read_courses_without_heavy_libraries():
    code = """import sys, game.cli.commands as m
for words in (['levels', '--json'], ['course', 'miners-road', '--json'], ['course', 'chapel-hills']):
    m.app(words, standalone_mode=False)
    sys.stdout.flush()
assert not {'pygame', 'numba', 'gpxpy', 'fitdecode'} & set(sys.modules)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    listed, facts, text = done.stdout.split(b"\n", 2)
    assert {"name": "lone-giant", "mode": "road", "terrain": "mountain"} in json.loads(listed)
    first_sector = {"from_m": 80_000, "to_m": 82_200, "surface": "cobbles", "stars": 3}
    assert json.loads(facts)["sectors"][0] == first_sector
    assert b"cobbles *****" in text
