"""A few riders on a staged road, ridden by the peloton's own step."""

import numpy as np
import pytest

from sim.bunch.body import Slot
from sim.bunch.conditions import Weather
from sim.bunch.falling import fall
from sim.bunch.peloton import moves
from sim.bunch.peloton.guide import guide_to
from sim.bunch.peloton.state import Member
from sim.bunch.peloton.step import join, ride
from sim.bunch.peloton.survey import look_round
from sim.bunch.roadway import roadway
from sim.core.engine import Engine
from sim.core.events import Clock
from sim.core.table import as_array, fill_fields, table
from tests.bends import arc, road_of, straight

STRAIGHT = road_of(straight(1500), width_m=8)
CORNER = road_of(straight(150), arc(12, 90), straight(300), width_m=8)
STEPS_PER_S = 30


def advance(clocks, riders, file, road, guide, log, steps, steps_per_s):
    for _ in range(steps):
        look_round(riders, file, road, 1 / steps_per_s)
        ride(clocks[0], riders, file, road, guide, log, 1 / steps_per_s)
        clocks[0].time_s += 1 / steps_per_s
    return steps


class Stage:
    """Players at these distances and offsets, with their hands off."""

    def __init__(self, *places, road=STRAIGHT, weather=Weather(), speed_mps=12.0):  # noqa: B008
        points, file = roadway(road, weather), table(Slot, len(places))
        self.riders = table(Member, len(places))
        legs = {"cp_w": 400, "sprint_w": 1200, "reserve_j": 1e5, "full_reserve_j": 1e5}
        build = {"mass_kg": 80, "drag_area_m2": 0.3, "nerve": 0.9, "human": True, "to_line_m": 1e4}
        fill_fields(self.riders, legs | build | {"index": range(len(places))})
        fill_fields(file, {"body": range(len(places))})
        for rider, place in zip(self.riders, places, strict=True):
            join(rider, points, *place, speed_mps)
        self._engine = Engine(advance, table(Clock, 1), self.riders, file, points, guide_to(points))

    def ride(self, seconds):
        return self._engine.run(round(seconds * STEPS_PER_S), STEPS_PER_S)

    def __getitem__(self, name):
        return as_array(self.riders)[name].copy()


def test_letting_go_follows_a_wheel_for_the_power_that_a_team_pursuit_saves():
    stage = Stage((20, 0), (14, 0.4), (10, 0))
    stage.ride(60)
    assert stage["speed_mps"] == pytest.approx(stage["speed_mps"][0], abs=0.02)
    assert -np.diff(stage["distance_m"]) == pytest.approx(2.7, abs=0.4)
    assert stage["offset_m"] == pytest.approx(0, abs=0.05)
    assert stage["power_w"][1:] / stage["power_w"][0] == pytest.approx(0.68, abs=0.04)  # Broker et al. 1999


def test_alone_letting_go_keeps_the_effort():
    stage = Stage((0, 0))
    stage.riders[0].push = 1
    stage.ride(0.1)
    stage.riders[0].push = 0
    stage.ride(5)
    assert stage["power_w"] == pytest.approx(1.15 * 400)


@pytest.mark.parametrize(("wind_from_deg", "leeward"), [(270, 1), (90, -1)])
def test_a_crosswind_draws_followers_to_leeward_and_leaves_the_gutter_unsheltered(wind_from_deg, leeward):
    wind = Weather(8.0, wind_from_deg)
    echelon = Stage((20, 0), (17, 0), weather=wind)
    gutter = Stage((20, 3.5 * leeward), (17, 3.5 * leeward), weather=wind)
    for stage in (echelon, gutter):
        stage.ride(30)
    assert leeward * echelon["offset_m"][1] > 0.8
    assert echelon["shelter"][1] > 0.3 > 0.1 > gutter["shelter"][1]


def test_a_rider_who_pushes_without_steering_is_boxed_in_and_one_who_steers_goes_past():
    stage = Stage((20, 0), (17, 0))
    stage.riders[1].push = 1
    stage.ride(8)
    assert stage["boxed"][1]
    assert -np.diff(stage["distance_m"]) >= 1.8
    stage.riders[1].steer = 1
    stage.ride(0.3)
    stage.riders[1].steer = 0
    stage.ride(6)
    assert stage["distance_m"][1] > stage["distance_m"][0] + 5


def test_steering_at_a_neighbour_neither_touches_him_nor_pushes_him_off_the_road():
    stage = Stage((20, 3.4), (20, 2))
    stage.riders[1].steer = 1
    assert stage.ride(2) == []
    assert stage["offset_m"][0] < 4
    assert np.hypot(np.diff(stage["x_m"]), np.diff(stage["y_m"])) > 0.6


def test_a_follower_brakes_for_a_corner_with_the_wheel_but_a_leader_who_does_not_falls_by_his_own_fault():
    led, alone = Stage((20, 0), (17, 0), road=CORNER, speed_mps=16), Stage((20, 0), road=CORNER, speed_mps=16)
    led.riders[0].human = False
    moves.go(led.riders[0], 900.0, 99.0)
    alone.riders[0].push = 1
    assert led.ride(16) == []
    assert led["distance_m"].min() > 200
    assert [(e.rider, e.other) for e in alone.ride(16) if e.kind == "crash"] == [(0, 0)]


def test_whoever_rides_into_a_fallen_rider_blames_the_one_who_caused_the_first_fall():
    stage = Stage((30, 0), (26, 0), (100, 0), speed_mps=16)
    fall(stage.riders[0])
    stage.riders[0].speed_mps, stage.riders[0].blame = 0.0, 2
    assert [(e.rider, e.other) for e in stage.ride(2) if e.kind == "crash"] == [(1, 2)]
    assert stage["distance_m"][1] < stage["distance_m"][0]
    assert {e.rider for e in stage.ride(8) if e.kind == "remount"} == {0, 1}


def test_a_throw_gains_about_a_tyre_when_it_is_well_timed_and_costs_when_it_is_early():
    def lead_m(press_from_m):
        stage = Stage((0, -2), (0, 2), speed_mps=17)
        while stage["distance_m"][1] < 60:
            to_line_m = 60 - stage["distance_m"]
            fill_fields(stage.riders, {"to_line_m": to_line_m, "push": 1, "rung": 9})
            stage.riders[0].push = not press_from_m < to_line_m[0] < press_from_m + 0.7
            stage.ride(1 / STEPS_PER_S)
        return -np.diff(stage["distance_m"] + stage["reach_m"])[0]

    assert 0.1 < lead_m(4) < 0.25
    assert lead_m(13) < 0
