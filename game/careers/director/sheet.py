"""One rider's sheet: his tier, his races, his dossier and his projected form."""

from typing import get_args

from pygame import FRect

from game.careers.director import marks
from game.careers.director.decisions import DecisionMenu, Options, edit_cell
from game.careers.director.form_chart import FormChart
from game.careers.director.session import DirectorSession
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.facts import draw_facts
from game.ui.layout import split_down
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sim.director_career import commands, tuning
from sim.director_career.dossier import estimate
from sim.director_career.injuries import injury_of
from sim.director_career.planner.objectives import outlooks
from sim.director_career.programme import Intention, Role, Terrain, Tier
from sprites.canvas import Canvas

_RACES = (
    Column("DATE", 9),
    Column("RACE", 22, bold=True),
    Column("DAYS", 7, 1),
    Column("PRIORITY", 11, 0.5),
    Column("STATUS", 38),
)
_DOSSIER = (*tuning.TESTED, "cobbles", "gravel", "punch", "endurance")
_TIER, _INTENTION = -2, -1  # rows above the races


class RiderSheet(TableScene[int]):
    def __init__(self, session: DirectorSession, rider: int) -> None:
        super().__init__(session.app)
        self._session, self._rider = session, rider
        self.table = Table(_RACES, [_TIER, _INTENTION, *session.draft.entries], self._cells)
        self.uncover()

    def uncover(self) -> None:
        self._chart = FormChart(self._session.draft, self._rider)
        his = (each for each in outlooks(self._session.draft) if each.objective.rider == self._rider)
        self._objectives = {each.objective.race: each.state for each in his}

    def choose(self, item: int) -> None:
        rider, name = self._rider, self._session.career.riders[self._rider].name
        options: Options = []
        if item == _TIER:
            for tier in get_args(Tier):
                for terrain in get_args(Terrain) if tier in ("leader", "lieutenant") else [None]:
                    label = marks.role_words(Role(tier, terrain))
                    options.append((label, commands.SetTier(rider, tier, terrain)))
        elif item == _INTENTION:
            options = [(each, commands.SetIntention(rider, each)) for each in get_args(Intention)]
        else:
            edit_cell(self._session, rider, item, self.draw)
            return
        self.app.push(DecisionMenu(self._session, name, options, self.draw))

    def draw(self, canvas: Canvas) -> None:
        career, draft, race = self._session.career, self._session.draft, self.table.focused
        rider, role = career.riders[self._rider], draft.roles[self._rider]
        days = f"{draft.days[self._rider]} race days, target {role.target}"
        note = f"Age {rider.age}  ·  {days}  ·  {rider.points} points"
        if injury := injury_of(career, self._rider):
            note += f"  ·  {injury.grade} injury until {words.day_words(injury.until)}"
        box = self.draw_table(canvas, rider.name.upper(), note, [Hint(Action.CONFIRM, "Decide")], 500)
        dossier, form, reason = split_down(box, 156, 260, None)
        canvas.panel(dossier, "DOSSIER", "the staff’s estimates; tests follow the first four")
        believed = estimate(career.seed, rider).attributes
        facts = [(each.upper(), str(getattr(believed, each))) for each in _DOSSIER]
        draw_facts(canvas, facts, dossier.x + 18, dossier.y + 50, dossier.width - 20, 4)
        canvas.panel(form, "PROJECTED FORM", "amber: races")
        plot = FRect(form.x + 12, form.y + 32, form.width - 32, 220)
        self._chart.draw(canvas, plot, race if race >= 0 else None)
        canvas.panel(reason, "WHY")
        own = {
            _TIER: "Tier and terrain decide which races a rider leads, and the share of the days.",
            _INTENTION: "Upkeep takes 15% off the share of the days.",
        }
        why = own.get(race) or marks.explain(draft, self._rider, race)
        canvas.paragraph(why, reason.x + 16, reason.y + 48, reason.width - 32, 17)

    def _cells(self, index: int, race: int) -> list[str]:
        draft, role = self._session.draft, self._session.draft.roles[self._rider]
        if race == _TIER:
            return ["", "Tier", "", "", marks.with_yours(marks.role_words(role), role.yours)]
        if race == _INTENTION:
            intention = marks.with_yours(role.intention.capitalize(), role.own_intention)
            return ["", "Intention", "", "", intention]
        fixture, mark = draft.races[race], marks.mark_of(draft, self._rider, race)
        state = f"{mark.letter}   {mark.name}" if mark else ""
        if race in self._objectives:
            state = f"{state}, objective {self._objectives[race]}" if state else "Objective abandoned"
        state = marks.with_yours(state, marks.is_yours(draft, self._rider, race))
        date = words.day_words(fixture.first)
        return [date, fixture.name, str(fixture.days), draft.entries[race].priority, state]
