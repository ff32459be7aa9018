"""The rows that a lane race's kernels work on."""

from sim.core.events import Clock


class VisibleRider:
    """A rider as coaches see him. Each coach is given a copy."""

    index: int
    team: int
    lane: int  # from 1, on the left
    distance_m: float  # of the front of his bicycle
    speed_mps: float
    energy: float
    racing: bool
    place: int  # 0 until he has finished


class Rider(VisibleRider):
    # His motion through the present step
    from_m: float
    from_mps: float
    accel_mps2: float
    gone_s: float  # how far into it he left the road; past its end if he did not
    ahead: int  # the next rider in his lane
    next_lane: int
    held_up: bool  # by automatic braking
    shut_out: bool  # of the lane that he asked for
    # His race
    spent: float
    saved: float  # by drafting
    finish_s: float
    out_s: float
    rank: int  # in the nth row: which rider is nth on the road


class Contest(Clock):
    """The state of the race as a whole."""

    lanes: int
    distance_m: float
    step_s: float
    limit_s: float
    finishers: int
    nonsense: int  # a bit for each team whose last orders were invalid
