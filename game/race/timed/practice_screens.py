"""Choosing where to practise from, and riding it."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from game.race.countdown import Countdown
from game.race.live import RaceScene, start
from game.race.mode import Ride
from game.race.timed.practice import BEFORE_A_CRASH_M, PracticeMode
from game.race.timed.takeover import distance_in
from game.shell.scene import Scene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.ui.words import distance_words, heading_case
from sim.core.recording import Recording
from sprites.canvas import Canvas
from sprites.palette import INK, VIOLET, WHITE

PRACTICE_NOTE = "Ride from any split, as often as you like. It never ranks."

_BEAT_S = 0.5


def offers_practice(ride: Ride) -> bool:
    return isinstance(ride.mode, PracticeMode) and ride.rules.can_retry and not ride.mode.demo


class SplitChooser(Dialog):
    def __init__(
        self,
        ride: Ride,
        behind: Callable[[Canvas], object],
        show: Callable[[Scene], None],
        ridden: Recording[Any] | None = None,
    ) -> None:
        """`show` is given the practice once this has closed. `ridden` is the ride that led here."""
        mode = cast("PracticeMode[Any]", ride.mode)
        app, splits_m = ride.app, mode.splits_m[:-1]

        commands = ridden.commands if ridden else ()

        def ride_on(again: PracticeMode[Any]) -> None:
            app.pop()
            show(start(ride._replace(mode=again)))

        def begin(split: int) -> None:
            ride_on(mode.practising(app, split, commands))

        items = [
            Item(f"From split {split}", partial(begin, split), note=_where(at_m))
            for split, at_m in enumerate(splits_m, 1)
        ]
        focus = 0
        if mode.practice:
            items.append(Item("The whole ride", partial(begin, 0), note="From the start, and it ranks."))
        if ridden:
            crashes_s = [event.time_s for event in ridden.events if event.kind == "crash"]
            moment = ridden.trace.at(crashes_s[-1]) if crashes_s else ridden.trace.views[-1]
            reached_m = distance_in(moment)
            if crashes_s and reached_m > BEFORE_A_CRASH_M:
                again, note = (
                    mode.practising_crash(app, reached_m, commands),
                    _where(reached_m - BEFORE_A_CRASH_M),
                )
                items.insert(0, Item("From before the crash", partial(ride_on, again), note=note))
            else:
                focus = max(0, bisect_right(splits_m, reached_m) - 1)
        super().__init__(app, "PRACTISE", items, behind, mode.title)
        self.menu.focus = focus


def _where(at_m: float) -> str:
    return f"You start at {distance_words(at_m)}, or at a calm place just before."


class PracticeScene(RaceScene):
    """The race of a `PracticeMode`, whole or from a split."""

    mode: PracticeMode[Any]
    practice_plate_at = (16, 92)  # under a clock

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        self.countdown = Countdown(ride.app, _BEAT_S, "tick")
        if self.mode.counts_in:
            self.countdown.start()

    def update(self, elapsed_s: float) -> None:
        if self.countdown.count:
            self.countdown.update(elapsed_s)
        else:
            super().update(elapsed_s)

    def draw_race(self, canvas: Canvas) -> None:
        super().draw_race(canvas)
        if self.mode.practice:
            x, y = self.practice_plate_at
            words = heading_case(f"Practice from {self.mode.practice.place}")
            canvas.chip(words, x, y + 16, 268, VIOLET, INK, 32, 20)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.countdown.count:
            x, y = self.practice_plate_at  # and not over the road, which he needs to read
            canvas.chip(f"GO IN {self.countdown.count}", x, y + 74, 256, WHITE, INK, 68, 52)

    def own_choices(self) -> list[Item]:
        return (
            [Item("Practise", self._choose_split, note=PRACTICE_NOTE)] if offers_practice(self.ride) else []
        )

    def _choose_split(self) -> None:
        def show(practice: Scene) -> None:
            self.app.back_to(self)
            self.app.swap(practice)

        self.app.push(SplitChooser(self._at_this_speed(), self.draw_race, show, self.recorder.recording()))
