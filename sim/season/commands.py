"""The player's decisions. Each is previewed on a copy, and then applied whole, or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from sim.season import tuning, words
from sim.season.dossier import brief_of
from sim.season.planner import generator, outline, revision
from sim.season.planner.draft import Draft, camp_span
from sim.season.planner.repair import repair
from sim.season.state import (
    Director,
    Duty,
    Intention,
    Objective,
    Priority,
    Programme,
    Proposal,
    Terrain,
    Tier,
    Way,
)
from sim.stored import RefusedError, copied

_WAYS = {
    "staff": "The staff proposes and revises everything, round your decisions",
    "key-races": "Your hierarchy stands from year to year, and the staff plans from it and your key races",
    "own": "The staff changes nothing: it warns, and completes a race on its eve",
}


class Desk:
    """A draft of the player's programme, with what a command needs to know and to ask for."""

    def __init__(self, career: Director) -> None:
        self.career, self.way = career, career.way
        self.draft = Draft(brief_of(career, career.yours, career.day + 1), copied(career.yours.programme))
        self.reshaped = False  # priorities, tiers or key races have changed

    def names(self, rider: int, race: int) -> tuple[str, str]:
        """It refuses a race that can no longer change."""
        name = self.career.races[race].name
        if race not in self.draft.entries or not self.draft.is_open(race):
            raise RefusedError(f"{name} can no longer be changed.")
        return self.career.riders[rider].name, name

    def impose(self, rider: int, race: int) -> None:
        (who, where), entry = self.names(rider, race), self.draft.entries[race]
        entry.absent = [other for other in entry.absent if other != rider]
        if not self.draft.is_fit(rider, race):
            raise RefusedError(
                f"{who} is injured until {words.day_words(self.career.riders[rider].out_until)}."
            )
        if not generator.seat(self.draft, rider, race, "imposed"):
            raise RefusedError(
                f"{who} cannot ride {where}: a race under way or a decision of yours is in the way."
            )

    def drop_key_race(self, rider: int, race: int) -> None:
        programme = self.draft.programme
        dropped = [
            each for each in programme.objectives if each.yours and (each.rider, each.race) == (rider, race)
        ]
        programme.objectives = [each for each in programme.objectives if each not in dropped]
        if dropped and not any(each.yours and each.race == race for each in programme.objectives):
            programme.entries[race].own_priority = False
        self.reshaped |= bool(dropped)


class Command(Protocol):
    def act(self, desk: Desk) -> str:
        """Returns its line of the journal."""


@dataclass(frozen=True)
class Impose:
    rider: int
    race: int

    def act(self, desk: Desk) -> str:
        desk.impose(self.rider, self.race)
        return "{} rides {}".format(*desk.names(self.rider, self.race))


@dataclass(frozen=True)
class Remove:
    rider: int
    race: int

    def act(self, desk: Desk) -> str:
        names, entry = desk.names(self.rider, self.race), desk.draft.entries[self.race]
        desk.drop_key_race(self.rider, self.race)
        desk.reshaped |= desk.draft.objective(self.rider, self.race) is not None
        if self.rider in entry.places:
            desk.draft.take(self.rider, self.race)
        entry.absent = sorted({*entry.absent, self.rider})
        return "{} does not ride {}".format(*names)


@dataclass(frozen=True)
class HandBack:
    rider: int
    race: int

    def act(self, desk: Desk) -> str:
        names, programme = desk.names(self.rider, self.race), desk.draft.programme
        entry = programme.entries[self.race]
        desk.drop_key_race(self.rider, self.race)
        entry.absent = [other for other in entry.absent if other != self.rider]
        desk.reshaped |= desk.draft.roles[self.rider].terrain is not None
        if self.rider in entry.places:
            entry.places[self.rider] = "fill"
        programme.refused = [
            each for each in programme.refused if (each.rider, each.race) != (self.rider, self.race)
        ]
        return "The staff decides whether {} rides {}".format(*names)


@dataclass(frozen=True)
class KeyRace:
    rider: int
    race: int
    duty: Duty

    def act(self, desk: Desk) -> str:
        draft, programme, rider = desk.draft, desk.draft.programme, self.rider
        desk.impose(rider, self.race)
        programme.objectives = [
            each
            for each in programme.objectives
            if each.rider != rider or not draft.is_open(each.race) or (each.yours and each.race != self.race)
        ]
        if self.duty == "leader" and any(
            e.yours and (e.race, e.duty) == (self.race, "leader") for e in programme.objectives
        ):
            raise RefusedError("You have already chosen a leader for that race.")
        programme.objectives.append(Objective(rider, self.race, self.duty, yours=True))
        programme.refused = [each for each in programme.refused if each.rider != rider]
        draft.entries[self.race].priority, draft.entries[self.race].own_priority = "A", True
        for race in draft.races_of(rider) if desk.way != "own" else ():
            if draft.is_movable(rider, race):
                draft.take(rider, race)
        desk.reshaped = True
        return "{1} is a key race for {0}, as {2}".format(*desk.names(rider, self.race), self.duty)


@dataclass(frozen=True)
class SetPriority:
    race: int
    priority: Priority | None  # None gives it back to the staff

    def act(self, desk: Desk) -> str:
        _, name = desk.names(0, self.race)
        programme, entry = desk.draft.programme, desk.draft.entries[self.race]
        if self.priority in ("B", "C"):
            programme.objectives = [
                each for each in programme.objectives if not (each.yours and each.race == self.race)
            ]
        keyed = any(each.yours and each.race == self.race for each in programme.objectives)
        entry.priority, entry.own_priority = (
            self.priority or entry.priority,
            keyed or self.priority is not None,
        )
        desk.reshaped = True
        return (
            f"{name} has priority {self.priority}"
            if self.priority
            else f"The staff sets the priority of {name}"
        )


@dataclass(frozen=True)
class SetTier:
    rider: int
    tier: Tier
    terrain: Terrain | None = None

    def act(self, desk: Desk) -> str:
        rider, role = desk.career.riders[self.rider], desk.draft.roles[self.rider]
        if self.tier == "young" and rider.age >= tuning.YOUNG_UNDER:
            raise RefusedError(f"{rider.name} is not under {tuning.YOUNG_UNDER}.")
        role.tier, role.yours = self.tier, True
        specialist = self.tier in ("leader", "lieutenant")
        role.terrain = (
            "gc" if self.tier == "grand-tour-leader" else (self.terrain or "flat") if specialist else None
        )
        outline.set_targets(desk.draft)
        desk.reshaped = True
        return f"{rider.name}’s tier is {self.tier.replace('-', ' ')}" + f", {role.terrain}" * specialist


@dataclass(frozen=True)
class SetIntention:
    rider: int
    intention: Intention

    def act(self, desk: Desk) -> str:
        role = desk.draft.roles[self.rider]
        role.intention, role.own_intention = self.intention, True
        outline.set_targets(desk.draft)
        if desk.way != "own":
            repair(desk.draft, even_out=True)
        return f"{desk.career.riders[self.rider].name}’s intention is {self.intention}"


@dataclass(frozen=True)
class Camp:
    """Before a race. Given again, it is cancelled."""

    rider: int
    race: int

    def first_day(self, career: Director) -> int:
        return career.races[self.race].first - tuning.CAMP_ENDS_BEFORE - len(tuning.CAMP)

    def act(self, desk: Desk) -> str:
        (who, where), draft, first = (
            desk.names(self.rider, self.race),
            desk.draft,
            self.first_day(desk.career),
        )
        camps = draft.programme.camps
        if first <= desk.career.day:
            raise RefusedError(f"It is too late for a camp before {where}.")
        if (self.rider, first) in camps:
            camps.remove((self.rider, first))
            return f"{who}’s camp before {where} is cancelled"
        if draft.windows[self.rider] & camp_span(first):
            raise RefusedError(f"{who} is preparing for an A objective then.")
        for race in draft.races_of(self.rider):
            if draft.races[race].span & camp_span(first):
                if not draft.is_open(race) or draft.is_protected(self.rider, race):
                    raise RefusedError(f"{who} rides {draft.races[race].name} then.")
                draft.take(self.rider, race)
        camps.append((self.rider, first))
        return f"{who} trains at a camp for ten days from {words.day_words(first)}, to be fitter for {where}"


@dataclass(frozen=True)
class Answer:
    proposal: Proposal
    accept: bool

    def act(self, desk: Desk) -> str:
        if self.proposal not in desk.draft.programme.proposals:
            raise RefusedError("That proposal has expired.")
        if self.accept:
            Remove(self.proposal.rider, self.proposal.race).act(desk)
        else:
            desk.draft.programme.refused.append(self.proposal)
        return (
            f"{'Accepted' if self.accept else 'Refused'}: {words.proposal_words(desk.career, self.proposal)}"
        )


@dataclass(frozen=True)
class SetWay:
    way: Way

    def act(self, desk: Desk) -> str:
        desk.way = self.way
        return _WAYS[self.way]


@dataclass(frozen=True)
class PlanTheRest:
    def act(self, desk: Desk) -> str:
        generator.generate(desk.draft)
        return "The staff fills the programme"


class Preview(NamedTuple):
    revision: int
    programme: Programme
    way: Way
    decisions: list[str]
    changes: list[str]


def preview(career: Director, commands: Sequence[Command]) -> Preview:
    """It changes nothing."""
    desk = Desk(career)
    draft, before = desk.draft, career.yours.programme
    complete = [race for race in draft.open_races if not draft.vacancies(race)]
    known = revision.compromises(draft)
    decisions = [command.act(desk) for command in commands]
    draft.reserve_windows()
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


def apply(career: Director, seen: Preview) -> None:
    if seen.revision != career.revision:
        raise RefusedError("The career has moved on since you looked. Nothing has changed.")
    career.yours.programme, career.way = copied(seen.programme), seen.way
    career.journal += [
        (career.day, line) for line in (*(f"You: {each}" for each in seen.decisions), *seen.changes)
    ]
    career.revision += 1
