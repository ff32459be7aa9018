"""A road race being played, from the saddle or from the team car."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path

from game.keys import Action
from game.race.bunch_controls import BunchControls
from game.race.live import LiveScene
from game.race.mode import Hints, Ride
from game.road import dialogs, panels, top_bar
from game.road.broadcast import Layout, RoadBroadcast
from game.road.keeping import Keeper
from game.road.ladder import HOLD_S, Ladder
from game.road.pacing import ATTACKING, DIGGING, Pacing
from game.road.radio import RadioScene
from game.road.saddle_panels import draw_ladder
from game.road.session import Session
from game.road.story import News
from game.road.tips import is_dropped_for_good, tip
from game.scene import Scene
from game.track.panels import draw_banner
from game.ui.help import HelpScene
from game.warm_up import spare_the_collector
from sim.core.race import View
from sim.road import state
from sim.road.physiology import reserve
from sim.road.race import Command
from sim.road.saddle import Effort, Saddle
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, NAVY, WHITE

_ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
_COUNT_FROM, _COUNT_S = 3, 0.9
_BANNER_S = 2.6
_DIGGING_OVER, _DIGGING_UNDER = 1.08, 0.7  # of CP, and of the reserve
_OPENING_S = 12.0  # for which the keys are explained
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
        self.ladder = Ladder(session.effort)
        self._keys_to_controls = BunchControls(ride.app, 1)
        self._shown_s = race.time_s
        self._played_s = self._countdown_s = self._out_s = self._banner_s = 0.0
        self._banner: News | None = None
        self._stopped = self._counted_in = False
        self._offered: set[int] = set()
        self.app.keys.forget_presses()
        self.app.notices.clear_news()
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
    def _attended(self) -> bool:
        """Somebody is there to answer a stop."""
        return not (self.app.headless or self.app.scripted)

    @property
    def _last_km(self) -> bool:
        return self._counted_in and bool(self.session.race.riders[self.broadcast.watched].handed)

    def update(self, elapsed_s: float) -> None:
        race = self.session.race
        self._played_s += elapsed_s
        self._banner_s += elapsed_s * (not self._stopped)
        if not self.app.keys.held(Action.UP):
            self.ladder.let_go()
        elif not self.app.scripted and not self._counted_in:
            self.ladder.hold(elapsed_s)
        if self._countdown_s > 0:
            self._count_down(elapsed_s)
        elif not self._stopped:
            to_go_m = race.contest.distance_m - race.riders[self.session.you].distance_m
            speed = self.pacing.update(elapsed_s, to_go_m, self._last_km, self._fastest())
            self._play_for(
                elapsed_s * speed * self.app.settings.speed_percent / 100,
                _MOST_STEPS_A_FRAME * max(1, round(60 * elapsed_s)),
            )
        if self.app.showing(self):
            self.broadcast.follow(self.session.known, elapsed_s)
            self._watch_for_the_end(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        if self._countdown_s > 0:
            dialogs.draw_countdown(canvas, self._countdown_s / _COUNT_S, self.session.saddled is not None)
        elif self.ride.taught:
            pass  # the lesson has this place for its own words
        elif self._banner and self._banner_s < _BANNER_S:
            text = self._banner.text + "  ·  any key goes on" * self._stopped
            draw_banner(canvas, text, AMBER if self._banner.matter == "attacks" else WHITE, 1, 22, top=80)
        elif self.app.settings.tips and (
            advice := tip(self.session, self.broadcast, self.ladder.effort, self._played_s < _OPENING_S)
        ):
            top = (
                canvas.height - 182 if self.broadcast.picture.to_scale else 80
            )  # never over the riders ahead
            draw_banner(canvas, advice, NAVY, 1, 16, top, "med")
        canvas.hints([*self._hints(), ("H", "Help"), ("ESC", "Pause")])

    def draw_race(self, canvas: Canvas) -> None:
        session, broadcast, layout, view = self.session, self.broadcast, Layout(canvas), self.view
        broadcast.draw(canvas, view, session.recorder.events, live=True)
        top_bar.draw_playback(canvas, self.pacing, broadcast.picture.to_scale, self._stopped)
        if broadcast.picture.to_scale:
            if self._keys_to_controls.locked:
                canvas.chip("S LOCK", layout.last_km_legs.x, layout.last_km_legs.y - 14, 60, WHITE, INK)
        elif field_in(view).saddled[broadcast.watched]:
            draw_ladder(canvas, layout.choice, self.ladder.effort, self.ladder.wind_up)
        else:
            panels.draw_radio_log(
                canvas, layout.detail, session.reports, broadcast.start_list, broadcast.route.distance_m
            )

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.session.known)

    def press(self, action: Action) -> None:
        self._stopped = False
        if action is not Action.SKIP:
            self.pacing.skipping = False
        if action in _ARROWS:
            self._press_arrow(action)
        elif action in (Action.SLOWER, Action.FASTER):
            self.pacing.press(action, self._last_km)
        elif act := self._shortcuts().get(action):
            act()

    def lose_focus(self) -> None:
        self._pause()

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
            session.waiting.append(self.ladder.effort)
        self._keeper.keep(session.waiting)

    def take_saddle(self, rider: int | None) -> None:
        """By his place in the start list; with None, the staff has them all."""
        own = self.session.race.setup.own
        self.session.waiting.append(Saddle(None if rider is None else own.index(rider)))
        self.ladder, self._out_s = Ladder(Effort()), 0.0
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

    def _shortcuts(self) -> dict[Action, Callable[[], None]]:
        return {
            Action.BACK: self._pause,
            Action.HELP: lambda: self.app.push(HelpScene(self.app, self.ride.help)),
            Action.RETRY: lambda: None if self.ride.once else self.app.push(dialogs.ask_to_retry(self)),
            Action.CONFIRM: self._confirm,
            Action.CAMERA: self.broadcast.picture.change_camera,
            Action.SKIP: self._skip,
        }

    def _hints(self) -> Hints:
        riding, speed = self.session.saddled is not None, [("−  =", "Speed"), ("C", "Camera")]
        if self._is_out() or self.ride.mode.demo:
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
            self.ladder.press(action)
        self.app.speaker.play("tick")

    def _confirm(self) -> None:
        if self._is_out() or self.ride.mode.demo:
            self.finish()
        elif not (self._last_km and self.session.saddled is not None):
            self.app.push(RadioScene(self.app, self.session, self.broadcast, self.draw_race))

    def _skip(self) -> None:
        self.pacing.skipping = not (
            self.pacing.skipping or (self._last_km and self.session.saddled is not None)
        )

    def _pause(self) -> None:
        self.pacing.skipping = False
        self.app.push(dialogs.pause(self))

    def _is_out(self) -> bool:
        return bool(field_in(self.view).status[self.session.you] > state.STOPPED)

    def _fastest(self) -> float:
        """A rider who is spending his reserve needs time to stop."""
        if self.session.saddled is None:
            return math.inf
        you = self.session.race.riders[self.session.saddled]
        if self.ladder.effort.rung == "attack" and not you.dropped:
            return ATTACKING
        return (
            DIGGING if you.power_w > _DIGGING_OVER * you.cp_w and reserve(you) < _DIGGING_UNDER else math.inf
        )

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
            events, news = self.session.step(self._commands())
            self.app.keys.forget_presses()
            for event in events:
                self.broadcast.react(event)
            if self._heed(news):
                return
        self._shown_s = min(until_s, race.time_s)

    def _commands(self) -> list[Command]:
        session, keys = self.session, self.app.keys
        if session.saddled is None or session.race.riders[session.saddled].status > state.STOPPED:
            return []
        if session.race.riders[session.saddled].handed:
            return [*self._keys_to_controls(keys)]
        if (
            session.race.contest.fine_steps == 0 and self.app.scripted
        ):  # a script holds a key for ticks, not seconds
            if not keys.held(Action.UP):
                self.ladder.let_go()
            elif not keys.presses(Action.UP) or self.ladder.pressed_at_the_top:
                self.ladder.hold(HOLD_S)
        return [self.ladder.effort] if self.ladder.effort != session.effort else []

    def _heed(self, news: list[News]) -> bool:
        """Whether any of it slows the race."""
        slowed = False
        for item in news:
            reaction = getattr(self.app.settings.heeding, item.matter) if item.matter else "ignore"
            if reaction != "ignore" and item.matter:
                self._banner, self._banner_s, slowed = item, 0.0, True
                self._stopped |= reaction == "stop" and self._attended and not self._last_km
                self.pacing.slow_for(item.matter)
                self.app.speaker.play("beep", 0.5)
        return slowed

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
        self._counted_in, self.pacing.skipping, self.pacing.speed, self._banner = True, False, 1.0, None
        self._countdown_s = 0.0 if self.app.headless else _COUNT_FROM * _COUNT_S
        self.ladder.let_go()
        self.app.speaker.play("beep")
        return True

    def _count_down(self, elapsed_s: float) -> None:
        before_s, self._countdown_s = self._countdown_s, self._countdown_s - elapsed_s
        if before_s // _COUNT_S != self._countdown_s // _COUNT_S:
            self.app.speaker.play("beep")
        self.app.keys.forget_presses()

    def _offers_a_way_on(self) -> bool:
        rider = self.session.saddled
        if (
            rider is None
            or rider in self._offered
            or not self._attended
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
        if self._counted_in and not race.contest.handed:
            self.broadcast.watched, self._counted_in = self.session.you, False
        home = you.status == state.FINISHED and you.finish_s <= self._shown_s
        if home or (you.status == state.CRASHED_OUT and not self._attended):
            self._out_s += elapsed_s
            self.pacing.slow_for("attacks")
        if self._out_s > _LINGER_S or (race.done and self._shown_s >= race.time_s):
            self.finish()
