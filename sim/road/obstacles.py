"""Why an order cannot be taken, why one that was heard is not being carried out, and why it is over."""

from functools import cached_property

from sim.core.events import NOBODY
from sim.road import state, tuning
from sim.road.attacks import has_legs_to_attack, has_legs_to_follow, is_resting
from sim.road.director import GroupNews, directors_view
from sim.road.orders import SLOTS, Message, Reason
from sim.road.perception import able
from sim.road.start import Tables
from sim.road.state import Rider

_BUSY: dict[int, Reason] = {state.ATTACK: "attacking", state.FOLLOW: "following"}


class Obstacles:
    """What stands in the way of one team's orders at this tick. It asks the rules that the riders go by."""

    def __init__(self, tables: Tables, team: int) -> None:
        self._contest, self._squad = tables.contests[0], tables.squads[team]
        self._own = tables.riders[self._squad.first : self._squad.first + self._squad.riders]
        self._leader = int(self._squad.leader)
        self._tables, self._team = tables, team

    @cached_property
    def _groups(self) -> tuple[GroupNews, ...]:
        """As the team knows them. They are slow to make, so what a rider can see is read directly."""
        return directors_view(self._tables, self._team).groups

    def to_taking(self, message: Message) -> Reason | None:
        """Why the order is impossible as it arrives, or None if it is not."""
        order, rider = message.order, self._own[message.rider]
        if rider.status > state.STOPPED:
            return _why_out(rider)
        if order.zone:
            return (
                "zone-passed" if rider.distance_m >= order.zone.to_m else "empty" if rider.dropped else None
            )
        if order.rival is not None:
            return self._to_marking(message)
        if order.intent == "protect":
            return self._to_protecting(message.rider)
        if order.intent == "chase":
            return (
                "empty" if rider.dropped else "at-the-front" if self._group_of(message.rider) == 0 else None
            )
        return None

    def to_carrying_out(self, message: Message) -> Reason | None:
        """Why the rider is not doing what an order in force asks of him now, or None if he is."""
        order, rider = message.order, self._own[message.rider]
        if order.intent in ("lead", "doctrine"):
            return self._to_the_doctrine() if order.doctrine else None
        if rider.mode == state.SPRINT or (order.zone and rider.distance_m < order.zone.from_m):
            return None
        if rider.status == state.STOPPED or rider.rung > 0:
            return "saddled" if rider.rung > 0 else "stopped"
        if order.intent == "attack":
            return self._to_attacking(message.rider)
        if order.intent == "mark":
            can_follow = rider.mode == state.FOLLOW or has_legs_to_follow(rider)
            return self._to_marking(message) or (None if can_follow else "tired")
        if order.intent == "protect":
            return self._to_protecting(message.rider)
        if order.intent == "save" and rider.mode == state.PULL and not rider.waits:
            return "alone" if self._is_alone(message.rider) else "returning"
        if order.intent == "save":
            return "waiting" if rider.waits else None
        if rider.mode == state.PULL:
            return None
        if rider.waits or rider.cars_behind > 0:
            return "waiting" if rider.waits else "in-the-train"
        return _BUSY.get(rider.mode) or (None if able(rider) else "tired")

    def to_going_on(self, message: Message) -> Reason | None:
        """Why an order in force is over, or None if it is not."""
        order, rider = message.order, self._own[message.rider]
        if SLOTS[order.intent] != "doctrine" and rider.status > state.STOPPED:
            return _why_out(rider)
        if order.zone and rider.distance_m >= order.zone.to_m:
            return "zone-passed"
        if order.until_m is not None and rider.distance_m >= order.until_m:
            return "point-reached"
        under_s, over_s = order.until_gap_under_s, order.until_gap_over_s
        if under_s is None and over_s is None:
            return None
        groups, group = self._groups, self._group_of(message.rider)
        closed = under_s is not None and group != NOBODY and groups[group].gap_s <= under_s
        opened = over_s is not None and len(groups) > 1 and groups[1].gap_s >= over_s
        return "gap-reached" if closed or opened else None

    def is_attacking(self, message: Message) -> bool:
        """Whether the order is to attack, and he is doing so in its zone."""
        zone, rider = message.order.zone, self._own[message.rider]
        return bool(zone and rider.mode == state.ATTACK and rider.distance_m >= zone.from_m)

    def _to_attacking(self, place: int) -> Reason | None:
        rider = self._own[place]
        if self._is_alone(place):
            return "alone"
        if is_resting(self._contest, rider):
            return "resting"
        if not has_legs_to_attack(rider):
            return "tired"
        helping = rider.waits or rider.effort_order == state.PROTECT
        return "waiting" if helping and rider.mode in (state.PULL, state.DROP_BACK) else _BUSY.get(rider.mode)

    def _to_marking(self, message: Message) -> Reason | None:
        rider, rival = self._own[message.rider], self._tables.riders[message.order.rival or 0]
        if rider.status == state.STOPPED:
            return "stopped"
        if rival.status == state.RIDING and rival.group == rider.group:
            return None
        ahead = self._groups[: self._group_of(message.rider)]
        return "rival-ahead" if any(message.order.rival in each.rivals for each in ahead) else "rival-gone"

    def _to_protecting(self, place: int) -> Reason | None:
        if place == self._leader:
            return "is-the-leader"
        if self._own[self._leader].status > state.STOPPED:
            return "leader-out"
        return "leader-ahead" if NOBODY < self._own[self._leader].group < self._own[place].group else None

    def _to_the_doctrine(self) -> Reason | None:
        """Why a team that races for its leader leaves those ahead alone in the finale, or has no train."""
        squad, leader = self._squad, self._own[self._leader]
        if not squad.contends or leader.status != state.RIDING or leader.distance_m < self._contest.finale_m:
            return None
        if self._contest.distance_m - leader.distance_m < tuning.TRAIN_FROM_M:
            has_men = squad.call != state.NO_CALL or any(rider.role == state.LEAD_OUT for rider in self._own)
            return "no-lead-out" if squad.doctrine == state.SPRINT_DOCTRINE and not has_men else None
        with_him = [
            rider for rider in self._own if (rider.status, rider.group) == (state.RIDING, leader.group)
        ]
        if any(rider.mode == state.PULL for rider in with_him) or not (group := self._group_of(self._leader)):
            return None
        if any(each.own for each in self._groups[:group]):
            return "mate-ahead"
        has_help = any(rider.role >= state.LEAD_OUT and able(rider) for rider in with_him)
        return "left-to-others" if has_help else "no-helpers"

    def _group_of(self, place: int) -> int:
        return next((index for index, group in enumerate(self._groups) if place in group.own), NOBODY)

    def _is_alone(self, place: int) -> bool:
        return bool(self._tables.groups[self._own[place].group].riders == 1)


def _why_out(rider: Rider) -> Reason:
    return "finished" if rider.status == state.FINISHED else "out"
