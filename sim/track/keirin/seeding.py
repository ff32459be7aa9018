"""Who is strongest on paper."""

from itertools import islice
from math import fsum

from sim.core.ranking import ranks
from sim.track.keirin.tuning import PACER_OFF_MPS
from sim.track.lone_sprint import lone_sprint_mps
from sim.track.setup import Entrant, KeirinSetup, Velodrome

_SPRINT_STEPS = 50
_STEP_S = 0.5


def seeding(setup: KeirinSetup) -> list[int]:
    """Each entrant's seed, 1 for the one who goes furthest in a lone 25 s sprint from the pacer's speed."""
    return ranks([_lone_sprint_m(entrant, setup.velodrome) for entrant in setup.entrants])


def _lone_sprint_m(entrant: Entrant, track: Velodrome) -> float:
    speeds_mps = lone_sprint_mps(entrant.athlete, entrant.gear, track, PACER_OFF_MPS, _STEP_S)
    return fsum(islice(speeds_mps, _SPRINT_STEPS)) * _STEP_S
