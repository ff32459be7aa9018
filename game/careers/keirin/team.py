"""The teams' standings, and joining, founding or leaving one."""

from collections.abc import Callable

from pygame import FRect

from game.careers.keirin.rankings import Rankings
from game.careers.keirin.session import CareerScene
from game.ui.layout import TOP, bottom_of
from game.ui.menu import Item, cycled
from game.ui.name import NameScene
from game.ui.side_menu import RIGHT
from game.ui.table import Column, Table
from sim.keirin_career import teams, tuning
from sim.keirin_career.state import KeirinCareer
from sim.track.names import TEAMS
from sim.track.setup import CLASSES
from sprites.canvas import Canvas

_COLUMNS = (
    Column("", 5, 1),
    Column("TEAM", 26, bold=True),
    Column("LEADER", 28),
    Column("SIGNS FROM", 14),
    Column("RIDERS", 10, 1),
    Column("POINTS", 12, 1, bold=True),
)


class TeamScene(CareerScene):
    _asked = TEAMS[0]

    def items(self) -> list[Item]:
        leave = Item("Disband the team" if self.career.founded else "Leave the team", self._leave)
        if self.career.founded:
            note = "Independent riders of your rank or lower will come."
            return [Item("Take riders on", lambda: self.app.push(Rankings(self.profile)), note=note), leave]
        bonus = (
            f"With {tuning.TRAINING_GROUP} riders or more, all your work pays {tuning.GROUP_BONUS:.0%} more."
        )
        join = Item(
            "Ask to join", self._ask, lambda: self._asked, self._choose, f"Enter asks its leader. {bonus}"
        )
        found = Item("Found a team", self._found, note=f"You lead it, and choose its riders. {bonus}")
        return [join, found, *[leave] * bool(self.career.you.team)]

    def draw(self, canvas: Canvas) -> None:
        career = self.career
        self.draw_frame(
            canvas, "TEAMS", "A team’s five best scorers count, and points weigh more in higher ranks"
        )
        standings, width = teams.standings(career), canvas.width - RIGHT - 16
        table = Table(_COLUMNS, standings, self._cells)
        names = [standing.team for standing in standings]
        table.players_row = names.index(career.you.team) if career.you.team else -1
        table.focus = names.index(career.founded or self._asked)
        table.draw(canvas, FRect(RIGHT, TOP, width, 440))
        box, shown = FRect(RIGHT, TOP + 444, width, bottom_of(canvas) - TOP - 444), table.focused
        canvas.panel(box, shown.team.upper())
        for index, racer in enumerate(career.racers[number] for number in shown.riders):
            x, y = box.x + 18 + index % 3 * width / 3, box.y + 54 + index // 3 * 34
            canvas.text(f"{CLASSES[racer.rank]}   {racer.name}", x, y, 18, max_width=width / 3 - 24)

    def _cells(self, index: int, standing: teams.TeamStanding) -> list[str]:
        own = standing.team == self.career.founded
        leader = self.career.you if own else self.career.racers[standing.riders[0]]
        signs = "" if own else CLASSES[teams.wanted_rank(standing.team)]
        return [
            str(index + 1),
            standing.team,
            leader.name,
            signs,
            str(len(standing.riders)),
            f"{standing.points:,}",
        ]

    def _choose(self, step: int) -> None:
        self._asked = cycled(TEAMS, self._asked, step)

    def _ask(self) -> None:
        if self._do(lambda career: teams.ask_to_join(career, self._asked)):
            self.app.notices.tell(f"Welcome to {self._asked}.")

    def _leave(self) -> None:
        self._do(teams.leave)

    def _found(self) -> None:
        def found(name: str) -> None:
            self._do(lambda career: teams.found(career, name))

        self.app.push(NameScene(self.app, "YOUR TEAM’S NAME", "", found))

    def _do(self, step: Callable[[KeirinCareer], None]) -> bool:
        done = self.profile.change(step)
        self.refresh()
        return done
