"""The criterium's rules, its rivals and its lab."""

from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from levels.circuits import circuits, criterium_setup
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.road import cut_road
from sim.core.rivals import RIVALS
from sim.core.table import as_array
from sim.criterium.person import Played
from sim.criterium.race import MODEL_VERSION, Criterium
from sim.lab import criterium as lab

CIRCUIT = "port-elm"


@cache
def ridden(*keys, **options):
    race = Criterium(criterium_setup(CIRCUIT, 1, **options))
    return race.ride(keys), race.result()


def test_the_fingerprints_are_pinned_to_the_version():
    prints = (ridden(HANDS_OFF)[1].fingerprint, ridden(players=0, rivals="legend", rain=True)[1].fingerprint)
    assert (MODEL_VERSION, *prints) == (
        2,
        "5b5866b802d41d2d7fbf3617d5b0e78d",
        "1f9457d06ec3414a8b07139834bd9225",
    )


def test_the_judges_call_every_lap_the_primes_and_the_bell_and_time_everyone_in_order():
    events, result = ridden(players=0, laps=6)
    laps_s = {event.other: event.time_s for event in events if event.kind == "gate"}
    primes = [event for event in events if event.kind == "prime"]
    assert list(laps_s) == [1, 2, 3, 4, 5]
    assert [event.time_s for event in primes] == [laps_s[1], laps_s[3]]
    assert list(criterium_setup(CIRCUIT, 1, laps=6).prime_laps) == [1, 3]
    assert [event.time_s for event in events if event.kind == "bell"] == [laps_s[5]]
    assert sum(rider.primes for rider in result.riders) == 2
    times_s = [rider.time_s for rider in result.riders if rider.time_s]
    assert times_s == sorted(event.time_s for event in events if event.kind == "finish")
    assert len(set(times_s)) == len(times_s) > 25


def test_a_rider_who_stops_is_pulled_out_before_the_leader_reaches_him():
    events, result = ridden(Controls(push=-1))
    (out,) = [event for event in events if event.kind == "out" and event.rider == 0]
    assert out.time_s < [event.time_s for event in events if event.kind == "gate"][1]
    assert (result.player.status, result.player.place) == ("eliminated", 30)


def test_holding_up_all_the_way_falls_and_loses():
    _, result = ridden(Controls(push=1))
    assert result.player.falls > 0
    assert result.player.place > 20


def test_the_levels_of_rivals_have_the_same_legs_and_different_races():
    races = [Criterium(criterium_setup(CIRCUIT, 1, players=0, rivals=rivals)) for rivals in RIVALS]
    for name in ("cp_w", "reserve_j", "sprint_w", "mass_kg", "drag_area_m2", "recovery"):
        assert len({as_array(race.riders)[name].tobytes() for race in races}) == 1
    assert len({ridden(players=0, rivals=rivals)[1].riders[0].time_s for rivals in RIVALS}) == 3


def test_two_players_who_stop_abreast_hold_nobody_up_for_good():
    _, result = ridden(Controls(push=-1), Controls(push=-1), players=2, laps=2)
    assert [rider.player for rider in result.riders if rider.status != "finished"] == [True, True]


def test_a_one_lap_race_starts_with_the_bell_and_its_positions_are_its_places():
    for seed in range(12):
        race = Criterium(criterium_setup(CIRCUIT, seed, laps=1, players=0))
        assert race.ride()[0].kind == "bell"
        assert all(race.riders[each.number - 1].position == each.place for each in race.result().riders)


def test_a_race_goes_on_from_a_snapshot_to_the_same_end():
    first, second = (Criterium(criterium_setup(CIRCUIT, 1)) for _ in range(2))
    first.ride([HANDS_OFF], 4321)
    second.restore(first.snapshot())
    second.ride([HANDS_OFF])
    assert second.fingerprint() == ridden(HANDS_OFF)[1].fingerprint


def test_a_road_that_is_no_loop_is_refused():
    setup = criterium_setup(CIRCUIT, 1)
    with pytest.raises(ValueError, match="a lap must end where it starts"):
        replace(setup, lap=cut_road(setup.lap, 0, 500))


@pytest.mark.parametrize(("seed", "circuit"), [*enumerate(circuits())])
def test_nobody_passes_through_anyone_or_leaves_the_road(seed, circuit):
    riders = (12, 60)[seed % 2]
    watched = lab.ride(criterium_setup(circuit, seed, riders, 2, "legend", players=0, rain=seed % 3 == 0))
    assert (watched.overlaps, watched.off_the_road) == (0, 0)
    assert 35 < 3.6 * watched.result.distance_m / watched.result.riders[0].time_s < 52


def test_the_lab_sees_an_overlap_and_a_rider_off_the_road():
    race = Criterium(criterium_setup(CIRCUIT, 1))
    one, other, third = race.riders[:3]
    one.x_m, one.y_m = other.x_m - 1.2 * other.east, other.y_m - 1.2 * other.north
    third.x_m, third.y_m = third.x_m + 9 * third.north, third.y_m - 9 * third.east
    assert lab.count_overlaps(race.riders) >= 1
    assert lab.count_off_the_road(race.riders, race.tables.road) == 1


def test_the_back_of_the_bunch_works_harder_than_the_front():
    results = [ridden(players=0, rivals=rivals)[1] for rivals in RIVALS]
    assert sum(each.back_wheel_j for each in results) > 1.2 * sum(each.fifth_wheel_j for each in results)


def test_a_person_who_reacts_finishes_well_ahead_of_one_who_sits_and_kicks(monkeypatch):
    monkeypatch.setattr(lab, "KICKS_M", (250,))
    races = [lab.play(criterium_setup(circuit, 1)) for circuit in circuits()]
    reactive, kick = (
        np.median([race[way].player.place for race in races]) for way in ("reactive", "kick-250")
    )
    assert reactive < kick / 2


def test_the_simulated_persons_keys_alone_ride_his_race_and_rivals_time_his_turns():
    setup = criterium_setup("port-elm", 1, rivals="pro")
    played, by_keys, longest_turn_s = Played(setup), Criterium(setup), 0.0
    you = played.race.riders[0]
    while not played.race.done:
        played.ride(1, reacts=True)
        by_keys.ride([Controls(int(you.push), int(you.steer))], 1)
        longest_turn_s = max(longest_turn_s, by_keys.riders[0].front_s)
    assert by_keys.result().riders == played.race.result().riders
    assert longest_turn_s > 1
