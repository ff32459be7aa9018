"""The velodrome's compiled code."""

from game.shell.warm_up import Kernels
from levels.catalogue import velodromes
from sim.track.athletes import draw_field
from sim.track.keirin.step import advance_keirin
from sim.track.setup import TrialSetup, bunch_setup
from sim.track.trial.race import TimeTrial
from sim.track.trial.step import advance_trial
from sim.track.unpaced.race import bunch_race
from sim.track.unpaced.step import advance_unpaced


def _any_bunch_race(mode: str = "keirin") -> object:
    field = draw_field(0, "A3", 2, None)
    return bunch_race(bunch_setup(mode, "", velodromes()["indoor-250"], "A3", field, 0))


def _any_sprint() -> object:
    return _any_bunch_race("sprint")


def _any_trial() -> object:
    (rider,) = draw_field(0, "A3", 1, None)
    return TimeTrial(TrialSetup("kilo", "", velodromes()["indoor-250"], "A3", rider))


KEIRIN_KERNELS = Kernels(advance_keirin, _any_bunch_race, draws_world=True)
UNPACED_KERNELS = Kernels(advance_unpaced, _any_sprint, draws_world=True)
TRIAL_KERNELS = Kernels(advance_trial, _any_trial, draws_world=True)
