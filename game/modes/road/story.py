"""The story of a race, told from its views: live from what the team knows, or afterwards from the trace."""

from collections.abc import Iterator, Sequence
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

Matter = Literal["attacks", "team", "race", "road", "radio"]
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


class News(NamedTuple):
    time_s: float
    distance_m: float
    text: str
    matter: Matter | None = None  # None is for the feed alone
    turning_point: bool = False


class _Line(NamedTuple):
    text: str
    matter: Matter | None = None
    turning_point: bool = False
    at_m: float | None = None  # if not where the player is


class Story:
    def __init__(self, route: Route, start_list: StartList) -> None:
        self._route = route
        self._list = start_list
        self.news: list[News] = []
        self.passages = Passages()
        self._you = start_list.own[0]
        self._at_m = self._gap_told_m = self._most_lead_s = 0.0
        self._move = 0  # riders in it
        self._bunch = self._fewest = start_list.size
        self._dropped = np.zeros(start_list.size, bool)
        self._attack_s = self._wind_m = -np.inf
        self._told = self._won = self._in_the_red = False
        self._followed = [rider for rider, seeding in enumerate(start_list.seedings) if seeding <= 3]
        self._followed += [rider for rider in start_list.own if rider not in self._followed]

    def tell(self, time_s: float, text: str, matter: Matter | None = None) -> None:
        self.news.append(News(time_s, self._at_m, text, matter))

    def observe(self, view: View, events: Sequence[Event], you: int, between_ticks: bool = True) -> None:
        """`you` is the rider whose race it is. The first view only sets the scene."""
        field, before_m = field_in(view), self._at_m
        self._you, self._at_m = you, max(0.0, min(self._route.distance_m, float(field.distance_m[you])))
        if not (events or between_ticks):
            return
        situation = Situation(field, self._list, self.passages)
        if situation.parties and not situation.finished:
            self.passages.note(view.time_s, situation.parties[0].front_m)
        lines = [line for event in events if (line := self._of_event(event, field, situation))]
        if situation.parties and not situation.finished and not field.last_km.any():
            lines += [
                *self._of_the_move(field, situation),
                *self._of_the_bunch(situation),
                *self._of_riders(field, situation),
            ]
        if self._told:
            lines += [*self._of_the_road(before_m), *self._of_your_legs(field)]
            self.news += [
                News(view.time_s, line.at_m or self._at_m, line.text, line.matter, line.turning_point)
                for line in lines
            ]
        self._told = True

    def _of_event(self, event: Event, field: RoadColumns, situation: Situation) -> _Line | None:
        rider, kind = event.rider, event.kind
        if kind == "caught" and field.last_km.any():
            to_go_m = self._route.distance_m - np.nanmax(field.distance_m)
            return _Line(f"The break is caught with {round(to_go_m, -1):.0f} m to go", "race", True)
        if rider < 0:
            return None
        name, yours = self._list.surnames[rider], rider == self._you
        own, notable = rider in self._list.own, self._list.seedings[rider] <= _NOTABLE
        if kind == "kite":
            place = 1 + int(np.count_nonzero(field.distance_m > field.distance_m[self._you]))
            where = (
                f": {self._list.surnames[self._you]} is {ordinal(place)}" if field.last_km[self._you] else ""
            )
            return _Line(f"The red kite{where}", None, True, self._route.distance_m - tuning.KITE_M)
        if kind == "finish" and not self._won:
            self._won = True
            return _Line(f"{self._list.names[rider]} wins", None, True, self._route.distance_m)
        if kind == "abandon" and (own or notable):
            return _Line(f"{name} abandons", "team" if own else None, yours)
        if field.age_s[rider] != SEEN:
            return None
        if kind in ("puncture", "crash") and (own or notable):
            concerns = yours or (own and field.role[rider] == state.LEADER)
            verb = "punctures" if kind == "puncture" else "crashes"
            return _Line(f"{name} {verb}", "team" if concerns else None, yours)
        return self._of_attack(event, field, situation) if kind == "attack" else None

    def _of_attack(self, event: Event, field: RoadColumns, situation: Situation) -> _Line | None:
        rider, you, finale = event.rider, self._you, self._at_m > self._route.reading.finale_from_m
        party = situation.number_of(you)
        near = party is not None and party == situation.number_of(rider)
        notable, own = self._list.seedings[rider] <= tuning.FOLLOW_RANK, rider in self._list.own
        if not (own or near or (notable and finale)):
            return None
        small = party is not None and situation.parties[party].size < tuning.BUNCH_RIDERS
        could_follow = field.saddled[you] and (field.role[you] == state.FREE or self._attack_s < 0)
        concerns = near and not own and (small or (finale and notable) or could_follow)
        if concerns := concerns and event.time_s > self._attack_s + _QUIET_S:
            self._attack_s = event.time_s
        return _Line(f"{self._list.surnames[rider]} attacks", "attacks" if concerns else None)

    def _of_the_move(self, field: RoadColumns, situation: Situation) -> Iterator[_Line]:
        front, lead_s = situation.parties[0], situation.gap_s(0, situation.main)
        if not self._move and lead_s > _LEAD_S:
            self._move, self._gap_told_m, self._most_lead_s = front.size, self._at_m, lead_s
            own = [self._list.surnames[rider] for rider in front.riders if rider in self._list.own]
            who = (
                f"{self._list.surnames[front.riders[0]]} is"
                if front.size == 1
                else f"{front.size} riders are"
            )
            yield _Line(f"{who} clear" + (f", with {own[0]}" if own and front.size > 1 else ""), "race", True)
        elif self._move and situation.main == 0:
            yield _Line(
                "The break is caught" if self._move > 1 else "The lone leader is caught", "race", True
            )
            self._move = 0
        elif (
            self._move
            and 2 * self._at_m > self._route.distance_m
            and lead_s < _CLOSING_SHARE * self._most_lead_s
        ):
            self._gap_told_m, self._most_lead_s = self._at_m, -np.inf
            yield _Line(
                f"{self._puller(field, situation) or 'The bunch'} cuts the lead to {minutes(lead_s)}",
                "race",
                True,
            )
        elif self._move and self._at_m > self._gap_told_m + _GAP_EVERY_M:
            self._gap_told_m, puller = self._at_m, self._puller(field, situation)
            yield _Line(f"The lead is {minutes(lead_s)}" + f"; {puller} pulls" * bool(puller))
        if self._most_lead_s > 0:
            self._most_lead_s = max(self._most_lead_s, lead_s)

    def _puller(self, field: RoadColumns, situation: Situation) -> str:
        """The team with the most riders on the front of the main group."""
        riders = situation.parties[situation.main].riders
        teams = self._list.teams[riders[field.mode[riders] == state.PULL]]
        return self._list.team_names[int(np.bincount(teams).argmax())] if len(teams) else ""

    def _of_the_bunch(self, situation: Situation) -> Iterator[_Line]:
        main = situation.parties[situation.main]
        left = sum(
            party.size for party in situation.parties[situation.main :] if main.front_m - party.front_m < 150
        )
        if left <= _SPLIT_SHARE * self._bunch and self._bunch - left >= _SPLIT_RIDERS:
            stretch = self._route.stretch_at(main.front_m)
            cause, telling = "The pace", left <= _SPLIT_SHARE * self._fewest
            if stretch.surface != ASPHALT or stretch.grade > tuning.CLIMB_RULE[0]:
                cause = "The sector" if stretch.surface != ASPHALT else "The climb"
            elif stretch.echelon > 0:
                cause = "The crosswind"
            yield _Line(f"{cause} splits it: {counted(main.size, 'rider')} left", "race", telling)
            self._fewest = left if telling else self._fewest
            self._bunch = left
        elif left * _SPLIT_SHARE > self._bunch and left - self._bunch >= 2 * _SPLIT_RIDERS:
            yield _Line(f"It comes back together: {left} riders")
            self._bunch = left

    def _of_riders(self, field: RoadColumns, situation: Situation) -> Iterator[_Line]:
        for rider in self._followed:
            party, own = situation.number_of(rider), rider in self._list.own
            if party is None or field.age_s[rider] != SEEN:
                continue
            behind_s = situation.gap_s(situation.main, party)
            if behind_s <= 0 if self._dropped[rider] else behind_s > _DROPPED_S:
                self._dropped[rider] ^= True
                yours, dropped = rider == self._you, bool(self._dropped[rider])
                if yours or not own or field.role[rider] <= state.ALTERNATE:
                    text = f"{self._list.surnames[rider]} {'has lost touch' if dropped else 'is back'}"
                    yield _Line(text, "team" if own and dropped else None, yours and dropped)

    def _of_your_legs(self, field: RoadColumns) -> Iterator[_Line]:
        you = self._you
        if field.saddled[you] and field.status[you] == state.RIDING and not field.last_km[you]:
            reserve = field.reserve_j[you] / self._list.full_reserves_j[you]
            if reserve > _RESERVE_BACK if self._in_the_red else reserve < _RESERVE_LOW:
                self._in_the_red ^= True
                if self._in_the_red:
                    yield _Line("Half your reserve is gone", "team")

    def _of_the_road(self, before_m: float) -> Iterator[_Line]:
        route, at_m = self._route, self._at_m
        finale_m = route.reading.finale_from_m
        for feature in route.features:
            if before_m < feature.from_m - _WARNING_M <= at_m:
                matters = feature.to_m > finale_m or feature.to_m - feature.from_m > tuning.LONG_CLIMB_M
                yield _Line(f"{feature.name}: {feature.detail}", "road" if matters else None)
        if route.stretch_at(at_m + 4 * _WARNING_M).echelon > tuning.ECHELON_WORTH_IT:
            if at_m > self._wind_m + _WIND_LULL_M:
                yield _Line("Crosswind ahead: the first twelve get shelter", "road")
            self._wind_m = at_m
        if before_m < route.distance_m - tuning.LEAD_OUT_M[0] <= at_m and route.reading.terrain == "flat":
            yield _Line("The lead-outs are forming", "road")


def story_of(recording: Recording[RoadPlacing], route: Route, start_list: StartList) -> Story:
    """With hindsight."""
    story, events, told = Story(route, start_list), sorted(recording.events), 0
    you = recording.result.player.number - 1
    for view in recording.trace.views:
        first = told
        while told < len(events) and events[told].time_s <= view.time_s:
            told += 1
        story.observe(view, events[first:told], you, view.time_s % tuning.TICK_S == 0)
    return story
