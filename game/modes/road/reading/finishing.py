"""The order of a road race at one moment: of those who are home, and of those who are still on the road."""

from collections.abc import Sequence

import numpy as np

from sim.core.events import Event
from sim.road import state
from sim.road.view import RoadColumns


def finishes_in(events: Sequence[Event]) -> list[Event]:
    """The winner's first."""
    return sorted(event for event in events if event.kind == "finish")


def running_order(field: RoadColumns, events: Sequence[Event]) -> tuple[list[int], list[Event]]:
    """Everyone who is accounted for, from the winner back, and the finishes of those who are home."""
    is_home = field.status == state.FINISHED
    finishes = [each for each in finishes_in(events) if is_home[each.rider]] if is_home.any() else []
    racing = np.flatnonzero((field.status <= state.STOPPED) & np.isfinite(field.distance_m))
    on_the_road = racing[np.argsort(-field.distance_m[racing], kind="stable")].tolist()
    return [each.rider for each in finishes] + on_the_road, finishes
