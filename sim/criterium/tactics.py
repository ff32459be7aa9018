"""What a computer rider decides to do, a few times a second.

He knows his own legs and his team-mates, and sees where the others are and who is attacking. He never reads a
rival's legs or plan, or who the player is.
"""

from typing import NamedTuple

from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.peloton.moves import go, sit_in, sprint, swing_off, take_wheel
from sim.bunch.peloton.state import NO_LIMIT
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.streams import draw
from sim.core.table import Table
from sim.criterium import state, tuning
from sim.criterium.state import Contest, Rider

_LOOK_S = tuning.THINK_STEPS / tuning.STEPS_PER_S
_USUAL_MPS = 12.5  # by which he turns metres into seconds


class Outlook(NamedTuple):
    """The race as one rider sees it."""

    left_s: float
    lead_s: float  # of the first rider over the bunch
    mate_away: bool  # a team-mate is ahead of the bunch
    driven: float  # the highest effort of those near the head of his string who are following nobody
    attacker: int  # a rival who is jumping clear near him, or NOBODY


@kernel
def think(contest: Contest, rider: Rider, riders: Table[Rider], file: Table[Slot]) -> None:
    outlook, head = _look(contest, rider, riders, file), riders[rider.head]
    rider.front_s = rider.front_s + _LOOK_S if rider.place == 0 else 0.0
    task = _choose_task(contest, rider, riders, outlook)
    if task != rider.task:
        rider.task, rider.task_s = task, contest.time_s
    holding_w = rider.cp_w * lerp(
        tuning.HOLDING, 1.0 if outlook.left_s < tuning.LEAD_OUT_S else reserve(rider)
    )
    if task == state.SPRINTING:
        sprint(rider)
    elif task == state.ATTACKING:
        go(rider, tuning.ATTACK_EFFORT * rider.cp_w, NO_LIMIT)
    elif task == state.FOLLOWING:
        take_wheel(rider, riders[rider.marked], tuning.ATTACK_EFFORT * rider.cp_w, 2 * tuning.MOVE_UP_MPS)
    elif task == state.SWINGING_OFF:
        swing_off(rider, tuning.SWING_OFF_EFFORT * rider.cp_w)
    elif task == state.SITTING:
        sit_in(rider, holding_w, _steady_w(contest, rider, riders, outlook))
    elif task != state.MOVING_UP and rider.place == 0:
        go(rider, _turn_w(contest, rider, riders, outlook), NO_LIMIT)
    else:
        effort = tuning.LEAD_OUT_EFFORT if outlook.left_s < tuning.LEAD_OUT_S else tuning.MOVE_UP_EFFORT
        go(rider, effort * rider.cp_w, max(head.speed_mps, rider.speed_mps - 1.0) + tuning.MOVE_UP_MPS)


@kernel
def _look(contest: Contest, rider: Rider, riders: Table[Rider], file: Table[Slot]) -> Outlook:
    bunch, mate_away, driven, attacker = riders[contest.bunch], False, 0.0, NOBODY
    for slot in file:
        other = riders[slot.body]
        ahead_m = other.distance_m - rider.distance_m
        if other.team == rider.team:
            mate_away = mate_away or other.distance_m > bunch.distance_m
        elif abs(ahead_m) < tuning.FOLLOW_WITHIN_M and _is_jumping(other, riders[rider.head], rider):
            attacker = other.index
        if other.head == rider.head and ahead_m > 0.0 and other.place < 5 and not other.following:
            driven = max(driven, other.seen_effort)
    lead_s = (riders[file[0].body].distance_m - bunch.distance_m) / _USUAL_MPS
    return Outlook((contest.finish_m - rider.distance_m) / _USUAL_MPS, lead_s, mate_away, driven, attacker)


@kernel
def _is_jumping(other: Rider, head: Rider, rider: Rider) -> bool:
    """Whether he is seen to be attacking: out of the saddle, near the front and going faster."""
    return (
        other.standing > 0.5
        and not other.following
        and other.place < 3
        and other.speed_mps > rider.speed_mps + 1.0
    )


@kernel
def _choose_task(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> int:
    """Chooses by the first rule that applies."""
    task, for_s, head = rider.task, contest.time_s - rider.task_s, riders[rider.head]
    kick_s = rider.kick_s + min(4.0, tuning.KICK_PER_M * (head.distance_m - rider.distance_m))
    kick_s = min(kick_s, 6.0 + 1.6 * rider.reserve_j / (rider.sprint_w - rider.cp_w))
    if task == state.SPRINTING or (outlook.left_s < kick_s and rider.place < tuning.SPRINT_PLACES):
        return state.SPRINTING
    if task in (state.ATTACKING, state.FOLLOWING) and for_s < tuning.ATTACK_S and not rider.dropped:
        return task
    if (
        task == state.SWINGING_OFF
        and for_s < tuning.SWING_OFF_S
        and rider.place < min(3, rider.string_riders - 1)
    ):
        return task
    if rider.head != contest.bunch:
        return _share_the_work(rider, outlook)
    if _attacks(contest, rider, outlook):
        return state.ATTACKING
    if outlook.attacker != NOBODY and _goes_with_it(contest, rider, outlook):
        rider.marked = outlook.attacker
        return state.FOLLOWING
    if rider.role != state.SPRINTER and reserve(rider) > (
        0.05 if task == state.LEADING_OUT else tuning.SPENT
    ):
        work = _work_for_the_team(contest, rider, riders[rider.sprinter], outlook)
        if work != state.SITTING:
            return work
    if rider.place == 0 and rider.front_s > (
        tuning.TURN_S if rider.role != state.SPRINTER else tuning.SHORT_TURN_S
    ):
        rider.rested_s = contest.time_s + tuning.REST_S
        return state.SWINGING_OFF
    return state.MOVING_UP if _wants_to_move_up(contest, rider, outlook) else state.SITTING


@kernel
def _share_the_work(rider: Rider, outlook: Outlook) -> int:
    """Off the front or off the back, each takes his turn."""
    if rider.place > 0:
        return state.SITTING
    takes_over = rider.string_riders > 1 and outlook.left_s > tuning.LAST_ATTACK_S
    return state.SWINGING_OFF if takes_over and rider.front_s > tuning.TURN_S else state.PULLING


@kernel
def _attacks(contest: Contest, rider: Rider, outlook: Outlook) -> bool:
    able = reserve(rider) > tuning.ATTACK_RESERVE and rider.place < tuning.ATTACK_PLACES and rider.place > 0
    if rider.role != state.ATTACKER or not able or outlook.mate_away or outlook.left_s < tuning.LAST_ATTACK_S:
        return False
    rate = tuning.ATTACKS_PER_S * (0.5 + rider.aggression)
    if 0.0 < contest.prime_m - rider.distance_m < tuning.PRIME_FROM_S * _USUAL_MPS:
        rate *= tuning.PRIME_KEENNESS
    return draw(rider.tactics_key, 2 * contest.steps) < rate * _LOOK_S


@kernel
def _goes_with_it(contest: Contest, rider: Rider, outlook: Outlook) -> bool:
    late = outlook.left_s < tuning.LAST_LAP_S
    able = reserve(rider) > tuning.ATTACK_RESERVE and not outlook.mate_away
    chance = tuning.ALERTNESS[rider.level] * (0.5 + rider.aggression) * _LOOK_S
    return (
        able
        and (rider.role == state.ATTACKER or late)
        and draw(rider.tactics_key, 2 * contest.steps + 1) < chance
    )


@kernel
def _work_for_the_team(contest: Contest, rider: Rider, sprinter: Rider, outlook: Outlook) -> int:
    """A helper keeps the pace high, chases a break that has none of his team in it, and leads out his sprinter."""
    late = outlook.left_s < tuning.LEAD_OUT_S
    if outlook.mate_away or sprinter.head != rider.head or (rider.role != state.HELPER and not late):
        return state.SITTING
    if not late and (contest.time_s < rider.rested_s or rider.front_s > tuning.TURN_S):
        return state.SITTING
    work = state.LEADING_OUT if late else state.PULLING
    too_slow = outlook.driven < _work_effort(rider, outlook) - tuning.CONTENT
    if rider.place == 0 or (too_slow and rider.task == work):
        return work
    goes = too_slow and draw(rider.tactics_key, -contest.steps) * rider.place < tuning.VOLUNTEERING
    return work if goes else state.SITTING


@kernel
def _work_effort(rider: Rider, outlook: Outlook) -> float:
    """How hard the front of the bunch must be ridden."""
    if outlook.left_s < tuning.LEAD_OUT_S:
        return min(tuning.LEAD_OUT_EFFORT, _lasting_w(rider, max(0.0, outlook.left_s - 25.0)) / rider.cp_w)
    lead_s = outlook.lead_s * (outlook.lead_s > tuning.CHASE_DELAY_S[rider.level] * outlook.left_s / 200.0)
    return lerp(tuning.CHASE_EFFORT, min(1.0, lead_s / (tuning.CHASE_S_PER_S * outlook.left_s)))


@kernel
def _wants_to_move_up(contest: Contest, rider: Rider, outlook: Outlook) -> bool:
    """He moves up in short bursts, and more urgently as the finish nears."""
    far = clamp(outlook.left_s / tuning.LAST_LAP_S - 1.0, 0.0, 1.0)
    wanted = tuning.WANTED_PLACE[rider.level] + far * tuning.EARLY_PLACES + 2.0 * rider.role
    least = tuning.MOVE_UP_RESERVE * lerp((0.6, 1.0), tuning.THRIFT[rider.level]) * (1.0 + 0.4 * far)
    for_s = contest.time_s - rider.task_s
    if rider.task == state.MOVING_UP:
        return rider.place > wanted and reserve(rider) > least - 0.1 and for_s < tuning.MOVE_UP_S
    ready = for_s > lerp(tuning.MOVE_UP_AGAIN_S, far) * (1.5 - rider.aggression)
    return ready and rider.place > wanted + tuning.PLACE_SLACK and reserve(rider) > least


@kernel
def _lasting_w(rider: Rider, left_s: float) -> float:
    """The power that would empty him at the line."""
    return rider.cp_w + rider.reserve_j / (left_s + 12.0)


@kernel
def _steady_w(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> float:
    """His power with no wheel to follow."""
    if rider.place > 0:
        return rider.cp_w * lerp((1.0, tuning.CLOSING + 0.5), reserve(rider))
    return tuning.TEMPO * rider.cp_w


@kernel
def _turn_w(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> float:
    """His power on the front."""
    if rider.head == contest.bunch:
        return rider.cp_w * _work_effort(rider, outlook)
    return _lasting_w(rider, outlook.left_s) + tuning.TURN_EXTRA * rider.cp_w * min(
        2, rider.string_riders - 1
    )
