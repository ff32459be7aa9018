"""Riding a descent: the run itself, the stop that previews the brake, and the moment after it ends."""

from typing import cast

from game.modes.descent.broadcast import DescentBroadcast
from game.modes.descent.controls import Lever
from game.modes.descent.lever_panel import LeverPointer, draw_button, on_the_button
from game.race.banners import draw_tip
from game.race.interlude import Interlude
from game.race.mode import Ride
from game.race.timed.practice_screens import PracticeScene
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import UP_DOWN, Hint
from game.ui.screen import Screen
from sim.core.race import View
from sim.descent.view import rider_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, INK, MIST, WHITE
from sprites.pen import Point

_GO_OR_STOP = (Action.PLAY, Action.CONFIRM)
_STOPPED_HINTS = (Hint(Action.PLAY, "Ride"), Hint(UP_DOWN, "Brake"), Hint(Action.LEFT, "Release"))
_CRASH_OUTRO_S, _FINISH_OUTRO_S = 1.7, 1.0


class DescentScene(PracticeScene):
    broadcast: DescentBroadcast

    def __init__(self, ride: Ride, waits: bool = True) -> None:
        super().__init__(ride)
        self.lever = cast("Lever", self.runner.sources[0])
        self.pointer = LeverPointer(ride.app, self.lever)
        if ride.app.pads.pull:
            self.lever.set(ride.app.pads.pull)
        self._pad_pull = ride.app.pads.pull
        self._waits = waits and ride.app.attended and not ride.mode.demo

    def update(self, elapsed_s: float) -> None:
        if self._waits:
            self._waits = False
            self.stop()
        else:
            super().update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_button(canvas, "STOP")
        if self.lever.with_the_computer:
            draw_tip(canvas, "The demo has the brake. Touch it to take over")
        elif rider_in(self.view).speed_mps == 0 and self.lever.pull > 0:
            draw_tip(canvas, "The brake is holding you, and the clock runs: ← lets go")

    def uncover(self) -> None:
        """The trigger may have moved while another screen had the pad."""
        if self.app.pads.pull != self._pad_pull:
            self.on_trigger(self.app.pads.pull)

    def press(self, action: Action) -> None:
        if action in _GO_OR_STOP:
            self.stop()
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and on_the_button(self.app.canvas, place):
            self.app.scenes[-1].press(Action.PLAY)
        else:
            self.pointer.point(place, clicked)

    def on_pointer_release(self) -> None:
        self.pointer.let_go()

    def on_trigger(self, share: float) -> None:
        self._pad_pull = share
        self.lever.set(share)

    def interrupt(self) -> None:
        self.settle_lever()
        super().interrupt()

    def stop(self) -> None:
        self.settle_lever()
        self.view = self.recorder.latest
        self.app.push(StoppedScene(self))

    def settle_lever(self) -> None:
        """Ends a pull by the pointer, and acts on presses that no step has seen yet."""
        self.pointer.let_go()
        self.lever.read_keys(0.0)
        self.app.keys.forget_presses()

    def last_moments(self) -> Interlude | None:
        return Outro(self.app, self.broadcast, self.recorder.latest) if self.counts() else None

    def only_watching(self, view: View) -> bool:
        return False  # even a demo's lever can be taken


class StoppedScene(Screen):
    """Time, distance and speed are frozen, and the lever shows what it would ask of the tyres."""

    repeats_arrows = scrolls_with_wheel = False

    def __init__(self, riding: DescentScene) -> None:
        super().__init__(riding.app)
        self._riding = riding

    def update(self, elapsed_s: float) -> None:
        self._riding.broadcast.follow(self._riding.view, elapsed_s)
        # A script's events come a frame apart here, so for it the frame rate must not repeat a key.
        self._riding.lever.read_keys(0.0 if self.app.scripted else elapsed_s)
        self.app.keys.forget_presses()

    def press(self, action: Action) -> None:
        riding = self._riding
        if action in _GO_OR_STOP:
            riding.settle_lever()
            self.app.pop()
        elif action is Action.RETRY and riding.ride.rules.can_retry:
            riding.then(riding.retry)()
        else:
            riding.press(action)

    def uncover(self) -> None:
        self.app.keys.forget_presses()
        self._riding.uncover()

    def point(self, place: Point, clicked: bool) -> None:
        self._riding.point(place, clicked)

    def on_pointer_release(self) -> None:
        self._riding.on_pointer_release()

    def interrupt(self) -> None:
        self._riding.settle_lever()

    def on_trigger(self, share: float) -> None:
        self._riding.on_trigger(share)

    def draw(self, canvas: Canvas) -> None:
        riding = self._riding
        riding.broadcast.previewed_pull = riding.lever.pull
        riding.draw_race(canvas)
        riding.broadcast.previewed_pull = None
        riding.playback.draw(canvas)
        draw_button(canvas, "RIDE")
        if riding.view.time_s == 0:
            _draw_instructions(canvas)
        else:
            draw_tip(canvas, "Stopped. Set the brake, then ride on")
        canvas.hints([*_STOPPED_HINTS, *riding.ride.hints], riding.ride.mode.title)


def _draw_instructions(canvas: Canvas) -> None:
    x = canvas.width / 2
    canvas.card(x - 280, 84, 560, 178)
    canvas.text("↑ BRAKES", x, 124, 52, AMBER, "head", 0.5)
    canvas.text("↓ eases the brake, and ← lets go of it. The bicycle steers itself.", x, 170, 17, align=0.5)
    advice = "Slow down before each bend: braking and cornering share one grip."
    canvas.text(advice, x, 194, 17, MIST, align=0.5)
    canvas.chip(f"{canvas.key_name(Action.PLAY)} TO RIDE", x - 130, 232, 260, WHITE, INK, 30, 20)


class Outro(Interlude):
    """The skid and fall, or the roll over the line."""

    def __init__(self, app: App, broadcast: DescentBroadcast, view: View) -> None:
        self._crashed = bool(rider_in(view).crashed)
        super().__init__(app, _CRASH_OUTRO_S if self._crashed else _FINISH_OUTRO_S, "Results")
        self._broadcast = broadcast
        self._view = view
        broadcast.picture.since_end_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._broadcast.picture.since_end_s += elapsed_s
        self._broadcast.picture.follow(rider_in(self._view), elapsed_s)
        super().update(elapsed_s)

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        self._broadcast.draw(canvas, self._view, (), live=False)
        words, colour = ("OUT OF GRIP", AMBER) if self._crashed else ("FINISH", GOLD)
        canvas.chip(words, canvas.width / 2 - 120, 40, 240, colour, INK, 44, 32)
