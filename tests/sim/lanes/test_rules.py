import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis.strategies import floats, integers, sampled_from

from levels.lanes import lane_levels
from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup, Rules, number_duplicates, speed_to_hold
from tests.lanes import placed

LEFT, HOLD, RIGHT, FASTER = (0, -1), (0, 0), (0, 1), (1, 0)


def lanes_after(riders, *orders):
    race = placed(*riders)
    race.go(*orders)
    return race.riders["lane"].tolist()


def test_9_mps_alone_costs_243_a_second_and_4_860_000_over_the_course():
    race = placed((1, 0, 9), distance_m=180_000, energy=5e6)
    race.go()
    assert race.riders[0].spent == pytest.approx(243, abs=1e-9)
    race.ride()
    assert (race.riders[0].spent, race.result().riders[0].time_s) == pytest.approx(
        (4_860_000, 20_000), abs=1e-3
    )


@pytest.mark.parametrize(("gap_m", "saving"), [(2, 0.3), (3.5, 0.15), (5, 0), (9, 0)])
def test_a_wheel_saves_30_percent_at_2_m_and_nothing_from_5(gap_m, saving):
    race = placed((1, gap_m, 9), (1, 0, 9), (2, 0, 9))
    race.go()
    assert race.riders["spent"] == pytest.approx([243, 243 * (1 - saving), 243])


def test_speeding_up_from_rest_costs_the_closed_form():
    race = placed((1, 0, 0))
    for _ in range(9):
        race.go(FASTER)
    assert (race.riders[0].distance_m, race.riders[0].spent) == pytest.approx((40.5, 9**3.5 / 3.5), rel=1e-8)


def test_acceleration_is_held_to_1_and_speed_to_between_0_and_25():
    race = placed((1, 0, 9), (2, 0, 9), (3, 0, 24.5), (4, 0, 0.5))
    race.go((7, 0), (-7, 0), (1, 0), (-1, 0))
    assert race.riders["speed_mps"].tolist() == [10, 8, 25, 0]


@pytest.mark.parametrize(("gap_m", "lane"), [(0, 1), (1.99, 1), (-1.99, 1), (2, 2), (-2, 2)])
def test_a_lane_is_shut_only_by_a_rider_who_overlaps(gap_m, lane):
    assert lanes_after([(1, 10, 9), (2, 10 + gap_m, 9)], RIGHT, HOLD) == [lane, 2]


@pytest.mark.parametrize(("right_ahead_m", "lanes"), [(1, [1, 2]), (-1, [2, 3]), (0, [2, 3]), (2, [2, 2])])
def test_of_two_who_want_one_lane_the_one_ahead_has_it_and_if_level_the_left(right_ahead_m, lanes):
    assert lanes_after([(1, 10, 9), (3, 10 + right_ahead_m, 9)], RIGHT, LEFT) == lanes
    assert lanes_after([(3, 10 + right_ahead_m, 9), (1, 10, 9)], LEFT, RIGHT) == lanes[::-1]


@pytest.mark.parametrize(("gap_m", "lanes"), [(1, [1, 2]), (2, [2, 1])])
def test_two_riders_swap_lanes_only_if_they_do_not_overlap(gap_m, lanes):
    assert lanes_after([(1, 10, 9), (2, 10 + gap_m, 9)], RIGHT, LEFT) == lanes


def test_a_lane_that_is_being_left_is_still_shut_and_the_outer_lanes_have_one_way_out():
    assert lanes_after([(1, 10, 9), (2, 11, 9)], RIGHT, RIGHT) == [1, 3]
    assert lanes_after([(1, 0, 9), (12, 0, 9)], LEFT, RIGHT) == [1, 12]


def test_a_lane_change_is_free_and_comes_before_the_movement():
    race = placed((2, 2, 9), (1, 0, 9))
    race.go(HOLD, RIGHT)
    assert race.riders[1].spent == pytest.approx(0.7 * 243)


def test_braking_lowers_the_acceleration_if_that_will_do_and_otherwise_cuts_the_speed():
    race = placed((1, 2.75, 9), (1, 0, 10), (2, 2, 5), (2, 0, 20))
    race.go(HOLD, FASTER, HOLD, FASTER)
    assert race.riders["speed_mps"] == pytest.approx([9, 9.5, 5, 5])
    assert race.riders["distance_m"] == pytest.approx([11.75, 9.75, 7, 5])


def test_the_rider_in_front_sets_the_pace_of_his_lane():
    race = placed((1, 4, 9), (1, 2, 9), (1, 0, 9))
    for _ in range(12):
        race.go((-1, 0), FASTER, FASTER)
    assert race.riders["distance_m"] == pytest.approx([44.5, 42.5, 40.5])


def test_an_empty_rider_vanishes_inside_the_step_and_his_draft_and_his_lane_go_with_him():
    race = placed((1, 2, 9), (1, 0, 9))
    race.riders[0].energy = 243 / 4
    (event,) = race.go()
    assert (event.kind, event.time_s, race.riders[0].distance_m) == (
        "abandon",
        pytest.approx(0.25),
        pytest.approx(4.25),
    )
    assert race.riders[1].spent == pytest.approx(243 * (0.25 * 0.7 + 0.75))
    race.go(HOLD, FASTER)
    assert race.riders[1].speed_mps == 10


def test_finishes_are_timed_inside_the_step_score_5_3_and_1_and_leave_the_road():
    race = placed((1, 91, 10), (2, 92, 9), (3, 95, 5), (1, 89, 10), (4, 99.5, 0), distance_m=100, energy=1e4)
    race.go(HOLD, HOLD, FASTER, HOLD, HOLD)
    race.ride()
    result = race.result().riders
    assert [(rider.number, rider.points) for rider in result] == [(2, 5), (1, 3), (3, 1), (4, 0), (5, 0)]
    assert [rider.time_s for rider in result[:4]] == pytest.approx([8 / 9, 0.9, 35**0.5 - 5, 1.1])
    assert (result[4].status, result[4].time_s) == ("abandoned", None)


def test_riders_start_at_rest_on_the_line_in_random_lanes_of_their_own():
    starts = [
        LaneRace(LaneSetup("", lane_levels()["dash"], ("solo",) * 3, seed)).riders for seed in range(40)
    ]
    assert all(
        len(set(riders["lane"])) == 12 and not riders["distance_m"].any() and not riders["speed_mps"].any()
        for riders in starts
    )
    assert {int(riders[0].lane) for riders in starts} >= {1, 14}


@given(integers(0, 10**6), sampled_from([1, 10]))
def test_under_random_orders_nobody_is_ever_within_2_m_and_the_energy_books_balance(seed, step_s):
    """Against a fine sum of the energy formula over the motion that each step reports."""
    chance, full = random.Random(seed), 9000.0 * step_s
    starts = [(1 + number % 2, 2.5 * (number // 2), chance.uniform(0, 14)) for number in range(6)]
    race = placed(*starts, lanes=7, distance_m=250 * step_s, energy=full, step_s=step_s)
    riders, books = race.riders, np.zeros(6)
    times_s = (np.arange(400) + 0.5) / 400 * step_s
    for _ in range(25):
        lanes = riders["lane"].copy()
        race.go(
            *(
                (chance.uniform(-0.8, 1.2), chance.choice((-1, 0, 0, 0, 1)) if lane < 3 else -1)
                for lane in lanes
            )
        )
        assert abs(riders["lane"] - lanes).max() <= 1
        assert abs(riders["accel_mps2"]).max() <= 1
        there = times_s < riders["gone_s"][:, None]
        speeds = np.maximum(0, riders["from_mps"][:, None] + riders["accel_mps2"][:, None] * times_s)
        places = riders["from_m"][:, None] + (riders["from_mps"][:, None] + speeds) / 2 * times_s
        for index in range(6):
            others = (riders["lane"] == riders["lane"][index]) & (np.arange(6) != index)
            ahead = np.where(there[others] & there[index], places[others] - places[index], np.inf)
            assert abs(ahead).min(initial=np.inf) > 2 - 1e-6
            gap = np.where(ahead > 0, ahead, np.inf).min(axis=0, initial=np.inf)
            books[index] += (
                speeds[index] ** 2.5 * (1 - np.where(gap < 5, (5 - gap) / 10, 0)) * there[index]
            ).mean() * step_s
        if race.done:
            break
    assert full - riders["energy"] == pytest.approx(books, abs=0.001 * full)
    assert riders["energy"] + riders["spent"] == pytest.approx([full] * 6)


@given(floats(1, 1e7), floats(1, 1e6))
def test_the_speed_to_hold_is_the_two_thirds_power(energy, to_go_m):
    assert speed_to_hold(energy, to_go_m) == pytest.approx(min(25, (energy / to_go_m) ** (2 / 3)), abs=1e-6)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"lanes": 12}, "lanes must be more than the 12 riders"),
        ({"step_s": 2}, "step_s"),
        ({"energy": 2}, "energy is too little"),
        ({"teams": 0}, "teams"),
        ({"distance_m": float("nan")}, "distance_m"),
    ],
)
def test_impossible_parameters_are_refused_by_name(change, words):
    with pytest.raises(ValueError, match=words):
        Rules(
            **{"name": "Test", "lanes": 14, "distance_m": 1500, "teams": 3, "riders": 4, "energy": 41_700}
            | change
        )


def test_no_two_teams_share_a_name_even_if_one_is_named_as_a_duplicate_would_be():
    numbered = number_duplicates(("train", "solo", "train", "train"))
    assert numbered == ["train", "solo", "train (2)", "train (3)"]
    assert number_duplicates(("mine", "mine", "mine (2)")) == ["mine", "mine (3)", "mine (2)"]
