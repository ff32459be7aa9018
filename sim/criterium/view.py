"""What can be seen of a criterium."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.bunch.peloton.view import FLAGS, SMOOTH, member_ranges
from sim.core.race import Columns, View
from sim.core.table import columns
from sim.core.trace import Trace, check_ranges, with_columns
from sim.criterium.setup import CriteriumSetup
from sim.criterium.start import Tables
from sim.criterium.state import PULLED_OUT, TASKS

Column = NDArray[np.float64]


class Field(NamedTuple):
    """A view's columns, each with a value for every rider. `Member` and `Rider` say what each one is."""

    distance_m: Column  # of his front tyre, along the setup's `road`, without his throw
    speed_mps: Column
    x_m: Column
    y_m: Column
    elevation_m: Column
    east: Column
    north: Column
    offset_m: Column
    aim_m: Column
    across_mps2: Column
    standing: Column
    tuck: Column
    crank_turns: Column
    reach_m: Column
    power_w: Column
    reserve_j: Column
    shelter: Column
    grip_along: Column
    grip_across: Column
    # Never interpolated:
    rung: Column
    wheel: Column
    following: Column
    boxed: Column
    fallen: Column
    rising: Column
    dropped: Column
    task: Column
    status: Column
    shown: Column
    position: Column
    finish_s: Column
    primes: Column


COLUMNS = Columns(Field._fields, smooth=len(SMOOTH))
assert COLUMNS.names[: len(SMOOTH) + len(FLAGS)] == SMOOTH + FLAGS


def view_of(tables: Tables) -> View:
    return View(float(tables.contests[0].time_s), COLUMNS, columns(tables.riders, COLUMNS.names))


def field_in(view: View) -> Field:
    return Field(*with_columns(view, COLUMNS).values.T)


def rider_ranges(setup: CriteriumSetup) -> dict[str, tuple[float, float]]:
    """What a trace or a snapshot may hold."""
    count = len(setup.entrants)
    own = {
        "task": (0, len(TASKS) - 1),
        "status": (0, PULLED_OUT),
        "position": (1, count),
        "marked": (-1, count - 1),
    }
    return member_ranges(count, setup.road.length_m) | own


def check_trace(trace: Trace, setup: CriteriumSetup) -> None:
    check_ranges(trace, len(setup.entrants), rider_ranges(setup))
