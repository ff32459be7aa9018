"""A descent, behind the protocol that every race shares."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.core.engine import TO_THE_END, Engine
from sim.core.events import Event
from sim.core.race import Placing, Result, Status, View
from sim.core.sectors import SectorRace
from sim.core.table import columns, fingerprint, table
from sim.descent import tuning
from sim.descent.fastest import plan
from sim.descent.road import curves_of, downhill_mps2, grip_mps2
from sim.descent.setup import Challenge, DescentSetup
from sim.descent.snapshot import saved_tables
from sim.descent.step import Rider, advance_descent
from sim.descent.view import COLUMNS

MODEL_VERSION = 1  # raise it with any change that moves a fingerprint


class Brake(NamedTuple):
    lever: float | None = 0.0  # from 0 to 1; None leaves it to a demo's computer


class DescentPlacing(Placing, frozen=True, kw_only=True):
    splits_s: tuple[float, ...]  # the clock at the end of each sector reached
    reached_m: float


class DescentResult(Result[DescentPlacing], frozen=True, kw_only=True):
    grade: float
    friction: float
    mass_kg: float
    optimal_s: float


def cautious_share(challenge: Challenge) -> float:
    """The share of the grip that a demo uses: enough to hold the slope, and part of the rest."""
    holding = min(1.0, challenge.grade / challenge.friction)
    return min(tuning.HUMAN_GRIP, holding + tuning.DEMO_GRIP * (1.0 - holding))


def medal_times_s(challenge: Challenge) -> dict[str, float]:
    """The time for each medal, best first."""
    return {name: plan(challenge).time_s * (1 + margin) for name, margin in tuning.MEDAL_MARGINS.items()}


class Descent(SectorRace[Brake]):
    step_s = sample_s = 1.0 / tuning.STEPS_PER_S

    def __init__(self, setup: DescentSetup, grip_share: float | None = None) -> None:
        """`grip_share` is the share of the grip that the computer plans to use when it has the lever."""
        super().__init__()
        self.setup = setup
        challenge = setup.challenge
        self._optimal_s = plan(challenge).time_s
        computers = (
            plan(challenge, grip_share or cautious_share(challenge)) if setup.demo else plan(challenge)
        )
        self._riders = table(Rider, 1)
        self.rider = rider = self._riders[0]
        rider.mass_kg, rider.length_m, rider.grid_m = challenge.mass_kg, challenge.length_m, computers.grid_m
        rider.downhill_mps2 = rider.accel_mps2 = downhill_mps2(challenge)
        rider.grip_mps2 = grip_mps2(challenge)
        rider.limit_s = min(
            tuning.LONGEST_LIMIT_S, tuning.LIMIT_PER_OPTIMAL * self._optimal_s + tuning.LIMIT_EXTRA_S
        )
        self._engine = Engine(advance_descent, self._riders, curves_of(challenge), computers.nodes)
        self._saved = saved_tables(self._riders)

    def ride(self, commands: Sequence[Brake], steps: int = TO_THE_END) -> list[Event]:
        ((lever,),) = commands
        if not (self.setup.demo if lever is None else 0 <= lever <= 1):
            raise ValueError("the lever runs from 0 to 1, and only a demo may leave it to the computer")
        self.rider.computer = lever is None
        if lever is not None:
            self.rider.lever = lever
        return self._run(steps, tuning.STEPS_PER_S)

    def view(self) -> View:
        return View(self.time_s, COLUMNS, columns(self._riders, COLUMNS.names))

    def fingerprint(self) -> str:
        return fingerprint(self._riders)

    def result(self) -> DescentResult:
        setup, rider, challenge = self.setup, self.rider, self.setup.challenge
        status: Status = "finished" if rider.finish_s else "crashed" if rider.crashed else "abandoned"
        placing = DescentPlacing(
            place=1,
            name=setup.rider,
            team="Solo",
            player=True,
            status=status,
            time_s=float(rider.finish_s) or None,
            splits_s=tuple(self._splits_s),
            reached_m=float(rider.distance_m),
        )
        return DescentResult(
            mode="descent",
            level=setup.level,
            seed=challenge.seed,
            distance_m=float(challenge.length_m),
            ranked=status == "finished" and not setup.demo,
            fingerprint=self.fingerprint(),
            riders=(placing,),
            grade=challenge.grade,
            friction=challenge.friction,
            mass_kg=float(challenge.mass_kg),
            optimal_s=self._optimal_s,
        )
