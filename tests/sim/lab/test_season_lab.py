from collections import Counter

import pytest
from msgspec.structs import replace

from levels.courses import courses
from sim.lab import director_career as lab
from tests.seasons import SMALL_CALENDAR, pack


def setup(seed):
    teams = {
        name: replace(team, division=division)
        for (name, team), division in zip(pack().teams.items(), ("top", "top", "pro"), strict=False)
    }
    return lab.SeasonSetup(teams, SMALL_CALENDAR[3:5], dict(courses()), seed)


def test_four_seeds_of_two_teams_give_each_yardstick_one_turn_in_each_arm():
    seasons = [each for seed in range(3, 7) for each in lab.comparisons(setup(seed), 2)]
    turns = Counter((each.arm, each.turn % 8) for each in seasons if each.arm != "planner")
    assert (len(seasons), len(turns), set(turns.values())) == (20, 16, {1})


def test_only_one_team_changes_and_only_its_points_are_compared(monkeypatch):
    choose, changed = lab._choose_without_a_plan, []

    def noting(career, team, arm):
        changed[-1].add(team.id)
        choose(career, team, arm)

    monkeypatch.setattr(lab, "_choose_without_a_plan", noting)
    seasons = []
    for each in lab.comparisons(setup(1), 2):
        changed.append(set())
        seasons.append(lab.ride_season(each))
    top, pro = seasons[0].team_points
    assert changed == [set(), {top}, {top}, {pro}, {pro}]
    with_planner = seasons[0].team_points[top] + seasons[0].team_points[pro]
    rotated = seasons[2].team_points[top] + seasons[4].team_points[pro]
    figures = {each.name: each.value for each in lab.measure(seasons)}
    assert figures["Points, against plain rotation"] == pytest.approx(100 * with_planner / rotated)
