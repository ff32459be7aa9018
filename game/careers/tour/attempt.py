"""One try at one race of an event, and what a discipline supplies for it.

An attempt looks at its race every few steps. It judges the same whether a person rides it on screen, or a
proof or a simulated person rides it unseen.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game.careers.tour.measures import Measure, unit, yes_or_no
from game.modes.catalogue import MODES
from levels.files import BadInputError, convert
from levels.finding import require_listed
from levels.tour.conditions import Condition, conditions_in
from levels.tour.event import Failure, Prompt, TourEvent
from sim.core.engine import TO_THE_END
from sim.core.events import Event
from sim.core.race import Result, View
from sim.core.recording import Recording
from sim.core.trace import Trace

if TYPE_CHECKING:
    from game.race.mode import Mode

P = TypeVar("P")

Hold = tuple[int, Sequence[Any]]  # a number of steps, and the commands that are given in each
Player = Callable[["Attempt"], Iterable[Hold]]  # a generator sees the race as it is before each hold

_LOOK_EVERY_S = 0.1
_LONGEST_OPENING = 50  # times the limit of a try


def holding(*commands: Any) -> Player:
    """A player who gives the same commands throughout."""
    return lambda attempt: [(TO_THE_END, commands)]


class Placed(NamedTuple):
    """A line of an event's result."""

    name: str
    team: str
    player: bool
    time_s: float | None
    directed: bool = False  # the player's rider, but led from the car, and so not the player in person


class Discipline(ABC, Generic[P]):
    """`P` is the struct of an event's `[race.setup]`."""

    options: type[P]
    measures: Mapping[str, Measure[Attempt]]
    ways: Mapping[str, Player]  # for openings. "hands-off" and "hold-up" are also the two lazy plays
    idle: Sequence[Any]  # the commands of a step in which no key is touched
    limit_s: float = 900.0  # of a try, on the race clock

    @property
    def every_measure(self) -> dict[str, Measure[Attempt]]:
        return {**_COMMON, **self.measures}

    @abstractmethod
    def setup(self, options: P, heat: Heat) -> Any:
        """The race, always the same. It may raise ValueError or BadInputError, and must load no kernel."""

    @abstractmethod
    def is_out(self, attempt: Attempt) -> bool:
        """Whether the player has finished, fallen for good or been eliminated."""

    @abstractmethod
    def person(self, heat: Heat, number: int) -> Player:
        """A simulated person with a human delay, on a try counted from 0."""

    @abstractmethod
    def search(self, heat: Heat) -> Iterator[Attempt]:
        """Rides that might win stars, until it gives up. It is stopped once every star has one."""

    def ride_out(self, attempt: Attempt) -> list[Event]:
        """Ends the race once the player is out of it."""
        events: list[Event] = attempt.race.ride(self.idle, TO_THE_END)
        return events

    def order(self, attempt: Attempt) -> list[Placed]:
        """Who came where, once the race is over. A race against the clock may add its rivals' rides."""
        return [Placed(each.name, each.team, each.player, each.time_s) for each in attempt.result.riders]

    def mode(self, heat: Heat) -> Mode[Any]:
        """The race on screen."""
        return heat.spec.mode(heat.setup)


_COMMON: dict[str, Measure[Attempt]] = {
    "seconds": Measure(
        lambda attempt: attempt.seconds,
        unit("s", 1),
        lambda most_s: f"Take {most_s:g} s or less",
        "Last {}",
        only="rises",
    ),
    "passed": Measure(lambda attempt: attempt.prompt is None, yes_or_no, "", "Pass the lesson", only="rises"),
}


class Opening(NamedTuple):
    snapshot: bytes
    recording: Recording[Any]


class Heat:
    """One race of an event, checked and ready to be tried. Raises BadInputError if it cannot be."""

    def __init__(self, event: TourEvent, index: int, discipline: Discipline[Any], player_name: str) -> None:
        self.event, self.plan, self.discipline = event, event.plan.races[index], discipline
        self.player_name, self.rival = player_name, event.plan.rival.name if event.plan.rival else None
        self.spec, self.measures = MODES[self.plan.mode], discipline.every_measure
        own = index + 1 if event.plan.cup else 0
        # What each star asks of this race.
        self.goals = [[each for each in conditions_in(star) if each.race == own] for star in event.plan.stars]
        named = [each for text in self.plan.condition_texts() for each in conditions_in(text)]
        self.named = {each.measure for each in (*named, *(each for goal in self.goals for each in goal))}
        require_known(event, f"measure in {self.plan.mode}", self.named, self.measures)
        require_known(event, "way to ride", (leg.ride for leg in self.plan.opening), discipline.ways)
        self.options = convert(
            Path(f"{event.path}, race {index + 1}'s setup"), self.plan.setup, discipline.options
        )
        try:
            self.setup = discipline.setup(self.options, self)
        except (ValueError, BadInputError) as error:
            raise BadInputError(event.path, str(error)) from error

    @cached_property
    def opening(self) -> Opening | None:
        """The race up to where the player takes over. The first use rides it, which needs the kernels."""
        if not self.plan.opening:
            return None
        ridden = _OpeningRide(self, self.spec.schema.race(self.setup))
        for leg in self.plan.opening:
            ridden.ride_until(self.discipline.ways[leg.ride], leg.until)
        trace = Trace.of([*ridden.samples, ridden.view])
        return Opening(ridden.race.snapshot(), Recording(ridden.result, ridden.holds, ridden.events, trace))

    def begin(self) -> Attempt:
        race = self.spec.schema.race(self.setup)
        if self.opening:
            race.restore(self.opening.snapshot)
        return Attempt(self, race)

    def ride(self, player: Player) -> Attempt:
        """A whole try, unseen."""
        return self.begin().finish(player)


def require_known(event: TourEvent, what: str, names: Iterable[str], known: Collection[str]) -> None:
    try:
        for name in sorted(names):
            require_listed(what, name, known)
    except ValueError as error:
        raise BadInputError(event.path, str(error)) from error


class Attempt:
    def __init__(self, heat: Heat, race: Any) -> None:
        self.heat, self.race, self.setup = heat, race, heat.setup
        self.from_s: float = race.time_s
        self.events: list[Event] = []  # since the opening
        self.holds: list[tuple[int, tuple[Any, ...]]] = []  # all that `hold` has been given
        self.prompts_done = 0
        self.failure = ""  # why it was lost outright
        self.is_out = self.over = False
        self.ended_early = False  # with the race still going
        self._look_every = self._steps_to_look = max(1, round(_LOOK_EVERY_S / race.step_s))
        self._looked_s = self._unmet_s = self.from_s  # the last look, and the last with the prompt unmet
        self._kept: dict[str, float] = {}
        self._now: dict[str, Any] = {}  # whatever has been worked out since the last step
        self._keep_readings()

    @property
    def seconds(self) -> float:
        """Of the race clock, from the opening or the gun to the last look."""
        return max(0.0, self._looked_s - max(0.0, self.from_s))

    @property
    def was_ridden_out(self) -> bool:
        """Whether the race went to its end, so that its order is final."""
        return self.over and not self.ended_early

    @property
    def view(self) -> View:
        view: View = self.once("view", self.race.view)
        return view

    @property
    def result(self) -> Result[Any]:
        result: Result[Any] = self.once("result", self.race.result)
        return result

    @property
    def order(self) -> list[Placed]:
        order: list[Placed] = self.once("order", lambda: self.heat.discipline.order(self))
        return order

    @property
    def prompt(self) -> Prompt | None:
        return next(iter(self.heat.plan.prompts[self.prompts_done :]), None)

    def once(self, key: str, work_out: Callable[[], Any]) -> Any:
        """Works something out at most once between steps, for all the measures that need it."""
        if key not in self._now:
            self._now[key] = work_out()
        return self._now[key]

    def value(self, name: str) -> float | None:
        measure = self.heat.measures[name]
        if measure.kept != "latest":
            return self._kept.get(name)
        value = self.once(f"={name}", lambda: measure.read(self))
        return None if value is None else float(value)

    def meets(self, conditions: str | Iterable[Condition]) -> bool:
        parts = conditions_in(conditions) if isinstance(conditions, str) else conditions
        return all(each.holds(self.value(each.measure)) for each in parts)

    def has_lost(self, conditions: Iterable[Condition]) -> bool:
        """Whether one of them can no longer be met."""
        return any(self._is_settled(each) and not self.meets([each]) for each in conditions)

    def shortfall(self, star: int) -> float:
        """For a search to make small: 0 if star 0, 1 or 2 is won, and more the further it is missed."""
        total = 1000.0 * bool(self.failure)
        for each in self.heat.goals[star]:
            if not each.holds(value := self.value(each.measure)):
                total += 100.0 if value is None else abs(value - each.figure) / max(1.0, abs(each.figure))
        return total

    def hold(self, steps: int, commands: Sequence[Any]) -> None:
        """Rides unseen under these commands, for so many steps or until the attempt is over."""
        given = tuple(commands)
        while steps > 0 and not self.over:
            taken = min(steps, self._steps_to_look)
            held_for = self.holds.pop()[0] if self.holds and self.holds[-1][1] == given else 0
            self.holds.append((held_for + taken, given))
            self.note(self.race.ride(given, taken), taken)
            steps -= taken
            if self.is_out and not self.over:
                self.conclude()

    def finish(self, player: Player | None = None) -> Attempt:
        """Lets a player ride on to the end. Without one, or once it gives no more, no key is touched."""
        for steps, commands in player(self) if player and not self.over else ():
            self.hold(steps, commands)
            if self.over:
                break
        self.hold(TO_THE_END, self.heat.discipline.idle)
        return self

    def note(self, events: Sequence[Event], steps: int = 1) -> None:
        """Takes in steps that the race has just taken."""
        if self.over:
            return
        self.events += events
        self._now, self._steps_to_look = {}, self._steps_to_look - steps
        if not self.is_out and (self._steps_to_look <= 0 or self.race.done):
            self._steps_to_look = self._look_every
            self._keep_readings()
            self._judge()

    def conclude(self) -> None:
        """Rides the race out once the player has no more part in it, so that the result is whole."""
        if not self.race.done:
            self.events += self.heat.discipline.ride_out(self)
        self.over, self._now = True, {}

    def _keep_readings(self) -> None:
        since_s, self._looked_s = self.race.time_s - self._looked_s, self.race.time_s
        for name in self.heat.named:
            measure = self.heat.measures[name]
            if measure.kept == "seconds":
                self._kept[name] = self._kept.get(name, 0.0) + since_s * bool(measure.read(self))
            elif measure.kept != "latest" and (reading := measure.read(self)) is not None:
                choose = max if measure.kept == "most" else min
                self._kept[name] = float(choose(reading, self._kept.get(name, reading)))

    def _judge(self) -> None:
        heat, plan = self.heat, self.heat.plan
        self.is_out = self.race.done or heat.discipline.is_out(self)
        self._follow_the_prompt()
        self._fail_on(plan.fails)
        if self.is_out and not self.failure:
            return
        ends = bool(self.failure or (plan.ends and self.meets(plan.ends)))
        if not ends and self.seconds > heat.discipline.limit_s:
            self.failure = "Out of time."
        elif not ends and all(map(self.has_lost, heat.goals)):
            self.failure = "Every star is out of reach."
        if ends or self.failure:
            self.over = self.ended_early = True
            self._now = {}

    def _follow_the_prompt(self) -> None:
        if prompt := self.prompt:
            self._fail_on(prompt.fails)
            if self.failure or not self.meets(prompt.until):
                self._unmet_s = self._looked_s
            elif self._looked_s - self._unmet_s >= prompt.for_s:
                self.prompts_done, self._unmet_s, self._now = self.prompts_done + 1, self._looked_s, {}

    def _fail_on(self, failures: Iterable[Failure]) -> None:
        self.failure = self.failure or next((each.say for each in failures if self.meets(each.when)), "")

    def _is_settled(self, condition: Condition) -> bool:
        measure = self.heat.measures[condition.measure]
        if measure.kept == "latest" and not measure.only:
            return False
        return measure.is_settled(condition, self.value(condition.measure))


class _OpeningRide(Attempt):
    """Nothing is judged in it but where each leg ends."""

    def __init__(self, heat: Heat, race: Any) -> None:
        super().__init__(heat, race)
        self.samples = [self.view]
        self._until = ""

    def ride_until(self, player: Player, until: str) -> None:
        self._until, self.over = until, False
        self.finish(player)
        self.over = False

    def _judge(self) -> None:
        discipline = self.heat.discipline
        if self.race.done or discipline.is_out(self) or self.seconds > _LONGEST_OPENING * discipline.limit_s:
            raise BadInputError(self.heat.event.path, f"its opening never comes to {self._until!r}")
        self.over = self.meets(self._until)
        if not self.over and self.race.time_s - self.samples[-1].time_s > self.race.sample_s - 1e-6:
            self.samples.append(self.view)
