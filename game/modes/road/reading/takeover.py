"""Where the player takes over in a finale, and what was already out of his hands by then."""

from typing import NamedTuple

import numpy as np

from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Passages, Riders, Situation
from game.modes.road.reading.start_list import StartList
from sim.core.recording import Recording
from sim.core.table import table
from sim.road import stakes, state, tuning
from sim.road.result import RoadPlacing
from sim.road.setup import FINALE_ONLY_M
from sim.road.staff import odds_of
from sim.road.view import RoadColumns, field_in

EARLIEST_M = 50_000.0  # to go
_SLIPPING_SHARE = 0.85  # of the lead that a full chase could close
_WORTH_A_CHASE_S = 60.0
_IN_TROUBLE_S, _TOO_LATE_S = 10.0, 45.0  # behind the main group
_WARNING_M = 500.0


class Takeover(NamedTuple):
    """The race as the player was given it."""

    time_s: float
    distance_m: float  # of his rider
    situation: Situation
    out_of_reach: frozenset[int]  # riders who were further ahead than his staff reckoned on closing


def closable_s(route: Route, riders: Riders, from_m: float) -> float:
    """The time that a staff reckons a full chase from here could take back from these riders."""
    odds, (ahead, here) = odds_of(route.setup).public, table(state.Sighting, 2)
    ahead.riders, ahead.best_favour = len(riders), max(odds[rider] for rider in riders.tolist())
    here.closable_s = route.stretch_at(from_m).closable_s
    return float(stakes.closable_s(max(odds), ahead, here))


def is_slipping_away(field: RoadColumns, situation: Situation, route: Route, you: int) -> bool:
    """Whether a leader's race will be decided before the last 30 km, and can still be changed.

    That is so if the leaders are nearly out of a chase's reach, if he has begun to lose touch, or at the foot
    of a climb that he would otherwise be given halfway up.
    """
    group, at_m = situation.group_of(you), float(field.distance_m[you])
    if group is None or field.role[you] > state.ALTERNATE or not situation.is_current:
        return False
    behind_s = situation.behind_main_s(group)
    if behind_s > _IN_TROUBLE_S:
        return behind_s < _TOO_LATE_S
    climb = route.climb_at(route.distance_m - FINALE_ONLY_M)
    if climb and at_m > climb.from_m - _WARNING_M:
        return True
    lead_s, front = situation.gap_s(0, group), situation.groups[0]
    if lead_s < _WORTH_A_CHASE_S or any(rider in situation.start_list.own for rider in front.riders.tolist()):
        return False
    return _SLIPPING_SHARE < lead_s / max(1.0, closable_s(route, front.riders, at_m)) <= 1


def _out_of_reach(situation: Situation, route: Route, group: int) -> list[int]:
    """The groups that are further ahead of this one than a full chase could make up."""
    at_m = situation.groups[group].front_m
    return [
        number
        for number, ahead in enumerate(situation.groups[:group])
        if situation.gap_s(number, group) > max(tuning.IN_TOUCH_S, closable_s(route, ahead.riders, at_m))
    ]


def takeover_of(recording: Recording[RoadPlacing], route: Route, start_list: StartList) -> Takeover | None:
    """From a finished race's first command, or its last 30 km if those came first. None for a whole race."""
    setup, views = route.setup, recording.trace.views
    if not setup.finale_only or route.distance_m <= FINALE_ONLY_M:
        return None
    steps, held = recording.commands[0]
    commanded_s, passages = 0.0 if held else steps * tuning.TICK_S, Passages()
    you = recording.result.player.number - 1
    for view in views:
        field = field_in(view)
        passages.note(view.time_s, float(field.distance_m.max()))
        if view.time_s >= commanded_s or field.distance_m[you] >= route.distance_m - FINALE_ONLY_M:
            break
    time_s = min(commanded_s, view.time_s)
    field = field_in(recording.trace.at(time_s))
    situation = Situation(field_in(view), start_list, passages)
    numbers = _out_of_reach(situation, route, situation.group_of(you) or 0)
    gone = frozenset(np.flatnonzero(np.isin(situation.numbers, numbers)).tolist())
    return Takeover(time_s, float(field.distance_m[you]), situation, gone)
