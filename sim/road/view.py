"""What can be seen of a road race, exactly: for replays, exports and the lab."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.core.events import NOBODY
from sim.core.race import Columns, View
from sim.core.table import as_array
from sim.core.trace import Trace, check_ranges, with_columns
from sim.road import state, tuning
from sim.road.start import Tables

Column = NDArray[np.float64]
SEEN = -1.0  # the age of what is in sight
IN_TICKS, UPRIGHT, FALLEN = range(3)
_ROLL_OUT_M = 120.0
_BOXED_M = 0.3  # less room than this, and a side is shut


class RoadColumns(NamedTuple):
    """A view's columns, each with a value for every rider."""

    distance_m: Column  # NaN if he is unaccounted for
    speed_mps: Column
    power_w: Column
    reserve_j: Column
    glycogen: Column
    cp_w: Column
    draft: Column
    kick: Column
    offset_m: Column
    # Never interpolated:
    mode: Column
    status: Column
    role: Column
    feeling: Column
    age_s: Column  # how old the news of him is, or SEEN
    saddled: Column  # 1 for the player's rider
    last_km: Column  # IN_TICKS, UPRIGHT or FALLEN
    wheel: Column  # for the player's rider in the last kilometre: whom he follows...
    shut: Column  # ...and his shut sides: 1 for the left and 2 for the right


COLUMNS = Columns(RoadColumns._fields, smooth=RoadColumns._fields.index("mode"))
LEGS = ("power_w", "reserve_j", "glycogen", "cp_w", "draft", "kick")
_OF_RIDERS = (*RoadColumns._fields[:7], "mode", "status", "role", "feeling")


def field_in(view: View) -> RoadColumns:
    return RoadColumns(*with_columns(view, COLUMNS).values.T)


def exact_view(tables: Tables) -> View:
    contest, riders = tables.contests[0], as_array(tables.riders)
    values = np.zeros((len(RoadColumns._fields), len(riders)))
    field = RoadColumns(*values)
    for name in _OF_RIDERS:
        getattr(field, name)[:] = riders[name]
    field.age_s[:], field.wheel[:] = SEEN, NOBODY
    if contest.saddled != NOBODY:
        field.saddled[contest.saddled] = 1
    if contest.kite_passed or contest.won_s:
        _add_the_finish(field, tables)
    return View(float(contest.time_s), COLUMNS, values.T)


def _add_the_finish(field: RoadColumns, tables: Tables) -> None:
    contest = tables.contests[0]
    riders, bodies = as_array(tables.riders), as_array(tables.bodies)
    if contest.fine_steps:  # the others have already ridden this tick
        unridden_s = tuning.TICK_S - contest.fine_steps * tuning.FINE_STEP_S
        field.distance_m[:] -= field.speed_mps * unridden_s
    home = riders["status"] == state.FINISHED
    past_m = np.minimum((contest.time_s - riders["finish_s"]) * riders["finish_mps"], _ROLL_OUT_M)
    field.distance_m[home] = contest.distance_m + past_m[home]
    field.speed_mps[home] = (riders["finish_mps"] * (past_m < _ROLL_OUT_M))[home]
    handed = riders["handed"]
    for name in ("distance_m", "speed_mps", "offset_m", "kick"):
        getattr(field, name)[handed] = bodies[name][handed]
    field.last_km[handed] = UPRIGHT + bodies["fallen"][handed]
    field.mode[handed] = np.where(bodies["kicking_s"] > 0.5, state.SPRINT, state.SIT)[handed]
    if contest.saddled != NOBODY and handed[contest.saddled]:
        body = tables.bodies[contest.saddled]
        field.wheel[contest.saddled] = body.wheel
        field.shut[contest.saddled] = (body.room_left_m < _BOXED_M) + 2 * (body.room_right_m < _BOXED_M)


def check_trace(trace: Trace, riders: int) -> None:
    ranges = {
        "distance_m": (-1e4, 1.1e6),
        "speed_mps": (0, 60),
        "offset_m": (-10, 10),
        "wheel": (NOBODY, riders - 1),
        "mode": (0, state.DROP_BACK),
        "status": (0, state.CRASHED_OUT),
        "role": (0, state.DOMESTIQUE),
        "feeling": (0, len(state.FEELINGS) - 1),
    }
    check_ranges(trace, riders, ranges)
