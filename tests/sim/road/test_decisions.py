import math
import random
from functools import cache

import pytest
from msgspec.structs import replace

from levels.courses import courses
from levels.peloton import peloton
from sim.bunch.conditions import Weather
from sim.core import engine
from sim.core.maths import chance_of
from sim.core.table import by_field, fill_column
from sim.lab import road as lab
from sim.road import director, staff, state
from sim.road.attacks import attack_rate
from sim.road.course import TERRAINS
from sim.road.director import directors_view
from sim.road.odds import Odds
from sim.road.orders import Order
from sim.road.race import MODEL_VERSION, RoadRace
from sim.road.reading import read_course
from sim.road.setup import Plan
from tests.roads import racer, road_setup, twin_of

HILLY = "lantern-coast"
SAVE = Order("save", (3, 4), until_m=120_000)


def finished(race):
    race.ride()
    return race.fingerprint()


def test_the_model_version_pins_its_fingerprint():
    assert (MODEL_VERSION, finished(RoadRace(road_setup(HILLY, 7, Weather(6, 100, True))))) == (
        6,
        "c61fc5d8f3576d5bfb211f94752bef46",
    )


def test_compiled_and_plain_kernels_give_the_same_bits(monkeypatch):
    fast = RoadRace(road_setup(HILLY))
    fast.ride((), 2750)
    monkeypatch.setattr(engine, "compiled", lambda entry, *samples: entry)
    plain = twin_of(fast)
    assert plain.ride((), 30) == fast.ride((), 30)
    assert plain.fingerprint() == fast.fingerprint()


def test_a_bold_rider_attacks_more_often_than_his_base_rate():
    rate = attack_rate(0.5, aggression=0.8, timing=1)
    assert rate == pytest.approx(0.65)
    assert chance_of(rate * 5 / 60) == pytest.approx(1 - math.exp(-0.65 / 12), rel=1e-8)


def test_the_order_in_which_teams_decide_changes_nothing():
    shuffled = RoadRace(road_setup(HILLY))
    fill_column(shuffled.tables.turns, "index", random.Random(1).sample(range(22), 22))
    assert finished(shuffled) == finished(RoadRace(road_setup(HILLY)))


def test_names_and_having_a_director_change_nothing():
    renamed = tuple(
        replace(
            team, name=f"Team {99 - index}", riders=tuple(replace(each, name="X") for each in team.riders)
        )
        for index, team in enumerate(peloton())
    )
    assert finished(RoadRace(road_setup(HILLY, teams=renamed, player_team=5))) == finished(
        RoadRace(road_setup(HILLY))
    )


def test_identical_squads_get_identical_plans():
    twins = (peloton()[0], *peloton()[1:5], replace(peloton()[0], name="Twin"))
    roles = by_field(RoadRace(road_setup(HILLY, teams=twins)).riders)["role"]
    assert roles[:8] == roles[-8:]


@pytest.mark.parametrize("ticks", [3, 900, 2400, 2800, 2700])
def test_a_rivals_hidden_reserves_change_no_decision(ticks):
    honest = RoadRace(road_setup(HILLY))
    honest.ride((), ticks)
    for team in (0, 7, 15):
        races = [twin_of(honest) for _ in range(2)]
        for rival in (rider for rider in races[1].riders if rider.team != team):
            rival.reserve_j, rival.glycogen, rival.form, rival.cp_w, rival.dropped = 0, 0.1, 0.8, 200, True
        decisions = []
        for race in races:
            race.ride((), 1)
            decisions.append([(rider.mode, rider.intensity) for rider in race.riders if rider.team == team])
        assert decisions[0] == decisions[1]


def test_rivals_know_a_riders_reputation_and_only_his_staff_knows_better():
    underrated, rivals = [replace(racer(sprint=90), hype=-20)], [racer(sprint=80)] * 50
    odds = Odds([*underrated, *rivals], read_course(courses()["salt-marshes"]))
    assert odds.public[0] == min(odds.public)
    assert staff.staff_plan(underrated, odds).doctrine == "sprint"


@pytest.mark.parametrize(("level", "doctrine"), [("salt-marshes", "sprint"), (HILLY, "finale")])
def test_a_staff_races_to_win_only_with_a_contender(level, doctrine):
    reading, riders = read_course(courses()[level]), peloton()[0].riders
    plan, outclassed = (
        staff.staff_plan(riders, Odds([*riders, *[racer(rivals)] * 50], reading)) for rivals in (0, 100)
    )
    assert (plan.doctrine, outclassed.doctrine) == (doctrine, "offensive")
    assert bool(plan.zones) == (level == HILLY)
    assert all(zone.to_m > reading.finale_from_m for zone in plan.zones)


def test_the_players_plan_goes_through_the_same_decisions():
    def attacks(roles):
        setups = (
            road_setup(HILLY, seed, player_team=0, player_plan=Plan("offensive", roles)) for seed in range(6)
        )
        return sum(
            event.kind == "attack" and event.rider < 8 for s in setups for event in RoadRace(s).ride((), 100)
        )

    assert attacks(("leader",) + ("free",) * 7) > attacks(("leader",) + ("domestique",) * 7) == 0


def test_slicing_playback_and_looking_change_nothing():
    whole, sliced = (RoadRace(road_setup(HILLY, player_team=2)) for _ in range(2))
    events, chance = sliced.ride([SAVE], 1), random.Random(2)
    while not sliced.done:
        events += sliced.ride((), chance.choice((1, 2, 7, 300)))
        directors_view(sliced.tables, chance.randrange(22))
    assert whole.ride([SAVE]) == events
    assert (whole.result(), whole.radio.air) == (sliced.result(), sliced.radio.air)


@pytest.mark.parametrize("ticks", [1, 1000, 2700])
def test_saving_and_loading_mid_race_changes_nothing(ticks):
    race = RoadRace(road_setup(HILLY, player_team=2))
    race.ride([replace(SAVE, until_m=5000)], ticks)
    resumed = twin_of(race)
    assert resumed.ride() == race.ride()
    assert (resumed.result(), resumed.radio.air) == (race.result(), race.radio.air)


def test_the_directors_view_has_no_power_speed_or_reserve_in_it():
    fields = {*director.DirectorsView.__struct_fields__, *director.GroupNews.__struct_fields__}
    fields |= set(director.RiderNews.__struct_fields__)
    of_groups = {"to_go_m", "gap_s", "size", "source", "age_s", "own", "rivals"}
    assert fields == {"time_s", "groups", "riders", "status", "feeling", *of_groups}


def test_a_break_out_of_sight_is_known_from_an_ageing_bulletin_and_feelings_come_every_three_minutes():
    race = RoadRace(road_setup())
    race.ride((), 600)
    team = next(team for team in range(22) if not any(r.breakaway for r in race.riders if r.team == team))
    ages_s, felt_s = [], []
    for _ in range(72):
        race.ride((), 1)
        view = directors_view(race.tables, team)
        front = view.groups[0]
        assert (front.source, front.own, view.groups[1].source) == ("bulletin", (), "seen")
        assert front.to_go_m == pytest.approx(
            race.contest.distance_m - race.tables.groups[0].front_m, abs=4 * front.age_s + 0.01
        )
        assert len({rider.age_s for rider in view.riders}) == 8
        ages_s.append(front.age_s)
        felt_s.append(view.riders[0].age_s)
    assert (max(ages_s), max(felt_s)) == (55, 175)
    assert view.riders[0].feeling in state.FEELINGS


def test_meeting_a_straggler_from_the_break_does_not_hide_the_rest_of_it():
    race = next(
        race
        for seed in range(1, 9)
        if (race := RoadRace(road_setup(seed=seed, incidents=False))).ride((), 601)
        and 2 < race.tables.groups[0].riders < 10 < race.tables.groups[1].riders
    )
    team = next(team for team in range(22) if not any(r.breakaway for r in race.riders if r.team == team))
    front, bunch = race.tables.groups[:2]
    race.riders[race.tables.members[front.riders - 1].index].distance_m = bunch.front_m
    race.ride((), 1)
    assert [group.source for group in directors_view(race.tables, team).groups[:2]] == ["bulletin", "seen"]


def test_the_alternate_takes_over_from_a_leader_who_abandons():
    plan = Plan("finale", ("leader", "domestique", "alternate") + ("free",) * 5)
    race = RoadRace(road_setup(HILLY, player_team=0, player_plan=plan))
    race.riders[0].status = state.CRASHED_OUT
    race.ride((), 1)
    assert (race.tables.squads[0].leader, race.riders[2].role) == (2, state.LEADER)


def test_finishes_are_announced_in_the_order_of_the_result():
    race = RoadRace(road_setup())
    finishers = [event.rider + 1 for event in race.ride() if event.kind == "finish"]
    assert finishers == [rider.number for rider in race.result().riders if rider.time_s]
    assert len({rider.time_s for rider in race.result().riders if rider.time_s}) == len(finishers)


def test_a_breakaway_winner_was_never_with_the_peloton_again():
    race = next(
        race
        for seed in range(40)
        if (race := RoadRace(road_setup("pic-des-aigles", seed))).ride() and race.result().riders[0].breakaway
    )
    winner, again = race.result().riders[0].number - 1, RoadRace(race.setup)
    again.ride((), 400)
    while not again.contest.won_s:
        assert again.tables.groups[again.riders[winner].group].best_rank > 6 or again.riders[winner].rank <= 6
        again.ride((), 10)


def lab_setups(terrain):
    chosen = {name: course for name, course in courses().items() if read_course(course).terrain == terrain}
    return lab.setups(chosen, peloton(), 1, 60)


@cache
def lab_results(terrain):
    return [lab.ride(setup) for setup in lab_setups(terrain)]


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_seeded_sample_of_the_lab_meets_every_target(terrain):
    measures = lab.measure(terrain, lab_results(terrain))
    assert [measure for measure in measures if not measure.met] == []
    assert sum(measure.verdict == "met" for measure in measures) >= 7


def test_a_strong_wind_on_the_flat_is_no_lottery():
    windy = (replace(setup, weather=replace(setup.weather, wind_mps=7)) for setup in lab_setups("flat"))
    measures = lab.measure("flat", [lab.ride(setup) for setup in windy])
    assert [measure.verdict for measure in measures if "wind" in measure.name] == ["met"]


def test_the_lab_judges_nothing_under_20_races_and_only_a_whole_interval_misses():
    results = lab_results("flat")[:20]
    assert {measure.verdict for measure in lab.measure("mountain", results[:19])} == {"too few races", ""}
    speed, bunch, *_ = lab.measure("mountain", results)
    assert (bunch.verdict, speed._replace(high=speed.value - 0.01).verdict) == ("MISSED", "met")
    hits = round(bunch.value / 5)
    for bound in (limit / 100 for limit in bunch.interval if 0 < limit < 100):
        assert abs(hits / 20 - bound) / math.sqrt(bound * (1 - bound) / 20) == pytest.approx(1.96)
