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

Fate = Literal["sent", "heard", "refused", "too-late", "impossible", "duplicate", "ended"]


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


class Airwaves(Struct):
    """The whole state of a team's radio."""

    orders: int = 0
    in_transit: list[Message] = field(default_factory=list)
    in_force: list[Message] = field(default_factory=list)
    latest: dict[str, int] = field(default_factory=dict)  # the last order to reach each slot
    reports: list[Report] = field(default_factory=list)
