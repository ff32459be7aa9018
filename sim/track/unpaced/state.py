"""The rows that the unpaced races' kernels work on."""

from sim.track.keirin import state as keirin


class Rider(keirin.Rider):
    crawl_mps: float
    wound_up_mps: float
    stalk_m: float
    height_m: float
    worry_m: float
    safe_m: float

    out_s: float  # 0 until he is eliminated
    out_lap: int
    out_by_m: float


class Contest(keirin.Contest):
    next_line_m: float  # the next that puts a rider out, or else the finish
    places_left: int  # before that line
