"""A simulated person in a criterium. He decides four times a second, and his keys act 250 ms late.

He always brakes for corners. If he reacts, he steers and races; if not, he only sits and kicks.
"""

from sim.bunch import road_tuning
from sim.bunch.body import Slot
from sim.bunch.handling import aim_mps
from sim.bunch.legs import reserve
from sim.bunch.peloton.guide import Guide, corner_limit_mps, line_at
from sim.bunch.peloton.moves import choose_lane, go, sit_in
from sim.bunch.person import PlayedRace, Presses, hold_keys
from sim.bunch.roadway import Point
from sim.bunch.throw import with_a_throw
from sim.core.engine import Engine, must_pause
from sim.core.events import NOBODY, LoggedEvent
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table, table
from sim.criterium import tuning
from sim.criterium.race import Criterium
from sim.criterium.result import CriteriumResult
from sim.criterium.setup import CriteriumSetup
from sim.criterium.state import FOLLOWING, RIDING, SPRINTING, Contest, Rider
from sim.criterium.step import take_a_step
from sim.criterium.tactics import think

_DECISION_STEPS = 8  # a little over 250 ms
_DECISION_S = _DECISION_STEPS / tuning.STEPS_PER_S
_PLACE = 6  # he moves up from behind it...
_MOVE_UP_MPS = 3.0  # ...this much faster than the bunch...
_KEPT_RESERVE = 0.35  # ...while he has more than this
_KICK_S = 30.0
_TAP_S = 0.1
_BRAKING_LEAD_S = 0.9  # his delay, and the time that the brakes take to come on


class Person(Presses):
    reacts: bool
    kick_m: float  # if he does not react, he holds ↑ from this far out


class Played(PlayedRace[CriteriumResult]):
    """A criterium with a simulated person as its one player."""

    steps_per_s, decision_steps = tuning.STEPS_PER_S, _DECISION_STEPS

    def __init__(self, setup: CriteriumSetup) -> None:
        self.race, people = Criterium(setup), table(Person, 1)
        self.race.riders[0].kick_s = _KICK_S
        tables = self.race.tables
        super().__init__(Engine(advance_with_a_person, *tables, people), people, tables[:3])

    @property
    def to_go_m(self) -> float:
        return self.race.contest.finish_m - self.race.riders[0].distance_m

    def result(self) -> CriteriumResult:
        return self.race.result()


def advance_with_a_person(
    contests: Table[Contest],
    riders: Table[Rider],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
    people: Table[Person],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    contest, person, you = contests[0], people[0], riders[0]
    for taken in range(steps):
        if must_pause(contest, log):
            return taken
        if you.status == RIDING:
            if contest.steps % _DECISION_STEPS == 0 and contest.steps > 0:
                person.push_s, person.steer_s = person.next_push_s, person.next_steer_s
                _decide(contest, person, riders, file[: contest.on_road], road, guide)
            _press(person, you, 1.0 / steps_per_s)
        take_a_step(contest, riders, file[: contest.on_road], road, guide, log, steps_per_s)
    return steps


@kernel
def _decide(
    contest: Contest,
    person: Person,
    riders: Table[Rider],
    file: Table[Slot],
    road: Table[Point],
    guide: Table[Guide],
) -> None:
    you = riders[0]
    person.next_push_s, person.next_steer_s = _DECISION_S * (you.to_line_m < person.kick_m), 0.0
    if person.reacts:
        rank = 0
        while file[rank].body != you.index:
            rank += 1
        you.lane_m = you.aim_m
        think(contest, you, riders, file)
        _keep_near_the_front(contest, you, riders[you.head])
        choose_lane(you, riders, file[:rank], road)
        you.swinging_off = False  # a player has no signal for it
        person.next_push_s, person.next_steer_s = (
            _effort_press_s(person, you),
            _line_press_s(person, you, road, guide),
        )
    if you.speed_mps > corner_limit_mps(you, road, guide, _BRAKING_LEAD_S * you.speed_mps):
        person.next_push_s = 0.0 if you.wheel != NOBODY and you.wheel_gap_m < 4.0 else -_DECISION_S


@kernel
def _keep_near_the_front(contest: Contest, you: Rider, head: Rider) -> None:
    """Unlike a legend, he moves up on every straight if need be, and takes no turn in the bunch."""
    if you.task == SPRINTING or you.head != contest.bunch:
        return
    if you.place > _PLACE and you.on_a_straight and reserve(you) > _KEPT_RESERVE:
        go(you, you.sprint_w, head.speed_mps + _MOVE_UP_MPS)
    elif you.task != FOLLOWING:
        sit_in(you, you.sprint_w, you.cp_w * (0.85 if you.place == 0 else 1.8))


@kernel
def _effort_press_s(person: Person, you: Rider) -> float:
    """Beside others he holds ↑ to pass, and lets go to follow. Alone, he taps to the effort he wants."""
    if you.task == SPRINTING:
        return _DECISION_S
    if you.wheel != NOBODY:
        passing = not you.follows and you.speed_mps < you.pace_mps and you.pace_w > you.cp_w
        return _DECISION_S * passing
    wanted = you.pace_w / you.cp_w
    if person.push_s != 0.0 or abs(wanted - road_tuning.EFFORTS[you.rung]) < 0.12 * wanted:
        return 0.0
    return _TAP_S if wanted > road_tuning.EFFORTS[you.rung] else -_TAP_S


@kernel
def _line_press_s(person: Person, you: Rider, road: Table[Point], guide: Table[Guide]) -> float:
    """He steers to a new lane; or, following nobody, with the best line as far as there is room."""
    across_m = you.lane_m - you.aim_m
    if across_m != 0.0:
        across_m *= person.steer_s == 0.0
    elif not you.following:
        aim_at_m = you.distance_m + (road_tuning.AIM_AHEAD_S + 1.5 * _DECISION_S) * you.speed_mps
        line_m = line_at(road, guide, aim_at_m + _DECISION_S * you.speed_mps / 2)
        across_m = line_m - line_at(road, guide, aim_at_m - _DECISION_S * you.speed_mps / 2)
        if you.wheel == NOBODY:
            across_m = line_m - you.aim_m - person.steer_s * aim_mps(you.speed_mps)
        across_m = clamp(
            across_m, min(0.0, you.leftmost_aim_m - you.aim_m), max(0.0, you.rightmost_aim_m - you.aim_m)
        )
    press_s = clamp(across_m / aim_mps(you.speed_mps), -_DECISION_S, _DECISION_S)
    return press_s if abs(press_s) > _TAP_S / 2 else 0.0


@kernel
def _press(person: Person, you: Rider, step_s: float) -> None:
    you.push, you.steer = hold_keys(person, step_s)
    if person.reacts:  # He sees the line coming, so his throw is not late.
        you.push = with_a_throw(you.push, you.to_line_m, you.speed_mps, you.throw_early_s)
