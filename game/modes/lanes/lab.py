"""Many lane races at once: a tournament, and the lab."""

import os
from collections.abc import Sequence

from game.modes.lab import Findings, LabRequest, Section, run_batch, unjudged, winning_times
from game.modes.lanes.coach_files import find_coach
from levels.lanes import find_lanes, lane_levels
from sim.lab import lanes
from sim.lanes.coaches import BUILT_IN
from sim.lanes.coaching import Fault
from sim.lanes.race import LaneResult, load_kernels
from sim.lanes.tournament import BLOCK_RACES, Block, blocks, ride_block, stopped_in, without_coaches


def ride_tournament(every_block: Sequence[Block], jobs: int | None) -> list[LaneResult]:
    """A coach who is stopped in one block is left out of all later ones, so that he is waited for only once.

    Later blocks that other jobs had begun are ridden again, so the results do not depend on the jobs.
    """
    ridden: list[list[LaneResult]] = []
    stopped: dict[str, Fault] = {}

    def stops_another(results: list[LaneResult]) -> bool:
        return not stopped_in(results).keys() <= stopped.keys()

    while waiting := [without_coaches(block, stopped) for block in every_block[len(ridden) :]]:
        workers = min(jobs or os.cpu_count() or 1, len(waiting))
        ridden += run_batch("Racing", ride_block, waiting, workers, warm=load_kernels, until=stops_another)
        stopped |= stopped_in(ridden[-1])
    return [result for results in ridden for result in results]


def lanes_lab(request: LabRequest, options: object) -> Findings:
    level, races, seed, jobs = request
    name, rules = find_lanes("olympic" if level is None else level)
    entrants = [find_coach(coach) for coach in BUILT_IN]
    ridden = ride_tournament(blocks(name, rules, entrants, seed, races or BLOCK_RACES, BLOCK_RACES), jobs)
    measures = lanes.measure(rules, ridden, seed)
    if name != "olympic" or rules != lane_levels()["olympic"]:
        measures = unjudged(measures, "The targets are for olympic")
    title = f"lanes, {name}: {len(ridden):,} races from seed {seed}"
    racing = Section(title, measures, winning_times(ridden))
    return Findings(ridden, [racing, Section("Can a leader keep a follower behind?", lanes.duels(seed), {})])
