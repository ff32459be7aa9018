"""What the races share that one rider rides against the clock, sector by sector."""

from typing import Annotated, TypeVar

from msgspec import Meta

from sim.core.engine import EngineRace
from sim.core.events import Event
from sim.core.snapshot import Snapshot, decode_snapshot, encode_snapshot

C = TypeVar("C")

SECTORS = 5


class SectorSnapshot(Snapshot, frozen=True):
    splits_s: Annotated[list[float], Meta(max_length=SECTORS)]


class SectorRace(EngineRace[C]):
    """Keeps the clock at the end of each sector, which its steps announce as `gate` and `finish` events."""

    def __init__(self) -> None:
        self._splits_s: list[float] = []

    def snapshot(self) -> bytes:
        return encode_snapshot(SectorSnapshot(self._saved.dump(), self._splits_s))

    def restore(self, snapshot: bytes) -> None:
        stored = decode_snapshot(snapshot, SectorSnapshot)
        self._saved.load(stored.tables)
        self._splits_s = stored.splits_s

    def _run(self, steps: int, steps_per_s: int) -> list[Event]:
        happened = self._engine.run(steps, steps_per_s)
        self._splits_s += [event.time_s for event in happened if event.kind in ("gate", "finish")]
        return happened
