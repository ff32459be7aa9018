from itertools import pairwise
from types import SimpleNamespace

import pytest

from levels.catalogue import velodromes
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.rivals import RIVALS
from sim.core.table import by_field
from sim.lab import unpaced as lab
from sim.lab import unpaced_styles
from sim.track.athletes import among_equals
from sim.track.legs import LEGS_FIXED
from sim.track.selfplay.unpaced_evolve import evolve_duel, person_against
from sim.track.selfplay.unpaced_person import PlayedUnpaced
from sim.track.unpaced.race import Unpaced
from sim.track.unpaced.tactics import press_keys_or_ease

BOARDS = velodromes()["indoor-250"]
COARSE = 24  # steps a second


def setups(mode, rivals, races):
    return list(lab.setups(mode, "", BOARDS, "A3", 1, races, rivals))


def wins(mode, rivals, races, **way):
    results = (PlayedUnpaced(among_equals(each), **way).play(COARSE) for each in setups(mode, rivals, races))
    return sum(result.player.place == 1 for result in results) / races


def test_one_jump_beats_club_sprinters_but_only_skill_beats_legends():
    assert wins("sprint", "club", 20, kick_m=270) >= 0.6
    fixed = max(wins("sprint", "legend", 20, kick_m=kick_m, steers=True) for kick_m in (240, 300, 330, 400))
    assert fixed <= 0.45
    assert wins("sprint", "legend", 40, reacts=True) >= fixed + 0.1


def test_a_club_sprinter_often_beats_a_long_jump():
    assert wins("sprint", "club", 30, kick_m=330, steers=True) <= 0.7


def test_an_elimination_is_much_easier_among_club_riders():
    club, pro, legend = (wins("elimination", rivals, 80, reacts=True) for rivals in RIVALS)
    assert club > max(pro, legend) + 0.1


def test_levels_differ_in_judgement_and_never_in_legs():
    club, legend = (
        by_field(Unpaced(*setups("elimination", level, 1)).riders) for level in ("club", "legend")
    )
    assert all(club[name] == legend[name] for name in (*LEGS_FIXED, "mass_kg", "drag_area_m2"))
    assert club["noticed_mps"] != legend["noticed_mps"]


@pytest.mark.parametrize("rivals", RIVALS)
def test_sprinters_look_before_they_go_throw_at_the_line_and_do_not_weave(rivals):
    looks = throws = 0
    for setup in setups("sprint", rivals, 4):
        race, seen = Unpaced(setup), []
        while not all(rider.finish_s for rider in race.riders):
            race.ride([], 3, COARSE)
            seen.append(race.riders.copy())
        first = min(range(2), key=lambda index: sum(not rows[index].sprinting for rows in seen))
        looks += any(rows[first].looking for rows in seen)
        throws += any(rider.reach_m > 0.1 for rows in seen for rider in rows)
        for index in range(2):
            ways = [rows[index].drift_mps > 0 for rows in seen if abs(rows[index].drift_mps) > 1]
            assert sum(one != other for one, other in pairwise(ways)) <= 7
        assert not any(rows[0].looking and rows[0].sprinting for rows in seen)
    assert (looks >= 3, throws >= 3) == (True, True)


def test_riders_throw_at_an_elimination_line_only_when_it_is_close():
    gaps_m = []
    for setup in setups("elimination", "legend", 5):
        race = Unpaced(setup)
        while race.contest.next_line_m < race.contest.distance_m:
            race.ride([], 6, COARSE)
            racing = [rider for rider in race.riders if not rider.out_s and not rider.fallen]
            back_m = min(rider.distance_m for rider in racing)
            gaps_m += [rider.distance_m - back_m for rider in racing if rider.reach_m > 0]
    assert gaps_m
    assert max(gaps_m) < 2.5


def test_a_legend_who_is_jumped_from_far_out_saves_his_legs_on_the_wheel():
    races = (Unpaced(among_equals(setup)) for setup in setups("sprint", "legend", 9))
    race = next(race for race in races if race.contest.leader == 0)
    you, rival = race.riders
    while you.distance_m < 400:
        race.ride([Controls(push=1) if you.distance_m > 200 else HANDS_OFF], 12)
    assert (rival.shelter > 0.2, rival.force_fatigue < you.force_fatigue) == (True, True)


def test_sharing_the_start_between_jumps_gives_the_same_matches_as_riding_each_whole():
    (setup,) = setups("sprint", "club", 1)
    whole = {
        name: PlayedUnpaced(among_equals(setup), **way).play()
        for name, way in unpaced_styles.styles("sprint").items()
    }
    assert unpaced_styles.ride(setup) == whole
    assert {"reactive", "kick-330", "wheel-kick-330"} < set(whole)
    assert {len(result.heats) for result in whole.values()} == {2, 3}


def test_the_lab_finds_the_fixed_way_that_won_most():
    def race(*winners):
        return {
            name: SimpleNamespace(mode="sprint", player=SimpleNamespace(place=1 if name in winners else 2))
            for name in unpaced_styles.styles("sprint")
        }

    races = [race("reactive", "kick-300", "kick-200"), race("reactive", "kick-200"), race("reactive"), race()]
    best, reacting, gain = unpaced_styles.measure(races, "legend")[2:]
    assert ("(kick-200)" in best.name, best.value, best.met) == (True, 50, False)
    assert (reacting.value, gain.value) == (75, 25)


def test_self_play_repeats_from_its_seed(monkeypatch):
    monkeypatch.setattr("sim.track.selfplay.unpaced_evolve._STARTS", 4)
    first, second = (list(evolve_duel([BOARDS], 1, 3, 10)) for _ in range(2))
    assert first == second
    assert first[-1]["legend"] != first[0]["legend"]
    assert len({tuple(first[-1][person_against(level)].values()) for level in RIVALS}) == len(RIVALS)


def test_a_rider_who_eased_before_an_elimination_line_does_not_brake_all_the_way_to_it():
    race = Unpaced(*setups("elimination", "club", 1))
    rider = race.riders[0]
    rider.distance_m, rider.push = race.contest.next_line_m - 10, -1
    rider.pace_mps, rider.pace_effort = rider.speed_mps + 1, 1.0
    press_keys_or_ease(race.contest, rider)
    assert rider.push == 0


def test_a_rider_surprised_near_an_elimination_line_keeps_his_throw_for_the_right_moment():
    race = Unpaced(*setups("elimination", "club", 1))
    rider, presses = race.riders[0], []
    rider.close_call, rider.throw_early_s, rider.speed_mps = True, 0.0, 15.0
    for to_line_m in (12, 8, 4, 3):
        rider.distance_m = race.contest.next_line_m - to_line_m
        press_keys_or_ease(race.contest, rider)
        presses.append(rider.push)
    assert presses == [0, 0, 0, 1]  # a throw takes 0.22 s, which is 3.3 m
