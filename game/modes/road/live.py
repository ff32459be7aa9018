"""A road race being played, from the saddle or from the team car."""

from collections.abc import Mapping
from pathlib import Path

from pygame import FRect

from game.modes.road import dialogs, panels, top_bar
from game.modes.road.broadcast import Layout, RoadBroadcast
from game.modes.road.headline import Headline
from game.modes.road.keeping import Keeper
from game.modes.road.ladder import Ladder
from game.modes.road.pacing import Pacing
from game.modes.road.radio import RadioScene
from game.modes.road.saddle_keys import SaddleKeys
from game.modes.road.saddle_panels import draw_ladder, rung_at
from game.modes.road.session import Session
from game.modes.road.tips import is_dropped_for_good, tip
from game.race.banners import draw_banner
from game.race.countdown import Countdown
from game.race.live import LiveScene
from game.race.marks import draw_tapped_on
from game.race.mode import Ride
from game.shell.actions import ARROWS, Action, Hints
from game.shell.scene import Scene
from game.shell.warm_up import spare_the_collector
from game.ui.advice import in_the_players_terms
from game.ui.menu import Item
from game.ui.words import finish_words
from sim.core.race import View
from sim.road import state
from sim.road.saddle import Effort, Saddle
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, NAVY, RED, WHITE
from sprites.pen import Point

_BEAT_S = 0.9
_OPENING_S = 12.0  # for which the keys are explained
_SAVED_EVERY_S = 15.0  # of the player's time
_LINGER_S = 3.0  # past the line
_MOST_STEPS_A_FRAME = 4


class RoadScene(LiveScene):
    stays_under_a_drop = True  # it takes no file, and is too long to lose to one

    def __init__(self, ride: Ride, keeper: Keeper) -> None:
        super().__init__(ride)
        self._keeper = keeper
        race, setup = keeper.race, keeper.race.setup
        self.broadcast = RoadBroadcast(ride.app, setup)
        self.session = session = Session(race, keeper.recorder, self.broadcast)
        if not keeper.resumed:
            if setup.finale_only:
                session.ride_to_the_finale()
            if setup.seat == "saddle" and not setup.demo:
                session.waiting.append(Saddle(session.you - setup.own[0]))
        session.waiting += keeper.waiting
        self.broadcast.watched = session.you
        self.pacing = Pacing(self.broadcast.route)
        self.saddle = SaddleKeys(ride.app, session)
        self._headline = Headline(ride.app, self.pacing)
        self._countdown = Countdown(ride.app, _BEAT_S, "beep")
        self._shown_s = race.time_s
        self._played_s = self._saved_s = self._out_s = 0.0
        self._counted_in = False
        self._offered: set[int] = set()
        spare_the_collector()

    @property
    def time_s(self) -> float:
        return self._shown_s

    @property
    def view(self) -> View:
        return self.session.view_at(self._shown_s)

    @property
    def was_dropped(self) -> bool:
        return self.session.saddled in self._offered

    @property
    def _last_km(self) -> bool:
        return self._counted_in and bool(self.session.race.riders[self.broadcast.watched].handed)

    def update(self, elapsed_s: float) -> None:
        race = self.session.race
        self._played_s += elapsed_s
        self._headline.update(elapsed_s)
        self.saddle.update(elapsed_s, laddering=not self._counted_in)
        if self._countdown.count:
            self._countdown.update(elapsed_s)
        elif not self._headline.stops_the_race:
            to_go_m = race.contest.distance_m - race.riders[self.session.you].distance_m
            speed = self.pacing.update(elapsed_s, to_go_m, self._last_km, self.saddle.fastest_playback())
            self._play_for(
                elapsed_s * speed * self.app.settings.speed_percent / 100,
                _MOST_STEPS_A_FRAME * max(1, round(60 * elapsed_s)),
            )
        if self._played_s > self._saved_s + _SAVED_EVERY_S:
            self._saved_s = self._played_s
            self._keeper.checkpoint(self.session.waiting)
        if self.app.showing(self):
            self.broadcast.follow(self.session.known, elapsed_s)
            self._watch_for_the_end(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        if self._countdown.count:
            dialogs.draw_countdown(canvas, self._countdown.count, self.session.saddled is not None)
        elif self.ride.terms.advises:
            self._advise(canvas)
        canvas.hints([*self._hints(), *self.ride.hints])

    def draw_race(self, canvas: Canvas) -> None:
        session, broadcast, layout, view = self.session, self.broadcast, Layout(canvas), self.view
        broadcast.draw(canvas, view, session.recorder.events, live=True)
        top_bar.draw_playback(canvas, self.pacing, broadcast.picture.to_scale, self._headline.stops_the_race)
        if broadcast.picture.to_scale:
            if self.app.toggles and self.saddle.pedals.sprinting[0] and not self._out_s:
                draw_tapped_on(canvas, layout.last_km_legs.right - 260, layout.last_km_legs.y - 14, 260)
            if self.saddle.pedals.locked:
                canvas.chip("LOCKED", layout.last_km_legs.x, layout.last_km_legs.y - 14, 60, WHITE, INK)
        elif field_in(view).saddled[broadcast.watched]:
            draw_ladder(
                canvas, layout.choice, self.saddle.ladder.effort, self.saddle.ladder.wind_up, self.app.toggles
            )
        else:
            panels.draw_radio_log(
                canvas, layout.detail, session.reports, broadcast.start_list, broadcast.route.distance_m
            )

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.session.known)

    def press(self, action: Action) -> None:
        self._headline.stops_the_race = False
        in_the_sprint = self._last_km and self.session.saddled is not None
        self.pacing.skipping = action is Action.SKIP and not (self.pacing.skipping or in_the_sprint)
        if action in ARROWS:
            self._press_arrow(action)
        elif action in (Action.SLOWER, Action.FASTER):
            self.pacing.press(action, self._last_km)
        elif action is Action.CAMERA:
            self.broadcast.change_camera()
        elif action is Action.CONFIRM and self._only_watching():
            self.finish()
        elif action is Action.CONFIRM and not in_the_sprint:
            self.app.push(RadioScene(self.app, self.session, self.broadcast, self.draw_race))
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        canvas = self.app.canvas
        if clicked and not self._last_km:
            if (button := FRect(place, (1, 1)).collidelist(top_bar.playback_buttons(canvas))) >= 0:
                self.pacing.setting = button
            elif self.session.saddled is not None and (rung := rung_at(Layout(canvas).choice, place)):
                self.saddle.choose(rung)

    def interrupt(self) -> None:
        self.pacing.skipping = False
        super().interrupt()

    def own_choices(self) -> list[Item]:
        return dialogs.pause_choices(self)

    def ways_out(self) -> list[Item]:
        return dialogs.ways_out(self)

    def ask_to_retry(self) -> None:
        self.app.push(dialogs.ask_to_retry(self))

    def drop(self, path: Path) -> Scene | None:
        self.app.notices.warn(f"{path}: leave the race first, and drop it on the briefing.")
        return self

    def close(self) -> None:
        """A finish counts however the player leaves. Short of it, the race is saved unless he said not to."""
        session, race = self.session, self.session.race
        home = race.riders[session.you].status == state.FINISHED
        if home or (race.contest.handed and self._keeper.saving):
            session.ride_out()
        elif session.saddled is not None:
            session.waiting.append(self.saddle.ladder.effort)
        self._keeper.keep(session.waiting)

    def take_saddle(self, rider: int | None) -> None:
        """By his place in the start list; with None, the staff has them all."""
        own = self.session.race.setup.own
        self.session.waiting.append(Saddle(None if rider is None else own.index(rider)))
        self.saddle.ladder, self._out_s = Ladder(Effort()), 0.0
        if rider is not None:
            self.broadcast.watched, self._counted_in = rider, False

    def finish(self) -> None:
        self.session.ride_out()
        self.ride.mode.show_results(self.ride, self._keeper.keep())

    def leave(self, saving: bool) -> None:
        self._keeper.saving = saving
        self.app.pop()

    def retry(self) -> None:
        self._keeper.saving = False
        super().retry()

    def _hints(self) -> Hints:
        riding, speed = self.session.saddled is not None, [("−  =", "Speed"), ("C", "Camera")]
        if self._only_watching():
            return [("ENTER", "Results"), ("TAB", "Next event"), *speed]
        if self._last_km and riding:
            return [("↑", "Pedal hard"), ("↓", "Ease off"), ("← →", "Steer"), ("S", "Speed lock"), *speed]
        arrows = [("↑ ↓", "Effort"), ("← →", "Place")] if riding else [("↑ ↓", "Rider"), ("← →", "Group")]
        return [*arrows, ("ENTER", "Radio"), ("TAB", "Next event"), *speed]

    def _press_arrow(self, action: Action) -> None:
        if self.session.saddled is None:
            if action in (Action.UP, Action.DOWN):
                self.broadcast.watch_next(1 if action is Action.DOWN else -1)
            else:
                self.broadcast.watch_group(self.view, 1 if action is Action.RIGHT else -1)
        elif self.session.race.riders[self.session.saddled].handed:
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
            if advice := tip(
                self.session, self.broadcast, self.saddle.ladder.effort, self._played_s < _OPENING_S
            ):
                # Never over the riders ahead
                top = canvas.height - 182 if self.broadcast.picture.to_scale else 80
                advice = in_the_players_terms(self.app, advice, self.saddle.pedals.sprinting[0])
                draw_banner(canvas, advice, NAVY, 1, 16, top, "med")

    def _only_watching(self) -> bool:
        return self.ride.mode.demo or bool(field_in(self.view).status[self.session.you] > state.STOPPED)

    def _play_for(self, race_s: float, most_steps: int) -> None:
        """The picture runs through the last step, and the next is taken when it gets to the end."""
        race, until_s = self.session.race, self._shown_s + race_s
        while until_s > race.time_s and not race.done and most_steps:
            self._shown_s = race.time_s
            if self._reaches_the_kite() or self._offers_a_way_on():
                return
            while self.app.play_script(race.time_s):
                if not self.app.showing(self):
                    return
            most_steps -= 1
            events, news = self.session.step(self.saddle.commands())
            self.app.keys.forget_presses()
            for event in events:
                self.broadcast.react(event)
            if self._headline.heed(news, may_stop=self.app.attended and not self._last_km):
                return
        self._shown_s = min(until_s, race.time_s)

    def _reaches_the_kite(self) -> bool:
        """From the car, the camera goes to the front if the watched rider is not there."""
        race, broadcast = self.session.race, self.broadcast
        if self._counted_in or not race.contest.handed:
            return False
        if self.session.saddled is None and not race.riders[broadcast.watched].handed:
            front = race.tables.file[race.contest.handed - 1].body
            broadcast.watched = self.session.you if race.riders[self.session.you].handed else int(front)
        if not race.riders[broadcast.watched].handed:
            return False
        self._counted_in, self.pacing.skipping, self.pacing.speed, self._headline.news = (
            True,
            False,
            1.0,
            None,
        )
        self._countdown.start()
        self.saddle.ladder.let_go()
        return True

    def _offers_a_way_on(self) -> bool:
        rider = self.session.saddled
        if (
            rider is None
            or rider in self._offered
            or not self.app.attended
            or self.session.race.contest.fine_steps
        ):
            return False
        if not is_dropped_for_good(self.session, self.broadcast):
            return False
        self._offered.add(rider)
        self.pacing.skipping = False
        self.app.push(dialogs.offer_a_way_on(self))
        return True

    def _watch_for_the_end(self, elapsed_s: float) -> None:
        race, you = self.session.race, self.session.race.riders[self.session.you]
        home = you.status == state.FINISHED and you.finish_s <= self._shown_s
        if self._counted_in and not race.contest.handed:
            self.broadcast.watched, self._counted_in = self.session.you, False
            self._out_s += _LINGER_S * home  # the finish has gone from the picture
        if home or (you.status == state.CRASHED_OUT and not self.app.attended):
            self._out_s += elapsed_s
            self.pacing.slow_for("attacks")
        if self._out_s > _LINGER_S or (race.done and self._shown_s >= race.time_s):
            self.finish()
