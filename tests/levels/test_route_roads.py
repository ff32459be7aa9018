"""A route's road, measured by plain geometry."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from game.cli.course import course
from levels.courses import map_course
from levels.files import BadInputError
from levels.roads.bends import hairpins_m
from sim.bunch.road import COUNTRY, TOWN, centre_line
from tests.centre_lines import least_radius_m, places_of
from tests.routes import gpx, place, timed

PUBLIC = Path(__file__).parents[3] / "shared" / "courses"
PUBLIC_KM = {
    "alpe_dhuez_strava.gpx": 50.2,
    "tdf2015_s02_flat.gpx": 174.6,
    "old_la_honda_rwgps.gpx": 48.3,
    "route_only.gpx": 2.2,
    "no_elevation.gpx": 96.4,
    "garmin_course.tcx": 56.8,
    "edge500_activity.fit": 92.9,
}


@cache
def public(name):
    if not (PUBLIC / name).exists():
        pytest.skip("the public routes are not here")
    return map_course(str(PUBLIC / name))


def through(*corners, step_m=8):
    """Places along straight lines between corners, which are east + north × i."""
    corners = np.array(corners, complex)
    along_m = np.append(0, np.cumsum(abs(np.diff(corners))))
    return np.interp(np.arange(0, along_m[-1], step_m), along_m, corners)


def points(places, elevations_m=100.0):
    heights = np.broadcast_to(elevations_m, len(places))
    return [
        place(at.real, at.imag, height) for at, height in zip(places.tolist(), heights.tolist(), strict=True)
    ]


def astray(count, size_m, seed=1):
    """A receiver's error, which drifts."""
    noise = np.random.default_rng(seed).normal(size=(count + 19, 2)) @ (1, 1j)
    return size_m * np.convolve(noise, np.ones(20), "valid") / np.sqrt(20)


@pytest.fixture
def mapped(tmp_path):
    def read(*segments):
        (path := tmp_path / "ride.gpx").write_bytes(gpx(*segments))
        return map_course(str(path))

    return read


def nearest(places, others):
    return abs(places[:, None] - others).argmin(axis=1)


@pytest.mark.parametrize("name", PUBLIC_KM)
def test_a_public_route_keeps_its_length_and_has_no_pinched_bend(name):
    road = public(name).road
    assert least_radius_m(road) >= 7
    length_m = abs(np.diff(places_of(road))).sum()
    assert length_m == pytest.approx(1000 * PUBLIC_KM[name], rel=0.04 if "alpe" in name else 0.01)


def test_the_alpe_has_its_hairpins():
    road = public("alpe_dhuez_strava.gpx").road
    foot_m = road.spacing_m * centre_line(road).elevation_m.argmin()
    assert 20 <= sum(at_m > foot_m for at_m in hairpins_m(road)) <= 22


def test_the_alpe_is_nowhere_much_steeper_than_the_real_road():
    road = public("alpe_dhuez_strava.gpx").road
    heights_m = centre_line(road).elevation_m
    assert 0.11 < np.diff(heights_m[heights_m.argmin() :]).max() / road.spacing_m < 0.15
    assert np.diff(heights_m[15_400:15_700]).min() / road.spacing_m > -0.13  # over the gap in its descent


def grades(road):
    return np.diff(centre_line(road).elevation_m) / road.spacing_m


def test_a_knot_cut_out_of_a_climb_leaves_no_ramp(mapped):
    places = through(0, 1500, 1530 + 20j, 1490 + 35j, 1475 - 10j, 1503, 3000, step_m=6)
    road = mapped(timed(points(places, 100 + 0.48 * np.arange(len(places))))).road
    assert road.length_m < 3030
    assert grades(road).max() < 0.105


@pytest.mark.parametrize(("end", "steepest"), [(30j, (0.08, 0.13)), (2000 + 30j, (0.17, 0.21))])
def test_a_step_in_the_heights_is_spread_at_a_hairpin_and_kept_as_a_wall_elsewhere(mapped, end, steepest):
    places = through(0, 1000, 1000 + 30j, end, step_m=5)
    along_m = 5 * np.arange(len(places))
    heights_m = 100 + 0.08 * along_m + np.interp(along_m, [990, 1040], [0, 13])
    assert steepest[0] < grades(mapped(points(places, heights_m)).road).max() < steepest[1]


@pytest.mark.parametrize("gap_m", [0, 3, -4])
def test_a_pinched_or_crossed_hairpin_is_opened_out_and_its_legs_parted(mapped, gap_m):
    places = through(-600 - 60j, -90, 0, gap_m * 1j, -90 + gap_m * 1j, -600 + 60j)
    road = mapped(points(places, 100 + 0.6 * np.arange(len(places)))).road
    up, down = np.array_split(places_of(road), 2)
    assert (len(hairpins_m(road)), least_radius_m(road) >= 7) == (1, True)
    assert abs(up[:-15, None] - down[15:]).min() > 9
    assert centre_line(road).curvature_per_m.sum() < 0  # to the left, where the upper leg is


def test_a_knot_is_cut_out(mapped):
    places = through(0, 600, 620 + 15j, 590 + 25j, 585 - 10j, 603, 1500, step_m=6)
    road = mapped(timed(points(places))).road
    assert road.length_m == pytest.approx(1500, abs=15)
    assert least_radius_m(road) > 40


@pytest.mark.parametrize(
    ("corners", "passes"), [((0, 900, 1500 + 700j, 900, 0), 2), ((0, 500, 500 + 300j, 300j) * 4 + (0,), 4)]
)
def test_a_road_that_is_ridden_again_is_one_road_despite_the_drift(mapped, corners, passes):
    places = through(*corners)
    drifting_m = 100 + 0.04 * places.real + np.linspace(0, 15, len(places))
    road = mapped(timed(points(places + astray(len(places), 2), drifting_m))).road
    line, found = centre_line(road), places_of(road)
    first = len(found) // passes
    later = np.arange(first + 60, len(found) - 30)
    same = nearest(found[later], found[: first + 30])
    assert road.length_m == pytest.approx(8 * len(places), rel=0.03)
    assert least_radius_m(road) >= 7
    assert np.quantile(abs(found[later] - found[same]), 0.95) < 1.5  # the points are 2 m apart
    assert abs(line.elevation_m[later] - line.elevation_m[same]).max() < 0.6
    assert (line.setting[later] == line.setting[same]).mean() > 0.98


def test_passes_that_drift_far_apart_are_still_one_road(mapped):
    out, back = through(0, 4000), through(4000, 3400, 2400 + 26j, 1000 + 26j, 1000 + 900j)
    found = places_of(road := mapped(timed(points(np.append(out, back)))).road)
    later = found[2100:3400]
    assert abs(later - found[nearest(later, found[:2000])]).max() < 1.5
    assert abs(centre_line(road).curvature_per_m[2100:3450]).max() < 0.01


def test_a_road_that_only_runs_beside_another_stays_apart(mapped):
    found = places_of(mapped(timed(points(through(0, 3000, 3000 + 26j, 26j)))).road)
    assert abs(found[200:1300, None] - found[1600:]).min() > 24


def test_a_gap_in_a_recorded_descent_is_no_wall(mapped):
    places = through(0, 5000, step_m=10)
    route = points(places, 900 - 0.05 * places.real - 60 * (places.real > 2500))
    road = mapped([*timed(route[:230], 10), *timed(route[270:], 14, 265)]).road
    assert grades(road).min() > -0.125
    assert np.ptp(centre_line(road).elevation_m) == pytest.approx(310, abs=4)


def test_street_corners_make_a_town_and_an_open_road_does_not(mapped):
    streets = [2000 + 200 * (n // 2) + 200j * ((n + 1) // 2) for n in range(7)]
    line = centre_line(mapped(points(through(0, *streets, 5000 + 600j))).road)
    assert [line.setting[round(at_m / line.spacing_m)] for at_m in (1000, 2500, 4500)] == [
        COUNTRY,
        TOWN,
        COUNTRY,
    ]


@pytest.mark.parametrize("seed", range(12))
def test_any_scribble_makes_a_road_that_can_be_ridden(mapped, seed):
    chance = np.random.default_rng(seed)
    steps = chance.choice([10, 30, 80, 300], 50) * np.exp(2j * np.pi * chance.integers(0, 6, 50) / 6)
    places = through(0, *np.cumsum(steps))
    route = points(
        places + astray(len(places), seed % 4), 500 + np.cumsum(chance.normal(0, 0.7, len(places)))
    )
    road = mapped(timed(route) if seed % 2 else route).road
    assert least_radius_m(road) >= 7


def test_a_ride_keeps_its_speeds_and_loses_its_stops(mapped):
    route = points(through(0, 3000, step_m=10))
    stop = [route[99]._replace(time_s=99 + waited) for waited in range(1, 200)]
    ride = mapped(
        [*timed(route[:100], 10), *stop, *timed(route[100:200], 10, 300), *timed(route[200:], 5, 401)]
    )
    at_s = np.interp([1000, 2000, 2900], np.arange(len(ride.ride_s)) * ride.road.spacing_m, ride.ride_s)
    assert at_s == pytest.approx([100, 200, 380], abs=2.5)
    assert mapped(route).ride_s is None


def test_a_very_long_road_has_its_points_further_apart(mapped, tmp_path):
    (legs := tmp_path / "long.toml").write_text('name = "Long"\nlegs = [{ km = 530 }]\n', "utf-8")
    for road in map_course(str(legs)).road, mapped(points(through(0, 530_000, step_m=100))).road:
        assert (road.length_m, road.spacing_m) == pytest.approx((530_000, 4), rel=0.002)


def test_a_route_that_goes_nowhere_is_refused(mapped):
    with pytest.raises(BadInputError, match="goes nowhere"):
        mapped(points(5 * np.exp(1.5j * np.arange(300))))


def test_the_command_writes_the_centre_line(tmp_path, capsys):
    (route := tmp_path / "turn.gpx").write_bytes(gpx(points(through(0, 800, 800 + 30j, 30j, 500j))))
    course(str(route), tmp_path / "line.csv", as_json=True)
    facts, line = (
        json.loads(capsys.readouterr().out),
        np.genfromtxt(tmp_path / "line.csv", delimiter=",", names=True),
    )
    steps = np.diff(line["x_m"] + 1j * line["y_m"])
    assert line.dtype.names[:4] == ("distance_m", "x_m", "y_m", "elevation_m")
    assert np.diff(line["distance_m"]) == pytest.approx(abs(steps), abs=0.01)
    assert (line["x_m"].max(), line["y_m"][-1]) == pytest.approx((800, 500), abs=8)
    assert facts["hairpins"] == 1
    assert facts["least_radius_m"] == pytest.approx(2 / abs(np.angle(steps[1:] / steps[:-1])).max(), abs=0.2)
    with pytest.raises(BadInputError, match="would overwrite"):
        course(str(route), route)
