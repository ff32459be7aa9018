"""What a computer rider decides to do, a few times a second.

He knows his own legs and his team-mates, and sees where the others are and who is attacking. He never reads a
rival's legs or plan, or who the player is.
"""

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
from sim.criterium.efforts import holding_w, steady_w, turn_w, work_effort
from sim.criterium.outlook import Outlook, look
from sim.criterium.state import Contest, Rider

_LOOK_S = tuning.THINK_STEPS / tuning.STEPS_PER_S


@kernel
def time_his_turn(rider: Rider) -> None:
    """A player's turn on the front is timed too, or nobody would come past to relieve him."""
    rider.front_s = rider.front_s + _LOOK_S if rider.place == 0 else 0.0


@kernel
def think(contest: Contest, rider: Rider, riders: Table[Rider], file: Table[Slot]) -> None:
    outlook, head = look(contest, rider, riders, file), riders[rider.head]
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
        sit_in(rider, holding_w(rider, outlook), steady_w(contest, rider, outlook))
    elif task != state.MOVING_UP and rider.place == 0:
        go(rider, turn_w(contest, rider, outlook), NO_LIMIT)
    else:
        pressed = outlook.left_s < tuning.LEAD_OUT_S or (
            task == state.PULLING and rider.head == contest.bunch
        )
        effort = tuning.LEAD_OUT_EFFORT if pressed else tuning.MOVE_UP_EFFORT
        go(rider, effort * rider.cp_w, max(head.speed_mps, rider.speed_mps - 1.0) + tuning.MOVE_UP_MPS)


@kernel
def _choose_task(contest: Contest, rider: Rider, riders: Table[Rider], outlook: Outlook) -> int:
    """Chooses by the first rule that applies."""
    task, for_s, head = rider.task, contest.time_s - rider.task_s, riders[rider.head]
    kick_s = rider.kick_s + min(
        tuning.MOST_SOONER_S, tuning.KICK_PER_M * (head.distance_m - rider.distance_m)
    )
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
    rate = tuning.ATTACKS_PER_S[rider.level] * (0.5 + rider.aggression)
    if 0.0 < contest.prime_m - rider.distance_m < tuning.PRIME_FROM_S * tuning.USUAL_MPS:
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
    return keen and outlook.driven < work_effort(rider, outlook) - tuning.CONTENT


@kernel
def _wants_to_move_up(contest: Contest, rider: Rider, outlook: Outlook) -> bool:
    """He moves up in short bursts, and more urgently as the finish nears."""
    far = clamp(outlook.left_s / tuning.LAST_LAP_S - 1.0, 0.0, 1.0)
    wanted = lerp(
        (
            tuning.WANTED_PLACE[rider.level] + tuning.PLACES_PER_ROLE * rider.role,
            tuning.EARLY_PLACES[rider.role],
        ),
        far,
    )
    least = lerp(tuning.MOVE_UP_RESERVE, far)
    for_s = contest.time_s - rider.task_s
    if rider.task == state.MOVING_UP:
        return (
            rider.place > wanted and reserve(rider) > least - tuning.MOVE_UP_COST and for_s < tuning.MOVE_UP_S
        )
    ready = rider.on_a_straight and for_s > lerp(tuning.MOVE_UP_AGAIN_S, far) * (1.5 - rider.aggression)
    return ready and rider.place > wanted + tuning.PLACE_SLACK and reserve(rider) > least
