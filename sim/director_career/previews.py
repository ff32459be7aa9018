"""Decisions are previewed on a copy, with all that follows from them, and applied whole or not at all."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.director_career.commands import Command, SetWay
from sim.director_career.editor import DecisionRefusedError, ProgrammeEditor
from sim.director_career.events import Change, Compromise, Decision, changes_between
from sim.director_career.planner import generator, outline, revision
from sim.director_career.planner.repair import repair
from sim.director_career.programme import Programme, Way
from sim.director_career.state import DirectorCareer
from sim.stored import copied


class Preview(NamedTuple):
    revision: int
    programme: Programme
    way: Way
    decisions: list[Decision]
    effects: list[Compromise | Change]  # the new compromises, and then the changes


def preview(career: DirectorCareer, commands: Sequence[Command]) -> Preview:
    """It changes nothing."""
    editor = ProgrammeEditor(career)
    draft, before = editor.draft, career.yours.programme
    complete = [race for race in draft.open_races if not draft.vacancies(race)]
    known = revision.compromises(draft)
    decisions = []
    for command in commands:
        decisions.append(editor.carry_out(command))
        draft.reserve_windows()  # the next one must see this one's camp or preparation
    if editor.way != "own" and not all(isinstance(command, SetWay) for command in commands):
        if editor.needs_replanning:
            outline.set_priorities(draft)
            generator.set_objectives(draft)
        if lost := [race for race in generator.fill_every_race(draft, "fill") if race in complete]:
            raise DecisionRefusedError("race-uncovered", race=lost[0])
        if editor.needs_replanning:
            repair(draft, even_out=True)
    compromises = [each for each in revision.compromises(draft) if each not in known]
    draft.programme.warned = list(draft.overloads(draft.brief.riders))
    still_valid = revision.proposals(draft)
    draft.programme.proposals = [each for each in draft.programme.proposals if each in still_valid]
    changes = changes_between(before, draft.programme)
    return Preview(career.revision, draft.programme, editor.way, decisions, [*compromises, *changes])


def apply(career: DirectorCareer, seen: Preview) -> None:
    if seen.revision != career.revision:
        raise DecisionRefusedError("stale-preview")
    career.yours.programme, career.way = copied(seen.programme), seen.way
    career.journal += [(career.day, entry) for entry in (*seen.decisions, *seen.effects)]
    career.revision += 1
