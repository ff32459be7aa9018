"""Punctures and crashes, on a random stream of their own."""

from sim.core.events import ABANDON, CRASH, NOBODY, PUNCTURE, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.maths import chance_of, lerp
from sim.core.streams import draw
from sim.core.table import Table
from sim.road import tuning
from sim.road.course import stars_of
from sim.road.state import CRASHED_OUT, SIT, STOPPED, Contest, Rider, Stretch


@kernel
def rates_per_km(contest: Contest, stretch: Stretch, distance_m: float) -> tuple[float, float]:
    """The rates of punctures and of crashes, for a rider of average handling."""
    stars = stars_of(stretch.surface)
    crashes = tuning.CRASHES * (1.0 + tuning.CRASHES_PER_STAR * stars)
    if stretch.grade < tuning.DESCENT_BELOW:
        crashes *= lerp((1.0, tuning.DESCENT_CRASHES), stretch.twistiness)
    if contest.distance_m - distance_m < tuning.NERVOUS_FINISH_M and stretch.grade < tuning.CLIMBING:
        crashes *= tuning.FINISH_CRASHES
    punctures = tuning.PUNCTURES * (1.0 + tuning.PUNCTURES_PER_STAR * stars)
    return punctures, crashes * (tuning.WET_CRASHES if contest.rain else 1.0)


@kernel
def draw_incident(
    contest: Contest, rider: Rider, punctures: float, crashes: float, log: Table[LoggedEvent]
) -> None:
    """Draws whether the rider punctures or crashes in this tick, and stops him if so."""
    crashes *= lerp(tuning.HANDLING, rider.handling)
    count = 4 * contest.steps
    if draw(rider.incident_key, count) >= chance_of(
        (punctures + crashes) * (rider.distance_m - rider.before_m) / 1000
    ):
        return
    crashed = draw(rider.incident_key, count + 1) < crashes / (punctures + crashes)
    announce(contest, log, CRASH if crashed else PUNCTURE, rider.index, NOBODY)
    stop_s = lerp(tuning.CRASH_S if crashed else tuning.PUNCTURE_S, draw(rider.incident_key, count + 2))
    rider.falls += crashed
    rider.stricken = True
    rider.status = STOPPED
    rider.mode = SIT
    rider.speed_mps = rider.power_w = rider.attack_until_s = 0.0
    rider.stopped_until_s = contest.time_s + stop_s
    rider.convoy_until_s = rider.stopped_until_s + tuning.CONVOY_FOR_S
    if crashed and draw(rider.incident_key, count + 3) < tuning.ABANDON_CHANCE:
        rider.status = CRASHED_OUT
        announce(contest, log, ABANDON, rider.index, NOBODY)
