"""The rankings of each division, and of the riders."""

from game.careers.director.session import DirectorSession
from game.shell.hints import LEFT_RIGHT, Hint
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


class DivisionRankings(TableScene[list[str]]):
    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session.app)
        self._career, self._page = session.career, _PAGES.index(session.career.yours.division)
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
            rows = []
            for team in teams:
                moving = moves[team.id] != team.division and career.classifications
                figures = str(world.wins_of(career, team)), f"{world.points_of(career, team):,}"
                rows.append([team.name, f"Would go to {moves[team.id]}" if moving else "", *figures])
            own = next((row for row, team in enumerate(teams) if team is career.yours), -1)
        self.table = Table(_RANKING, rows, lambda index, row: [str(index + 1), *row])
        self.table.players_row = own

    def draw(self, canvas: Canvas) -> None:
        page = _PAGES[self._page]
        note = "The best riders" if page == "riders" else f"The {page} division"
        self.draw_table(canvas, "RANKINGS", note, [Hint(LEFT_RIGHT, "Page")])
