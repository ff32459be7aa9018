"""Decisions are previewed on a copy, with all that follows from them, and applied whole or not at all."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.director_career import words
from sim.director_career.commands import Command, SetWay
from sim.director_career.desk import Desk
from sim.director_career.planner import generator, outline, revision
from sim.director_career.planner.repair import repair
from sim.director_career.state import (
    DirectorCareer,
    Programme,
    Way,
)
from sim.stored import RefusedError, copied


class Preview(NamedTuple):
    revision: int
    programme: Programme
    way: Way
    decisions: list[str]
    changes: list[str]


def preview(career: DirectorCareer, commands: Sequence[Command]) -> Preview:
    """It changes nothing."""
    desk = Desk(career)
    draft, before = desk.draft, career.yours.programme
    complete = [race for race in draft.open_races if not draft.vacancies(race)]
    known = revision.compromises(draft)
    decisions = []
    for command in commands:
        decisions.append(command.act(desk))
        draft.reserve_windows()  # the next one must see this one's camp or preparation
    if desk.way != "own" and not all(isinstance(command, SetWay) for command in commands):
        if desk.reshaped:
            outline.set_priorities(draft)
            generator.set_objectives(draft)
        if lost := [race for race in generator.fill_every_race(draft, "fill") if race in complete]:
            raise RefusedError(f"Nobody would be left to complete {career.races[lost[0]].name}.")
        if desk.reshaped:
            repair(draft, even_out=True)
    compromises = [each for each in revision.compromises(draft) if each not in known]
    warnings = [f"Warning. {words.compromise_words(career, each)}" for each in compromises]
    draft.programme.warned = list(draft.overloads(draft.brief.riders))
    standing = revision.proposals(draft)
    draft.programme.proposals = [each for each in draft.programme.proposals if each in standing]
    return Preview(
        career.revision,
        draft.programme,
        desk.way,
        decisions,
        warnings + words.changes(career, before, draft.programme),
    )


def apply(career: DirectorCareer, seen: Preview) -> None:
    if seen.revision != career.revision:
        raise RefusedError("The career has moved on since you looked. Nothing has changed.")
    career.yours.programme, career.way = copied(seen.programme), seen.way
    career.journal += [
        (career.day, line) for line in (*(f"You: {each}" for each in seen.decisions), *seen.changes)
    ]
    career.revision += 1
