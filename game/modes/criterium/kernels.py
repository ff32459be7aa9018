"""The criterium's compiled code."""

from game.shell.warm_up import Kernels
from levels.circuits import circuits, criterium_setup
from sim.criterium.race import Criterium
from sim.criterium.step import advance_criterium


def _any_race() -> object:
    return Criterium(criterium_setup(next(iter(circuits())), 0))


KERNELS = Kernels(advance_criterium, _any_race, draws_world=True)
