"""The lane race's compiled code."""

from game.shell.warm_up import Kernels
from sim.lanes.race import load_kernels
from sim.lanes.step import advance_lanes

KERNELS = Kernels(advance_lanes, load_kernels, draws_world=True)
