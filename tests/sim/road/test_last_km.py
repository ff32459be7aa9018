import numpy as np
import pytest

from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import Weather
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core import engine
from sim.road import state
from sim.road.race import RoadRace
from sim.road.saddle import Saddle
from sim.road.setup import RoadSetup, Team
from sim.road.view import field_in
from tests.roads import CALM, even_road, racer, road_setup, to_the_kite, twin_of


def sprint(seed=1, **changes):
    return RoadRace(road_setup(seed=seed, **{"course": even_road(8), "incidents": False} | changes))


def alone(course=None, weather=CALM, **attributes):
    team = Team("Team", ("000000",) * 3, (racer(**attributes),))
    race = RoadRace(RoadSetup("test", course or even_road(3), (team,), weather, 1, 0, incidents=False))
    race.step([Saddle(0)])
    return to_the_kite(race)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_two_riders_ever_share_the_same_piece_of_road(seed):
    race = to_the_kite(sprint(seed))
    assert race.contest.handed > 100
    while race.contest.handed:
        field = field_in(race.view())
        along, across = (column[field.last_km > 0] for column in (field.distance_m, field.offset_m))
        touching = (abs(along - along[:, None]) < LENGTH_M - 1e-6) & (
            abs(across - across[:, None]) < WIDTH_M - 1e-6
        )
        assert touching.sum() == len(along)
        race.ride((), 3)


def test_the_hand_over_is_within_half_a_tick_of_the_kite_and_keeps_the_legs_as_they_are():
    race = sprint()
    while not race.contest.kite_passed:
        before_j, power_w = race.riders["reserve_j"].copy(), race.riders["sprint_w"]
        race.step(())
    assert 8000 - race.riders["distance_m"].max() == pytest.approx(1000, abs=2.5 * 20)
    assert race.step_s == 1 / 16
    assert (abs(race.riders["reserve_j"] - before_j) < 5 * power_w).all()
    assert (race.riders["reserve_j"] / race.riders["full_reserve_j"]).min() < 0.7


def test_groups_are_handed_whole_and_only_if_they_are_near_enough_to_win():
    left_out = 0
    for seed in range(6):
        race = to_the_kite(RoadRace(road_setup("seven-ridges", seed)))
        groups = race.tables.groups[: race.contest.groups]
        for number, group in enumerate(groups):
            (handed,) = set(
                race.riders["handed"][(race.riders["group"] == number) & (race.riders["status"] == 0)]
            )
            behind_s = (groups[0].front_m - group.front_m) / group.speed_mps
            assert handed if behind_s < 12 else behind_s < 30 or not handed
            left_out += not handed
        race.ride()
        assert race.riders[race.result().riders[0].number - 1].photographed
    assert left_out


def test_a_race_is_the_same_step_by_step_and_looked_at_as_in_one_go():
    watched, delegated = sprint(player_team=3), sprint()
    while not watched.done:
        watched.step(())
        if watched.contest.fine_steps % 16 == 0:
            watched.known_view(watched.view())
    delegated.ride()
    assert watched.fingerprint() == delegated.fingerprint()


def test_compiled_and_plain_fine_steps_give_the_same_bits(monkeypatch):
    fast = sprint()
    fast.ride((), 60)
    monkeypatch.setattr(engine, "compiled", lambda entry, *samples: entry)
    plain = to_the_kite(twin_of(fast))
    assert plain.ride((), 12) == to_the_kite(fast).ride((), 12)
    assert plain.fingerprint() == fast.fingerprint()


@pytest.mark.parametrize(("grade", "wind_mps"), [(0, 0), (0.06, 0), (0, 6)])
def test_keeping_a_speed_costs_what_the_real_road_asks(grade, wind_mps):
    race = alone(even_road(3, grade), Weather(wind_mps, 0))
    race.ride([HANDS_OFF], 80)
    you, speed_mps = race.riders[0], race.riders[0].speed_mps
    air_kg_m3 = race.tables.stretches[20].air_kg_m3
    force_n = (
        you.mass_kg * 9.81 * (grade + 0.004)
        + 0.5 * air_kg_m3 * you.drag_area_m2 * (speed_mps + wind_mps) ** 2
    )
    assert you.power_w == pytest.approx(force_n * speed_mps / 0.975, rel=0.01)


def test_a_kick_lasts_about_fifteen_seconds_and_does_not_come_back():
    race = alone(sprint=90)
    powers_w = []
    for command, seconds in (
        (Controls(push=1), 5),
        (Controls(push=1), 12),
        (Controls(push=-1), 5),
        (Controls(push=1), 3),
    ):
        race.ride([command], 16 * seconds)
        powers_w.append(race.riders[0].power_w / race.riders[0].cp_w)
    assert powers_w[0] > 2.8
    assert max(powers_w[1:]) < 1.5


def test_the_finish_is_timed_inside_the_fine_step():
    race = alone()
    while race.riders[0].status == state.RIDING:
        race.step([HANDS_OFF])
    you = race.riders[0]
    assert you.finish_s == pytest.approx(race.time_s - (you.distance_m - 3000) / you.finish_mps, abs=1e-4)


def test_lead_outs_peel_off_to_the_edge_and_a_sprinter_beats_them():
    race = to_the_kite(sprint(4))
    while not race.contest.won_s:
        race.step(())
    bodies = race.tables.bodies
    peeled = bodies["peeled_off"]
    assert peeled.sum() >= 3
    assert (race.riders["role"][peeled] >= state.LEAD_OUT).all()
    assert np.median(abs(bodies["offset_m"][peeled])) > 3
    race.ride()
    assert race.riders[race.result().riders[0].number - 1].role <= state.FREE


def test_a_break_that_is_passed_in_the_last_kilometre_is_caught_and_loses_its_mark():
    for seed in range(1, 200):
        race = to_the_kite(RoadRace(road_setup(seed=seed)))
        if race.riders["breakaway"].any() and any(event.kind == "caught" for event in race.ride()):
            break
    assert not any(rider.breakaway for rider in race.result().riders)
    assert seed < 199
