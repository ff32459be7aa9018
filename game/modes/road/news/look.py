"""What a commentator is shown of a road race at one moment, and what he says of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from sim.core.events import Event
from sim.road import tuning
from sim.road.view import SEEN, RoadColumns

Matter = Literal["attacks", "team", "race", "road", "radio", "bars"]
NOTABLE = 10  # seeded this high, a rival's fortunes are news


class Remark(NamedTuple):
    text: str
    matter: Matter | None = None  # None is for the feed alone
    turning_point: bool = False
    at_m: float | None = None  # where it happened, if not where the player is
    advice: str = ""


class Look(NamedTuple):
    time_s: float
    field: RoadColumns
    situation: Situation
    route: Route
    you: int
    events: Sequence[Event]  # since the last look
    on_a_tick: bool

    @property
    def start_list(self) -> StartList:
        return self.situation.start_list

    @property
    def shows_the_main_group(self) -> bool:
        """Whether it is in sight or just reported, in a race that is not yet sprinting."""
        situation = self.situation
        if not (self.on_a_tick and situation.groups) or situation.finished:
            return False
        sprinting = situation.groups[0].front_m > self.route.distance_m - tuning.KITE_M
        return situation.groups[situation.main].is_current and not sprinting

    @property
    def shows_the_race(self) -> bool:
        """Whether the leaders are known too. Between bulletins, one of them may have slipped away unseen."""
        if not (self.shows_the_main_group and self.situation.is_current):
            return False
        has_a_witness = (self.situation.numbers[self.start_list.own] == 0).any()
        is_reported = self.time_s % (tuning.BULLETIN_TICKS * tuning.TICK_S) == 0
        return bool(has_a_witness or is_reported or (self.field.age_s == SEEN).all())

    @property
    def in_the_finale(self) -> bool:
        groups = self.situation.groups
        return not groups or groups[self.situation.main].front_m > self.route.reading.finale_from_m


Commentator = Callable[[Look], Iterable[Remark]]
