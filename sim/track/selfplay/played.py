"""A keirin with a simulated person in the first saddle."""

from copy import copy
from typing import Any

from sim.core.engine import TO_THE_END, Engine
from sim.core.streams import Stream
from sim.core.table import as_array, fill_fields, table
from sim.track.keirin import tuned
from sim.track.keirin.judgement import read_weights
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinResult
from sim.track.keirin.state import SWEEP
from sim.track.selfplay.person import BOLDNESS, DECISIONS_PER_S, THROW_ERROR_S, Person, advance_with_a_person
from sim.track.setup import KeirinSetup
from sim.track.tuning import STEPS_PER_S

_WEIGHTS = read_weights(tuned.PERSON)


class Played:
    """The setup's first entrant must be its player."""

    def __init__(self, setup: KeirinSetup) -> None:
        self.race, self._people = Keirin(setup), table(Person, 1)
        you = self.race.riders[0]
        you.strategy, you.boldness = SWEEP, BOLDNESS
        you.throw_early_s = Stream(setup.seed, "person").bell(0.0, THROW_ERROR_S)
        self.race.judgements[0] = _WEIGHTS
        self._tables: tuple[Any, ...] = (*self.race.tables, self._people)
        self._engine = Engine(advance_with_a_person, *self._tables)

    def ride(self, steps: int, **way: Any) -> None:
        """Rides on, after setting any fields of `Person`."""
        fill_fields(self._people, way)
        self._engine.run(steps, STEPS_PER_S)

    def wait_until(self, to_go_m: float) -> None:
        """Rides on to within a decision of this far from the line."""
        race = self.race
        while not race.done and race.contest.distance_m - race.riders[0].distance_m > to_go_m:
            self.ride(STEPS_PER_S // DECISIONS_PER_S)

    def what_if(self, **way: Any) -> KeirinResult:
        """The result if he plays on in this way. The race is left as it was."""
        before = [copy(rows) for rows in self._tables]
        self.ride(TO_THE_END, **way)
        result = self.race.result()
        for rows, saved in zip(self._tables, before, strict=True):
            as_array(rows)[:] = saved
        return result
