"""Choosing a stage race, a team and a rider, or a saved race to go on with."""

from pathlib import Path
from typing import Any

from pygame import FRect

from game.careers.career_list import SavedCareers, open_saved
from game.careers.stage_race import words
from game.careers.stage_race.boards import draw_favourites
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.hub import StageRaceHub
from game.careers.stage_race.overview import overview_of
from game.careers.stage_race.route import RouteStrip
from game.careers.stage_race.session import StageRaceSession
from game.race.seeds import fresh_seed
from game.race.set_up import MENU_WIDTH
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP, LEFT_RIGHT, Hint
from game.shell.scene import Scene
from game.ui.layout import MARGIN, begin_page, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from game.ui.table import Column
from game.ui.words import counted, ordinal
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
from sprites.palette import AMBER, INK, MIST, RED, WHITE
from sprites.portraits.figure import draw_portrait

_SKILLS = {
    "Flat": "flat",
    "Hills": "hills",
    "Mountain": "mountain",
    "Sprint": "sprint",
    "Recovery": "recovery",
}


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
        self._saved = self.app.careers.listing(STAGE_RACES)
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
        route, below = split_down(cards, 232, None)
        self._draw_route(canvas, route)
        rider, favourites = split_across(below, None, 340)
        self._draw_rider(canvas, rider)
        jersey = self._played.aim if self._played.aim in self._on_paper else "overall"
        draw_favourites(canvas, favourites, self._overview, jersey, self._on_paper[jersey])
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

        latest = [self._continue_item(*each) for each in self._saved if not each[1].race.is_over][:1]
        saved = Item(
            "Saved races",
            lambda: self.app.push(SavedStageRaces(self.app, STAGE_RACES, self._saved)),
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
                lambda: self._overview.entrants[self._played.rider].team,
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
                words.SEATS,
                "Be one rider, or direct the team by radio. Each stage lets you choose again.",
            ),
            option(
                "Length",
                "finale_only",
                words.LENGTHS,
                "A finale is the last 30 km, and takes about 4 minutes. A whole stage takes about 10.",
            ),
            *([saved] if self._saved else []),
        ]

    def _lay_out(self) -> None:
        """Makes the race that Start would begin, with the team's best chance as its rider."""
        team = self._teams.index(self._choices.team) if self._choices.team in self._teams else None
        itinerary = self._races[self._level]
        self._played = new_played_race(self._level.strip(), itinerary, peloton(), 0, team)
        self._on_paper, self._strip = self._played.on_paper().orders, RouteStrip(itinerary.stages)
        self._look_again()

    def _look_again(self) -> None:
        played = self._played
        self._overview, self._ambition, self._mattering = (
            overview_of(played),
            played.ambition(),
            played.stages_that_matter(),
        )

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
        self._look_again()

    def _change_aim(self, step: int) -> None:
        self._played.race_for(cycled(list(words.AIMS), self._played.aim, step))
        self._look_again()

    def _start(self) -> None:
        played = deep_copy(self._played)
        played.seat, played.finale_only, played.race.seed = (
            self._choices.seat,
            self._choices.finale_only,
            fresh_seed(),
        )
        self.app.push(hub_of(self.app, self.app.careers.begin(STAGE_RACES, played)))

    def _continue_item(self, path: Path, played: PlayedRace) -> Item:
        def go_on() -> None:
            if file := open_saved(self.app, STAGE_RACES, path):
                self.app.push(hub_of(self.app, file))

        note = f"{played.racer.name}. {_progress_of(played)}."
        return Item("Continue", go_on, lambda: played.race.itinerary.name, note=note)

    def _draw_route(self, canvas: Canvas, box: FRect) -> None:
        itinerary = self._races[self._level]
        counts = {
            "stage": len(itinerary.stages),
            "time trial": sum(stage.time_trial for stage in itinerary.stages),
            "rest day": sum(stage.rest_after for stage in itinerary.stages),
        }
        canvas.panel(box, note="  ·  ".join(counted(count, noun) for noun, count in counts.items() if count))
        canvas.text(
            itinerary.name.upper(), box.x + 14, box.y + 26, 28, WHITE, "head", max_width=box.width - 280
        )
        canvas.text(itinerary.about, box.x + 14, box.y + 58, 17, MIST, max_width=box.width - 28)
        self._strip.draw(
            canvas, FRect(box.x + 14, box.y + 82, box.width - 28, box.height - 96), [], None, self._mattering
        )

    def _draw_rider(self, canvas: Canvas, box: FRect) -> None:
        racer, entrant, left = self._played.racer, self._overview.entrants[self._played.rider], box.x + 14
        x, room = left + 152, box.width - 180
        canvas.panel(box)
        draw_portrait(canvas, racer.name, entrant.kit, FRect(left, box.y + 14, 138, 132))
        canvas.text(racer.name, x, box.y + 38, 30, WHITE, "head", max_width=room)
        canvas.text(f"{entrant.team}  ·  age {racer.age}", x, box.y + 70, 17, MIST, max_width=room)
        canvas.chip("GOAL", x, box.y + 122, 56, AMBER, INK, 22, 15)
        canvas.text(
            words.goal_words(self._ambition), x + 66, box.y + 122, 20, WHITE, "head", max_width=room - 66
        )
        for row, (label, skill) in enumerate(_SKILLS.items()):
            y, score = box.y + 182 + 36 * row, getattr(racer.believed, skill)
            canvas.text(label, left, y, 17, MIST)
            canvas.bar(left + 100, y - 5, box.width - 172, 10, score / 100, RED)
            canvas.text(str(score), box.right - 18, y, 19, WHITE, "head", 1)
