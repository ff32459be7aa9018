"""One rider's sheet, which is the programme seen from his side."""

from typing import get_args

from pygame import FRect

from game.careers.director import marks
from game.careers.director.cell import Choices, edit_cell
from game.careers.director.form_chart import FormChart
from game.careers.director.office import Office
from game.ui.facts import draw_facts
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sim.director_career import commands, tuning
from sim.director_career.commands import Command
from sim.director_career.dossier import estimate
from sim.director_career.programme import Intention, Role, Terrain, Tier
from sprites.canvas import Canvas

_RACES = (
    Column("DATE", 9),
    Column("RACE", 22, bold=True),
    Column("DAYS", 7, 1),
    Column("PRIORITY", 11, 0.5),
    Column("HE IS", 28),
)
_DOSSIER = (*tuning.TESTED, "cobbles", "gravel", "punch", "endurance")
_TIER, _INTENTION = -2, -1  # rows above the races


class RiderSheet(TableScene[int]):
    def __init__(self, office: Office, rider: int) -> None:
        super().__init__(office.app)
        self._office, self._rider = office, rider
        self.table = Table(_RACES, [_TIER, _INTENTION, *office.draft.entries], self._cells)
        self.uncover()

    def uncover(self) -> None:
        self._chart = FormChart(self._office.draft, self._rider)

    def choose(self, item: int) -> None:
        rider, name = self._rider, self._office.career.riders[self._rider].name
        options: list[tuple[str, Command]] = []
        if item == _TIER:
            for tier in get_args(Tier):
                for terrain in get_args(Terrain) if tier in ("leader", "lieutenant") else [None]:
                    label = marks.role_words(Role(tier, terrain))
                    options.append((label, commands.SetTier(rider, tier, terrain)))
        elif item == _INTENTION:
            options = [(each, commands.SetIntention(rider, each)) for each in get_args(Intention)]
        else:
            edit_cell(self._office, rider, item, self.draw)
            return
        self.app.push(Choices(self._office, name, options, self.draw))

    def draw(self, canvas: Canvas) -> None:
        career, draft, race = self._office.career, self._office.draft, self.table.focused
        rider, role = career.riders[self._rider], draft.roles[self._rider]
        hurt = f"  ·  injured until {words.day_words(rider.out_until)}" * (rider.out_until > career.day)
        note = (
            f"Age {rider.age}  ·  {draft.days[self._rider]} race days, target {role.target}  ·  "
            f"{rider.points} points{hurt}"
        )
        box = self.draw_table(canvas, rider.name.upper(), note, [("ENTER", "Decide")], 500)
        canvas.card(
            box.x, box.y, box.width, 156, "DOSSIER", "the staff’s estimates; tests correct the first four"
        )
        believed = estimate(career.seed, rider).attributes
        draw_facts(
            canvas,
            [(each.upper(), str(getattr(believed, each))) for each in _DOSSIER],
            box.x + 18,
            box.y + 50,
            box.width - 20,
            4,
        )
        canvas.card(box.x, box.y + 164, box.width, 260, "PROJECTED FORM", "amber: his races")
        self._chart.draw(
            canvas, FRect(box.x + 12, box.y + 196, box.width - 32, 220), race if race >= 0 else None
        )
        canvas.card(box.x, box.y + 432, box.width, box.height - 432, "WHY")
        own = {
            _TIER: "His tier and terrain decide which races he leads, and his share of the days.",
            _INTENTION: "Upkeep takes 15% off his share of the days.",
        }
        canvas.paragraph(
            own.get(race) or marks.why(draft, self._rider, race), box.x + 16, box.y + 480, box.width - 32, 17
        )

    def _cells(self, index: int, race: int) -> list[str]:
        draft, role = self._office.draft, self._office.draft.roles[self._rider]
        if race == _TIER:
            return ["", "Tier", "", "", marks.role_words(role) + " (yours)" * role.yours]
        if race == _INTENTION:
            return ["", "Intention", "", "", role.intention.capitalize() + " (yours)" * role.own_intention]
        fixture, mark = draft.races[race], marks.mark_of(draft, self._rider, race)
        state = f"{mark.letter}   {mark.name}" if mark else ""
        state += ", objective" * bool(draft.objective(self._rider, race)) + " (yours)" * marks.is_yours(
            draft, self._rider, race
        )
        return [
            words.day_words(fixture.first),
            fixture.name,
            str(fixture.days),
            draft.entries[race].priority,
            state,
        ]
