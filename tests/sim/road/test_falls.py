"""Who falls, how often, and what a fall near the line costs."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from levels.courses.legs import Itinerary, Leg, build_course
from sim.bunch.conditions import Weather
from sim.bunch.falling import fall
from sim.core.events import NOBODY
from sim.road import state
from sim.road.race import RoadRace
from sim.road.three_km_rule import no_company, timekeepers
from sim.road.weather import draw_weather
from tests.roads import even_road, finish_after, road_setup, to_the_finish, twin_of

COBBLES = {"surface": "cobbles", "stars": 5}
RAIN = Weather(rain=True)


@cache
def falls_in_the_first_minute(course, seed, weather=None):
    """Counts the falls of the finish. With no incidents, only contact fells anyone."""
    setup = road_setup(seed=seed, weather=weather or draw_weather(seed), course=course, incidents=False)
    race = to_the_finish(RoadRace(setup))
    race.ride((), 16 * 60)
    return sum(rider.falls for rider in race.result().riders)


@pytest.mark.parametrize(
    ("km", "last_km", "weather"),
    [
        *((20, {"grade": grade}, None) for grade in (0.05, 0.15, 0.3, -0.2)),
        (120, {"grade": 0.1}, None),
        (20, {"grade": 0.15} | COBBLES, None),
        *((20, {"grade": grade} | COBBLES, RAIN) for grade in (-0.015, -0.05, -0.1, -0.2)),
        (20, {"grade": -0.07}, RAIN),
        (20, {"grade": -0.07}, Weather()),
    ],
)
def test_a_bunch_that_the_road_slows_falls_hardly_more_than_on_the_flat(km, last_km, weather):
    hard, flat = (
        sum(falls_in_the_first_minute(course, seed, weather) for seed in (3, 4))
        for course in (finish_after(km, **last_km), finish_after(km))
    )
    assert hard - 2 <= flat < 4


def test_the_corners_of_a_cobbled_finish_may_fell_a_few_but_never_pile_up_the_bunch():
    course = finish_after(20, **COBBLES)
    assert max(falls_in_the_first_minute(course, seed, Weather()) for seed in (3, 4)) < 9  # 5% of the field


def test_falls_count_each_riders_crashes_on_the_way_to_the_line():
    race = RoadRace(road_setup(weather=RAIN, course=even_road(40), player_team=0))
    events = []
    while not race.contest.handed:
        events += race.step(())
    wheels = race.tables.wheels
    close = np.where(race.riders["handed"], wheels["ahead_gap_m"], np.inf).argmin()
    wheels[close].wobble = 1.2  # so that any touch is a fall
    wheels[close].speed_mps += 6  # into the wheel ahead
    events += race.ride()
    result = race.result()
    crashes = [
        event
        for event in events
        if event.kind == "crash" and event.time_s < (result.of(event.rider).time_s or race.time_s)
    ]
    assert {event.other == NOBODY for event in crashes} == {True, False}  # both by mishap and by contact
    falls = {rider.number - 1: rider.falls for rider in result.riders if rider.falls}
    assert falls == Counter(event.rider for event in crashes)


def test_riders_who_block_the_whole_road_get_up_and_everyone_finishes():
    race = to_the_finish(RoadRace(road_setup(course=even_road(8), incidents=False)))
    kite_s, front_first = race.time_s, (-race.riders["distance_m"]).argsort()
    for index in front_first[:60]:
        fall(race.tables.wheels[index])
    race.ride()
    riders = race.result().riders
    assert all(rider.time_s and rider.time_s < kite_s + 240 for rider in riders)
    assert sum(rider.falls for rider in riders) > 60  # others pile in


def late_mishaps(course, seed):
    """The result, and how far from the line each rider of the bunch was first stopped."""
    race, to_go_m = RoadRace(road_setup(seed=seed, weather=RAIN, course=course)), {}
    while not race.done:
        in_the_bunch = race.riders["group"] == np.median(race.riders["group"])
        for event in race.ride((), 1):
            if event.kind in ("crash", "puncture") and in_the_bunch[event.rider] and not race.contest.won_s:
                to_go_m.setdefault(event.rider, course.distance_m - race.riders[event.rider].distance_m)
    return race.result(), to_go_m


def test_a_mishap_in_the_last_3_km_earns_the_bunchs_time_and_an_earlier_one_does_not():
    late = early = 0
    for seed in range(4, 9):
        result, to_go_m = late_mishaps(even_road(6), seed)
        bunch_s = result.riders[60].time_s
        for rider, metres in to_go_m.items():
            placing = result.of(rider)
            if metres > 3000:
                early += 1
                assert placing.timed_with is None
            elif placing.time_s:
                late += 1
                assert result.of(placing.timed_with - 1).time_s <= bunch_s < placing.time_s - 15
        assert {rider.number - 1 for rider in result.riders if rider.timed_with} <= set(to_go_m)
    assert min(late, early) >= 3


@pytest.mark.parametrize(("after_the_top_km", "applies"), [(0, False), (0.5, False), (1.5, True)])
def test_the_rule_does_not_apply_at_a_summit(after_the_top_km, applies):
    legs = (Leg(5), Leg(0.8, 0.06), *([Leg(after_the_top_km)] if after_the_top_km else []))
    races = [late_mishaps(build_course(Itinerary("Test", legs)), seed) for seed in range(1, 7)]
    assert any(metres < 3000 for _, to_go_m in races for metres in to_go_m.values())
    assert any(rider.timed_with for result, _ in races for rider in result.riders) == applies


def company_of(riders, groups):
    company = no_company(riders)
    for rider, group in groups.items():
        company[rider].bits = sum(1 << member for member in group)
    return company


def test_the_time_is_that_of_the_largest_part_of_his_own_group():
    finishes_s = [100.0, 160.0, 170.0, 170.5, 171.2, 200.0, 260.0, 0.0]
    assert timekeepers(company_of(8, {6: range(1, 8)}), finishes_s) == {6: 2}
    assert timekeepers(company_of(8, {6: [5, 6]}), finishes_s) == {6: 5}


def test_the_rule_gives_nothing_to_one_who_was_alone_or_lost_no_time_or_never_finished():
    groups = {0: [0, 1], 2: [2], 3: [1, 3]}
    assert timekeepers(company_of(4, groups), [100.0, 101.0, 160.0, 0.0]) == {}


def test_a_race_saved_after_a_late_mishap_remembers_it():
    for seed in range(1, 20):
        race = RoadRace(road_setup(seed=seed, weather=RAIN, course=even_road(3)))
        race.ride((), 25)
        if (race.riders["status"] == state.STOPPED).any():
            break
    resumed = twin_of(race)
    race.ride(), resumed.ride()
    assert any(rider.timed_with for rider in race.result().riders)
    assert resumed.result() == race.result()
