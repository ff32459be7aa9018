"""The rows that a keirin's kernels work on."""

from sim.bunch.body import Ribbon
from sim.bunch.throw import Thrower
from sim.track.legs import Legs
from sim.track.setup import STRATEGIES

LEAD_OUT, SWEEP, WHEEL, MARK = range(len(STRATEGIES))
NO_PACT, LEADS, FOLLOWS = range(3)


class Intentions:
    """A computer rider's plan, and what he means to do just now."""

    computer: bool
    strategy: int
    boldness: float
    marked: int  # the favourite, whom a marker follows
    throw_early_s: float  # by how much he will mistime his throw

    sprinting: bool
    looking: bool  # over his shoulder, as he does when he is about to go
    home_m: float  # the line that he takes on a clear track
    shifted_s: float  # when he last changed it
    wheel_worth_s: float  # metres of gap that he would cross, for each m/s that a wheel is going forward
    line_m: float
    pace_mps: float  # 0 follows a wheel
    pace_effort: float  # the most he will spend to reach that pace
    forcing: bool  # steers for his line even if someone is on it


class Promise:
    """A rider's part in a pact. It is all zeros for a rider who has none."""

    role: int
    partner: int
    loyalty: float  # the temptation that he can withstand
    released: bool  # the pact is done with or broken, and he races for himself


class RideFigures:
    """The figures that describe a rider's race, for the result. Distances `to_go` are to the line."""

    timed_from_s: float  # when he passed the 200 m line
    finish_s: float  # 0 until he has finished
    finish_mps: float
    finish_offset_m: float
    deficit_at_200_m: float
    fatigue_at_200: float
    kick_to_go_m: float  # where he went to full effort, short digs aside
    kick_s: float  # how long he has kept it up
    eased_s: float  # since he was last at full effort
    led_from_to_go_m: float  # where he last took the lead
    sheltered_to_go_m: float  # where he last had a wheel
    upright_to_go_m: float  # where he was last seen on his bicycle
    wind_m: float  # ridden unsheltered before the last 200 m
    wide_m: float  # added by his line
    boxed_s: float  # pushing with nowhere to go


class Rider(Thrower, Legs, Intentions, Promise, RideFigures):
    """One rider's whole state. In a keirin, the table's last row is the pacer."""


class Contest(Ribbon):
    """The state of the race as a whole."""

    distance_m: float
    pacer_s: float
    pacer_off: bool
    bell_rung: bool
    leader: int
    end_s: float
