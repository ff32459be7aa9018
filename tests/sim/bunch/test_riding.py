import math

import pytest

from sim.bunch.body import Controls
from sim.bunch.motion import accelerate, meet_resistance, move, ribbon_at
from sim.track import oval
from tests.races import staged

OFF, UP, DOWN, LOCK = Controls(), Controls(push=1), Controls(push=-1), Controls(lock=True)


def test_holding_up_builds_to_full_effort_in_half_a_second():
    race = staged((0, 0.3, 14))
    race.riders[0].effort = 0
    race.ride([UP, OFF], 30)
    assert race.riders[0].effort == pytest.approx(0.5)
    race.ride([UP, OFF], 30)
    assert race.riders[0].effort == pytest.approx(1)


def test_letting_go_alone_keeps_the_speed_and_the_line():
    race = staged((0, 2.0, 13))
    race.ride([OFF, OFF], 1200)
    assert race.riders[0].speed_mps == pytest.approx(13, abs=0.02)
    assert race.riders[0].offset_m == 2.0


@pytest.mark.parametrize(("gap_m", "follows"), [(4.9, True), (5.2, False)])
def test_letting_go_follows_a_wheel_within_5_m(gap_m, follows):
    race = staged((0, 0.3, 13), (-1.8 - gap_m, 0.3, 13))
    race.ride([OFF, OFF], 1500)
    assert race.riders[1].ahead_gap_m == pytest.approx(0.45 if follows else gap_m, abs=0.06)


@pytest.mark.parametrize(("held", "goes_with_him"), [(OFF, True), (LOCK, False)])
def test_the_speed_lock_ignores_the_wheel_ahead(held, goes_with_him):
    race = staged((0, 0.3, 13), (-2.25, 0.3, 13))
    race.ride([UP, held], 600)
    assert race.riders[0].speed_mps > 15
    assert race.riders[1].speed_mps == pytest.approx(
        race.riders[0].speed_mps if goes_with_him else 13, abs=0.2
    )


@pytest.mark.parametrize(("aside_m", "followed"), [(1.1, True), (2.5, False)])
def test_a_wheel_that_moves_a_lane_aside_is_still_followed_but_shelters_nobody(aside_m, followed):
    race = staged((0, 0.3 + aside_m, 13), (-2.25, 0.3, 13))
    race.ride([UP, OFF], 480)
    assert (race.riders[1].speed_mps > 14, race.riders[1].shelter, race.riders[1].offset_m) == (
        followed,
        0,
        0.3,
    )


def test_following_costs_what_the_legs_have():
    race = staged((0, 0.3, 13), (-2.25, 0.3, 13))
    race.riders[1].force_fatigue = 0.55
    race.ride([UP, OFF], 1200)
    assert race.riders[1].ahead_gap_m > 5


def test_easing_off_slows_a_rider_but_never_stops_him():
    race = staged((0, 0.3, 14))
    race.ride([DOWN, DOWN], 2400)
    assert race.riders[0].speed_mps == pytest.approx(6, abs=0.2)


def frictionless(level, offset_m, speed_mps):
    race = staged((0, offset_m, speed_mps), level=level)
    race.contest.air_kg_m3 = race.contest.rolling_coefficient = 0
    return race.contest, oval.sections(race.setup.velodrome), race.riders[0]


def coast(course, sections, body):
    meet_resistance(course, sections, body)
    accelerate(body)
    move(course, body, 1 / 120)


def test_climbing_the_banking_costs_its_height_and_diving_returns_it():
    course, sections, body = frictionless("indoor-250", 0.1, 16.0)
    energies, speeds = [], []
    for step in range(1500):
        body.drift_mps = 2.0 if step < 390 else -2.0 if step >= 1110 else 0.0
        coast(course, sections, body)
        height_m = body.offset_m * ribbon_at(course, sections, body.around_m)[1]
        energies.append(body.speed_mps**2 / 2 + 9.81 * height_m)
        speeds.append(body.speed_mps)
    assert max(energies) - min(energies) < 0.003 * energies[0]
    assert min(speeds) < 13.5
    assert speeds[-1] == pytest.approx(16, abs=0.05)


def test_a_high_line_is_longer_by_the_circle_of_its_extra_radius():
    course, sections, body = frictionless("outdoor-400", 3.0, 16.0)
    path_m, end_m = 0.0, body.distance_m + 400
    while body.distance_m < end_m:
        path_m += body.speed_mps / 120
        coast(course, sections, body)
    assert path_m - 400 == pytest.approx(2 * math.pi * 3.0 * math.cos(math.radians(31.5)), rel=0.04)
