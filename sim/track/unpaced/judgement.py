"""The few numbers that a computer rider races by, which are all that the levels of rivals differ in."""

from collections.abc import Mapping
from typing import NamedTuple

from sim.core.streams import Stream
from sim.track.unpaced import tuned, tuning

Numbers = Mapping[str, float]


class Judgement:
    """Distances are to the line, except for gaps and heights."""

    # In front, in a duel
    wind_up_m: float  # where he stops crawling, and both start to climb
    wound_up_mps: float  # his speed at his kick
    lead_height_m: float  # that he climbs to, for his own dive
    kick_m: float
    noticed_mps: float  # a jump from behind must be this much faster before he sees it
    answer_m: float  # from here he fights it; any earlier, he lets it by and takes the wheel
    let_by_mps: float  # slower than the rider whom he lets by
    # Behind
    stalk_m: float  # the gap that he leaves, to get a run
    height_m: float  # that he climbs to
    jump_m: float
    pounce_s: float  # he jumps this many metres earlier, for each m/s that the leader dawdles
    chase_per_s: float  # his closing speed on a rider who has gone, for each metre of gap
    off_wheel_m: float  # where he comes off that rider's wheel
    # Before an elimination line
    move_out_m: float  # where he leaves the inside, so as not to be boxed in
    worry_m: float  # where he starts to fight for his place
    safe_m: float  # the lead over the last rider that he is content with...
    look_ahead_s: float  # ...as it will be this much later
    escape_mps: float  # faster than the rider to beat


class Scale(NamedTuple):
    novice: float
    whim: float  # a rider strays up to this far from his level's number, anew in each heat
    least: float  # self-play stays within these
    most: float


DUEL = {
    "wind_up_m": Scale(515, 45, 440, 600),
    "wound_up_mps": Scale(12, 1, 11, 15),
    "lead_height_m": Scale(0.3, 0.3, 0.3, 4),
    "kick_m": Scale(220, 50, 190, 280),
    "noticed_mps": Scale(1.2, 0.5, 0, 2.5),
    "answer_m": Scale(340, 30, 280, 420),
    "let_by_mps": Scale(0.8, 0, -0.5, 2),
    "stalk_m": Scale(3.5, 0.5, 2.6, 8),
    "height_m": Scale(4.25, 0.7, 2, 5),
    "jump_m": Scale(265, 50, 140, 330),
    "pounce_s": Scale(0, 0, -10, 20),
    "chase_per_s": Scale(0.3, 0, 0.2, 1),
    "off_wheel_m": Scale(190, 25, 70, 300),
}
SURVIVAL = {
    "move_out_m": Scale(0, 0, 0, 250),
    "worry_m": Scale(140, 40, 100, 260),
    "safe_m": Scale(2.2, 0.4, 1.2, 5),
    "look_ahead_s": Scale(0, 0, 0, 5),
    "escape_mps": Scale(3, 0, 1, 3.5),
}
SCALES = DUEL | SURVIVAL
NOVICE = {name: scale.novice for name, scale in SCALES.items()}
# Self-play starts from NOVICE. A club rider sees a jump later, or the leader would win two heats in three.
CLUB = NOVICE | {"noticed_mps": 2.0}
LEVELS: Mapping[str, Numbers] = {"club": CLUB, "pro": tuned.PRO, "legend": tuned.LEGEND}


def draw_judgement(rider: Judgement, numbers: Numbers, boldness: float, stream: Stream) -> None:
    for name, scale in SCALES.items():
        setattr(rider, name, numbers[name] + stream.uniform(-scale.whim, scale.whim))
    rider.kick_m += tuning.BOLD_KICK_M * (boldness - 0.5)
    rider.jump_m += tuning.BOLD_KICK_M * (boldness - 0.5)
    rider.safe_m *= 1.5 - boldness
