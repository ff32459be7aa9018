"""The orders that can be given now, as up to four lists. Each follows from the choices before it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.modes.road.controls.session import RoadSession
from game.modes.road.showing.broadcast import RoadBroadcast
from game.modes.road.wording import order_words
from game.modes.road.wording.day_form import condition_words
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


class OrderList(NamedTuple):
    title: str
    choices: list[Choice]


_DOCTRINES = [
    Choice(name.capitalize(), {"doctrine": name}, note) for name, note in order_words.DOCTRINES.items()
]
_OWN_RIDING = [
    Choice("You: ride your own pace", {"intent": "pace"}, "A power of your own, whatever the group does."),
    Choice("You: follow a rival", {"intent": "follow"}, "Stay with one rival, and go with every attack."),
]


class OrderLists:
    def __init__(self, session: RoadSession, broadcast: RoadBroadcast) -> None:
        self._saddled, self._watched = session.saddled, broadcast.watched
        self._steady_w = session.steady_w
        self._list, self._route = broadcast.start_list, broadcast.route
        self._field, self._situation = field_in(session.known), session.situation
        racing = [rider for rider in self._list.own if self._field.status[rider] <= state.STOPPED]
        self._riders = [rider for rider in racing if rider != session.saddled]

    def following(self, picked: Sequence[int]) -> list[OrderList]:
        """The lists, given the index that is picked in each."""
        intents = [
            Choice(label, {"intent": intent}, note) for intent, (label, note) in order_words.INTENTS.items()
        ]
        intents += _OWN_RIDING if self._saddled is not None else []
        intent = intents[picked[0]].fields["intent"]
        if intent in ("pace", "follow"):  # these are no orders, and act at once
            own = OrderList("WHOM", self._wheels()) if intent == "follow" else OrderList("HOW", self._paces())
            return [OrderList("RADIO ORDER", intents), own]
        lists = [OrderList("RADIO ORDER", intents), OrderList("TO", recipients := self._recipients(intent))]
        if not recipients or intent == "resume":
            return lists
        first = self._list.own[recipients[picked[1]].fields["to"][0]]
        if intent == "attack":
            lists.append(OrderList("WHERE", self._zones(first)))
        elif intent == "mark":
            lists.append(OrderList("WHOM", self._rivals(first)))
        elif intent == "doctrine":
            lists.append(OrderList("WHICH", _DOCTRINES))
        return [*lists, OrderList("UNTIL", self._ends(first))] if lists[-1].choices else lists

    def _recipients(self, intent: str) -> list[Choice]:
        """The likeliest first: the helpers for work, and otherwise the rider who is being watched."""

        def to(label: str, riders: list[int], note: str = "") -> Choice:
            return Choice(label, {"to": tuple(self._list.own.index(rider) for rider in riders)}, note)

        riders = self._riders
        if intent == "lead" and self._saddled is not None:
            riders = [self._saddled, *riders]
        watched_first = sorted(riders, key=lambda rider: rider != self._watched)
        alone = [to(self._list.names[rider], [rider], self._about(rider)) for rider in watched_first]
        helpers = [rider for rider in riders if self._field.role[rider] >= state.LEAD_OUT]
        everyone = [to("The whole team", riders)] if riders else []
        some = [to("The helpers", helpers, "The domestiques and lead-out riders.")] if helpers else []
        if intent in ("doctrine", "lead"):
            return everyone if intent == "doctrine" else alone
        if intent == "resume":
            return (everyone + some + alone)[:MOST_CHOICES]
        helpers_first = intent in ("chase", "protect") and self._watched not in helpers
        return ((some + alone if helpers_first else alone + some) + everyone)[:MOST_CHOICES]

    def _about(self, rider: int) -> str:
        group = self._situation.group_of(rider)
        where = "stopped" if group is None else self._situation.name_of(group).lower()
        role = list(order_words.ROLES)[int(self._field.role[rider])]
        return f"{role.capitalize()}; {condition_words(self._field, rider)}; {where}."

    def _zones(self, rider: int) -> list[Choice]:
        at_m = max(0.0, float(self._field.distance_m[rider]))
        choices = [Choice("Now", {"zone": Zone(at_m, at_m + _NOW_M)})]
        for name, zone in self._route.attack_zones():
            if zone.from_m > at_m:
                choices.append(Choice(f"{name}, at {self._route.to_go_words(zone.from_m)}", {"zone": zone}))
        return choices[:MOST_CHOICES]

    def _rivals(self, rider: int) -> list[Choice]:
        """Those whom he can mark, who are the rivals in his own group."""
        group, seedings = self._situation.group_of(rider), self._list.seedings
        riders = [] if group is None else self._situation.groups[group].riders.tolist()
        choices = []
        for rival in sorted({*riders} - {*self._list.own}, key=seedings.__getitem__)[:MOST_CHOICES]:
            note = f"{self._list.team_of(rival)}; seeded {seedings[rival]}."
            choices.append(Choice(self._list.names[rival], {"rival": rival}, note))
        return choices

    def _paces(self) -> list[Choice]:
        return [
            Choice(f"{self._steady_w} W", {"power_w": self._steady_w}, "↑ and ↓ then change it."),
            Choice("Back to the ladder", {"power_w": None}),
        ]

    def _wheels(self) -> list[Choice]:
        assert self._saddled is not None
        return [*self._rivals(self._saddled)[: MOST_CHOICES - 1], Choice("Nobody", {"rival": None})]

    def _ends(self, rider: int) -> list[Choice]:
        """The conditions on which an order can end."""
        choices = [Choice("Further notice", {})]
        for gap_s in _GAPS_UNDER_S:
            label = f"The gap is under {minutes(gap_s)}" if gap_s else "The front is reached"
            note = "From the rider’s group to the front of the race."
            choices.append(Choice(label, {"until_gap_under_s": float(gap_s)}, note))
        for gap_s in _GAPS_OVER_S:
            label, note = f"The lead is over {minutes(gap_s)}", "From the front group back to the next."
            choices.append(Choice(label, {"until_gap_over_s": float(gap_s)}, note))
        for km in _TO_GO_KM:
            if (until_m := self._route.distance_m - 1000 * km) > self._field.distance_m[rider]:
                choices.append(Choice(f"{km} km to go", {"until_m": until_m}))
        return choices
