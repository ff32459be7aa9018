"""The story of a race, told from its views: live from what the team knows, or afterwards from the trace."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from game.modes.road.route import Route
from game.modes.road.situation import Passages, Situation
from game.modes.road.start_list import StartList
from game.ui.words import counted, minutes, ordinal
from sim.core.events import Event
from sim.core.race import View
from sim.core.recording import Recording
from sim.road import state, tuning
from sim.road.course import ASPHALT
from sim.road.result import RoadPlacing
from sim.road.view import SEEN, RoadColumns, field_in

Matter = Literal["attacks", "team", "race", "road", "radio", "bars"]
_NOTABLE = 10  # seeded this high, a rival's fortunes are news
_LEAD_S = 45.0  # from which those in front are a move
_CLOSING_SHARE = 0.7  # of the longest lead
_RESERVE_LOW, _RESERVE_BACK = 0.5, 0.85
_DROPPED_S = 20.0
_SPLIT_SHARE, _SPLIT_RIDERS = 0.7, 10
_WARNING_M = 250.0
_GAP_EVERY_M = 15_000.0
_QUIET_S = 90.0  # after one attack has slowed the race, the next does not
_WIND_LULL_M = 12_000.0
_MISHAPS = {"puncture": "punctures", "crash": "crashes"}


class News(NamedTuple):
    time_s: float
    distance_m: float
    text: str
    matter: Matter | None = None  # None is for the feed alone
    turning_point: bool = False


class Story:
    def __init__(self, route: Route, start_list: StartList) -> None:
        self._route = route
        self._list = start_list
        self.news: list[News] = []
        self.passages = Passages()
        self._you = start_list.own[0]
        self._time_s = self._at_m = self._gap_told_m = self._most_lead_s = 0.0
        self._move = 0  # how many riders are clear
        self._bunch = self._fewest = start_list.size
        self._dropped = np.zeros(start_list.size, bool)
        self._attack_s = self._wind_m = -np.inf
        self._begun = self._won = self._reserve_low = False
        self._followed = [rider for rider, seeding in enumerate(start_list.seedings) if seeding <= 3]
        self._followed += [rider for rider in start_list.own if rider not in self._followed]

    def tell(self, time_s: float, text: str, matter: Matter | None = None) -> None:
        self.news.append(News(time_s, self._at_m, text, matter))

    def observe(self, view: View, events: Sequence[Event], you: int, on_a_tick: bool = True) -> None:
        """Adds the news of a view and its events, for the rider `you`. The first view makes none."""
        field, before_m = field_in(view), self._at_m
        self._you, self._at_m = you, max(0.0, min(self._route.distance_m, float(field.distance_m[you])))
        self._time_s, told = view.time_s, len(self.news)
        if not (events or on_a_tick):
            return
        situation = Situation(field, self._list, self.passages)
        if situation.groups and not situation.finished:
            self.passages.note(view.time_s, situation.groups[0].front_m)
        for event in events:
            self._of_event(event, field, situation)
        sprinting = np.nanmax(field.distance_m) > self._route.distance_m - tuning.KITE_M
        if situation.groups and not situation.finished and on_a_tick and not sprinting:
            self._of_the_move(field, situation)
            self._of_the_bunch(situation)
            self._of_riders(field, situation)
        if self._begun:
            self._of_the_road(before_m)
            self._of_your_legs(field)
        else:
            del self.news[told:]
        self._begun = True

    def _add(self, text: str, matter: Matter | None = None, turning: bool = False, at_m: float = 0) -> None:
        """News of the present view. It is placed where the player is, unless `at_m` is given."""
        self.news.append(News(self._time_s, at_m or self._at_m, text, matter, turning))

    def _of_event(self, event: Event, field: RoadColumns, situation: Situation) -> None:
        rider, kind, you, end_m = event.rider, event.kind, self._you, self._route.distance_m
        if kind == "caught" and field.wheel_by_wheel.any():
            to_go_m = end_m - np.nanmax(field.distance_m)
            self._add(f"The break is caught with {round(to_go_m, -1):.0f} m to go", "race", turning=True)
        if rider < 0:
            return
        name, yours, own = self._list.surnames[rider], rider == you, rider in self._list.own
        notable, seen = own or self._list.seedings[rider] <= _NOTABLE, field.age_s[rider] == SEEN
        if kind == "kite":
            place = 1 + int(np.count_nonzero(field.distance_m > field.distance_m[you]))
            where = f": {self._list.surnames[you]} is {ordinal(place)}" if field.wheel_by_wheel[you] else ""
            self._add(f"The red kite{where}", turning=True, at_m=end_m - tuning.KITE_M)
        elif kind == "finish" and not self._won:
            self._won = True
            self._add(f"{self._list.names[rider]} wins", turning=True, at_m=end_m)
        elif kind == "abandon" and notable:
            self._add(f"{name} abandons", "team" if own else None, turning=yours)
        elif kind in _MISHAPS and notable and seen:
            concerns = yours or (own and field.role[rider] == state.LEADER)
            self._add(f"{name} {_MISHAPS[kind]}", "team" if concerns else None, turning=yours)
        elif kind == "attack" and seen:
            self._of_attack(event, field, situation)

    def _of_attack(self, event: Event, field: RoadColumns, situation: Situation) -> None:
        rider, you, finale = event.rider, self._you, self._at_m > self._route.reading.finale_from_m
        group = situation.group_of(you)
        near = group is not None and group == situation.group_of(rider)
        notable, own = self._list.seedings[rider] <= tuning.FOLLOW_RANK, rider in self._list.own
        if not (own or near or (notable and finale)):
            return
        small = group is not None and situation.groups[group].size < tuning.BUNCH_RIDERS
        could_follow = field.saddled[you] and (field.role[you] == state.FREE or self._attack_s < 0)
        concerns = near and not own and (small or (finale and notable) or could_follow)
        if concerns := concerns and event.time_s > self._attack_s + _QUIET_S:
            self._attack_s = event.time_s
        self._add(f"{self._list.surnames[rider]} attacks", "attacks" if concerns else None)

    def _of_the_move(self, field: RoadColumns, situation: Situation) -> None:
        front, lead_s, names = situation.groups[0], situation.gap_s(0, situation.main), self._list.surnames
        past_halfway = 2 * self._at_m > self._route.distance_m
        if not self._move and lead_s > _LEAD_S:
            self._move, self._gap_told_m, self._most_lead_s = front.size, self._at_m, lead_s
            own = [names[rider] for rider in front.riders if rider in self._list.own]
            many = f"{front.size} riders are clear" + (f", with {own[0]}" if own else "")
            self._add(many if front.size > 1 else f"{names[front.riders[0]]} is clear", "race", turning=True)
        elif self._move and situation.main == 0:
            self._add(f"The {'break' if self._move > 1 else 'lone leader'} is caught", "race", turning=True)
            self._move = 0
        elif self._move and past_halfway and lead_s < _CLOSING_SHARE * self._most_lead_s:
            self._gap_told_m, self._most_lead_s = self._at_m, -np.inf
            puller = self._puller(field, situation) or "The bunch"
            self._add(f"{puller} cuts the lead to {minutes(lead_s)}", "race", turning=True)
        elif self._move and self._at_m > self._gap_told_m + _GAP_EVERY_M:
            self._gap_told_m, puller = self._at_m, self._puller(field, situation)
            self._add(f"The lead is {minutes(lead_s)}" + (f"; {puller} pulls" if puller else ""))
        if self._most_lead_s > 0:
            self._most_lead_s = max(self._most_lead_s, lead_s)

    def _puller(self, field: RoadColumns, situation: Situation) -> str:
        """The team with the most riders on the front of the main group."""
        riders = situation.groups[situation.main].riders
        teams = self._list.teams[riders[field.mode[riders] == state.PULL]]
        return self._list.team_names[int(np.bincount(teams).argmax())] if len(teams) else ""

    def _of_the_bunch(self, situation: Situation) -> None:
        main, *behind = situation.groups[situation.main :]
        left = main.size + sum(group.size for group in behind if main.front_m - group.front_m < 150)
        if left <= _SPLIT_SHARE * self._bunch and self._bunch - left >= _SPLIT_RIDERS:
            stretch = self._route.stretch_at(main.front_m)
            cause, turning = "The pace", left <= _SPLIT_SHARE * self._fewest
            if stretch.surface != ASPHALT or stretch.grade > tuning.CLIMB_RULE[0]:
                cause = "The sector" if stretch.surface != ASPHALT else "The climb"
            elif stretch.echelon > 0:
                cause = "The crosswind"
            self._add(f"{cause} splits it: {counted(main.size, 'rider')} left", "race", turning)
            self._fewest = left if turning else self._fewest
            self._bunch = left
        elif left * _SPLIT_SHARE > self._bunch and left - self._bunch >= 2 * _SPLIT_RIDERS:
            self._add(f"It comes back together: {left} riders")
            self._bunch = left

    def _of_riders(self, field: RoadColumns, situation: Situation) -> None:
        for rider in self._followed:
            group, own = situation.group_of(rider), rider in self._list.own
            if group is None or field.age_s[rider] != SEEN:
                continue
            behind_s = situation.behind_main_s(group)
            if behind_s <= 0 if self._dropped[rider] else behind_s > _DROPPED_S:
                self._dropped[rider] ^= True
                yours, dropped = rider == self._you, bool(self._dropped[rider])
                if yours or not own or field.role[rider] <= state.ALTERNATE:
                    text = f"{self._list.surnames[rider]} {'has lost touch' if dropped else 'is back'}"
                    self._add(text, "team" if own and dropped else None, yours and dropped)

    def _of_your_legs(self, field: RoadColumns) -> None:
        you = self._you
        if field.saddled[you] and field.status[you] == state.RIDING and not field.wheel_by_wheel[you]:
            reserve = field.reserve_j[you] / self._list.full_reserves_j[you]
            if reserve > _RESERVE_BACK if self._reserve_low else reserve < _RESERVE_LOW:
                self._reserve_low ^= True
                if self._reserve_low:
                    self._add("Half your reserve is gone", "team")

    def _of_the_road(self, before_m: float) -> None:
        route, at_m = self._route, self._at_m
        finale_m = route.reading.finale_from_m
        for feature in route.features:
            if before_m < feature.from_m - _WARNING_M <= at_m:
                matters = feature.to_m > finale_m or feature.to_m - feature.from_m > tuning.LONG_CLIMB_M
                self._add(f"{feature.name}: {feature.detail}", "road" if matters else None)
        if route.stretch_at(at_m + 4 * _WARNING_M).echelon > tuning.ECHELON_WORTH_IT:
            if at_m > self._wind_m + _WIND_LULL_M:
                self._add("Crosswind: shelter for twelve only", "road")
            self._wind_m = at_m
        if before_m < route.distance_m - tuning.LEAD_OUT_M[0] <= at_m and route.reading.terrain == "flat":
            self._add("The lead-outs are forming", "road")


def story_of(recording: Recording[RoadPlacing], route: Route, start_list: StartList) -> Story:
    """The story of a finished race, from its whole trace."""
    story, events, told = Story(route, start_list), sorted(recording.events), 0
    you = recording.result.player.number - 1
    for view in recording.trace.views:
        first = told
        while told < len(events) and events[told].time_s <= view.time_s:
            told += 1
        story.observe(view, events[first:told], you, view.time_s % tuning.TICK_S == 0)
    return story
