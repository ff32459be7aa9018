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
from sim.road.perception import note_the_shadowed
from sim.road.radio import Radio
from sim.road.reading import read_course
from sim.road.result import RoadResult, day_of, passings, placings
from sim.road.saddle import RUNGS, WORDS, Bars, Call, Effort, Saddle, Word
from sim.road.setup import RoadSetup
from sim.road.snapshot import RoadSnapshot, read_snapshot, saved_tables
from sim.road.start import line_up
from sim.road.state import NO_CALL
from sim.road.step import advance_road, fine_steps_next
from sim.road.view import exact_view
from sim.road.wheels.handover import choose_groups
from sim.road.wheels.paving import Paving

MODEL_VERSION = 6  # raise it with any change that moves a fingerprint

Command = Order | Effort | Saddle | Bars | Call | Controls


def check_commands(commands: Sequence[Command], setup: RoadSetup, in_the_saddle: bool) -> None:
    """Raises ValueError unless the player may give these commands, in this order."""
    for command in commands:
        if setup.player_team is None:
            raise ValueError("no team in this race is the player's")
        if isinstance(command, Order):
            check_order(command, setup)
        elif isinstance(command, Saddle):
            in_the_saddle = command.rider is not None
            require_between("the rider, by place in the team,", command.rider or 0, 0, len(setup.own) - 1)
        elif not in_the_saddle:
            raise ValueError("the player is not in the saddle")
        elif isinstance(command, Effort):
            require_between("follow", command.follow or 0, 0, len(setup.racers) - 1)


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
        # The screens ask for these many times a frame, and a record's attributes are slow.
        self._saddled, self._bars = (as_array(self.tables.contests)[name] for name in ("saddled", "bars"))
        self.radio = None if setup.player_team is None else Radio(setup, self.tables, setup.player_team)
        self.last_saddled: int | None = None
        self._knowledge: Knowledge | None = None
        self._paving = Paving(setup.road, setup.weather)
        self._paving.lay(setup.course.distance_m - tuning.PAVED_FINISH_M, setup.course.distance_m)
        self._engine = Engine(advance_road, *self.tables, self._paving.points, self._paving.guide)
        self._engine.run(1, 0)  # forms the first group; the clock has not started

    @property
    def step_s(self) -> float:
        return fine_steps_next(self.contest) * tuning.FINE_STEP_S if self._is_fine else tuning.TICK_S

    @property
    def sample_s(self) -> float:
        return tuning.FINE_SAMPLE_S if self.contest.handed else tuning.SAMPLE_S

    @property
    def _is_fine(self) -> bool:
        """Whether anyone rides the next step wheel by wheel."""
        contest = self.contest
        if contest.fine_steps or (contest.handed and contest.time_s < contest.wheels_until_s):
            return True
        return bool(as_array(self.tables.groups)["on_wheels"][: contest.groups].any())

    @property
    def holds_bars(self) -> bool:
        return bool(self._bars[0])

    @property
    def train(self) -> tuple[int, ...]:
        """The player's lead-out men who are still at work, front first."""
        working = [index for index in self.setup.own if self.riders[index].cars_behind]
        working = [index for index in working if not self.riders[index].sat_up]
        return tuple(sorted(working, key=lambda index: -self.riders[index].cars_behind))

    @property
    def call(self) -> Word | None:
        """His last word to them."""
        call = self.tables.squads[self.setup.player_team or 0].call
        return None if call == NO_CALL else WORDS[call - 1]

    @property
    def saddled(self) -> int | None:
        """The start-list index of the rider whom the player controls, or None from the car."""
        saddled = int(self._saddled[0])
        return None if saddled == NOBODY else saddled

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
        """False among the fine steps that are taken between two ticks."""
        return bool(self.contest.fine_steps == 0)

    def reserve_share(self, rider: int) -> float:
        return float(reserve(self.riders[rider]))

    @property
    def effort(self) -> Effort:
        """The last effort given to the player's rider."""
        if self.saddled is None:
            return Effort()
        rider = self.riders[self.saddled]
        follow = None if rider.shadowing == NOBODY else int(rider.shadowing)
        return Effort(RUNGS[rider.rung - 1], int(rider.place_wish), int(rider.own_w) or None, follow)

    def ride(self, commands: Sequence[Command] = (), steps: int = TO_THE_END) -> list[Event]:
        """Gives these commands, and then rides so many steps."""
        check_commands(commands, self.setup, self.contest.saddled != NOBODY)
        for command in commands:
            self._obey(command)
        happened = []
        while steps and not self.done and (self.contest.bars or (self.radio and self.radio.busy)):
            if self.contest.fine_steps == 0:
                self._pave()
                if self.radio and self.radio.busy:
                    self.radio.tick()
            taken = min(steps, max(1, (tuning.FINE_STEPS_PER_TICK - self.contest.fine_steps) // 2))
            if self.contest.fine_steps == 0:
                taken = (
                    min(steps, self.radio.ticks_until_needed) if self.radio and not self.contest.bars else 1
                )
            happened += self._engine.run(taken, 0)
            steps -= taken
        return sorted(happened + self._engine.run(steps, 0), key=lambda event: event.time_s)

    def view(self) -> View:
        """The exact state, for replays, exports and the lab."""
        return exact_view(self.tables, self._paving.points)

    def known_view(self, exact: View) -> View:
        """The present view, as the player's team knows it."""
        if self._knowledge is None or self._knowledge.tick != self.contest.steps:
            self._knowledge = Knowledge(self.tables, self.setup.player_team or 0)
        return self._knowledge.applied_to(exact)

    def fingerprint(self) -> str:
        return fingerprint(self.tables.contests, self.riders, self.tables.squads, self.tables.wheels)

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
        self._pave()

    def result(self) -> RoadResult:
        setup, player = self.setup, None if self.setup.player_team is None else self.player
        order = placings(setup, self.tables, player)
        return RoadResult(
            mode="road",
            level=setup.level,
            seed=setup.seed,
            distance_m=setup.course.distance_m,
            ranked=player is not None and self.done and not setup.demo,
            fingerprint=self.fingerprint(),
            riders=order,
            terrain=read_course(setup.course).terrain,
            wind_mps=setup.weather.wind_mps,
            wind_from_deg=setup.weather.wind_from_deg,
            rain=setup.weather.rain,
            team_days=tuple(day_of(self.tables, index) for index in setup.own),
            lines=passings(setup, self.tables, order),
        )

    def _obey(self, command: Command) -> None:
        if isinstance(command, Order):
            assert self.radio
            self.radio.send(command)
        elif isinstance(command, Saddle):
            self._change_saddle(command.rider)
        elif isinstance(command, Effort):
            self._set_effort(command)
        elif isinstance(command, Bars):
            self._hold_bars(command.held)
        elif isinstance(command, Call):
            self.tables.squads[self.setup.player_team or 0].call = WORDS.index(command.word) + 1
        elif self.contest.bars:
            self.contest.push, self.contest.steer, self.contest.lock = command
            self.contest.keyed = True

    def _set_effort(self, effort: Effort) -> None:
        rider = self.riders[self.contest.saddled]
        rider.rung, rider.place_wish = RUNGS.index(effort.rung) + 1, effort.place
        rider.own_w, rider.shadowing, rider.shadowed_mode = effort.power_w or 0, NOBODY, NOBODY
        if effort.follow is not None and effort.follow != rider.index:
            rider.shadowing = effort.follow
            note_the_shadowed(rider, self.riders[effort.follow])

    def _hold_bars(self, held: bool) -> None:
        """Groups change hands only between ticks, so one that is given back rides out its tick."""
        contest, tables = self.contest, self.tables
        if held == contest.bars:
            return
        contest.bars = held
        contest.keyed = contest.lock = False
        contest.push = contest.steer = 0
        tables.wheels[contest.saddled].human = self.riders[contest.saddled].on_the_keys = False
        tables.wheels[contest.saddled].push = tables.wheels[contest.saddled].steer = 0
        if contest.fine_steps == 0:
            choose_groups(contest, self.riders, tables.members, tables.groups)

    def _pave(self) -> None:
        """Lays the road wherever anyone may ride wheel by wheel in this tick."""
        if self.contest.bars:
            at_m, reach_m = (
                self.riders[self.contest.saddled].distance_m,
                tuning.PAVED_M + tuning.PAVED_AHEAD_M,
            )
            self._paving.lay(at_m - reach_m, at_m + reach_m)
        if self.contest.handed:
            at_m = as_array(self.tables.wheels)["distance_m"][as_array(self.riders)["handed"]]
            self._paving.lay(at_m.min() - tuning.PAVED_AHEAD_M, at_m.max() + tuning.PAVED_AHEAD_M)

    def _change_saddle(self, place: int | None) -> None:
        if self.saddled is not None:
            self._hold_bars(False)
            self._set_effort(Effort())
            self.riders[self.saddled].rung = 0
            self.tables.squads[self.setup.player_team or 0].call = NO_CALL
        self.contest.saddled = NOBODY if place is None else self.setup.own[place]
        if place is not None:
            if self.last_saddled is None and self.setup.finale_only:  # his goal counts only from here
                fill_fields(self.tables.ledger, dict.fromkeys(by_field(self.tables.ledger), 0.0))
            self.last_saddled = self.saddled
            self._obey(Effort())
