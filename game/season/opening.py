"""Choosing a director's career, or a team to begin one with."""

from pathlib import Path

from game.app import App
from game.scene import Scene
from game.season.home import DirectorsHome
from game.season.office import Office
from game.seeds import fresh_seed
from game.ui.saved import load_each
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from levels.files import BadInputError
from levels.season import Pack, read_pack
from saves.directors import director_files, load_director, new_file, pack_folder
from sim.season import tuning, words, world
from sim.season.state import Director
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, WHITE

_CAREERS = (Column("TEAM", 30, bold=True), Column("DIVISION", 20), Column("NOW", 40))
_TEAMS = (
    Column("TEAM", 26, bold=True),
    Column("DIVISION", 16),
    Column("BEST SPRINTER", 24),
    Column("BEST CLIMBER", 24),
)
_SUMMARY = "The staff proposes a whole season, and you edit the exceptions"
_ENGINES = ("season", "road")


class DirectorsDoor(Scene):
    """It waits for the kernels, which the planner needs as much as the races do."""

    def update(self, elapsed_s: float) -> None:
        if all(self.app.warm_up.progress(engine) == 1 for engine in _ENGINES):
            if saved := load_each(self.app, director_files(), load_director):
                self.app.swap(Careers(self.app, saved))
            else:
                _choose_a_team(self.app)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.text("WARMING UP", canvas.width / 2, canvas.height / 2 - 40, 52, WHITE, "head", 0.5)
        canvas.text(_SUMMARY, canvas.width / 2, canvas.height / 2 + 20, 20, MIST, align=0.5)
        canvas.hints([("ESC", "Back")])


def _choose_a_team(app: App) -> None:
    try:
        app.swap(Teams(app, read_pack(pack_folder())))
    except BadInputError as error:
        app.notices.warn(f"The content pack is refused. {error}")
        app.pop()


class Careers(TableScene[tuple[Path, Director] | None]):
    def __init__(self, app: App, saved: list[tuple[Path, Director]]) -> None:
        super().__init__(app)
        self.table = Table(_CAREERS, [*saved, None], _career_cells)

    def choose(self, item: tuple[Path, Director] | None) -> None:
        if item:
            self.app.swap(DirectorsHome(Office(self.app, *item)))
        else:
            _choose_a_team(self.app)

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, "DIRECTOR’S CAREER", _SUMMARY, [("ENTER", "Open")])


def _career_cells(index: int, saved: tuple[Path, Director] | None) -> list[str]:
    if saved is None:
        return ["Begin a new career"]
    career = saved[1]
    return [
        career.yours.name,
        career.yours.division.capitalize(),
        f"{words.day_words(career.day)}, season {career.season}",
    ]


class Teams(TableScene[int]):
    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self._pack, self._teams = pack, list(pack.teams.values())
        order = sorted(
            range(len(self._teams)), key=lambda team: tuning.DIVISIONS.index(self._teams[team].division)
        )
        self.table = Table(_TEAMS, order, self._cells)

    def choose(self, item: int) -> None:
        office = Office(self.app, new_file(), world.new_career(*self._pack, fresh_seed(), item))
        office.save()
        self.app.swap(DirectorsHome(office))

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, "CHOOSE YOUR TEAM", _SUMMARY, [("ENTER", "Take charge")])

    def _cells(self, index: int, number: int) -> list[str]:
        team = self._teams[number]
        sprinter = max(team.riders, key=lambda rider: rider.attributes.sprint)
        climber = max(team.riders, key=lambda rider: rider.attributes.mountain)
        best = (
            f"{sprinter.name}, {sprinter.attributes.sprint}",
            f"{climber.name}, {climber.attributes.mountain}",
        )
        return [team.name, team.division.capitalize(), *best]
