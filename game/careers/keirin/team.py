"""The teams' standings, and joining, founding or leaving one."""

from collections.abc import Callable

from game.careers.keirin.rankings import Rankings
from game.careers.keirin.session import CareerScene
from game.careers.keirin.words import DUTIES
from game.ui.advice import naming_keys
from game.ui.layout import split_down
from game.ui.menu import Item, cycled
from game.ui.name import NameScene
from game.ui.table import Column, Table
from sim.keirin_career import teams, tuning
from sim.keirin_career.duties import duty_of
from sim.keirin_career.state import KeirinCareer
from sim.track.names import TEAMS
from sim.track.setup import CLASSES
from sprites.canvas import Canvas

_COLUMNS = (
    Column("", 5, 1),
    Column("TEAM", 18, bold=True),
    Column("LEADER", 22),
    Column("ASKS YOU TO", 24),
    Column("FROM", 8),
    Column("RIDERS", 9, 1),
    Column("POINTS", 10, 1, bold=True),
)
_BONUS = f"A team of {tuning.TRAINING_GROUP} or more trains you in each month when you do what it asks."


class TeamScene(CareerScene):
    _asked = TEAMS[0]

    def items(self) -> list[Item]:
        leave = Item("Disband the team" if self.career.founded else "Leave the team", self._leave)
        if self.career.founded:
            note = "Independent riders of your rank or lower will come."
            return [Item("Take riders on", lambda: self.app.push(Rankings(self.session)), note=note), leave]
        refusals = f"Refuse {tuning.REFUSALS_ALLOWED} months running, and you are out."
        asking = naming_keys(self.app, f"$confirm asks its leader. {_BONUS} {refusals}")
        join = Item("Ask to join", self._ask, lambda: self._asked, self._choose, asking)
        found = Item("Found a team", self._found, note=f"You lead it, and choose its riders. {_BONUS}")
        return [join, found, leave] if self.career.you.team else [join, found]

    def draw(self, canvas: Canvas) -> None:
        career, standings = self.career, teams.standings(self.career)
        note = "A team’s five best scorers count, and points weigh more in higher ranks"
        upper, box = split_down(self.draw_frame(canvas, "TEAMS", note), 440, None, gap=4)
        table = Table(_COLUMNS, standings, self._cells)
        names = [standing.team for standing in standings]
        table.players_row = names.index(career.you.team) if career.you.team else -1
        table.focus = names.index(career.founded or self._asked)
        table.draw(canvas, upper)
        canvas.panel(box, table.focused.team.upper())
        for index, racer in enumerate(career.racers[number] for number in table.focused.riders):
            x, y = box.x + 18 + index % 3 * box.width / 3, box.y + 54 + index // 3 * 34
            canvas.text(f"{CLASSES[racer.rank]}   {racer.name}", x, y, 18, max_width=box.width / 3 - 24)

    def _cells(self, index: int, standing: teams.TeamStanding) -> list[str]:
        own = standing.team == self.career.founded
        leader = self.career.you if own else self.career.racers[standing.riders[0]]
        signs = "" if own else CLASSES[teams.wanted_rank(standing.team)]
        figures = str(len(standing.riders)), f"{standing.points:,}"
        return [str(index + 1), standing.team, leader.name, DUTIES[duty_of(standing.team)], signs, *figures]

    def _choose(self, step: int) -> None:
        self._asked = cycled(TEAMS, self._asked, step)

    def _ask(self) -> None:
        if self._change(lambda career: teams.ask_to_join(career, self._asked)):
            self.app.notices.tell(f"Welcome to {self._asked}.")

    def _leave(self) -> None:
        self._change(teams.leave)

    def _found(self) -> None:
        def found(name: str) -> None:
            self._change(lambda career: teams.found(career, name))

        self.app.push(NameScene(self.app, "YOUR TEAM’S NAME", "", found))

    def _change(self, step: Callable[[KeirinCareer], None]) -> bool:
        done = self.session.change(step)
        self.refresh()
        return done
