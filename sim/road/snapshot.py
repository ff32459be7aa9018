"""A race between two ticks, by field name, so that it can resume after the model has changed."""

from typing import Any, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from sim.bunch.body import Ribbon
from sim.core.checks import require_between
from sim.core.events import NOBODY
from sim.core.table import by_field, fill_fields
from sim.road import state, tuning
from sim.road.groups import form_groups
from sim.road.orders import Airwaves, Message, Report, check_order
from sim.road.perception import look_around
from sim.road.saddle import MOST_WISH, RUNGS
from sim.road.setup import RoadSetup
from sim.road.start import Tables, line_up

_LASTING = ("contests", "riders", "squads", "order", "bulletin", "bodies", "ledger", "company")
# The setup gives these, or they are empty between ticks.
_NOT_STORED = {
    "contests": (
        *get_type_hints(Ribbon).keys() - {"time_s", "steps", "pair_count"},
        "distance_m",
        "stretch_m",
        "handed",
        "fine_steps",
    ),
    "riders": ("index", "team", "pecking", "handed", "stricken"),
    "squads": ("first", "riders", "zones"),
    "bodies": ("index", "mass_kg", "drag_area_m2", "strength", "wake_size", "motorised"),
}


class Snapshot(Struct, frozen=True):
    tables: dict[str, dict[str, list[Any]]]
    radio: Airwaves | None
    last_saddled: int | None


def store(tables: Tables) -> dict[str, dict[str, list[Any]]]:
    return {name: _stored(name, by_field(getattr(tables, name))) for name in _LASTING}


def tables_of(setup: RoadSetup, snapshot: Snapshot) -> Tables:
    """Raises ValueError for a state that kernels, which check no index, could not safely ride."""
    tables, stored = line_up(setup), snapshot.tables
    try:
        for name in _LASTING:
            fill_fields(getattr(tables, name), _stored(name, stored.get(name, {})))
    except (TypeError, OverflowError) as error:
        raise ValueError("its state holds a value of the wrong kind") from error
    _check(tables)
    contest = tables.contests[0]
    if (
        not {int(contest.saddled), snapshot.last_saddled} <= {NOBODY, None, *setup.own}
        or snapshot.last_saddled == NOBODY
    ):
        raise ValueError("its player rides for another team")
    if air := snapshot.radio:
        messages: list[Message | Report] = [*air.in_transit, *air.in_force, *air.reports]
        for message in messages:
            check_order(replace(message.order, to=(message.rider,)), setup)
            check_order(message.order, setup)
    form_groups(contest, tables.riders, tables.stretches, tables.order, tables.members, tables.groups)
    contest.steps -= 1  # looking again at the same instant changes nothing
    look_around(contest, tables.riders, tables.members, tables.groups, tables.bulletin)
    contest.steps += 1
    return tables


def _stored(name: str, fields: dict[str, list[Any]]) -> dict[str, list[Any]]:
    return {field: values for field, values in fields.items() if field not in _NOT_STORED.get(name, ())}


def _check(tables: Tables) -> None:
    contest, riders, last = tables.contests[0], by_field(tables.riders), len(tables.riders) - 1
    require_between("steps", contest.steps, 1, 1e7)
    require_between("time_s", contest.time_s, 0, contest.end_s)
    require_between("end_s", contest.end_s, 0, 1e7)
    require_between("saddled", contest.saddled, NOBODY, last)
    require_between("bulletin_groups", contest.bulletin_groups, 0, len(tables.bulletin))
    for body in tables.bodies:
        require_between("drift_mps", body.drift_mps, -10, 10)
    for squad in tables.squads:
        require_between("leader", squad.leader, 0, squad.riders - 1)
        require_between("doctrine", squad.doctrine, 0, state.FINALE)
    for field, low, high in (
        ("distance_m", -1e4, 1.1e6),
        ("speed_mps", 0, 60),
        ("mass_kg", 10, 200),
        ("full_reserve_j", 1, 1e6),
        ("falls", 0, 1e6),
        ("status", 0, state.CRASHED_OUT),
        ("mode", 0, state.DROP_BACK),
        ("role", 0, state.DOMESTIQUE),
        ("feeling", 0, len(state.FEELINGS) - 1),
        ("rung", 0, len(RUNGS)),
        ("place_wish", -MOST_WISH, MOST_WISH),
        ("marked", NOBODY, last),
        ("bulletin_group", NOBODY, tuning.BULLETIN_GROUPS),
    ):
        for value in riders[field]:
            require_between(field, value, low, high)
    on_the_road = [index for index, status in enumerate(riders["status"]) if status <= state.STOPPED]
    if (
        contest.racing != len(on_the_road)
        or sorted(by_field(tables.order)["index"][: contest.racing]) != on_the_road
    ):
        raise ValueError("its riders on the road are not those still racing")
