"""Work that is spread over frames, so that it takes the same share of each second at any frame rate."""

USUAL_FRAME_S = 1 / 60

_MOST_FRAMES = 2.0  # a slow frame must not buy work that makes the next one slower still


def budget_s(usual_s: float, elapsed_s: float) -> float:
    """The time to spend in a frame of this length, given the time for a usual frame."""
    return usual_s * min(_MOST_FRAMES, elapsed_s / USUAL_FRAME_S)
