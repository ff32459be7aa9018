"""A simulated person who rides a criterium to a plan, and touches nothing but its keys.

He judges wheels, gaps and corners as `sim.criterium.person` does, four times a second and 270 ms late. That
person thinks inside the race's tables, so here he thinks in a copy of them.
"""

from sim.bunch.body import Controls
from sim.bunch.throw import with_a_throw
from sim.core.engine import Engine
from sim.core.table import as_array, table
from sim.criterium import tuning
from sim.criterium.person import Person, advance_with_a_person
from sim.criterium.race import Criterium
from sim.criterium.start import line_up
from sim.criterium.state import RIDING, SITTING, SPRINTING
from sim.lab.game_plan import GamePlan, verb_at

# sit: he lets go, and only brakes. race: he keeps to the first seven, or paces himself if he is away.
VERBS = ("sit", "race", "sprint")
_LOOK_STEPS = 8


class CriteriumPerson:
    def __init__(self, race: Criterium, plan: GamePlan) -> None:
        self._race, self._plan = race, plan
        self._imagined, self._people = line_up(race.setup), table(Person, 1)
        self._engine = Engine(advance_with_a_person, *self._imagined, self._people)
        self._push_steps = self._steer_steps = 0  # left of this look's presses; negative for ↓ and ←
        self._verb = VERBS[0]

    def commands(self) -> list[Controls]:
        """His keys for the next step."""
        you = self._race.riders[0]
        if you.status != RIDING:
            return [Controls()]
        if self._race.contest.steps % _LOOK_STEPS == 0:
            self._look()
        push, steer = _sign(self._push_steps), _sign(self._steer_steps)
        self._push_steps, self._steer_steps = self._push_steps - push, self._steer_steps - steer
        if self._verb == "sprint":
            push = with_a_throw(push, you.to_line_m, you.speed_mps, you.throw_early_s)
        return [Controls(push, steer)]

    def _look(self) -> None:
        """Presses what he chose at his last look, and chooses again."""
        race, person, you = self._race, self._people[0], self._imagined.riders[0]
        self._push_steps = round(person.next_push_s * tuning.STEPS_PER_S)
        self._steer_steps = round(person.next_steer_s * tuning.STEPS_PER_S)
        task, task_s, marked = you.task, you.task_s, you.marked
        for imagined, real in zip(self._imagined[:3], race.tables[:3], strict=True):
            as_array(imagined)[:] = as_array(real)
        self._verb = verb_at(self._plan, race.contest.finish_m - you.distance_m, VERBS[0])
        you.task = SPRINTING if self._verb == "sprint" else SITTING if task == SPRINTING else task
        you.task_s, you.marked, you.kick_s = task_s, marked, -tuning.MOST_SOONER_S  # only the plan kicks
        person.reacts = self._verb != "sit"
        person.kick_m = -race.contest.finish_m
        self._engine.run(1, tuning.STEPS_PER_S)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
