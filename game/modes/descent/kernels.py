"""The descent's compiled code."""

from game.shell.warm_up import Kernels
from levels.challenges import USUAL_RULES
from sim.descent.race import Descent
from sim.descent.setup import DescentSetup
from sim.descent.step import advance_descent


def _any_descent() -> object:
    return Descent(DescentSetup("", USUAL_RULES, "You"))


KERNELS = Kernels(advance_descent, _any_descent, draws_world=True)
