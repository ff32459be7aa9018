"""A road race being played, from the saddle or from the team car."""

from collections.abc import Mapping
from pathlib import Path

from pygame import FRect

from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.dashboard import Layout
from game.modes.road.dropped import is_dropped_for_good, saddle_offer
from game.modes.road.headline import Headline
from game.modes.road.ladder import Ladder
from game.modes.road.playback import RoadPlayback
from game.modes.road.radio import RadioScene
from game.modes.road.saddle_keys import SaddleKeys
from game.modes.road.saddle_panels import draw_ladder, rung_at
from game.modes.road.session import RoadSession
from game.modes.road.slowdown_settings import slowdowns_item
from game.modes.road.tips import tip
from game.race.banners import draw_banner
from game.race.countdown import Countdown
from game.race.live import RaceScene
from game.race.marks import draw_tapped_on
from game.race.mode import Ride
from game.shell.actions import ARROWS, Action
from game.shell.hints import CAMERA, LEFT_RIGHT, SPEED, UP_DOWN, Hint, Hints
from game.shell.scene import Scene
from game.ui.advice import in_the_players_terms
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.ui.words import finish_words
from sim.core.events import Event
from sim.core.race import View
from sim.road import state
from sim.road.saddle import Effort, Saddle
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.country.overlays import draw_countdown, playback_buttons
from sprites.palette import GOLD, INK, NAVY, RED, WHITE
from sprites.pen import Point

_BEAT_S = 0.9
_OPENING_S = 12.0  # for which the keys are explained
_LINGER_S = 3.0  # past the line
_NEXT_EVENT, _RADIO = Hint(Action.SKIP, "Next event"), Hint(Action.CONFIRM, "Radio")
_PEDALS = (Hint(Action.UP, "Pedal hard"), Hint(Action.DOWN, "Ease off"))


class RoadScene(RaceScene):
    keeps_open_on_file_drop = True  # it takes no file, and is too long to lose to one
    shows_steps_ahead = True
    most_steps_a_frame = 4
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
        self.saddle = SaddleKeys(ride.app, session)
        self.runner.sources = [self.saddle]
        self._headline = Headline(ride.app, self.playback)
        self._countdown = Countdown(ride.app, _BEAT_S, "beep")
        self._played_s = self._out_s = 0.0  # since the start, and since the player's race ended
        self._counted_in = False  # whether the last kilometre's countdown has begun
        self._offered: set[int] = set()  # riders who have been offered another saddle
        self.view = session.view_at(self.time_s)

    @property
    def time_s(self) -> float:
        return self.runner.shown_s

    @property
    def _last_km(self) -> bool:
        return self._counted_in and bool(self.session.exact.wheel_by_wheel[self.broadcast.watched])

    def update(self, elapsed_s: float) -> None:
        session = self.session
        self._played_s += elapsed_s
        self._headline.update(elapsed_s)
        self.saddle.update(elapsed_s, laddering=not self._counted_in)
        if self._countdown.count:
            self._countdown.update(elapsed_s)
        elif not self.playback.stopped:
            to_go_m = self._setup.course.distance_m - session.exact.distance_m[session.you]
            most = self.saddle.fastest_playback()
            self.play(elapsed_s, self.playback.choose_speed(elapsed_s, to_go_m, self._last_km, most))
        self.view = session.view_at(self.time_s)
        if self.app.showing(self):
            self.broadcast.follow(session.known, elapsed_s)
            self._watch_for_the_end(elapsed_s)

    def can_spare_a_frame(self) -> bool:
        return not self._counted_in

    def may_step(self) -> bool:
        return not (self._starts_the_countdown() or self._offers_a_saddle()) and super().may_step()

    def after_step(self, events: list[Event]) -> bool:
        reached, news = self.session.observe(events)
        super().after_step(reached)
        return not self._headline.announce(news, may_stop=self.app.attended and not self._last_km)

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        if self._countdown.count:
            riding = self.session.saddled is not None
            note = "↑ pedals  ·  ← → steer  ·  let go to follow" if riding else "At the speed of life"
            draw_countdown(canvas, self._countdown.count, note)
        elif self.ride.rules.gives_tips:
            self._advise(canvas)
        canvas.hints([*self._hints(), SPEED, CAMERA, *self.ride.hints])

    def draw_race(self, canvas: Canvas) -> None:
        session, broadcast, layout, view = self.session, self.broadcast, Layout(canvas), self.view
        broadcast.draw(canvas, view, session.recorder.events, live=True)
        self.playback.draw(canvas)
        if broadcast.picture.to_scale:
            if self.app.toggles and self.saddle.pedals.sprinting and not self._out_s:
                draw_tapped_on(canvas, layout.last_km_legs.right - 260, layout.last_km_legs.y - 14, 260)
            if self.saddle.pedals.locked:
                canvas.chip("LOCKED", layout.last_km_legs.x, layout.last_km_legs.y - 14, 60, WHITE, INK)
        elif field_in(view).saddled[broadcast.watched]:
            ladder = self.saddle.ladder
            draw_ladder(canvas, layout.choice, ladder.effort, ladder.wind_up, self.app.toggles)
        else:
            broadcast.dashboard.draw_radio_log(canvas, session.reports)

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.session.known)

    def press(self, action: Action) -> None:
        self.playback.stopped = False
        in_the_sprint = self._last_km and self.session.saddled is not None
        self.playback.skipping = action is Action.SKIP and not (self.playback.skipping or in_the_sprint)
        if action in ARROWS:
            self._press_arrow(action)
        elif action is Action.CONFIRM and not (in_the_sprint or self.only_watching(self.view)):
            self.app.push(RadioScene(self.app, self.session, self.broadcast, self.draw_race))
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        canvas = self.app.canvas
        if clicked and not self._last_km:
            if (button := FRect(place, (1, 1)).collidelist(playback_buttons(canvas))) >= 0:
                self.playback.setting = button
            elif self.session.saddled is not None and (rung := rung_at(Layout(canvas).choice, place)):
                self.saddle.choose(rung)

    def interrupt(self) -> None:
        self.playback.skipping = False
        super().interrupt()

    def own_choices(self) -> list[Item]:
        app, session, then, items = self.app, self.session, self.then, []
        if session.saddled is not None:
            note = "Watch from the team car. You can take the saddle back."
            items.append(Item("Let the staff ride", then(lambda: self.take_saddle(None)), note=note))
        elif self._setup.seat == "saddle" and not self.mode.demo:
            items.append(Item("Take the saddle back", then(lambda: self.take_saddle(session.you))))
        if session.saddled in self._offered:
            items.append(
                Item("Change saddle", lambda: app.swap(saddle_offer(self, session, self.take_saddle)))
            )
        note = "The staff rides the rest, and you see the result."
        return [*items, Item("Skip to the finish", then(self.finish), note=note), slowdowns_item(app)]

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
        elif self.session.saddled is not None:
            self.session.waiting.append(self.saddle.ladder.effort)
        self.autosave.keep(self.counts())

    def take_saddle(self, rider: int | None) -> None:
        """Puts the player on a rider, by his place in the start list. With None, the staff has them all."""
        self.session.waiting.append(Saddle(None if rider is None else self._setup.own.index(rider)))
        self.saddle.ladder, self._out_s = Ladder(Effort()), 0.0
        if rider is not None:
            self.broadcast.watched, self._counted_in = rider, False

    def _hints(self) -> Hints:
        if self.only_watching(self.view):
            return [Hint(Action.CONFIRM, "Results"), _NEXT_EVENT]
        if self.session.saddled is None:
            return [Hint(UP_DOWN, "Rider"), Hint(LEFT_RIGHT, "Group"), _RADIO, _NEXT_EVENT]
        if self._last_km:
            return [*_PEDALS, Hint(LEFT_RIGHT, "Steer"), Hint(Action.LOCK, "Speed lock")]
        return [Hint(UP_DOWN, "Effort"), Hint(LEFT_RIGHT, "Place"), _RADIO, _NEXT_EVENT]

    def _press_arrow(self, action: Action) -> None:
        if self.session.saddled is None:
            if action.vertical:
                self.broadcast.watch_next(action.vertical)
            else:
                self.broadcast.watch_group(self.view, action.horizontal)
        elif self.session.exact.wheel_by_wheel[self.session.saddled]:
            return
        else:
            self.saddle.press(action)
        self.app.speaker.play("tick")

    def _advise(self, canvas: Canvas) -> None:
        if self._out_s and (place := self.session.place):
            draw_banner(canvas, finish_words(place), GOLD if place == 1 else RED, self._out_s, 40, top=80)
        elif self._headline.news:
            self._headline.draw(canvas)
        elif self.app.settings.tips:
            opening = self._played_s < _OPENING_S
            if advice := tip(self.session, self.broadcast, self.saddle.ladder.effort, opening):
                # Never over the riders ahead
                top = canvas.height - 182 if self.broadcast.picture.to_scale else 80
                advice = in_the_players_terms(self.app, advice, self.saddle.pedals.sprinting)
                draw_banner(canvas, advice, NAVY, 1, 16, top, "med")

    def only_watching(self, view: View) -> bool:
        return self.mode.demo or bool(field_in(view).status[self.session.you] > state.STOPPED)

    def _starts_the_countdown(self) -> bool:
        """Starts the last kilometre's countdown if it is due, and returns whether it did."""
        field, broadcast, you = self.session.exact, self.broadcast, self.session.you
        if self._counted_in or not field.wheel_by_wheel.any():
            return False
        if (
            self.session.saddled is None and not field.wheel_by_wheel[broadcast.watched]
        ):  # the car follows the front
            front = int((field.distance_m * (field.wheel_by_wheel > 0)).argmax())
            broadcast.watched = you if field.wheel_by_wheel[you] else front
        if not field.wheel_by_wheel[broadcast.watched]:
            return False
        self._counted_in, self._headline.news = True, None
        self.playback.skipping, self.playback.speed = False, 1.0
        self._countdown.start()
        self.autosave.checkpoint()  # the last, since one in the sprint would be felt
        self.saddle.ladder.let_go()
        return True

    def _offers_a_saddle(self) -> bool:
        """Asks a rider who is dropped for good, once, whether to change saddle. Returns whether it did."""
        rider, may_ask = self.session.saddled, self.app.attended and self.session.race.is_on_a_tick
        if rider is None or rider in self._offered or not may_ask:
            return False
        if dropped := is_dropped_for_good(self.session):
            self._offered.add(rider)
            self.playback.skipping = False
            self.app.push(saddle_offer(self, self.session, self.take_saddle))
        return dropped

    def _watch_for_the_end(self, elapsed_s: float) -> None:
        field, you = self.session.exact, self.session.you
        home = self.session.has_finished(you, self.time_s)
        if self._counted_in and not field.wheel_by_wheel.any():
            self.broadcast.watched, self._counted_in = you, False
            self._out_s += _LINGER_S if home else 0.0  # the finish has gone from the picture
        if home or (field.status[you] == state.CRASHED_OUT and not self.app.attended):
            self._out_s += elapsed_s
            self.playback.slow_for("attacks")
        if self._out_s > _LINGER_S or (self.race.done and self.runner.share_of_step == 1):
            self.finish()
