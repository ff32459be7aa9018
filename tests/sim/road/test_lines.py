from statistics import fmean

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from levels.peloton import peloton
from sim.bunch.body import Controls
from sim.road.race import RoadRace
from sim.road.saddle import Bars, Effort, Saddle
from sim.road.setup import Line, Plan, RoadSetup, Team
from sim.road.view import field_in
from tests.roads import CALM, even_road, racer

ROAD = even_road(12)
SPRINT = Line("sprint", 3000.0, (9, 8, 7, 6, 5, 4, 3, 2, 1), bonuses_s=(3, 2, 1))
SUMMIT = Line("summit", 5000.0, mountain_points=(2, 1), category="3")
FINISH = Line("finish", 12_000.0, (3, 2, 1))


def bunch(seed=1, **changes):
    setup = RoadSetup(
        "test", ROAD, peloton()[:4], CALM, seed, incidents=False, lines=(SPRINT, SUMMIT, FINISH)
    )
    return replace(setup, **changes)


def hunted(aim, seed, player=False, sprint=60):
    """Thirty alike, none of whom wants the break. Only the first can have an aim."""
    riders = [replace(racer(sprint=sprint), aim=aim), *[racer()] * 29]
    teams = tuple(Team("Team", ("000000",) * 3, (each,), Plan("offensive", ("leader",))) for each in riders)
    # So long that the lines come before the finale
    return bunch(
        seed, teams=teams, course=even_road(60), lines=(SPRINT, SUMMIT), player_team=0 if player else None
    )


def to_past(race, at_m, commands=()):
    events = race.ride(commands, 1)
    while field_in(race.view()).distance_m.min() < at_m:
        events += race.ride((), 32 if race.holds_bars else 1)
    return events


@pytest.mark.parametrize("bars", [False, True])
def test_a_lines_order_and_times_are_those_of_the_riders_as_they_are_shown(bars):
    race = RoadRace(bunch(player_team=0))
    race.ride((), 35)
    events, views = race.step([Saddle(0), Bars(bars)]), []
    while not views or field_in(views[-1]).distance_m.min() < SPRINT.at_m + 100:
        events += race.step(())
        views.append(race.view())
    assert bool(race.contest.handed) == bars
    distances_m = np.array([field_in(view).distance_m for view in views]).T
    seen_s = [np.interp(SPRINT.at_m, his, [view.time_s for view in views]) for his in distances_m]
    scorers = [event for event in events if event.kind in ("prime", "gate")]
    assert [event.kind for event in scorers] == ["prime"] + ["gate"] * 8
    assert [event.rider for event in scorers] == np.argsort(seen_s, kind="stable")[:9].tolist()
    assert [event.time_s for event in scorers] == pytest.approx(sorted(seen_s)[:9], abs=0.01)
    assert race.result().lines[0].numbers == tuple(event.rider + 1 for event in scorers)


def test_the_result_has_every_line_and_the_finish_has_the_races_order():
    race = RoadRace(bunch())
    firsts = [(event.other, event.rider + 1) for event in race.ride() if event.kind == "prime"]
    result = race.result()
    assert [len(passing.numbers) for passing in result.lines] == [9, 2, 3]
    assert firsts == [(0, result.lines[0].numbers[0]), (1, result.lines[1].numbers[0])]
    assert result.lines[2].numbers == tuple(rider.number for rider in result.riders[:3])


@pytest.mark.parametrize("bars", [False, True])
@pytest.mark.parametrize(("aim", "line"), [("points", 0), ("mountains", 1)])
def test_a_hunter_takes_his_own_kind_of_line_and_pays_for_it(aim, line, bars):
    def outcome(aim, seed):
        setup = hunted(aim, seed)
        race = RoadRace(replace(setup, player_team=29))
        while race.riders[0].distance_m < setup.lines[line].at_m - 500:
            race.step(())
        to_past(race, setup.lines[line].at_m, [Saddle(0), Bars(bars)])
        return race.result().lines[line].numbers[:1] == (1,), race.reserve_share(0)

    other = "mountains" if aim == "points" else "points"
    seeds = range(2 if bars else 6)
    (won, left), (won_idly, left_idly) = (
        zip(*(outcome(each, seed) for seed in seeds), strict=True) for each in (aim, other)
    )
    assert sum(won) >= len(seeds) - 1 > sum(won_idly) - 1
    assert fmean(left) < fmean(left_idly) - 0.05


def test_a_hunter_goes_back_to_the_bunch_afterwards():
    race = RoadRace(hunted("points", 1))
    to_past(race, SUMMIT.at_m + 1000)
    assert (race.result().lines[0].numbers[0], race.contest.groups) == (1, 1)


@pytest.mark.parametrize("bars", [False, True])
def test_the_player_wins_a_line_by_going_for_it_and_not_by_sitting(bars):
    def first(goes):
        race = RoadRace(hunted("stage", 3, player=True))
        race.ride([Saddle(0), Effort("sit", 0)], 1)
        while race.riders[0].distance_m < SPRINT.at_m - 400:
            race.step(())
        keys = [Bars(True), Controls(1, 1, False)] if bars else [Effort("attack")]
        to_past(race, SPRINT.at_m, keys if goes else ())
        return race.result().lines[0].numbers[0] == 1

    assert (first(True), first(False)) == (True, False)


def test_a_race_saved_among_its_scorers_goes_on_to_the_same_result():
    setup = bunch(player_team=0)
    race = RoadRace(setup)
    race.ride((), 35)
    race.step([Saddle(0), Bars(True)])
    while race.tables.banners[0].announced < 3:
        race.step(())
    twin = RoadRace(setup)
    twin.restore(race.snapshot())
    assert twin.ride([Bars(False)]) == race.ride([Bars(False)])
    assert twin.result() == race.result()


@pytest.mark.parametrize(
    ("table", "field", "value"),
    [
        ("banners", "crossed", 10),
        ("banners", "announced", 1),
        ("hunts", "line", 3),
        ("crossings", "rider", 32),
    ],
)
def test_a_snapshot_with_an_impossible_line_is_refused(table, field, value):
    race = RoadRace(bunch())
    stored = msgspec.json.decode(race.snapshot())
    stored["tables"][table][field][0] = value
    with pytest.raises(ValueError, match=r"places|must be from"):
        race.restore(msgspec.json.encode(stored))


@pytest.mark.parametrize("lines", [(SUMMIT, SPRINT), (FINISH, FINISH), (replace(FINISH, at_m=9000.0),)])
def test_lines_must_lie_in_order_and_the_finish_at_the_end(lines):
    with pytest.raises(ValueError, match="at_m"):
        bunch(lines=lines)
