"""The computer's hands: the keys that keep it to its plan. They are the player's four."""

from sim.bunch import road_tuning
from sim.bunch.handling import aim_ahead_m, aim_mps, would_brake
from sim.bunch.line import Cue
from sim.bunch.roadway import Point, index_at
from sim.core.kernel import kernel
from sim.core.resistance import GRAVITY_MPS2
from sim.core.table import Table
from sim.segment import tuning
from sim.segment.pacing import Efforts, planned_rung
from sim.segment.state import Rider


@kernel
def press_keys(rider: Rider, road: Table[Point], cues: Table[Cue], efforts: Efforts, step_s: float) -> None:
    gap_m = _wanted_aim_m(rider, road, cues) - rider.aim_m
    rider.steer = 0 if abs(gap_m) < aim_mps(rider.speed_mps) * step_s else 1 if gap_m > 0.0 else -1
    rider.push = rider.pushed
    if rider.pushed_s >= tuning.QUICKEST_KEY_S:
        rider.push = -1 if _must_brake(rider, road, cues) else _effort_key(rider, efforts)


@kernel
def _wanted_aim_m(rider: Rider, road: Table[Point], cues: Table[Cue]) -> float:
    ahead_m = aim_ahead_m(rider.speed_mps)
    return cues[index_at(road, rider.distance_m + ahead_m)].offset_m


@kernel
def _must_brake(rider: Rider, road: Table[Point], cues: Table[Cue]) -> bool:
    """Whether he would be over his limit by the time that the brakes had come on."""
    to_come = 1.0 - rider.brake_mps2 / road_tuning.BRAKE_MPS2
    lead_s = tuning.BRAKE_LEAD_S[0] + to_come * tuning.BRAKE_LEAD_S[1]
    gaining_mps2 = rider.grip_along * rider.traction_mps2 - GRAVITY_MPS2 * rider.grade
    limit_mps = cues[index_at(road, rider.distance_m + rider.speed_mps * lead_s) + 1].limit_mps
    return rider.speed_mps > max(1.5, limit_mps - gaining_mps2 * min(lead_s, 0.15))


@kernel
def _effort_key(rider: Rider, efforts: Efforts) -> int:
    """Taps towards the planned effort."""
    if rider.pushed != 0:
        return 0
    wanted = planned_rung(efforts, rider)
    last_effort = rider.length_m - rider.distance_m < tuning.LAST_EFFORT_S * rider.speed_mps
    if rider.reserve_j < tuning.RESERVE_KEPT * rider.full_reserve_j and not last_effort:
        wanted = min(wanted, road_tuning.STEADY_RUNG)
    if rider.speed_mps < 2.0:
        wanted = max(wanted, road_tuning.STEADY_RUNG)
    if wanted > rider.rung + tuning.RUNG_SLACK:
        return 1
    return -1 if wanted < rider.rung - tuning.RUNG_SLACK and not would_brake(rider) else 0
