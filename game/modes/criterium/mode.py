"""A criterium as a mode of the game."""

from collections.abc import Iterator
from functools import partial
from typing import Self, cast

from game.modes.criterium.broadcast import CriteriumBroadcast
from game.modes.criterium.help import CRITERIUM_HELP
from game.modes.criterium.kernels import KERNELS
from game.modes.criterium.picture import prepare_lap
from game.modes.criterium.results import CriteriumResults
from game.modes.criterium.scenes import CriteriumScene
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import venue_of
from game.race.finish_replay import replay_the_finish
from game.race.mode import Mode, Ride
from game.race.pedals import Pedals
from game.race.podium import Placed, Podium
from game.race.race_podium import margin_figure, race_podium, time_or_gap
from game.race.seeds import next_seed
from game.race.throw_cue import CUE_M
from game.shell.actions import ARROWS, Action
from game.shell.app import App
from game.shell.hints import CAMERA, LEFT_RIGHT, SECOND_ARROWS, Hint
from levels.circuits import clubs
from levels.rivals.regulars import criterium_regulars
from saves.run_file import Run
from saves.schemas.criterium import CRITERIUM
from sim.core.rivals import RIVALS
from sim.criterium.field import draw_field
from sim.criterium.race import Criterium
from sim.criterium.result import CriteriumPlacing, CriteriumResult
from sim.criterium.setup import CriteriumSetup
from sim.rivals.manners import criterium_manner

_HINTS = (Hint(Action.UP, "Harder"), Hint(Action.DOWN, "Ease, brake"), Hint(LEFT_RIGHT, "Line"), CAMERA)
_TWO_PLAYERS_HINTS = (Hint(ARROWS, "Player 1"), Hint(SECOND_ARROWS, "Player 2"), CAMERA)


class CriteriumMode(Mode[CriteriumSetup]):
    def __init__(self, setup: CriteriumSetup) -> None:
        hints = _TWO_PLAYERS_HINTS if setup.players == 2 else _HINTS
        super().__init__(setup, CRITERIUM, KERNELS, CRITERIUM_HELP, hints)
        self.race_scene = CriteriumScene

    @property
    def title(self) -> str:
        return f"{self.name}  ·  {self.setup.rivals} rivals  ·  {self.setup.lap.name}"

    def prepare(self, app: App) -> Iterator[float]:
        return prepare_lap(app.canvas, venue_of(self.setup.lap, self.setup.conditions))

    def new_sources(self, app: App, race: Criterium) -> list[Pedals]:
        players = range(0 if self.demo else self.setup.players)
        return [Pedals(app, player, False, partial(_is_near_the_line, race, player)) for player in players]

    def new_broadcast(self, app: App) -> CriteriumBroadcast:
        """Tips are for those who race the first level of rivals."""
        return CriteriumBroadcast(app, self.setup, newcomer=self.setup.rivals == RIVALS[0])

    def retried(self) -> Self:
        return self.with_setup()

    def podium(self, app: App, run: Run) -> Podium | None:
        result, kits = cast("CriteriumResult", run.recording.result), StartList(self.setup).kits

        def placed(each: CriteriumPlacing) -> Placed | None:
            rider = Placed(
                each.name, kits[each.number - 1], each.team, time_or_gap(result, each), each.player
            )
            return rider if each.time_s else None

        def manner_of(each: CriteriumPlacing) -> str:
            return criterium_manner(self.setup.entrants[each.number - 1])

        you = result.player
        figures = [*margin_figure(result, you), ("Primes", str(you.primes))]
        if you.time_s:
            figures.append(("Reserve at the bell", f"{you.bell_reserve:.0%}"))
            figures.append(("In the wind", f"{you.wind_s:.0f} s"))
            figures.append(("On the line", f"{3.6 * you.finish_mps:.1f} km/h"))
        note = f"{self.setup.rivals.capitalize()} rivals  ·  {self.setup.lap.name}"
        return race_podium(app, result, placed, manner_of, "Criterium", note, figures)

    def show_results(self, ride: Ride, run: Run) -> None:
        CriteriumResults(ride, run, ride._replace(mode=self._with_new_rivals())).open()
        replay_the_finish(ride, run, has_line_camera=True)

    def _with_new_rivals(self) -> Self:
        setup, seed = self.setup, next_seed(self.setup.seed)
        names = [entrant.name for entrant in setup.entrants[: setup.players]]
        fresh = self.with_setup(entrants=draw_field(clubs(), len(setup.entrants), seed, names), seed=seed)
        return fresh.with_setup(entrants=criterium_regulars(fresh.setup).entrants)


def _is_near_the_line(race: Criterium, player: int) -> bool:
    return bool(0 < race.contest.finish_m - race.riders[player].distance_m < CUE_M)
