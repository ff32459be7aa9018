"""A road race, behind the protocol that every race shares."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, convert, to_builtins

from sim.core.engine import TO_THE_END, Engine, EngineRace
from sim.core.events import Event
from sim.core.race import Columns, Placing, Result, Status, View
from sim.core.table import by_field, columns, fill_fields, fingerprint
from sim.road import state, tuning
from sim.road.director import DirectorsView, directors_view
from sim.road.orders import Airwaves, Order
from sim.road.radio import Radio
from sim.road.reading import read_course
from sim.road.setup import RoadSetup
from sim.road.start import line_up
from sim.road.step import advance_road

MODEL_VERSION = 1  # raise it with any change that moves a fingerprint

COLUMNS = Columns(
    ("distance_m", "speed_mps", "power_w", "reserve_j", "glycogen", "group", "mode", "status"), smooth=5
)
# The tables that change
_LASTING = ("contests", "riders", "squads", "order", "members", "groups", "bulletin")


class RoadPlacing(Placing, frozen=True, kw_only=True):
    number: int
    seeding: int
    breakaway: bool


class RoadResult(Result[RoadPlacing], frozen=True, kw_only=True):
    terrain: str
    wind_mps: float
    wind_from_deg: int
    rain: bool


class Snapshot(Struct, frozen=True):
    """A race midway, by field name, so that it can resume after the model has changed."""

    tables: dict[str, dict[str, list[Any]]]
    radio: Airwaves | None


class RoadRace(EngineRace[Order]):
    step_s = tuning.TICK_S
    sample_s = tuning.SAMPLE_S

    def __init__(self, setup: RoadSetup) -> None:
        self.setup = setup
        self.tables = line_up(setup)
        self.contest, self.riders = self.tables.contests[0], self.tables.riders
        self.radio = None if setup.player_team is None else Radio(setup, self.tables, setup.player_team)
        self._engine = Engine(advance_road, *self.tables)
        self._engine.run(1, 0)  # forms the first group; the clock has not started

    def ride(self, commands: Sequence[Order] = (), steps: int = TO_THE_END) -> list[Event]:
        """Sends these orders, and then rides so many ticks."""
        for order in commands:
            if self.radio is None:
                raise ValueError("no team in this race has a director")
            self.radio.send(order)
        happened = []
        while steps and not self.done and self.radio and self.radio.busy:
            self.radio.tick()
            happened += self._engine.run(1, 0)
            steps -= 1
        return sorted(happened + self._engine.run(steps, 0), key=lambda event: event.time_s)

    def view(self) -> View:
        """The exact state, for exports and the lab. A player's picture comes from `directors_view`."""
        return View(self.time_s, COLUMNS, columns(self.riders, COLUMNS.names))

    def directors_view(self, team: int) -> DirectorsView:
        return directors_view(self.tables, team)

    def fingerprint(self) -> str:
        return fingerprint(self.tables.contests, self.riders, self.tables.squads)

    def snapshot(self) -> Snapshot:
        radio = convert(to_builtins(self.radio.air), Airwaves) if self.radio else None
        return Snapshot({name: by_field(getattr(self.tables, name)) for name in _LASTING}, radio)

    @classmethod
    def resumed(cls, setup: RoadSetup, snapshot: Snapshot) -> "RoadRace":
        race = cls(setup)
        for name in _LASTING:
            fill_fields(getattr(race.tables, name), snapshot.tables.get(name, {}))
        if race.radio and snapshot.radio:
            race.radio.air = convert(to_builtins(snapshot.radio), Airwaves)
        return race

    def result(self) -> RoadResult:
        setup, riders = self.setup, by_field(self.riders)
        racers, statuses = setup.racers, riders["status"]
        finishes_s, distances_m = riders["finish_s"], riders["distance_m"]
        order = sorted(
            range(len(racers)), key=lambda n: (0, finishes_s[n]) if finishes_s[n] else (1, -distances_m[n])
        )
        squad = None if setup.player_team is None else self.tables.squads[setup.player_team]
        named: dict[int, Status] = {state.FINISHED: "finished", state.CRASHED_OUT: "crashed"}
        placings = tuple(
            RoadPlacing(
                place=place,
                name=racers[index].name,
                team=setup.teams[riders["team"][index]].name,
                player=squad is not None and index == int(squad.first + squad.leader),
                status=named.get(statuses[index], "abandoned"),
                time_s=finishes_s[index] or None,
                number=index + 1,
                seeding=riders["rank"][index],
                breakaway=riders["breakaway"][index],
            )
            for place, index in enumerate(order, 1)
        )
        return RoadResult(
            mode="road",
            level=setup.level,
            seed=setup.seed,
            distance_m=setup.course.distance_m,
            ranked=False,
            fingerprint=self.fingerprint(),
            riders=placings,
            terrain=read_course(setup.course).terrain,
            wind_mps=setup.weather.wind_mps,
            wind_from_deg=setup.weather.wind_from_deg,
            rain=setup.weather.rain,
        )
