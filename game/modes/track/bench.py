"""What `derny bench` measures of the velodrome's races."""

import time
from functools import partial

from game.modes.bench import Bench, Figure, Frames, Steps, quickened
from game.modes.options import RaceRequest
from game.modes.track.bunch.mode import BunchMode
from game.modes.track.options import FieldOptions, SprintOptions, TrialOptions, bunch_from, trial_from
from game.modes.track.trial.mode import TrialMode
from game.modes.track.unpaced.mode import bunch_mode
from levels.catalogue import velodromes
from sim.lab.keirin import FIELD_SIZE, REFERENCE_LEVEL, setups
from sim.track.keirin.race import Keirin
from sim.track.setup import MOST_RIDERS
from sim.track.trial.state import TrialControls


def _biggest_field(mode: str, rank: str) -> BunchMode:
    options = FieldOptions(rank, rivals="legend", riders=MOST_RIDERS)
    return bunch_mode(bunch_from(mode, RaceRequest(None, 1, demo=True), options))


def _sprint() -> BunchMode:
    return bunch_mode(
        bunch_from("sprint", RaceRequest(None, 1, demo=True), SprintOptions("SS", rivals="legend"))
    )


def _trial(mode: str, rank: str, demo: bool) -> TrialMode:
    return TrialMode(trial_from(mode, RaceRequest(), TrialOptions(rank)), "gold", demo)


def _trial_bench(mode: str, name: str) -> Bench:
    steps = Steps(partial(_trial, mode, "A3", False), [TrialControls()], untimed=401)
    return Bench(steps, [Frames(mode, name, partial(_trial, mode, "SS", True))])


def _million_rider_steps_per_s() -> float:
    """How fast keirins run in a batch, with tactics. The pacer is not counted."""
    races = [
        Keirin(setup)
        for setup in setups(REFERENCE_LEVEL, velodromes()[REFERENCE_LEVEL], "SS", 1, 200, "legend")
    ]
    began_s = time.perf_counter()
    for race in races:
        race.ride_out()
    return FIELD_SIZE * sum(int(race.contest.steps) for race in races) / (time.perf_counter() - began_s) / 1e6


_KEIRIN = partial(_biggest_field, "keirin", "SS")
_ELIMINATION = partial(_biggest_field, "elimination", "A3")
_RATE = "keirin_million_rider_steps_per_s", "Keirin rider-steps, one core", "M/s"
BENCHES = {
    "keirin": Bench(
        Steps(_KEIRIN),
        [Frames("keirin", "keirin", _KEIRIN)],
        [Figure(*_RATE, _million_rider_steps_per_s, low=5)],
    ),
    "sprint": Bench(Steps(_sprint), [Frames("sprint", "match sprint", _sprint, quickened)]),
    "elimination": Bench(
        Steps(_ELIMINATION),
        [Frames("elimination", "elimination", _ELIMINATION, quickened)],
    ),
    "kilo": _trial_bench("kilo", "kilo"),
    "200m": _trial_bench("200m", "flying 200 m"),
}
