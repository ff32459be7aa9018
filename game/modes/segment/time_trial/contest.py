"""Whom a time trial is ridden against."""

from collections.abc import Sequence
from typing import NamedTuple

from game.race.podium import Placed
from sprites.palette import PLAYER_KIT, Kit


class Contest(NamedTuple):
    occasion: str  # the stage's name
    rival: str  # his surname. He is the ghost
    rival_splits_s: Sequence[float]
    field_splits_s: Sequence[Sequence[float]]  # of everyone but the player
    lead_s: float | None  # the player's over the rival overall, or None if only the stage is at stake
    kit: Kit = PLAYER_KIT  # with any leader's jersey
    riders: Sequence[Placed] = ()  # the player's, and then one for each of `field_splits_s`

    def place_at(self, split: int, time_s: float) -> int:
        """The place of this time at a split, which is counted from 0. The last is the finish."""
        return 1 + sum(splits_s[split] < time_s for splits_s in self.field_splits_s)
