"""Decisions are previewed on a copy, with all that follows from them, and applied whole or not at all."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.director_career.commands import Command, SetPlanningMode
from sim.director_career.editor import DecisionRefusedError, ProgrammeEditor
from sim.director_career.events import Change, Compromise, Decision, changes_between
from sim.director_career.planner import generator, objectives, outline, revision
from sim.director_career.planner.repair import repair
from sim.director_career.programme import PlanningMode, Programme
from sim.director_career.state import DirectorCareer
from sim.stored import deep_copy


class Preview(NamedTuple):
    """The programme as some decisions would leave it, and what they would change."""

    revision: int  # of the career that it was made from
    programme: Programme
    way: PlanningMode
    decisions: list[Decision]
    effects: list[Compromise | Change]  # the new compromises, and then the changes


def preview(career: DirectorCareer, commands: Sequence[Command]) -> Preview:
    """Works out what the commands would do, with the staff's replanning. The career is not changed."""
    editor = ProgrammeEditor(career)
    draft, before = editor.draft, career.yours.programme
    complete = [race for race in draft.open_races if not draft.vacancies(race)]
    known = revision.compromises(draft)
    decisions = []
    for command in commands:
        decisions.append(editor.carry_out(command))
        draft.reserve_windows()  # the next one must see this one's camp or preparation
    if editor.way != "own" and not all(isinstance(command, SetPlanningMode) for command in commands):
        if editor.needs_replanning:
            outline.set_priorities(draft)
            objectives.set_objectives(draft)
        if lost := [race for race in generator.fill_every_race(draft, "fill") if race in complete]:
            raise DecisionRefusedError("race-uncovered", race=lost[0])
        if editor.needs_replanning:
            repair(draft, even_out=True)
    for race in complete:  # on the eve the staff fills a place at once, so that the player sees its pick
        if career.races[race].first == career.day + 1 and not generator.complete(draft, race, "last resort"):
            raise DecisionRefusedError("race-uncovered", race=race)
    compromises = [each for each in revision.compromises(draft) if each not in known]
    draft.programme.warned = list(draft.overloads(draft.brief.riders))
    still_valid = revision.proposals(draft)
    draft.programme.proposals = [each for each in draft.programme.proposals if each in still_valid]
    changes = changes_between(before, draft.programme)
    return Preview(career.revision, draft.programme, editor.way, decisions, [*compromises, *changes])


def apply(career: DirectorCareer, seen: Preview) -> None:
    """Makes a preview the player's programme, unless the career has changed since it was made."""
    if seen.revision != career.revision:
        raise DecisionRefusedError("stale-preview")
    career.yours.programme, career.way = deep_copy(seen.programme), seen.way
    career.journal += [(career.day, entry) for entry in (*seen.decisions, *seen.effects)]
    career.revision += 1
