"""The segment's compiled code."""

from game.shell.warm_up import Kernels
from sim.bunch.road import pack_road
from sim.segment.computer import computer_ride
from sim.segment.setup import SegmentSetup
from sim.segment.step import advance_segment


def _any_ride() -> object:
    """The computer's, whose planning is compiled too."""
    flat = [0.0] * 50
    return computer_ride(SegmentSetup("", pack_road("Any", 4.0, flat, range(0, 200, 4), flat)))


KERNELS = Kernels(advance_segment, _any_ride, draws_world=True)
