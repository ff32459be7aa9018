"""What `derny bench` measures of a criterium."""

from game.modes.bench import Bench, Frames, Steps
from game.modes.criterium.mode import CriteriumMode
from levels.circuits import criterium_setup
from sim.criterium.setup import MOST_RIDERS


def _full_field() -> CriteriumMode:
    """At dusk, when the lamps make the town dearest to draw."""
    return CriteriumMode(criterium_setup("port-elm", 1, MOST_RIDERS, laps=2, demo=True))


BENCH = Bench(Steps(_full_field, timed=60), [Frames("criterium", "criterium, 60 riders", _full_field)])
