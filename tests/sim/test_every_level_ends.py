"""Levels from all over the documented ranges, ridden by the computer and by a player who does not try."""

from math import isfinite, pi
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from hypothesis import example, given, reject, settings
from hypothesis import strategies as st

from levels.courses.legs import Itinerary, Leg, build_course
from levels.peloton import peloton
from saves.library import Library
from saves.run_file import new_run, read_run
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import Conditions, Weather
from sim.core.recording import Recording
from sim.core.trace import Trace
from sim.descent.fastest import why_impossible
from sim.descent.race import Brake, Descent
from sim.descent.setup import Challenge, DescentSetup
from sim.lanes.coaches import BUILT_IN
from sim.lanes.race import LaneCommand, LaneRace
from sim.lanes.rules import LaneSetup, Rules
from sim.road.race import RoadRace
from sim.road.saddle import Effort, Saddle
from sim.road.setup import RoadSetup
from sim.road.view import check_trace
from sim.segment.computer import medal_times_s
from sim.segment.race import Segment
from sim.segment.setup import SegmentSetup
from sim.segment.view import check_trace as check_segment_trace
from sim.track.athletes import GEARS, draw_field, middle_rider
from sim.track.setup import (
    CLASSES,
    FIELD_SIZES,
    Air,
    Entrant,
    KeirinRules,
    Pacing,
    TrialSetup,
    Velodrome,
    bunch_setup,
)
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import TrialControls
from sim.track.unpaced.race import bunch_race
from tests.bends import arc, road_of, straight

PLAYERS = ("computer", "idle", "easing")
SEEDS = st.integers(0, 2**32 - 1)
STEPS_PER_S = 120


def between(low, high):
    """Either end of the range is as likely as its inside."""
    return st.sampled_from([low, high]) | st.floats(low, high)


def allowed(make, *arguments, **fields):
    try:
        return make(*arguments, **fields)
    except ValueError:
        reject()


def sane_result(race, somebody_finishes):
    assert race.done
    assert np.isfinite(race.view().values).all()
    result = race.result()
    race.restore(race.snapshot())  # no true state is refused
    assert race.result() == result
    assert [rider.place for rider in result.riders] == list(range(1, len(result.riders) + 1))
    for rider in result.riders:
        assert (rider.status == "finished") == (rider.time_s is not None)
        assert rider.time_s is None or (isfinite(rider.time_s) and 0 < rider.time_s <= race.time_s)
    assert not somebody_finishes or any(rider.status == "finished" for rider in result.riders)
    if any(rider.player for rider in result.riders):
        with TemporaryDirectory() as folder:  # whatever the game writes, it opens
            run = new_run(race.setup, Recording(result, [], [], Trace.of([race.view()])))
            assert read_run(Library(Path(folder)).keep(run)).recording.result == result
    return result


@st.composite
def legs(draw):
    surface, stars = draw(
        st.sampled_from([("asphalt", None), ("gravel", None), ("cobbles", 1), ("cobbles", 5)])
    )
    km, grade, heading_deg = draw(between(0.1, 3)), draw(between(-0.3, 0.3)), draw(st.integers(0, 360))
    return Leg(km, grade, surface, stars, heading_deg, draw(between(0, 1)), draw(between(0, 20)))


@st.composite
def courses(draw):
    ridden = tuple(draw(st.lists(legs(), min_size=1, max_size=4)))
    heights_m = np.cumsum([0, *(1000 * round(leg.km, 1) * leg.grade for leg in ridden)])
    start_m = draw(between(-400 - heights_m.min(), 5900 - heights_m.max()))
    return allowed(build_course, allowed(Itinerary, "Test", ridden, draw(SEEDS), float(start_m)))


def course_of(*ridden, start_m=0):
    return build_course(Itinerary("Test", ridden, start_m=start_m))


def ride_the_road(course, weather, teams, player, seed):
    race = RoadRace(RoadSetup("test", course, peloton()[:teams], weather, seed, player_team=0))
    commands = {"computer": [], "idle": [Saddle(0)], "easing": [Saddle(0), Effort("save", -2)]}[player]
    race.step(commands)
    held, views = [Controls(push=-1)] if player == "easing" else [], []
    # At the slowest pace that the rules allow: ticks all the way, and fine steps for the last 2 km
    steps = int(course.distance_m / 0.4 / 5 + 2000 / 0.4 * 16)
    for _ in range(200):
        if not race.done:
            race.ride(held, min(steps // 200, 10 * len(views) + 1) if len(views) < 100 else steps // 100)
            views.append(race.view())
            if len(views) % 20 == 0:
                race.restore(race.snapshot())
    check_trace(Trace.of(views), len(race.riders))
    return sane_result(race, somebody_finishes=True)


WEATHERS = st.builds(Weather, between(0, 15), st.integers(0, 359), st.booleans())
GALE = Weather(15, 0, rain=True)
WORST_WALL = Leg(1, 0.3, "cobbles", 5)


@settings(max_examples=25)
@given(courses(), WEATHERS, st.sampled_from([1, 2, 6]), st.sampled_from(PLAYERS), SEEDS)
@example(course_of(WORST_WALL, start_m=5700), GALE, 6, "easing", 1)
@example(course_of(Leg(1, -0.3, twistiness=0), start_m=6000), Weather(15, 180), 22, "idle", 1)
@example(course_of(Leg(1000)), GALE, 1, "easing", 1)
@example(course_of(*[Leg(20, 0.3, "cobbles", 5), Leg(20, -0.3)] * 25), GALE, 1, "computer", 1)
def test_every_road_race_ends_with_a_winner(course, weather, teams, player, seed):
    ride_the_road(course, weather, teams, player, seed)


def test_a_whole_field_gets_up_a_wall_at_the_speed_that_its_power_allows():
    flat, walled = (
        ride_the_road(course_of(Leg(20), *wall), Weather(), 22, "computer", 1) for wall in ([], [Leg(2, 0.3)])
    )
    climbing_s = walled.riders[0].time_s - flat.riders[0].time_s
    watts_per_kg = 9.81 * 600 / climbing_s * 76 / 68  # lifting a typical rider and his bicycle
    assert 5.5 < watts_per_kg < 7.5
    assert sum(rider.status == "finished" for rider in walled.riders) > 165


@st.composite
def challenges(draw):
    challenge = Challenge(
        grade=draw(between(0.02, 0.3)),
        friction=draw(between(0.1, 1.2)),
        mass_kg=draw(between(30, 200)),
        length_m=draw(between(200, 4000)),
        twistiness=draw(between(0, 1)),
        seed=draw(SEEDS),
    )
    if why_impossible(challenge):
        reject()
    return challenge


@settings(max_examples=30)
@given(challenges())
def test_every_descent_ends_and_the_computer_gets_down_it(challenge):
    for lever in (None, 0.0, 1.0):
        race = Descent(DescentSetup("test", challenge, "You", demo=lever is None))
        race.ride([Brake(lever)], 1500 * STEPS_PER_S)
        sane_result(race, somebody_finishes=lever is None)


@st.composite
def real_roads(draw):
    width_m = draw(between(2.5, 25))
    tightest_m = 1.06 * max(5, width_m / 2 + 1)
    bends = st.builds(arc, between(tightest_m, 100), between(-300, 300))
    pieces = draw(st.lists(bends | st.builds(straight, between(1, 300)), min_size=1, max_size=8))
    grades = np.array([draw(between(-0.399, 0.399)) for _ in pieces])
    start_m, spacing_m, surface = draw(between(0, 5000)), draw(between(1, 5)), draw(st.integers(0, 6))
    shape = {"grade": grades, "start_m": start_m, "spacing_m": spacing_m, "width_m": width_m}
    return allowed(road_of, *pieces, surface=surface, **shape)


@settings(max_examples=12)
@given(real_roads(), st.builds(Conditions, between(0, 15), st.integers(0, 359), st.booleans()))
@example(road_of(straight(300), grade=0.399, start_m=5800, surface=5), Conditions(15, 0, True))
@example(
    road_of(straight(900), arc(5.3, 300), grade=-0.399, start_m=900, surface=5, width_m=2.5),
    Conditions(15, 180, True),
)
@example(road_of(straight(9), spacing_m=1), Conditions())
def test_every_segment_ends_and_the_computer_sets_its_medals(road, conditions):
    for keys in ([], [HANDS_OFF], [Controls(1, 1)], [Controls(-1, -1)]):
        race = Segment(SegmentSetup("test", road, conditions, demo=not keys))
        race.ride(keys)
        check_segment_trace(Trace.of([race.view()]))
        sane_result(race, somebody_finishes=keys != [Controls(-1, -1)])
    assert 0 < medal_times_s(race.setup)["derny"] < medal_times_s(race.setup)["bronze"]


@st.composite
def lane_rules(draw):
    teams, riders = draw(st.integers(1, 10)), draw(st.sampled_from([1, 2, 4, 10]))
    lanes = draw(st.sampled_from([teams * riders + 1, 200]))
    distance_m, speed_mps = draw(between(50, 1500)), draw(between(2, 40))
    energy = distance_m * speed_mps**1.5
    return allowed(Rules, "Test", lanes, distance_m, teams, riders, energy, draw(st.sampled_from([1, 10])))


@settings(max_examples=30)
@given(lane_rules(), st.permutations(list(BUILT_IN) * 2), st.sampled_from(PLAYERS), SEEDS)
@example(Rules("Least energy", 2, 50, 1, 1, 1), ["solo"], "computer", 1)
@example(Rules("Slowest", 3, 1200, 1, 2, 5.3, 10), ["train"], "idle", 1)
@example(Rules("Longest", 2, 1_000_000, 1, 1, 1e9, 10), ["solo"], "computer", 1)
def test_every_lane_race_ends(rules, coaches, player, seed):
    demo = player == "computer"
    race = LaneRace(LaneSetup("test", rules, tuple(coaches[: rules.teams]), seed, "You", demo))
    race.ride([] if demo else [LaneCommand(accel=-(player == "easing"))], 90_000 // rules.step_s)
    # Other coaches gamble their riders' energy, and may get nobody home.
    assert not sane_result(race, somebody_finishes=demo and "solo" in race.setup.coaches).faults


@st.composite
def velodromes(draw):
    lap_m = draw(between(130, 600))
    return allowed(
        Velodrome,
        "Test",
        lap_m,
        draw(between(13, min(55, lap_m / 2 / (pi + 1) - 0.1))),
        draw(st.sampled_from(["wood", "concrete", "asphalt"])),
        width_m=draw(between(6, 11)),
        banking_deg=draw(st.none() | between(10, 65)),
        air=Air(draw(between(-400, 4500)), draw(between(-10, 45)), draw(between(0, 100))),
        keirin=KeirinRules(draw(between(5, 10)), draw(between(600, 1200))),
    )


RANKS, ANY_GEAR = st.sampled_from(CLASSES), st.sampled_from(GEARS)


@pytest.mark.parametrize("mode", FIELD_SIZES)
@settings(max_examples=15)
@given(velodromes(), RANKS, ANY_GEAR, st.sampled_from(PLAYERS), SEEDS, st.data())
def test_every_race_on_a_velodrome_ends_with_a_winner(mode, velodrome, rank, gear, player, seed, data):
    riders = data.draw(st.sampled_from(FIELD_SIZES[mode]))
    entrants = draw_field(seed, rank, riders, None if player == "computer" else gear)
    race = bunch_race(bunch_setup(mode, "test", velodrome, rank, entrants, seed))
    held = {"computer": [], "idle": [HANDS_OFF], "easing": [Controls(push=-1)]}[player]
    race.ride(held, 2500 * STEPS_PER_S)
    sane_result(race, somebody_finishes=True)


@pytest.mark.parametrize("mode", ["kilo", "200m"])
@settings(max_examples=15)
@given(velodromes(), RANKS, ANY_GEAR, st.sampled_from(PLAYERS))
def test_every_trial_ends_and_the_computer_sets_a_time(mode, velodrome, rank, gear, player):
    entrant = Entrant("You", "Solo", middle_rider(rank), gear, player=True)
    pacing = Pacing() if player == "computer" else None
    race = TimeTrial(TrialSetup(mode, "test", velodrome, rank, entrant, pacing=pacing))
    race.ride([TrialControls(down=player == "easing")], 1800 * STEPS_PER_S)
    sane_result(race, somebody_finishes=pacing is not None)
