"""What a snapshot holds of a road race, and the checks that make one safe to ride on from."""

import numpy as np
from msgspec.structs import replace

from sim.bunch.peloton.view import member_ranges
from sim.core.checks import require_between
from sim.core.events import NOBODY, LoggedEvent
from sim.core.snapshot import (
    CLOCK_FIXED,
    CLOCK_RANGES,
    Ranges,
    SavedTable,
    SavedTables,
    Snapshot,
    decode_snapshot,
)
from sim.core.table import as_array, by_field, table
from sim.road import state, tuning
from sim.road.formation import form_up
from sim.road.groups import form_groups, sort_by_distance
from sim.road.orders import Airwaves, Message, Report, check_order
from sim.road.perception import look_around
from sim.road.saddle import MOST_WISH, OWN_POWER_W, RUNGS
from sim.road.setup import RoadSetup
from sim.road.start import SAME_ON_WHEELS, Tables, line_up
from sim.road.wheels.handover import choose_groups

_DISTANCE_M = (-1e4, 1.1e6)
_SKILLS = ("cobbles", "gravel", "descending", "positioning", "handling", "acclimatised", "tactics")
# Facts of the setup, which are never saved
_OF_THE_COURSE = ("distance_m", "stretch_m", "toil", "break_size", "best_favour", "usual_form", "staged")
_OF_THE_START_LIST = (
    *("rank", "favour", "kick", "paper_hope", "on_the_flat", "is_a_rouleur", "races_on_time", "hunts_points"),
)


class RoadSnapshot(Snapshot, frozen=True):
    radio: Airwaves | None
    last_saddled: int | None


def saved_tables(tables: Tables) -> SavedTables:
    count = len(tables.riders)
    a_rider, a_count = (0, count - 1), (0, count)
    contest_ranges = {
        **CLOCK_RANGES,
        **dict.fromkeys(("racing", "groups", "handed"), a_count),
        **dict.fromkeys(("end_s", "bulletin_s"), (0, 1e7)),
        **dict.fromkeys(("push", "steer"), (-1, 1)),
        "steps": (1, 1e7),
        "bulletin_groups": (0, len(tables.bulletin)),
        "fine_steps": (0, tuning.FINE_STEPS_PER_TICK - 1),
    }
    group_ranges = {
        **dict.fromkeys(("first", "riders"), a_count),
        "front_m": _DISTANCE_M,
        "speed_mps": (0, 60),
        "stretch": (0, len(tables.stretches) - 1),
    }
    wheeler_ranges = {
        **member_ranges(count, tables.contests[0].distance_m),
        **dict.fromkeys(("pacer", "attacker"), (NOBODY, count - 1)),
        **dict.fromkeys(("effort_w", "cp_w"), (0, 1e4)),
        "sharing": a_count,
    }
    squad_ranges = {"doctrine": (0, state.FINALE), "call": (0, state.WAIT)}
    return SavedTables(
        contests=SavedTable(tables.contests, (*CLOCK_FIXED, *_OF_THE_COURSE), contest_ranges),
        riders=SavedTable(
            tables.riders, ("index", "team", "pecking", *_OF_THE_START_LIST), _rider_ranges(count)
        ),
        squads=SavedTable(
            tables.squads, ("first", "riders", "zones", "daring", "patience", "pride"), squad_ranges
        ),
        order=SavedTable(tables.order, ranges={"index": a_rider}),
        members=SavedTable(tables.members, ranges={"index": a_rider}),
        groups=SavedTable(tables.groups, ranges=group_ranges),
        bulletin=SavedTable(tables.bulletin, ranges=group_ranges),
        wheels=SavedTable(tables.wheels, SAME_ON_WHEELS, wheeler_ranges),
        file=SavedTable(tables.file, ranges={"body": a_rider}),
        ledger=SavedTable(tables.ledger),
        company=SavedTable(tables.company),
        banners=SavedTable(tables.banners, ("at_m", "summit", "scorers")),
        crossings=SavedTable(tables.crossings, ranges={"rider": a_rider}),
        hunts=SavedTable(
            tables.hunts, ("for_sprints", "for_summits"), {"line": (0, len(tables.banners) - 1)}
        ),
    )


def read_snapshot(setup: RoadSetup, snapshot: bytes) -> tuple[RoadSnapshot, Tables]:
    """Returns it decoded, and new tables in its state, or raises ValueError. It loads no kernel."""
    stored, tables = decode_snapshot(snapshot, RoadSnapshot), line_up(setup)
    is_older = "wheels" not in stored.tables and "shown_m" not in stored.tables.get("riders", {})
    saved_tables(tables).load(stored.tables)
    if is_older:
        _bring_up_to_date(tables)
    _check_the_player(setup, stored, int(tables.contests[0].saddled))
    _check_the_field(tables)
    if not all(0 <= banner.announced <= banner.crossed <= banner.scorers for banner in tables.banners):
        raise ValueError("its lines have given more places than they have")
    if tables.contests[0].bars and tables.contests[0].saddled == NOBODY:
        raise ValueError("its player holds the bars from the car")
    if tables.contests[0].fine_steps:
        _check_the_groups(tables)
    else:
        _regroup(tables)
    return stored, tables


def _bring_up_to_date(tables: Tables) -> None:
    """Before model 5 there was no formation, and the last kilometre had a bunch model of 16 steps a second.

    Its riders coast to the end of the tick, short of the line, and are handed over again from there.
    """
    contest, riders = tables.contests[0], as_array(tables.riders)
    left_s = -contest.fine_steps / 16 % tuning.TICK_S
    racing = riders["handed"] & (riders["status"] == state.RIDING)
    if racing.any():
        room_m = contest.distance_m - 1 - riders["distance_m"][racing].max()
        riders["distance_m"][racing] += np.minimum(room_m, left_s * riders["speed_mps"][racing].mean())
    riders["finishing"], riders["handed"], riders["shown_m"] = racing, False, riders["distance_m"]
    contest.time_s += left_s
    contest.steps += left_s > 0
    contest.finish_called, contest.handed, contest.fine_steps = contest.kite_passed, 0, 0
    contest.wheels_until_s = contest.time_s + tuning.RUN_OUT_S if racing.any() else 0.0
    sort_by_distance(contest, tables.riders, tables.order)
    form_up(contest, tables.riders, tables.stretches, tables.order, tables.lanes, table(LoggedEvent, 1), True)


def _rider_ranges(count: int) -> Ranges:
    return {
        **dict.fromkeys((*_SKILLS, "aggression", "glycogen", "place_luck"), (0, 1)),
        **dict.fromkeys(("flat_cp_w", "hills_cp_w", "mountain_cp_w", "sprint_w"), (10, 5000)),
        **dict.fromkeys(("distance_m", "before_m", "shown_m", "was_m"), _DISTANCE_M),
        **dict.fromkeys(("marked", "group", "shadowing", "car_ahead"), (NOBODY, count - 1)),
        **dict.fromkeys(("offset_m", "was_offset_m"), (-100, 100)),
        **dict.fromkeys(("form", "felt_form"), (0, 10)),
        "hope": (0, 1e6),
        "shadowed_mode": (NOBODY, state.DROP_BACK),
        "cars_behind": (0, tuning.TRAIN_RIDERS),
        "own_w": (0, OWN_POWER_W[1]),
        "mass_kg": (10, 200),
        "drag_area_m2": (0.05, 2),
        "full_reserve_j": (1, 1e6),
        "full_glycogen_j": (1, 1e9),
        "recovery": (0, 10),
        "speed_mps": (0, 60),
        "cp_w": (1, 5000),
        "intensity": (0, 100),  # the player may ask a weak rider for the most of OWN_POWER_W
        "rolling": (0, 1),
        "reserve_j": (0, 1e6),
        "place": (0, count - 1),
        "falls": (0, 1e6),
        "status": (0, state.CRASHED_OUT),
        "mode": (0, state.DROP_BACK),
        "role": (0, state.DOMESTIQUE),
        "feeling": (0, len(state.FEELINGS) - 1),
        "rung": (0, len(RUNGS)),
        "place_wish": (-MOST_WISH, MOST_WISH),
    }


def _check_the_player(setup: RoadSetup, stored: RoadSnapshot, saddled: int) -> None:
    if saddled not in (NOBODY, *setup.own) or stored.last_saddled not in (None, *setup.own):
        raise ValueError("its player rides for another team")
    if air := stored.radio:
        messages: list[Message | Report] = [*air.in_transit, *air.in_force, *air.reports]
        for message in messages:
            check_order(replace(message.order, to=(message.rider,)), setup)
            check_order(message.order, setup)


def _check_the_field(tables: Tables) -> None:
    """Checks that the riders' rows agree with the lists and counts that kernels find them by."""
    contest, riders = tables.contests[0], by_field(tables.riders)
    for squad in tables.squads:
        require_between("leader", squad.leader, 0, squad.riders - 1)
    for reported in riders["bulletin_group"]:
        require_between("bulletin_group", reported, NOBODY, contest.bulletin_groups - 1)

    listed = by_field(tables.order)["index"][: contest.racing]
    racing = {index for index, status in enumerate(riders["status"]) if status <= state.STOPPED}
    # A rider whose race has just ended may stay listed until the tick does.
    left_over = set() if contest.fine_steps else set(listed) - racing
    if len(set(listed)) != len(listed) or not racing <= set(listed) or left_over:
        raise ValueError("its riders on the road are not those still racing")

    in_file = sorted(by_field(tables.file)["body"][: contest.handed])
    handed = [index for index, is_handed in enumerate(riders["handed"]) if is_handed]
    if in_file != handed or (contest.fine_steps and not handed):
        raise ValueError("its riders who are wheel by wheel are not those who were handed over")


def _check_the_groups(tables: Tables) -> None:
    """Within a tick, riders have moved since the groups were formed, so the stored ones are used."""
    members, first = by_field(tables.members)["index"], 0
    group_of: dict[int, int] = {}
    for index, group in enumerate(tables.groups[: tables.contests[0].groups]):
        if group.first != first or group.riders < 1 or group.speed_mps < 1:
            raise ValueError("its groups are not ones that riders could form")
        first += group.riders
        group_of |= dict.fromkeys(members[group.first : first], index)
    if len(group_of) != first:
        raise ValueError("its groups must hold no rider twice")
    for index, rider in enumerate(tables.riders):
        seen_by_his_team = index in group_of and tables.groups[group_of[index]].seen_by >> rider.team & 1
        if rider.status == state.RIDING and not (seen_by_his_team and rider.group == group_of[index]):
            raise ValueError("its riders are not in their groups")


def _regroup(tables: Tables) -> None:
    """Between ticks, the groups and who can see them follow from where the riders are."""
    contest = tables.contests[0]
    form_groups(contest, tables.riders, tables.stretches, tables.order, tables.members, tables.groups)
    choose_groups(contest, tables.riders, tables.members, tables.groups)
    contest.steps -= 1  # repeats the last tick's look, which changes nothing else
    look_around(contest, tables.riders, tables.members, tables.groups, tables.bulletin)
    contest.steps += 1
