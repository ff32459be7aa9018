"""Words beside the riders on a track, placed clear of each other, the riders and the panels."""

from collections.abc import Sequence

import numpy as np

from game.race.marks import Beside
from game.race.tags import TagRoom
from sprites.canvas import Canvas
from sprites.palette import Colour
from sprites.velodrome import RiderPose, Shot, TrackPlan, locate

_ABOVE_M = 0.9  # the height of what is marked
_BODY_M = 0.4  # from his middle to his side


class Tags(TagRoom):
    """One frame's. Those drawn first get the best places."""

    def __init__(self, canvas: Canvas, plan: TrackPlan, shot: Shot, riders: Sequence[RiderPose]) -> None:
        self.canvas, self.plan, self.shot, self.riders = canvas, plan, shot, riders
        spots = [rider.beside(shot.rider_size, ahead_m) for rider in riders for ahead_m in (-0.5, 0, 0.5)]
        places = self._locate(spots)
        super().__init__(canvas, _BODY_M * abs(places[2] - places[0]), places)

    def beside(self, rider: RiderPose) -> Beside:
        """Places points by metres ahead of his middle and to his right, enlarged as he is."""
        spots = [rider.beside(self.shot.rider_size, *each) for each in ((0, 0), (1, 0), (0, 1))]
        middle, ahead, right = self._locate(spots)
        return lambda ahead_m, right_m: middle + ahead_m * (ahead - middle) + right_m * (right - middle)

    def in_sight(self, rider: RiderPose) -> bool:
        return self.sees(self.beside(rider)(0, 0))

    def player(self, rider: RiderPose, words: str, side: int) -> None:
        at = self.beside(rider)
        self.tag_player(at(0, 0), at(0, side) - at(0, 0), words, rider.kit.jersey)

    def label(self, rider: RiderPose, words: str, colour: Colour, side: int = -1) -> None:
        at = self.beside(rider)
        self.tag(at(0, 0), at(0, side) - at(0, 0), words, colour)

    def _locate(self, spots: list[tuple[float, float]]) -> list[complex]:
        distances_m, offsets_m = np.array(spots).T
        return list(locate(self.canvas, self.plan, self.shot, distances_m, offsets_m, _ABOVE_M).tolist())
