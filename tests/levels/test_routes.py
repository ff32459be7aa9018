import gzip
import json
import random
from math import cos, pi, sin
from pathlib import Path

import gpxpy
import pytest

from game.cli.course import course as course_command
from game.modes.lab import LabRequest
from game.modes.road import lab as labs
from levels.courses import is_course, open_course
from levels.files import BadInputError
from sim.road.reading import read_course
from tests.routes import HILL, fit, gpx, place, tcx

PUBLIC = Path(__file__).parents[3] / "shared" / "courses"


def circle(length_m, elevation_m):
    radius_m = length_m / (2 * pi)
    angles = [2 * pi * step / 200 for step in range(201)]
    return [place(radius_m * sin(angle), radius_m * cos(angle), elevation_m(angle)) for angle in angles]


@pytest.fixture
def load(tmp_path):
    def load(content, name="ride.gpx"):
        (tmp_path / name).write_bytes(content)
        return open_course(str(tmp_path / name))[1]

    return load


@pytest.mark.parametrize(("write", "name"), [(gpx, "a.GPX"), (tcx, "a.tcx"), (fit, "a.fit")])
def test_a_straight_hill_keeps_its_length_grade_and_heading_in_every_format(load, write, name):
    course = load(write(HILL), name)
    (climb,) = read_course(course).climbs
    assert (climb.to_m - climb.from_m, climb.grade) == pytest.approx((5050, 0.07), rel=0.005)
    assert (set(course.headings_deg), set(course.twistiness), course.laps) == ({90}, {0}, 1)


@pytest.mark.parametrize("write", [gpx, tcx, fit])
def test_a_gzipped_route_is_the_same_course_under_the_same_name(load, tmp_path, write):
    name = f"col.v2.{write.__name__}"
    course = load(write(HILL), name)
    (zipped := tmp_path / f"{name}.GZ").write_bytes(gzip.compress(write(HILL)))
    assert (is_course(zipped), open_course(str(zipped))) == (True, ("col.v2", course, ()))


def test_the_command_says_what_was_mended_and_the_course_does_not_hold_it(load, tmp_path, capsys):
    def notes(name):
        course_command(str(name), as_json=True)
        return json.loads(capsys.readouterr().out)["notes"]

    clean = load(gpx(HILL))
    assert notes(tmp_path / "ride.gpx") == notes("lone-giant") == []
    assert load(gpx([place(0, 50_000, 100), *HILL], HILL[-1:])[:-5]) == clean
    said = notes(tmp_path / "ride.gpx")
    assert ["ends early" in said[0], "1 stray point" in said[1], len(said)] == [True, True, 2]
    course_command(str(tmp_path / "ride.gpx"))
    assert " ".join(said) in capsys.readouterr().out.splitlines()


def test_the_road_lab_says_what_was_mended(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(labs, "run_batch", lambda *_: [])  # the notes come before any race
    monkeypatch.setattr(labs.road, "setups", lambda *_: [])
    (tmp_path / "ride.gpx").write_bytes(gpx(HILL)[:-5])
    labs.road_lab(LabRequest(str(tmp_path / "ride.gpx"), 1, 1, 1), labs.RoadLabOptions())
    assert "ride.gpx: The file ends early" in capsys.readouterr().err


def test_a_winding_road_is_as_long_as_gpxpy_says_and_twisty_only_where_it_winds(load):
    bends = [place(60 * sin(north_m / 40), north_m, 5) for north_m in range(0, 3000, 8)]
    content = gpx([place(0, -3000, 5), *bends])
    course = load(content)
    assert course.distance_m == pytest.approx(gpxpy.parse(content).length_2d(), rel=0.003)
    assert max(course.twistiness[:25]) == 0
    assert min(course.twistiness[35:]) > 0.8


def test_noise_spikes_bad_fixes_and_waiting_add_no_distance_and_no_climb(load):
    noise = random.Random(1).uniform
    points = [place(0, north_m, 50 + noise(-2, 2)) for north_m in range(0, 10_001, 10)]
    points[300] = place(0, 3000, 400)
    points[500] = place(2_000_000, 5000, 50)
    points[700:700] = [place(noise(-1, 1), 7000 + noise(-1, 1), 50) for _ in range(500)]
    reading = read_course(load(gpx([(0, 0, 0), *points])))
    assert reading.distance_m == pytest.approx(10_000, rel=0.002)
    assert reading.ascent_m < 30  # unsmoothed, it is over 1,000
    assert not reading.walls


def test_a_wall_survives_the_smoothing(load):
    points = [place(0, at_m, 0.12 * min(max(at_m - 1000, 0), 400)) for at_m in range(0, 3000, 10)]
    (wall,) = read_course(load(gpx(points))).walls
    assert wall.grade > 0.1


def test_a_wide_gap_between_two_segments_is_neither_ridden_nor_climbed(load):
    reading = read_course(load(gpx(HILL, [place(0, 50_000, 2000), place(0, 52_000, 2000)])))
    assert (reading.distance_m, reading.ascent_m) == pytest.approx((7050, 353.5), rel=0.005)


def test_a_route_may_cross_the_date_line(load):
    course = load(gpx([place(east_m, 0, longitude=179.99) for east_m in (0, 2500, 5000)]))
    assert (course.distance_m, set(course.headings_deg)) == (pytest.approx(5000, abs=5), {90})


def test_a_short_loop_is_ridden_as_laps_that_join_despite_drift(load, tmp_path, capsys):
    course = load(gpx(circle(7000, lambda angle: 100 - 40 * cos(angle) + 2 * angle)))
    assert course.elevations_m[0] == pytest.approx(course.elevations_m[-1], abs=0.5)
    course_command(str(tmp_path / "ride.gpx"), as_json=True)
    facts = json.loads(capsys.readouterr().out)
    figures = [facts[key] for key in ("laps", "distance_m", "ascent_m", "race_distance_m")]
    assert figures == pytest.approx([18, 7000, 80, 126_000], rel=0.01)
    assert load(gpx(circle(45_000, sin))).laps == 1


@pytest.mark.parametrize("elevation_m", [None, 0, "", "NaN", -32768])
def test_a_route_without_elevation_races_as_flat_and_says_so(load, tmp_path, capsys, elevation_m):
    course = load(gpx([place(0, 0, elevation_m), place(0, 5000, elevation_m)]))
    assert (course.has_elevation, read_course(course).terrain) == (False, "flat")
    course_command(str(tmp_path / "ride.gpx"))
    assert "no elevation" in capsys.readouterr().out


def spoilt(content, byte):
    return content[:3000] + bytes([byte]) * 40 + content[3040:]


TWO_TRACKS = gpx(HILL[:250], HILL[250:]).replace(b"</trkseg><trkseg>", b"</trkseg></trk><trk>NAME<trkseg>")
BARE_AMPERSAND = TWO_TRACKS.replace(b"NAME", b"<name>B&B</name>")

REFUSALS = [
    ("a.gpx", BARE_AMPERSAND, "not valid XML.*line 251.*write & as &amp;"),
    ("a.gpx", TWO_TRACKS.replace(b"NAME", b"<name>Tom & Jerry</name>"), "write & as &amp;"),
    ("a.gpx", TWO_TRACKS.replace(b"NAME", b"<name>Tom&Jerry;</name>"), "write & as &amp;"),
    ("a.gpx", BARE_AMPERSAND.decode().encode("utf-16"), "not valid XML.*line 251"),
    ("a.gpx", gpx(HILL).replace(b"<trk>", b"<trk><name>B&B</name>") + b"\n", "not valid XML.*line 1,"),
    ("a.tcx", tcx(HILL).replace(b"<Track>", b"<!-- <Track>"), "not valid XML"),
    ("a.fit", spoilt(fit(HILL), 15) + bytes(4), "damaged"),
    ("a.fit", spoilt(fit(HILL), 0) + bytes(4), "damaged"),
    ("a.fit", spoilt(fit(HILL), 15)[:-2], "damaged"),
    ("a.gpx", b"", "is empty"),
    ("a.gpx", gpx(HILL).replace(b"</ele>", b"</el>", 1), r"not valid XML.*line 1, column \d+$"),
    ("a.gpx", gpx(HILL) * 2, "not valid XML"),
    ("a.gpx", gpx(HILL)[:2000], "cut short, and is only"),
    ("a.gpx", gpx(HILL)[:90], "cut short, and has no route"),
    ("a.gpx", b'<?xml version="1.0" encoding="none"?><gpx/>', "not valid XML"),
    ("a.gpx", b"<html/>", "neither GPX nor TCX"),
    ("a.gpx", b'<gpx><wpt lat="1" lon="1"/></gpx>', "no route in it"),
    ("a.gpx", b"<gpx>" * 200, "nests deeper"),
    ("a.gpx", b'<!DOCTYPE gpx [<!ENTITY e SYSTEM "b.txt">]><gpx>&e;</gpx>', "DOCTYPE"),
    ("a.gpx", gpx(HILL[:51]), "only 500 m long"),
    ("a.gpx", gpx([(95, 0, 0)]), "not on the map"),
    ("a.gpx", gpx([(45, 6, 1), (45, 7, "1,5")]), "not '1,5'.*point 2"),
    ("a.gpx", gpx([(45, 6, 0), (55, 6, 0)]), "limit of 1,000 km"),
    # Damaged at its end, so that the limit is named only if the reading stopped before that
    ("a.gpx", gpx([(step / 1000, 6) for step in range(25_000)]) + b"</gpx>", "limit of 1,000 km"),
    ("a.fit", fit(HILL)[:300], "cut short, and is only"),
    ("a.fit", fit(HILL)[:-2] + b"xx", "damaged"),
    ("a.fit", gpx(HILL), "not a FIT file"),
    ("a.fit.gz", fit(HILL), "not a gzip file"),
    ("a.fit.gz", gzip.compress(fit(HILL))[:10], "is cut short"),
    ("a.fit.gz", gzip.compress(fit(HILL))[:-8] + bytes(8), "damaged"),
    ("a.gpx.gz", gzip.compress(bytes(1_000_000)) * 65, "unpacks to more than the limit of 64 MB"),
    ("a.toml.gz", gzip.compress(b""), "must end in"),
    ("a.fit", fit([]), "no route in it"),
    ("a.fit", fit([(0, 0, 0)] * 50_000)[:-30], "no position in its first 1 MB"),
    ("a.kml", b"<kml/>", "must end in"),
]


@pytest.mark.parametrize(("name", "content", "cause"), REFUSALS, ids=[cause for *_, cause in REFUSALS])
def test_a_bad_file_is_refused_with_the_cause(load, name, content, cause):
    with pytest.raises(BadInputError, match=f"{name}: .*{cause}"):
        load(content, name)


def test_a_file_over_the_limit_is_refused(load):
    with pytest.raises(BadInputError, match="limit of 64 MB"):
        load(bytes(64_000_001))


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public routes are not part of the project")
@pytest.mark.parametrize(
    ("file", "km", "ascent_m"),
    [
        ("alpe_dhuez_strava.gpx", 50.2, 1640),
        ("tdf2015_s02_flat.gpx", 174.6, 300),
        ("old_la_honda_rwgps.gpx", 48.3, 1145),
        ("route_only.gpx", 2.2, 45),
        ("no_elevation.gpx", 96.4, 0),
        ("garmin_course.tcx", 56.8, 650),
        ("edge500_activity.fit", 92.9, 540),
    ],
)
def test_public_routes_match_their_measured_figures(file, km, ascent_m):
    _, course, notes = open_course(str(PUBLIC / file))
    reading = read_course(course)
    assert not notes
    assert reading.distance_m / 1000 == pytest.approx(km, rel=0.015)
    assert reading.ascent_m == pytest.approx(ascent_m, rel=0.25)
