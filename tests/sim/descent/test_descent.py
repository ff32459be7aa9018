import math
import random
from itertools import accumulate

import numpy as np
import pytest
from msgspec.structs import replace

from levels.challenges import descents
from sim.core.recording import replay_commands
from sim.descent.analysis import braking_zones_m, explain_crash, losses_by_bend_s
from sim.descent.fastest import plan, why_impossible
from sim.descent.race import MODEL_VERSION, Brake, Descent
from sim.descent.road import bends_of, curvature_at, curves_of
from sim.descent.setup import Bend, Challenge, DescentSetup

G = 9.81
STRAIGHT = Challenge(grade=0.1, friction=0.6, mass_kg=80, length_m=500, twistiness=0, seed=0)
ONE_BEND = replace(STRAIGHT, bends=(Bend(250, 60, -120),))
SLOPE = math.atan(0.1)
COASTING, HOLDING = G * math.sin(SLOPE), 0.6 * G * math.cos(SLOPE)


def descent(road, grip_share=None, demo=False):
    return Descent(DescentSetup("", road, "You", demo=demo or grip_share is not None), grip_share)


def ridden(road, lever=None, grip_share=None):
    race = descent(road, grip_share, demo=lever is None)
    race.ride([Brake(lever)])
    return race.result().player


def test_the_model_version_pins_its_fingerprint():
    race = descent(descents()["col-de-varnasse"], demo=True)
    race.ride([Brake(None)], 4000)
    race.ride([Brake(0.15)])
    assert (MODEL_VERSION, race.fingerprint()) == (1, "279a0225137aba99a4b914a0fc1b96e1")


@pytest.mark.parametrize("lever", [0, 0.05, 0.1])
def test_on_a_straight_the_time_is_the_closed_forms(lever):
    accel = COASTING - lever * HOLDING
    you = ridden(STRAIGHT, lever)
    assert you.splits_s == pytest.approx(
        [math.sqrt(2 * 100 * n / accel) for n in range(1, 6)], abs=1e-9, rel=0
    )
    assert plan(STRAIGHT).time_s == pytest.approx(math.sqrt(1000 / COASTING), abs=1e-9)


def test_a_stop_is_solved_inside_its_step_and_the_brake_then_only_holds():
    race = descent(STRAIGHT)
    race.ride([Brake(0)], 600)
    race.ride([Brake(0.9)], 600)
    top_mps = 5 * COASTING
    assert race.rider.distance_m == pytest.approx(
        2.5 * top_mps + top_mps**2 / 2 / (0.9 * HOLDING - COASTING), abs=1e-9
    )
    assert (race.time_s, race.rider.speed_mps, race.rider.accel_mps2, race.rider.lever) == (10, 0, 0, 0.9)
    assert race.rider.brake_n == pytest.approx(80 * COASTING)


def test_a_rider_who_never_lets_go_abandons():
    assert ridden(STRAIGHT, 1.0).status == "abandoned"


def test_curvature_is_that_of_the_road_in_space_and_is_continuous():
    along = np.linspace(240, 320, 8001)
    share = np.clip((along - 250) / 60, 0, 1)
    heading = math.radians(-120) * (6 * share**5 - 15 * share**4 + 10 * share**3)
    tangent = np.array([np.sin(heading), np.cos(heading), np.full_like(heading, -0.1)]) * math.cos(SLOPE)
    in_space = np.linalg.norm(np.gradient(tangent, along, axis=1), axis=0)
    curves = curves_of(ONE_BEND)
    ours = np.array([curvature_at(curves, distance_m) for distance_m in along])
    assert -ours == pytest.approx(in_space, abs=1e-7)
    assert np.abs(np.diff(ours)).max() < 1e-4


@pytest.mark.parametrize(("lever", "crashes"), [(0.5999, False), (0.6001, True)])
def test_at_80_percent_lateral_grip_exactly_60_percent_of_the_brake_is_left(lever, crashes):
    race = descent(ONE_BEND)
    race.rider.distance_m = 280
    race.rider.speed_mps = math.sqrt(0.8 * HOLDING / abs(curvature_at(curves_of(ONE_BEND), 280)))
    race.step([Brake(lever)])
    assert (race.done, race.rider.distance_m == 280, race.time_s == 0) == (crashes,) * 3


def test_grip_is_lost_at_the_very_point_where_the_bend_asks_for_all_of_it():
    reached_m = ridden(ONE_BEND, 0).reached_m
    lateral = 2 * COASTING * reached_m * abs(curvature_at(curves_of(ONE_BEND), reached_m))
    assert lateral == pytest.approx(HOLDING, rel=1e-9)


def test_mass_never_changes_the_time():
    assert ridden(replace(ONE_BEND, mass_kg=150)).time_s == ridden(ONE_BEND).time_s


def test_500_random_roads_bear_out_the_demo_and_the_fastest_run():
    chance = random.Random(1)
    for seed in range(500):
        grade = chance.uniform(0.02, 0.3)
        rules = {"friction": chance.uniform(grade + 0.1, 1.2), "length_m": chance.uniform(200, 4000)}
        road = Challenge(grade=grade, mass_kg=80, twistiness=chance.random(), seed=seed, **rules)
        optimal_s = plan(road).time_s
        assert ridden(road).time_s < 2 * optimal_s
        assert 0.9998 * optimal_s < ridden(road, grip_share=0.99).time_s < 1.01 * optimal_s
        assert np.abs(np.cumsum([0, *(bend.turn_deg for bend in bends_of(road))])).max() < 90


@pytest.mark.parametrize("name", descents())
def test_no_speed_profile_on_a_finer_grid_beats_the_fastest_run(name):
    """Every speed is lowered until each centimetre can be ridden, which leaves the greatest that can be."""
    road, slope = descents()[name], math.atan(descents()[name].grade)
    along = np.arange(0, road.length_m + 0.005, 0.01)
    turning = np.zeros_like(along)
    for bend in bends_of(road):
        share = np.clip((along - bend.start_m) / bend.length_m, 0, 1)
        turning += abs(math.radians(bend.turn_deg)) * 30 * (share * (1 - share)) ** 2 / bend.length_m
    curvatures, grip, pull = (
        (turning * math.cos(slope)).tolist(),
        road.friction * G * math.cos(slope),
        G * math.sin(slope),
    )
    squares = [min(1e5, grip / max(curvature, 1e-12)) for curvature in curvatures]
    for index in range(len(along) - 2, -1, -1):
        brake = math.sqrt(max(0, grip**2 - (squares[index + 1] * curvatures[index + 1]) ** 2))
        squares[index] = min(squares[index], squares[index + 1] + 0.02 * (brake - pull))
    speeds = np.sqrt(
        list(accumulate([0, *squares[1:]], lambda before, most: min(most, before + 0.02 * pull)))
    )
    assert plan(road).time_s == pytest.approx(np.sum(0.02 / (speeds[1:] + speeds[:-1])), rel=2e-4)


def test_a_road_that_cannot_be_finished_in_time_is_impossible():
    crawl = replace(STRAIGHT, friction=0.104, length_m=4000, twistiness=1, seed=1)
    assert "in time" in why_impossible(crawl)


def test_the_steady_brake_advised_after_a_crash_reaches_the_apex():
    from_m, lever = explain_crash(ONE_BEND, crashed([(9999, 0)])).steady
    trace = crashed([(round(120 * math.sqrt(2 * from_m / COASTING)), 0), (2000, lever)])
    assert trace.column("distance_m")[-1] > 280
    assert trace.column("grip").max() < 1


@pytest.mark.parametrize("name", descents())
def test_never_braking_crashes_on_every_named_road(name):
    assert ridden(descents()[name], 0).status == "crashed"


def test_a_road_is_impossible_only_if_no_braking_gets_round_it():
    icy = replace(ONE_BEND, grade=0.25, friction=0.15)
    assert "nobody could finish" in why_impossible(icy)
    assert all(ridden(icy, lever / 10).status == "crashed" for lever in range(11))
    gentle = replace(icy, bends=(Bend(10, 100, 5),))
    assert why_impossible(gentle) is None
    assert ridden(gentle, 0).status == "finished"


def crashed(commands):
    return replay_commands(descent(ONE_BEND), [(steps, (Brake(lever),)) for steps, lever in commands]).trace


@pytest.mark.parametrize(("late_m", "status"), [(-1.0, "finished"), (1.0, "crashed")])
def test_the_braking_point_given_after_a_crash_is_the_last_that_works(late_m, status):
    crash = explain_crash(ONE_BEND, crashed([(9999, 0)]))
    assert crash.too_fast_mps > 1
    assert crash.brake_from_m == pytest.approx(braking_zones_m(ONE_BEND)[0][0], abs=0.3)
    race = descent(ONE_BEND, grip_share=0.995)
    race.ride([Brake(0)], round(120 * math.sqrt(2 * (crash.brake_from_m + late_m) / COASTING)))
    race.ride([Brake(None)])
    assert race.result().player.status == status


def test_grabbing_the_brake_in_a_bend_is_not_blamed_on_speed():
    crash = explain_crash(
        ONE_BEND, crashed([(round(120 * math.sqrt(530 / (COASTING - 0.15 * HOLDING))), 0.15), (9, 1)])
    )
    assert (crash.too_fast_mps, crash.brake_from_m, crash.lever, crash.bend) == (0, None, 1, 1)


def test_the_losses_by_bend_add_up_to_the_whole_gap():
    road = descents()["orchard-hill"]
    recording = replay_commands(descent(road, demo=True), [(99_999, (Brake(None),))])
    losses_s = losses_by_bend_s(road, recording.trace)
    assert len(losses_s) == len(bends_of(road))
    assert sum(losses_s) == pytest.approx(recording.result.player.time_s - recording.result.optimal_s)
