"""A keirin, behind the protocol that every race shares."""

from collections.abc import Sequence

from sim.bunch.body import HANDS_OFF, Controls, Pair, Slot
from sim.core.engine import TO_THE_END, Engine, EngineRace
from sim.core.events import Event
from sim.core.race import View
from sim.core.table import columns, fingerprint, table
from sim.track import oval
from sim.track.keirin.result import KeirinResult, finishing_order, placing
from sim.track.keirin.seeding import seeding
from sim.track.keirin.start import line_up, start_positions
from sim.track.keirin.state import Contest, Rider
from sim.track.keirin.step import advance_keirin
from sim.track.setup import KeirinSetup
from sim.track.tuning import SAMPLE_S, STEPS_PER_S
from sim.track.view import columns_of

COLUMNS = columns_of(Rider)
MODEL_VERSION = 1  # raise it with any change that moves a fingerprint


class Keirin(EngineRace[Controls]):
    step_s = 1.0 / STEPS_PER_S
    sample_s = SAMPLE_S

    def __init__(self, setup: KeirinSetup) -> None:
        self.setup = setup
        bodies = len(setup.entrants) + 1
        self._contests = table(Contest, 1)
        self.contest = self._contests[0]
        self.riders = table(Rider, bodies)
        self._seeds = seeding(setup)
        line_up(setup, self._seeds, self.contest, self.riders)
        self._humans = [rider for rider in self.riders if not (rider.computer or rider.motorised)]

        order = table(Slot, bodies)
        for index, slot in enumerate(order):
            slot.body = index
        pairs = table(Pair, bodies * (bodies - 1) // 2)
        sections = oval.sections(setup.velodrome)
        self._engine = Engine(advance_keirin, self._contests, self.riders, sections, order, pairs)

    def ride(self, commands: Sequence[Controls], steps: int, steps_per_s: int = STEPS_PER_S) -> list[Event]:
        """Many steps under the same commands, in one compiled loop."""
        for rider, command in zip(self._humans, commands, strict=True):
            rider.push, rider.steer, rider.lock = command
        return self._engine.run(steps, steps_per_s)

    def ride_out(self, held: Controls = HANDS_OFF) -> list[Event]:
        """The rest of the race, with any human rider holding these controls."""
        return self.ride([held] * len(self._humans), TO_THE_END)

    def view(self) -> View:
        return View(self.time_s, COLUMNS, columns(self.riders, COLUMNS.names))

    def fingerprint(self) -> str:
        return fingerprint(self._contests, self.riders)

    def result(self) -> KeirinResult:
        setup, positions = self.setup, start_positions(self.setup)
        order = finishing_order([rider for rider in self.riders if not rider.motorised])
        return KeirinResult(
            mode="keirin",
            level=setup.level,
            seed=setup.seed,
            attempt=setup.attempt,
            distance_m=float(self.contest.distance_m),
            ranked=bool(self._humans) and self.done,
            fingerprint=self.fingerprint(),
            riders=tuple(
                placing(
                    rider,
                    setup.entrants[rider.index],
                    place,
                    self._seeds[rider.index],
                    positions[rider.index],
                )
                for place, rider in enumerate(order, 1)
            ),
        )
