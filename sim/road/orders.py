"""What a director can say on the radio, and what becomes of it."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from sim.core.checks import Checked, require_between, require_one_of
from sim.road.setup import DOCTRINES, RoadSetup, Zone

# Each intent's slot. An order replaces only the one in its own slot.
SLOTS = {
    "chase": "effort",
    "save": "effort",
    "protect": "effort",
    "attack": "attack",
    "mark": "mark",
    "lead": "leader",
    "doctrine": "doctrine",
    "resume": "every",
}
SACRIFICES = ("chase", "save", "protect")

# An order that was heard is "held-up" while it is not being carried out, and "under-way" once it is again.
Fate = Literal[
    "sent", "heard", "held-up", "under-way", "refused", "too-late", "impossible", "duplicate", "ended"
]
Reason = Literal[
    "ambition",  # he refuses
    "overtaken",  # a later order arrived first
    "replaced",
    "point-reached",
    "gap-reached",
    "zone-passed",
    "out",  # of the race
    "finished",
    "stopped",
    "saddled",  # the player rides him
    "empty",
    "tired",
    "resting",  # after an attack
    "alone",
    "at-the-front",  # of the race, with nobody to chase
    "attacking",
    "following",
    "waiting",  # for his leader, or towing him
    "returning",  # through the cars
    "in-the-train",
    "rival-ahead",
    "rival-gone",  # anywhere else
    "is-the-leader",
    "leader-ahead",
    "leader-out",
    "mate-ahead",
    "left-to-others",  # the staff will not chase
    "no-helpers",
    "no-lead-out",
]
_NATURAL_ENDS = ("replaced", "point-reached", "gap-reached", "zone-passed", "out", "finished")


class Order(Checked, frozen=True, tag=True):
    """A radio order. It lasts until it is replaced, unless one of the `until` fields ends it."""

    intent: str
    to: tuple[int, ...]  # riders, by their place in the team; for `lead`, the new leader
    zone: Zone | None = None  # to attack in
    rival: int | None = None  # to mark, by his place in the start list
    doctrine: str | None = None
    until_m: float | None = None
    until_gap_under_s: float | None = None  # to the front of the race, as the team knows it
    until_gap_over_s: float | None = None  # from the front group back to the next

    def __post_init__(self) -> None:
        require_one_of("intent", self.intent, SLOTS)
        require_between("the number of recipients", len(set(self.to)), 1, 1 if self.intent == "lead" else 99)
        for intent, detail in (("attack", "zone"), ("mark", "rival"), ("doctrine", "doctrine")):
            if (getattr(self, detail) is None) == (self.intent == intent):
                raise ValueError(f"{detail} goes with the intent {intent}, and with no other")
        if self.doctrine is not None:
            require_one_of("doctrine", self.doctrine, DOCTRINES)


def check_order(order: Order, setup: RoadSetup) -> None:
    if not all(0 <= rider < len(setup.own) for rider in order.to):
        raise ValueError("an order can go only to the team's own riders")
    if order.rival is not None and (order.rival in setup.own or not 0 <= order.rival < len(setup.racers)):
        raise ValueError("only a rider of another team can be marked")


class Message(Struct, frozen=True):
    """One order on its way to one rider, or in force."""

    number: int  # of the order, counted from the start
    order: Order
    rider: int
    arrives_s: float

    def says_the_same(self, order: Order) -> bool:
        return replace(self.order, to=order.to) == order


class Report(Struct, frozen=True):
    """What became of an order for one rider, and when."""

    time_s: float
    number: int
    rider: int
    fate: Fate
    order: Order
    reason: Reason | None = None  # if it is refused, too late, impossible, held up or ended

    @property
    def is_a_setback(self) -> bool:
        """Whether the order is not being acted on, or has ended without the attack that it asked for."""
        if self.fate == "ended":
            return self.reason not in (None, *_NATURAL_ENDS)
        return self.fate in ("refused", "too-late", "impossible", "held-up")


class Progress(Struct):
    """How an order in force is going, for one rider."""

    obstacle: Reason | None = None
    since_s: float = 0.0  # when that arose, or cleared
    reported: Reason | None = None
    fulfilled: bool = False  # he has made the attack that it asks for


class Airwaves(Struct):
    """The whole state of a team's radio."""

    orders: int = 0
    in_transit: list[Message] = field(default_factory=list)
    in_force: list[Message] = field(default_factory=list)
    latest: dict[str, int] = field(default_factory=dict)  # the last order to reach each slot
    reports: list[Report] = field(default_factory=list)
    progress: dict[str, Progress] = field(default_factory=dict)  # of the order in force in each slot
