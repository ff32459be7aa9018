"""A keirin with a simulated person in the first saddle."""

from typing import Any

from sim.bunch.person import PlayedRace
from sim.core.engine import Engine
from sim.core.streams import Stream
from sim.core.table import table
from sim.track.keirin import tuned
from sim.track.keirin.judgement import read_weights
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinResult
from sim.track.keirin.state import SWEEP
from sim.track.selfplay.person import BOLDNESS, DECISIONS_PER_S, THROW_ERROR_S, Person, advance_with_a_person
from sim.track.setup import KeirinSetup
from sim.track.tuning import STEPS_PER_S

_WEIGHTS = read_weights(tuned.PERSON)


class Played(PlayedRace[KeirinResult]):
    """The setup's first entrant must be its player."""

    steps_per_s, decision_steps = STEPS_PER_S, STEPS_PER_S // DECISIONS_PER_S

    def __init__(self, setup: KeirinSetup) -> None:
        self.race, people = Keirin(setup), table(Person, 1)
        you = self.race.riders[0]
        you.strategy, you.boldness = SWEEP, BOLDNESS
        you.throw_early_s = Stream(setup.seed, "person").bell(0.0, THROW_ERROR_S)
        self.race.judgements[0] = _WEIGHTS
        tables: tuple[Any, ...] = self.race.tables
        super().__init__(Engine(advance_with_a_person, *tables, people), people, tables)

    @property
    def to_go_m(self) -> float:
        return self.race.contest.distance_m - self.race.riders[0].distance_m

    def result(self) -> KeirinResult:
        return self.race.result()
