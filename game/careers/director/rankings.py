"""The rankings of each division, and of the riders."""

from game.careers.director.office import Office
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from sim.director_career import tuning, world
from sprites.canvas import Canvas

_RANKING = (
    Column("", 5, 1),
    Column("NAME", 30, bold=True),
    Column("", 30),
    Column("WINS", 10, 1),
    Column("POINTS", 12, 1, bold=True),
)
_PAGES = (*tuning.DIVISIONS, "riders")


class Rankings(TableScene[list[str]]):
    def __init__(self, office: Office) -> None:
        super().__init__(office.app)
        self._career, self._page = office.career, _PAGES.index(office.career.yours.division)
        self.turn(0)

    def turn(self, step: int) -> None:
        career, self._page = self._career, (self._page + step) % len(_PAGES)
        if _PAGES[self._page] == "riders":
            best = sorted(range(len(career.riders)), key=lambda number: -career.riders[number].points)[:100]
            riders = [(career.riders[number], career.team_of(number)) for number in best]
            rows = [[rider.name, team.name, str(rider.wins), f"{rider.points:,}"] for rider, team in riders]
            own = next((row for row, (_, team) in enumerate(riders) if team is career.yours), -1)
        else:
            teams, moves = world.ranking(career, _PAGES[self._page]), world.next_divisions(career)
            rows = [
                [
                    team.name,
                    f"Would go to {moves[team.id]}"
                    * (moves[team.id] != team.division and bool(career.classifications)),
                    str(world.wins_of(career, team)),
                    f"{world.points_of(career, team):,}",
                ]
                for team in teams
            ]
            own = next((row for row, team in enumerate(teams) if team is career.yours), -1)
        self.table = Table(_RANKING, rows, lambda index, row: [str(index + 1), *row])
        self.table.players_row = own

    def draw(self, canvas: Canvas) -> None:
        page = _PAGES[self._page]
        self.draw_table(
            canvas,
            "RANKINGS",
            "The best riders" if page == "riders" else f"The {page} division",
            [("← →", "Page")],
        )
