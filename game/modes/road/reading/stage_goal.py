"""What a stage's goal asks of the rider who has it."""

from sim.road.setup import RoadSetup
from sim.stage_race import goal
from sim.stage_race.goal import Stake
from sim.stage_race.on_the_road import before
from sim.stage_race.standings import ON_TIME


def races_on_time(setup: RoadSetup, rider: int) -> bool:
    """Whether this rider has the player's goal, and it is for a classification on time."""
    stake = goal.stake_of(setup)
    return bool(stake and stake.rider == rider and stake.jersey in ON_TIME)


def needs_only_the_bunchs_time(setup: RoadSetup, rider: int) -> bool:
    """Whether his goal is met by finishing in the bunch, wherever in it."""
    if (stake := goal.stake_of(setup)) is None or not races_on_time(setup, rider):
        return False
    return not (goal.is_hard(setup) or bonuses_threaten(setup, stake))


def winning_bonuses_s(setup: RoadSetup) -> float:
    return sum(sum(line.bonuses_s[:1]) for line in setup.lines)


def bonuses_threaten(setup: RoadSetup, stake: Stake) -> bool:
    lead_s = before(setup).lead_in(stake.jersey, stake.rider) or 0
    return stake.kind == "keep" and lead_s <= winning_bonuses_s(setup)
