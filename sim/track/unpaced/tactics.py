"""What a computer rider decides without a pacer. He sees where the others are, and if they sprint."""

from sim.bunch import tuning as bunch
from sim.bunch.throw import with_a_throw
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.track.keirin.lines import out_of_the_race, passing_line
from sim.track.keirin.tactics import press_keys, set_pace, sit_in, sprint, would_force_a_way_out
from sim.track.keirin.tuning import CHASE_EFFORT, HOLD_LINE_M, LINE_M
from sim.track.unpaced import tuning
from sim.track.unpaced.state import Contest, Rider


@kernel
def think(contest: Contest, rider: Rider, riders: Table[Rider]) -> None:
    rider.forcing = rider.looking = rider.close_call = False
    last = _last_rival(rider, riders)
    if last == NOBODY:
        _cruise(rider)
    elif contest.next_line_m < contest.distance_m:
        _survive(contest, rider, riders[last], riders)
    else:
        _duel(contest, rider, riders[last], riders)


@kernel
def press_keys_or_ease(contest: Contest, rider: Rider) -> None:
    rider.push = max(0, rider.push)  # near a line `press_keys` keeps the last key, which must not be a brake
    press_keys(rider, contest.next_line_m)
    too_fast = rider.speed_mps > rider.pace_mps + tuning.EASE_OVER_MPS
    too_hard = rider.effort > rider.pace_effort + tuning.EASE_OVER_EFFORT  # he lets the banking slow him
    if rider.close_call:
        to_line_m = contest.next_line_m - rider.distance_m
        throw_now = to_line_m <= rider.speed_mps * (bunch.THROW_OUT_S + rider.throw_early_s)
        pushes = 1 if rider.push > 0 or throw_now else 0  # any fresh press from here would be his throw
        rider.push = with_a_throw(pushes, to_line_m, rider.speed_mps, rider.throw_early_s)
    elif rider.lock and not rider.sprinting and (too_fast or too_hard):
        rider.push = -1


@kernel
def is_racing(rider: Rider) -> bool:
    return not rider.fallen and rider.out_s == 0.0


@kernel
def _last_rival(rider: Rider, riders: Table[Rider]) -> int:
    last = NOBODY
    for other in riders:
        if is_racing(other) and other.index != rider.index:
            if last == NOBODY or other.distance_m < riders[last].distance_m:
                last = other.index
    return last


@kernel
def _duel(contest: Contest, rider: Rider, rival: Rider, riders: Table[Rider]) -> None:
    """Tactics for the last two riders: each goes at his own mark, which the other's moves shift."""
    to_go_m = contest.distance_m - max(rider.distance_m, rival.distance_m)
    behind_m = rival.distance_m - rider.distance_m
    jumping = rival.effort > tuning.JUMPING_EFFORT
    if behind_m < 0.0:
        jumped = jumping and rival.speed_mps > rider.speed_mps + rider.noticed_mps
        go_m = rider.answer_m if jumped else rider.kick_m
        _lead(rider, rival, to_go_m, jumped)
    elif jumping or rival.speed_mps > tuning.GONE_LONG_MPS or behind_m > tuning.GONE_LONG_M:
        go_m = rider.off_wheel_m
        _take_his_wheel(rider, rival, behind_m)
    else:
        go_m = rider.jump_m + rider.pounce_s * (tuning.BRISK_MPS - rival.speed_mps)
        _stalk(rider, rival, to_go_m, behind_m)
    if rider.sprinting or to_go_m < go_m:
        sprint(contest, rider, riders)
        if behind_m > 0.0 and to_go_m > HOLD_LINE_M:  # With nobody else about, he passes close.
            rider.line_m = min(rider.line_m, rival.offset_m + tuning.PASSING_ROOM_M)
    else:
        rider.looking = to_go_m < go_m + tuning.LOOKING_S * rider.speed_mps


@kernel
def _lead(rider: Rider, rival: Rider, to_go_m: float, jumped: bool) -> None:
    """He crawls, then winds up and climbs. Jumped, he gets up to speed, so that the rival gets no gap."""
    if jumped:
        set_pace(rider, _coming_mps(rival) - rider.let_by_mps, tuning.FLAT_OUT)
        rider.line_m = rider.offset_m
        return
    wound_up = _wound_up(rider, to_go_m, rider.kick_m)
    pace_mps = rider.crawl_mps + wound_up * (rider.wound_up_mps - rider.crawl_mps)
    set_pace(rider, max(pace_mps, rival.progress_mps - tuning.EASE_OVER_MPS), tuning.WIND_UP_EFFORT)
    # He follows his rival up the track but never down it, so he cannot be made to weave.
    own_m = LINE_M + wound_up * (rider.lead_height_m - LINE_M)
    rider.line_m = max(rider.line_m, own_m, rival.offset_m - tuning.COVER_BELOW_M)


@kernel
def _stalk(rider: Rider, rival: Rider, to_go_m: float, behind_m: float) -> None:
    """He keeps his gap, and climbs for a dive."""
    along_mps = rival.progress_mps + tuning.STALK_GAIN_PER_S * (behind_m - rider.stalk_m)
    high_line = rider.speed_mps / max(rider.progress_mps, 1.0)
    set_pace(rider, max(bunch.SLOWEST_MPS, along_mps * high_line), tuning.STALK_EFFORT)
    low_m = LINE_M + tuning.FOLLOWER_ABOVE_M
    rider.line_m = low_m + _wound_up(rider, to_go_m, rider.jump_m) * (rider.height_m - low_m)


@kernel
def _wound_up(rider: Rider, to_go_m: float, go_m: float) -> float:
    """How far the wind-up has gone, from 0 where it starts to 1 where he means to go."""
    return clamp((rider.wind_up_m - to_go_m) / max(1.0, rider.wind_up_m - go_m), 0.0, 1.0)


@kernel
def _take_his_wheel(rider: Rider, rival: Rider, behind_m: float) -> None:
    rider.line_m = rival.offset_m
    if rider.ahead_gap_m < tuning.ON_THE_WHEEL_M:
        set_pace(rider, 0.0, 0.0)
    else:
        closing_mps = rider.chase_per_s * (behind_m - bunch.LENGTH_M - bunch.FOLLOW_GAP_M)
        set_pace(rider, _coming_mps(rival) + min(tuning.CHASE_MPS, closing_mps), tuning.FLAT_OUT)


@kernel
def _coming_mps(rival: Rider) -> float:
    return rival.speed_mps + tuning.ANTICIPATION_S * max(0.0, rival.accel_mps2)


@kernel
def _survive(contest: Contest, rider: Rider, last: Rider, riders: Table[Rider]) -> None:
    """Tactics before an elimination line: he spends only what it takes to beat the last rider."""
    to_line_m = contest.next_line_m - rider.distance_m
    ahead_s = clamp(to_line_m / max(rider.speed_mps, 1.0), 0.0, rider.look_ahead_s)
    margin_m = rider.distance_m - last.distance_m + (rider.speed_mps - last.speed_mps) * ahead_s
    if 0.0 < to_line_m < rider.worry_m and margin_m < rider.safe_m:
        set_pace(rider, last.speed_mps + rider.escape_mps, tuning.FLAT_OUT)
        rider.line_m = passing_line(contest, rider, riders)
        rider.forcing = margin_m < 0.0 and would_force_a_way_out(rider)
        rider.close_call = to_line_m < bunch.THROW_WITHIN_M and abs(margin_m) < tuning.CLOSE_CALL_M
    elif 0.0 < to_line_m < rider.worry_m and rider.ahead_gap_m > bunch.FOLLOW_WITHIN_M:
        set_pace(rider, max(tuning.CRUISE_MPS, rider.speed_mps), CHASE_EFFORT)
    elif contest.leader == rider.index or riders[contest.leader].speed_mps < tuning.CRUISE_MPS - 1.5:
        _cruise(rider)
        rider.line_m = passing_line(contest, rider, riders)
    elif rider.ahead != NOBODY and out_of_the_race(riders[rider.ahead]):
        set_pace(rider, riders[contest.leader].speed_mps + rider.escape_mps, CHASE_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)
    else:
        sit_in(contest, rider, riders)
        if 0.0 < to_line_m < rider.move_out_m:
            rider.line_m = max(rider.line_m, tuning.WAY_OUT_M)


@kernel
def _cruise(rider: Rider) -> None:
    set_pace(rider, tuning.CRUISE_MPS, tuning.CRUISE_EFFORT)
    rider.line_m = LINE_M
