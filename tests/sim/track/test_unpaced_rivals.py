from itertools import pairwise

import pytest

from levels.catalogue import velodromes
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.table import by_field
from sim.lab import unpaced as lab
from sim.lab import unpaced_styles
from sim.track.athletes import among_equals
from sim.track.legs import LEGS_FIXED
from sim.track.selfplay.unpaced_evolve import evolve_duel
from sim.track.selfplay.unpaced_person import PlayedUnpaced
from sim.track.setup import RIVALS
from sim.track.unpaced.judgement import DUEL, NOVICE
from sim.track.unpaced.race import Unpaced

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


def test_an_elimination_is_harder_among_legends():
    assert wins("elimination", "club", 100, reacts=True) > wins("elimination", "legend", 100, reacts=True)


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


def test_the_lab_names_its_styles_and_finds_the_best():
    rides = unpaced_styles.ride(*setups("sprint", "club", 1))
    assert {"reactive", "kick-330", "wheel-kick-330"} < set(rides)
    best = unpaced_styles.measure([rides], "club")[2]
    assert best.value == 100 * any(each.player.place == 1 for name, each in rides.items() if "kick" in name)


def test_self_play_repeats_from_its_seed(monkeypatch):
    monkeypatch.setattr("sim.track.selfplay.unpaced_evolve._STARTS", 4)
    first, second = (list(evolve_duel([BOARDS], 1, 2, 10)) for _ in range(2))
    assert first == second
    assert first[-1]["legend"] != {name: NOVICE[name] for name in DUEL}
