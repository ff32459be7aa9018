"""One step of a criterium. Everyone decides from the same picture, and then everyone moves."""

from sim.bunch.body import Slot
from sim.bunch.peloton.guide import Guide
from sim.bunch.peloton.moves import choose_lane, sit_in
from sim.bunch.peloton.step import ride
from sim.bunch.peloton.survey import look_round, sort_file
from sim.bunch.roadway import Point
from sim.core import events
from sim.core.engine import must_pause
from sim.core.events import NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.criterium import tuning
from sim.criterium.judge import is_over, judge
from sim.criterium.state import ATTACKING, RIDING, Contest, Rider
from sim.criterium.tactics import think, time_his_turn


def advance_criterium(
    contests: Table[Contest],
    riders: Table[Rider],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    contest = contests[0]
    for taken in range(steps):
        if must_pause(contest, log):
            return taken
        take_a_step(contest, riders, file[: contest.on_road], road, guide, log, steps_per_s)
    return steps


@kernel
def take_a_step(
    contest: Contest,
    riders: Table[Rider],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
    log: Table[LoggedEvent],
    steps_per_s: int,
) -> None:
    step_s = 1.0 / steps_per_s
    look_round(riders, file, road, step_s)
    _find_the_bunch(contest, riders, file)
    for rank in range(len(file)):
        rider = riders[file[rank].body]
        rider.to_line_m = contest.finish_m - rider.distance_m
        if rider.status != RIDING:  # Past the line, the computer rolls everyone out.
            rider.human, rider.steer = False, 0
            sit_in(rider, tuning.ROLL_OUT_EFFORT * rider.cp_w, tuning.ROLL_OUT_EFFORT * rider.cp_w)
        elif not rider.fallen and (contest.steps + rider.index) % tuning.THINK_STEPS == 0:
            time_his_turn(rider)
            if rider.human:
                continue
            think(contest, rider, riders, file)
            choose_lane(rider, riders, file[:rank], road)
            if rider.task == ATTACKING and rider.task_s == contest.time_s:
                announce(contest, log, events.ATTACK, rider.index, NOBODY)
    ride(contest, riders, file, road, guide, log, step_s)
    sort_file(riders, file)
    judge(contest, riders, file, log, step_s)
    contest.steps += 1
    contest.time_s = contest.steps / steps_per_s
    contest.done = is_over(contest, riders)


@kernel
def _find_the_bunch(contest: Contest, riders: Table[Rider], file: Table[Slot]) -> None:
    """The bunch is the first large string, or else the largest."""
    most = 0
    for slot in file:
        rider = riders[slot.body]
        if rider.string_riders > most and most <= tuning.BREAK_SHARE * len(riders):
            contest.bunch, most = rider.head, rider.string_riders
