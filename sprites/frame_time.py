"""Work that is spread over frames, so that it takes the same share of each second at any frame rate."""

USUAL_FRAME_S = 1 / 60

_MOST_FRAMES = 2.0  # a slow frame must not buy work that makes the next one slower still
_LATE, _USUAL_EASING = 1.15, 0.02  # times the usual time, which each frame moves by this share
_MOST_LATE_IN_A_ROW = 6


def budget_s(usual_s: float, elapsed_s: float) -> float:
    """The time to spend in a frame of this length, given the time for a usual frame."""
    return usual_s * min(_MOST_FRAMES, elapsed_s / USUAL_FRAME_S)


class Lateness:
    """Tells which frames are running later than usual at some point in them, so that lesser work can wait.

    It goes by this machine's own frames, and says so of only a few in a row.
    """

    def __init__(self) -> None:
        self._usual_s, self._frames, self._in_a_row = 0.0, 0, 0

    def is_late(self, taken_s: float, is_heavy: bool = False) -> bool:
        """Call it once in each frame, with the time taken so far. A frame known to be heavy is late too."""
        self._frames += 1
        share = max(_USUAL_EASING, 1 / self._frames)  # so that at first it is the mean
        self._usual_s += share * (taken_s - self._usual_s)
        late = (is_heavy or taken_s > _LATE * self._usual_s) and self._in_a_row < _MOST_LATE_IN_A_ROW
        self._in_a_row = self._in_a_row + 1 if late else 0
        return late
