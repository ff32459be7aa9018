"""The rows that the bunch's kernels work on. A discipline's rider extends Body."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from sim.bunch.balance import Balance
from sim.core.events import Clock

Sign = Annotated[int, Meta(ge=-1, le=1)]


class Controls(NamedTuple):
    """What any rider, human or computer, may ask of the bicycle."""

    push: Sign = 0  # 1 pedals harder, -1 eases off, 0 follows a wheel or keeps the speed
    steer: Sign = 0  # -1 left, 1 right, 0 holds the line
    lock: bool = False  # keep the speed, whatever the wheel ahead does


HANDS_OFF = Controls()


class Body(Balance):
    """A rider and his bicycle, or the pacer, as a solid box."""

    index: int
    mass_kg: float
    drag_area_m2: float
    wake_size: float  # 1 for a rider
    strength: float  # in a shoving match; only ratios matter
    motorised: bool  # too heavy to shove or unbalance

    push: int
    steer: int
    lock: bool

    distance_m: float  # of the front tyre, along the measuring line
    around_m: float  # the same, within the lap
    offset_m: float  # to the right of the measuring line, along the surface
    speed_mps: float
    drift_mps: float  # to the right
    accel_mps2: float
    before_m: float  # distance at the start of the step
    progress_mps: float  # speed along the measuring line at the start of the step

    shelter: float  # share of the drag force taken off
    ahead: int  # the nearest body on the same line
    ahead_gap_m: float  # tyre to tyre
    aside: int  # the nearest rider clear ahead on a neighbouring line
    aside_gap_m: float
    wheel: int  # the body being followed
    room_left_m: float  # to the next rider on that side
    room_right_m: float
    speed_limit_mps: float  # the fastest that still stops short of what is ahead

    effort: float  # share of the force that the legs have now
    keep_mps: float  # the speed to keep on letting go
    drive_n: float  # negative when back-pedalling
    air_n: float
    rolling_n: float
    slope_n: float  # positive when climbing
    checked: bool  # slowed by a wheel that could not be passed
    swerve: int  # -1 or 1 while a near crash is turning him aside
    shove_mps: float  # drift forced on him by a neighbour

    bump_wait_s: float  # until he can cause another bump
    fallen: bool


class Pair:
    """Two bodies within reach of each other."""

    back: int
    front: int
    gap_m: float  # front tyre to front tyre


class Slot:
    """One entry in a list of bodies that is sorted by position on the lap."""

    body: int


class Section:
    """The ribbon at one distance."""

    curvature_per_m: float  # positive to the left
    bank_sin: float
    bank_cos: float


class Ribbon(Clock):
    """The race's clock, and the strip of track or road that it is ridden on."""

    lap_m: float
    start_m: float  # where distance zero lies on the lap
    lowest_m: float  # the offsets that a racing rider may take
    highest_m: float
    air_kg_m3: float
    rolling_coefficient: float
    pair_count: int
