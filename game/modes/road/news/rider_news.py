"""Commentators on single riders and the road: mishaps, the finish, attacks, legs and what is coming."""

from collections.abc import Iterator

import numpy as np

from game.modes.road.news.look import NOTABLE, Look, Remark
from game.modes.road.wording.day_form import NORMAL, form_advice, form_words
from game.ui.words import ordinal
from sim.road import state, tuning
from sim.road.view import SEEN

_MISHAPS = {"puncture": "punctures", "crash": "crashes"}
_SLOWS_EVERY_S, _TOLD_EVERY_S = 150.0, 60.0  # attacks come in flurries, of which the first stands for all
_LONGER_EACH_TIME_S = 45.0  # between two that slow the finale, so that a race of many does not drag
_RACING_WITHIN_S = 45.0  # of the main group
_RESERVE_LOW, _RESERVE_BACK, _RESERVE_EVERY_S = 0.5, 0.85, 600.0
_WARNING_M = 250.0
_WIND_LULL_M = 12_000.0


def mishaps(look: Look) -> Iterator[Remark]:
    """Tells when one of the team or a favourite is seen to puncture or fall, or abandons."""
    field, start_list = look.field, look.start_list
    for _, kind, rider, _ in look.events:
        own, yours = rider in start_list.own, rider == look.you
        if kind not in (*_MISHAPS, "abandon") or not (own or start_list.seedings[rider] <= NOTABLE):
            continue
        if kind == "abandon":
            yield Remark(f"{start_list.surnames[rider]} crashes out", "team" if own else None, yours)
        elif field.age_s[rider] == SEEN and field.status[rider] != state.CRASHED_OUT:
            concerns = yours or (own and field.role[rider] == state.LEADER)
            yield Remark(
                f"{start_list.surnames[rider]} {_MISHAPS[kind]}", "team" if concerns else None, yours
            )


class Finish:
    """Tells of the red kite, a catch after it, and the win."""

    def __init__(self, kite_place: int | None) -> None:
        self._kite_place = kite_place  # the player's, in hindsight
        self._won: bool | None = None  # a race may be resumed after that

    def __call__(self, look: Look) -> Iterator[Remark]:
        field, end_m, start_list = look.field, look.route.distance_m, look.start_list
        if self._won is None:
            self._won = look.situation.finished > 0
        for time_s, kind, rider, _ in look.events:
            if kind == "kite":
                text = "The race is under the red kite"
                if self._kite_place:
                    text = f"{start_list.surnames[look.you]} is {ordinal(self._kite_place)} at the red kite"
                yield Remark(text, None, True, end_m - tuning.KITE_M)
            elif kind == "finish" and not self._won:
                self._won = True
                yield Remark(f"{start_list.names[rider]} wins", None, True, end_m)
            elif kind == "caught" and look.time_s < time_s + 1:
                first = int(np.nanargmax(field.distance_m))
                if (
                    10 < (to_go_m := end_m - field.distance_m[first]) < tuning.KITE_M
                    and field.age_s[first] == SEEN
                ):
                    text = f"The break is caught with {round(to_go_m, -1):.0f} m to go"
                    yield Remark(text, "race", True, end_m - to_go_m)


class Attacks:
    """Tells of the attacks that the team makes or sees. Few of them slow the race."""

    def __init__(self) -> None:
        self._slowed_s = self._told_s = -np.inf
        self._quiet_s = _SLOWS_EVERY_S

    def __call__(self, look: Look) -> Iterator[Remark]:
        field, situation, start_list, you = look.field, look.situation, look.start_list, look.you
        if field.distance_m[you] > look.route.distance_m - tuning.KITE_M:
            return
        attacks = [each for each in look.events if each.kind == "attack" and field.age_s[each.rider] == SEEN]
        for time_s, _, rider, _ in sorted(attacks, key=lambda each: start_list.seedings[each.rider]):
            group, own, seeding = situation.group_of(you), rider in start_list.own, start_list.seedings[rider]
            near = group is not None and group == situation.group_of(rider)
            slows = (
                near and not own and time_s > self._slowed_s + self._quiet_s and self._concerns(look, rider)
            )
            famous = look.in_the_finale and seeding <= tuning.FAVOURITE_RANK
            is_news = near or (look.in_the_finale and seeding <= NOTABLE)
            if slows or own or (is_news and time_s > self._told_s + _TOLD_EVERY_S * (0.5 if famous else 2)):
                self._told_s, self._slowed_s = time_s, time_s if slows else self._slowed_s
                self._quiet_s += _LONGER_EACH_TIME_S * (slows and look.in_the_finale)
                yield Remark(f"{start_list.surnames[rider]} attacks", "attacks" if slows else None)

    def _concerns(self, look: Look, attacker: int) -> bool:
        """Whether the player might answer an attack from his group. From the car, there is no time to."""
        situation, field, you = look.situation, look.field, look.you
        group, seeding = int(situation.numbers[you]), look.start_list.seedings[attacker]
        if situation.behind_main_s(group) > _RACING_WITHIN_S:
            return False
        if not field.saddled[you]:
            return look.in_the_finale and bool(seeding <= tuning.FAVOURITE_RANK)
        if situation.groups[group].size < tuning.BUNCH_RIDERS:
            return True
        if look.in_the_finale:
            return bool(seeding <= tuning.FOLLOW_RANK)
        return bool(field.role[you] == state.FREE or self._slowed_s < 0)


class Legs:
    """Tells how good the player's and his leaders' legs are, once known, and when his reserve is low."""

    def __init__(self) -> None:
        self._told: set[int] = set()
        self._reserve_low, self._reserve_told_s = False, -np.inf

    def __call__(self, look: Look) -> Iterator[Remark]:
        field, start_list, you = look.field, look.start_list, look.you
        if not look.on_a_tick or field.status[you] > state.STOPPED:
            return
        known = all(field.day_form[rider] or field.status[rider] > state.STOPPED for rider in start_list.own)
        in_time = field.distance_m[you] < look.route.distance_m - tuning.LEAD_OUT_M[0]  # to change a plan
        if known and in_time and you not in self._told:
            leaders = [rider for rider in start_list.own if field.role[rider] <= state.ALTERNATE]
            for rider in leaders:
                if rider != you and rider not in self._told and field.status[rider] <= state.STOPPED:
                    yield Remark(form_words(field, start_list, rider))
            advice = (
                ""
                if look.in_the_finale and field.day_form[you] == NORMAL
                else form_advice(look.route.setup, field, start_list, you)
            )
            yield Remark(form_words(field, start_list, you), "team", advice=advice)
            self._told |= {you, *leaders}
        if field.saddled[you] and not field.wheel_by_wheel[you]:
            reserve = field.reserve_j[you] / start_list.full_reserves_j[you]
            if reserve > _RESERVE_BACK if self._reserve_low else reserve < _RESERVE_LOW:
                self._reserve_low ^= True
                if self._reserve_low and look.time_s > self._reserve_told_s + _RESERVE_EVERY_S:
                    self._reserve_told_s = look.time_s
                    yield Remark("Over half your reserve is gone", "team")


class RoadAhead:
    """Tells of the climbs, sectors and crosswinds that the player comes to, and of the lead-outs."""

    def __init__(self) -> None:
        self._at_m, self._wind_m = np.inf, -np.inf
        self._trains_told = False

    def __call__(self, look: Look) -> Iterator[Remark]:
        route, field, group = look.route, look.field, look.situation.group_of(look.you)
        if group is None:
            return
        before_m, at_m = self._at_m, float(field.distance_m[look.you])
        self._at_m, riders = at_m, look.situation.groups[group].riders
        for feature in route.features:
            if before_m < feature.from_m - _WARNING_M <= at_m < feature.to_m:
                in_the_finale = feature.to_m > route.reading.finale_from_m
                matters = in_the_finale or feature.to_m - feature.from_m > tuning.LONG_CLIMB_M
                yield Remark(
                    f"{feature.name}: {feature.detail}", "road" if matters else None, at_m=feature.from_m
                )
        wind_m = at_m + 4 * _WARNING_M
        if wind_m < route.distance_m and route.stretch_at(wind_m).echelon > tuning.ECHELON_WORTH_IT:
            if at_m > self._wind_m + _WIND_LULL_M and len(riders) > tuning.ECHELON_RIDERS:
                yield Remark("Crosswind ahead: shelter for twelve only", "road")
            self._wind_m = at_m
        if not self._trains_told and at_m > route.distance_m - tuning.LEAD_OUT_M[0]:
            self._trains_told = True
            if len(set(look.start_list.teams[riders[field.train[riders] > 0]].tolist())) > 1:
                yield Remark("The lead-outs are forming", "road")
