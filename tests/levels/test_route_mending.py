"""Each kind of flaw, wherever it falls and in every format, and the true roads that look like flaws."""

import gzip
import random
import zlib
from itertools import pairwise
from math import cos, exp, pi, sin
from pathlib import Path

import numpy as np
import pytest

from levels.courses import open_course
from levels.routes import read_trail
from sim.road.reading import read_course
from tests.routes import Point, along_m, fit, gpx, gpx_route, moved, place, tcx, timed

AWKWARD = Path(__file__).parents[3] / "shared" / "awkward-routes"
WHERE = {"start": 0.0, "middle": 0.4, "end": 1.0}

formats = pytest.mark.parametrize("write", [gpx, tcx, fit])
anywhere = pytest.mark.parametrize("where", WHERE)
spacings = pytest.mark.parametrize("step_m", [8, 50])  # a point each second, or a device that saves memory


def road(height_m=lambda at_m: 400, length_m=6000, step_m=50, north_m=0):
    return [place(0, north_m + at_m, height_m(at_m)) for at_m in range(0, length_m + 1, step_m)]


def climb(at_m):
    return 400 + 0.05 * at_m


def rolling(at_m):
    return 400 - 30 * cos(2 * pi * at_m / 2000)


def span(points, where, count):
    first = round(WHERE[where] * (len(points) - count))
    return range(first, first + count)


def changed(points, rows, change):
    return [change(point) if row in rows else point for row, point in enumerate(points)]


def raised(height_m):
    return lambda point: point._replace(elevation_m=point.elevation_m + height_m)


def noisy(points, height_m, seed=1):
    noise = random.Random(seed).uniform
    return [raised(noise(-height_m, height_m))(point) for point in points]


def with_odometer(points):
    return [point._replace(odometer_m=at_m) for point, at_m in zip(points, along_m(points), strict=True)]


def second_each(points):
    return [point._replace(time_s=row) for row, point in enumerate(points)]


@pytest.fixture
def write(request):
    """For a test with many cases, which share the formats between them."""
    return (gpx, tcx, fit)[zlib.crc32(request.node.name.encode()) % 3]


@pytest.fixture
def step_m(request):
    """For a test with many cases, which share the spacings between them."""
    return (8, 50)[zlib.crc32(request.node.name.encode()) % 2]


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    """Reads a file, and checks one lap's length and ascent, and a word from each note."""
    folder = tmp_path_factory.mktemp("rides")

    def check(write, content, length_m, ascent_m, *words, within_m=8):
        path = folder / f"ride.{write.__name__}"
        path.write_bytes(content if isinstance(content, bytes) else write(*content))
        _, course, notes = open_course(str(path))
        assert course.distance_m / course.laps == pytest.approx(length_m, rel=0.004), notes
        assert read_course(course).ascent_m / course.laps == pytest.approx(ascent_m, abs=within_m), notes
        assert len(notes) == len(words), notes
        assert all(word in note for word, note in zip(words, notes, strict=True)), notes
        return course

    return check


@pytest.mark.skipif(not AWKWARD.is_dir(), reason="the awkward routes are not part of the project")
@pytest.mark.parametrize(
    ("file", "length_m", "ascent_m", "notes"),
    [
        ("zero_first_point.gpx", 5000, 0, 1),
        ("zero_first_point_loop.gpx", 5026, 0, 1),
        ("zeros_partway.gpx", 5000, 0, 1),
        ("altimeter_reset.gpx", 5000, 0, 1),
        ("tunnel.gpx", 5000, 0, 1),
        ("split_records.fit", 5000, 300, 0),
        ("pause_timer_stopped.fit", 6000, 0, 1),
        ("pause_two_tracks.tcx", 6000, 0, 1),
        ("stale_first_fix.gpx", 5000, 0, 1),
        ("stray_two_fixes.gpx", 5000, 0, 1),
        ("virtual_scaled.fit", 5000, 300, 1),
        ("basecamp_route.gpx", 6283, 0, 0),
        ("same_track_twice.gpx", 5000, 300, 1),
        ("climb.fit.gz", 5000, 300, 0),
        ("battery_died.fit", 5000, 300, 1),
        ("shift_jis.gpx", 5000, 0, 0),
    ],
)
def test_the_awkward_routes_read_right(file, length_m, ascent_m, notes):
    _, course, said = open_course(str(AWKWARD / file))
    read = (course.distance_m / course.laps, read_course(course).ascent_m, len(said))
    assert read == (pytest.approx(length_m, abs=5), pytest.approx(ascent_m, abs=1), notes)


# Elevation


@anywhere
@pytest.mark.parametrize("zeros_m", [0, 300, 3500])
@pytest.mark.parametrize("height_m", [25, 600, -30])
def test_an_altimeter_that_says_zero_adds_no_climb(check, write, where, step_m, zeros_m, height_m):
    points = timed(road(lambda _: height_m, step_m=step_m))
    points = changed(points, span(points, where, 1 + zeros_m // step_m), lambda p: p._replace(elevation_m=0))
    course = check(write, [points], 6000, 0, "no reading")
    assert set(course.elevations_m) == {height_m}


@anywhere
@pytest.mark.parametrize(("step_m", "height_m"), [(250, 60), (250, 30), (1000, 200), (1000, 100)])
@pytest.mark.parametrize("count", [1, 3])
def test_a_few_zeros_among_sparse_points_add_no_climb(check, write, where, step_m, height_m, count):
    points = road(lambda _: height_m, 20_000, step_m)
    points = changed(points, span(points, where, count), lambda p: p._replace(elevation_m=0))
    check(write, [points], 20_000, 0, "no reading")


@pytest.mark.parametrize("heights_m", [(0, 60, 60, 60, 60), (0, 110, 180, 180, 180), (0, 120)])
def test_a_sparse_route_may_start_at_the_sea(check, heights_m):
    points = [place(0, 1000 * km, height_m) for km, height_m in enumerate(heights_m)]
    check(gpx, [points], 1000 * (len(points) - 1), heights_m[-1])


@formats
@pytest.mark.parametrize(("value", "word"), [(0, "no reading"), (None, "no reading"), (-500, "spike")])
def test_a_dropout_on_a_climb_keeps_the_climb(check, write, value, word):
    points = changed(timed(road(climb)), range(40, 60), lambda p: p._replace(elevation_m=value))
    check(write, [points], 6000, 300, word, within_m=1)


@pytest.mark.parametrize("share", [0.001, 0.05, 0.5, 0.999])
@pytest.mark.parametrize("jump_m", [300, -300, 40])
@pytest.mark.parametrize(("height_m", "ascent_m"), [(lambda _: 400, 0), (climb, 300), (rolling, 178)])
def test_an_altimeter_s_reset_is_taken_out(check, write, step_m, share, jump_m, height_m, ascent_m):
    points = timed(road(height_m, step_m=step_m))
    first = 1 + int(share * (len(points) - 1))
    check(write, [changed(points, range(first, len(points)), raised(jump_m))], 6000, ascent_m, "jump")


@pytest.mark.parametrize("second_m", [-200, 200])
def test_the_hills_between_two_resets_are_kept(check, second_m):
    points = changed(timed(road(rolling)), range(20, 200), raised(200))
    check(gpx, [changed(points, range(100, 200), raised(second_m))], 6000, 178, "km 1.0 and 5.0")


def test_an_altimeter_that_settles_over_some_seconds_adds_no_climb(check):
    points = timed(road(lambda at_m: 600 - 500 * exp(-at_m / 25), step_m=8))
    course = check(gpx, [points], 6000, 0, "jump", within_m=10)
    assert course.elevations_m[-1] == 600


GROUNDS = {
    "peak": lambda across: 1 - abs(2 * across - 1),
    "rounded": lambda across: sin(pi * across) ** 2,
    "steep first": lambda across: min(across / 0.25, (1 - across) / 0.75),
    "steep last": lambda across: min(across / 0.75, (1 - across) / 0.25),
    "two summits": lambda across: abs(sin(2 * pi * across)) * 0.6 + 0.4 * sin(pi * across),
    "plateau": lambda across: min(4 * across, 4 - 4 * across, 1),
}


@pytest.mark.parametrize("ground", GROUNDS)
@pytest.mark.parametrize(("step_m", "from_m"), [(10, 2500), (50, 0), (50, 5000), (125, 0), (125, 5000)])
@pytest.mark.parametrize(("top_m", "grade"), [(300, 0), (200, 0.04), (-180, 0)])
def test_a_tunnel_or_a_bridge_keeps_the_road_s_own_slope(check, ground, step_m, from_m, top_m, grade):
    def height_m(at_m):
        across = (at_m - from_m) / 1000
        return 400 + grade * at_m + (top_m * GROUNDS[ground](across) if 0 < across < 1 else 0)

    check(gpx, [road(height_m, step_m=step_m)], 6000, 6000 * grade, "tunnel")


@formats
def test_two_tunnels_on_a_noisy_map_are_levelled_and_the_hill_between_them_is_not(check, write):
    def height_m(at_m):
        tunnels_m = sum(max(200 - 0.5 * abs(at_m - top_m), 0) for top_m in (1000, 5000))
        return 400 + tunnels_m + max(80 - 0.08 * abs(at_m - 3000), 0)

    check(write, [noisy(road(height_m, step_m=10), 1.5)], 6000, 80, "km 1.0 and 5.0", within_m=15)


def ramp(grade, from_m, length_m):
    return lambda at_m: grade * min(max(at_m - from_m, 0), length_m)


def profile(*legs, step_m=10):
    """Each leg is a length and a grade, between two level kilometres."""
    lengths_m, grades = np.array([(0, 0), (1000, 0), *legs, (1000, 0)]).T
    ends_m, heights_m = np.cumsum(lengths_m), 400 + np.cumsum(lengths_m * grades)
    return road(lambda at_m: float(np.interp(at_m, ends_m, heights_m)), int(ends_m[-1]), step_m)


def up_and_down(*legs):
    return [*legs, *((length_m, -grade) for length_m, grade in reversed(legs))]


@pytest.mark.parametrize("clock", [list, timed])
@pytest.mark.parametrize(
    ("legs", "step_m", "ascent_m", "words"),
    [
        (up_and_down((30, 0.6), (5000, 0.08)), 10, 395, ["jump"]),
        (up_and_down((100, 0.5), (5000, 0.08)), 50, 395, ["jump"]),
        (up_and_down((250, 0.6), (5000, 0.08)), 50, 395, ["jump"]),
        (up_and_down((30, 10), (1000, 0.08)), 10, 75, ["jump"]),
        ([(30, -3), (2000, 0), (300, 0.3)], 10, 90, ["jump"]),
        (up_and_down((200, 0.35), (1200, 0.13)), 10, 218, []),
        (up_and_down((300, 0.33), (250, 0)), 10, 99, []),
    ],
)
def test_a_true_hill_between_two_cliffs_is_kept(check, clock, legs, step_m, ascent_m, words):
    points = profile(*legs, step_m=step_m)
    check(gpx, [clock(points)], along_m(points)[-1], ascent_m, *words)


def test_a_very_high_wall_is_a_road_only_if_someone_rode_it(check):
    points = profile(*up_and_down((900, 0.3), (250, 0)))
    check(gpx, [timed(points, 2)], 4300, 270, "Eased")
    check(gpx, [points], 4300, 0, "tunnel")


TRUE_PROFILES = {
    "a wall": (lambda at_m: 100 + ramp(0.22, 2000, 400)(at_m), 88),
    "a wall from the beach": (ramp(0.22, 2000, 400), 88),
    "a wall at the start": (ramp(0.22, 0, 400), 88),
    "a wall to the line": (ramp(0.22, 5600, 400), 88),
    "a wall up and down": (lambda at_m: 50 + max(88 - 0.22 * abs(at_m - 3000), 0), 78),
    "a hill": (lambda at_m: 200 + max(100 - 0.12 * abs(at_m - 3000), 0), 95),
    "a coast at zero": (lambda at_m: max(40 * cos(2 * pi * at_m / 6000), 0), 40),
    "a headland": (lambda at_m: max(30 - 0.1 * abs(at_m - 3000), 0), 26),
    "down through sea level": (lambda at_m: 200 - 0.1 * min(at_m, 4000), 0),
    "a coarse map's stairs": (lambda at_m: 100 + 18 * (min(at_m, 3000) // 120), 450),
    "a slow altimeter": (lambda at_m: 100 + 32 * (min(at_m, 4000) // 400), 320),
}


@pytest.mark.parametrize("step_m", [8, 50, 200])
@pytest.mark.parametrize("profile", TRUE_PROFILES)
def test_a_true_profile_is_left_alone(check, write, step_m, profile):
    height_m, ascent_m = TRUE_PROFILES[profile]
    check(write, [timed(road(height_m, step_m=step_m))], 6000, ascent_m, within_m=6)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("noise_m", [2, 10])
def test_noise_on_a_wall_is_no_flaw(check, seed, noise_m):
    points = noisy(road(lambda at_m: 100 + ramp(0.22, 1000, 400)(at_m), 2400, 8), noise_m, seed)
    course = check(gpx, [points], 2400, 88, within_m=2.5 * noise_m)
    assert max(np.diff(course.elevations_m)) / course.stretch_m > 0.18


def test_a_ride_up_a_very_steep_street_and_down_again_is_no_tunnel(check):
    up = road(lambda at_m: 100 + ramp(0.3, 1000, 300)(at_m), 1300, 10)
    check(gpx, [timed(up + up[-2::-1])], 2600, 75, within_m=10)


@pytest.mark.parametrize("seed", range(20))
def test_no_slope_passes_a_quarter_even_where_a_lap_is_closed(tmp_path, seed):
    draw = random.Random(seed).uniform
    length_m = draw(500, 4000)
    grades = [draw(-0.3, 0.42) for _ in range(4)]
    points, height_m = [], 1000
    for step in range(201):
        angle, radius_m = 2 * pi * step / 200, length_m / (2 * pi)
        points.append(place(radius_m * sin(angle), radius_m * cos(angle), height_m))
        height_m += grades[step // 51] * length_m / 200
    (tmp_path / "lap.gpx").write_bytes(gpx(points))
    course = open_course(str(tmp_path / "lap.gpx")).course
    assert course.laps > 1
    assert course.elevations_m[0] == course.elevations_m[-1]
    assert max(abs(b - a) for a, b in pairwise(course.elevations_m)) <= 0.25 * course.stretch_m


# Positions


@anywhere
@pytest.mark.parametrize(("count", "scattered"), [(1, False), (2, False), (2, True), (12, False), (12, True)])
@pytest.mark.parametrize(("away_m", "clock"), [(40_000, timed), (1500, timed), (40_000, list)])
def test_stray_fixes_are_left_out(check, write, where, step_m, count, scattered, away_m, clock):
    points, angle = clock(road(step_m=step_m)), random.Random(count).uniform
    rows = span(points, where, count)

    def astray(point):
        bearing = angle(0, 2 * pi) if scattered else 1.0
        there = moved(points[rows[0]], away_m * sin(bearing), away_m * cos(bearing))
        return there._replace(time_s=point.time_s, elevation_m=1200)

    lost_m = 0 if where == "middle" else count * step_m
    check(write, [changed(points, rows, astray)], 6000 - lost_m, 0, "stray")


@spacings
@pytest.mark.parametrize("earlier_s", [1, 600, 86_400])
def test_a_stale_first_fix_is_left_out_whatever_its_time(check, write, step_m, earlier_s):
    points = with_odometer(timed(road(step_m=step_m)))
    check(write, [[moved(points[0], 40_000)._replace(time_s=-earlier_s), *points]], 6000, 0, "1 stray point")


@spacings
def test_strays_again_and_again_take_no_true_road_with_them(check, step_m):
    points = timed(road(rolling, step_m=step_m))
    rows = {0, 10, 11, 14, 40, 41, 42, 43, 80, len(points) - 6}
    points = changed(points, rows, lambda point: moved(point, 9000))
    check(gpx, [points], 6000 - step_m, 178, "10 stray points")


def test_a_wild_first_fix_after_a_stop_is_left_out(check):
    first, second = timed(road(length_m=3000)), timed(road(length_m=3000, north_m=3000), from_s=3600)
    check(fit, [first, [moved(second[0], 4000)._replace(time_s=3599), *second]], 6000, 0, "stray")


def two_rides(first_m, gap_m, gap_s, step_m=50):
    first = with_odometer(timed(road(length_m=first_m, step_m=step_m)))
    second = road(lambda _: 900, 6000 - first_m, step_m, first_m + gap_m)
    second = with_odometer(timed(second, from_s=first[-1].time_s + gap_s))
    return first, [point._replace(odometer_m=first_m + point.odometer_m) for point in second]


@pytest.mark.parametrize("first_m", [400, 2800, 5600])
@pytest.mark.parametrize(
    ("gap_m", "gap_s"), [(30_000, 3600), (30_000, 1200), (2000, 7200), (900_000, 86_400)]
)
@pytest.mark.parametrize("marked", [True, False])
def test_a_ride_that_goes_on_elsewhere_is_joined(check, write, step_m, first_m, gap_m, gap_s, marked):
    first, second = two_rides(first_m, gap_m, gap_s, step_m)
    check(write, [first, second] if marked else [first + second], 6000, 0, f"{gap_m / 1000:.1f} km at km")


@pytest.mark.parametrize(
    ("gap_km", "minutes", "rise_m"),
    [(4, 30, 400), (10, 25, 400), (20, 50, 400), (4, 30, 0), (4, 2.5, 0), (10, 25, 0), (4, 10, 400)],
)
def test_a_pause_that_nothing_marks_is_not_a_tunnel(check, gap_km, minutes, rise_m):
    first = timed(road(length_m=3000, step_m=8))
    second = road(lambda _: 400 + rise_m, 3000, 8, 3000 + 1000 * gap_km)
    second = timed(second, from_s=first[-1].time_s + 60 * minutes)
    check(gpx, [first + second], 6000, 0, f"Left out {gap_km}.0 km")


def test_a_fast_descent_through_a_tunnel_is_ridden(check):
    up = timed(road(climb, 3000, 8), 4)
    down = timed(road(lambda _: 400, 1000, 8, 6000), 4, from_s=up[-1].time_s + 200)
    check(gpx, [up + down], 7000, 147, "Kept 3.0 km")


@formats
def test_a_stop_at_a_cafe_changes_nothing(check, write):
    first = timed(road(climb, 3000))
    second = timed(road(lambda at_m: climb(3000 + at_m) + 2, 3000, north_m=3003), from_s=3000)
    check(write, [first, second], 6000, 300)


@spacings
@pytest.mark.parametrize("tunnel_m", [400, 2400])
@pytest.mark.parametrize("device", ["silent", "frozen", "breaks"])
def test_a_tunnel_with_no_signal_is_ridden(check, write, step_m, tunnel_m, device):
    points = timed(road(climb, step_m=step_m))
    enter, leave = 2000 // step_m, (2000 + tunnel_m) // step_m
    inside = [points[enter - 1]._replace(time_s=point.time_s) for point in points[enter:leave]]
    segments = {
        "silent": [points[:enter] + points[leave:]],
        "frozen": [points[:enter] + inside + points[leave:]],
        "breaks": [points[:enter], points[leave:]],
    }[device]
    words = ["Kept 2."] if tunnel_m > 1000 else []
    check(write, fit(*segments, auto_pause=True) if write is fit else segments, 6000, 300, *words)


def planned(*legs):
    """Each leg is a bearing, a length, and whether it bends, which takes a planner many points."""
    east_m = north_m = 0
    points, spacing = [place(0, 0, 100)], random.Random(1).uniform
    for bearing_deg, length_m, bends in legs:
        while length_m > 0:
            step_m = min(spacing(8, 60), length_m) if bends else length_m
            east_m += step_m * sin(bearing_deg * pi / 180)
            north_m += step_m * cos(bearing_deg * pi / 180)
            points.append(place(east_m, north_m, 100))
            length_m -= step_m
    return points


PLANS = {
    "a leg between bends": [(0, 1000, True), (30, 8000, False), (0, 1000, True)],
    "a leg of 30 km": [(0, 1000, True), (0, 30_000, False), (0, 1000, True)],
    "legs first and last": [(0, 12_000, False), (90, 1000, True), (0, 6000, False)],
    "30 km first": [(0, 30_000, False), (90, 2000, True)],
    "30 km last": [(90, 2000, True), (0, 30_000, False)],
    "only legs": [(0, 30_000, False), (90, 2000, False), (0, 40_000, False)],
    "out and back": [(0, 1500, True), (0, 3000, False), (180, 3000, False), (180, 1000, True)],
    "a spur": [(0, 1000, True), (90, 2000, False), (270, 2000, False), (0, 1000, True)],
    "a switchback": [(90, 500, True), (90, 900, False), (0, 60, True), (270, 900, False), (270, 100, True)],
    "round a field": [(0, 500, True), (90, 900, False), (0, 700, False), (270, 900, False), (0, 500, True)],
}


@pytest.mark.parametrize("clock", [list, timed, second_each, lambda points: timed(points, 1e9)])
@pytest.mark.parametrize("plan", PLANS)
def test_a_planned_route_keeps_its_straight_legs(check, write, clock, plan):
    points = planned(*PLANS[plan])
    words = [] if plan in ("only legs", "a switchback", "round a field") else ["Kept"]
    check(write, [clock(points)], along_m(points)[-1], 0, *words)


@pytest.mark.parametrize("order", [1, -1])
def test_an_untimed_end_leg_is_a_stray_only_in_what_looks_like_a_recording(check, order):
    def with_leg(points, leg_m=30_000):
        return [place(-leg_m, 0, 400), *points][::order]

    check(gpx, [with_leg(road(step_m=10))], 6000, 0, "1 stray point, which added 30.0 km")
    check(gpx, gpx_route(with_leg(road(step_m=10))), 36_000, 0, "Kept 30.0 km")
    check(gpx, gpx_route(second_each(with_leg(road(step_m=10)))), 36_000, 0, "Kept 30.0 km")
    check(gpx, [with_leg(road(step_m=250))], 36_000, 0, "Kept 30.0 km")
    check(gpx, [with_leg([*road(step_m=10), place(0, 8000, 400)])], 38_000, 0, "Kept 32.0 km")
    check(gpx, [with_leg(road(step_m=250), 500_000)], 6000, 0, "stray")


def test_a_planner_s_times_need_not_be_steady(check):
    points = timed(planned(*PLANS["a leg between bends"]))
    late = [point._replace(time_s=point.time_s + 300 * (point.time_s > 500)) for point in points]
    check(gpx, [late], along_m(points)[-1], 0, "Kept 8.0 km")


def test_a_leg_among_evenly_spaced_points_is_kept_though_it_takes_a_second(check):
    points = road(length_m=1000, step_m=10) + road(length_m=1000, step_m=10, north_m=9000)
    check(gpx, [second_each([*points, place(0, 14_000, 400)])], 14_000, 0, "Kept 12.0 km")


@formats
@pytest.mark.parametrize("clock", [list, timed, lambda points: timed(points, 1e9)])
def test_an_out_and_back_and_laps_are_ridden_in_full(check, write, clock):
    out = road(climb, 3000)
    check(write, [clock(out + out[-2::-1])], 6000, 147)
    lap = [place(300 * sin(pi * step / 30), 300 * cos(pi * step / 30), 100) for step in range(61)]
    laps = clock(lap * 3)
    check(write, [laps[:61], laps[61:122], laps[122:]], 3 * 600 * pi, 0)


@formats
@pytest.mark.parametrize("again", [slice(None), slice(0, 30), slice(50, 80), slice(90, None)])
@pytest.mark.parametrize("marked", [True, False])
def test_what_a_file_holds_twice_is_ridden_once(check, write, again, marked):
    points = timed(road(climb))
    copy = [moved(point, 2) for point in points[again]]  # as another program rounds it
    check(write, [points, copy] if marked else [points + copy], 6000, 300, "twice")


@formats
def test_overlapping_tracks_and_an_untimed_copy_are_ridden_once(check, write):
    points = timed(road(climb))
    check(write, [points[:80], points[40:]], 6000, 300, "twice")
    check(write, [road(climb)] * 3, 6000, 300, "12.0 km that the file holds twice")


def test_a_clock_that_goes_back_takes_no_road_away(check):
    points = timed(road(climb, step_m=8))
    for back_s in (200, 3600):
        late = [point._replace(time_s=point.time_s - back_s) for point in points[400:]]
        check(gpx, [points[:400] + late], 6000, 300)


def test_a_hill_ridden_twice_with_the_timer_off_on_the_way_down_is_two_climbs(check):
    check(fit, [timed(road(climb, 3000)), timed(road(climb, 3000), from_s=900)], 6000, 300, "elsewhere")


@pytest.mark.parametrize(("write", "step_m"), [(tcx, 8), (fit, 50)])
@pytest.mark.parametrize("scale", [0.3, 2, 4.5, 12])
@pytest.mark.parametrize("from_m", [0, 3000])
def test_an_indoor_ride_is_as_long_as_its_own_distance(check, write, step_m, scale, from_m):
    points = with_odometer(timed(road(climb, step_m=step_m)))
    points = [moved(point, 0, (scale - 1) * max(point.odometer_m - from_m, 0)) for point in points]
    check(write, [points], 6000, 300, "own distance")


@pytest.mark.parametrize("write", [tcx, fit])
@pytest.mark.parametrize(
    "odometer",
    [lambda m: 0, lambda m: min(m, 2000), lambda m: m / 1000, lambda m: m % 1000, lambda m: 1.08 * m],
    ids=["dead", "dies", "in km", "each lap", "wrong wheel"],
)
def test_a_bad_odometer_is_not_believed(check, write, odometer):
    points = with_odometer(timed(road(climb)))
    check(write, [[point._replace(odometer_m=odometer(point.odometer_m)) for point in points]], 6000, 300)


@anywhere
def test_the_note_counts_every_stray_fix_though_they_share_a_place(check, write, where):
    points = timed(road(step_m=8))
    stuck = moved(points[0], 20_000)
    points = changed(points, span(points, where, 30), lambda point: stuck._replace(time_s=point.time_s))
    check(write, [points], 6000 if where == "middle" else 5760, 0, "30 stray points")


@anywhere
@pytest.mark.parametrize("clock", [list, timed])
def test_points_at_zero_degrees_are_left_out_with_a_note(check, write, where, clock):
    points = clock(road())
    points = changed(points, span(points, where, 3), lambda point: point._replace(latitude=0, longitude=0))
    check(write, [points], 6000 if where == "middle" else 5850, 0, "3 points at 0°, 0°")


# Not riding


@anywhere
@pytest.mark.parametrize(("spread_m", "memory"), [(3, 0), (5, 0.95), (10, 0.95), (10, 0.99)])
@pytest.mark.parametrize("stop_s", [600, 1800])
def test_a_receiver_that_wanders_at_a_stop_adds_no_distance(check, write, where, spread_m, memory, stop_s):
    points, noise = road(length_m=10_000, step_m=8), random.Random(1).gauss
    row, off_m, stop = span(points, where, 1)[0], np.zeros(2), []
    for _ in range(stop_s):
        off_m = memory * off_m + [noise(0, spread_m * (1 - memory**2) ** 0.5) for _ in range(2)]
        stop.append(moved(points[row], *off_m))
    check(write, [second_each(points[: row + 1] + stop + points[row:])], 10_000, 0, "at rest")


def test_a_slow_climber_in_tight_hairpins_is_not_at_rest(tmp_path):
    points = [place(15 * sin(step / 4), step, 400 + step / 3) for step in range(600)]
    (tmp_path / "ride.gpx").write_bytes(gpx(timed(points, 0.8)))
    trail = read_trail(tmp_path / "ride.gpx")
    assert (trail.along_m[-1], trail.notes) == (pytest.approx(along_m(points)[-1], rel=0.08), ())


@pytest.mark.parametrize("lap_m", [166, 250])
@pytest.mark.parametrize("speed_mps", [6, 14])
def test_laps_of_a_velodrome_are_no_rest(check, lap_m, speed_mps):
    radius_m = lap_m / (2 * pi)
    points = [place(radius_m * sin(pi * step / 15), radius_m * cos(pi * step / 15)) for step in range(1201)]
    check(gpx, [timed(points, speed_mps)], 40 * lap_m, 0)


def journey(*parts):
    """A fix each second. Each part is a length, a speed and a grade."""
    steps = [(speed, speed * grade) for length_m, speed, grade in parts for _ in range(length_m // speed)]
    return second_each([place(0, at_m, 2000 + up_m) for at_m, up_m in np.cumsum([(0, 0), *steps], axis=0)])


RIDE, MOTORWAY, TOWN = (10_000, 8, 0), (42_000, 28, 0), (1000, 10, 0)


@pytest.mark.parametrize(
    ("parts", "word"),
    [
        ([RIDE, MOTORWAY], "out the last 42.0 km,"),
        ([(7000, 28, 0), RIDE], "out the first 7.0 km,"),
        ([TOWN, MOTORWAY, RIDE, MOTORWAY, TOWN, MOTORWAY, TOWN], "first 43.0 km and the last 86.0 km"),
        ([RIDE, MOTORWAY, (14_000, 28, -0.05)], "last 56.0 km"),
    ],
)
def test_a_drive_before_or_after_the_ride_is_left_out(check, write, parts, word):
    check(write, [journey(*parts)], 10_000, 0, word)


@pytest.mark.parametrize(
    "parts",
    [[RIDE, (11_000, 22, -0.08)], [RIDE, (630, 21, 0)], [TOWN, MOTORWAY, (14_000, 28, -0.05)]],
    ids=["a descent", "a sprint", "fast throughout"],
)
def test_speed_alone_is_no_drive(check, write, parts):
    check(write, [journey(*parts)], sum(length_m for length_m, _, _ in parts), 0)


def test_a_planner_s_sparser_points_are_no_drive(check):
    sparse_m = 4000 + np.cumsum(random.Random(1).choices(range(25, 200), k=300))
    points = road(length_m=4000, step_m=8) + [place(0, at_m, 400) for at_m in sparse_m]
    check(gpx, [second_each(points)], sparse_m[-1], 0)


# Files


@formats
def test_a_gzipped_file_cut_short_reads_like_the_plain_one(tmp_path, write):
    packed = gzip.compress(write(timed(road(climb, step_m=8))))
    packed = packed[: len(packed) // 2]
    (plain := tmp_path / f"ride.{write.__name__}").write_bytes(zlib.decompressobj(31).decompress(packed))
    (zipped := tmp_path / f"{plain.name}.gz").write_bytes(packed)
    _, course, notes = open_course(str(zipped))
    assert (course, notes) == open_course(str(plain))[1:]
    assert (course.distance_m, "ends early" in notes[0]) == (pytest.approx(3000, rel=0.1), True)


@pytest.mark.parametrize("write", [tcx, fit])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("every", "later_s"), [(1, 0), (1, 1), (4, 0)])
def test_elevation_may_come_in_records_of_its_own(check, write, order, every, later_s):
    records = []
    for row, point in enumerate(timed(road(climb))):
        height = [] if row % every else [Point(None, None, point.elevation_m, point.time_s + order * later_s)]
        records += [point._replace(elevation_m=None), *height][::order]
    check(write, [records], 6000, 300, within_m=1)


def test_an_invalid_altitude_does_not_hide_the_enhanced_one(check):
    check(fit, fit(timed(road(climb)), enhanced=True), 6000, 300)


@formats
@pytest.mark.parametrize("unused", [b"", bytes(500)], ids=["nothing", "zeros"])
def test_a_file_cut_short_is_read_as_far_as_it_goes(check, write, unused):
    content = write(timed(road(climb, step_m=8)))
    for lost in (5, 13, 30, len(content) // 10):
        share = 1 - lost / len(content)
        check(write, content[:-lost] + unused, 6000 * share, 300 * share, "ends early")


@pytest.mark.parametrize("declared_bytes", [0, 1000, 2**32 - 1])
def test_a_fit_file_that_was_never_closed_is_read_whatever_size_it_declares(check, declared_bytes):
    content = fit(timed(road(climb)))[:-2]
    check(fit, content[:4] + declared_bytes.to_bytes(4, "little") + content[8:], 6000, 300, "ends early")


def test_a_fit_file_may_end_in_a_spoilt_write_and_erased_space(check):
    check(fit, fit(timed(road(climb)))[:-10] + b"\x0f" * 100 + b"\xff" * 4000, 6000, 300, "ends early")


def test_fit_files_may_be_chained_or_padded(check):
    points = timed(road(climb))
    check(fit, fit(points[:50]) + fit(points[50:]) + bytes(100), 6000, 300)


def test_garmin_s_shape_points_lie_between_the_route_points_that_hold_them(check):
    def shape(*places_m):
        points = [place(*each) for each in places_m]
        inner = "".join(f'<x:rpt lat="{point.latitude}" lon="{point.longitude}"/>' for point in points)
        return f"<extensions><x:RoutePointExtension>{inner}</x:RoutePointExtension></extensions>"

    def waypoint(north_m, height_m, inner=""):
        return f'<rtept lat="{place(0, north_m).latitude}" lon="6"><ele>{height_m}</ele>{inner}</rtept>'

    body = waypoint(0, 100, shape((1000, 0), (1000, 1000))) + waypoint(1000, 190, shape((-500, 1000)))
    content = f'<gpx xmlns:x="garmin"><rte>{body}{waypoint(2200, 100)}</rte></gpx>'
    check(gpx, content.encode(), 3000 + 500 + 1300, 90)


@pytest.mark.parametrize("write", [gpx, tcx])
@pytest.mark.parametrize("encoding", ["Shift_JIS", "EUC-KR", "GB2312", "Big5", "UTF-16", "windows-1251"])
def test_any_declared_encoding_is_read(check, write, encoding):
    body = write(road(climb)).decode().rpartition("?>")[2]
    name = "Дорога" if encoding == "windows-1251" else "山道"
    text = f'<?xml version="1.0" encoding="{encoding}"?><!-- {name} -->{body}\n'
    check(write, text.encode(encoding), 6000, 300)


def test_an_extension_with_an_undeclared_prefix_or_a_familiar_name_is_ignored(check):
    extension = b"<extensions><gpxtpx:hr>140</gpxtpx:hr><ele>high</ele></extensions></trkpt>"
    check(gpx, gpx(road(climb)).replace(b"</trkpt>", extension), 6000, 300)


def test_the_trail_keeps_each_point_s_place_height_and_time(tmp_path):
    first, second = two_rides(3000, 30_000, 3600)
    first[20] = moved(first[20], 5000)
    (tmp_path / "ride.fit").write_bytes(fit(first, second))
    trail = read_trail(tmp_path / "ride.fit")
    true = first[:20] + first[21:] + second
    assert trail.time_s.tolist() == [point.time_s for point in true]
    assert trail.along_m == pytest.approx([point.odometer_m for point in true], abs=0.1)
    assert trail.north_m == pytest.approx(trail.along_m)
    assert (set(trail.east_m), set(trail.elevation_m), trail.joins) == ({0}, {400}, (60,))
    (tmp_path / "plan.gpx").write_bytes(gpx(second_each(road())))
    assert read_trail(tmp_path / "plan.gpx").time_s is None
