"""Every race of the season, and its result."""

from pygame import FRect

from game.careers.director.cards import draw_classification
from game.careers.director.session import DirectorSession
from game.careers.director.stage import classifications_of
from game.modes.road.panels.profile import ElevationProfile
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from levels.courses import NAMED_COURSES
from saves import director_words as words
from sprites.canvas import Canvas

_CALENDAR = (
    Column("DATE", 10),
    Column("RACE", 24, bold=True),
    Column("DAYS", 8, 1),
    Column("POINTS", 10, 1),
    Column("YOU", 10, 0.5),
    Column("WINNER", 26),
)


class Calendar(TableScene[int]):
    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session.app)
        self._session = session
        self._career = career = session.career
        self.table = Table(_CALENDAR, range(len(career.races)), self._cells)
        self.table.focus = next((n for n, race in enumerate(career.races) if race.last >= career.day), 0)

    def choose(self, item: int) -> None:
        if self._has_classifications(item):
            self.app.push(classifications_of(self._session, item))

    def draw(self, canvas: Canvas) -> None:
        career, race = self._career, self.table.focused
        hints = [Hint(Action.CONFIRM, "Classifications")] if self._has_classifications(race) else []
        box = self.draw_table(canvas, "CALENDAR", f"Season {career.season}", hints, 480)
        if race in career.classifications:
            draw_classification(canvas, box, career, race)
            return
        fixture = career.races[race]
        canvas.panel(box, fixture.name.upper(), "major" if fixture.major else "")
        invited = ", ".join(team.name for team in career.teams if race in team.programme.entries)
        x, width = box.x + 16, box.width - 32
        canvas.label("STAGES", x, box.y + 50)
        y = box.y + 92 + canvas.paragraph(", ".join(fixture.terrains).capitalize(), x, box.y + 74, width, 17)
        canvas.label(f"INVITED, WITH {fixture.starters} RIDERS EACH", x, y)
        ElevationProfile(NAMED_COURSES[fixture.stages[0]]).draw(
            canvas, FRect(x, box.bottom - 136, width, 120)
        )
        canvas.label("THE FIRST STAGE" if fixture.days > 1 else "THE COURSE", x, box.bottom - 164)
        canvas.paragraph(invited, x, y + 24, width, 17)

    def _has_classifications(self, race: int) -> bool:
        return race in self._career.classifications and self._career.races[race].days > 1

    def _cells(self, index: int, race: int) -> list[str]:
        career, fixture = self._career, self._career.races[race]
        entry, standing = career.yours.programme.entries.get(race), career.classifications.get(race)
        first = list(standing.times_s)[:1] if standing and len(standing.stages) == fixture.days else []
        yours = "" if entry is None else "Forfeit" if entry.forfeit else entry.priority
        winner = [career.riders[rider].name for rider in first]
        date = words.day_words(fixture.first)
        return [date, fixture.name, str(fixture.days), str(fixture.points), yours, *winner]
