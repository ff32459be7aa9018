"""Commentators on the shape of a road race: who leads, what is left of the main group, and who is behind it.

A count is always of one group as the screen shows it, and is made only from sight or a fresh bulletin.
"""

from collections.abc import Iterator

import numpy as np

from game.modes.road.news.look import NOTABLE, Look, Matter, Remark
from game.modes.road.news.tactics_news import FrontRiders
from game.modes.road.reading.situation import KnownGroup
from game.modes.road.reading.takeover import closable_s
from game.modes.road.wording.race_words import reckoning_words
from game.ui.words import counted, minutes
from sim.road import state, tuning
from sim.road.view import SEEN

_CLEAR_S, _CLEAR_IN_THE_FINALE_S = 45.0, 20.0  # over the main group
_APART_S = 12.0  # a group that is nearer than this to the next may only have stretched
_CHANGE_SHARE, _CHANGE_EVERY_S = 0.4, 240.0  # of the leaders
_CLOSING_SHARE, _WORTH_CLOSING_S = 0.7, 90.0  # of the longest lead, if it was at least this
_GAP_EVERY_M = 20_000.0
_SPLIT_SHARE, _SPLIT_RIDERS, _REGROUPING_RIDERS = 0.65, 6, 20
_FEW = 8
_CAUSED_WITHIN_M = 800.0
_DROPPED_S, _DROPPED_QUIET_S = 20.0, 300.0
_FAVOURITES_FOLLOWED = 3


def _with_whom(look: Look, group: KnownGroup) -> str:
    """Names the team's best rider in a group, or else a favourite."""
    start_list = look.start_list
    best = min(
        group.riders.tolist(), key=lambda rider: (rider not in start_list.own, start_list.seedings[rider])
    )
    is_news = best in start_list.own or start_list.seedings[best] <= NOTABLE
    return f", with {start_list.surnames[best]}" if is_news else ""


def _move_words(look: Look, group: KnownGroup) -> str:
    if group.size == 1:
        return f"{look.start_list.surnames[group.riders[0]]} is alone"
    return f"A group of {group.size} gets away{_with_whom(look, group)}"


def _is_apart(look: Look, number: int) -> bool:
    situation = look.situation
    return number + 1 == len(situation.groups) or situation.gap_s(number, number + 1) > _APART_S


class Leaders:
    """Follows whoever is ahead of the main group, from going clear to being caught."""

    def __init__(self) -> None:
        self._told: set[int] = set()  # the leaders, as last named
        self._ahead: set[int] = set()  # everyone who was ahead of the main group at the last look
        self._leading = 0  # how many were at the front then, or 0 before the first
        self._told_s = self._gap_told_m = self._most_lead_s = 0.0

    def __call__(self, look: Look) -> Iterator[Remark]:
        if not look.shows_the_race:
            return
        situation = look.situation
        front, lead_s = situation.groups[0], situation.gap_s(0, situation.main)
        riders = set(front.riders.tolist())
        if situation.main == 0:
            if self._told and not riders <= self._ahead:
                who = "The lone leader is" if self._leading == 1 else "The leaders are"
                yield Remark(f"{who} caught", "race", True, front.front_m)
            self._told = set()
        elif not self._leading:  # the player has just taken over, and has been told
            self._told, self._gap_told_m, self._most_lead_s = riders, front.front_m, lead_s
        elif not self._told:
            if lead_s > (_CLEAR_IN_THE_FINALE_S if look.in_the_finale else _CLEAR_S) and _is_apart(look, 0):
                self._gap_told_m, self._most_lead_s = front.front_m, lead_s
                yield self._name(look, "is clear", "are clear", matters=True)
        elif len(riders ^ self._told) > _CHANGE_SHARE * len(self._told):
            if look.time_s > self._told_s + _CHANGE_EVERY_S and _is_apart(look, 0):
                has_a_new_name = look.start_list.seedings[[*riders - self._told]].min(initial=99) <= NOTABLE
                yield self._name(look, "leads alone", "lead", bool(has_a_new_name) or front.size == 1)
        else:
            yield from self._of_the_lead(look, lead_s)
        self._ahead, self._leading = set(np.flatnonzero(situation.is_ahead_of_main).tolist()), front.size

    def _name(self, look: Look, of_one: str, of_several: str, matters: bool) -> Remark:
        front = look.situation.groups[0]
        self._told, self._told_s = set(front.riders.tolist()), look.time_s
        text = f"{front.size} riders {of_several}{_with_whom(look, front)}"
        if front.size == 1:
            text = f"{look.start_list.surnames[front.riders[0]]} {of_one}"
        return Remark(text, "race" if matters else None, matters, front.front_m)

    def _of_the_lead(self, look: Look, lead_s: float) -> Iterator[Remark]:
        situation = look.situation
        at_m = situation.groups[situation.main].front_m
        over = f"{minutes(lead_s)} over {situation.main_words}"
        closing = self._most_lead_s > _WORTH_CLOSING_S and lead_s < _CLOSING_SHARE * self._most_lead_s
        if closing and 2 * at_m > look.route.distance_m:
            self._gap_told_m, self._most_lead_s = at_m, -np.inf  # which is told once
            yield Remark(f"The lead is down to {over}", None, True, at_m)
        elif at_m > self._gap_told_m + _GAP_EVERY_M:
            self._gap_told_m = at_m
            yield Remark(f"The lead is {over}", at_m=at_m)
        if self._most_lead_s > 0:
            self._most_lead_s = max(self._most_lead_s, lead_s)


class MainGroup:
    """Tells of the main group's splitting, thinning and regrouping."""

    def __init__(self, front_riders: FrontRiders) -> None:
        self._front_riders = front_riders
        self._size = self._fewest = 0  # as last told, and at the last turning point
        self._riders: set[int] = set()  # at the last look

    def __call__(self, look: Look) -> Iterator[Remark]:
        if not look.shows_the_main_group:
            return
        situation = look.situation
        main = situation.groups[situation.main]
        before, self._riders = self._riders, set(main.riders.tolist())
        if not self._size:
            self._size = self._fewest = main.size
        elif main.size <= min(_SPLIT_SHARE * self._size, self._size - _SPLIT_RIDERS):
            near = (
                each for each in situation.groups[situation.main + 1 :] if main.front_m - each.front_m < 100
            )
            if main.size + sum(each.size for each in near) <= _SPLIT_SHARE * self._size:
                is_a_move = main.size <= _FEW and 3 * main.size < self._size
                turning = is_a_move or main.size <= _SPLIT_SHARE * self._fewest
                text = _move_words(look, main) if is_a_move else self._split_words(look, main)
                yield Remark(text, "race" if turning else None, turning, main.front_m)
                self._size, self._fewest = main.size, main.size if turning and not is_a_move else self._fewest
        elif main.size >= max(self._size / _SPLIT_SHARE, self._size + _REGROUPING_RIDERS):
            if 2 * len(before & self._riders) > len(before):
                yield Remark(f"A regrouping: {main.size} riders together", at_m=main.front_m)
            self._size = main.size

    def _split_words(self, look: Look, main: KnownGroup) -> str:
        route, left = look.route, counted(main.size, "rider")
        places_m = main.front_m, main.front_m - _CAUSED_WITHIN_M
        if any(map(route.climb_at, places_m)):
            if (team := self._front_riders.pacemaker()) is not None and route.climb_at(main.front_m):
                return f"{look.start_list.team_names[team]} thin the group to {left}"
            return f"The climb thins the group to {left}"
        if any(map(route.feature_at, places_m)):
            return f"The sector splits it: {left} left"
        if any(route.stretch_at(at_m).echelon > tuning.ECHELON_WORTH_IT for at_m in places_m):
            return f"The crosswind splits it: {left} left"
        return f"A split: {left} left"


class LeftBehind:
    """Tells when the player, his leaders or a favourite falls behind the main group, or gets back to it."""

    def __init__(self) -> None:
        self._behind: dict[int, bool] = {}  # as last told, or first seen
        self._quiet_until_s: dict[int, float] = {}

    def __call__(self, look: Look) -> Iterator[Remark]:
        for event in look.events:
            if event.kind in ("puncture", "crash"):  # which is news enough
                self._behind[event.rider] = True
                self._quiet_until_s[event.rider] = event.time_s + tuning.PUNCTURE_S[0]
        if not look.shows_the_main_group:
            return
        field, situation, start_list = look.field, look.situation, look.start_list
        leaders = [rider for rider in start_list.own if field.role[rider] <= state.ALTERNATE]
        favourites = np.flatnonzero(start_list.seedings <= _FAVOURITES_FOLLOWED).tolist()
        for rider in dict.fromkeys([*favourites, *leaders, look.you]):
            group = situation.group_of(rider)
            if group is None or field.age_s[rider] != SEEN or look.time_s < self._quiet_until_s.get(rider, 0):
                continue
            behind_s, name = situation.behind_main_s(group), start_list.surnames[rider]
            was_behind = self._behind.setdefault(rider, behind_s > _DROPPED_S)
            if was_behind and group == situation.main and situation.groups[group].size > 1:
                self._behind[rider], self._quiet_until_s[rider] = False, look.time_s + _DROPPED_QUIET_S
                yield Remark(f"{name} is back with {situation.main_words}")
            elif not was_behind and behind_s > _DROPPED_S:
                self._behind[rider], yours = True, rider == look.you
                with_most = situation.groups[group].size > situation.groups[situation.main].size
                if yours or not with_most:
                    text = f"{name} has {'missed the split' if with_most else 'lost touch'}"
                    yield Remark(text, "team" if yours or rider in leaders else None, yours)


class WhereYouStand:
    """Tells the player where he stands on taking over, as soon as the team knows."""

    def __init__(self, matter: Matter | None) -> None:
        self._matter, self._told = matter, False

    def __call__(self, look: Look) -> Iterator[Remark]:
        situation, names = look.situation, look.start_list.surnames
        if self._told or not look.shows_the_race or (group := situation.group_of(look.you)) is None:
            return
        self._told, front = True, situation.groups[0]
        who = "You are" if look.field.saddled[look.you] else f"{names[look.you]} is"
        if group == 0:
            where = f"in the front group of {front.size}" if front.size > 1 else "alone in the lead"
            yield Remark(f"{who} {where}", self._matter)
            return
        target, whom = 0, f"{front.size} leaders" if front.size > 1 else names[front.riders[0]]
        if group > situation.main:
            target, whom = situation.main, situation.main_words
        gap_s = situation.gap_s(target, group)
        reach_s = closable_s(look.route, situation.groups[target].riders, situation.groups[group].front_m)
        advice = reckoning_words(reach_s) + (
            ": race those with you." if gap_s > tuning.HOPELESS * reach_s else "."
        )
        yield Remark(f"{who} {minutes(gap_s)} behind {whom}", self._matter, advice=advice)
