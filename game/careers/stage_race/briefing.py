"""The briefing before a stage on the road, and what it shares with a time trial's."""

from abc import abstractmethod
from functools import partial
from typing import Any, cast

from msgspec.structs import replace

from game.careers.stage_race.classifications import Classifications
from game.careers.stage_race.host import Host
from game.modes.road.briefing.cards import Outlook
from game.modes.road.briefing.plan_editor import PlanEditor
from game.modes.road.briefing.scouting_report import scouting_item
from game.modes.road.controls.slowdown_settings import slowdowns_item
from game.modes.road.help import road_help
from game.modes.road.mode import RoadMode
from game.race.live import start
from game.race.mode import IN_A_CAREER, Mode, Ride
from game.shell.actions import Action
from game.ui.help import HelpPage
from game.ui.menu import Item
from game.ui.side_menu import RIGHT, SideMenuScene
from saves.midway import SavedRace, read_saved
from saves.run_file import Run
from sim.road.result import RoadResult
from sim.road.setup import Plan, RoadSetup
from sprites.canvas import Canvas
from sprites.pen import Point

_RIDER_ROW = 2


class Briefing(SideMenuScene):
    """Starts a stage, or resumes one that was left midway. Once it has a result, this shows what changed."""

    def __init__(self, host: Host) -> None:
        self.host, self.name, self.before = host, host.stage_name(), host.overview()
        self._entered = False
        super().__init__(host.app)

    @abstractmethod
    def fresh_items(self) -> list[Item]: ...

    @abstractmethod
    def resumed(self, saved: SavedRace) -> Mode[Any] | None:
        """The mode that takes up a saved stage, or None if today's is no longer the same race."""

    @abstractmethod
    def enter(self, run: Run) -> None: ...

    def items(self) -> list[Item]:
        if self._entered:
            return list(self.menu.items)
        standings = Item(
            "Classifications",
            lambda: self.app.push(Classifications(self.app, self.before)),
            note="Every rider, in all four.",
        )
        mode = self._saved_mode()
        first = (
            [Item("Resume", partial(self.ride, mode), note="Take up the stage that you left.")]
            if mode
            else self.fresh_items()
        )
        return [*first, *([standings] if self.before.ridden else [])]

    def update(self, elapsed_s: float) -> None:
        if self._entered:
            self.app.pop()
            self.host.show_what_changed(self.before)

    def press(self, action: Action) -> None:
        if not self._entered:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if not self._entered:
            super().point(place, clicked)

    def ride(self, mode: Mode[Any]) -> None:
        mode.saves_to = self.host.midway_file
        self.app.push(start(Ride(self.app, mode, self._on_run, rules=IN_A_CAREER)))

    def _saved_mode(self) -> Mode[Any] | None:
        with self.app.notices.on_failure("This stage starts again."):
            if self.host.was_left_midway():
                if mode := self.resumed(saved := read_saved(self.host.midway_file)):
                    mode.saved = saved
                    return mode
                self.app.notices.warn("This stage starts again, since its starters have changed.")
        return None

    def _on_run(self, run: Run, finished: bool) -> None:
        if finished:
            self.enter(run)
            self._entered = True


class StageBriefing(Briefing):
    def __init__(self, host: Host) -> None:
        self._setup = host.road_setup()
        self._outlook = Outlook(self._setup)
        super().__init__(host)

    def fresh_items(self) -> list[Item]:
        seats = {
            "car": Item(
                "Direct from the car",
                partial(self._start, "car"),
                note="The radio, and only what your team knows.",
            ),
            "saddle": Item(
                "Ride in the saddle",
                partial(self._start, "saddle"),
                note="Be one rider. The staff runs the rest.",
            ),
        }
        length = Item(
            "Length",
            value=lambda: "Finale only" if self._setup.finale_only else "Whole race",
            change=lambda _: self._change(finale_only=not self._setup.finale_only),
            note="The computer can ride you to the last 30 km.",
        )
        return [
            seats.pop(self._setup.seat),
            *seats.values(),
            Item("Rider", None, self._rider_name, self._next_rider, "For the saddle, today."),
            length,
            Item("Edit the plan", self._edit_the_plan, note="Roles, doctrine and attack zones, for today."),
            scouting_item(self.app, lambda: self._outlook),
            slowdowns_item(self.app),
        ]

    def resumed(self, saved: SavedRace) -> RoadMode | None:
        """The briefing then shows the seat, the rider and the goal with which the stage was begun."""
        if _starters(setup := saved.run.setup) != _starters(self._setup):
            return None
        self._outlook = Outlook(setup)
        return self._mode(setup)

    def enter(self, run: Run) -> None:
        self.host.enter_road(cast("RoadResult", run.recording.result))

    def help_page(self) -> HelpPage:
        return road_help(self._setup.seat, self._setup.stage)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, self.name.upper(), "The briefing")
        self._outlook.draw(canvas, RIGHT)

    def _change(self, **changes: object) -> None:
        self._setup = replace(self._setup, **changes)
        self._outlook = Outlook(self._setup)

    def _rider(self) -> int:
        """His place in the team. Until one is chosen, it is the leader's."""
        return self._outlook.next_rider(0) if self._setup.player_rider is None else self._setup.player_rider

    def _rider_name(self) -> str:
        return self._setup.racers[self._setup.own[self._rider()]].name

    def _next_rider(self, step: int) -> None:
        self._change(player_rider=(self._rider() + step) % len(self._setup.own), seat="saddle")
        self.refresh()
        self.menu.focus = _RIDER_ROW

    def _edit_the_plan(self) -> None:
        def keep(plan: Plan | None) -> None:
            self._change(player_plan=plan)

        self.app.push(PlanEditor(self.app, self._setup, keep))

    def _start(self, seat: str) -> None:
        self.host.remember(seat, self._setup.finale_only)
        rider = self._setup.player_rider if seat == "saddle" else None
        self.ride(self._mode(replace(self._setup, seat=seat, player_rider=rider)))

    def _mode(self, setup: RoadSetup) -> RoadMode:
        mode = RoadMode(setup)
        mode.occasion = self.name
        return mode


def _starters(setup: RoadSetup) -> list[str]:
    return [racer.name for racer in setup.racers]
