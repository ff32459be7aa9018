"""A road race judged by its goal, where no classification is at stake."""

from collections.abc import Collection

from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.goal_words import goal_words, outcome_words
from game.race.stakes import FOR_THE_WIN, Outcome, Stakes
from game.race.verdict import Verdict
from sim.road.goal import goal_of
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race.goal import stake_of
from sim.stage_race.grading import grade_of

_HOW = {
    "pull": "Go to the front of the bunch while a break is away, and take turns there.",
    "escape": "Attack early, while the day’s break is forming, and keep trying until one sticks.",
    "lead-out": "Be near the front with 3.5 km to go, and pull until the sprint opens.",
}


def stakes_of(setup: RoadSetup) -> Stakes:
    """Only a goal that is a place on the day can be called on the line."""
    goal = goal_of(setup)
    if goal.kind != "place" or stake_of(setup):
        return FOR_THE_WIN
    return Stakes(Outcome(int(goal.target), "Goal met"), podium=True)


def goal_verdict(
    setup: RoadSetup, result: RoadResult, names: StartList, out_of_reach: Collection[int], found: Verdict
) -> Verdict | None:
    """`found` says why he finished where he did. None if that is what mattered.

    It is, if the team won, or if he did not finish or missed the place that he was asked for.
    """
    goal = goal_of(setup)
    placing, name = result.of(goal.rider), names.surnames[goal.rider]
    if result.riders[0].number - 1 in names.own or not placing.time_s:
        return None
    met, asked = grade_of(setup, result, out_of_reach) in "AB", goal_words(setup, names)
    asked = f"{name}’s goal was to {asked[0].lower()}{asked[1:]}"
    outcome = f"{asked}. {outcome_words(setup, result, names, out_of_reach)}."
    if goal.kind != "place":
        done = "That was the job, and a helper’s own place does not count."
        return Verdict(outcome, done if met else _HOW[goal.kind])
    return Verdict(outcome, found.reason) if met else None
