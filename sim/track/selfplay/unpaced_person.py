"""The simulated person in a sprint or an elimination. As in the keirin, his keys act 250 ms late."""

from math import inf
from typing import Any

from sim.bunch import tuning as bunch
from sim.bunch.body import HANDS_OFF, Pair, Section, Slot
from sim.bunch.throw import with_a_throw
from sim.core.engine import TO_THE_END, Engine, must_pause
from sim.core.events import NOBODY, LoggedEvent
from sim.core.kernel import kernel
from sim.core.streams import Stream
from sim.core.table import Table, as_array, by_field, fill_fields, table
from sim.track.keirin.lines import best_wheel
from sim.track.keirin.tuning import CHASE_EFFORT, LINE_M
from sim.track.selfplay.person import (
    BOLDNESS,
    DECISION_S,
    THROW_ERROR_S,
    Person,
    choose_presses,
    press,
    start_next_presses,
    steer_to_wheel,
    tap_for_a_line_s,
    tap_for_his_pace_s,
    time_to_kick,
)
from sim.track.setup import UnpacedSetup
from sim.track.tuning import STEPS_PER_S
from sim.track.unpaced import tuned
from sim.track.unpaced.judgement import draw_judgement
from sim.track.unpaced.race import Unpaced, UnpacedResult
from sim.track.unpaced.state import Contest, Rider
from sim.track.unpaced.step import step_unpaced
from sim.track.unpaced.tactics import is_racing, think
from sim.track.unpaced.tuning import EASE_OVER_MPS

_BEFORE_A_KICK_M = 20.0  # further than he rides in half a second and one decision


class UnpacedPerson(Person):
    """Unless he reacts, he holds ↑ from `kick_m` before every line that counts.

    If he steers, it is to a wheel while he waits, and to the inside once he is in front.
    """

    steady_mps: float  # if set, he keeps this speed, and kicks only for the finish
    eases: bool
    next_eases: bool


class PlayedUnpaced(Unpaced):
    """The setup's first entrant must be its player. `way` sets fields of `UnpacedPerson`."""

    def __init__(self, setup: UnpacedSetup, **way: Any) -> None:
        self.people, self._way = table(UnpacedPerson, 1), way
        super().__init__(setup)
        self._engine = Engine(advance_unpaced_with_a_person, *self.tables, self.people)

    def play(self, steps_per_s: int = STEPS_PER_S) -> UnpacedResult:
        self.ride([HANDS_OFF], TO_THE_END, steps_per_s)
        return self.result()

    def _line_up(self) -> None:
        self.contest.time_s, self.contest.steps = 0.0, 0  # so that no heat depends on the one before
        super()._line_up()
        fill_fields(self.people, by_field(table(UnpacedPerson, 1)) | self._way)
        you, stream = self.riders[0], Stream(self.setup.seed, "person", len(self._heats))
        you.boldness, you.throw_early_s = BOLDNESS, stream.bell(0.0, THROW_ERROR_S)
        draw_judgement(you, tuned.PERSON[self.setup.rivals], BOLDNESS, stream)


class SweptSprint(PlayedUnpaced):
    """One match sprint, played with one fixed kick after another, from the longest to the shortest.

    Every kick is the same heat until it is made, so that part of each heat is ridden only once.
    """

    def __init__(self, setup: UnpacedSetup, steers: bool) -> None:
        self._before_the_kick: dict[int, list[Any]] = {}  # copies of the tables, by heat
        super().__init__(setup, steers=steers, kick_m=inf)

    def play_kick(self, kick_m: float) -> UnpacedResult:
        assert kick_m <= self._way["kick_m"]
        self._way["kick_m"], self._heats = kick_m, []
        self._line_up()
        return self.play()

    def _line_up(self) -> None:
        heat, tables = len(self._heats), [as_array(rows) for rows in (*self.tables, self.people)]
        if heat in self._before_the_kick:
            for rows, saved in zip(tables, self._before_the_kick[heat], strict=True):
                rows[:] = saved
        else:
            super()._line_up()
        self.people[0].kick_m = self._way["kick_m"]
        until_m = self.contest.distance_m - self._way["kick_m"] - _BEFORE_A_KICK_M
        you, rival = self.riders
        while max(you.distance_m, rival.distance_m) < until_m and not (you.fallen or rival.fallen):
            self._engine.run(STEPS_PER_S // 2, STEPS_PER_S)
        self._before_the_kick[heat] = [rows.copy() for rows in tables]


def advance_unpaced_with_a_person(
    contests: Table[Contest],
    riders: Table[Rider],
    sections: Table[Section],
    order: Table[Slot],
    pairs: Table[Pair],
    people: Table[UnpacedPerson],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    contest, you, person = contests[0], riders[0], people[0]
    for taken in range(steps):
        if must_pause(contest, log):
            return taken
        if not you.computer and is_racing(you):
            if start_next_presses(contest, person, you, steps_per_s):
                person.eases = person.next_eases
                _decide(contest, person, riders)
            press(contest, person, you, 1.0 / steps_per_s)
            if you.close_call:
                to_line_m = contest.next_line_m - you.distance_m
                you.push = with_a_throw(1, to_line_m, you.speed_mps, you.throw_early_s)
            elif person.eases:
                you.push = -1
        step_unpaced(contest, riders, sections, order, pairs, log, steps_per_s)
    return steps


@kernel
def _decide(contest: Contest, person: UnpacedPerson, riders: Table[Rider]) -> None:
    you = riders[0]
    line_m = contest.distance_m if person.steady_mps else contest.next_line_m
    if person.reacts:
        think(contest, you, riders)
        choose_presses(person, you)
        too_fast = person.next_lock and you.speed_mps > you.pace_mps + EASE_OVER_MPS
        person.next_eases = too_fast and not (you.sprinting or person.eases)
    elif you.distance_m < line_m and time_to_kick(person, you, line_m):
        person.next_push_s = DECISION_S
        if person.steers and contest.leader == you.index:
            person.next_steer_s = tap_for_a_line_s(person, you, LINE_M)
    elif person.steady_mps:
        you.pace_mps, you.pace_effort, person.next_lock = person.steady_mps, CHASE_EFFORT, True
        person.next_push_s = tap_for_his_pace_s(person, you)
    elif person.steers:
        steer_to_wheel(person, riders, _wheel_ahead(contest, you, riders))


@kernel
def _wheel_ahead(contest: Contest, you: Rider, riders: Table[Rider]) -> int:
    """In a duel even a crawling rider is a wheel to follow."""
    if len(riders) == 2:
        return 1 if riders[1].distance_m > you.distance_m + bunch.LENGTH_M else NOBODY
    return best_wheel(contest, you, riders)
