"""The player's decisions, and what each does to a draft of his programme."""

from dataclasses import dataclass
from typing import Protocol

from sim.director_career import tuning, words
from sim.director_career.desk import Desk
from sim.director_career.planner import generator, outline
from sim.director_career.planner.draft import camp_span
from sim.director_career.planner.repair import repair
from sim.director_career.state import (
    DirectorCareer,
    Duty,
    Intention,
    Objective,
    Priority,
    Proposal,
    Terrain,
    Tier,
    Way,
)
from sim.stored import RefusedError

_WAYS = {
    "staff": "The staff proposes and revises everything, round your decisions",
    "key-races": "Your hierarchy stands from year to year, and the staff plans from it and your key races",
    "own": "The staff changes nothing: it warns, and completes a race on its eve",
}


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
        entry = draft.entries[self.race]
        entry.own_priority &= entry.priority == "A"  # an A that the player had set outlives the key race
        entry.priority = "A"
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
        name = desk.open_race_name(self.race)
        programme, entry = desk.draft.programme, desk.draft.entries[self.race]
        if self.priority in ("B", "C"):
            programme.objectives = [
                each for each in programme.objectives if not (each.yours and each.race == self.race)
            ]
        entry.priority = self.priority or entry.priority
        entry.own_priority = self.priority is not None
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

    def first_day(self, career: DirectorCareer) -> int:
        return career.races[self.race].first - tuning.CAMP_ENDS_BEFORE - len(tuning.CAMP)

    def act(self, desk: Desk) -> str:
        who, where = desk.names(self.rider, self.race)
        draft, first = desk.draft, self.first_day(desk.career)
        camps = draft.programme.camps
        if first <= desk.career.day:
            raise RefusedError(f"It is too late for a camp before {where}.")
        if (self.rider, first) in camps:
            camps.remove((self.rider, first))
            return f"{who}’s camp before {where} is cancelled"
        if (out_until := desk.career.riders[self.rider].out_until) > first:
            raise RefusedError(f"{who} is injured until {words.day_words(out_until)}.")
        if draft.camps[self.rider] & camp_span(first):
            raise RefusedError(f"{who} is at another camp then.")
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
