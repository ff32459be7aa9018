"""A road race, behind the protocol that every race shares."""

from collections.abc import Sequence

from sim.bunch.body import Controls
from sim.bunch.legs import reserve
from sim.core.checks import require_between
from sim.core.engine import TO_THE_END, Engine, EngineRace
from sim.core.events import NOBODY, Event
from sim.core.race import View
from sim.core.snapshot import encode_snapshot
from sim.core.table import as_array, by_field, fill_fields, fingerprint
from sim.road import tuning
from sim.road.knowledge import Knowledge
from sim.road.orders import Airwaves, Order, check_order
from sim.road.radio import Radio
from sim.road.reading import read_course
from sim.road.result import RoadResult, day_of, placings
from sim.road.saddle import RUNGS, Effort, Saddle
from sim.road.setup import RoadSetup
from sim.road.snapshot import RoadSnapshot, read_snapshot, saved_tables
from sim.road.start import line_up
from sim.road.step import advance_road
from sim.road.view import exact_view

MODEL_VERSION = 4  # raise it with any change that moves a fingerprint

Command = Order | Effort | Saddle | Controls


def check_commands(commands: Sequence[Command], setup: RoadSetup, in_the_saddle: bool) -> None:
    """Raises ValueError unless the player may give these commands, in this order."""
    for command in commands:
        if setup.player_team is None:
            raise ValueError("no team in this race is the player's")
        if isinstance(command, Order):
            check_order(command, setup)
        elif isinstance(command, Saddle):
            in_the_saddle = command.rider is not None
            require_between("the rider, by his place in the team,", command.rider or 0, 0, len(setup.own) - 1)
        elif not in_the_saddle:
            raise ValueError("the player is not in the saddle")


def check_snapshot(setup: RoadSetup, snapshot: bytes, waiting: Sequence[Command]) -> None:
    """Raises ValueError unless a race could restore the snapshot and then take the `waiting` commands.

    It loads no kernel, so it does not wait for numba.
    """
    _, tables = read_snapshot(setup, snapshot)
    check_commands(waiting, setup, tables.contests[0].saddled != NOBODY)


class RoadRace(EngineRace[Command]):
    def __init__(self, setup: RoadSetup) -> None:
        self.setup = setup
        self.tables = line_up(setup)
        self.contest, self.riders = self.tables.contests[0], self.tables.riders
        self.radio = None if setup.player_team is None else Radio(setup, self.tables, setup.player_team)
        self.last_saddled: int | None = None
        self._knowledge: Knowledge | None = None
        self._engine = Engine(advance_road, *self.tables)
        self._engine.run(1, 0)  # forms the first group; the clock has not started

    @property
    def step_s(self) -> float:
        return tuning.FINE_STEP_S if self.contest.handed else tuning.TICK_S

    @property
    def sample_s(self) -> float:
        return tuning.FINE_SAMPLE_S if self.contest.handed else tuning.SAMPLE_S

    @property
    def saddled(self) -> int | None:
        """The start-list index of the rider whom the player controls, or None from the car."""
        return None if self.contest.saddled == NOBODY else int(self.contest.saddled)

    @property
    def player(self) -> int:
        """Whose race it is: the rider that the player last had or chose, or else his team's leader."""
        setup = self.setup
        if self.last_saddled is not None:
            return self.last_saddled
        squad = self.tables.squads[setup.player_team or 0]
        return int(squad.first + (squad.leader if setup.player_rider is None else setup.player_rider))

    @property
    def is_on_a_tick(self) -> bool:
        """False among the fine steps that the last kilometre takes between two ticks."""
        return bool(self.contest.fine_steps == 0)

    def is_dropped(self, rider: int) -> bool:
        return bool(self.riders[rider].dropped)

    def reserve_share(self, rider: int) -> float:
        return float(reserve(self.riders[rider]))

    @property
    def effort(self) -> Effort:
        """The last effort given to the player's rider."""
        if self.saddled is None:
            return Effort()
        rider = self.riders[self.saddled]
        return Effort(RUNGS[rider.rung - 1], int(rider.place_wish))

    def ride(self, commands: Sequence[Command] = (), steps: int = TO_THE_END) -> list[Event]:
        """Gives these commands, and then rides so many steps."""
        check_commands(commands, self.setup, self.contest.saddled != NOBODY)
        for command in commands:
            self._obey(command)
        happened = []
        while steps and not self.done and self.radio and self.radio.busy:
            if self.contest.fine_steps == 0:
                self.radio.tick()
            happened += self._engine.run(1, 0)
            steps -= 1
        return sorted(happened + self._engine.run(steps, 0), key=lambda event: event.time_s)

    def view(self) -> View:
        """The exact state, for replays, exports and the lab."""
        return exact_view(self.tables)

    def known_view(self, exact: View) -> View:
        """The present view, as the player's team knows it."""
        if self._knowledge is None or self._knowledge.tick != self.contest.steps:
            self._knowledge = Knowledge(self.tables, self.setup.player_team or 0)
        return self._knowledge.applied_to(exact)

    def fingerprint(self) -> str:
        return fingerprint(self.tables.contests, self.riders, self.tables.squads, self.tables.bodies)

    def snapshot(self) -> bytes:
        air = self.radio.air if self.radio else None
        return encode_snapshot(RoadSnapshot(saved_tables(self.tables).dump(), air, self.last_saddled))

    def restore(self, snapshot: bytes) -> None:
        stored, tables = read_snapshot(self.setup, snapshot)
        for live, restored in zip(self.tables, tables, strict=True):
            as_array(live)[:] = as_array(restored)
        if self.radio:
            self.radio.air = stored.radio or Airwaves()
        self.last_saddled, self._knowledge = stored.last_saddled, None

    def result(self) -> RoadResult:
        setup, player = self.setup, None if self.setup.player_team is None else self.player
        return RoadResult(
            mode="road",
            level=setup.level,
            seed=setup.seed,
            distance_m=setup.course.distance_m,
            ranked=player is not None and self.done and not setup.demo,
            fingerprint=self.fingerprint(),
            riders=placings(setup, self.tables, player),
            terrain=read_course(setup.course).terrain,
            wind_mps=setup.weather.wind_mps,
            wind_from_deg=setup.weather.wind_from_deg,
            rain=setup.weather.rain,
            team_days=tuple(day_of(self.tables, index) for index in setup.own),
        )

    def _obey(self, command: Command) -> None:
        if isinstance(command, Order):
            assert self.radio
            self.radio.send(command)
        elif isinstance(command, Saddle):
            self._change_saddle(command.rider)
        elif isinstance(command, Effort):
            rider = self.riders[self.contest.saddled]
            rider.rung, rider.place_wish = RUNGS.index(command.rung) + 1, command.place
        else:
            body = self.tables.bodies[self.contest.saddled]
            body.push, body.steer, body.lock = command

    def _change_saddle(self, place: int | None) -> None:
        if self.saddled is not None:
            rider = self.riders[self.saddled]
            rider.rung = rider.place_wish = 0
        self.contest.saddled = NOBODY if place is None else self.setup.own[place]
        if place is not None:
            if (
                self.last_saddled is None and self.setup.finale_only
            ):  # his goal counts only what he does from here
                fill_fields(self.tables.ledger, dict.fromkeys(by_field(self.tables.ledger), 0.0))
            self.last_saddled = self.saddled
            self._obey(Effort())
