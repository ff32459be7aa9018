"""The orders that can be given now, as up to four lists. Each follows from the choices before it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.modes.road import words
from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.session import RoadSession
from game.ui.words import minutes
from sim.road import state
from sim.road.setup import Zone
from sim.road.view import field_in

MOST_CHOICES = 11
_NOW_M = 2000.0  # the zone of "attack now"
_GAPS_UNDER_S, _GAPS_OVER_S = (120, 60, 20, 0), (60, 180)
_TO_GO_KM = (50, 30, 10, 3)


class Choice(NamedTuple):
    label: str
    fields: dict[str, Any]  # of the order
    note: str = ""


class Step(NamedTuple):
    title: str
    choices: list[Choice]


class OrderLists:
    def __init__(self, session: RoadSession, broadcast: RoadBroadcast) -> None:
        self._session = session
        self._broadcast = broadcast
        self._list, self._route = broadcast.start_list, broadcast.route
        self._field, self._situation = field_in(session.known), broadcast.situation(session.known)
        self._riders = [
            rider
            for rider in self._list.own
            if rider != session.saddled and self._field.status[rider] <= state.STOPPED
        ]

    def steps(self, picked: Sequence[int]) -> list[Step]:
        intents = [Choice(label, {"intent": intent}, note) for intent, (label, note) in words.INTENTS.items()]
        intent = intents[picked[0]].fields["intent"]
        steps = [Step("RADIO ORDER", intents), Step("TO", self._recipients(intent))]
        if not steps[1].choices:
            return steps
        first = self._list.own[steps[1].choices[picked[1]].fields["to"][0]]
        if intent == "attack":
            steps.append(Step("WHERE", self._zones(first)))
        elif intent == "mark":
            steps.append(Step("WHOM", self._rivals(first)))
        elif intent == "doctrine":
            doctrines = words.DOCTRINES.items()
            steps.append(
                Step(
                    "WHICH", [Choice(name.capitalize(), {"doctrine": name}, note) for name, note in doctrines]
                )
            )
        return (
            steps
            if intent == "resume" or not steps[-1].choices
            else [*steps, Step("UNTIL", self._ends(first))]
        )

    def _recipients(self, intent: str) -> list[Choice]:
        """The likeliest first: the helpers for work, and otherwise the rider who is being watched."""

        def to(label: str, riders: list[int], note: str = "") -> Choice:
            return Choice(label, {"to": tuple(self._list.own.index(rider) for rider in riders)}, note)

        field, watched = self._field, self._broadcast.watched
        riders = self._riders
        if intent == "lead" and self._session.saddled is not None:
            riders = [self._session.saddled, *riders]
        alone = [
            to(self._list.names[rider], [rider], self._about(rider))
            for rider in sorted(riders, key=lambda rider: rider != watched)
        ]
        helpers = [rider for rider in riders if field.role[rider] >= state.LEAD_OUT]
        everyone = [to("The whole team", riders)] if riders else []
        some = [to("The helpers", helpers, "The domestiques and lead-out riders.")] if helpers else []
        if intent in ("doctrine", "lead"):
            return everyone if intent == "doctrine" else alone
        for_the_helpers = intent in ("chase", "protect") and watched not in helpers
        choices = (
            everyone + some + alone
            if intent == "resume"
            else some + alone + everyone
            if for_the_helpers
            else alone + some + everyone
        )
        return choices[:MOST_CHOICES]

    def _about(self, rider: int) -> str:
        party = self._situation.number_of(rider)
        where = "stopped" if party is None else self._situation.name_of(party).lower()
        role, feeling = (
            list(words.ROLES)[int(self._field.role[rider])],
            state.FEELINGS[int(self._field.feeling[rider])],
        )
        return f"{role.capitalize()}; {feeling}; {where}."

    def _zones(self, rider: int) -> list[Choice]:
        at_m, end_m = max(0.0, float(self._field.distance_m[rider])), self._route.distance_m
        choices = [Choice("Now", {"zone": Zone(at_m, at_m + _NOW_M)})]
        for name, zone in self._route.attack_zones():
            if zone.from_m > at_m:
                choices.append(Choice(f"{name}, at {words.to_go_words(zone.from_m, end_m)}", {"zone": zone}))
        return choices[:MOST_CHOICES]

    def _rivals(self, rider: int) -> list[Choice]:
        """He can mark only someone in his own group."""
        party = self._situation.number_of(rider)
        riders = [] if party is None else self._situation.parties[party].riders.tolist()
        rivals = sorted(
            (each for each in riders if each not in self._list.own), key=self._list.seedings.__getitem__
        )
        return [
            Choice(
                self._list.names[rival],
                {"rival": rival},
                f"{self._list.team_of(rival)}; seeded {self._list.seedings[rival]}.",
            )
            for rival in rivals[:MOST_CHOICES]
        ]

    def _ends(self, rider: int) -> list[Choice]:
        end_m, at_m = self._route.distance_m, self._field.distance_m[rider]
        choices = [Choice("Further notice", {})]
        for gap_s in _GAPS_UNDER_S:
            label = f"The gap is under {minutes(gap_s)}" if gap_s else "He is at the front"
            choices.append(
                Choice(label, {"until_gap_under_s": float(gap_s)}, "From his group to the front of the race.")
            )
        for gap_s in _GAPS_OVER_S:
            note = "From the front group back to the next."
            choices.append(
                Choice(f"The lead is over {minutes(gap_s)}", {"until_gap_over_s": float(gap_s)}, note)
            )
        return choices + [
            Choice(f"{km} km to go", {"until_m": end_m - 1000 * km})
            for km in _TO_GO_KM
            if end_m - 1000 * km > at_m
        ]
