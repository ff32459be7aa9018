import math
from collections import Counter
from itertools import pairwise
from statistics import stdev

import pytest
from hypothesis import given
from hypothesis.strategies import floats

from sim.bunch.conditions import Weather, rolling_on
from sim.bunch.legs import most_power
from sim.core.streams import Stream
from sim.road import physics, state
from sim.road.groups import form_groups
from sim.road.pace import ride_group, set_pace
from sim.road.physiology import critical_power, physique, spend
from sim.road.race import RoadRace
from sim.road.setup import Attributes
from tests.roads import even_road, racer, rider_row, road_setup, stretch_row, tempo_race


def test_power_matches_the_worked_example_of_martin_1998():
    rider = rider_row(mass_kg=90, drag_area_m2=0.2609, rolling=0.0032, speed_mps=8.362)
    stretch = stretch_row(slope_sin=0.003, air_kg_m3=1.2234, headwind_mps=10.91 - 8.362)
    at_the_road_w = 0.975 * physics.power_for(physics.load_on(rider, stretch, 1.0), 8.362)
    assert at_the_road_w == pytest.approx(158.8 + 23.6 + 22.1, abs=0.15)


@given(floats(0, 1400), floats(-0.15, 0.2), floats(-10, 10), floats(2, 25), floats(0.4, 1))
def test_speed_for_a_power_inverts_power_for_a_speed(power_w, grade, headwind_mps, from_mps, draft):
    rider = rider_row(mass_kg=76, drag_area_m2=0.3, rolling=0.004, speed_mps=from_mps)
    load = physics.load_on(rider, stretch_row(slope_sin=grade, headwind_mps=headwind_mps), draft)
    speed_mps = physics.speed_for(load, power_w)
    assert speed_mps < 0.55 or physics.power_for(load, speed_mps) == pytest.approx(power_w, abs=4)


def test_a_climb_like_ventoux_at_6_4_w_per_kg_takes_about_its_real_time():
    """20.9 km at 7.5% took 54:30 in 2025, part of it in a wheel."""
    rider = rider_row(mass_kg=66 + 8, drag_area_m2=0.29, rolling=0.004, speed_mps=6)
    stretch = stretch_row(slope_sin=0.075 / math.hypot(1, 0.075), air_kg_m3=1.1)
    for _ in range(20):
        rider.speed_mps = physics.speed_for(physics.load_on(rider, stretch, 0.8), 6.4 * 66)
    assert 20_900 / rider.speed_mps == pytest.approx(54.5 * 60, rel=0.04)


def test_cobbles_roll_from_0_0075_to_0_0315():
    assert rolling_on(1, 1, 0) == pytest.approx(0.0075)
    assert rolling_on(5, 0, 0) == pytest.approx(0.0315)


@pytest.mark.parametrize(("acclimatised", "published"), [(0, (94.7, 87.6, 79.7)), (1, (96.9, 91.6, 84.1))])
def test_critical_power_at_altitude_follows_bassett_1999(acclimatised, published):
    rider = rider_row(flat_cp_w=100, hills_cp_w=100, glycogen=1, acclimatised=acclimatised)
    assert [critical_power(rider, stretch_row(altitude_km=km)) for km in (1, 2, 3)] == pytest.approx(
        published, abs=0.5
    )


def test_altitude_thins_the_air_as_well_as_the_legs():
    low, high = (tempo_race([racer()], even_road(altitude_m=metres)) for metres in (0, 2000))
    for race in (low, high):
        race.ride((), 50)
    assert high.tables.stretches[0].air_kg_m3 == pytest.approx(1.0066, abs=1e-3)
    assert high.riders[0].power_w < 0.92 * low.riders[0].power_w
    assert high.riders[0].speed_mps > low.riders[0].speed_mps


def test_the_reserve_drains_and_refills_as_skiba_2015_says_and_a_dropped_rider_waits_for_a_quarter():
    rider = rider_row(
        cp_w=300, sprint_w=1000, reserve_j=20_000, full_reserve_j=20_000, recovery=1, full_glycogen_j=3e6
    )
    for _ in range(20):
        spend(rider, 500, 5)
    assert (rider.reserve_j, rider.dropped) == (0, True)
    ticks = 0
    while most_power(rider, 5) == 300:
        spend(rider, 250, 5)
        ticks += 1
    assert 5 * ticks == pytest.approx(-20_000 / 50 * math.log(0.75), abs=5)


def test_day_form_has_a_deviation_of_3_5_percent():
    forms = [physique(racer(50), Stream(seed, "form"))["form"] for seed in range(2000)]
    assert stdev(forms) == pytest.approx(0.035, abs=0.002)


@pytest.mark.parametrize("attribute", Attributes.__struct_fields__)
def test_each_of_the_fifteen_attributes_reaches_the_physiology(attribute):
    assert physique(racer(**{attribute: 90}), Stream(1, "form")) != physique(racer(), Stream(1, "form"))


def ride_as(race, modes, ticks=40):
    """Moves the first group by the mechanics alone, with these (mode, intensity) pairs."""
    group, tables = race.tables.groups[0], race.tables
    for rider, (mode, intensity) in zip(race.riders, modes, strict=True):
        rider.mode, rider.intensity = mode, intensity
    for _ in range(ticks):
        ride_group(race.contest, group, tables.stretches[0], race.riders, tables.members[: group.riders], 1e9)
    return [float(rider.speed_mps) for rider in race.riders]


def test_a_peloton_in_which_nobody_pulls_idles_at_36_to_38_kmh():
    race = RoadRace(road_setup(course=even_road()))
    speeds_mps = ride_as(race, [(state.SIT, 0)] * 176, 25)
    assert 36 <= 3.6 * sum(speeds_mps) / 176 <= 38


def test_a_group_that_shares_the_work_is_faster_than_a_lone_rider_at_the_same_intensity():
    alone, four = (ride_as(tempo_race([racer()] * count), [(state.PULL, 0.8)] * count) for count in (1, 4))
    assert sum(four) / 4 > 1.08 * alone[0]


@pytest.mark.parametrize(("grade", "share"), [(0.02, 0), (0.035, 0.5), (0.05, 1)])
def test_from_2_to_5_percent_the_pace_slides_from_the_pullers_mean_to_the_strongests(grade, share):
    race = tempo_race([racer(50), racer(70)], even_road(4, grade))
    tables, stretch = race.tables, race.tables.stretches[0]
    race.riders["mode"], race.riders["intensity"] = state.PULL, 0.7
    set_pace(race.contest, tables.groups[0], stretch, race.riders, tables.members, 1e9)
    weak, strong = (rider.offered_mps for rider in race.riders)
    speeds_mps = ride_as(race, [(state.PULL, 0.7)] * 2, 1)
    assert sum(speeds_mps) / 2 == pytest.approx((weak + strong) / 2 + share * (strong - weak) / 2)


def test_a_weak_climber_empties_his_reserve_and_the_gap_opens_by_itself():
    race = tempo_race([racer(100), racer(0, flat=0)], even_road(30, 0.07))
    strong, weak = race.riders
    while not weak.dropped:
        assert race.contest.groups == 1
        race.ride((), 1)
    race.ride((), 100)
    assert race.contest.groups == 2
    assert strong.distance_m - weak.distance_m > 100


@pytest.mark.parametrize(("gap_m", "groups"), [(19.9, 1), (20.1, 2)])
def test_riders_within_20_m_are_one_group(gap_m, groups):
    race = tempo_race([racer()] * 2)
    tables = race.tables
    for slot, distance_m in zip(tables.order, (100, 100 - gap_m), strict=True):
        race.riders[slot.index].distance_m = distance_m
    form_groups(race.contest, race.riders, tables.stretches, tables.order, tables.members, tables.groups)
    assert race.contest.groups == groups


def test_descents_are_capped_by_the_road_the_rider_and_the_rain():
    def speed_mps(twistiness=0.8, descending=50, rain=False):
        course = even_road(10, -0.09, twistiness=twistiness, altitude_m=1000)
        race = tempo_race([racer(descending=descending)], course, Weather(rain=rain))
        race.ride((), 30)
        return race.riders[0].speed_mps

    assert speed_mps(twistiness=0.2) > speed_mps(descending=100) > speed_mps() > speed_mps(rain=True)


@pytest.mark.parametrize(
    ("wind_mps", "from_deg", "strength"), [(3, 90, 0), (5, 270, 0.5), (9, 90, 1), (9, 0, 0)]
)
def test_a_crosswind_over_3_mps_puts_all_but_twelve_in_the_gutter(wind_mps, from_deg, strength):
    race = tempo_race([racer()] * 20, weather=Weather(wind_mps, from_deg))
    ride_as(race, [(state.PULL, 0.9)] + [(state.SIT, 0)] * 19, 1)
    drafts = {int(rider.place): rider.draft for rider in race.riders[1:]}
    assert race.tables.stretches[0].echelon == pytest.approx(strength, abs=1e-9)
    assert max(draft for place, draft in drafts.items() if place < 12) == pytest.approx(
        0.66 + strength * 0.095, abs=0.002
    )
    assert drafts[max(drafts)] == pytest.approx(0.62 + strength * (0.86 - 0.62))


def test_a_crosswind_splits_a_bunch_that_a_calm_day_leaves_whole():
    def widest_gap_m(weather):
        race = tempo_race([racer(100)] * 4 + [racer(50)] * 56, weather=weather)
        ride_as(race, [(state.PULL, 0.98)] * 4 + [(state.SIT, 0)] * 56, 200)
        places_m = sorted(rider.distance_m for rider in race.riders)
        return max(ahead_m - behind_m for behind_m, ahead_m in pairwise(places_m))

    assert widest_gap_m(Weather()) < 20 < widest_gap_m(Weather(9, 90))


def test_the_finish_is_found_inside_the_tick():
    race = tempo_race([racer()], even_road(2))
    race.ride()
    rider = race.riders[0]
    past_the_line = (rider.distance_m - 2000) / (rider.distance_m - rider.before_m)
    assert rider.finish_s == pytest.approx(race.time_s - 5 * past_the_line)
    assert 0 < race.time_s - rider.finish_s < 5


def incidents(setups):
    return Counter(event.kind for setup in setups for event in RoadRace(setup).ride())


def test_punctures_come_at_their_rate_and_rain_multiplies_crashes():
    dry = [road_setup(seed=seed, course=even_road(100), tactics=False) for seed in range(30)]
    wet = [
        road_setup(seed=seed, course=even_road(100), tactics=False, weather=Weather(rain=True))
        for seed in range(30)
    ]
    dry, wet = incidents(dry), incidents(wet)
    assert dry["puncture"] == pytest.approx(30 * 176 * 100 * 0.00035, rel=0.2)
    assert wet["crash"] > 1.8 * dry["crash"]


def test_incidents_have_a_stream_of_their_own():
    with_them, without = RoadRace(road_setup()), RoadRace(road_setup(incidents=False))
    while not any(event.kind in ("puncture", "crash") for event in with_them.ride((), 1)):
        without.ride((), 1)
        assert (with_them.view().values == without.view().values).all()
    assert with_them.time_s > 60


def test_a_rider_who_punctures_early_mostly_gets_back_through_the_cars():
    back = []
    for seed in range(12):
        race = RoadRace(road_setup(seed=seed))
        stopped = {event.rider for event in race.ride((), 1200) if event.kind == "puncture"}
        race.ride((), 200)
        back += [race.tables.groups[race.riders[index].group].riders > 100 for index in stopped]
    assert sum(back) > 0.7 * len(back) > 10
