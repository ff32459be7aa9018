"""A road race being played, from the saddle or from the team car."""

import math
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pygame import FRect

from game.modes.road.controls.dropped import is_dropped_for_good, saddle_offer
from game.modes.road.controls.handover import Handover
from game.modes.road.controls.headline import Headline
from game.modes.road.controls.ladder import Ladder
from game.modes.road.controls.offers import Offers
from game.modes.road.controls.radio import RadioScene
from game.modes.road.controls.saddle_keys import SaddleKeys
from game.modes.road.controls.saddle_panels import draw_choices, rung_at
from game.modes.road.controls.session import RoadSession
from game.modes.road.controls.slowdown_settings import slowdowns_item
from game.modes.road.controls.tips import Tips
from game.modes.road.help import WITH_THE_BARS
from game.modes.road.panels.dashboard import Layout
from game.modes.road.panels.plates import draw_countdown, playback_buttons
from game.modes.road.showing.broadcast import RoadBroadcast
from game.modes.road.showing.playback import RoadPlayback
from game.race.banners import draw_banner
from game.race.confetti import draw_confetti
from game.race.countdown import Countdown
from game.race.live import RaceScene
from game.race.mode import Ride
from game.shell.actions import ARROWS, Action
from game.shell.hints import CAMERA, LEFT_RIGHT, SPEED, UP_DOWN, Hint, Hints
from game.shell.scene import Scene
from game.ui.dialog import Dialog
from game.ui.help import HelpPage
from game.ui.menu import Item
from saves.schemas.road import Slowdowns
from sim.core.events import Event
from sim.core.race import View
from sim.road import state, tuning
from sim.road.saddle import Effort, Saddle
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.palette import RED
from sprites.pen import Point

_BEAT_S = 0.9
_LINGER_S = 3.0  # past the line
_NEXT_EVENT, _RADIO = Hint(Action.SKIP, "Next event"), Hint(Action.CONFIRM, "Radio")
_CALLS = {"follow": "Follow the train", "go": "Train: go!", "wait": "Train: wait"}
_RIDING = (Hint(Action.UP, "Harder"), Hint(Action.DOWN, "Ease, brake"), Hint(LEFT_RIGHT, "Line"))


class RoadScene(RaceScene):
    keeps_open_on_file_drop = True  # it takes no file, and is too long to lose to one
    shows_steps_ahead = True
    most_steps_a_second = 240
    handover_m = math.inf  # the furthest out that the bars are handed over, whatever the settings say
    broadcast: RoadBroadcast
    playback: RoadPlayback

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        self.session = session = RoadSession(self.runner, self.broadcast)
        self._setup = setup = session.race.setup
        if not self.runner.resumed:
            if setup.finale_only:
                session.ride_to_the_finale()
            if setup.seat == "saddle" and not setup.demo:
                session.waiting.append(Saddle(session.you - setup.own[0]))
        self.broadcast.watched = session.you
        self.handover = Handover(session, self.broadcast.route.corners)
        self.saddle = SaddleKeys(ride.app, session, self.handover, self.playback)
        self.runner.sources = [self.saddle]
        self._headline = Headline(ride.app, self.playback)
        self._offers = Offers(session, self.broadcast.route)
        self._tips = Tips(ride.app, session, self.broadcast, self.saddle)
        self._countdown = Countdown(ride.app, _BEAT_S, "beep")  # for a race that resumes with the bars
        if self.handover.steering:
            self._countdown.start()
        self._out_s = 0.0  # since the player's race ended
        self._count = 0  # of the run-in, as last sounded
        self._saw_the_finish = False  # from the car, whether the camera has gone to it
        self._offered: set[int] = set()  # riders who have been offered another saddle
        self.view = session.view_at(self.time_s)

    @property
    def time_s(self) -> float:
        return self.runner.shown_s

    def update(self, elapsed_s: float) -> None:
        session = self.session
        self._headline.update(elapsed_s)
        self._tips.update(elapsed_s)
        self.saddle.update(elapsed_s)
        if self._countdown.count:
            self._countdown.update(elapsed_s)
        elif not self.playback.stopped:
            self._choose_speed(elapsed_s)
            self.play(elapsed_s, self.playback.speed)
        self.view = session.view_at(self.time_s)
        self.broadcast.holds_bars, self.broadcast.followed = session.holds_bars, session.effort.follow
        if self.app.showing(self):
            self.broadcast.follow(session.known, elapsed_s)
            self._sound_the_count()
            self._watch_for_the_end(elapsed_s)

    def can_spare_a_frame(self) -> bool:
        return not self.session.exact.wheel_by_wheel[self.broadcast.watched]

    def may_step(self) -> bool:
        return not self._offers_a_saddle() and super().may_step()

    def after_step(self, events: list[Event]) -> bool:
        reached, news = self.session.observe(events)
        super().after_step(reached)
        self._go_to_the_finish()
        # A key script means the same on every machine.
        slowdowns = Slowdowns() if self.app.scripted else self.app.settings.of(Slowdowns)
        from_m = min(slowdowns.handover_m, self.handover_m)
        if self.handover.hand_over_if_due(from_m):
            self._begin_the_run_in()
            return False
        may_stop = self.app.attended and not self.session.holds_bars
        return not self._headline.announce([*news, *self._offers.new(from_m)], may_stop)

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        if count := self._countdown.count or self.handover.count:
            draw_countdown(canvas, count)
        elif self._out_s and (place := self.session.place) and self.ride.rules.gives_tips:
            if place == 1:
                draw_confetti(canvas, FRect(0, 0, canvas.width, canvas.height), self._out_s)
            stakes = self.broadcast.stakes
            draw_banner(canvas, stakes.on_the_line(place), stakes.colour(place, RED), self._out_s, 40, top=80)
        elif self.ride.rules.gives_tips:
            self._tips.draw(canvas, self._headline.news is not None)
            self._headline.draw(canvas, self.session.holds_bars, not self.mode.demo)
        canvas.hints([*self._hints(), SPEED, CAMERA, *self.ride.hints])

    def draw_race(self, canvas: Canvas) -> None:
        broadcast, field = self.broadcast, field_in(self.view)
        broadcast.draw(canvas, self.view, self.session.recorder.events, live=True)
        self.playback.draw(canvas, bool(field.wheel_by_wheel[broadcast.watched]))
        if field.saddled[broadcast.watched]:
            draw_choices(canvas, field, self.session, self.saddle)
        elif not field.wheel_by_wheel[broadcast.watched]:
            broadcast.dashboard.draw_radio_log(canvas, self.session.reports)

    def rehearse(self, canvas: Canvas) -> None:
        """The saddle is taken by the first step, which brings its panels."""
        super().rehearse(canvas)
        if self._setup.seat == "saddle" and not self.mode.demo:
            view, self.view = self.view, self.view._replace(values=self.view.values.copy())
            shown, you = field_in(self.view), self.session.you
            shown.saddled[you], shown.cp_w[you] = 1, self.session.exact.cp_w[you]
            self.draw_race(canvas)
            self.view = view

    def help_page(self) -> HelpPage:
        return self.ride.with_common_keys(WITH_THE_BARS if self.session.holds_bars else self.mode.help)

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.session.known)

    def press(self, action: Action) -> None:
        session, playback = self.session, self.playback
        playback.stopped = False
        playback.skipping = action is Action.SKIP and not (playback.skipping or session.holds_bars)
        if action in ARROWS:
            self._press_arrow(action)
        elif action is Action.DASHBOARD and self.broadcast.stage:
            self.broadcast.stage.show_next()
        elif self.only_watching(self.view):
            super().press(action)
        elif action in (Action.PLAY, Action.BARS) or (action is Action.CONFIRM and self.is_offering):
            self.take_bars(not session.holds_bars)
        elif action is Action.CONFIRM and self._near_the_sprint:
            self.saddle.call_the_train()
        elif action is Action.CONFIRM or (action is Action.TWO and self._on_the_ladder):
            self._open_the_radio("follow" if action is Action.TWO else "")
        elif action is Action.ONE and session.saddled is not None:
            self.saddle.toggle_own_pace()
            self.app.speaker.play("tick")
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        canvas = self.app.canvas
        if clicked and not self.session.exact.wheel_by_wheel[self.broadcast.watched]:
            if (button := FRect(place, (1, 1)).collidelist(playback_buttons(canvas))) >= 0:
                self.playback.setting = button
            elif self._on_the_ladder and (rung := rung_at(Layout(canvas).choice, place)):
                self.saddle.choose(rung)

    def interrupt(self) -> None:
        self.playback.skipping = False
        super().interrupt()

    def own_choices(self) -> list[Item]:
        app, session, then, items = self.app, self.session, self.then, []
        if session.saddled is not None:
            if session.is_racing(session.saddled):
                label = "Give back the bars" if session.holds_bars else "Take the bars"
                items.append(Item(label, then(partial(self.take_bars, not session.holds_bars))))
            note = "Watch from the team car. You can take the saddle back."
            items.append(Item("Let the staff ride", then(lambda: self.take_saddle(None)), note=note))
        elif self._setup.seat == "saddle" and not self.mode.demo:
            items.append(Item("Take the saddle back", then(lambda: self.take_saddle(session.you))))
        if session.saddled in self._offered:
            items.append(
                Item("Change saddle", lambda: app.swap(saddle_offer(self, session, self.take_saddle)))
            )
        note = "The staff rides the rest, and you see the result."
        return [
            *items,
            Item("Skip to the finish", then(self.go_to_the_results), note=note),
            slowdowns_item(app),
        ]

    def ask_to_retry(self) -> None:
        note = "The same course and weather, with form and tactics drawn anew."
        items = [Item("Race on", self.app.pop), Item("Retry", self.then(self.retry), note=note)]
        self.app.push(Dialog(self.app, "RETRY?", items, self.draw_race))

    def drop(self, path: Path) -> Scene | None:
        self.app.notices.warn(f"{path}: leave the race first, and drop it on the briefing.")
        return self

    def counts(self) -> bool:
        return self.race.done

    def ride_out(self) -> None:
        self.session.ride_out()

    def close(self) -> None:
        """A finish counts however the player leaves. Short of it, the race is saved unless he said not to."""
        if self.session.exact.status[self.session.you] == state.FINISHED:
            self.ride_out()
        elif self.session.saddled is not None and self.saddle.ladder.effort != self.session.effort:
            self.session.waiting.append(self.saddle.ladder.effort)
        self.autosave.keep(self.counts())

    def only_watching(self, view: View) -> bool:
        return self.mode.demo or bool(field_in(view).status[self.session.you] > state.STOPPED)

    def take_saddle(self, rider: int | None) -> None:
        """Puts the player on a rider, by his place in the start list. With None, the staff has them all."""
        self.session.waiting.append(Saddle(None if rider is None else self._setup.own.index(rider)))
        self.saddle.ladder, self._out_s = Ladder(Effort()), 0.0
        self.handover.change_rider()
        if rider is not None:
            self.broadcast.watched = rider

    def take_bars(self, held: bool) -> None:
        self.handover.hold(held)
        if self.session.holds_bars:
            self._begin_the_run_in()
        self._headline.news = None

    @property
    def _on_the_ladder(self) -> bool:
        return self.session.saddled is not None and not self.session.holds_bars

    @property
    def is_offering(self) -> bool:
        """Whether Enter would accept an offer. How long one shows depends on playback, so no script can."""
        news = self._headline.news
        return bool(news and news.matter == "bars" and self.ride.rules.gives_tips and not self.app.scripted)

    @property
    def _near_the_sprint(self) -> bool:
        """From here, with the bars, Enter calls the train and never stops the race for the radio."""
        return self.session.holds_bars and self.session.to_go_m < tuning.LEAD_OUT_M[0]

    def _hints(self) -> Hints:
        session = self.session
        if self.only_watching(self.view):
            return [Hint(Action.CONFIRM, "Results"), _NEXT_EVENT]
        if session.saddled is None:
            return [Hint(UP_DOWN, "Rider"), Hint(LEFT_RIGHT, "Group"), _RADIO, _NEXT_EVENT]
        enter = [Hint(Action.CONFIRM, "Accept") if self.is_offering else _RADIO]
        if not session.holds_bars:
            ladder = Hint(UP_DOWN, "Effort"), Hint(LEFT_RIGHT, "Place")
            own = Hint(Action.ONE, "Ladder" if self.saddle.ladder.effort.power_w else "Own pace")
            return [*ladder, Hint(Action.BARS, "Bars"), own, Hint(Action.TWO, "Follow"), *enter, _NEXT_EVENT]
        if self._near_the_sprint and not self.is_offering:
            enter = [Hint(Action.CONFIRM, _CALLS[word])] if (word := self.saddle.word_for_the_train) else []
        return [*_RIDING, *enter, Hint((Action.ONE, Action.LOCK), "Own pace"), Hint(Action.BARS, "Give back")]

    def _press_arrow(self, action: Action) -> None:
        if self.session.holds_bars:
            return
        if self.session.saddled is not None:
            self.saddle.press(action)
        elif action.vertical:
            self.broadcast.watch_next(action.vertical)
        else:
            self.broadcast.watch_group(self.view, action.horizontal)
        self.app.speaker.play("tick")

    def _open_the_radio(self, at: str) -> None:
        self.app.push(
            RadioScene(self.app, self.session, self.broadcast, self.saddle.ladder, self.draw_race, at)
        )

    def _choose_speed(self, elapsed_s: float) -> None:
        playback, session = self.playback, self.session
        playback.hands_on = session.holds_bars
        if self.handover.count:
            playback.slow_to_real_time(session.race.time_s - self.time_s)
            return
        if session.holds_bars and any(map(self.app.keys.down, ARROWS)):
            playback.keep_busy()
        playback.update(elapsed_s, session.known, self.saddle.fastest_playback())

    def _begin_the_run_in(self) -> None:
        self._headline.news, self.playback.skipping = None, False
        self.autosave.checkpoint()  # the last for a while, since one at the bars would be felt

    def _sound_the_count(self) -> None:
        if self._count != self.handover.count:
            self._count = self.handover.count
            self.app.speaker.play("beep")

    def _go_to_the_finish(self) -> None:
        """From the car, the camera goes to the finish: to the team's leader if he is in it."""
        field, broadcast, you = self.session.exact, self.broadcast, self.session.you
        close = (field.wheel_by_wheel > 0) & (
            field.distance_m > self._setup.course.distance_m - tuning.KITE_M
        )
        if self.session.saddled is None and close.any() and not self._saw_the_finish:
            self._saw_the_finish, self.playback.skipping = True, False
            if not close[broadcast.watched]:
                broadcast.watched = you if close[you] else int((field.distance_m * close).argmax())

    def _offers_a_saddle(self) -> bool:
        """Asks a rider who is dropped for good, once, whether to change saddle. Returns whether it did."""
        rider, may_ask = self.session.saddled, self.app.attended and self.session.race.is_on_a_tick
        if rider is None or rider in self._offered or not may_ask:
            return False
        if self.session.holds_bars and self.session.is_racing(rider):  # it would stop him in a corner
            return False
        if dropped := is_dropped_for_good(self.session):
            self._offered.add(rider)
            self.playback.skipping = False
            self.app.push(saddle_offer(self, self.session, self.take_saddle))
        return dropped

    def _watch_for_the_end(self, elapsed_s: float) -> None:
        field, you = self.session.exact, self.session.you
        if field.status[self.broadcast.watched] == state.FINISHED and not field.wheel_by_wheel.any():
            self.broadcast.watched = you
        if self.session.has_finished(you, self.time_s) or (
            field.status[you] == state.CRASHED_OUT and not self.app.attended
        ):
            self._out_s += elapsed_s
            self.playback.slow_for("attacks")
        if self._out_s > _LINGER_S or (self.race.done and self.runner.share_of_step == 1):
            self.come_to_an_end()
