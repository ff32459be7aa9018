from itertools import pairwise

import numpy as np
import pytest
from msgspec.structs import replace

from levels.catalogue import velodromes
from sim.bunch.body import Controls
from sim.core.rivals import RIVALS
from sim.track.athletes import among_equals
from sim.track.keirin import tuned
from sim.track.keirin.judgement import read_weights, weights_table
from sim.track.keirin.race import Keirin
from sim.track.legs import LEGS_FIXED
from sim.track.selfplay import evolve, novice, polish
from sim.track.selfplay.played import Played
from tests.races import keirin_setup, staged

TYRE_M, WHEEL_M = 0.025, 0.67


def test_levels_differ_in_judgement_and_never_in_legs():
    club, pro, legend = (Keirin(keirin_setup(rivals=rivals)) for rivals in RIVALS)
    for field in (*LEGS_FIXED, "mass_kg", "drag_area_m2", "strength"):
        assert list(club.riders[field]) == list(pro.riders[field]) == list(legend.riders[field])
    assert not np.allclose(club.judgements, legend.judgements)


def test_a_legend_wins_more_than_his_share_among_club_riders_and_a_club_rider_less_among_legends():
    def wins(one, rest):
        won = 0
        for seed in range(250):
            setup = replace(among_equals(keirin_setup(seed)), demo=True)
            race = Keirin(replace(setup, rivals=rest))
            race.judgements[0] = Keirin(replace(setup, rivals=one)).judgements[0]
            race.ride([], 10**6, steps_per_s=24)
            won += race.result().riders[0].number == 1
        return won

    assert wins("legend", "club") > 250 / 6 > wins("club", "legend")


def changes_of_line(offsets_m):
    """How many times he moves 0.4 m or more in a new direction."""
    changes, side, furthest_m = 0, 0, offsets_m[0]
    for offset_m in offsets_m:
        if side * (offset_m - furthest_m) > 0:
            furthest_m = offset_m
        elif abs(offset_m - furthest_m) > 0.4:
            changes, side, furthest_m = changes + 1, np.sign(offset_m - furthest_m), offset_m
    return changes


@pytest.mark.parametrize("rivals", RIVALS)
def test_rivals_do_not_weave_and_most_look_round_before_they_go(rivals):
    changes, looked = [], []
    for seed in range(12):
        race, seen = Keirin(keirin_setup(seed, player=False, rivals=rivals)), []
        while not race.riders["finish_s"].any():
            race.ride([], 30)
            seen.append(race.riders[:6].copy())
        for rider in np.array(seen).T:
            changes.append(changes_of_line(rider["offset_m"]))
            looked.append(rider["looking"].any())
    assert np.mean(changes) < 6  # once in eight seconds
    assert np.mean(looked) > 0.5


def gain_by_a_throw_m(at_m):
    def finish(at_m):
        race = staged((0, 0.3, 17.0), at_m=600)
        you = race.riders[0]
        while not you.finish_s:
            to_go_m = race.contest.distance_m - you.distance_m
            race.step([Controls(push=0 if at_m < to_go_m < at_m + 1.4 else 1), Controls()])
        return you

    plain, thrown = finish(-9), finish(at_m)
    return (plain.finish_s - thrown.finish_s) * plain.finish_mps


def test_a_throw_gains_up_to_a_third_of_a_wheel_and_an_early_one_costs():
    gains_m = {at_m: gain_by_a_throw_m(at_m) for at_m in (1.2, 2, 3, 4, 5, 6, 9, 12)}
    assert max(gains_m.values()) == pytest.approx(WHEEL_M / 3, abs=0.02)
    assert all(gains_m[at_m] > TYRE_M for at_m in (1.2, 2, 3, 4, 5, 6))
    assert gains_m[12] < gains_m[9] < -TYRE_M


def test_rivals_throw_and_legends_time_it_better():
    def reach_at_the_line_m(rivals):
        reaches_m = []
        for seed in range(25):
            race = Keirin(keirin_setup(seed, player=False, rivals=rivals))
            while race.riders["distance_m"][:6].max() < race.contest.distance_m - 12:
                race.ride([], 60)
            while not race.riders["finish_s"].any():
                race.step([])
            reaches_m.append(race.riders["reach_m"][race.riders["finish_s"].argmax()])
        return np.mean(reaches_m)

    assert 0.03 < reach_at_the_line_m("club") < reach_at_the_line_m("legend")


def test_the_simulated_person_needs_nothing_but_a_players_keys():
    setup = among_equals(keirin_setup(3, rivals="legend"))
    played, again, keys = Played(setup), Keirin(setup), []
    while not played.race.done:
        played.ride(1, reacts=True)
        you = played.race.riders[0]
        keys.append(Controls(you.push, you.steer, you.lock))
        again.step(keys[-1:])
    assert again.result().riders == played.race.result().riders
    turns = [step for step, (a, b) in enumerate(pairwise(keys), 1) if b.steer and b.steer != a.steer]
    assert turns
    assert all(step % 30 == 0 for step in turns)


def test_what_the_person_sees_changes_his_keys_a_quarter_of_a_second_later():
    races = [Played(among_equals(keirin_setup(3))) for _ in range(2)]
    for played in races:
        played.ride(1200, kick_m=0)
    races[1].ride(0, kick_m=1e6)
    for steps, differ in (30, False), (1, True):
        for played in races:
            played.ride(steps)
        assert (races[0].race.riders[0].push != races[1].race.riders[0].push) == differ


def test_self_play_is_seeded_and_moves_only_the_weights_in_use(monkeypatch):
    monkeypatch.setattr(evolve, "_STARTS", 2)
    monkeypatch.setattr(evolve, "_PAIRS", 4)
    first, again, other = (
        [*evolve.evolve([(velodromes()["outdoor-400"], "A3")], seed, 3)][-1] for seed in (1, 1, 2)
    )
    assert (first.legend == again.legend).all()
    assert (first.legend != other.legend).any()
    unused = np.isnan(read_weights(novice.WEIGHTS, unused=np.nan))
    assert not first.legend[unused].any()
    monkeypatch.setattr(polish, "_PAIRS", dict.fromkeys(polish._PAIRS, 8))
    (polished,) = polish.polish(first.legend, "legend", [(velodromes()["outdoor-400"], "A3")], 1, 1)
    assert np.linalg.norm(polished - first.legend) == pytest.approx(0.3)
    assert not polished[unused].any()
    assert weights_table(read_weights(tuned.LEGEND)) == tuned.LEGEND.strip("\n")
