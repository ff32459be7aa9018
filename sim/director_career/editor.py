"""Carries out the player's commands on a copy of his programme."""

from dataclasses import dataclass
from typing import Literal, assert_never

from sim.director_career import commands, tuning
from sim.director_career.dossier import brief_of
from sim.director_career.events import CampCancelled, Decision
from sim.director_career.planner import generator, outline
from sim.director_career.planner.draft import Draft, camp_span
from sim.director_career.planner.repair import repair
from sim.director_career.programme import Duty, Intention, Objective, Priority, Proposal, Terrain, Tier
from sim.director_career.state import DirectorCareer
from sim.stored import deep_copy

RefusalReason = Literal[
    "race-closed",
    "injured",
    "no-room",
    "has-leader",
    "too-old",
    "camp-too-late",
    "at-camp",
    "preparing",
    "racing",
    "proposal-expired",
    "race-uncovered",
    "stale-preview",
]


@dataclass
class DecisionRefusedError(Exception):
    """A decision is not possible. The career has not changed."""

    reason: RefusalReason
    rider: int | None = None
    race: int | None = None


class ProgrammeEditor:
    """Holds a draft of the player's programme. The career itself is only read."""

    def __init__(self, career: DirectorCareer) -> None:
        self.career, self.way = career, career.way
        self.draft = Draft(brief_of(career, career.yours, career.day + 1), deep_copy(career.yours.programme))
        self.needs_replanning = False  # priorities, tiers or key races have changed

    def carry_out(self, command: commands.Command) -> Decision:
        """Applies a command to the draft, and returns its entry for the journal."""
        match command:
            case commands.Impose(rider, race):
                self._impose(rider, race)
            case commands.Remove(rider, race):
                self._remove(rider, race)
            case commands.HandBack(rider, race):
                self._hand_back(rider, race)
            case commands.KeyRace(rider, race, duty):
                self._set_key_race(rider, race, duty)
            case commands.SetPriority(race, priority):
                self._set_priority(race, priority)
            case commands.SetTier(rider, tier, terrain):
                return commands.SetTier(rider, tier, self._set_tier(rider, tier, terrain))
            case commands.SetIntention(rider, intention):
                self._set_intention(rider, intention)
            case commands.Camp(rider, race):
                return command if self._toggle_camp(rider, race) else CampCancelled(rider, race)
            case commands.Answer(proposal, accept):
                self._answer(proposal, accept)
            case commands.SetPlanningMode(way):
                self.way = way
            case commands.PlanTheRest():
                generator.generate(self.draft)
            case _:
                assert_never(command)
        return command

    def _impose(self, rider: int, race: int) -> None:
        self._require_open(race)
        entry = self.draft.entries[race]
        entry.absent = [other for other in entry.absent if other != rider]
        if not self.draft.is_fit(rider, race):
            raise DecisionRefusedError("injured", rider)
        if not self.draft.seat(rider, race, "imposed"):
            raise DecisionRefusedError("no-room", rider, race)

    def _remove(self, rider: int, race: int) -> None:
        self._require_open(race)
        entry = self.draft.entries[race]
        self._drop_key_race(rider, race)
        self.needs_replanning |= self.draft.objective(rider, race) is not None
        if rider in entry.places:
            self.draft.take(rider, race)
        entry.absent = sorted({*entry.absent, rider})

    def _hand_back(self, rider: int, race: int) -> None:
        self._require_open(race)
        programme, entry = self.draft.programme, self.draft.entries[race]
        self._drop_key_race(rider, race)
        entry.absent = [other for other in entry.absent if other != rider]
        self.needs_replanning |= self.draft.roles[rider].terrain is not None
        if rider in entry.places:
            entry.places[rider] = "fill"
        programme.refused = [each for each in programme.refused if (each.rider, each.race) != (rider, race)]

    def _set_key_race(self, rider: int, race: int, duty: Duty) -> None:
        draft, programme = self.draft, self.draft.programme
        self._impose(rider, race)
        programme.objectives = [
            each
            for each in programme.objectives
            if each.rider != rider or not draft.is_open(each.race) or (each.yours and each.race != race)
        ]
        led = any(each.yours and (each.race, each.duty) == (race, "leader") for each in programme.objectives)
        if duty == "leader" and led:
            raise DecisionRefusedError("has-leader", race=race)
        programme.objectives.append(Objective(rider, race, duty, yours=True))
        programme.refused = [each for each in programme.refused if each.rider != rider]
        entry = draft.entries[race]
        entry.own_priority &= entry.priority == "A"  # an A that the player had set outlives the key race
        entry.priority = "A"
        if self.way != "own":
            for other in draft.races_of(rider):
                if draft.is_movable(rider, other):
                    draft.take(rider, other)
        self.needs_replanning = True

    def _set_priority(self, race: int, priority: Priority | None) -> None:
        self._require_open(race)
        programme, entry = self.draft.programme, self.draft.entries[race]
        if priority in ("B", "C"):
            programme.objectives = [
                each for each in programme.objectives if not (each.yours and each.race == race)
            ]
        entry.priority = priority or entry.priority
        entry.own_priority = priority is not None
        self.needs_replanning = True

    def _set_tier(self, rider: int, tier: Tier, terrain: Terrain | None) -> Terrain | None:
        """Sets a rider's tier, and returns the terrain that he now has."""
        if tier == "young" and self.career.riders[rider].age >= tuning.YOUNG_UNDER:
            raise DecisionRefusedError("too-old", rider)
        role = self.draft.roles[rider]
        role.tier, role.yours = tier, True
        if tier in ("leader", "lieutenant"):
            role.terrain = terrain or "flat"
        else:
            role.terrain = "gc" if tier == "grand-tour-leader" else None
        outline.set_targets(self.draft)
        self.needs_replanning = True
        return role.terrain

    def _set_intention(self, rider: int, intention: Intention) -> None:
        role = self.draft.roles[rider]
        role.intention, role.own_intention = intention, True
        outline.set_targets(self.draft)
        if self.way != "own":
            repair(self.draft, even_out=True)

    def _toggle_camp(self, rider: int, race: int) -> bool:
        """Books or cancels a camp, and returns whether it is now booked."""
        self._require_open(race)
        draft, camps, first = self.draft, self.draft.programme.camps, self.career.races[race].camp_first
        if first <= self.career.day:
            raise DecisionRefusedError("camp-too-late", race=race)
        if (rider, first) in camps:
            camps.remove((rider, first))
            return False
        if self.career.riders[rider].out_until > first:
            raise DecisionRefusedError("injured", rider)
        if draft.camps[rider] & camp_span(first):
            raise DecisionRefusedError("at-camp", rider)
        if draft.windows[rider] & camp_span(first):
            raise DecisionRefusedError("preparing", rider)
        for other in draft.races_of(rider):
            if draft.races[other].span & camp_span(first):
                if not draft.is_open(other) or draft.is_protected(rider, other):
                    raise DecisionRefusedError("racing", rider, other)
                draft.take(rider, other)
        camps.append((rider, first))
        return True

    def _answer(self, proposal: Proposal, accept: bool) -> None:
        if proposal not in self.draft.programme.proposals:
            raise DecisionRefusedError("proposal-expired")
        if accept:
            self._remove(proposal.rider, proposal.race)
        else:
            self.draft.programme.refused.append(proposal)

    def _require_open(self, race: int) -> None:
        if race not in self.draft.entries or not self.draft.is_open(race):
            raise DecisionRefusedError("race-closed", race=race)

    def _drop_key_race(self, rider: int, race: int) -> None:
        programme = self.draft.programme
        dropped = [
            each for each in programme.objectives if each.yours and (each.rider, each.race) == (rider, race)
        ]
        programme.objectives = [each for each in programme.objectives if each not in dropped]
        self.needs_replanning |= bool(dropped)
