"""A team's radio: orders take time, may come too late, be refused, impossible or held up, and end."""

import math

from sim.core.engine import TO_THE_END
from sim.core.events import NOBODY
from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.road import state, tuning
from sim.road.obstacles import Obstacles
from sim.road.orders import SACRIFICES, SLOTS, Airwaves, Fate, Message, Order, Progress, Reason, Report
from sim.road.setup import DOCTRINES, ROLES, Character, RoadSetup
from sim.road.staff import plan_for
from sim.road.start import Tables

_EFFORTS = {"chase": state.CHASE, "save": state.SAVE, "protect": state.PROTECT}
_TEAM_SLOTS = ("leader", "doctrine")
_OWN_SLOTS = ("effort", "attack", "mark")
_MOST_M_A_TICK = 60 * tuning.TICK_S


def refusal_chance(character: Character) -> float:
    """The chance that a leader or free rider refuses to sacrifice his own race."""
    return clamp(
        (character.ambition - (character.loyalty + character.teamwork) / 2) / 100, 0.0, tuning.MOST_REFUSAL
    )


class Radio:
    def __init__(self, setup: RoadSetup, tables: Tables, team: int) -> None:
        self._setup = setup
        self._tables = tables
        self._team = team
        self._racers = setup.teams[team].riders
        self._squad = squad = tables.squads[team]
        self._own = tables.riders[squad.first : squad.first + squad.riders]
        plan = plan_for(setup, team)
        self._planned_roles = [ROLES.index(role) for role in plan.roles]
        self._planned_doctrine = DOCTRINES.index(plan.doctrine)
        self.air = Airwaves()

    @property
    def busy(self) -> bool:
        return bool(self.air.in_transit or self.air.in_force)

    def send(self, order: Order) -> None:
        """Sends the order to each of its riders, after a random delay. Its wisdom is not judged."""
        self.air.orders += 1
        for rider in dict.fromkeys(order.to):
            delay_s = Stream(self._setup.seed, "radio", self.air.orders, rider).uniform(*tuning.RADIO_DELAY_S)
            message = Message(self.air.orders, order, rider, self._time_s + delay_s)
            if self._repeats(message):
                self._report(message, "duplicate")
            else:
                self.air.in_transit.append(message)
                self._report(message, "sent")

    def tick(self) -> None:
        """Delivers the orders that have arrived, follows up those in force, and ends those that are over."""
        due = [message for message in self.air.in_force if self._ticks_until_due(message) == 0]
        arrived = [message for message in self.air.in_transit if message.arrives_s <= self._time_s]
        if not (due or arrived):
            return
        obstacles, in_force = Obstacles(self._tables, self._team), list(self.air.in_force)
        for message in due:
            self._follow_up(message, obstacles)
            if reason := obstacles.to_going_on(message):
                self._end(message, reason)
        for message in sorted(arrived, key=lambda message: message.arrives_s):
            self.air.in_transit.remove(message)
            self._report(message, *self._receive(message, obstacles))
        if self.air.in_force != in_force:
            self._apply()

    @property
    def ticks_until_needed(self) -> int:
        """How many ticks may be ridden at once, since `tick` would do nothing between them."""
        if self.air.in_transit:
            return 1
        return min((self._ticks_until_due(message, 1) for message in self.air.in_force), default=TO_THE_END)

    def _ticks_until_due(self, message: Message, least: int = 0) -> int:
        """The soonest that an order needs a look: at the next check, in its zone, or at its point."""
        order, steps = message.order, int(self._tables.contests[0].steps)
        ticks = least + -(steps + least) % tuning.ORDERS_CHECKED_TICKS
        for at_m in (order.until_m, order.zone.from_m if order.zone else None):
            if at_m is not None:
                ahead_m = at_m - self._own[message.rider].distance_m
                ticks = min(ticks, max(least, math.ceil(ahead_m / _MOST_M_A_TICK)))
        return ticks

    @property
    def _time_s(self) -> float:
        return float(self._tables.contests[0].time_s)

    def _report(self, message: Message, fate: Fate, reason: Reason | None = None) -> None:
        report = Report(self._time_s, message.number, message.rider, fate, message.order, reason)
        self.air.reports.append(report)

    def _repeats(self, message: Message) -> bool:
        """Whether the message only repeats the latest order in its slot, for that rider."""
        slots = set(_slots(message))
        before = [other for other in (*self.air.in_force, *self.air.in_transit) if slots & set(_slots(other))]
        if SLOTS[message.order.intent] in _TEAM_SLOTS and any(
            other.number == message.number for other in before
        ):
            return False  # one order to the whole team
        last = max(before, key=lambda other: other.number, default=None)
        return (
            last is not None
            and last.says_the_same(message.order)
            and (last.rider == message.rider or message.order.intent == "doctrine")
        )

    def _slots_affected(self, message: Message) -> list[str]:
        """The slots that a message affects.

        A resume also clears an order for the whole team, but only if it goes to everyone who was given that
        order.
        """
        slots = _slots(message)
        if message.order.intent == "resume":
            for other in (*self.air.in_force, *self.air.in_transit):
                if SLOTS[other.order.intent] in _TEAM_SLOTS and set(other.order.to) <= set(message.order.to):
                    slots += _slots(other)
        return slots

    def _receive(self, message: Message, obstacles: Obstacles) -> tuple[Fate, Reason | None]:
        slots = [
            slot for slot in self._slots_affected(message) if self.air.latest.get(slot, 0) <= message.number
        ]
        if not slots:
            return "too-late", "overtaken"
        self.air.latest |= dict.fromkeys(slots, message.number)
        may_refuse = self._own[message.rider].role <= state.FREE and message.order.intent in SACRIFICES
        luck = Stream(self._setup.seed, "refusal", message.number, message.rider).uniform()
        if may_refuse and luck < refusal_chance(self._racers[message.rider].character):
            return "refused", "ambition"
        if reason := obstacles.to_taking(message):
            return "impossible", reason
        for other in [other for other in self.air.in_force if _slots(other)[0] in slots]:
            if other.number == message.number:  # one order to the whole team, which is kept once
                self.air.in_force.remove(other)
            else:
                self._end(other, "replaced")
        if message.order.intent != "resume":
            self.air.in_force.append(message)
        return "heard", None

    def _follow_up(self, message: Message, obstacles: Obstacles) -> None:
        """Reports an obstacle to an order in force, or its clearing, once it is still so at a later look."""
        progress = self.air.progress.setdefault(_slots(message)[0], Progress())
        if progress.fulfilled or self._own[message.rider].status > state.STOPPED:
            return
        if obstacles.is_attacking(message):
            progress.fulfilled, progress.obstacle = True, None
            self._report(message, "under-way")
        elif (obstacle := obstacles.to_carrying_out(message)) != progress.obstacle:
            progress.obstacle, progress.since_s = obstacle, self._time_s
        elif obstacle != progress.reported and self._time_s >= progress.since_s + tuning.HELD_UP_S:
            progress.reported = obstacle
            self._report(message, "held-up" if obstacle else "under-way", obstacle)

    def _end(self, message: Message, reason: Reason) -> None:
        """An attack whose zone has gone by without one ends with what prevented it."""
        self.air.in_force.remove(message)
        progress = self.air.progress.pop(_slots(message)[0], Progress())
        self._report(message, "ended", (progress.obstacle or reason) if reason == "zone-passed" else reason)

    def _apply(self) -> None:
        """Resets the team's rows to its plan, and then applies the orders in force."""
        squad, roles = self._squad, list(self._planned_roles)
        squad.doctrine = self._planned_doctrine
        for rider in self._own:
            rider.effort_order, rider.marked = state.NO_ORDER, NOBODY
            rider.zone_from_m = rider.zone_to_m = 0.0
        for message in self.air.in_force:
            order, rider = message.order, self._own[message.rider]
            if order.zone:
                rider.zone_from_m, rider.zone_to_m = order.zone.from_m, order.zone.to_m
            elif order.rival is not None:
                rider.marked = order.rival
            elif order.doctrine:
                squad.doctrine = DOCTRINES.index(order.doctrine)
            elif order.intent == "lead":
                roles[roles.index(state.LEADER)] = state.FREE
                roles[message.rider] = state.LEADER
            else:
                rider.effort_order = _EFFORTS[order.intent]
        for rider, role in zip(self._own, roles, strict=True):
            rider.role = role
        squad.leader = roles.index(state.LEADER)
        squad.contends = squad.doctrine != state.OFFENSIVE


def _slots(message: Message) -> list[str]:
    """The slots that a message fills. The leader and the doctrine are the team's; the rest, each rider's."""
    slot = SLOTS[message.order.intent]
    if slot in _TEAM_SLOTS:
        return [slot]
    return [f"{name} {message.rider}" for name in (_OWN_SLOTS if slot == "every" else (slot,))]
