"""Choosing a stage race, a team and a rider, or a saved race to go on with."""

from pathlib import Path
from typing import Any

from game.careers.career_list import SavedCareers, open_saved
from game.careers.stage_race import words
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.hub import StageRaceHub
from game.careers.stage_race.preview import Preview
from game.careers.stage_race.session import StageRaceSession
from game.modes.road.wording.race_words import SEATS
from game.race.seeds import fresh_seed
from game.race.set_up import MENU_WIDTH
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP, LEFT_RIGHT, Hint
from game.shell.scene import Scene
from game.ui.layout import MARGIN, begin_page, split_across
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from game.ui.table import Column
from game.ui.words import ordinal
from levels.courses import NAMED_COURSES
from levels.peloton import peloton
from levels.stage_races import open_stage_race, stage_races
from saves.career_files import CareerFile
from saves.schemas.stage_race import StageRaceChoices
from saves.stage_races import STAGE_RACES
from sim.stage_race.ambition import place_in
from sim.stage_race.played import PlayedRace, new_played_race
from sim.stored import deep_copy
from sprites.canvas import Canvas


def hub_of(app: App, file: CareerFile[PlayedRace]) -> StageRaceHub:
    return StageRaceHub(StageRaceSession(app, file))


def _progress_of(played: PlayedRace) -> str:
    race = played.race
    place = place_in(race.standings, "overall", played.rider) if played.days else None
    when = "Over" if race.is_over else f"Stage {len(played.days) + 1} of {len(race.itinerary.stages)}"
    return f"{when}, {ordinal(place)} overall" if place else when


class SavedStageRaces(SavedCareers[PlayedRace]):
    columns = (Column("RACE", 30, bold=True), Column("RIDER", 22), Column("TEAM", 22), Column("NOW", 30))
    fixed_help = STAGE_RACE_HELP

    def begin(self) -> None:
        self.app.pop()

    def play(self, file: CareerFile[PlayedRace]) -> None:
        self.app.swap(hub_of(self.app, file))

    def cells(self, career: PlayedRace) -> list[str]:
        race = career.race
        return [race.itinerary.name, career.racer.name, race.team_of(career.rider).name, _progress_of(career)]


class StageRaceSetUp(MenuScene):
    fixed_help = STAGE_RACE_HELP

    def __init__(self, app: App) -> None:
        super().__init__(app, [])
        self._races, self._teams = dict(stage_races()), [team.name for team in peloton()]
        self._level = self._choices.level if self._choices.level in self._races else next(iter(self._races))
        self._lay_out()
        self.uncover()

    def uncover(self) -> None:
        self._any_saved = False
        self._unfinished: list[tuple[Path, PlayedRace]] = []  # the latest, if there is one
        for path, played in self.app.careers.listing(STAGE_RACES):
            self._any_saved = True
            if not (self._unfinished or played.race.is_over):
                self._unfinished = [(path, played)]
        self._latest = next((Preview(played) for _, played in self._unfinished), None)
        self.menu.items, self.menu.focus = self._items(), 0

    def drop(self, path: Path) -> Scene | None:
        """A stage race's file joins the list for now."""
        if path.suffix.lower() != ".toml" or not self.app.showing(self):
            return None
        level, itinerary = open_stage_race(str(path.absolute()))
        self._level = f"{level} "  # apart from any level of that name
        self._races[self._level] = itinerary
        self._lay_out()
        self.menu.focus = [item.label for item in self.menu.items].index("Start")
        return self

    def draw(self, canvas: Canvas) -> None:
        menu, cards = split_across(
            begin_page(canvas, "STAGE RACE", STAGE_RACE_HELP.summary), MENU_WIDTH, None, gap=MARGIN
        )
        self.menu.draw_with_note(canvas, menu.x, menu.y, menu.width, 48)
        (self._latest if self._latest and self.menu.focus == 0 else self._preview).draw(canvas, cards)
        enter = Hint(Action.CONFIRM, "Start" if self.menu.focused.choose == self._start else "Select")
        canvas.hints([enter, CHOOSE, Hint(LEFT_RIGHT, "Change"), HELP, BACK])

    @property
    def _choices(self) -> StageRaceChoices:
        return self.app.settings.of(StageRaceChoices)

    def _items(self) -> list[Item]:
        def option(label: str, field: str, names: dict[Any, str], note: str) -> Item:
            def change(step: int) -> None:
                self.app.remember(
                    self._choices, **{field: cycled(list(names), getattr(self._choices, field), step)}
                )

            return Item(label, self._start, lambda: names[getattr(self._choices, field)], change, note)

        latest = [self._continue_item(*each) for each in self._unfinished]
        saved = Item(
            "Saved races",
            lambda: self.app.push(SavedStageRaces(self.app, STAGE_RACES)),
            note="Go on with any, or see its podium.",
        )
        return [
            *latest,
            Item("Start", self._start, note="A new race. It is saved after every stage."),
            Item(
                "Race",
                self._start,
                lambda: self._races[self._level].name,
                self._change_race,
                "Or drop a stage race’s file on this window.",
            ),
            Item(
                "Team",
                self._start,
                lambda: self._played.race.team_of(self._played.rider).name,
                self._change_team,
                "Your team always rides in red.",
            ),
            Item(
                "Rider",
                self._start,
                lambda: self._played.racer.name,
                self._change_rider,
                "Whom you back, and ride.",
            ),
            Item(
                "Race for",
                self._start,
                lambda: words.AIMS[self._played.aim],
                self._change_aim,
                "You can change it between stages.",
            ),
            option(
                "Seat",
                "seat",
                SEATS,
                "Be one rider, or direct the team by radio. Each stage lets you choose again.",
            ),
            option(
                "Length",
                "finale_only",
                words.LENGTHS,
                "A finale is the last 30 km, and takes about 4 minutes. A whole stage takes about 10.",
            ),
            *([saved] if self._any_saved else []),
        ]

    def _lay_out(self) -> None:
        """Makes the race that Start would begin, with the team's best chance as its rider."""
        team = self._teams.index(self._choices.team) if self._choices.team in self._teams else None
        itinerary = self._races[self._level]
        self._played = new_played_race(self._level.strip(), itinerary, peloton(), 0, team)
        self._preview = Preview(self._played)

    def _change_race(self, step: int) -> None:
        self._level = cycled(list(self._races), self._level, step)
        if self._level in stage_races():
            self.app.remember(self._choices, level=self._level)
        self._lay_out()

    def _change_team(self, step: int) -> None:
        self.app.remember(
            self._choices, team=cycled(self._teams, self._played.race.team_of(self._played.rider).name, step)
        )
        self._lay_out()

    def _change_rider(self, step: int) -> None:
        self._played.back(cycled(self._played.own, self._played.rider, step), NAMED_COURSES)
        self._preview = Preview(self._played)

    def _change_aim(self, step: int) -> None:
        self._played.race_for(cycled(list(words.AIMS), self._played.aim, step))
        self._preview = Preview(self._played)

    def _start(self) -> None:
        played = deep_copy(self._played)
        played.seat = self._choices.seat
        played.finale_only = self._choices.finale_only
        played.race.seed = fresh_seed()
        self.app.push(hub_of(self.app, self.app.careers.begin(STAGE_RACES, played)))

    def _continue_item(self, path: Path, played: PlayedRace) -> Item:
        def go_on() -> None:
            if file := open_saved(self.app, STAGE_RACES, path):
                self.app.push(hub_of(self.app, file))

        note = f"{played.racer.name}. {_progress_of(played)}."
        return Item("Continue", go_on, lambda: played.race.itinerary.name, note=note)
