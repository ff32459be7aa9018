"""A lane race being ridden, or watched."""

import math
import time
from functools import partial
from typing import cast

import pygame

from game.modes.lanes.broadcast import LaneBroadcast
from game.modes.lanes.controls import LaneControls
from game.modes.lanes.panels import draw_order
from game.modes.lanes.words import fault_words
from game.race.banners import draw_banner
from game.race.countdown import Countdown
from game.race.live import RaceScene
from game.race.mode import Ride
from levels.lanes.coach_process import RemoteCoach
from sim.lanes.race import LaneRace
from sim.lanes.view import field_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, WHITE
from sprites.pen import xy

_PATIENCE_S = 1.0  # a frame that coaches hold up for this long says so, and checks for a request to quit
_REDRAW_S = 0.2
_RIDING_OUT_S = 5.0  # what coaches have, in all, to end a race that the player is leaving


class LaneScene(RaceScene):
    follows_others = shows_steps_ahead = True
    race: LaneRace
    broadcast: LaneBroadcast

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        self._reported: set[tuple[int, bool]] = set()
        self._countdown = Countdown(ride.app, 1.0, "gun")
        if not ride.mode.demo:
            self._countdown.start()
        self._redraw_at_s = time.monotonic() + _PATIENCE_S
        self._give_up_at_s = math.inf
        self._retrying = False
        for coach in self.race.coaches:
            if isinstance(coach, RemoteCoach):
                coach.keep_waiting = self._keep_waiting

    def update(self, elapsed_s: float) -> None:
        self._redraw_at_s = time.monotonic() + _PATIENCE_S
        if self._countdown.count:
            for source in self.runner.sources:
                if isinstance(source, LaneControls):
                    source.queue_presses()
            self._countdown.update(elapsed_s)
        else:
            super().update(elapsed_s)
            self._report_faults()

    def go_to_the_results(self) -> None:
        """Waiting for a person's coach draws on the window, which only the loop's own thread may do."""
        if not self.race.done and any(isinstance(coach, RemoteCoach) for coach in self.race.coaches):
            self.ride_out()
        super().go_to_the_results()

    def ride_out(self) -> None:
        self._redraw_at_s = time.monotonic() + _PATIENCE_S
        super().ride_out()

    def retry(self) -> None:
        self._retrying = True  # the next race needs the same coaches, so none is given up for being slow
        super().retry()

    def close(self) -> None:
        if not self._retrying:
            self._give_up_at_s = time.monotonic() + _RIDING_OUT_S
        super().close()

    def _keep_waiting(self, coach: str) -> bool:
        """Keeps the window alive while a person's coach thinks, and returns False if it must close."""
        now_s = time.monotonic()
        if now_s < self._redraw_at_s:
            return True
        if now_s > self._give_up_at_s or pygame.event.peek(pygame.QUIT):
            return False
        self._redraw_at_s = now_s + _REDRAW_S
        if self.app.showing(self) and not self.app.headless and self.app.window.visible:
            canvas = self.app.canvas
            self.draw(canvas)
            draw_banner(canvas, f"Waiting for {coach}", AMBER, 1, top=120)
            self.app.window.finish_frame()
            self.app.window.show()
        return True

    def _report_faults(self) -> None:
        for team, fault in self.race.faults.items():
            if (team, fault.stopped) not in self._reported and not self.app.headless:
                self._reported.add((team, fault.stopped))
                self.app.notices.warn(fault_words(self.mode.setup.team_names[team], fault))

    def counts(self) -> bool:
        return self.race.done

    def draw_race(self, canvas: Canvas) -> None:
        super().draw_race(canvas)
        if self.only_watching(self.view):
            return
        accel, shift = cast("LaneControls", self.runner.sources[0]).pending()
        draw_order(canvas, accel * round(self.race.step_s), shift, self.runner.share_of_step)
        field, lanes, you = field_in(self.view), self.broadcast.lanes(self.view), self.broadcast.watched
        from_you = partial(self.broadcast.picture.place_of, field, lanes, you)
        if shift:
            canvas.arrow(AMBER, xy(from_you(0.6, 0)), xy(from_you(1.5, shift)), 4)
        if accel:
            way = 1 if accel > 0 else -1
            canvas.arrow(AMBER, xy(from_you(0.95 * way)), xy(from_you(1.6 * way)), 4)
        if self._countdown.count:
            draw_banner(canvas, str(self._countdown.count), WHITE, 1, 52, top=120)
