"""What a computer rider decides without a pacer. He sees where the others are, and if they sprint."""

from sim.bunch import tuning as bunch
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.track.keirin.lines import out_of_the_race, passing_line
from sim.track.keirin.tactics import press_keys, set_pace, sit_in, sprint, would_force_a_way_out
from sim.track.keirin.tuning import CHASE_EFFORT, KICK_EFFORT, LINE_M
from sim.track.unpaced import tuning
from sim.track.unpaced.state import Contest, Rider


@kernel
def think(contest: Contest, rider: Rider, riders: Table[Rider]) -> None:
    rider.forcing = False
    last = _last_rival(rider, riders)
    if last == NOBODY:
        _cruise(rider)
    elif contest.next_line_m < contest.distance_m:
        _survive(contest, rider, riders[last], riders)
    else:
        _duel(contest, rider, riders[last], riders)


@kernel
def press_keys_or_ease(contest: Contest, rider: Rider) -> None:
    press_keys(rider, contest.next_line_m)
    too_fast = rider.speed_mps > rider.pace_mps + tuning.EASE_OVER_MPS
    too_hard = rider.effort > rider.pace_effort + tuning.EASE_OVER_EFFORT  # he lets the banking slow him
    if rider.lock and not rider.sprinting and (too_fast or too_hard):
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
    """Tactics for two riders racing to the finish."""
    to_go_m = contest.distance_m - max(rider.distance_m, rival.distance_m)
    behind_m = rival.distance_m - rider.distance_m
    # A jump in front is seen at once, and one from behind only when it is coming past.
    coming = behind_m > 0.0 or rival.speed_mps > rider.speed_mps + tuning.NOTICED_MPS
    jumped = rival.effort > KICK_EFFORT and coming
    led_out = rider.ahead_gap_m < bunch.FOLLOW_WITHIN_M and rival.kick_s > tuning.LED_OUT_S
    if led_out and to_go_m > tuning.OFF_HIS_WHEEL_M and not rider.sprinting:
        _take_his_wheel(rider, rival, behind_m)
    elif rider.sprinting or to_go_m < rider.kick_m or (jumped and to_go_m < tuning.ANSWER_WITHIN_M):
        sprint(contest, rider, riders)
    elif behind_m < 0.0:
        _lead(rider, rival, to_go_m)
    elif jumped or rival.speed_mps > tuning.GONE_LONG_MPS or behind_m > tuning.GONE_LONG_M:
        _take_his_wheel(rider, rival, behind_m)
    else:
        along_mps = rival.progress_mps + tuning.STALK_GAIN_PER_S * (behind_m - rider.stalk_m)
        high_line = rider.speed_mps / max(rider.progress_mps, 1.0)
        set_pace(rider, max(bunch.SLOWEST_MPS, along_mps * high_line), tuning.STALK_EFFORT)
        rider.line_m = (
            LINE_M + _wound_up(rider, to_go_m) * (rider.height_m - LINE_M) + tuning.FOLLOWER_ABOVE_M
        )


@kernel
def _lead(rider: Rider, rival: Rider, to_go_m: float) -> None:
    """Sets the leader's pace and line in a duel.

    He crawls, then winds up, and climbs part of the way with his rival so as not to be dived under.
    """
    pace_mps = rider.crawl_mps + _wound_up(rider, to_go_m) * (rider.wound_up_mps - rider.crawl_mps)
    matching_mps = rival.progress_mps - tuning.EASE_OVER_MPS
    gone_long = rival.effort > KICK_EFFORT and to_go_m > tuning.ANSWER_WITHIN_M  # he must not get a gap
    set_pace(rider, max(pace_mps, matching_mps), 1.0 if gone_long else tuning.WIND_UP_EFFORT)
    rider.line_m = max(LINE_M, rival.offset_m - tuning.COVER_BELOW_M)


@kernel
def _wound_up(rider: Rider, to_go_m: float) -> float:
    """How far the wind-up has gone, from 0 where it starts to 1 at his kick."""
    return clamp((rider.move_m - to_go_m) / (rider.move_m - rider.kick_m), 0.0, 1.0)


@kernel
def _take_his_wheel(rider: Rider, rival: Rider, behind_m: float) -> None:
    rider.line_m = rival.offset_m
    if rider.ahead_gap_m < bunch.FOLLOW_WITHIN_M:
        set_pace(rider, 0.0, 0.0)
    else:
        set_pace(rider, rival.speed_mps + min(tuning.ESCAPE_MPS, behind_m / 4), 1.0)


@kernel
def _survive(contest: Contest, rider: Rider, last: Rider, riders: Table[Rider]) -> None:
    """Tactics before an elimination line: he spends only what it takes to beat the last rider."""
    to_line_m = contest.next_line_m - rider.distance_m
    ahead_s = clamp(to_line_m / max(rider.speed_mps, 1.0), 0.0, tuning.LOOK_AHEAD_S)
    margin_m = rider.distance_m - last.distance_m + (rider.speed_mps - last.speed_mps) * ahead_s
    if 0.0 < to_line_m < rider.worry_m and margin_m < rider.safe_m:
        set_pace(rider, last.speed_mps + tuning.ESCAPE_MPS, 1.0)
        rider.line_m = passing_line(contest, rider, riders)
        rider.forcing = margin_m < 0.0 and would_force_a_way_out(rider)
    elif 0.0 < to_line_m < rider.worry_m and rider.ahead_gap_m > bunch.FOLLOW_WITHIN_M:
        set_pace(rider, max(tuning.CRUISE_MPS, rider.speed_mps), CHASE_EFFORT)
    elif contest.leader == rider.index or riders[contest.leader].speed_mps < tuning.CRUISE_MPS - 1.5:
        _cruise(rider)
        rider.line_m = passing_line(contest, rider, riders)
    elif rider.ahead != NOBODY and out_of_the_race(riders[rider.ahead]):
        set_pace(rider, riders[contest.leader].speed_mps + tuning.ESCAPE_MPS, CHASE_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)
    else:
        sit_in(contest, rider, riders)


@kernel
def _cruise(rider: Rider) -> None:
    set_pace(rider, tuning.CRUISE_MPS, tuning.CRUISE_EFFORT)
    rider.line_m = LINE_M
