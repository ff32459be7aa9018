"""The story of a race, told from its views: live from what the team knows, or afterwards from the trace."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.road.news.look import Commentator, Look, Matter
from game.modes.road.news.race_news import Leaders, LeftBehind, MainGroup
from game.modes.road.news.rider_news import Attacks, Finish, Legs, RoadAhead, mishaps
from game.modes.road.news.stage_news import StageNews
from game.modes.road.news.tactics_news import Chase, FrontRiders, MarkedChase, Waiting
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Passages, Situation
from game.modes.road.reading.start_list import StartList
from sim.core.events import Event
from sim.core.race import View
from sim.core.recording import Recording
from sim.road import tuning
from sim.road.result import RoadPlacing
from sim.road.view import field_in

_QUIET_S = {"race": 180.0, "road": 300.0}  # after such news has slowed the race, more of its kind does not
_REPEATS_S, _FEED = 120.0, 3  # the same words are not said again so soon, while among the last so many


class News(NamedTuple):
    time_s: float
    distance_m: float
    text: str
    matter: Matter | None = None  # None is for the feed alone
    turning_point: bool = False
    advice: str = ""  # which names actions, as in "$confirm"


class Story:
    def __init__(self, route: Route, start_list: StartList, kite_place: int | None = None) -> None:
        """`kite_place` is the player's, if the race is over."""
        self._route = route
        self._list = start_list
        self.news: list[News] = []
        self.passages = Passages()
        self._at_m, self._begun = 0.0, False
        self._last_read: tuple[View, Situation] | None = None
        self._quiet_until_s: dict[Matter | None, float] = {}
        self._front_riders, self._legs = FrontRiders(), Legs()
        self.stage_news = StageNews(route.setup)
        self.commentators: list[Commentator] = [
            mishaps,
            Waiting(),
            Attacks(),
            Leaders(),
            MainGroup(self._front_riders),
            LeftBehind(),
            Chase(self._front_riders),
            MarkedChase(),
            RoadAhead(),
            self.stage_news,
            Finish(kite_place),
        ]

    def tell(self, time_s: float, text: str, matter: Matter | None = None) -> None:
        self.news.append(News(time_s, self._at_m, text, matter))

    def situation_in(self, view: View) -> Situation:
        """The last one is kept, since the panels ask for it too."""
        if not self._last_read or self._last_read[0] is not view:
            self._last_read = view, Situation(field_in(view), self._list, self.passages)
        return self._last_read[1]

    def time_the_front(self, exact: View) -> None:
        """Takes the timekeepers' check of the front of the race, from which every gap is worked out."""
        front_m = float(field_in(exact).distance_m.max())
        if front_m < self._route.distance_m:
            self.passages.note(exact.time_s, front_m)

    def observe(self, view: View, events: Sequence[Event], you: int, on_a_tick: bool = True) -> None:
        """Adds the news of a view and its events, for the rider `you`. The first view makes none."""
        field = field_in(view)
        self._at_m = max(0.0, min(self._route.distance_m, float(field.distance_m[you])))
        if not (events or on_a_tick or not self._begun):
            return
        situation = self.situation_in(view)
        look = Look(view.time_s, field, situation, self._route, you, events, on_a_tick)
        self._front_riders.note(look)
        remarks = [remark for commentator in self.commentators for remark in commentator(look)]
        for text, matter, turning, at_m, advice in [*remarks, *self._legs(look)] if self._begun else []:
            if any(
                each.text == text and 0 < view.time_s - each.time_s < _REPEATS_S
                for each in self.news[-_FEED:]
            ):
                continue
            slows = bool(advice) or view.time_s >= self._quiet_until_s.get(matter, 0.0)
            if slows and matter in _QUIET_S:
                self._quiet_until_s[matter] = view.time_s + _QUIET_S[matter]
            at_m = self._at_m if at_m is None else at_m
            self.news.append(News(view.time_s, at_m, text, matter if slows else None, turning, advice))
        self._begun = True


def story_of(recording: Recording[RoadPlacing], route: Route, start_list: StartList) -> Story:
    """The story of a finished race, from its whole trace."""
    player = recording.result.player
    story, events, told = Story(route, start_list, player.kite_place), sorted(recording.events), 0
    for view in recording.trace.views:
        first = told
        while told < len(events) and events[told].time_s <= view.time_s:
            told += 1
        story.time_the_front(view)
        story.observe(view, events[first:told], player.number - 1, view.time_s % tuning.TICK_S == 0)
    return story
