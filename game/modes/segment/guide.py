"""What the screens know of a segment before it is ridden: its corners, its medals and the computer's ride."""

from typing import cast

import numpy as np

from game.race.timed.cards import medal_won
from sim.bunch.conditions import Conditions
from sim.bunch.corners import corners_of
from sim.bunch.road import Floats, Road, centre_line
from sim.core.race import View
from sim.memory import remembered
from sim.segment.computer import computer_ride, medal_times_s
from sim.segment.setup import TYPICAL, Physique, SegmentSetup, splits_m
from sim.segment.view import SegmentView, rider_in
from sprites.outline import Outline
from sprites.palette import AMBER, CYAN, WHITE
from sprites.world.marks import Line, Mark, Path

_PACE_FROM_S = 8.0  # of the computer's ride; any sooner, the pace says nothing
_REAL_BRAKING = 0.2


class Guide:
    def __init__(self, road: Road, conditions: Conditions, physique: Physique = TYPICAL) -> None:
        """Only the typical rider has medals."""
        setup = SegmentSetup("", road, conditions, physique=physique)
        self._reserve_j = physique.reserve_j
        self.road, self.line, self.rain = road, centre_line(road), conditions.rain
        self.conditions = conditions
        self.outline = Outline(self.line)
        self.corners = corners_of(road, conditions.rain)
        self.computer, self.medals = computer_ride(setup), medal_times_s(setup) if physique == TYPICAL else {}
        self.splits_m = splits_m(road)
        self.distances_m = np.arange(len(self.line.x_m), dtype=np.float64) * road.spacing_m
        self.marks: list[Mark] = [
            Line(0.0),
            *(Line(at_m, CYAN, f"SPLIT {number}") for number, at_m in enumerate(self.splits_m[:-1], 1)),
            Line(road.length_m, WHITE, "FINISH", chequered=True, gantry=True),
        ]
        colours = np.array([CYAN, AMBER], np.uint8)[1 * (self.computer.braking > _REAL_BRAKING)]
        self.best_line = Path(self.distances_m, self.computer.offsets_m, cast("Floats", colours), 0.5)

    def rider_in(self, view: View) -> SegmentView:
        return rider_in(view)._replace(full_reserve_j=self._reserve_j)

    def index(self, distance_m: float) -> int:
        """Of the nearest point of the road."""
        return max(0, min(len(self.distances_m) - 1, round(distance_m / self.road.spacing_m)))

    def computers_time_s(self, distance_m: float) -> float:
        return float(np.interp(distance_m, self.distances_m, self.computer.times_s))

    def on_pace(self, time_s: float, distance_m: float) -> str | None:
        """The medal that this pace would win. It is empty until that can be told, and None for no medal."""
        computers_s = self.computers_time_s(distance_m)
        if computers_s < _PACE_FROM_S:
            return ""
        return medal_won(self.medals, time_s * self.computer.time_s / computers_s)


@remembered(2)
def guide_to(road: Road, conditions: Conditions, physique: Physique) -> Guide:
    """It needs the kernels, and a long road takes most of a second."""
    return Guide(road, conditions, physique)
