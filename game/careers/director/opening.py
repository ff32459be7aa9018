"""Choosing a director's career, or a team to begin one with."""

from operator import itemgetter
from pathlib import Path

from game.careers.career_list import SavedCareers, open_saved
from game.careers.director.help import DIRECTOR_HELP
from game.careers.director.home import DirectorsHome
from game.careers.director.kernels import KERNELS
from game.careers.director.session import DirectorSession
from game.modes.road.spec import ROAD
from game.race.seeds import fresh_seed
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.progress import draw_warming_up
from game.ui.screen import Screen
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from levels.files import BadInputError
from levels.season import Pack, read_pack
from saves import director_words as words
from saves.career_files import CareerFile
from saves.director_careers import DIRECTOR_CAREERS, pack_folder
from sim.director_career import tuning, world
from sim.director_career.reputation import reputation
from sim.director_career.state import DirectorCareer
from sprites.canvas import Canvas

_TEAMS = (
    Column("TEAM", 26, bold=True),
    Column("DIVISION", 16),
    Column("BEST SPRINTER, BY REPUTATION", 24),
    Column("BEST CLIMBER, BY REPUTATION", 24),
)
_KERNELS = (KERNELS, ROAD.kernels)


class DirectorLoading(Screen):
    """Shows progress while the planner's and the road's kernels compile, and then lists the careers."""

    def __init__(self, app: App, path: Path | None = None) -> None:
        """With a `path`, it opens that career instead."""
        super().__init__(app)
        self._path = path

    def update(self, elapsed_s: float) -> None:
        if self._progress() == 1:
            if file := self._path and open_saved(self.app, DIRECTOR_CAREERS, self._path):
                self.app.swap(DirectorsHome(DirectorSession(self.app, file)))
            elif (saved := DirectorCareers(self.app, DIRECTOR_CAREERS)).is_empty:
                _choose_a_team(self.app)
            else:
                self.app.swap(saved)

    def draw(self, canvas: Canvas) -> None:
        draw_warming_up(canvas, self.app, DIRECTOR_HELP.title, DIRECTOR_HELP.summary, self._progress())

    def _progress(self) -> float:
        """The share that is ready. Each set of kernels is asked for once the one before is ready."""
        for done, kernels in enumerate(_KERNELS):
            if (progress := self.app.warm_up.progress(kernels)) < 1:
                return (done + progress) / len(_KERNELS)
        return 1.0


def _choose_a_team(app: App) -> None:
    try:
        app.swap(TeamPicker(app, read_pack(pack_folder())))
    except BadInputError as error:
        app.notices.warn(f"The content pack is refused. {error}")
        app.pop()


class DirectorCareers(SavedCareers[DirectorCareer]):
    columns = (Column("TEAM", 30, bold=True), Column("DIVISION", 20), Column("NOW", 40))
    fixed_help = DIRECTOR_HELP

    def begin(self) -> None:
        _choose_a_team(self.app)

    def play(self, file: CareerFile[DirectorCareer]) -> None:
        self.app.swap(DirectorsHome(DirectorSession(self.app, file)))

    def cells(self, career: DirectorCareer) -> list[str]:
        now = f"{words.day_words(career.day)}, season {career.season}"
        return [career.yours.name, career.yours.division.capitalize(), now]


class TeamPicker(TableScene[int]):
    fixed_help = DIRECTOR_HELP

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self._pack, self._teams = pack, list(pack.teams.values())
        self._seed = fresh_seed()
        self._squads = [
            [(rider.name, reputation(self._seed, rider)) for rider in world.riders_of(*team)]
            for team in pack.teams.items()
        ]
        divisions = [tuning.DIVISIONS.index(team.division) for team in self._teams]
        order = sorted(range(len(divisions)), key=divisions.__getitem__)
        self.table = Table(_TEAMS, order, self._cells)
        if twins := words.twins_words(pack):
            app.notices.tell(twins)

    def choose(self, item: int) -> None:
        file = self.app.careers.begin(DIRECTOR_CAREERS, world.new_career(*self._pack, self._seed, item))
        self.app.swap(DirectorsHome(DirectorSession(self.app, file)))

    def draw(self, canvas: Canvas) -> None:
        hints = [Hint(Action.CONFIRM, "Take charge")]
        self.draw_table(canvas, "CHOOSE YOUR TEAM", DIRECTOR_HELP.summary, hints)

    def _cells(self, index: int, number: int) -> list[str]:
        team = self._teams[number]

        def best(quality: str) -> str:
            rated = ((name, getattr(said, quality)) for name, said in self._squads[number])
            return "{}, {}".format(*max(rated, key=itemgetter(1)))

        return [team.name, team.division.capitalize(), best("sprint"), best("mountain")]
