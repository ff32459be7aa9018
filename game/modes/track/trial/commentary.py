"""Words during a trial: how the start went, each pass, and a tip on what to do next."""

from collections.abc import Sequence

from game.ui.words import clock
from sim.core.events import Event
from sim.track.trial import state, tuning
from sim.track.trial.course import Pass, best_of
from sim.track.view import RiderView
from sprites.palette import AMBER, GOLD, GREEN, WHITE, Colour

_SHOWN_S = 2.5
_HIGH_M = 0.5
_TUCK_MPS = 12.5
_KICK_M, _DIVE_M = 140.0, 50.0  # before the 200 m line
_START_WORDS = {
    state.LUNGE: ("CLEAN LUNGE!", GREEN),
    state.NOT_LOADED: ("NO LUNGE: $down WAS NOT HELD", AMBER),
    state.EARLY: ("NO LUNGE: $up CAME TOO EARLY", AMBER),
    state.LATE: ("NO LUNGE: $up CAME TOO LATE", AMBER),
}


def banner(
    rider: RiderView, time_s: float, events: Sequence[Event], passes: list[Pass], flying: bool
) -> tuple[str, Colour, float] | None:
    """The banner to show now, if any: its words, colour and age."""
    for one in reversed(passes):
        if one.complete and (age_s := time_s - one.from_s - one.splits_s[-1]) < _SHOWN_S:
            if flying and one is best_of(passes):
                return f"{clock(one.splits_s[-1])}  BEST PASS", GOLD, age_s
            return clock(one.splits_s[-1]), WHITE, age_s
    if not flying and 0 <= time_s < _SHOWN_S and int(rider.start) in _START_WORDS:
        return *_START_WORDS[int(rider.start)], time_s
    for event in events:
        if event.kind == "bell" and 0 <= time_s - event.time_s < _SHOWN_S:
            return "BELL: LAST LAP", GOLD, time_s - event.time_s
    return None


def timed_tip(rider: RiderView) -> str | None:
    if rider.offset_m < tuning.BAND_M:
        return "The blue band drags: tap $right"
    if rider.effort < 0.7:
        return "$Hold $up for more effort"
    if rider.offset_m > _HIGH_M:
        return "You are riding high: tap $left to reach the black line"
    if rider.speed_mps > _TUCK_MPS and rider.asked_position != state.TUCKED:
        return "Press $three to tuck"
    return None


def wind_up_tip(rider: RiderView, to_line_m: float, fence_m: float, has_a_time: bool) -> str | None:
    if has_a_time and rider.force_fatigue > 0.15:
        return "Your best pass counts. $confirm ends the ride, or rest a few laps with $down"
    if to_line_m < _DIVE_M and rider.offset_m > _HIGH_M:
        return "Dive! Hold $left down to the black line"
    if to_line_m < _KICK_M and rider.effort < 0.95:
        return "Kick! $Hold $up, and press $three to tuck"
    if to_line_m < _KICK_M:
        return "Stay high: dive 50 m before the line"
    if rider.offset_m < fence_m - 1.5:
        return "Hold $right to climb to the fence"
    return "Save your legs until 140 m before the line"
