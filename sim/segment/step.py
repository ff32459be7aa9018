"""One step of a segment."""

from sim.bunch.handling import decide, leaning, move
from sim.bunch.line import Cue
from sim.bunch.road_tuning import CRACKED_CP
from sim.bunch.roadway import Point
from sim.core import events
from sim.core.engine import must_pause
from sim.core.events import NOBODY, LoggedEvent, announce, announce_at
from sim.core.kernel import kernel
from sim.core.sectors import SECTORS
from sim.core.table import Table
from sim.segment import tuning
from sim.segment.pacing import Efforts
from sim.segment.pilot import press_keys
from sim.segment.state import Build, Rider, critical_power


class Passage:
    """The rider as he passed one point of the road."""

    time_s: float
    offset_m: float
    speed_mps: float
    power_w: float
    reserve_j: float
    brake_mps2: float
    leaning: float
    off_road_m: float


def advance_segment(
    riders: Table[Rider],
    builds: Table[Build],
    road: Table[Point],
    cues: Table[Cue],
    efforts: Efforts,
    passages: Table[Passage],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    """`cues` and `efforts` are the computer's plan. `passages` has a row for each point, or none."""
    rider = riders[0]
    step_s = 1.0 / steps_per_s
    for taken in range(steps):
        if must_pause(rider, log):
            return taken
        before_m, fallen, empty, on_road = (
            rider.distance_m,
            rider.fallen,
            rider.dropped,
            rider.off_road_m <= 0,
        )
        rider.cp_w = critical_power(builds[0], rider.elevation_m, rider.grade)
        rider.cp_w *= CRACKED_CP if rider.dropped else 1.0
        if rider.computer:
            press_keys(rider, road, cues, efforts, step_s)
        decide(rider, road, step_s)
        move(rider, road, step_s)
        rider.steps += 1
        rider.time_s = rider.steps / steps_per_s
        _announce_changes(rider, log, fallen, empty, on_road)
        _note_passages(rider, road[1].distance_m, passages, before_m, step_s)
        _time_the_sectors(rider, log, before_m, step_s)
        _give_up_if_stalled(rider)
    return steps


@kernel
def _announce_changes(
    rider: Rider, log: Table[LoggedEvent], fallen: bool, empty: bool, on_road: bool
) -> None:
    if rider.fallen != fallen:
        announce(rider, log, events.REMOUNT if fallen else events.CRASH, 0, NOBODY)
    elif on_road and rider.off_road_m > 0.0 and not fallen:
        announce(rider, log, events.VERGE, 0, NOBODY)
    if rider.dropped and not empty:
        announce(rider, log, events.EMPTY, 0, NOBODY)


@kernel
def _crossed_at_s(rider: Rider, line_m: float, before_m: float, step_s: float) -> float:
    return rider.time_s - step_s * (rider.distance_m - line_m) / max(1e-9, rider.distance_m - before_m)


@kernel
def _note_passages(
    rider: Rider, spacing_m: float, passages: Table[Passage], before_m: float, step_s: float
) -> None:
    for index in range(
        int(before_m / spacing_m) + 1, min(len(passages), int(rider.distance_m / spacing_m) + 1)
    ):
        passage = passages[index]
        passage.time_s = _crossed_at_s(rider, index * spacing_m, before_m, step_s)
        passage.offset_m, passage.off_road_m = rider.offset_m, rider.off_road_m
        passage.speed_mps, passage.power_w, passage.reserve_j = (
            rider.speed_mps,
            rider.power_w,
            rider.reserve_j,
        )
        passage.brake_mps2, passage.leaning = (
            rider.brake_mps2,
            leaning(rider.across_mps2, rider.traction_mps2),
        )


@kernel
def _time_the_sectors(rider: Rider, log: Table[LoggedEvent], before_m: float, step_s: float) -> None:
    while not rider.done:
        line_m = rider.length_m * (rider.sectors + 1) / SECTORS
        if rider.distance_m < line_m:
            return
        time_s = _crossed_at_s(rider, line_m, before_m, step_s)
        if rider.sectors == SECTORS - 1:
            rider.finish_s, rider.done = time_s, True
            announce_at(rider, log, time_s, events.FINISH, 0, NOBODY)
        else:
            announce_at(rider, log, time_s, events.GATE, 0, rider.sectors)
            rider.sectors += 1


@kernel
def _give_up_if_stalled(rider: Rider) -> None:
    if rider.distance_m >= rider.gained_m + tuning.STALLED_M:
        rider.gained_m, rider.gained_s = rider.distance_m, rider.time_s
    elif rider.time_s >= rider.gained_s + tuning.STALLED_S:
        rider.done = True
