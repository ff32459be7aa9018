"""What `derny bench` measures of the lane race."""

import time
from functools import partial

from game.modes.bench import Bench, Figure, Frames, Steps, quickened
from game.modes.lanes.mode import LaneMode
from levels.lanes import lane_levels
from saves.schemas.lanes import LaneChoices
from sim.lanes.coaches import BUILT_IN
from sim.lanes.race import LaneRace, load_kernels
from sim.lanes.rules import LaneSetup


class _IdleCoach:
    def orders(self, race: object) -> None:
        return None


def _olympic_race_s(idle: bool) -> float:
    """The slowest of six races of five teams. Idle coaches run out the time limit."""
    rules, names, costs_s = lane_levels()["olympic"], tuple(BUILT_IN), []
    load_kernels()
    for out in range(len(names)):
        began_s = time.perf_counter()
        setup = LaneSetup("", rules, names[:out] + names[out + 1 :], out)
        race = LaneRace(setup, [_IdleCoach()] * rules.teams if idle else None)
        race.ride()
        race.result()
        costs_s.append(time.perf_counter() - began_s)
    return max(costs_s)


def _demo(level: str) -> LaneMode:
    rules = lane_levels()[level]
    return LaneMode(LaneSetup(level, rules, LaneChoices().coaches[: rules.teams], 1, "You", demo=True))


_coached_s, _idle_s = partial(_olympic_race_s, idle=False), partial(_olympic_race_s, idle=True)
BENCH = Bench(
    Steps(partial(_demo, "olympic")),
    [
        Frames("lanes_dash", "lanes, dash", partial(_demo, "dash")),
        Frames(
            "lanes_olympic",
            "lanes, olympic at ×1024",
            partial(_demo, "olympic"),
            partial(quickened, speed=LaneMode.speeds[-1], after_frames=0),
        ),
    ],
    [
        Figure("lanes_built_in_s", "Olympic lane race, built-in coaches", "s", _coached_s, high=1),
        Figure("lanes_idle_s", "Olympic lane race, idle coaches", "s", _idle_s, high=0.25),
    ],
)
