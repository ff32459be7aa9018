"""Simulated persons for the two keirin lessons, who do as the prompts say, a quarter of a second late."""

from collections.abc import Callable, Iterator
from functools import partial

from game.careers.tour.attempt import Attempt, Hold, Player
from levels.tour.event import TourEvent
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.engine import TO_THE_END
from sim.core.streams import Stream
from sim.track.tuning import STEPS_PER_S

_DELAY_S = 0.25
_UP = Controls(push=1)


def _for(time_s: float, keys: Controls) -> Hold:
    return max(1, round(time_s * STEPS_PER_S)), [keys]


def _until(attempt: Attempt, condition: str, keys: Controls) -> Iterator[Hold]:
    """Holds the keys until a moment after the pupil could have seen that it is time to stop."""
    while not attempt.meets(condition):
        yield _for(0.05, keys)
    yield _for(_DELAY_S, keys)


def _out_and_back(number: int, attempt: Attempt) -> Iterator[Hold]:
    hands = Stream(number, "pupil")
    swing_s = hands.uniform(0.6, 1.2)
    yield _for(hands.uniform(_DELAY_S, 1.0), HANDS_OFF)
    yield _for(swing_s, Controls(steer=1))
    while not attempt.prompts_done:
        yield _for(0.05, HANDS_OFF)
    yield _for(_DELAY_S, HANDS_OFF)
    yield _for(hands.bell(swing_s, 0.05), Controls(steer=-1))
    while True:
        sheltered = attempt.meets("shelter >= 25")
        yield _for(_DELAY_S, HANDS_OFF)
        yield _for(_DELAY_S, HANDS_OFF if sheltered else _UP)


def _shelter_then_kick(number: int, attempt: Attempt) -> Iterator[Hold]:
    hands = Stream(number, "pupil")
    yield from _until(attempt, f"to_go_m <= {hands.bell(250, 20):.0f}", HANDS_OFF)
    yield _for(hands.bell(0.5, 0.1), Controls(1, 1))
    yield from _until(attempt, f"to_go_m <= {hands.bell(11, 1.5):.1f}", _UP)
    yield _for(0.08, HANDS_OFF)
    yield TO_THE_END, [_UP]


_PUPILS = {"find-the-draft": _out_and_back, "time-the-kick": _shelter_then_kick}


def pupil_of(event: TourEvent) -> Callable[[int], Player] | None:
    """It is given the number of the try. Other lessons are passed by their discipline's own person."""
    pupil = _PUPILS.get(event.id)
    return (lambda number: partial(pupil, number)) if pupil else None
