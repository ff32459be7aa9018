"""What a computer rider decides to do, a few times a second.

He knows his own legs and his team-mates, and sees where the others are and who is attacking. He never reads a
rival's legs or plan, or who the player is.
"""

from typing import NamedTuple

from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.peloton.moves import go, sit_in, sprint, take_wheel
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
    if task == state.SPRINTING:
        sprint(rider)
    elif task == state.ATTACKING:
        go(rider, tuning.ATTACK_EFFORT * rider.cp_w, NO_LIMIT)
    elif task == state.FOLLOWING:
        take_wheel(rider, riders[rider.marked], tuning.ATTACK_EFFORT * rider.cp_w, 2 * tuning.MOVE_UP_MPS)
    elif task == state.SITTING:
        sit_in(rider, _holding_w(rider, outlook), _steady_w(contest, rider, riders, outlook))
    elif task != state.MOVING_UP and rider.place == 0:
        go(rider, _turn_w(contest, rider, riders, outlook), NO_LIMIT)
    else:
        pressed = outlook.left_s < tuning.LEAD_OUT_S or (
            task == state.PULLING and rider.head == contest.bunch
        )
        effort = tuning.LEAD_OUT_EFFORT if pressed else tuning.MOVE_UP_EFFORT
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
        and other.seen_effort > tuning.CHASE_EFFORT[1]
        and other.speed_mps > rider.speed_mps + 1.0
    )


@kernel
def _choose_task(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> int:
    """Chooses by the first rule that applies."""
    task, for_s, head = rider.task, contest.time_s - rider.task_s, riders[rider.head]
    kick_s = rider.kick_s + min(4.0, tuning.KICK_PER_M * (head.distance_m - rider.distance_m))
    lasts_s = tuning.SPRINT_LASTS[0] + tuning.SPRINT_LASTS[1] * rider.reserve_j / (
        rider.sprint_w - rider.cp_w
    )
    kick_s = min(kick_s, lasts_s)
    if task == state.SPRINTING or (outlook.left_s < kick_s and rider.place < tuning.SPRINT_PLACES):
        return state.SPRINTING
    if task in (state.ATTACKING, state.FOLLOWING) and for_s < tuning.ATTACK_S and not rider.dropped:
        return task
    if rider.head != contest.bunch:
        return _share_the_work(rider, head, outlook)
    if _attacks(contest, rider, outlook):
        return state.ATTACKING
    if outlook.attacker != NOBODY and _goes_with_it(contest, rider, outlook):
        rider.marked = outlook.attacker
        return state.FOLLOWING
    if rider.place == 0:
        return _lead_the_bunch(contest, rider, outlook)
    if _works_for_the_team(contest, rider, riders[rider.sprinter], outlook):
        return _work(rider, outlook)
    return state.MOVING_UP if _wants_to_move_up(contest, rider, outlook) else state.SITTING


@kernel
def _share_the_work(rider: Rider, head: Rider, outlook: Outlook) -> int:
    """Off the front or off the back, the second rider comes past when the first has had his turn."""
    turn_over = (
        head.front_s > tuning.TURN_S and outlook.left_s > tuning.LAST_ATTACK_S and rider.string_riders > 1
    )
    if rider.place == 0:
        return state.SITTING if turn_over and rider.front_s < 2 * tuning.TURN_S else state.PULLING
    comes_past = rider.place == 1 and turn_over and reserve(rider) > tuning.SPENT / 2
    return state.PULLING if comes_past else state.SITTING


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
    rate = tuning.ALERTNESS[rider.level] * (
        rider.role == state.ATTACKER and reserve(rider) > tuning.ATTACK_RESERVE
    )
    if outlook.left_s < tuning.LAST_LAP_S and reserve(rider) > tuning.SPENT:
        rate = tuning.LATE_ALERTNESS[rider.level]
    chance = rate * (0.5 + rider.aggression) * _LOOK_S
    return not outlook.mate_away and draw(rider.tactics_key, 2 * contest.steps + 1) < chance


@kernel
def _lead_the_bunch(contest: Contest, rider: Rider, outlook: Outlook) -> int:
    """Whoever finds himself in front takes a turn: a short one, if it is not his job."""
    willing = rider.role != state.SPRINTER and not outlook.mate_away
    turn_s = 2 * tuning.TURN_S if willing and reserve(rider) > tuning.SPENT else tuning.SHORT_TURN_S
    if outlook.left_s < tuning.LEAD_OUT_S:
        turn_s = tuning.LEAD_OUT_S * (not rider.dropped)
    if rider.front_s > turn_s:
        rider.rested_s = contest.time_s + tuning.REST_S
        return state.SITTING
    return state.SITTING if outlook.mate_away else _work(rider, outlook)


@kernel
def _work(rider: Rider, outlook: Outlook) -> int:
    return (
        state.LEADING_OUT
        if outlook.left_s < tuning.LEAD_OUT_S and rider.role == state.HELPER
        else state.PULLING
    )


@kernel
def _works_for_the_team(contest: Contest, rider: Rider, sprinter: Rider, outlook: Outlook) -> bool:
    """Whether he goes to the front: to lift the pace, chase a break with no team-mate in it, or lead out."""
    urgent = outlook.lead_s > tuning.CHASE_S_PER_S * outlook.left_s / 2
    his_job = rider.role == state.HELPER or (urgent and reserve(rider) > tuning.CHASING_RESERVE[rider.role])
    able = reserve(rider) > tuning.SPENT and contest.time_s > rider.rested_s
    if not (his_job and able) or outlook.mate_away or sprinter.head != rider.head:
        return False
    chance = tuning.VOLUNTEERING * (1.0 - rider.place / tuning.WORKING_PLACES)
    keen = rider.task == _work(rider, outlook) or draw(rider.tactics_key, -contest.steps) < chance
    return keen and outlook.driven < _work_effort(rider, outlook) - tuning.CONTENT


@kernel
def _work_effort(rider: Rider, outlook: Outlook) -> float:
    """How hard the front of the bunch must be ridden."""
    if outlook.left_s < tuning.LEAD_OUT_S and rider.role != state.HELPER:
        return max(tuning.CHASE_EFFORT[0], 0.75 * _lasting_w(rider, outlook.left_s) / rider.cp_w)
    if outlook.left_s < tuning.LEAD_OUT_S:
        return min(tuning.LEAD_OUT_EFFORT, _lasting_w(rider, max(0.0, outlook.left_s - 25.0)) / rider.cp_w)
    return lerp(tuning.CHASE_EFFORT, min(1.0, outlook.lead_s / (tuning.CHASE_S_PER_S * outlook.left_s)))


@kernel
def _wants_to_move_up(contest: Contest, rider: Rider, outlook: Outlook) -> bool:
    """He moves up in short bursts, and more urgently as the finish nears."""
    far = clamp(outlook.left_s / tuning.LAST_LAP_S - 1.0, 0.0, 1.0)
    wanted = lerp((tuning.WANTED_PLACE[rider.level] + 2.0 * rider.role, tuning.EARLY_PLACES[rider.role]), far)
    least = tuning.MOVE_UP_RESERVE * (1.0 + 0.2 * far)
    for_s = contest.time_s - rider.task_s
    if rider.task == state.MOVING_UP:
        return rider.place > wanted and reserve(rider) > least - 0.1 and for_s < tuning.MOVE_UP_S
    ready = rider.on_a_straight and for_s > lerp(tuning.MOVE_UP_AGAIN_S, far) * (1.5 - rider.aggression)
    return ready and rider.place > wanted + tuning.PLACE_SLACK and reserve(rider) > least


@kernel
def _lasting_w(rider: Rider, left_s: float) -> float:
    """The power that would empty him at the line."""
    return rider.cp_w + rider.reserve_j / (left_s + 12.0)


@kernel
def _holding_w(rider: Rider, outlook: Outlook) -> float:
    """The most that he spends on a wheel. He lets an attacker go, but at the back dares leave no gap."""
    need = 1.0 if outlook.left_s < tuning.LEAD_OUT_S else min(1.0, rider.place / tuning.LAST_WHEELS)
    if outlook.attacker != NOBODY and outlook.left_s > tuning.LEAD_OUT_S:
        return rider.cp_w * tuning.LETTING_GO
    return rider.cp_w * lerp(tuning.HOLDING, need * min(1.0, 2.0 * reserve(rider)))


@kernel
def _steady_w(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> float:
    """His power with no wheel to follow."""
    if rider.place > 0:
        return _holding_w(rider, outlook)
    return rider.cp_w * lerp(
        tuning.TEMPO, min(1.0, rider.front_s / tuning.PATIENCE_S) * (rider.head == contest.bunch)
    )


@kernel
def _turn_w(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> float:
    """His power on the front."""
    if rider.head == contest.bunch:
        return rider.cp_w * _work_effort(rider, outlook)
    extra = tuning.TURN_EXTRA * min(2, rider.string_riders - 1) + tuning.RASHNESS[rider.level]
    return _lasting_w(rider, outlook.left_s) + extra * rider.cp_w
