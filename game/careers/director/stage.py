"""A stage of the season, ridden or directed: its briefing, and the road race that enters its result."""

from functools import partial
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from game.careers.director.session import DirectorScene, DirectorSession
from game.modes.road.cards import Outlook
from game.modes.road.help import road_help
from game.modes.road.mode import RoadMode, resuming
from game.modes.road.plan_editor import PlanEditor
from game.modes.road.scouting_report import scouting_item
from game.modes.road.slowdown_settings import slowdowns_item
from game.race.live import start
from game.race.mode import IN_A_CAREER, Ride
from game.ui.help import HelpPage
from game.ui.menu import Item
from game.ui.side_menu import RIGHT
from levels.courses import NAMED_COURSES
from levels.files import BadInputError
from saves.director_careers import stage_file
from saves.run_file import Run, read_run
from sim.director_career import racing
from sim.road.result import RoadResult
from sim.road.setup import Plan, RoadSetup
from sprites.canvas import Canvas


def saved_stage(session: DirectorSession, race: int) -> Path:
    return stage_file(session.file.path, race)


def was_left_midway(session: DirectorSession, race: int) -> bool:
    """Whether today's stage has a checkpoint. One of an earlier stage may linger after a failed save."""
    path = saved_stage(session, race)
    try:
        return path.is_file() and bool(read_run(path).setup.seed == racing.stage_seed(session.career, race))
    except BadInputError:
        return True  # the briefing says what is wrong with it


def stage_name(session: DirectorSession, race: int) -> str:
    fixture = session.career.races[race]
    stage = fixture.stage_from(session.career.day) + 1
    return f"{fixture.name}, stage {stage}" if fixture.days > 1 else fixture.name


class StageBriefing(DirectorScene):
    """The briefing before a stage. It starts the stage, or resumes it if it was left midway."""

    def __init__(self, session: DirectorSession, race: int) -> None:
        self._race, self._name = race, stage_name(session, race)
        self._setup = racing.setup_of(session.career, race, NAMED_COURSES)
        self._file = saved_stage(session, race)
        self._entered = False
        super().__init__(session)
        self._lay_out()

    def items(self) -> list[Item]:
        if saved := self._saved():
            return [Item("Resume", lambda: self._go(saved), note="Take up the stage that you left.")]
        length = Item(
            "Length",
            value=lambda: "Finale only" if self._setup.finale_only else "Whole race",
            change=lambda _: self._change(finale_only=not self._setup.finale_only),
            note="The computer can ride you to the last 30 km.",
        )
        car, saddle = partial(self._start, "car"), partial(self._start, "saddle")
        note = "The programme’s leader leads, unless a team-mate has the jersey or it is a sprinter’s stage."
        return [
            Item("Direct from the car", car, note="The radio, and only what your team knows."),
            Item("Ride in the saddle", saddle, note="Be one rider. The staff runs the rest."),
            Item("Rider", None, lambda: self._outlook.rider_name, self._next_rider, "For the saddle."),
            length,
            Item("Edit the plan", self._edit_the_plan, note=note),
            scouting_item(self.app, lambda: self._outlook),
            slowdowns_item(self.app),
        ]

    def help_page(self) -> HelpPage:
        return road_help("car", bool(self._setup.lines))

    def update(self, elapsed_s: float) -> None:
        if self._entered:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, self._name.upper(), "The briefing")
        self._outlook.draw(canvas, RIGHT)

    def _lay_out(self) -> None:
        self._outlook = Outlook(self._setup)

    def _change(self, **changes: object) -> None:
        self._setup = replace(self._setup, **changes)
        self._lay_out()

    def _next_rider(self, step: int) -> None:
        self._change(player_rider=self._outlook.next_rider(step))

    def _edit_the_plan(self) -> None:
        def keep(plan: Plan | None) -> None:
            self._change(player_plan=plan)

        self.app.push(PlanEditor(self.app, self._setup, keep))

    def _saved(self) -> RoadMode | None:
        with self.app.notices.on_failure("This stage starts again."):
            mode = resuming(self._file) if self._file.is_file() else None
            if mode and mode.setup.seed == self._setup.seed:
                if _starters(mode.setup) == _starters(self._setup):
                    return mode
                self.app.notices.warn("This stage starts again, since its starters have changed.")
        return None

    def _start(self, seat: str) -> None:
        rider = self._setup.player_rider if seat == "saddle" else None
        self._go(RoadMode(replace(self._setup, seat=seat, player_rider=rider)))

    def _go(self, mode: RoadMode) -> None:
        mode.occasion, mode.saves_to = self._name, self._file
        self.app.push(start(Ride(self.app, mode, self._enter, rules=IN_A_CAREER)))

    def _enter(self, run: Run, finished: bool) -> None:
        if finished:
            racing.enter_stage(self.career, self._race, cast("RoadResult", run.recording.result))
            self.session.save()
            self._entered = True


def _starters(setup: RoadSetup) -> list[str]:
    return [racer.name for racer in setup.racers]
