import math

import pytest
from msgspec.structs import replace

from levels.courses import courses
from sim.core.events import Event
from sim.road.reading import read_course
from sim.road.result import Passing, RoadPlacing, RoadResult
from sim.road.setup import Line, RoadSetup, Tally, Team
from sim.stage_race import on_the_road
from sim.stage_race.prizes import lines_of
from sim.stage_race.scoring import enter_road, enter_time_trial
from sim.stage_race.standings import Standings
from tests.roads import CALM, even_road, racer

SPRINT = Line("sprint", 3000.0, (20, 17, 15), bonuses_s=(3, 2, 1))
BARE_FINISH = Passing(Line("finish", 40_000.0, (0,)), ())


def result(times_s, terrain="hilly", lines=()):
    """`times_s` is by rider, in finishing order."""
    placings = tuple(
        RoadPlacing(
            place=place, name="Rider", team="Team", player=False, status="finished" if time_s else "crashed",
            time_s=time_s, number=rider + 1, seeding=1, breakaway=False, finish_mps=0, finish_offset_m=None,
        )
        for place, (rider, time_s) in enumerate(times_s.items(), 1)
    )  # fmt: skip
    return RoadResult(
        mode="road", level="test", seed=1, distance_m=40_000, ranked=False, fingerprint="", riders=placings,
        terrain=terrain, wind_mps=0, wind_from_deg=0, rain=False, team_days=(), lines=lines,
    )  # fmt: skip


def after(*results):
    riders = range(len(results[0].riders))
    standings = Standings(dict.fromkeys(riders, 0.0))
    for each in results:
        enter_road(standings, riders, each, staged=True)
    return standings


def order(standings, jersey="overall"):
    return [rider for rider, _ in standings.ranking(jersey)]


def together(*riders, lines=()):
    return result(dict.fromkeys(riders, 1000.0), lines=(*lines, BARE_FINISH))


def test_a_stage_gives_points_and_bonuses_at_its_lines_and_at_its_finish():
    summit = Passing(Line("summit", 9000.0, mountain_points=(5, 3), category="2"), (3, 4))
    lines = (Passing(SPRINT, (4, 3, 1)), summit)
    standings = after(result({0: 1000.4, 1: 1001.2, 2: 1030.0, 3: 1030.5}, lines=lines))
    assert standings.times_s == {0: 1000 - 10 - 1, 1: 1000 - 6, 2: 1030 - 4 - 2, 3: 1030 - 3}
    assert standings.ranking("points") == [(0, 30 + 15), (3, 19 + 20), (2, 22 + 17), (1, 25)]
    assert standings.ranking("mountains") == [(2, 5), (3, 3)]
    assert standings.latest_s == {0: 1000, 1: 1000, 2: 1030, 3: 1030}
    assert standings.leaders == [{"overall": 0, "points": 0, "mountains": 2}]


@pytest.mark.parametrize(("terrain", "gap_s"), [("flat", 0), ("hilly", 2)])
def test_a_split_of_two_seconds_counts_only_off_the_flat(terrain, gap_s):
    standings = after(result({0: 1000.0, 1: 1002.0}, terrain, (BARE_FINISH,)))
    assert standings.ranking("overall")[1].value == gap_s


def test_a_tie_overall_goes_by_hundredths_then_the_sum_of_places_then_the_last_stage():
    assert order(after(together(0, 1, 2), together(2, 0, 1))) == [0, 2, 1]
    standings = after(together(0, 1, 2), together(2, 1, 0))
    assert order(standings) == [2, 1, 0]
    enter_time_trial(standings, {0: 600.10, 1: 600.95, 2: 600.50}, 9000)
    for _ in range(3):
        enter_road(standings, range(3), together(1, 2, 0), staged=True)
    assert standings.ranking("overall") == [(0, 0), (2, 0), (1, 0)]


@pytest.mark.parametrize(
    ("jersey", "firsts"),
    [("points", [(), ("sprint", "sprint"), ("finish",), ()]), ("mountains", [(), ("2", "2"), ("HC",), ()])],
)
def test_a_tie_on_points_goes_by_the_greater_wins_and_then_by_the_overall(jersey, firsts):
    tallies = {rider: Tally(points=9, mountain_points=9, firsts=won) for rider, won in enumerate(firsts)}
    assert order(Standings({3: 0, 0: 5, 1: 6, 2: 7}, tallies=tallies), jersey) == [2, 1, 3, 0]


def test_a_rider_wears_one_jersey_and_lends_the_rest_to_the_next_in_line():
    tallies = {0: Tally(True, 90, 90), 1: Tally(True, 50, 50), 2: Tally(False, 9, 9), 3: Tally(True)}
    standings = Standings({0: 0, 1: 5, 2: 6, 3: 7}, [[0]], tallies=tallies)
    assert standings.wearers() == {"overall": 0, "points": 1, "mountains": 2, "young": 3}
    assert standings.ranking("young") == [(0, 0), (1, 5), (3, 7)]
    assert replace(standings, stages=[]).wearers() == {}


def test_whoever_leaves_the_race_leaves_every_classification():
    times_s = dict.fromkeys(range(4), 1000.0) | {4: 1201.0, 5: None}
    standings = after(result(times_s, lines=(Passing(SPRINT, (6, 5, 1)),)))
    assert (standings.out, standings.left_on) == ({4: "time-cut", 5: "crashed"}, {4: 1, 5: 1})
    assert order(standings, "points") == order(standings) == [0, 1, 2, 3]


def test_too_many_outside_the_cut_go_on_without_their_points():
    standings = after(result({0: 1000.0, 1: 1000.0, 2: 1300.0, 3: 1300.0}))
    assert (order(standings), order(standings, "points"), standings.out) == ([0, 1, 2, 3], [0, 1], {})


def test_the_virtual_overall_counts_gaps_and_bonuses_and_leaves_out_the_unaccounted_for():
    racers = tuple(replace(racer(), behind_s=each) for each in (0.0, 20.001, 20.002, 90.003))
    team = Team("Team", ("000000",) * 3, racers)
    setup = RoadSetup("test", even_road(), (team,), CALM, 1, stage=True, lines=(SPRINT,))
    gaps_s = [18.0, math.nan, 0.0, 0.0]
    assert on_the_road.virtual(setup, gaps_s).ranking("overall") == [(0, 0), (2, 2), (3, 72)]
    standings = on_the_road.virtual(setup, gaps_s, [Event(9, "prime", 2, 0), Event(9, "gate", 3, 0)])
    assert standings.ranking("overall") == [(2, 0), (0, 1), (3, 71)]
    assert standings.ranking("points") == [(2, 20), (3, 17)]


@pytest.mark.parametrize("level", ["salt-marshes", "seven-ridges", "lone-giant", "miners-road"])
def test_a_stage_has_one_sprint_on_easy_road_and_a_line_on_its_hardest_climb(level):
    course = courses()[level]
    lines, climbs = lines_of(course), read_course(course).climbs
    (sprint,) = (line for line in lines if line.kind == "sprint")
    assert not any(climb.from_m < sprint.at_m <= climb.to_m for climb in climbs)
    assert course.surfaces[round(sprint.at_m / course.stretch_m) - 1] == 0
    for climb in sorted(climbs, key=lambda climb: climb.difficulty)[-1:]:
        assert any(abs(line.at_m - climb.to_m) < 1000 and line.category == climb.category for line in lines)
    assert bool(lines[-1].mountain_points) == (level == "lone-giant")
