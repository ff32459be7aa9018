"""The rows that the unpaced races' kernels work on."""

from sim.track.keirin import state as keirin
from sim.track.unpaced.judgement import Judgement


class Rider(keirin.Rider, Judgement):
    crawl_mps: float  # his speed in front, before the wind-up
    close_call: bool  # at an elimination line, and so worth a throw

    out_s: float  # 0 until he is eliminated
    out_lap: int
    out_by_m: float


class Contest(keirin.Contest):
    next_line_m: float  # the next elimination line, or else the finish
    rung_for_m: float  # the elimination line that the bell last rang for
    places_left: int  # riders who may still be racing before that line
