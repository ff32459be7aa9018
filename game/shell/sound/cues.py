"""What a screen can ask of the music: the share that each mix has in what is heard."""

import math
from collections.abc import Mapping

Cue = Mapping[str, float]

RACE_MIXES = ("waiting", "rolling", "racing", "finale")
THEME: Cue = {"theme": 1.0}
SILENCE: Cue = {}


def race_music(tension: float) -> Cue:
    """Builds from the first mix at a tension of 0 to the last at 1."""
    position = tension * (len(RACE_MIXES) - 1)
    return {mix: max(0.0, 1 - abs(position - index)) for index, mix in enumerate(RACE_MIXES)}


def tension_at(to_go_m: float, distance_m: float, finale_m: float) -> float:
    """0 at the start and 1 in the finale. It rises by as much each time that the distance to go halves."""
    if to_go_m <= finale_m or distance_m <= finale_m:
        return 1.0
    return max(0.0, 1 - math.log(to_go_m / finale_m) / math.log(distance_m / finale_m))
