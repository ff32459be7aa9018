"""A road race's goal in words, and how it went: by the rider's role, or by what is at stake in a stage."""

from collections.abc import Collection

from game.modes.road.reading.start_list import StartList
from game.ui.words import counted, minutes, ordinal
from sim.road.goal import goal_of
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race import grading
from sim.stage_race.goal import Stake, is_last, stake_of
from sim.stage_race.grading import Honour
from sim.stage_race.on_the_road import after
from sim.stage_race.standings import ON_TIME
from sprites.jerseys import JERSEYS

POINTS = {"points": "point", "mountains": "mountain point"}
OUT = {
    "time-cut": "missed the time cut",
    "crashed": "crashed out",
    "ill": "withdrew ill",
    "injured": "withdrew injured",
    "exhausted": "withdrew exhausted",
}


def margin_words(jersey: str, margin: float) -> str:
    return minutes(abs(margin)) if jersey in ON_TIME else counted(int(abs(margin)), "pt")


def deficit_words(jersey: str, margin: float) -> str:
    """To follow a place. "At 47 pts" would read as his score."""
    return (
        f"at {margin_words(jersey, margin)}"
        if jersey in ON_TIME
        else f"{margin_words(jersey, margin)} behind"
    )


def lead_noun(setup: RoadSetup, jersey: str, rider: int) -> str:
    """A leader wears only his best jersey, so another that he leads is named by its classification."""
    if setup.racers[rider].jersey == jersey:
        return f"the {JERSEYS[jersey].name} jersey"
    return f"the {JERSEYS[jersey].title.lower()} lead"


def prize_noun(jersey: str) -> str:
    """What the leader after the last stage has won."""
    return "the race overall" if jersey == "overall" else f"the {JERSEYS[jersey].name} jersey"


def goal_words(setup: RoadSetup, names: StartList) -> str:
    if stake := stake_of(setup):
        return _stake_words(stake, setup, names)
    goal = goal_of(setup)
    if goal.kind == "place" and goal.target == 3:
        return "Win the stage, or make its podium" if setup.stage else "Finish on the podium"
    if goal.kind == "place":
        return f"Finish in the {'stage’s ' * setup.stage}top {goal.target:.0f}"
    if goal.kind == "lead-out":
        return f"Pull for {goal.target:.0f} m of the last 3.5 km"
    task = "Pull the bunch" if goal.kind == "pull" else "Get up the road"
    return f"{task} for {goal.target / 1000:g} km"


def _stake_words(stake: Stake, setup: RoadSetup, names: StartList) -> str:
    rivals = [names.surnames[rival] for rival in stake.rivals]
    if stake.kind == "keep" and is_last(setup):
        return f"Win {prize_noun(stake.jersey)}"
    if stake.kind == "keep":
        return f"Keep {lead_noun(setup, stake.jersey, stake.rider)}"
    if stake.kind == "place":
        return f"Finish the race {ordinal(stake.target)} overall, or better"
    if stake.kind == "score":
        return f"Score {counted(stake.target, POINTS[stake.jersey])}"
    if stake.kind == "gain":
        return f"Take {minutes(stake.target)} on {rivals[0]}"
    return (
        f"Lose {f'at most {minutes(stake.target)}' if stake.target else 'no time'} to {' or '.join(rivals)}"
    )


def outcome_words(
    setup: RoadSetup, result: RoadResult, names: StartList, out_of_reach: Collection[int] = ()
) -> str:
    """What earned the grade, in a few words."""
    met, honour = grading.grade_of(setup, result, out_of_reach) in "AB", grading.honour_of(setup, result)
    if honour and met:
        return honour_words(honour, setup, names)
    stake = stake_of(setup)
    done = (
        _stake_outcome(stake, setup, result, names) if stake else _role_outcome(setup, result, out_of_reach)
    )
    return f"{done}: {'met' if met else 'missed'}"


def honour_words(honour: Honour, setup: RoadSetup, names: StartList) -> str:
    name = names.surnames[honour.rider]
    if honour.jersey is None:
        return f"{name} wins the stage"
    if is_last(setup):
        return f"{name} wins {prize_noun(honour.jersey)}"
    return f"{name} takes the {JERSEYS[honour.jersey].title.lower()} lead"


def _role_outcome(setup: RoadSetup, result: RoadResult, out_of_reach: Collection[int]) -> str:
    achieved = (goal := goal_of(setup)).achieved(result)
    if goal.kind == "place" and achieved > (
        place := grading.place_in_reach(result, goal.rider, out_of_reach)
    ):
        return f"{ordinal(place)} of those in reach"
    if goal.kind == "place":
        return ordinal(int(achieved)) if achieved else "Did not finish"
    return f"{achieved:,.0f} m" if goal.kind == "lead-out" else f"{achieved / 1000:.1f} km"


def _stake_outcome(stake: Stake, setup: RoadSetup, result: RoadResult, names: StartList) -> str:
    if (figure := grading.achieved(stake, setup, result)) is None:
        return "Out of the race"
    if stake.kind == "keep":
        leader = after(setup, result).leader_of(stake.jersey)
        by = f"by {margin_words(stake.jersey, figure)}" if figure else "on a tie"
        if leader == stake.rider or leader is None:
            return f"{'Lost' if leader is None else 'Kept'} {by}"
        return f"Passed to {names.surnames[leader]}" if leader in names.own else f"Lost {by}"
    if stake.kind == "place":
        return f"{ordinal(int(figure))} overall"
    if stake.kind == "score":
        return counted(int(figure), "point")
    return f"{'Gained' if figure > 0 else 'Lost'} {minutes(abs(figure))}" if figure else "Same time"
