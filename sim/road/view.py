"""What can be seen of a road race, exactly: for replays, exports and the lab."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.bunch.roadway import Point
from sim.core.events import NOBODY
from sim.core.race import Columns, View
from sim.core.table import Table, as_array
from sim.core.trace import Trace, check_ranges, with_columns
from sim.road import state, tuning
from sim.road.start import Tables

Column = NDArray[np.float64]
SEEN = -1.0  # the age of what is in sight
IN_TICKS, UPRIGHT, FALLEN = range(3)
_BOXED_M = 0.3  # less room than this, and a side is shut


class RoadColumns(NamedTuple):
    """A view's columns, each with a value for every rider."""

    distance_m: Column  # of his front tyre; NaN if he is unaccounted for
    speed_mps: Column
    power_w: Column
    reserve_j: Column
    glycogen: Column
    cp_w: Column
    draft: Column
    offset_m: Column  # to the right of the centre line
    # Zero unless he is wheel by wheel. `Member` says what each is.
    yaw_rad: Column  # his heading against the road's, positive to the right
    across_mps2: Column
    standing: Column
    tuck: Column
    reach_m: Column
    aim_m: Column
    grip_along: Column
    grip_across: Column
    # Never interpolated:
    mode: Column
    status: Column
    dropped: Column  # he has emptied his reserve, and is held to CP
    role: Column
    feeling: Column
    day_form: Column  # an index into FORMS
    age_s: Column  # how old the news of him is, or SEEN
    saddled: Column  # 1 for the player's rider
    train: Column  # his place in his team's lead-out train, from 1 at its front; 0 if he is in none
    wheel_by_wheel: Column  # IN_TICKS, UPRIGHT or FALLEN
    rung: Column
    wheel: Column  # whom he follows, or would; NOBODY in ticks
    following: Column
    boxed: Column
    rising: Column
    shut: Column  # the player's shut sides: 1 for the left and 2 for the right


COLUMNS = Columns(RoadColumns._fields, smooth=RoadColumns._fields.index("mode"))
LEGS = ("power_w", "reserve_j", "glycogen", "cp_w", "draft", "dropped")
_OF_RIDERS = ("speed_mps", *LEGS, "mode", "status", "role", "feeling")
_OF_WHEELS = (
    *("speed_mps", "across_mps2", "standing", "tuck", "reach_m", "aim_m", "grip_along", "grip_across"),
    *("rung", "wheel", "following", "boxed", "rising", "cp_w"),
)


def field_in(view: View) -> RoadColumns:
    if view.columns != COLUMNS:  # as an older trace names it
        names = tuple("wheel_by_wheel" if name == "last_km" else name for name in view.columns.names)
        view = with_columns(view._replace(columns=view.columns._replace(names=names)), COLUMNS)
    return RoadColumns(*view.values.T)


def form_grade(form: Column | float) -> NDArray[np.intp]:
    """The index in FORMS of a known form. It is rounded as a result rounds it, so that both agree."""
    return np.asarray(1 + np.searchsorted(tuning.FORMS_FROM, np.round(form, 3), "right"))


def exact_view(tables: Tables, road: Table[Point]) -> View:
    contest, riders = tables.contests[0], as_array(tables.riders)
    values = np.zeros((len(RoadColumns._fields), len(riders)))
    field = RoadColumns(*values)
    for name in _OF_RIDERS:
        getattr(field, name)[:] = riders[name]
    field.age_s[:], field.wheel[:] = SEEN, NOBODY
    field.day_form[:] = form_grade(riders["felt_form"]) * (riders["felt_s"] >= tuning.LEGS_KNOWN_S)
    if contest.saddled != NOBODY:
        field.saddled[contest.saddled] = 1
    # Those in ticks have already ridden all of this one.
    left = (1 - contest.fine_steps / tuning.FINE_STEPS_PER_TICK) % 1 * ~riders["handed"]
    field.distance_m[:] = riders["shown_m"] + left * (riders["was_m"] - riders["shown_m"])
    field.offset_m[:] = riders["offset_m"] + left * (riders["was_offset_m"] - riders["offset_m"])
    if contest.won_s:
        rolling = (riders["status"] == state.FINISHED) & (riders["shown_m"] > riders["was_m"])
        field.speed_mps[rolling] = riders["finish_mps"][rolling]
    if riders["cars_behind"].any():
        cars = np.zeros(len(tables.squads))
        working = (riders["cars_behind"] > 0) & ~riders["sat_up"]
        np.maximum.at(cars, riders["team"], riders["cars_behind"] * working)
        towed = (riders["cars_behind"] == 0) & (riders["car_ahead"] != NOBODY) & (cars[riders["team"]] > 0)
        field.train[:] = (working | towed) * (1 + cars[riders["team"]] - riders["cars_behind"])
    if contest.handed:
        _add_the_wheels(field, tables, road)
    return View(float(contest.time_s), COLUMNS, values.T)


def _add_the_wheels(field: RoadColumns, tables: Tables, road: Table[Point]) -> None:
    contest, handed = tables.contests[0], as_array(tables.riders)["handed"]
    wheels, points = as_array(tables.wheels), as_array(road)
    for name in _OF_WHEELS:
        np.copyto(getattr(field, name), wheels[name], where=handed)
    field.wheel_by_wheel[:] = handed * (UPRIGHT + wheels["fallen"])
    field.mode[handed & (wheels["kicking_s"] > 0.5)] = state.SPRINT
    field.mode[handed & wheels["swinging_off"] & (field.mode != state.PULL)] = state.DROP_BACK
    along = np.clip(wheels["distance_m"] / road[1].distance_m, 0, len(points) - 1)
    near = np.minimum(along.astype(int), len(points) - 2)
    east, north = (
        points[name][near] + (along - near) * (points[name][near + 1] - points[name][near])
        for name in ("east", "north")
    )
    sine, cosine = (
        wheels["east"] * north - wheels["north"] * east,
        wheels["east"] * east + wheels["north"] * north,
    )
    half = sine / np.maximum(0.1, 1 + cosine)  # the tangent of half the angle
    field.yaw_rad[:] = handed * 2 * half / (1 + 0.28 * half * half)
    if contest.saddled != NOBODY and handed[contest.saddled]:
        body = tables.wheels[contest.saddled]
        field.shut[contest.saddled] = (body.room_left_m < _BOXED_M) + 2 * (body.room_right_m < _BOXED_M)


def check_trace(trace: Trace, riders: int) -> None:
    ranges = {
        "distance_m": (-1e4, 1.1e6),
        "speed_mps": (0, 60),
        "offset_m": (-100, 100),
        "rung": (0, 9),
        "wheel": (NOBODY, riders - 1),
        "mode": (0, state.DROP_BACK),
        "status": (0, state.CRASHED_OUT),
        "role": (0, state.DOMESTIQUE),
        "feeling": (0, len(state.FEELINGS) - 1),
        "day_form": (0, len(state.FORMS) - 1),
    }
    check_ranges(trace, riders, ranges)
