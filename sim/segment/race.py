"""A segment, behind the protocol that every race shares.

Its command is `sim.bunch.body.Controls`: `push` is 1 for ↑ and -1 for ↓, and `steer` is -1 for ← and 1 for →.
Its events are `gate` (a split, counted from 0 in `other`), `finish`, `verge`, `crash`, `remount` and `empty`.
"""

from collections.abc import Sequence
from math import ceil

from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import friction_of
from sim.bunch.road import centre_line
from sim.bunch.roadway import roadway
from sim.core.engine import TO_THE_END
from sim.core.events import Event
from sim.core.race import Placing, Result, View
from sim.core.sectors import SectorRace, SectorSnapshot
from sim.core.snapshot import decode_snapshot
from sim.core.table import fingerprint
from sim.segment import tuning
from sim.segment.computer import computer_ride, engine_for
from sim.segment.setup import TYPICAL, SegmentSetup
from sim.segment.snapshot import saved_tables
from sim.segment.state import at_the_start, build_of
from sim.segment.view import view_of

MODEL_VERSION = 1  # raise it with any change that moves a fingerprint


class SegmentPlacing(Placing, frozen=True, kw_only=True):
    splits_s: tuple[float, ...]  # the clock at the end of each sector ridden
    falls: int
    reached_m: float


class SegmentResult(Result[SegmentPlacing], frozen=True, kw_only=True):
    friction: float  # of the tyres, on the road's best surface
    mass_kg: float  # with the bicycle
    drag_area_m2: float
    ghost_s: float | None


def check_snapshot(setup: SegmentSetup, snapshot: bytes, waiting: Sequence[Controls]) -> None:
    """Raises ValueError unless a race could restore the snapshot. It loads no kernel."""
    if waiting:
        raise ValueError("a segment has no waiting commands")
    riders = at_the_start(roadway(setup.road, setup.conditions.weather), build_of(setup.physique)[0])
    saved_tables(riders).load(decode_snapshot(snapshot, SectorSnapshot).tables)


class Segment(SectorRace[Controls]):
    step_s = 1.0 / tuning.STEPS_PER_S

    def __init__(self, setup: SegmentSetup) -> None:
        """A demo waits for the computer's ride. Any other race does not."""
        super().__init__()
        self.setup = setup
        self.sample_s = tuning.SAMPLE_S * ceil(setup.road.length_m / tuning.SAMPLED_M)
        self.sample_s *= 2 if setup.road.length_m > tuning.SPARSE_FROM_M else 1
        road = roadway(setup.road, setup.conditions.weather)
        builds = build_of(setup.physique)
        self._riders = at_the_start(road, builds[0])
        self.rider = self._riders[0]
        plan = computer_ride(setup).plan if setup.demo else None
        self._engine = engine_for(self._riders, builds, road, plan)
        self._saved = saved_tables(self._riders)

    def ride(self, commands: Sequence[Controls], steps: int = TO_THE_END) -> list[Event]:
        (keys,) = commands or (HANDS_OFF,)
        self.rider.computer = self.setup.demo and not commands
        self.rider.push, self.rider.steer = keys.push, keys.steer
        return self._run(steps, tuning.STEPS_PER_S)

    def view(self) -> View:
        return view_of(self._riders)

    def fingerprint(self) -> str:
        return fingerprint(self._riders)

    def result(self) -> SegmentResult:
        setup, rider = self.setup, self.rider
        placing = SegmentPlacing(
            place=1,
            name=setup.rider,
            team="Solo",
            player=True,
            status="finished" if rider.finish_s else "abandoned",
            time_s=float(rider.finish_s) or None,
            splits_s=tuple(self._splits_s),
            falls=int(rider.falls),
            reached_m=min(float(rider.distance_m), setup.road.length_m),
        )
        return SegmentResult(
            mode="segment",
            level=setup.level,
            seed=0,
            distance_m=float(setup.road.length_m),
            ranked=bool(rider.finish_s) and not setup.demo and setup.physique == TYPICAL,
            fingerprint=self.fingerprint(),
            riders=(placing,),
            friction=float(friction_of(centre_line(setup.road).surface, setup.conditions.rain).max()),
            mass_kg=setup.physique.mass_kg,
            drag_area_m2=setup.physique.drag_area_m2,
            ghost_s=setup.ghost_s,
        )
