"""Medal times. Each is a real ride of the computer's, and the top one has its gear and pacing optimised."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.track.athletes import GEARS, STANDARD_GEAR, middle_rider
from sim.track.setup import Entrant, Gear, Pacing, TrialSetup, Velodrome
from sim.track.trial import tuning
from sim.track.trial.course import best_of
from sim.track.trial.race import TimeTrial

_ROUNDS = 2  # of trying each choice in turn
_HALVINGS = 7  # effort moves in steps of about 1%
_CHOICES: dict[str, dict[str, Sequence[Any]]] = {
    "kilo": {
        "line_m": (-0.1, -0.15, -0.2),
        "middle_effort": (0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1.0),
        "middle_from_m": (950.0, 920.0, 890.0, 860.0, 820.0, 760.0),
        "last_from_m": (800.0, 700.0, 600.0, 500.0, 400.0, 300.0),
    },
    "200m": {
        "line_m": (-0.1, -0.15, -0.2),
        "wind_up_laps": (0, 1),
        "last_from_m": (260.0, 280.0, 300.0, 320.0, 340.0, 360.0, 390.0, 420.0),
        "dive_from_m": (220.0, 235.0, 250.0, 265.0, 280.0, 300.0, 320.0),
        "middle_effort": (0.3, 0.4, 0.5, 0.6, 0.7),
        "middle_from_m": (400.0, 450.0, 520.0, 600.0),
    },
}
USUAL_PACING = {
    "kilo": Pacing(middle_from_m=860.0, middle_effort=0.9, last_from_m=600.0),
    "200m": Pacing(0.3, 520.0, 0.4, 340.0, wind_up_laps=1, dive_from_m=265.0),
}


class Medal(NamedTuple):
    name: str
    time_s: float
    setup: TrialSetup  # the ride that sets it


def time_of(setup: TrialSetup) -> float:
    """The computer's time; infinite if it never finishes."""
    trial = TimeTrial(setup)
    trial.ride([])
    best = best_of(trial.passes())
    return best.splits_s[-1] if best else float("inf")


def with_pacing(setup: TrialSetup, **changes: Any) -> TrialSetup:
    assert setup.pacing is not None
    return replace(setup, pacing=replace(setup.pacing, **changes))


def with_gear(setup: TrialSetup, gear: Gear) -> TrialSetup:
    return replace(setup, entrant=replace(setup.entrant, gear=gear))


@lru_cache(64)
def medals(mode: str, velodrome: Velodrome, rank: str) -> tuple[Medal, ...]:
    """The medals for a trial, best first."""
    rider = Entrant("Derny", "Medal", middle_rider(rank), STANDARD_GEAR, player=True)
    best = _optimised(TrialSetup(mode, "", velodrome, rank, rider, pacing=USUAL_PACING[mode]))
    best_s = time_of(best)
    assert best.pacing is not None
    # A wide line costs twice as much on a short track as on a long one, so no one share would suit gold.
    higher_m = float(np.interp(velodrome.lap_m, tuning.GOLD_LAPS_M, tuning.GOLD_HIGHER_M[mode]))
    rides = {"derny": best, "gold": with_pacing(best, line_m=best.pacing.line_m + higher_m)}
    rides |= {name: _eased(best, best_s * (1 + margin)) for name, margin in tuning.MEDAL_MARGINS.items()}
    return tuple(Medal(name, time_of(ride), ride) for name, ride in rides.items())


def _optimised(setup: TrialSetup) -> TrialSetup:
    timed = lru_cache(None)(time_of)

    def best_with(change: Callable[..., TrialSetup], field: str, values: Sequence[Any]) -> TrialSetup:
        return min((change(setup, **{field: value}) for value in values), key=timed)

    for _ in range(_ROUNDS):
        setup = best_with(with_gear, "gear", GEARS)
        for field, values in _CHOICES[setup.mode].items():
            setup = best_with(with_pacing, field, values)
    return setup


def _eased(best: TrialSetup, target_s: float) -> TrialSetup:
    """The same ride with a ceiling on its effort, just low enough to take the target time."""
    assert best.pacing is not None
    efforts = {
        field: getattr(best.pacing, field) for field in ("first_effort", "middle_effort", "last_effort")
    }

    def under(ceiling: float) -> TrialSetup:
        return with_pacing(best, **{field: min(effort, ceiling) for field, effort in efforts.items()})

    slow, quick = 0.3, 1.0
    for _ in range(_HALVINGS):
        ceiling = (slow + quick) / 2
        slow, quick = (ceiling, quick) if time_of(under(ceiling)) >= target_s else (slow, ceiling)
    return under(slow)
