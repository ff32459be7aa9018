"""A keirin, behind the protocol that every race shares."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar, get_type_hints

from sim.bunch.body import HANDS_OFF, Controls, Pair, Slot
from sim.core.engine import TO_THE_END, Engine, EngineRace
from sim.core.events import Event
from sim.core.race import Columns, View
from sim.core.table import Table, as_array, columns, fill_column, fingerprint, table
from sim.track import oval
from sim.track.keirin.result import KeirinResult, finishing_order, placing
from sim.track.keirin.seeding import seeding
from sim.track.keirin.snapshot import saved_tables
from sim.track.keirin.start import judgements, line_up, start_positions
from sim.track.keirin.state import Contest, Promise, Rider
from sim.track.keirin.step import advance_keirin
from sim.track.setup import KeirinSetup
from sim.track.tuning import SAMPLE_S, STEPS_PER_S
from sim.track.view import columns_of

C = TypeVar("C", bound=Contest)
R = TypeVar("R", bound=Rider)

COLUMNS = columns_of(Rider)
MODEL_VERSION = 3  # raise it with any change that moves a fingerprint


class BunchRace(EngineRace[Controls], Generic[C, R]):
    """Any race of a few sprinters on a velodrome."""

    step_s = 1.0 / STEPS_PER_S
    sample_s = SAMPLE_S

    def __init__(
        self,
        setup: KeirinSetup,
        entry: Callable[..., int],
        contests: Table[C],
        riders: Table[R],
        shown: Columns,
        *more: Any,
    ) -> None:
        self.setup = setup
        self._contests, self.contest, self.riders = contests, contests[0], riders
        self._columns = shown
        self._seeds = seeding(setup)
        self._humans = [
            riders[index] for index, entrant in enumerate(setup.entrants) if entrant.player and not setup.demo
        ]
        self._order = order = table(Slot, len(riders))
        fill_column(order, "body", range(len(riders)))
        pairs = table(Pair, len(riders) * (len(riders) - 1) // 2)
        self.tables: tuple[Any, ...] = (contests, riders, oval.sections(setup.velodrome), order, pairs, *more)
        self._engine = Engine(entry, *self.tables)

    def ride(self, commands: Sequence[Controls], steps: int, steps_per_s: int = STEPS_PER_S) -> list[Event]:
        """Many steps under the same commands, in one compiled loop."""
        for rider, command in zip(self._humans, commands, strict=True):
            rider.push, rider.steer, rider.lock = command
        return self._engine.run(steps, steps_per_s)

    def ride_out(self, held: Controls = HANDS_OFF) -> list[Event]:
        """Rides the rest of the race, with any human rider holding these controls."""
        return self.ride([held] * len(self._humans), TO_THE_END)

    def view(self) -> View:
        return View(self.time_s, self._columns, columns(self.riders, self._columns.names))

    def fingerprint(self) -> str:
        """A race with no pact leaves out a pact's fields, so its runs verify as they always have."""
        unused = () if self.setup.pact else get_type_hints(Promise)
        rows = as_array(self.riders)
        return fingerprint(
            self._contests, rows[[name for name in rows.dtype.names or () if name not in unused]]
        )

    def _result(self, mode: str, order: Sequence[Rider], positions: Sequence[int]) -> KeirinResult:
        setup = self.setup
        return KeirinResult(
            mode=mode,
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


class Keirin(BunchRace[Contest, Rider]):
    def __init__(self, setup: KeirinSetup) -> None:
        self.judgements = judgements(setup)
        riders = table(Rider, len(setup.entrants) + 1)
        super().__init__(setup, advance_keirin, table(Contest, 1), riders, COLUMNS, self.judgements)
        line_up(setup, self._seeds, self.contest, self.riders)
        self._saved = saved_tables(self._contests, self.riders, self._order)

    def result(self) -> KeirinResult:
        order = finishing_order([rider for rider in self.riders if not rider.motorised])
        return self._result("keirin", order, start_positions(self.setup))
