"""Lane races for tests to ride."""

from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup, Rules
from sim.lanes.step import copy_for_coaches


class Puppet:
    """Gives whatever orders a test hands it."""

    def __init__(self, given=None):
        self.given = given

    def orders(self, race):
        return self.given


def placed(*riders, lanes=12, distance_m=10_000, energy=1e6, step_s=1):
    """One team, each rider given as (lane, distance, speed). `go` takes a step, with an order for each."""
    puppet = Puppet()
    race = LaneRace(
        LaneSetup("", Rules("Test", lanes, distance_m, 1, len(riders), energy, step_s), ("a",), 0), [puppet]
    )
    for row, rider in zip(race.riders, riders, strict=True):
        row.lane, row.distance_m, row.speed_mps = rider
    copy_for_coaches(race.riders, race.seen)

    def go(*orders):
        puppet.given = orders or None
        return race.step(())

    race.go = go
    return race
