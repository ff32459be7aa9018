"""The four keys, the traction circle and falls, on roads whose geometry is known."""

from math import atan, degrees, sqrt

import numpy as np
import pytest

from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import Conditions
from sim.bunch.corners import corners_of, next_corner
from sim.bunch.road import GRAVEL
from sim.segment.race import Segment
from sim.segment.setup import SegmentSetup
from sim.segment.view import rider_in
from tests.bends import DESCENT, TOWN, arc, road_of, straight

UP, DOWN, RIGHT = Controls(push=1), Controls(push=-1), Controls(steer=1)
FLAT = road_of(straight(2000))


def race_on(road, **conditions):
    return Segment(SegmentSetup("test", road, Conditions(**conditions)))


def hold(race, keys, seconds):
    race.ride([keys], round(seconds * 60))
    return rider_in(race.view())


def time_on(road, **conditions):
    race = race_on(road, **conditions)
    race.ride([])
    return race.result().player.time_s


def enter_at(speed_mps, road, **conditions):
    """Freewheels into the road at this speed. Returns every tenth of a second, and the events."""
    race = race_on(road, **conditions)
    race.rider.speed_mps, race.rider.rung = speed_mps, 0
    seen, events = [], []
    while not race.done:
        events += race.ride([UP if race.rider.falls else HANDS_OFF], 6)
        seen.append(rider_in(race.view()))
    return seen, [event.kind for event in events if event.kind != "gate"]


def test_each_key_shows_in_the_next_step():
    race = race_on(FLAT)
    before, state = hold(race, HANDS_OFF, 20), race.snapshot()

    def after(keys):
        race.restore(state)
        return hold(race, keys, 1 / 60)

    assert after(DOWN).power_w < before.power_w < after(UP).power_w
    assert after(RIGHT).aim_m > 0
    assert after(RIGHT).lean_rad > 0


def test_letting_go_keeps_the_effort_and_a_tap_eases_it_without_braking():
    race = race_on(FLAT)
    hold(race, HANDS_OFF, 20)
    hold(race, UP, 0.1)
    assert hold(race, HANDS_OFF, 5).power_w == pytest.approx(1.15 * 350)
    tapping = hold(race, DOWN, 0.15)
    assert (tapping.braking, tapping.power_w) == (0, pytest.approx(350))
    assert hold(race, HANDS_OFF, 5).power_w == pytest.approx(350)


def test_after_braking_and_feathering_he_goes_back_to_his_effort():
    race = race_on(FLAT)
    hold(race, UP, 0.4)
    before = hold(race, HANDS_OFF, 15)
    braking = hold(race, DOWN, 1)
    assert (braking.braking, braking.power_w) == (1, 0)
    for _ in range(3):
        hold(race, HANDS_OFF, 0.15)
        assert hold(race, DOWN, 0.1).braking > 0
    assert hold(race, HANDS_OFF, 1).power_w == pytest.approx(before.power_w)


def test_the_aim_point_stays_where_it_is_left_and_on_the_road():
    race = race_on(FLAT)
    hold(race, HANDS_OFF, 20)
    aim_m = hold(race, RIGHT, 0.25).aim_m
    assert hold(race, HANDS_OFF, 6).offset_m == pytest.approx(aim_m, abs=0.02)
    assert 2.9 < hold(race, RIGHT, 10).offset_m < 3.5


@pytest.mark.parametrize(("rain", "friction"), [(False, 0.7), (True, 0.45)])
def test_too_fast_runs_wide_and_faster_still_falls_and_rides_on(rain, friction):
    ring, limit_mps = road_of(arc(30, 180)), sqrt(friction * 9.81 * 30)
    held, wide, fell = (enter_at(share * limit_mps, ring, rain=rain) for share in (0.85, 1.09, 1.4))
    assert not any(you.wide for you in held[0])
    assert max(you.grip for you in wide[0]) > 0.99
    assert min(you.offset_m for you in wide[0]) < min(you.offset_m for you in held[0]) - 0.3
    assert "crash" not in wide[1]
    assert max(you.off_road_m for you in wide[0]) < 0
    assert not any(you.wide for you in wide[0])  # on the limit, but in no trouble
    assert any(you.wide and you.off_road_m < -1 for you in fell[0])  # he is warned while still on the road
    assert fell[1][:3] == ["verge", "crash", "remount"]
    assert fell[1][-1] == "finish"
    assert 4 < 0.1 * sum(you.fallen for you in fell[0]) / fell[0][-1].falls < 12


def test_a_slide_is_shown_no_further_than_the_verge_and_with_no_jump():
    road = road_of(straight(20), arc(10, 170), straight(100))
    seen, events = enter_at(20, road)
    offsets_m = np.array([you.offset_m for you in seen])
    assert events.count("remount") == 1
    assert 4.4 < abs(offsets_m).max() <= 3.5 + 1.01
    assert abs(np.diff(offsets_m[np.argmax([you.fallen for you in seen]) :])).max() < 0.3


def test_he_never_pedals_past_25_degrees_and_stands_and_tucks_by_himself():
    race, seen = race_on(DESCENT), []
    while not race.done:
        seen.append(hold(race, UP, 0.1))
    deep = [you for you in seen if degrees(abs(you.lean_rad)) > 25]
    assert deep
    assert not any(you.power_w for you in deep)
    assert max(degrees(abs(you.lean_rad)) for you in seen) <= degrees(atan(0.7))
    assert seen[10].standing == 1
    assert max(seen, key=lambda you: you.speed_mps).tuck > 0.5


def test_flat_out_spends_exactly_the_reserve_and_then_he_is_a_tenth_weaker_until_he_eases():
    race, above_j = race_on(FLAT), 0.0
    while not race.rider.dropped:
        race.ride([UP], 1)
        above_j += max(0, race.rider.power_w - 350) / 60
    assert above_j == pytest.approx(20_000, rel=0.005)
    assert hold(race, UP, 60).power_w == pytest.approx(315)
    hold(race, DOWN, 25)
    assert hold(race, UP, 1).power_w > 350


def test_wind_surface_and_altitude_all_tell():
    calm_s = time_on(FLAT)
    assert time_on(FLAT, wind_mps=5, wind_from_deg=180) < 0.9 * calm_s
    assert time_on(FLAT, wind_mps=5, wind_from_deg=0) > 1.1 * calm_s
    assert time_on(FLAT, wind_mps=5, wind_from_deg=90) == pytest.approx(calm_s)
    assert time_on(road_of(straight(2000), surface=GRAVEL)) > 1.05 * calm_s
    low, high = (road_of(straight(500), grade=0.1, start_m=start_m) for start_m in (0, 2500))
    assert time_on(high) > 1.08 * time_on(low)


def test_the_inside_of_a_climbing_bend_is_shorter_but_no_less_high():
    spiral, times_s = road_of(arc(15, 1440), grade=0.12), []
    for steer in (1, -1):
        race = race_on(spiral)
        race.ride([Controls(steer=steer)])
        times_s.append(race.time_s)
    assert 1 < times_s[1] / times_s[0] < 1.12  # though the outside is half as long again


def test_corners_are_found_with_their_turn_their_radius_and_a_lower_speed_in_the_wet():
    dry, wet = corners_of(TOWN, False), corners_of(TOWN, True)
    assert [corner.turn_deg for corner in dry] == pytest.approx([90, 90, -90, 160, -70, 100, 80], abs=4)
    assert [corner.radius_m for corner in dry] == pytest.approx([10, 12, 9, 8, 14, 10, 10], rel=0.05)
    for in_sun, in_rain in zip(dry, wet, strict=True):
        assert in_rain.safe_mps < in_sun.safe_mps < in_sun.limit_mps
    assert [next_corner(dry, at_m, 12) for at_m in (0, 100, 200)] == [None, dry[0], dry[1]]
    assert np.all(np.diff([dry[0].braking_needed(at_m, 14) for at_m in (60, 100, 130)]) > 0)
