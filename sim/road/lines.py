"""A stage's intermediate sprints and summits: who races for each, and the order in which they cross it.

The finish has its own judge. The table of lines ends with one that nobody reaches, and in a race with no
lines, that is all that it holds.
"""

from collections.abc import Sequence

from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.core.events import GATE, PRIME, LoggedEvent, announce_at
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.streams import draw
from sim.core.table import Table, fill_fields, table
from sim.road import saddle, state, tuning
from sim.road.setup import MOST_SCORERS, Line, Racer
from sim.road.stakes import main_group
from sim.road.state import Contest, Group, Rider
from sim.road.wheels.finish import kicks_sooner_m
from sim.road.wheels.state import Wheeler

_NEVER_M = 1e12


class Banner:
    """A line before the finish."""

    at_m: float
    summit: bool  # or else a sprint
    scorers: int
    crossed: int  # of those
    announced: int  # of those in turn


class Crossing:
    """One place at a line. Each line has MOST_SCORERS rows."""

    rider: int
    time_s: float


class Hunt:
    """A rider's race for the lines."""

    for_sprints: bool  # he races for their jersey
    for_summits: bool
    line: int  # the next that he will cross
    launch_m: float  # from it, if he is racing for it, or else 0
    company: int  # how many were with him then...
    easing_until_s: float  # ...and how long he will wait for them afterwards


def banners_of(lines: Sequence[Line]) -> Table[Banner]:
    lines = [line for line in lines if line.kind != "finish"]
    banners = table(Banner, len(lines) + 1)
    fields = {
        "at_m": [*(line.at_m for line in lines), _NEVER_M],
        "summit": [*(line.kind == "summit" for line in lines), False],
        "scorers": [*(line.scorers for line in lines), 0],
    }
    fill_fields(banners, fields)
    return banners


def hunts_of(racers: Sequence[Racer]) -> Table[Hunt]:
    """Whoever wears a jersey defends it, unless he has the overall to think of."""
    hunts = table(Hunt, len(racers))
    for field, jersey in (("for_sprints", "points"), ("for_summits", "mountains")):
        wants = [racer.aim == jersey or (racer.jersey == jersey and racer.aim == "stage") for racer in racers]
        fill_fields(hunts, {field: wants})
    return hunts


@kernel
def race_for_the_lines(
    contest: Contest, riders: Table[Rider], groups: Table[Group], banners: Table[Banner], hunts: Table[Hunt]
) -> None:
    """After the teams have decided: those who want the next line move up, sprint for it, and then ease."""
    main = main_group(groups[: contest.groups])
    for rider in riders:
        hunt = hunts[rider.index]
        banner = banners[hunt.line]
        to_line_m = banner.at_m - rider.distance_m
        if rider.status != state.RIDING or (to_line_m > tuning.LINE_FROM_M and hunt.easing_until_s == 0.0):
            continue
        group = groups[rider.group]
        regrouped = (
            group.riders >= hunt.company and hunt.easing_until_s - contest.time_s < tuning.LINE_EASING_S / 2
        )
        if contest.time_s >= hunt.easing_until_s or regrouped:
            hunt.easing_until_s = 0.0
        elif rider.mode == state.PULL and rider.rung == 0 and rider.effort_order == state.NO_ORDER:
            rider.mode = state.SIT
        if to_line_m > tuning.LINE_FROM_M or rider.mode == state.SPRINT:
            continue
        hunt.launch_m = 0.0
        if _wants(contest, rider, hunt, banner, group, rider.group < main):
            lasts_s = tuning.LINE_SPENDS * rider.reserve_j / (rider.sprint_w - rider.cp_w)
            hunt.launch_m = group.speed_mps * clamp(lasts_s, tuning.LINE_SPRINT_S[0], tuning.LINE_SPRINT_S[1])
            hunt.company = group.riders
            if rider.rung == 0:
                rider.place_wish = saddle.MOST_WISH
            if not rider.handed and to_line_m < hunt.launch_m + group.speed_mps * tuning.TICK_S:
                rider.mode, rider.launch_m = state.SPRINT, contest.distance_m - banner.at_m + hunt.launch_m


@kernel
def _wants(contest: Contest, rider: Rider, hunt: Hunt, banner: Banner, group: Group, escaped: bool) -> bool:
    """Whether he races for it: for its jersey, on the player's word, or for its own sake in a break."""
    if group.riders == 1 or group.first >= banner.scorers or reserve(rider) < tuning.LINE_RESERVE:
        return False
    hunter = hunt.for_summits if banner.summit else hunt.for_sprints
    if rider.rung > 0:
        told = rider.rung == saddle.ATTACK or (hunter and rider.rung >= saddle.FOLLOW_ATTACKS)
        return told and not rider.on_the_keys and rider.own_w == 0.0
    if rider.mode > state.PULL or rider.effort_order != state.NO_ORDER or rider.waits:
        return False
    fancies = draw(rider.tactics_key, -1 - hunt.line) < lerp(tuning.FANCIES_A_LINE, rider.aggression)
    return hunter or (fancies and escaped and banner.at_m < contest.finale_m)


@kernel
def time_in_ticks(
    contest: Contest,
    riders: Table[Rider],
    wheels: Table[Wheeler],
    banners: Table[Banner],
    crossings: Table[Crossing],
    hunts: Table[Hunt],
) -> None:
    """Times those who ride in ticks, where they stand on the road, before the clock moves on."""
    for rider in riders:
        while not rider.handed and rider.shown_m >= banners[hunts[rider.index].line].at_m:
            _cross(contest, rider, wheels, banners, crossings, hunts, rider.was_m, tuning.TICK_S)


@kernel
def time_on_wheels(
    contest: Contest,
    riders: Table[Rider],
    wheels: Table[Wheeler],
    file: Table[Slot],
    banners: Table[Banner],
    crossings: Table[Crossing],
    hunts: Table[Hunt],
    step_s: float,
) -> None:
    """Times those who are wheel by wheel, before the clock moves on, and starts any sprint that is due."""
    for slot in file:
        rider, hunt = riders[slot.body], hunts[slot.body]
        to_line_m = banners[hunt.line].at_m - rider.shown_m
        if to_line_m <= 0.0:
            _cross(contest, rider, wheels, banners, crossings, hunts, rider.before_m, step_s)
        elif hunt.launch_m > 0.0 and not rider.on_the_keys:
            body = wheels[slot.body]
            body.sprinting |= to_line_m < hunt.launch_m + kicks_sooner_m(body, wheels[body.head])


@kernel
def _cross(
    contest: Contest,
    rider: Rider,
    wheels: Table[Wheeler],
    banners: Table[Banner],
    crossings: Table[Crossing],
    hunts: Table[Hunt],
    from_m: float,
    step_s: float,
) -> None:
    """Gives him his place at the line that he has just crossed. Ties go by start number."""
    hunt = hunts[rider.index]
    banner, places = banners[hunt.line], crossings[hunt.line * MOST_SCORERS :]
    time_s = contest.time_s + step_s * clamp(
        (banner.at_m - from_m) / max(1e-9, rider.shown_m - from_m), 0.0, 1.0
    )
    place = banner.crossed
    while place > banner.announced and (time_s, rider.index) < (
        places[place - 1].time_s,
        places[place - 1].rider,
    ):
        place -= 1
        if place + 1 < banner.scorers:
            places[place + 1].rider, places[place + 1].time_s = places[place].rider, places[place].time_s
    if place < banner.scorers:
        places[place].rider, places[place].time_s = rider.index, time_s
    banner.crossed = min(banner.crossed + 1, banner.scorers)
    if contest.distance_m - banner.at_m > tuning.KITE_M:  # or his sprint may be for the finish
        rider.launch_m, wheels[rider.index].sprinting = 0.0, False
        rider.mode = state.SIT if rider.mode == state.SPRINT else rider.mode
    if hunt.launch_m > 0.0 and (banner.at_m < contest.finale_m or hunt.company >= tuning.BUNCH_RIDERS):
        hunt.easing_until_s = contest.time_s + tuning.LINE_EASING_S
        rider.rest_until_s = max(rider.rest_until_s, hunt.easing_until_s)
    hunt.line, hunt.launch_m = hunt.line + 1, 0.0


@kernel
def announce_crossings(
    contest: Contest, banners: Table[Banner], crossings: Table[Crossing], log: Table[LoggedEvent]
) -> None:
    """Logs each place that the clock has reached, and that nobody can therefore still take."""
    for line in range(len(banners) - 1):
        banner = banners[line]
        while banner.announced < banner.crossed:
            crossing = crossings[line * MOST_SCORERS + banner.announced]
            if crossing.time_s > contest.time_s:
                break
            announce_at(
                contest, log, crossing.time_s, GATE if banner.announced else PRIME, crossing.rider, line
            )
            banner.announced += 1
