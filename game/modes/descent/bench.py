"""What `derny bench` measures of the descent."""

import timeit
from functools import partial

from msgspec.structs import replace

from game.modes.bench import Bench, Figure, Frames, Steps
from game.modes.descent.mode import FASTEST, DescentMode, descent_setup
from levels.challenges import USUAL_RULES, descents
from sim.descent.fastest import plan
from sim.descent.race import Brake
from sim.descent.setup import RANGES


def _demo_with_a_ghost() -> DescentMode:
    setup = descent_setup("mill-race", descents()["mill-race"], "You", assist=True, demo=True)
    return DescentMode(setup, FASTEST)


def _solving_ms() -> float:
    """The slowest of 20 solves of the longest, twistiest roads."""
    plan(USUAL_RULES)
    longest = replace(USUAL_RULES, length_m=RANGES["length_m"][1], twistiness=1)
    roads = (replace(longest, seed=seed) for seed in range(20))
    return 1000 * max(timeit.timeit(partial(plan, road), number=1) for road in roads)


BENCH = Bench(
    Steps(_demo_with_a_ghost, [Brake(None)]),
    [Frames("descent", "descent", _demo_with_a_ghost)],
    [Figure("descent_solve_ms", "Solving a 4 km road", "ms", _solving_ms, high=50)],
)
