"""What `derny bench` measures of a segment."""

from game.modes.bench import Bench, Frames, Steps
from game.modes.segment.mode import SegmentMode
from levels.segments import segments


def _descent() -> SegmentMode:
    return SegmentMode(segments()["the-ladder"], "You", demo=True, ghost="gold")


BENCH = Bench(Steps(_descent), [Frames("segment", "segment", _descent, in_world=True)])
