"""The rows that a criterium's kernels work on."""

from sim.bunch.peloton.state import Member
from sim.core.events import Clock
from sim.criterium.setup import ROLES

SPRINTER, ATTACKER, HELPER = range(len(ROLES))
RIDING, FINISHED, PULLED_OUT = range(3)
TASKS = (
    "sitting",
    "moving up",
    "pulling",
    "attacking",
    "following",
    "leading out",
    "sprinting",
)
SITTING, MOVING_UP, PULLING, ATTACKING, FOLLOWING, LEADING_OUT, SPRINTING = range(len(TASKS))


class Mind:
    """A computer rider's character and memory."""

    level: int  # an index into RIVALS
    aggression: float
    kick_s: float  # he starts his sprint this long before the line
    task: int
    task_s: float  # when he began it
    front_s: float  # how long he has been on the front in this turn
    rested_s: float  # he works no more until then
    marked: int  # the attacker whom he is following
    tactics_key: int


class Rider(Member, Mind):
    team: int
    role: int
    sprinter: int  # his team's
    status: int
    shown: bool  # he is on the road
    seen_effort: float  # how hard he looks to be working
    position: int  # in the race, from 1
    standing_s: float
    finish_s: float
    finish_mps: float
    finish_offset_m: float
    primes: int
    breakaway: bool  # he was clear of the bunch before the sprint, and has not been caught
    # The figures of his race, for the result
    over_cp_j: float
    wind_s: float
    boxed_s: float  # in the last sprint
    bell_position: int
    bell_reserve: float
    kick_to_go_m: float  # 0 if he never kicked
    kicking_s: float


class Contest(Clock):
    """The state of the race as a whole. Every rider can see or hear all of it."""

    lap_m: float
    finish_m: float
    laps: int
    laps_done: int  # by the leader
    players: int
    on_road: int  # how many of the file are in use
    bunch: int  # the rider at the head of the bunch
    prime_m: float  # where the next prime is, or 0
    fifth_wheel_j: float  # work above critical power at these two places of the bunch, while it has both
    back_wheel_j: float
    won_s: float
    end_s: float
