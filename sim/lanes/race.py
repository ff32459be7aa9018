"""A lane race, behind the protocol that every race shares."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.bunch.body import Sign
from sim.core.engine import TO_THE_END
from sim.core.events import NOBODY, Event, LoggedEvent, drain
from sim.core.kernel import compiled
from sim.core.race import Placing, Result, View
from sim.core.snapshot import encode_snapshot
from sim.core.streams import Stream
from sim.core.table import fill_fields, fingerprint, table
from sim.lanes.coaches import BUILT_IN, built_in
from sim.lanes.coaches.compiled import CompiledCoach
from sim.lanes.coaches.diplomat import Diplomat
from sim.lanes.coaching import Coach, CoachError, Fault, fault_of, take_orders, view_for, wrong_shape_message
from sim.lanes.rules import POINTS, LaneSetup, Rules
from sim.lanes.snapshot import LaneSnapshot, read_snapshot, saved_tables
from sim.lanes.state import Contest, Rider, VisibleRider
from sim.lanes.step import advance_lanes, copy_for_coaches
from sim.lanes.view import view_of

MODEL_VERSION = 2  # raise it with any change that moves a fingerprint, a built-in coach's included
_INVALID_ORDERS = "orders need a finite acceleration, and a lane change of -1, 0 or 1"


class LaneCommand(NamedTuple):
    """The player's command to his own rider."""

    accel: Sign = 0
    shift: Sign = 0


class LanePlacing(Placing, frozen=True, kw_only=True):
    number: int
    points: int
    lane: int
    reached_m: float
    finish_mps: float
    energy: float  # left
    saved: float  # by drafting

    def draft_share(self, full_energy: float) -> float:
        """The energy that drafting saved him, as a share of the ride's cost in the wind."""
        return self.saved / (self.saved + full_energy - self.energy or 1)


class LaneResult(Result[LanePlacing], frozen=True, kw_only=True):
    points: dict[str, int]  # by team
    faults: dict[str, Fault]


class LaneRace:
    """A lane race. Without `coaches`, it makes a new built-in coach for each name in the setup.

    A coach serves one race at a time: do not save or restore a race whose coaches have gone on to another.
    """

    def __init__(self, setup: LaneSetup, coaches: Sequence[Coach] | None = None) -> None:
        rules, size = setup.rules, setup.size
        self.setup = setup
        self.step_s = self.sample_s = float(rules.step_s)
        self.coaches = [built_in(name) for name in setup.coaches] if coaches is None else coaches
        self._contests, self.riders = table(Contest, 1), table(Rider, size)
        self.contest = self._contests[0]
        self.orders = np.zeros((size, 2))
        self.seen, self._log = table(VisibleRider, size * len(setup.coaches)), table(LoggedEvent, size)
        self._line_up()
        self._clock = np.zeros(1)
        names = tuple(setup.team_names)
        self.views = [
            view_for(rules, names, team, self.seen[team * size : (team + 1) * size], self._clock)
            for team in range(len(names))
        ]
        self.faults: dict[int, Fault] = {}
        self._tables = (self._contests, self.riders, self.orders, self.seen, self._log)
        self._advance = compiled(advance_lanes, *self._tables)
        self.time_s = 0.0
        self.done = False
        notes = {}
        for coach, view in zip(self.coaches, self.views, strict=True):
            if isinstance(coach, CompiledCoach):
                coach.start(view)
                notes[f"notes {view.team}"] = coach.saved_notes(rules)
        self._saved = saved_tables(setup, self._contests, self.riders, **notes)

    def step(self, commands: Sequence[LaneCommand]) -> list[Event]:
        return self.ride(commands, 1)

    def ride(self, commands: Sequence[LaneCommand] = (), steps: int = TO_THE_END) -> list[Event]:
        """Takes up to `steps` steps. An olympic race has 20,000, so look-ups are kept out of the loop."""
        happened: list[Event] = []
        count, orders = self.setup.rules.riders, self.orders
        clock, advance, tables = self._clock, self._advance, self._tables
        teams = [
            (coach, view, orders[view.team * count : (view.team + 1) * count])
            for coach, view in zip(self.coaches, self.views, strict=True)
        ]
        while steps and not self.done:
            for coach, view, own_orders in teams:
                try:
                    given = coach.orders(view)
                except (Exception, SystemExit) as error:
                    self._record_fault(view.team, error)
                    continue
                if given is not None and not take_orders(given, own_orders):
                    self._record_fault(view.team, wrong_shape_message(given, count))
            for command in commands:
                self._give_players_order(command)
            if advance(*tables):
                happened += self._read_events()
            clock[0] = self.time_s = self.time_s + self.step_s
            steps -= 1
            if self.done:
                self._call_finish()
        return sorted(happened)

    def view(self) -> View:
        return view_of(self.time_s, self.riders, self.step_s)

    def fingerprint(self) -> str:
        return fingerprint(self._contests, self.riders)

    def snapshot(self) -> bytes:
        """Holds what the built-in coaches remember, but nothing of any other coach's memory."""
        owed = {team: dict(coach.owed) for team, coach in self._diplomats().items()}
        return encode_snapshot(LaneSnapshot(self._saved.dump(), self.faults, owed))

    def restore(self, snapshot: bytes) -> None:
        """A person's coach is not restored: it sees the restored race, with whatever it remembers now.

        So the race repeats exactly only if that coach's orders depend on nothing but what it is shown.
        """
        stored = read_snapshot(self.setup, snapshot)
        self._saved.load(stored.tables)
        for team, coach in self._diplomats().items():
            coach.owed = Counter(stored.owed.get(team, {}))
        self.faults, self.done = stored.faults, bool(self.contest.done)
        self._clock[0] = self.time_s = float(self.contest.time_s)
        copy_for_coaches(self.riders, self.seen)

    def result(self) -> LaneResult:
        setup, names, teams = self.setup, self.setup.rider_names, self.setup.team_names
        order = sorted(self.riders, key=lambda rider: (rider.place == 0, rider.place, -rider.distance_m))
        placings = tuple(
            LanePlacing(
                place=place,
                name=names[rider.index],
                team=teams[rider.team],
                player=setup.player is not None and int(rider.index) == setup.players_rider,
                status="finished" if rider.place else "abandoned",
                time_s=float(rider.finish_s) or None,
                number=int(rider.index) + 1,
                points=POINTS[rider.place - 1] if 0 < rider.place <= len(POINTS) else 0,
                lane=int(rider.lane),
                reached_m=float(rider.distance_m),
                finish_mps=float(rider.speed_mps),
                energy=float(rider.energy),
                saved=float(rider.saved),
            )
            for place, rider in enumerate(order, 1)
        )
        return LaneResult(
            mode="lanes",
            level=setup.level,
            seed=setup.seed,
            distance_m=setup.rules.distance_m,
            ranked=setup.player is not None and self.done and not setup.demo,
            fingerprint=self.fingerprint(),
            riders=placings,
            points={team: sum(each.points for each in placings if each.team == team) for team in teams},
            faults={teams[team]: fault for team, fault in sorted(self.faults.items())},
        )

    def _diplomats(self) -> dict[int, Diplomat]:
        return {team: coach for team, coach in enumerate(self.coaches) if isinstance(coach, Diplomat)}

    def _line_up(self) -> None:
        rules, contest, numbers = self.setup.rules, self.contest, range(self.setup.size)
        contest.lanes, contest.distance_m, contest.step_s = rules.lanes, rules.distance_m, rules.step_s
        contest.limit_s = rules.time_limit_s
        lanes = Stream(self.setup.seed, "lanes").shuffled(range(1, rules.lanes + 1))[: len(numbers)]
        teams = [number // rules.riders for number in numbers]
        fields = {
            "index": numbers,
            "rank": numbers,
            "team": teams,
            "lane": lanes,
            "energy": rules.energy,
            "racing": True,
        }
        fill_fields(self.riders, fields | {"ahead": NOBODY})
        copy_for_coaches(self.riders, self.seen)

    def _give_players_order(self, command: LaneCommand) -> None:
        """Gives the player's order. Invalid orders from his coach are dropped first, or his would go too."""
        own = self.orders[: self.setup.rules.riders]
        if not (np.isfinite(own).all() and np.isin(own[:, 1], (-1, 0, 1)).all()):
            own[:] = 0
            self._record_fault(0, _INVALID_ORDERS)
        self.orders[self.setup.players_rider] = command

    def _read_events(self) -> list[Event]:
        for team in range(len(self.coaches)):
            if self.contest.nonsense >> team & 1:
                self._record_fault(team, _INVALID_ORDERS)
        self.done = bool(self.contest.done)
        return drain(self.contest, self._log)

    def _call_finish(self) -> None:
        for coach, view in zip(self.coaches, self.views, strict=True):
            try:
                if callable(finish := getattr(coach, "finish", None)):
                    finish(view)
            except (Exception, SystemExit) as error:
                self._record_fault(view.team, error)

    def _record_fault(self, team: int, error: BaseException | str) -> None:
        first = self.faults.get(team)
        stopped = isinstance(error, CoachError) and error.fault.stopped
        fault = first if first and not stopped else fault_of(self.coaches[team], error, self.time_s)
        self.faults[team] = replace(fault, count=first.count + 1 if first else 1)


def load_kernels() -> None:
    rules = Rules("Any", 13, 100, len(BUILT_IN), 2, 5000)
    LaneRace(LaneSetup("", rules, tuple(BUILT_IN), 0)).step(())
