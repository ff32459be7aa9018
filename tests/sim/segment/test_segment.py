"""A segment as a race and as a file, the computer's ride, and what a ride is told."""

import csv
import dataclasses
import io
from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from game.modes.segment import cues
from game.modes.segment.guide import Guide
from game.modes.segment.verdict import cause_name, part_name, verdict_on
from levels.segments import segments
from saves.run_file import new_run, read_run
from saves.schemas.segment import segment_board
from saves.verifying import why_unverified
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import Conditions
from sim.bunch.corners import corners_of
from sim.bunch.road import MOST_POINTS, centre_line
from sim.bunch.roadway import roadway
from sim.core.engine import TO_THE_END
from sim.core.recording import MOST_SAMPLES, Recorder
from sim.lab import segment as lab
from sim.segment.analysis import where_time_went
from sim.segment.computer import computer_ride, engine_for, medal_times_s
from sim.segment.race import MODEL_VERSION, Segment
from sim.segment.setup import Physique, SegmentSetup, splits_m
from sim.segment.state import at_the_start, build_of
from sim.segment.tuning import STEPS_PER_S
from sim.segment.view import rider_in
from sprites.palette import GREEN, RED
from tests.bends import CLIMB, DESCENT, TOWN, arc, road_of, straight

UP = Controls(push=1)
HAIRPIN = road_of(straight(200), arc(10, 170), straight(200), grade=-0.08, start_m=100)
WET = SegmentSetup("test", HAIRPIN, Conditions(3.0, 40, rain=True))


@cache
def recorded(setup, *keys):
    recorder = Recorder(Segment(setup))
    while not recorder.race.done:
        recorder.step(keys)
    return recorder.recording()


def time_to_plan_s(setup, plan):
    """Of the setup's rider, on a plan that may be another's."""
    road, builds = roadway(setup.road, setup.conditions.weather), build_of(setup.physique)
    riders = at_the_start(road, builds[0])
    riders[0].computer = True
    engine_for(riders, builds, road, plan).run(TO_THE_END, STEPS_PER_S)
    return riders[0].finish_s


def through_a_file(folder, setup, recording):
    (folder / "run.derny").write_bytes(new_run(setup, recording).content)
    return read_run(folder / "run.derny")


def exported(run):
    rows = list(csv.DictReader(io.StringIO(run.csv().decode())))
    return {name: np.array([float(row[name]) for row in rows]) for name in rows[0] if name != "rider"}


def greatest_acceleration(table):
    times_s, path_m = table["time_s"], np.array([table["x_m"], table["y_m"]])
    velocities = np.diff(path_m) / np.diff(times_s)
    return np.hypot(*(np.diff(velocities) / ((times_s[2:] - times_s[:-2]) / 2))).max()


def test_the_fingerprints_are_pinned_to_the_version():
    rides = (recorded(WET, UP), recorded(replace(WET, demo=True)))
    assert (MODEL_VERSION, *(each.result.fingerprint for each in rides)) == (
        1,
        "850545aad5349c804bc1a853116cde2e",
        "8be1f166139569606d6a2fd017121147",
    )


@pytest.mark.parametrize("keys", [(), (UP,)])
def test_a_run_verifies_and_its_exported_path_keeps_within_the_friction_even_in_a_fall(tmp_path, keys):
    setup = replace(WET, demo=not keys, ghost_s=50.0)
    run = through_a_file(tmp_path, setup, recorded(setup, *keys))
    result, table = run.recording.result, exported(run)
    assert why_unverified(run) is None
    assert (result.friction, result.ghost_s, result.player.falls) == (0.45, 50, len(keys))
    assert np.diff(table["time_s"]).max() <= 0.1
    assert 0.95 < greatest_acceleration(table) / (0.45 * 9.81) <= 1
    line = centre_line(HAIRPIN)
    away_m = np.hypot(table["x_m"][:, None] - line.x_m, table["y_m"][:, None] - line.y_m).min(axis=1)
    assert abs(table["offset_m"]).max() == pytest.approx(away_m.max(), abs=0.5)
    crossed_s = np.interp(splits_m(HAIRPIN), table["distance_m"], table["time_s"])
    assert result.player.splits_s == pytest.approx(crossed_s, abs=0.01)


def test_a_path_far_from_the_start_is_exported_as_exactly_and_as_often(tmp_path):
    setup = SegmentSetup("test", road_of(straight(60_000), spacing_m=5))
    race = Segment(setup)
    race.ride([], 60 * 5000)
    recorder = Recorder(race)
    recorder.repeat([(120, [HANDS_OFF])])
    far = exported(through_a_file(tmp_path, setup, dataclasses.replace(recorder.recording(), commands=[])))
    assert far["y_m"][0] > 50_000
    assert greatest_acceleration(far) < 0.001

    recorder = Recorder(Segment(setup))
    recorder.repeat([(100, [UP]), (140, [HANDS_OFF])])
    run = through_a_file(tmp_path, setup, recorder.recording())
    assert np.diff(run.recording.trace.times_s).max() > 0.1
    assert exported(run)["time_s"] == pytest.approx(np.arange(41) / 10)
    assert exported(run)["distance_m"][-1] == pytest.approx(recorder.race.rider.distance_m, abs=1e-3)


def test_the_longest_road_fits_a_file(tmp_path):
    setup = SegmentSetup("test", road_of(straight(1_000_000), spacing_m=1_000_000 / (MOST_POINTS - 1)))
    race = Segment(setup)
    assert setup.road.length_m / 3.0 / race.sample_s < MOST_SAMPLES  # even at 3 m/s
    assert through_a_file(tmp_path, setup, Recorder(race).recording()).setup == setup


def test_a_steady_climb_agrees_with_the_power_equation():
    race = Segment(SegmentSetup("test", road_of(straight(1000), grade=0.08)))
    race.ride([])
    _, second_s, third_s, _, _ = race.result().player.splits_s
    speed_mps, angle = 200 * np.hypot(1, 0.08) / (third_s - second_s), np.arctan(0.08)
    force_n = 76 * 9.81 * (np.sin(angle) + 0.004 * np.cos(angle)) + 0.5 * 1.22 * 0.295 * speed_mps**2
    assert force_n * speed_mps / 0.975 == pytest.approx(350, rel=0.005)


def test_the_computers_keys_give_a_player_the_same_ride():
    demo, player = Segment(replace(WET, demo=True)), Segment(WET)
    while not demo.done:
        demo.step([])
        player.step([Controls(int(demo.rider.push), int(demo.rider.steer))])
    assert player.result().player.time_s == demo.result().player.time_s == computer_ride(WET).time_s
    assert (player.result().ranked, demo.result().ranked) == (True, False)


def test_the_computer_rides_out_in_out_and_ends_a_climb_with_nothing_left():
    offsets_m = computer_ride(WET).offsets_m
    entry_m, apex_m, exit_m = (offsets_m[round(at_m / 2.5)] for at_m in (180, 215, 250))
    assert max(entry_m, exit_m) < -2 < 2 < apex_m
    climb = computer_ride(SegmentSetup("test", CLIMB))
    assert climb.reserves_j[-1] < 1000 < climb.reserves_j[len(climb.reserves_j) * 2 // 3]


@pytest.mark.parametrize("name", segments())
def test_a_named_segment_takes_one_to_four_minutes_and_no_lazy_ride_wins_silver(name):
    named = segments()[name]
    setup = SegmentSetup(name, named.road, named.conditions)
    best, race = computer_ride(setup), Segment(setup)
    race.ride([UP])
    assert 60 <= best.time_s <= 240
    assert best.off_road_m.max() <= 0
    assert race.result().player.time_s > medal_times_s(setup)["silver"]
    assert race.result().player.falls or named.kind != "descent"
    assert lab.best_of_only_taps(setup).player.time_s > medal_times_s(setup)["silver"]


def test_on_a_long_climb_one_tap_cracks_and_loses_minutes_and_tapping_never_wins_silver():
    setup = SegmentSetup("test", road_of(straight(10_000), grade=0.08))
    race, medals_s = Segment(setup), medal_times_s(setup)
    race.ride([UP], 6)
    race.ride([HANDS_OFF])
    assert race.result().player.time_s > computer_ride(setup).time_s + 120
    assert lab.best_of_only_taps(setup).player.time_s > medals_s["silver"] > medals_s["derny"] + 20


@pytest.mark.parametrize("name", segments())
def test_the_computer_is_never_shown_in_trouble(name):
    named = segments()[name]
    race = Segment(SegmentSetup(name, named.road, named.conditions, demo=True))
    guide = Guide(named.road, named.conditions)
    while not race.done:
        race.ride([], 6)
        you = rider_in(race.view())
        ahead = cues.look_ahead(guide, you)
        assert cues.grip_colour(cues.cockpit(you)) != RED
        assert not (ahead and ahead.brake_now and you.distance_m > ahead.corner.tight_m)
        assert not (ahead and ahead.colour == GREEN and you.speed_mps > ahead.corner.safe_mps + 0.5)


def test_holding_up_misses_silver_even_where_no_corner_needs_the_brakes():
    setup = SegmentSetup("test", road_of(straight(600), arc(60, 90), straight(600)))
    race, medals_s = Segment(setup), list(medal_times_s(setup).values())
    race.ride([UP])
    assert [computer_ride(setup).time_s, *medals_s] == sorted({computer_ride(setup).time_s, *medals_s})
    assert medals_s[2] < race.result().player.time_s < medals_s[3]


def test_a_person_who_practises_meets_every_target_on_a_town_lap(monkeypatch):
    nerve = ("nerve", (0.4, 0.8))
    monkeypatch.setattr(lab, "_NERVE", nerve)
    monkeypatch.setattr(lab, "_BRAKING", [nerve])
    monkeypatch.setattr(lab, "_EVERYTHING", [nerve, ("spending", (3.0,))])
    named = segments()["old-town"]
    study = lab.study(SegmentSetup("old-town", named.road, named.conditions), named.kind)
    assert [each.name for each in (*lab.measure(study), *lab.overall([study])) if not each.met] == []


def test_the_losses_add_up_and_a_fall_is_blamed_on_its_corner():
    ride = recorded(WET, UP)
    parts = where_time_went(WET, ride.trace)
    gap_s = ride.result.player.time_s - computer_ride(WET).time_s
    assert sum(part.lost_s for part in parts) == pytest.approx(gap_s, abs=0.01)
    assert [part.from_m for part in parts] == [0, *(part.to_m for part in parts[:-1])]
    worst = max(parts, key=lambda part: part.lost_s)
    assert (worst.cause, worst.corner.number) == ("fall", 1)
    demo = replace(WET, demo=True)
    assert {part.cause for part in where_time_went(demo, recorded(demo).trace)} == {None}


@pytest.mark.parametrize("road", [TOWN, DESCENT])
def test_each_fall_is_one_row_at_a_corner_and_every_corner_has_its_row(road):
    setup = SegmentSetup("test", road, Conditions(rain=True))
    ride = recorded(setup, UP)
    parts = where_time_went(setup, ride.trace)
    falls = [part for part in parts if part.cause == "fall"]
    assert len(falls) == ride.result.player.falls > 1
    assert all(part.corner and part.lost_s > 3 for part in falls)
    assert [part.corner for part in parts if part.corner] == list(corners_of(road, True))


def test_a_fall_away_from_any_corner_is_one_row_that_speaks_of_no_bars():
    setup = SegmentSetup("test", road_of(straight(1500), arc(25, 18), straight(600), grade=-0.2, start_m=900))
    setup = replace(setup, conditions=Conditions(rain=True))
    ride = recorded(setup, Controls(steer=-1))
    parts = where_time_went(setup, ride.trace)
    (fall,) = (part for part in parts if part.cause == "fall")
    assert fall is max(parts, key=lambda part: part.lost_s)
    assert (part_name(fall), "bars" in verdict_on(fall)[1]) == ("From 1.5 km", False)


def test_time_lost_at_the_start_is_not_blamed_on_the_road_before_it():
    setup = SegmentSetup("test", TOWN)
    first = where_time_went(setup, recorded(setup, UP).trace)[0]._replace(cause="slow-exit")
    assert (cause_name(first), "before" in verdict_on(first)[1]) == ("Slow away", False)
    later = first._replace(from_m=300)
    assert (cause_name(later), "before" in verdict_on(later)[1]) == ("Came in slow", True)


def test_a_long_climb_names_its_hairpins_and_top_effort_is_never_low_power():
    road = road_of(*[straight(900), arc(12, 170), straight(900), arc(12, -170)] * 3, straight(99), grade=0.08)
    setup = SegmentSetup("test", road)
    parts = where_time_went(setup, recorded(setup, UP).trace)
    assert {"1. Right hairpin", "2. Left hairpin"} < {part_name(part) for part in parts[:6]}
    for each in (setup, SegmentSetup("test", CLIMB), SegmentSetup("test", TOWN)):
        assert "effort" not in {part.cause for part in where_time_went(each, recorded(each, UP).trace)}


def test_soft_pedalling_and_an_empty_reserve_are_told_apart():
    setup = SegmentSetup("test", road_of(straight(500), grade=0.1))
    assert {part.cause for part in where_time_went(setup, recorded(setup, HANDS_OFF).trace)} == {"effort"}
    assert where_time_went(setup, recorded(setup, UP).trace)[-1].cause == "empty"


def test_a_race_restored_at_any_moment_ends_as_if_ridden_straight():
    race, states = Segment(WET), []
    while not race.done:
        states.append(race.snapshot())
        race.ride([UP], 45)
    for state in states:
        again = Segment(WET)
        again.restore(state)
        again.ride([UP])
        assert again.result() == race.result()


def test_a_board_is_keyed_by_the_road_and_the_weather_alone():
    def board(road=HAIRPIN, **conditions):
        return segment_board(SegmentSetup("test", road, Conditions(**conditions)))

    assert board() == board(replace(HAIRPIN, name="Other"), hour=20.0, wind_from_deg=90)
    windy = (board(wind_mps=2.0), board(wind_mps=2.0, wind_from_deg=90))
    assert len({board(), board(TOWN), board(rain=True), *windy}) == 5


def test_a_rider_of_his_own_build_climbs_by_his_power_to_weight_and_never_ranks(tmp_path):
    hill = SegmentSetup("test", road_of(straight(1500), grade=0.1))
    climber = replace(hill, physique=Physique(mass_kg=66.0, flat_cp_w=300.0, climbing_cp_w=380.0))
    steady = recorded(hill), recorded(climber)
    typical_s, climbers_s = (each.result.player.time_s for each in steady)
    assert typical_s / climbers_s == pytest.approx((380 / 66) / (350 / 76), rel=0.04)  # less the air's part
    assert [each.result.ranked for each in steady] == [True, False]
    run = through_a_file(tmp_path, climber, steady[1])
    assert (why_unverified(run), run.header.ranked) == (None, False)
    best = computer_ride(climber)
    assert best.time_s <= time_to_plan_s(climber, computer_ride(hill).plan) + 0.5 < climbers_s


@pytest.mark.parametrize("length_m", [100, 200, 500])
def test_on_a_short_straight_each_later_start_wins_a_lesser_medal(length_m):
    setup = SegmentSetup("test", road_of(straight(length_m)))
    medals_s, won = medal_times_s(setup), []
    for late_s in (0, 0.2, 0.4, 1.0):
        race = Segment(setup)
        race.ride([HANDS_OFF], round(late_s * STEPS_PER_S))
        race.ride([UP])
        won.append(next(name for name, most_s in medals_s.items() if race.result().player.time_s <= most_s))
    assert won == ["derny", "gold", "silver", "bronze"]
