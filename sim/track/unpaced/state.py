"""The rows that the unpaced races' kernels work on."""

from sim.track.keirin import state as keirin


class Rider(keirin.Rider):
    # A computer rider's plan, drawn from the ranges in `tuning`
    move_m: float  # to the line, where he starts to wind up
    kick_m: float  # to the line, where he starts his sprint
    crawl_mps: float  # his speed in front, before the wind-up...
    wound_up_mps: float  # ...and at its end
    stalk_m: float  # the gap that he leaves when following
    height_m: float  # that he climbs to, for his dive
    worry_m: float  # from an elimination line, where he starts to fight for his place
    safe_m: float  # the lead over the last rider that he is content with

    out_s: float  # 0 until he is eliminated
    out_lap: int
    out_by_m: float


class Contest(keirin.Contest):
    next_line_m: float  # the next elimination line, or else the finish
    places_left: int  # riders who may still be racing before that line
