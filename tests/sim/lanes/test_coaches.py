import os
from functools import partial
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from levels.lanes import lane_levels
from sim.lab import lanes as lab
from sim.lanes import race as lane_race
from sim.lanes.coaches import BUILT_IN, built_in, compiled
from sim.lanes.race import MODEL_VERSION, LaneRace
from sim.lanes.rules import LaneSetup
from sim.lanes.tournament import CoachEntry, blocks, ride_block, standings
from tests.lanes import Puppet

OLYMPIC, DASH = lane_levels()["olympic"], lane_levels()["dash"]


def ridden(names, rules=OLYMPIC, seed=1, coaches=None):
    race = LaneRace(LaneSetup("", rules, tuple(names), seed), coaches)
    race.ride()
    return race.result()


def tournament(names, races, size=20, rules=OLYMPIC):
    entrants = [CoachEntry(name, partial(built_in, name)) for name in names]
    return [result for block in blocks("", rules, entrants, 1, races, size) for result in ride_block(block)]


def test_the_model_version_pins_its_fingerprint():
    assert (MODEL_VERSION, ridden(BUILT_IN, replace(DASH, teams=6, lanes=30)).fingerprint) == (
        2,
        "111eab7a29706eeb46872dab4e7a3ed5",
    )


def test_compiled_and_plain_kernels_give_the_same_bits(monkeypatch):
    rules = replace(DASH, teams=6, riders=2, distance_m=400, energy=11_000)
    fast = ridden(BUILT_IN, rules)
    for module in (lane_race, compiled):
        monkeypatch.setattr(module, "compiled", lambda entry, *samples: entry)
    assert ridden(BUILT_IN, rules) == fast


@pytest.mark.parametrize("seed", range(4))
def test_alone_solo_and_train_are_near_their_optima(seed):
    assert 19_625 < ridden(["solo"], seed=seed).riders[0].time_s < 1.002 * 19_625
    assert 15_556 < ridden(["train"], seed=seed).riders[0].time_s < 1.01 * 15_556


def test_the_labs_optima_are_the_closed_forms():
    assert (OLYMPIC.solo_s, lab.best_train_s(OLYMPIC), lab.full_draft_s(OLYMPIC)) == pytest.approx(
        (19_625, 15_556, 15_472), abs=1
    )


def test_a_train_spends_three_riders_and_a_paceline_brings_all_four_home_evenly():
    train, paceline = (ridden([name]).riders for name in ("train", "paceline"))
    assert [(rider.number, rider.status) for rider in train] == [
        (4, "finished"),
        *((n, "abandoned") for n in (3, 2, 1)),
    ]
    assert [rider.draft_share(5e6) for rider in paceline] == pytest.approx([0.3 * 3 / 4] * 4, abs=0.005)


def test_no_team_comes_to_a_stop_with_energy_left():
    for seed in (*range(100), 366, 1244):
        riders = ridden(["train", "paceline", "wheelsucker"], DASH, seed).riders
        assert [each for each in riders if not each.time_s and each.energy > 0.01 * DASH.energy] == [], seed


def test_a_wheelsucker_outsprints_the_train_that_towed_it_and_a_blocker_delays_it():
    assert ridden(["train", "wheelsucker"]).points == {"train": 0, "wheelsucker": 9}
    blocked_s = next(rider.time_s for rider in ridden(["train", "blocker"]).riders if rider.team == "train")
    assert blocked_s > ridden(["train"]).riders[0].time_s + 30


def test_the_diplomat_learns_to_shake_off_a_freeloader_and_forgets_with_each_block():
    results = tournament(["diplomat", "wheelsucker"], 6, size=3)
    assert [result.riders[0].team for result in results] == ["wheelsucker", "diplomat", "diplomat"] * 2


def test_nobody_beats_a_full_draft_and_every_coach_rides_differently():
    results = tournament(BUILT_IN, 6)
    assert min(result.riders[0].time_s for result in results) > 15_472
    assert [standing.races for standing in standings(list(BUILT_IN), results)] == [5] * 6
    assert not any(result.faults for result in results)
    against_a_train = [
        [ridden([name, "train"], seed=seed).fingerprint for seed in range(3)] for name in BUILT_IN
    ]
    assert all(first != second for first, second in combinations(against_a_train, 2))


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    "change", [{"step_s": 10}, {"riders": 1}, {"riders": 9, "distance_m": 20_000, "energy": 5e5}]
)
def test_every_coach_gets_a_rider_home_under_other_rules(name, change):
    rules = replace(OLYMPIC, **change)
    assert ridden([name], rules).riders[0].time_s < 1.02 * rules.solo_s


def test_the_standings_count_medals_and_give_a_normal_interval():
    results = tournament(["train", "paceline", "wheelsucker"], 30, rules=DASH)
    table = standings(["train", "paceline", "wheelsucker"], results)
    points = [result.points[table[0].name] for result in results]
    reach = 1.96 * np.std(points, ddof=1) / 30**0.5
    assert table[0].interval == pytest.approx((fmean(points) - reach, fmean(points) + reach))
    assert [5 * each.gold + 3 * each.silver + each.bronze for each in table] == pytest.approx(
        [30 * each.mean_points for each in table]
    )


@pytest.mark.parametrize(
    "nonsense",
    [
        "go",
        7,
        [(1, 0)],
        [(1, 0, 0)] * 4,
        [(float("nan"), 0)] * 4,
        [(1, 2)] * 4,
        [(1, 0.5)] * 4,
        [None] * 4,
        {1: 2},
    ],
)
def test_on_nonsense_a_coachs_riders_hold_their_speed_and_the_race_goes_on(nonsense):
    puppet = Puppet([(1, 0)] * 4)
    race = LaneRace(LaneSetup("", DASH, ("bad", "solo"), 1), [puppet, built_in("solo")])
    race.ride((), 8)
    puppet.given = nonsense
    race.ride()
    assert race.riders["speed_mps"][:4].tolist() == [8] * 4
    assert (race.result().faults["bad"].time_s, race.result().points["solo"]) == (8, 9)


def test_a_coach_can_alter_neither_the_race_nor_what_another_sees():
    class Vandal:
        def orders(self, race):
            with pytest.raises(ValueError, match="read-only"):
                race.own[0].energy = 1e9
            with pytest.raises(ValueError, match="WRITEABLE"):
                race.riders.flags.writeable = True
            np.asarray(race.riders.base.obj)[:] = 0

    names = ("other", "train")
    with_vandal = ridden(names, DASH, coaches=[Vandal(), built_in("train")])
    assert with_vandal == ridden(names, DASH, coaches=[Puppet(), built_in("train")])


@pytest.mark.parametrize("nonsense", [(1, 2), (float("nan"), 0)])
def test_the_players_order_outlives_his_coachs_nonsense(nonsense):
    race = LaneRace(LaneSetup("", DASH, ("a",), 1, "You"), [Puppet([nonsense] * 4)])
    race.step([lane_race.LaneCommand(1, 0)])
    assert [rider.speed_mps for rider in race.riders] == [0, 0, 0, 1]
    assert race.result().faults["a"].count == 1


def test_a_leader_holds_a_follower_who_stays_put_but_not_one_who_runs_on():
    assert lab.seconds_held(lab.Leader(guesses=False), lab.Follower(None, runs=False)) == 120
    assert lab.seconds_held(lab.Leader(guesses=False), lab.Follower(None, runs=True)) < 5


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", os.environ["SDL_AUDIODRIVER"])  # importing pettingzoo overwrites it
    from sim.lanes.environment import LaneEnv

    return partial(LaneEnv, DASH)


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_environment_passes_pettingzoos_api_and_seed_tests(environment):
    from pettingzoo.test import parallel_api_test, parallel_seed_test

    parallel_api_test(environment(), num_cycles=1000)
    parallel_seed_test(environment)


def test_the_environment_rewards_the_medals(environment):
    env, totals = environment(), {}
    seen, _ = env.reset(seed=3)
    while env.agents:
        speeds = {"team_0": 8, "team_1": 9, "team_2": 12}
        actions = {
            agent: np.array([[speeds[agent] > 25 * row[2] + 0.5, 0] for row in seen[agent][:4]])
            for agent in env.agents
        }
        seen, rewards, ended, cut_short, _ = env.step(actions)
        assert all(env.observation_space(agent).contains(seen[agent]) for agent in seen)
        totals = {agent: totals.get(agent, 0) + reward for agent, reward in rewards.items()}
    assert (totals, set(ended.values()), set(cut_short.values())) == (
        {"team_0": 0, "team_1": 9, "team_2": 0},
        {True},
        {False},
    )
