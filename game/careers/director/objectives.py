"""The squad's objectives for the season, and how each stands."""

from game.careers.director import marks
from game.careers.director.decisions import edit_cell
from game.careers.director.form_chart import FormChart
from game.careers.director.session import DirectorSession
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.layout import split_down
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sim.director_career import tuning
from sim.director_career.planner.draft import Draft, window_before
from sim.director_career.planner.objectives import ObjectiveOutlook, outlooks
from sim.director_career.state import DirectorCareer
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, INK, STEEL, WHITE

_OBJECTIVES = (
    Column("DATE", 9),
    Column("RACE", 20, bold=True),
    Column("", 4, 0.5),
    Column("RIDER", 23, bold=True),
    Column("AS", 17),
    Column("FORM", 9),
    Column("STATE", 17, bold=True),
)
_STATES = {"held": (GREEN, INK), "compromised": (AMBER, INK), "abandoned": (STEEL, WHITE)}


class Objectives(TableScene[ObjectiveOutlook]):
    when_empty = "Nobody has an objective. Give a rider a key race in the season planner."

    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session.app)
        self._session = session
        self.table = Table(_OBJECTIVES, [], self._cells)
        self.uncover()
        ahead = (session.draft.is_open(each.objective.race) for each in self.table.items)
        self.table.focus = next((row for row, is_open in enumerate(ahead) if is_open), 0)

    def uncover(self) -> None:
        draft = self._session.draft
        self.table.items = outlooks(draft)
        self.table.focus = max(0, min(self.table.focus, len(self.table.items) - 1))
        riders = {each.objective.rider for each in self.table.items}
        self._charts = {rider: FormChart(draft, rider) for rider in riders}

    def choose(self, item: ObjectiveOutlook) -> None:
        edit_cell(self._session, item.objective.rider, item.objective.race, self.draw)

    def draw(self, canvas: Canvas) -> None:
        career, draft = self._session.career, self._session.draft
        box = self.draw_table(canvas, "OBJECTIVES", career.yours.name, [Hint(Action.CONFIRM, "Decide")], 400)
        if not self.table.items:
            return
        objective, state, _ = outlook = self.table.focused
        form, reason = split_down(box, 260, None)
        canvas.panel(form, career.riders[objective.rider].name.upper(), "projected form")
        self._charts[objective.rider].draw(canvas, form.inflate(-32, -40).move(-4, 12), objective.race)
        canvas.panel(reason, career.races[objective.race].name.upper())
        canvas.chip(state.upper(), reason.x + 14, reason.y + 54, 130, *_STATES[state], 26, 17)
        rating = marks.rating_words(draft, objective.rider, objective.race)
        why = f"{_explain(career, draft, outlook)}\n\n{rating}"
        canvas.paragraph(why, reason.x + 16, reason.y + 92, reason.width - 32, 17)

    def _cells(self, index: int, outlook: ObjectiveOutlook) -> list[str]:
        career, (objective, state, form) = self._session.career, outlook
        fixture = career.races[objective.race]
        return [
            words.day_words(fixture.first),
            fixture.name,
            career.yours.programme.entries[objective.race].priority,
            career.riders[objective.rider].name,
            marks.with_yours(objective.duty.capitalize(), objective.yours),
            f"{form:.3f}" if form else "",
            state.capitalize(),
        ]


def _explain(career: DirectorCareer, draft: Draft, outlook: ObjectiveOutlook) -> str:
    objective, state, form = outlook
    rider, race = objective.rider, objective.race
    entry, first = draft.entries[race], draft.races[race].first
    if form is None:
        cause = "Not among the starters."
        if objective in draft.programme.abandoned:
            cause = "This race was lost to an injury."
        elif entry.forfeit:
            cause = "The team has forfeited this race."
        heir = draft.leader(race) if objective.duty == "leader" else None
        return cause if heir is None else f"{cause} It has passed to {career.riders[heir].name}."
    starts = f"{'Started' if first < career.day else 'Should start'} on a form of {form:.3f}"
    if state == "held":
        return (
            f"{starts}, which is a peak."
            if entry.priority == "A"
            else f"{starts}. Only an A race has a peak."
        )
    wanted = tuning.REFERENCE_BAND if entry.priority == "A" else tuning.OFF_FORM
    cause = _lost_form(draft, rider, race) if first >= career.day else ""
    return f"{starts}, short of the {wanted:.3f} that it needs. {cause}".rstrip()


def _lost_form(draft: Draft, rider: int, race: int) -> str:
    """Names whatever spoils the days before a rider's objective."""
    known, first = draft.brief.riders[rider], draft.races[race].first
    window, opens = window_before(first), first - len(tuning.PREPARATION)
    causes = [
        f"{draft.races[other].name} comes shortly before."
        for other in draft.races_of(rider)
        if draft.races[other].span & window
    ]
    if known.sore_until > first:
        causes.append("An injury will not have fully healed.")
    if known.out_until > max(0, opens):
        causes.append("An injury has cut into training.")
    if draft.camps[rider] & window:
        causes.append("A camp ends shortly before.")
    return " ".join(causes)
