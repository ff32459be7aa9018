"""A road race as the player meets it: his commands going in, and only what his team knows coming out."""

from typing import NamedTuple, cast

from game.modes.road.controls.ladder import STEP_W
from game.modes.road.news.race_news import WhereYouStand
from game.modes.road.news.story import News, Story
from game.modes.road.reading.climbing import Pace, pace_to_the_top
from game.modes.road.reading.finishing import finishes_in
from game.modes.road.reading.situation import Passages, Situation
from game.modes.road.reading.takeover import EARLIEST_M, is_slipping_away
from game.modes.road.showing.broadcast import RoadBroadcast
from game.modes.road.wording.order_words import order_words, setback_words
from game.race.runner import Runner
from game.race.sources import Source
from sim.core.events import Event
from sim.core.race import View
from sim.core.trace import blend
from sim.road import state, tuning
from sim.road.orders import Order, Reason, Report
from sim.road.race import Command, RoadRace
from sim.road.saddle import Bars, Call, Effort, Saddle, Word
from sim.road.setup import FINALE_ONLY_M
from sim.road.view import LEGS, RoadColumns, field_in

_PACE_EVERY_S = 5.0
_STEADY = 0.9  # of CP


class _Step(NamedTuple):
    view: View
    field: RoadColumns
    saddled: int | None
    player: int


class RoadSession:
    known: View  # as the player's team knows the race, after the last step
    story: Story

    def __init__(self, runner: Runner, broadcast: RoadBroadcast) -> None:
        self._runner, self.recorder = runner, runner.recorder
        self.race = cast("RoadRace", runner.race)
        assert self.race.radio
        self._air = self.race.radio.air
        self._broadcast = broadcast
        self._reports_told = len(self._air.reports)
        self._told: set[tuple[int, Reason | None]] = set()  # by the order's number
        self._early: list[Event] = []  # finishes that a tick has decided, and the clock has not reached
        self._step: _Step | None = None
        self._pace: tuple[object, Pace] | None = None  # and for when and whom
        self._begin_story()

    @property
    def waiting(self) -> list[Command]:
        """The commands for the next step."""
        return self._runner.waiting

    @property
    def exact(self) -> RoadColumns:
        """The true state, for running the race. Nothing that is shown may come from it."""
        return self._latest().field

    @property
    def situation(self) -> Situation:
        """The groups on the road, as the team knows them."""
        return self._broadcast.situation(self.known)

    @property
    def saddled(self) -> int | None:
        """The player's rider, counting a change that the next step will make."""
        changes = [command.rider for command in self.waiting if isinstance(command, Saddle)]
        if not changes:
            return self._latest().saddled
        return None if changes[-1] is None else self.race.setup.own[changes[-1]]

    @property
    def effort(self) -> Effort:
        """The last effort given to the player's rider, counting one that waits for the next step."""
        for command in reversed(self.waiting):
            if isinstance(command, Effort | Saddle):
                return command if isinstance(command, Effort) else Effort()
        return self.race.effort

    @property
    def holds_bars(self) -> bool:
        """Whether he holds the bars, counting a change that waits for the next step."""
        for command in reversed(self.waiting):
            if isinstance(command, Bars | Saddle):
                return isinstance(command, Bars) and command.held
        return self.race.holds_bars

    @property
    def to_go_m(self) -> float:
        return float(self.race.setup.course.distance_m - self.exact.distance_m[self.you])

    @property
    def train(self) -> tuple[int, ...]:
        """The team-mates who are leading him out, front first."""
        places, you = self.exact.train, self.you
        ahead = [rider for rider in self.race.setup.own if 0 < places[rider] < places[you]]
        return tuple(sorted(ahead, key=places.__getitem__))

    @property
    def next_call(self) -> Word:
        """The opposite of what his train was last told."""
        calls = [command.word for command in self.waiting if isinstance(command, Call)]
        return "wait" if (calls[-1] if calls else self.race.call) == "go" else "go"

    @property
    def pace(self) -> Pace | None:
        """What he can hold to the top, if he is on a climb."""
        route, you, field = self._broadcast.route, self.you, self.exact
        climb = route.climb_at(float(field.distance_m[you]))
        if climb is None or not self.is_racing(you):
            return None
        when = self.race.time_s // _PACE_EVERY_S, you
        if self._pace is None or self._pace[0] != when:
            self._pace = when, pace_to_the_top(route, self.race.riders, you, field, climb.to_m)
        return self._pace[1]

    @property
    def steady_w(self) -> int:
        """Where his own pace starts: what he can hold to the top of a climb, and elsewhere a brisk tempo."""
        pace = self.pace
        return STEP_W * int((pace.power_w if pace else _STEADY * self.exact.cp_w[self.you]) // STEP_W)

    @property
    def you(self) -> int:
        """Whose race it is: the player's rider, or else the team's leader."""
        return self._latest().player if (saddled := self.saddled) is None else saddled

    @property
    def reports(self) -> list[Report]:
        """What has become of each order. One that waits for the next step is already shown as sent."""
        orders = [command for command in self.waiting if isinstance(command, Order)]
        return self._air.reports + [
            Report(self.race.time_s, number, rider, "sent", order)
            for number, order in enumerate(orders, self._air.orders + 1)
            for rider in order.to
        ]

    @property
    def place(self) -> int | None:
        """The finishing place of the player's rider, once he has one."""
        finishes = finishes_in(self.recorder.events)
        return next((place for place, event in enumerate(finishes, 1) if event.rider == self.you), None)

    def view_at(self, time_s: float) -> View:
        """The view at a time within the last step. Each rider's mode, and the saddle, are the step's."""
        view = blend(self._before, self.known, time_s)
        if view is not self.known:
            view = view._replace(values=view.values.copy())
            shown, known = field_in(view), field_in(self.known)
            if (shown.saddled != known.saddled).any():
                for name in LEGS:
                    getattr(shown, name)[:] = getattr(known, name)
            shown.mode[:], shown.saddled[:] = known.mode, known.saddled
        return view

    def observe(self, events: list[Event]) -> tuple[list[Event], list[News]]:
        """Takes in a step. Returns the events that the clock has reached, and the news that it made."""
        race, told = self.race, len(self.story.news)
        happened = sorted(self._early + events)
        self._early = [event for event in happened if event.time_s > race.time_s]
        happened = happened[: len(happened) - len(self._early)]
        self._before, self.known = self.known, race.known_view(self.recorder.latest)
        if race.is_on_a_tick:
            self.story.time_the_front(self.recorder.latest)
        self.story.observe(self.known, happened, self.you, race.is_on_a_tick)
        self._tell_of_the_radio()
        return happened, self.story.news[told:]

    def ride_to_the_finale(self) -> None:
        """The staff rides to the last 30 km, or less far if the race is slipping away before them.

        If his rider is out, it rides on until one of the team gets there.
        """
        setup, route, end_m = self.race.setup, self._broadcast.route, self.race.setup.course.distance_m
        start_list, passages = self._broadcast.start_list, Passages()
        while not self.race.done:
            you = self.you
            riders = [you] if self.is_racing(you) else [*filter(self.is_racing, setup.own)]
            if not riders or (to_go_m := end_m - self.exact.distance_m[riders].max()) <= FINALE_ONLY_M:
                break
            if to_go_m < EARLIEST_M and self.race.time_s > tuning.LEGS_KNOWN_S and not setup.demo:
                known = field_in(self.race.known_view(self.recorder.latest))
                if is_slipping_away(known, Situation(known, start_list, passages), route, you):
                    self.waiting.append(Saddle(None))  # which marks the moment in the record, in either seat
                    break
            self._runner.step([Source()])
            passages.note(self.race.time_s, float(self.exact.distance_m.max()))
        self._begin_story(is_a_takeover=True)

    def ride_out(self) -> None:
        """The staff finishes the race."""
        if self.saddled is not None and self.is_racing(self.saddled):
            self.waiting.append(Saddle(None))
        self._runner.ride([Source()])

    def has_finished(self, rider: int, by_s: float) -> bool:
        """Whether he had crossed the line by then, which may be earlier than the last step's end."""
        finishes = (event for event in self.recorder.events if (event.kind, event.rider) == ("finish", rider))
        return bool(self.exact.status[rider] == state.FINISHED) and next(finishes).time_s <= by_s

    def is_racing(self, rider: int) -> bool:
        return bool(self.exact.status[rider] <= state.STOPPED)

    def _latest(self) -> _Step:
        """It is asked for many times in each step, and the race's own records are slow to read."""
        if self._step is None or self._step.view is not self.recorder.latest:
            view = self.recorder.latest
            self._step = _Step(view, field_in(view), self.race.saddled, self.race.player)
        return self._step

    def _begin_story(self, is_a_takeover: bool = False) -> None:
        """Starts the story from here: at the flag, on resuming, or after steps that were taken unseen."""
        self._before = self.known = self.race.known_view(self.recorder.latest)
        self.story = self._broadcast.story = Story(self._broadcast.route, self._broadcast.start_list)
        for view in self.recorder.samples:
            self.story.time_the_front(view)
        self.story.stage_news.recall(self.recorder.events, self.race.time_s)
        self.story.observe(self.known, (), self.you)
        under_way = self.race.time_s > tuning.TICK_S
        self.story.tell(self.race.time_s, "You take over" if under_way else "The flag drops")
        if under_way:
            self.story.commentators.append(WhereYouStand("team" if is_a_takeover else None))

    def _tell_of_the_radio(self) -> None:
        """Tells that an order is heard, and each reason for which it is not acted on, once for the team."""
        start_list, told = self._broadcast.start_list, self._told
        for report in self._air.reports[self._reports_told :]:
            if (report.number, report.reason) in told or not (report.is_a_setback or report.fate == "heard"):
                continue
            if report.is_a_setback:
                is_the_first = not any(number == report.number and why for number, why in told)
                text = setback_words(report, start_list)
                self.story.tell(report.time_s, text, "radio" if is_the_first else None)
            else:
                what = order_words(report.order, start_list, self._broadcast.route)
                self.story.tell(
                    report.time_s, f"{what}: {start_list.surnames[start_list.own[report.rider]]} has heard"
                )
            told.add((report.number, report.reason))
        self._reports_told = len(self._air.reports)
