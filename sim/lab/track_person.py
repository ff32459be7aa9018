"""A simulated person with a plan for a keirin, a sprint or an elimination, whose keys can be stored.

He has the hands of `sim.track.selfplay.person`: he decides four times a second, and his keys act 250 ms late.
"""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any, Literal, NamedTuple, get_args

from sim.bunch import tuning as bunch
from sim.bunch.body import Controls
from sim.bunch.throw import with_a_throw
from sim.core.events import NOBODY
from sim.core.kernel import compiled
from sim.core.maths import clamp
from sim.core.streams import MAX_SEED, Stream
from sim.core.table import as_array
from sim.track.keirin import tactics as keirin_tactics
from sim.track.keirin import tuned as keirin_tuned
from sim.track.keirin import tuning
from sim.track.keirin.judgement import read_weights
from sim.track.keirin.lines import best_wheel, passing_line
from sim.track.keirin.race import Keirin
from sim.track.keirin.state import SWEEP
from sim.track.selfplay import person as hands
from sim.track.tuning import STEPS_PER_S
from sim.track.unpaced import tactics as unpaced_tactics
from sim.track.unpaced import tuned as unpaced_tuned
from sim.track.unpaced.judgement import SCALES
from sim.track.unpaced.race import Unpaced
from sim.track.unpaced.tuning import EASE_OVER_MPS

Pace = Literal["judged", "follow", "ease", "move-up", "sprint"]
Line = Literal["judged", "hold", "wheel", "round"] | float  # a number is metres above the measuring line

_DECISION_STEPS = STEPS_PER_S // hands.DECISIONS_PER_S
_WEIGHTS = read_weights(keirin_tuned.PERSON)
_REMEMBERED = ["sprinting", "line_m", "home_m", "shifted_s"]
_MOVE_UP_EFFORT = 0.6
_SEES_THE_LINE_M = bunch.THROW_WITHIN_M + 6.0  # within one decision of where he may throw
_OUTSIDE_M, _DROPPING_BACK_M = 2.2, 20.0  # a line clear of two riders abreast, and how long he eases for it
_MARK_ERROR_M = 8.0  # deviation of where he acts, from one try to the next
_LEANING = 0.2  # deviation of a varied judgement, as a share of each number's range


class Move(NamedTuple):
    """What he does from this far from the finish, until his next move."""

    from_m: float
    pace: Pace
    line: Line


_SHELTER = Move(inf, "follow", "wheel")


class Plan(NamedTuple):
    """Until his first move he rides by his judgement."""

    moves: tuple[Move, ...] = ()
    leaning: int = 0  # 0 is his practised judgement without a pacer; any other seeds a variation on it
    hands: int = 0  # seeds the error in his throw


class PlannedRider:
    """The person in the player's saddle. He reads the race as it stands, and whoever asks steps it."""

    def __init__(self, race: Keirin | Unpaced, plan: Plan, compiles: bool = False) -> None:
        """With `compiles` he thinks in machine code: the keys are the same, and a search is quicker."""
        self._race, self._plan, self._compiles = race, plan, compiles
        index = [entrant.player for entrant in race.setup.entrants].index(True)
        self._row = as_array(race.riders)[index : index + 1]
        self._mind = self._row.copy()  # he thinks on a copy of his row, so only his keys touch the race
        self._you, self._body = self._mind[0], self._row[0]
        self._throw_early_s = Stream(plan.hands, "throw").bell(0.0, hands.THROW_ERROR_S)
        self._judgement = _judgement(race.setup.rivals, plan.leaning)
        self._keys = hands.Person()
        self._keys.push_s = self._keys.steer_s = 0.0
        self._keys.next_push_s, self._keys.next_steer_s, self._keys.next_lock = 0.0, 0.0, False
        self._will_ease = False

    def presses(self) -> Iterator[tuple[int, Controls]]:
        """His keys for ever, each with its steps. Those must be ridden before the next is asked for."""
        keys = self._keys
        while True:
            keys.push_s, keys.steer_s, lock = keys.next_push_s, keys.next_steer_s, bool(keys.next_lock)
            idle = -1 if self._will_ease else 0
            self._decide()
            push_steps, steer_steps = round(keys.push_s * STEPS_PER_S), round(abs(keys.steer_s) * STEPS_PER_S)
            near_the_line = 0.0 < self._to_line_m < _SEES_THE_LINE_M
            changes = range(_DECISION_STEPS) if near_the_line else (push_steps, steer_steps)
            step = 0
            for until in sorted({*changes, _DECISION_STEPS} - {0}):
                push = 1 if step < push_steps else idle
                if near_the_line:
                    push = with_a_throw(push, self._to_line_m, self._body.speed_mps, self._throw_early_s)
                steer = 0 if step >= steer_steps else 1 if keys.steer_s > 0 else -1
                yield until - step, Controls(push, steer, lock)
                step = until

    @property
    def _to_line_m(self) -> float:
        race = self._race
        line_m = race.contest.next_line_m if isinstance(race, Unpaced) else race.contest.distance_m
        return float(line_m - self._body.distance_m)

    def _decide(self) -> None:
        """Chooses the presses that will follow those that he is now making."""
        self._look()
        race, you, keys = self._race, self._you, self._keys
        to_go_m = race.contest.distance_m - you.distance_m - you.speed_mps * hands.DECISION_S
        begun = [move for move in self._plan.moves if to_go_m < move.from_m]
        _, pace, line = min(begun, key=lambda move: move.from_m, default=Move(0.0, "judged", "judged"))
        you.forcing = False
        if "judged" in (pace, line):
            self._judge()
        if pace != "judged":
            you.sprinting = pace == "sprint"
            you.pace_mps, you.pace_effort = (you.speed_mps + 1.0) * (pace == "move-up"), _MOVE_UP_EFFORT
        if line != "judged":
            you.line_m = self._line_m(line)
        hands.choose_presses(keys, you)
        if pace != "judged":
            keys.next_lock = False
        too_fast = keys.next_lock and you.speed_mps > you.pace_mps + EASE_OVER_MPS
        self._will_ease = pace == "ease" or bool(too_fast and not (you.sprinting or self._will_ease))

    def _look(self) -> None:
        """Copies his row, and keeps his intentions unless a new heat has begun."""
        same_heat = self._body.distance_m >= self._you.distance_m
        intentions = self._mind[_REMEMBERED].item()
        self._mind[:] = self._row
        if same_heat:
            self._mind[_REMEMBERED] = intentions

    def _judge(self) -> None:
        race, you = self._race, self._you
        you.boldness = hands.BOLDNESS
        if isinstance(race, Unpaced):
            self._mind[list(SCALES)] = self._judgement
            self._run(unpaced_tactics.think, race.contest, you, race.riders)
        else:
            you.strategy = SWEEP
            self._run(keirin_tactics.think, race.contest, you, race.riders, _WEIGHTS)

    def _run(self, kernel: Callable[..., Any], *arguments: object) -> Any:
        return (compiled(kernel, *arguments) if self._compiles else kernel)(*arguments)

    def _line_m(self, line: Line) -> float:
        race, you = self._race, self._you
        if line == "round":
            return float(self._run(passing_line, race.contest, you, race.riders))
        if line == "wheel" and (wheel := self._run(best_wheel, race.contest, you, race.riders)) != NOBODY:
            return float(race.riders[wheel].offset_m)
        return float(you.offset_m if isinstance(line, str) else line)


def _judgement(rivals: str, leaning: int) -> tuple[float, ...]:
    practised, stream = unpaced_tuned.PERSON[rivals], Stream(leaning, "leaning")
    spread = _LEANING if leaning else 0.0
    return tuple(
        clamp(stream.bell(practised[name], spread * (most - least)), least, most)
        for name, (_, _, least, most) in SCALES.items()
    )


def shelter_then_kick(kick_m: float) -> Plan:
    """Steer to a wheel, and then make one effort, round whoever is in the way."""
    return Plan((_SHELTER, Move(kick_m, "sprint", "round")))


def out_the_back(from_m: float) -> Plan:
    """Leave a box by easing off and steering up, and then go round."""
    return Plan((Move(inf, "ease", _OUTSIDE_M), Move(from_m - _DROPPING_BACK_M, "sprint", "round")))


def any_plan(stream: Stream, from_m: float, highest_m: float) -> Plan:
    """A plan drawn at random: a few moves within `from_m` of the finish, and then usually a kick."""
    kick_m = stream.uniform(min(60.0, from_m / 2), min(from_m, tuning.EARLIEST_KICK_M))
    moves = [_any_move(stream, kick_m, from_m, highest_m) for _ in range(stream.below(3))]
    if not stream.below(3):
        moves.append(_SHELTER)
    if stream.below(4):
        moves.append(Move(kick_m, "sprint", "round"))
    return Plan(tuple(moves), stream.below(2) * stream.below(MAX_SEED), stream.below(MAX_SEED))


def varied(plan: Plan, stream: Stream, from_m: float, highest_m: float) -> Plan:
    """The plan as he might try it next: every mark a little moved, and sometimes a move more."""
    moves = [move._replace(from_m=stream.bell(move.from_m, _MARK_ERROR_M)) for move in plan.moves]
    if not moves or stream.below(2):
        moves.append(_any_move(stream, 0.0, from_m, highest_m))
    return Plan(tuple(moves), plan.leaning, stream.below(MAX_SEED))


def _any_move(stream: Stream, nearest_m: float, furthest_m: float, highest_m: float) -> Move:
    low_m, anywhere_m = stream.uniform(0.0, _OUTSIDE_M), stream.uniform(0.0, highest_m)
    lines: tuple[Line, ...] = ("judged", "hold", "wheel", "round", low_m, anywhere_m)
    pace = stream.shuffled(get_args(Pace))[0]
    return Move(stream.uniform(nearest_m, furthest_m), pace, stream.shuffled(lines)[0])
