"""A coach whose plan is a kernel."""

from collections.abc import Callable

import numpy as np

from sim.core.kernel import compiled
from sim.core.snapshot import SavedTable
from sim.core.table import Table, fill_fields, table
from sim.lanes.coaching import RaceView
from sim.lanes.rules import Rules
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders


class Note:
    """What a built-in coach knows of the rules, and remembers within a race. Row n is also about team n."""

    first: int  # his first rider
    riders: int
    lanes: int
    distance_m: float
    step_s: float
    meeting_lane: int  # where the team forms up; 0 until it is chosen
    gathered: bool  # it has formed up, and is up to speed
    front: int  # of a paceline, among his own riders
    going: int  # a bit for each of his riders who has gone for the line
    weaving: int  # counts the tries at weaving, which alternate left and right
    suspect: bool  # that team is a freeloader
    took_s: float  # that team's time on our wheels...
    gave_s: float  # ...and ours on theirs


PlanKernel = Callable[[Table[VisibleRider], Table[Note], Orders], None]
_FROM_THE_RULES = ("riders", "lanes", "distance_m", "step_s")


class CompiledCoach:
    def __init__(self, plan: PlanKernel) -> None:
        self._plan = plan
        self._race: RaceView | None = None

    def orders(self, race: RaceView) -> Orders:
        if race is not self._race:
            self.start(race)
        self._decide(race.riders, self.notes, self._orders)
        return self._orders

    def start(self, race: RaceView) -> None:
        """Takes on a race, with new notes."""
        rules = race.rules
        self._race = race
        self.notes, self._orders = table(Note, len(race.coaches)), np.zeros((rules.riders, 2))
        fill_fields(self.notes, {name: getattr(rules, name) for name in _FROM_THE_RULES})
        self.notes[0].first = race.team * rules.riders
        self._decide = compiled(self._plan, race.riders, self.notes, self._orders)

    def saved_notes(self, rules: Rules) -> SavedTable:
        """Its notes on the present race, for a snapshot."""
        ranges = {"front": (0, rules.riders - 1), "meeting_lane": (0, rules.lanes)}
        return SavedTable(self.notes, ("first", *_FROM_THE_RULES), ranges)
