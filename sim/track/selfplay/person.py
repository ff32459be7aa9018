"""A simulated person's hands, and his keirin. He decides four times a second, and his keys act 250 ms late.

He sees what a rival sees. Each decision is one press of each key, of a length that he chooses beforehand.
"""

from sim.bunch import tuning as bunch
from sim.bunch.body import Pair, Section, Slot
from sim.bunch.person import Presses, hold_keys
from sim.bunch.steering import coasting_m
from sim.bunch.throw import with_a_throw
from sim.core.engine import must_pause
from sim.core.events import NOBODY, LoggedEvent
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.track.keirin.judgement import Weights
from sim.track.keirin.lines import best_wheel
from sim.track.keirin.pact import decide
from sim.track.keirin.state import Contest, Rider
from sim.track.keirin.step import step_keirin

DECISIONS_PER_S = 4  # and his keys act one decision late
DECISION_S = 1 / DECISIONS_PER_S
BOLDNESS = 0.4
THROW_ERROR_S = 0.08  # deviation of his throw's timing

_SHORTEST_TAP_S = 0.06


class Person(Presses):
    """His way of playing, and his keys. He rides the first row of the riders."""

    reacts: bool  # he races by his judgement; otherwise he waits, and holds ↑ from `kick_m`
    waits_for_the_bell: bool  # and touches nothing before it
    kick_m: float
    steers: bool  # to a wheel, while he waits
    next_lock: bool


def advance_with_a_person(
    contests: Table[Contest],
    riders: Table[Rider],
    sections: Table[Section],
    order: Table[Slot],
    pairs: Table[Pair],
    judgements: Weights,
    people: Table[Person],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    contest, you, person = contests[0], riders[0], people[0]
    for taken in range(steps):
        if must_pause(contest, log):
            return taken
        if not you.computer:
            if start_next_presses(contest, person, you, steps_per_s):
                _decide(contest, person, riders, judgements[0])
            press(contest, person, you, 1.0 / steps_per_s)
        step_keirin(contest, riders, sections, order, pairs, judgements, log, steps_per_s)
    return steps


@kernel
def _decide(contest: Contest, person: Person, riders: Table[Rider], weights: Weights) -> None:
    you = riders[0]
    if contest.steps == 0 or (person.waits_for_the_bell and not contest.bell_rung):
        return
    if person.reacts:
        decide(contest, you, riders, weights)
        choose_presses(person, you)
    elif time_to_kick(person, you, contest.distance_m):
        person.next_push_s = DECISION_S
    elif person.steers:
        steer_to_wheel(person, riders, best_wheel(contest, you, riders))


@kernel
def start_next_presses(contest: Contest, person: Person, you: Rider, steps_per_s: int) -> bool:
    """If a decision is due, starts the presses that he chose at the last one, and returns True."""
    if contest.steps % (steps_per_s // DECISIONS_PER_S) != 0:
        return False
    person.push_s, person.steer_s, you.lock = person.next_push_s, person.next_steer_s, person.next_lock
    person.next_push_s, person.next_steer_s, person.next_lock = 0.0, 0.0, False
    return True


@kernel
def choose_presses(person: Person, you: Rider) -> None:
    """Turns his rider's intended pace and line into his next presses."""
    person.next_lock = you.pace_mps > 0.0
    person.next_push_s = DECISION_S if you.sprinting else tap_for_his_pace_s(person, you)
    person.next_steer_s = tap_for_a_line_s(person, you, you.line_m)


@kernel
def time_to_kick(person: Person, you: Rider, line_m: float) -> bool:
    """Whether he will be within `kick_m` of the line by the time that his key acts."""
    return line_m - you.distance_m < person.kick_m + you.speed_mps * DECISION_S


@kernel
def steer_to_wheel(person: Person, riders: Table[Rider], wheel: int) -> None:
    if wheel != NOBODY:
        person.next_steer_s = tap_for_a_line_s(person, riders[0], riders[wheel].offset_m)


@kernel
def tap_for_his_pace_s(person: Person, you: Rider) -> float:
    coming = you.effort + bunch.EFFORT_RISE_PER_S * person.push_s / 2
    tap_s = (you.pace_effort - coming) / bunch.EFFORT_RISE_PER_S + DECISION_S / 2
    return min(DECISION_S, tap_s) if you.speed_mps < you.pace_mps and tap_s >= _SHORTEST_TAP_S else 0.0


@kernel
def tap_for_a_line_s(person: Person, you: Rider, line_m: float) -> float:
    """He allows for the press that he is now making, and unless he is forcing his way, for his neighbours."""
    coming_m = coasting_m(you.drift_mps) + bunch.DRIFT_MPS * person.steer_s
    across_m = line_m - you.offset_m
    if not you.forcing:
        across_m = clamp(across_m, -you.room_left_m, you.room_right_m)
    tap_s = clamp((across_m - coming_m) / bunch.DRIFT_MPS, -DECISION_S, DECISION_S)
    return tap_s if abs(tap_s) >= _SHORTEST_TAP_S else 0.0


@kernel
def press(contest: Contest, person: Person, you: Rider, step_s: float) -> None:
    you.push, you.steer = hold_keys(person, step_s)
    if person.reacts:  # He sees the line coming, so his throw is not late.
        to_line_m = contest.distance_m - you.distance_m
        you.push = with_a_throw(you.push, to_line_m, you.speed_mps, you.throw_early_s)
