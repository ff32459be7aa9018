"""Every rider of every rank. A team's founder takes riders on here."""

from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import head_to_head, score
from game.modes.track.bunch.rivals import HABITS
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, Hint
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from sim.keirin_career import teams
from sim.keirin_career.state import YOU
from sim.track.setup import CLASSES
from sprites.canvas import Canvas

_COLUMNS = (
    Column("", 5, 1),
    Column("RIDER", 22, bold=True),
    Column("TEAM", 17),
    Column("AGE", 6, 1),
    Column("RATING", 9, 1),
    Column("POINTS", 9, 1, bold=True),
    Column("", 3),
    Column("KNOWN FOR", 18),
    Column("WON–LOST", 10, 1),
)


class Rankings(TableScene[int]):
    def __init__(self, session: KeirinSession) -> None:
        super().__init__(session.app)
        self._session = session
        self._show(session.career.you.rank)

    def turn(self, step: int) -> None:
        self._show((self._rank + step) % len(CLASSES))

    def choose(self, item: int) -> None:
        career = self._session.career
        if career.founded:
            act = teams.let_go if career.racers[item].team == career.founded else teams.take_on
            self._session.change(lambda career: act(career, item))

    def draw(self, canvas: Canvas) -> None:
        note = "The lowest scorers drop at the year’s end" if self._rank else "The lowest rank"
        signing = [Hint(Action.CONFIRM, "Take on, or let go")] if self._session.career.founded else []
        self.draw_table(canvas, f"RANK {CLASSES[self._rank]}", note, [*signing, Hint(LEFT_RIGHT, "Rank")])

    def _show(self, rank: int) -> None:
        self._rank, riders = rank, self._session.career.ranked(rank)
        self.table = Table(_COLUMNS, riders, self._cells)
        self.table.players_row = riders.index(YOU) if YOU in riders else -1
        self.table.focus = max(0, self.table.players_row)

    def _cells(self, index: int, number: int) -> list[str]:
        racer = self._session.career.racers[number]
        known = ["", HABITS[racer.habit].name, head_to_head(racer)] if number != YOU else []
        figures = (racer.age, round(score(racer.rating)), racer.points)
        return [str(index + 1), racer.name, racer.team or "Independent", *map(str, figures), *known]
