"""A line of advice for a newcomer, from where he is and what he is doing."""

from game.modes.segment.guide import Guide
from game.race.corner_cues import Ahead
from sim.bunch import road_tuning
from sim.segment.view import SegmentView

_OPENING = (  # each until so many seconds
    (4.0, "Tap $up to ride harder, and $down to ease. Hold $down to brake."),
    (8.0, "$left $right move the dot ahead of you. The bicycle steers to it."),
)
_FIRST_CORNERS = 3
_UNSPENT_S = 30.0
_SPRINT_S = 10.0
_TOO_SOON = 0.5  # of the time that is left, in which his reserve would be gone


def tip(guide: Guide, you: SegmentView, time_s: float, ahead: Ahead | None, can_retry: bool = True) -> str:
    to_go_s = guide.computer.time_s - guide.computers_time_s(you.distance_m)
    spending_w = you.power_w - you.cp_w
    if you.finish_s:
        return ""
    if you.fallen:
        return f"Brake on the amber bars, before the corner. Ride on{', or $retry retries' * can_retry}."
    if ahead and ahead.too_fast and ahead.corner.number <= _FIRST_CORNERS:
        return "Hold $down from the amber bars, until the sign turns green."
    if you.wide:
        return "Out of grip. Be slower before the corner, and brake less in it."
    if you.rung == 0 and you.speed_mps < road_tuning.TUCK_FROM_MPS:
        return "You are not pedalling. Tap $up."
    if (
        ahead
        and ahead.corner.number <= _FIRST_CORNERS
        and time_s > _OPENING[-1][0]
        and you.speed_mps > 0.8 * ahead.corner.safe_mps
    ):
        return "Come in wide, aim inside at the corner, and let it run out."
    if you.dropped and to_go_s > _SPRINT_S:
        return "You have cracked, and lost a tenth of your power. Ease under the white mark to recover."
    if (
        spending_w > 0
        and to_go_s > 2 * _SPRINT_S
        and you.reserve < 0.6
        and you.reserve_j < _TOO_SOON * to_go_s * spending_w
        and you.grade > -0.02
    ):
        return "Too hard to last. Tap $down to ease."
    if to_go_s < _SPRINT_S and you.reserve > 0.2 and not (ahead and ahead.too_fast):
        return "Nearly there: hold $up, and empty your legs."
    if (
        _OPENING[-1][0] < time_s < _UNSPENT_S
        and you.reserve > 0.99
        and you.speed_mps < road_tuning.TUCK_FROM_MPS
    ):
        return "Your reserve is there to be spent. Tap $up."
    return next((words for until_s, words in _OPENING if time_s < until_s), "")
