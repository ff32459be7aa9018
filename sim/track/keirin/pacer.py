"""The pacer: he builds to 50 km/h, cannot be passed, and then pulls off to the apron."""

from sim.bunch import tuning as bunch
from sim.bunch.steering import set_drift
from sim.bunch.survey import stay_behind
from sim.core.events import NOBODY, PACER_OFF, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.state import Contest, Rider


@kernel
def drive_pacer(contest: Contest, riders: Table[Rider], log: Table[LoggedEvent], step_s: float) -> None:
    pacer = riders[len(riders) - 1]
    off_for_s = contest.time_s - contest.pacer_s
    if off_for_s < 0.0:
        pacer.accel_mps2 = (tuning.PACER_OFF_MPS - tuning.PACER_START_MPS) / contest.pacer_s
        for index in range(len(riders) - 1):
            rider = riders[index]
            stay_behind(rider, pacer.distance_m - bunch.LENGTH_M - rider.distance_m, pacer.speed_mps)
        return
    if not contest.pacer_off:
        contest.pacer_off = True
        announce(contest, log, PACER_OFF, NOBODY, NOBODY)
    leaving = off_for_s < tuning.PACER_LEAVING_S
    pacer.accel_mps2 = tuning.PACER_LEAVING_MPS2 if leaving else -tuning.PACER_PARKING_MPS2
    pacer.steer = -1
    set_drift(pacer, tuning.PACER_APRON_M, contest.highest_m, step_s)
