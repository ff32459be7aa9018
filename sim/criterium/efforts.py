"""How hard a computer rider rides at each of his tasks."""

from sim.bunch.legs import reserve
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.criterium import state, tuning
from sim.criterium.outlook import Outlook
from sim.criterium.state import Contest, Rider


@kernel
def work_effort(rider: Rider, outlook: Outlook) -> float:
    """How hard the front of the bunch must be ridden."""
    if outlook.left_s < tuning.LEAD_OUT_S and rider.role != state.HELPER:
        return max(
            tuning.CHASE_EFFORT[0], tuning.CONTENDERS_SHARE * _lasting_w(rider, outlook.left_s) / rider.cp_w
        )
    if outlook.left_s < tuning.LEAD_OUT_S:
        return min(
            tuning.LEAD_OUT_EFFORT,
            _lasting_w(rider, max(0.0, outlook.left_s - tuning.LEAD_OUT_ENDS_S)) / rider.cp_w,
        )
    return lerp(tuning.CHASE_EFFORT, min(1.0, outlook.lead_s / (tuning.CHASE_S_PER_S * outlook.left_s)))


@kernel
def _lasting_w(rider: Rider, left_s: float) -> float:
    """The power that would empty him at the line."""
    return rider.cp_w + rider.reserve_j / (left_s + tuning.SPARE_S)


@kernel
def holding_w(rider: Rider, outlook: Outlook) -> float:
    """The most that he spends on a wheel. He lets an attacker go, but at the back dares leave no gap."""
    need = 1.0 if outlook.left_s < tuning.LEAD_OUT_S else min(1.0, rider.place / tuning.LAST_WHEELS)
    if outlook.attacker != NOBODY and outlook.left_s > tuning.LEAD_OUT_S:
        return rider.cp_w * tuning.LETTING_GO
    return rider.cp_w * lerp(tuning.HOLDING, need * min(1.0, 2.0 * reserve(rider)))


@kernel
def steady_w(contest: Contest, rider: Rider, outlook: Outlook) -> float:
    """His power with no wheel to follow."""
    if rider.place > 0:
        return holding_w(rider, outlook)
    return rider.cp_w * lerp(
        tuning.TEMPO, min(1.0, rider.front_s / tuning.PATIENCE_S) * (rider.head == contest.bunch)
    )


@kernel
def turn_w(contest: Contest, rider: Rider, outlook: Outlook) -> float:
    """His power on the front."""
    if rider.head == contest.bunch:
        return rider.cp_w * work_effort(rider, outlook)
    extra = tuning.TURN_EXTRA * min(2, rider.string_riders - 1) + tuning.RASHNESS[rider.level]
    return _lasting_w(rider, outlook.left_s) + extra * rider.cp_w
