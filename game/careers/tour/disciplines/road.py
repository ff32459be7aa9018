"""The road race in the Tour, from the saddle or from the car."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from game.careers.tour.attempt import Attempt, Heat, Hold, Placed, Player, holding
from game.careers.tour.disciplines.bunch import BunchDiscipline
from game.careers.tour.disciplines.road_measures import MEASURES, overall_times_s, you
from game.careers.tour.disciplines.road_setup import Options, rider_named, road_setup
from sim.bunch.body import Controls
from sim.core.engine import TO_THE_END
from sim.lab.game_plan import GamePlan, Move
from sim.lab.road_person import BARS_VERBS, CAR_VERBS, LADDER_VERBS, RUN_IN_S, Director, RoadPerson
from sim.road import state, tuning
from sim.road.race import RoadRace
from sim.road.saddle import Bars, Effort, Saddle
from sim.road.setup import RoadSetup

if TYPE_CHECKING:
    from game.race.mode import Mode

_STAFF = "staff"


def _take_the_saddle(race: RoadRace, *commands: Effort | Bars) -> Iterator[Hold]:
    """Gives these commands from the saddle, which the player first takes if it is free."""
    taking = [Saddle(race.setup.own.index(race.player))] if race.saddled is None else []
    if taking or commands:
        yield 1, [*taking, *commands]


def _take_the_bars(attempt: Attempt) -> Iterator[Hold]:
    """The computer rides on until the first key."""
    yield from _take_the_saddle(attempt.race, Bars(True))


def _riding_to(plan: GamePlan) -> Player:
    def play(attempt: Attempt) -> Iterator[Hold]:
        race, rival = attempt.race, rider_named(attempt.heat.rival) if attempt.heat.rival else None
        if in_the_saddle := race.setup.seat == "saddle":
            yield from _take_the_saddle(race)
        person = (RoadPerson if in_the_saddle else Director)(race, plan, rival)
        while True:
            yield 1, person.commands()

    return play


def _lazily(holds_up: bool) -> Player:
    """What the game makes of no key, or of ↑ held throughout. It hands over the bars near the finish."""

    def play(attempt: Attempt) -> Iterator[Hold]:
        race = attempt.race
        if race.setup.seat == "car":
            return
        yield from _take_the_saddle(race, *([Effort("attack")] if holds_up and not race.holds_bars else []))
        while not race.holds_bars and not attempt.meets(f"to_go_m <= {attempt.heat.options.handover_m}"):
            yield 1, ()
        yield 1, [Bars(True)]
        while not you(attempt).handed:
            yield 1, ()
        yield round(RUN_IN_S / tuning.FINE_STEP_S), ()
        last_wheel = race.train[-1] if race.train and not holds_up else None
        yield 1, [Effort("pull" if holds_up else race.effort.rung, race.effort.place, follow=last_wheel)]
        yield TO_THE_END, [Controls(int(holds_up))]

    return play


class _Road(BunchDiscipline[Options]):
    options, measures, idle, limit_s = Options, MEASURES, (), 30_000.0
    ways = {  # noqa: RUF012
        _STAFF: holding(),
        **{
            verb: _riding_to([Move(float("inf"), verb)])
            for verb in ("sit", "save", "front", "follow", "pull")
        },
        "bars": _take_the_bars,
        "hands-off": _lazily(holds_up=False),
        "hold-up": _lazily(holds_up=True),
    }

    def setup(self, options: Options, heat: Heat) -> RoadSetup:
        ways = [leg.ride for leg in heat.plan.opening]
        if options.seat == "car" and set(ways) - {_STAFF}:
            raise ValueError(f'from the car, only "{_STAFF}" rides the opening')
        if options.seat == "saddle" and not set(ways) - {_STAFF}:
            raise ValueError('the opening must take the saddle: end it with ride = "sit" or ride = "bars"')
        setup = road_setup(options)
        if heat.rival and rider_named(heat.rival) in setup.own:
            raise ValueError(f"the rival, {heat.rival}, is in your own team")
        return setup

    def is_out(self, attempt: Attempt) -> bool:
        return bool(you(attempt).status > state.STOPPED)

    def order(self, attempt: Attempt) -> list[Placed]:
        """A last stage's is the overall. From the car, the player's rider is the first of the team."""
        order, setup = super().order(attempt), attempt.setup
        if overall_s := overall_times_s(attempt):
            by_name, racers = {each.name: each for each in order}, setup.racers
            order = [by_name.pop(racers[rider].name)._replace(time_s=s) for rider, s in overall_s.items()]
            order += [each._replace(time_s=None) for each in by_name.values()]
        if setup.seat == "saddle":
            return order
        best = next(each for each in order if each.team == setup.teams[setup.player_team].name)
        return [each._replace(player=each is best, directed=each is best) for each in order]

    def mode(self, heat: Heat) -> Mode[Any]:
        from game.modes.road.mode import RoadMode

        mode = RoadMode(heat.setup)
        mode.fastest = heat.options.playback or mode.fastest
        return mode

    def verbs(self, heat: Heat) -> Sequence[str]:
        """Those of the seats that the event's own plans use."""
        used = {move.verb for move in (*heat.options.plan, *heat.options.best_plan)}
        if heat.options.seat == "car":
            return CAR_VERBS
        return [
            verb for verbs in (LADDER_VERBS, BARS_VERBS) if used & {*verbs} for verb in verbs
        ] or LADDER_VERBS

    def riding_to(self, plan: GamePlan) -> Player:
        return _riding_to(plan)


DISCIPLINES = {"road": _Road()}
