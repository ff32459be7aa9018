"""The rows that a trial's kernels work on."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from sim.bunch.body import Body, Ribbon, Sign
from sim.track.legs import Legs

AUTOMATIC, STANDING, SEATED, TUCKED = range(4)

STARTS = ("waiting", "loaded", "primed", "lunge", "not-loaded", "early", "late")
WAITING, LOADED, PRIMED, LUNGE, NOT_LOADED, EARLY, LATE = range(len(STARTS))


class TrialControls(NamedTuple):
    """A trial rider's keys. ↑ and ↓ are separate: the start needs one held and the other pressed."""

    up: bool = False
    down: bool = False
    steer: Sign = 0
    position: Annotated[int, Meta(ge=AUTOMATIC, le=TUCKED)] = AUTOMATIC
    stop: bool = False  # ends a flying ride


class Pilot:
    """The computer's pacing; see `Pacing`."""

    computer: bool
    goal_m: float  # the finish that counts
    first_effort: float
    middle_from_m: float
    middle_effort: float
    last_from_m: float
    last_effort: float
    line_m: float
    automatic: bool
    lunges: bool
    steers: bool
    dive_from_m: float


class Soloist(Body, Legs, Pilot):
    """The rider of a trial. `speed_mps` is his wheels' speed; in a bend his centre of mass goes slower."""

    up: bool
    was_up: bool
    down: bool
    asked_position: int
    stop: bool

    position: int
    posture: float  # where his body is on the way to that position
    force_factor: float
    drag_factor: float
    start: int
    has_loaded: bool
    lunge_s: float

    pace_mps: float  # along the measuring line
    lean_tan: float
    steering_mps: float  # the part of his drift that he asked for
    wheels_m: float  # the paths ridden so far
    centre_m: float
    finish_s: float


class Cue:
    """What the computer is to copy at one place. Where a value is NaN, he chooses for himself."""

    effort: float
    line_m: float
    position: float


class Gate:
    distance_m: float
    time_s: float
    wheels_m: float  # the rider's paths up to here
    centre_m: float


class Trial(Ribbon):
    """The state of the trial as a whole."""

    flying: bool
    gun_step: int
    next_gate: int
    end_s: float
    bell_m: float
