"""The briefing: the course, the weather, the favourites, and the team's plan, accepted with one key."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.modes.road.briefing.cards import Outlook
from game.modes.road.briefing.plan_editor import PlanEditor
from game.modes.road.briefing.scouting_report import scouting_item
from game.modes.road.controls.slowdown_settings import slowdowns_item
from game.modes.road.mode import RoadMode, resuming
from game.modes.road.wording.race_words import SEATS
from game.race.live import start
from game.race.mode import Ride
from game.race.set_up import SeededSetUp
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.dialog import Dialog
from game.ui.menu import Item, cycled
from levels.courses import OpenedCourse, courses, is_route, map_course, open_course
from levels.files import BadInputError
from levels.peloton import peloton
from saves import midway
from saves.library import ListedRun
from saves.routes import RouteLibrary
from saves.run_file import SUFFIX
from saves.schemas.road import ROAD, RoadChoices
from sim.road.setup import Plan, RoadSetup
from sim.road.weather import weather_of
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER

_WEATHERS = {"drawn": "As it comes", "calm": "Calm", "windy": "Crosswinds", "wet": "Rain"}
_LENGTHS = {False: "Whole race, 10 min", True: "Finale only, 4 min"}
_NOTE_SIZE = 14


class Briefing(SeededSetUp):
    remembers = RoadChoices
    mode: RoadMode

    def __init__(self, app: App, route_file: Path | None = None) -> None:
        super().__init__(app)
        self._library = RouteLibrary()
        self._opened: dict[str, OpenedCourse] = {}  # the routes and course files that have been read
        self._rider: int | None = None
        self._plan: Plan | None = None
        self._dropped: str | None = None  # a dropped file that is not in the library is not remembered
        self._saved: list[ListedRun] = []
        self._saved_outlooks: dict[str, Outlook] = {}  # of the last one selected, by its file
        self._list_levels()
        if route_file:
            self.drop(route_file)
        self.uncover()

    def uncover(self) -> None:
        listing = midway.saved_races().listing()
        if problems := listing.problems + self._library.problems():
            self.app.notices.warn(f"{problems[0]}. It is left as it is.")
        saved = [each for each in listing.runs if each.header.summary.board.mode == ROAD.mode]
        if saved != self._saved or not self.menu.items:
            just_saved = bool(self.menu.items) and any(each not in self._saved for each in saved)
            self._saved = saved
            self.menu.items = self._items()
            self.menu.focus = [item.label for item in self.menu.items].index(
                "Resume" if just_saved else "Ride"
            )
        self.rebuild_mode()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._read_the_selected_save()

    def drop(self, path: Path) -> Scene | None:
        if path.suffix.lower() == SUFFIX:
            return None
        opened, is_kept = self._read(path.absolute())
        name, course, notes = opened
        level = name if is_kept else f"{name} "  # apart from any level of that name
        self._opened[level] = opened
        self._list_levels()
        self._choose_level(level)
        if not course.has_elevation:
            self.app.notices.warn(f"{path} has no elevation, so it is raced as flat.")
        elif len(notes) > 1:  # their line may be too short for them all
            self.app.notices.tell(" ".join(notes))
        self._start_afresh()
        return self

    def new_mode(self) -> RoadMode:
        chosen, teams = self.choices, peloton()
        level, course, self._notes = self._open(self._level)
        team = next((index for index, team in enumerate(teams) if team.name == chosen.team), 0)
        weather = weather_of(chosen.weather, course, self.seed)
        rider = self._rider if chosen.seat == "saddle" else None
        setup = RoadSetup(level, course, teams, weather, self.seed, team, self._plan)
        setup = replace(setup, player_rider=rider, seat=chosen.seat, finale_only=chosen.finale_only)
        self._outlook = Outlook(setup)
        self._team = teams[team].name
        return RoadMode(setup)

    def draw(self, canvas: Canvas) -> None:
        outlook = self.outlook_shown
        outlook.draw(canvas, self.draw_frame(canvas, "ROAD RACE", min(48, 520 // len(self.menu.items))))
        if outlook is self._outlook and (notes := self._notes):
            x, y = canvas.width - 20, canvas.height - HINT_BAR_HEIGHT / 2
            room = x - canvas.hinted[-1].box.right - 24
            canvas.text(_one_line(canvas, notes, room), x, y, _NOTE_SIZE, AMBER, align=1, max_width=room)

    @property
    def outlook_shown(self) -> Outlook:
        """Of the race that Enter would ride: the saved one while Resume is selected, or else a new one."""
        return (self._on_resume and self._saved_outlooks.get(self._saved[0].file)) or self._outlook

    @property
    def _on_resume(self) -> bool:
        return self.menu.focused.choose == self._resume

    def _read_the_selected_save(self) -> None:
        """One that does not open is named, and taken off the list."""
        if self._on_resume and (file := self._saved[0].file) not in self._saved_outlooks:
            try:
                self._saved_outlooks = {file: Outlook(midway.read_saved(Path(file)).run.setup)}
            except BadInputError as error:
                self.app.notices.warn(f"This race cannot be resumed. {error}")
                self._saved = self._saved[1:]
                self.menu.items, self.menu.focus = self._items(), 0

    def _items(self) -> list[Item]:
        def option(label: str, field: str, names: dict[Any, str], note: str) -> Item:
            return self.option(label, field, list(names), names.__getitem__, note)

        saved_note = "The cards show this saved race. ← → choose another."
        course_note = "Or drop a GPX, TCX, FIT or course file on this window."
        rider_note = "This rider’s role sets your goal. From the car, it is the leader’s."
        resume = Item("Resume", self._resume, self._saved_words, self._next_saved, saved_note)
        remove = Item("Remove this route", self._ask_to_remove, note="Take it out of your library.")
        return [
            Item("Ride", self.ride, note="Accept the plan, and go to the start."),
            *([resume] if self._saved else []),
            option("Seat", "seat", SEATS, "Be one rider, or direct all eight by radio."),
            option("Length", "finale_only", _LENGTHS, "The computer can ride you to the last 30 km."),
            Item("Course", self.ride, lambda: self.mode.setup.course.name, self._change_course, course_note),
            option("Weather", "weather", _WEATHERS, "Crosswinds split a bunch. Rain brings crashes."),
            Item("Team", self.ride, lambda: self._team, self._change_team, "Your team always rides in red."),
            Item("Rider", self.ride, lambda: self._outlook.rider_name, self._change_rider, rider_note),
            Item("Edit the plan", self._edit_plan, note="Roles, doctrine and attack zones."),
            scouting_item(self.app, lambda: self._outlook),
            slowdowns_item(self.app),
            *([remove] if self._level in self._library else []),
        ]

    @property
    def _level(self) -> str:
        return str(self._dropped or self.choices.level)

    def _list_levels(self) -> None:
        self.levels = (*courses(), *self._library)

    def _read(self, path: Path) -> tuple[OpenedCourse, bool]:
        """A dropped file, and whether it is now in the library. A route that is not can still be raced."""
        if not is_route(path):
            return open_course(str(path)), False
        route, is_kept = map_course(str(path)), False
        with self.app.notices.on_failure("The route is not kept."):
            route, is_kept = self._library.keep(route), True
        return route.opened(), is_kept

    def _open(self, level: str) -> OpenedCourse:
        """A kept route that turns out to be damaged gives way to the first course."""
        if level not in self._opened:
            self._opened[level] = open_course(RoadChoices().level)
            with self.app.notices.on_failure(f"{level} does not open, and is left as it is."):
                self._opened[level] = open_course(level, self._library)
        return self._opened[level]

    def _choose_level(self, level: str) -> None:
        self._dropped = None if level in self.levels else level
        if not self._dropped:
            self.app.remember(self.choices, level=level)
        self.menu.items = self._items()
        self.menu.focus = min(self.menu.focus, len(self.menu.items) - 1)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            with self.app.notices.on_failure("The route is still in your library."):
                self._library.remove(level := self._level)
                del self._opened[level]
                self._list_levels()
                self._choose_level(RoadChoices().level)
                self.menu.focus = 0
                self._start_afresh()
            self.app.pop()

        items = [
            Item("Keep it", self.app.pop),
            Item("Remove it", remove, note="Your runs on it, and its own file, stay."),
        ]
        self.app.push(Dialog(self.app, "REMOVE THIS ROUTE?", items, self.draw))

    def _start_afresh(self) -> None:
        """Forgets the chosen rider and plan, which do not suit another course or team."""
        self._rider = self._plan = None
        self.rebuild_mode()

    def _change_course(self, step: int) -> None:
        every = list(dict.fromkeys((*self.levels, *self._opened)))
        self._choose_level(cycled(every, self._level, step))
        self._start_afresh()

    def _change_team(self, step: int) -> None:
        name = cycled(self._outlook.start_list.team_names, self._team, step)
        self.app.remember(self.choices, team=name)
        self._start_afresh()

    def _change_rider(self, step: int) -> None:
        self._rider = self._outlook.next_rider(step)
        self.choose(seat="saddle")

    def _edit_plan(self) -> None:
        def keep(plan: Plan | None) -> None:
            self._plan = plan

        self.app.push(PlanEditor(self.app, self.mode.setup, keep))

    def _saved_words(self) -> str:
        header = self._saved[0].header
        return f"{header.summary.venue}, {header.date.astimezone():%d %b %H:%M}"

    def _next_saved(self, step: int) -> None:
        self._saved = self._saved[step:] + self._saved[:step]

    def _resume(self) -> None:
        with self.app.notices.on_failure("The saved race is left as it is."):
            self.app.push(start(Ride(self.app, resuming(Path(self._saved[0].file)))))


def _one_line(canvas: Canvas, notes: tuple[str, ...], width: float) -> str:
    """As many of a route's notes as fit, and a count of the rest."""
    line = " ".join(notes)
    for shown in range(len(notes) - 1, 0, -1):
        if canvas.measure(line, _NOTE_SIZE) > width:
            line = f"{' '.join(notes[:shown])} And {len(notes) - shown} more."
    return line
