"""A match sprint or an elimination, behind the protocol that every race shares."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from sim.bunch.body import Controls
from sim.core.checks import require_between
from sim.core.events import NOBODY, Event
from sim.core.snapshot import Snapshot, decode_snapshot, encode_snapshot
from sim.core.table import by_field, fill_fields, table
from sim.track.keirin.race import BunchRace, Keirin
from sim.track.keirin.result import KeirinPlacing, KeirinResult, finishing_order
from sim.track.keirin.snapshot import saved_tables
from sim.track.setup import KeirinSetup, UnpacedSetup
from sim.track.tuning import STEPS_PER_S
from sim.track.unpaced import tuning
from sim.track.unpaced.start import line_up, positions_in
from sim.track.unpaced.state import Contest, Rider
from sim.track.unpaced.step import advance_unpaced
from sim.track.view import columns_of

COLUMNS = columns_of(Rider)
MODEL_VERSION = 3  # raise it with any change that moves a fingerprint


class Heat(Struct, frozen=True):
    """One heat of a sprint. Riders are given by their start numbers."""

    led_by: int
    won_by: int
    last_200_s: float | None
    margin_s: float | None
    foul: bool  # the other brought him down


class Exit(Struct, frozen=True):
    """One rider's elimination: on which lap, and by how much."""

    number: int
    lap: int
    by_m: float


class UnpacedResult(KeirinResult, frozen=True, kw_only=True):
    """A sprint's or elimination's result. A sprint's placings hold the figures of its last heat."""

    heats: tuple[Heat, ...]
    exits: tuple[Exit, ...]


class _UnpacedSnapshot(Snapshot, frozen=True):
    heats: list[Heat]
    began_s: float  # when the present heat began


class Unpaced(BunchRace[Contest, Rider]):
    """A match sprint or an elimination. A sprint's heats follow on one clock, each on fresh legs."""

    setup: UnpacedSetup

    def __init__(self, setup: UnpacedSetup) -> None:
        super().__init__(
            setup, advance_unpaced, table(Contest, 1), table(Rider, len(setup.entrants)), COLUMNS
        )
        self._heats: list[Heat] = []
        self._line_up()
        self._saved = saved_tables(self._contests, self.riders, self._order)

    def ride(self, commands: Sequence[Controls], steps: int, steps_per_s: int = STEPS_PER_S) -> list[Event]:
        happened: list[Event] = []
        until = self.contest.steps + steps
        while self.contest.steps < until and not self.done:
            if self.time_s == self._began_s:
                happened.append(Event(self.time_s, "gun", int(self.contest.leader), NOBODY))
            happened += super().ride(commands, until - self.contest.steps, steps_per_s)
            if self.done and self.setup.mode == "sprint":
                self._heats.append(self._heat())
                winner = self._heats[-1].won_by
                happened.append(Event(self.time_s, "heat", winner - 1, NOBODY))
                if self._heats_won(winner) < tuning.HEATS_TO_WIN:
                    self._line_up()
        return happened

    def result(self) -> UnpacedResult:
        order = [self.riders[rider.index] for rider in finishing_order(list(self.riders))]
        order.sort(key=lambda rider: (-self._heats_won(rider.index + 1), -self._lasted_m(rider)))
        result = self._result(self.setup.mode, order, positions_in(self.setup, 0))
        placings = tuple(self._placing(each, rider) for each, rider in zip(result.riders, order, strict=True))
        exits = tuple(
            Exit(int(rider.index) + 1, int(rider.out_lap), float(rider.out_by_m))
            for rider in reversed(order)
            if rider.out_s
        )
        return UnpacedResult(
            **asdict(replace(result, riders=placings)), heats=tuple(self._heats), exits=exits
        )

    def snapshot(self) -> bytes:
        return encode_snapshot(_UnpacedSnapshot(self._saved.dump(), self._heats, self._began_s))

    def restore(self, snapshot: bytes) -> None:
        stored = decode_snapshot(snapshot, _UnpacedSnapshot)
        most_heats = 2 * tuning.HEATS_TO_WIN - 1 if self.setup.mode == "sprint" else 0
        require_between("the number of heats", len(stored.heats), 0, most_heats)
        for heat in stored.heats:
            require_between("led_by", heat.led_by, 1, len(self.riders))
            require_between("won_by", heat.won_by, 1, len(self.riders))
        self._saved.load(stored.tables)
        self._heats, self._began_s = stored.heats, stored.began_s

    def _line_up(self) -> None:
        self._began_s, steps = self.time_s, self.contest.steps
        fill_fields(self.riders, by_field(table(Rider, len(self.riders))))
        fill_fields(self._contests, by_field(table(Contest, 1)) | {"time_s": self._began_s, "steps": steps})
        line_up(self.setup, len(self._heats), self.contest, self.riders)

    def _heat(self) -> Heat:
        first, second = finishing_order(list(self.riders))
        led_by = positions_in(self.setup, len(self._heats)).index(1) + 1
        for victim, other in ((second, first), (first, second)):
            if victim.fallen and victim.blame == other.index:
                return Heat(led_by, int(victim.index) + 1, None, None, foul=True)
        last_200_s = float(first.finish_s - first.timed_from_s) if first.finish_s else None
        margin_s = float(second.finish_s - first.finish_s) if second.finish_s else None
        return Heat(led_by, int(first.index) + 1, last_200_s, margin_s, foul=False)

    def _heats_won(self, number: int) -> int:
        return [heat.won_by for heat in self._heats].count(number)

    def _lasted_m(self, rider: Rider) -> float:
        return min(rider.out_lap * self.contest.lap_m or rider.distance_m, self.contest.distance_m)

    def _placing(self, placing: KeirinPlacing, rider: Rider) -> KeirinPlacing:
        if rider.out_s:
            return replace(placing, status="eliminated", kick_to_go_m=None, fell_to_go_m=None, blame=None)
        return replace(placing, time_s=placing.time_s and placing.time_s - self._began_s)


def bunch_race(setup: KeirinSetup) -> Keirin | Unpaced:
    return Unpaced(setup) if isinstance(setup, UnpacedSetup) else Keirin(setup)
