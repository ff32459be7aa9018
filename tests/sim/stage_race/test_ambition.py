"""The grade for a whole stage race."""

from itertools import product

import pytest

from levels.peloton import peloton
from sim.road.setup import AIMS, Tally
from sim.stage_race.ambition import Ambition, OnPaper, verdict_on
from sim.stage_race.standings import Standings
from tests.stage_races import FLAT, HILLY, SUMMIT, TRIAL, small_race


def final(winners=(), **points):
    """Rider n ends in place n + 1."""
    tallies = {rider: Tally(**{field: 50}) for field, rider in points.items()}
    return Standings(
        {rider: 60.0 * rider for rider in range(100)}, [[each, 99] for each in winners], tallies=tallies
    )


@pytest.mark.parametrize("aim", AIMS)
def test_winning_overall_is_an_a_whatever_the_aim_and_whoever_of_the_team_wins(aim):
    for rider in (0, 50):
        assert verdict_on(final(), Ambition(aim, 1, 3), [rider], {0, 50}).grade == "A"


@pytest.mark.parametrize(("place", "grade"), [(5, "A"), (6, "B"), (10, "B"), (11, "C"), (25, "C"), (26, "D")])
def test_a_top_ten_is_graded_by_the_place(place, grade):
    verdict = verdict_on(final(), Ambition("overall", 12, 10), [place - 1], {place - 1})
    assert (verdict.place, verdict.grade, verdict.is_met) == (place, grade, place <= 10)


@pytest.mark.parametrize(
    ("standings", "grade"),
    [
        (final(), "D"),
        (final([81]), "C"),
        (final([81, 80]), "B"),
        (final(mountain_points=81), "B"),
        (final(points=81), "A"),
    ],
)
def test_what_the_team_won_raises_the_grade_of_a_sprinter_who_never_scored(standings, grade):
    assert verdict_on(standings, Ambition("points", 2, 3), [80], {80, 81}).grade == grade


def test_a_hunter_of_stages_has_an_a_only_for_a_win():
    grades = [
        verdict_on(final([70]), Ambition("stage", 50, 10), [rider], {rider}).grade for rider in (70, 99)
    ]
    assert grades == ["A", "B"]


def test_a_sprinter_and_a_climber_hunt_different_stages():
    racers = dict(enumerate(racer for team in peloton() for racer in team.riders))
    paper = OnPaper(racers, (FLAT, HILLY, TRIAL, SUMMIT))
    sprinter, climber = (
        max(racers, key=lambda n: getattr(racers[n].attributes, skill)) for skill in ("sprint", "mountain")
    )
    hunted = [{0, 3} & {*paper.stages_that_matter(rider, "stage")} for rider in (sprinter, climber)]
    assert hunted == [{0}, {3}]
    assert paper.ambition(climber, "overall").target < paper.ambition(sprinter, "overall").target


@pytest.mark.parametrize("aim", AIMS)
def test_from_the_car_backing_a_weak_rider_makes_the_goal_no_easier(aim):
    played, targets = small_race(FLAT, SUMMIT), {"saddle": set(), "car": set()}
    for seat, rider in product(targets, played.own):
        played.seat, played.rider = seat, rider
        played.race_for(aim)
        targets[seat].add(played.ambition().target)
    assert targets["car"] == {min(targets["saddle"])} != targets["saddle"]


def test_a_single_point_in_the_mountains_is_no_a_even_for_a_sprinter():
    racers = dict(enumerate(racer for team in peloton() for racer in team.riders))
    ambition = OnPaper(racers, (FLAT, SUMMIT)).ambition(
        min(racers, key=lambda n: racers[n].attributes.mountain), "mountains"
    )
    standings = final()
    standings.tallies = {rider: Tally(mountain_points=16 - rider) for rider in range(16)}
    assert verdict_on(standings, ambition, [15], {15}).grade == "C"


def test_a_hilly_stage_matters_overall_in_a_short_race_but_not_beside_a_week_of_mountains():
    racers = dict(enumerate(peloton()[0].riders))
    short, long = (OnPaper(racers, (FLAT, HILLY, *[SUMMIT] * count)) for count in (1, 7))
    assert short.stages_that_matter(0, "overall") == [1, 2]
    assert long.stages_that_matter(0, "overall") == [*range(2, 9)]
