"""A computer rider decides from his own legs, and from what he can see of the others."""

from copy import copy

import numpy as np

from levels.circuits import criterium_setup
from sim.core.table import as_array
from sim.criterium.race import Criterium
from sim.criterium.state import RIDING, TASKS
from sim.criterium.tactics import think

HIDDEN = (
    *("reserve_j", "full_reserve_j", "cp_w", "sprint_w", "dropped", "human", "level", "aggression"),
    *("nerve", "kick_s", "task", "marked", "rested_s", "pace_w", "holding_w", "tactics_key"),
)


def test_no_decision_depends_on_anothers_legs_or_plan_or_on_who_the_player_is():
    race, chance, tasks = Criterium(criterium_setup("port-elm", 1, 18, 3)), np.random.default_rng(1), set()
    while not race.done:
        race.ride([], 150)
        file = race.tables.file[: race.contest.on_road]
        for index in range(1, len(race.riders)):
            if race.riders[index].status != RIDING:
                continue
            true, shuffled = copy(race.riders), copy(race.riders)
            others = np.delete(np.arange(len(true)), index)
            for name in HIDDEN:
                as_array(shuffled)[name][others] = chance.permutation(as_array(true)[name][others])
            for riders in (true, shuffled):
                think(race.contest, riders[index], riders, file)
            assert as_array(true)[index] == as_array(shuffled)[index]
            tasks.add(true[index].task)
    assert len(tasks) >= len(TASKS) - 2
