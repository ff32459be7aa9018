"""A bunch race on the track as a mode of the game."""

from abc import abstractmethod
from functools import partial
from typing import Any, Self, cast

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.introduction import Introduction
from game.modes.track.bunch.podium import podium_of, stakes_of
from game.modes.track.bunch.replay import DASHBOARD, BunchReplay
from game.modes.track.bunch.results import BunchResults
from game.race.finish_replay import replay_the_finish
from game.race.mode import Mode, Ride
from game.race.pedals import Pedals
from game.race.podium import Podium
from game.race.seeds import next_seed
from game.race.stakes import Stakes
from game.race.throw_cue import CUE_M
from game.shell.actions import ARROWS, Action
from game.shell.app import App
from game.shell.hints import CAMERA, LEFT_RIGHT, SECOND_ARROWS, Hint
from game.shell.warm_up import Kernels
from game.ui.help import HelpPage
from game.ui.words import spelt_out
from levels.rivals.regulars import track_regulars
from saves.run_file import Run
from saves.schema import RunSchema
from sim.core.race import View
from sim.core.recording import Recording
from sim.track.athletes import draw_field
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinResult
from sim.track.setup import KeirinSetup, UnpacedSetup
from sim.track.unpaced.race import Unpaced
from sim.track.view import riders_in

_HINTS = (
    Hint(Action.UP, "Pedal, throw"),
    Hint(Action.DOWN, "Ease"),
    Hint(LEFT_RIGHT, "Steer"),
    Hint(Action.LOCK, "Lock"),
    CAMERA,
    DASHBOARD,
)
_TWO_PLAYERS_HINTS = (Hint(ARROWS, "Player 1"), Hint(SECOND_ARROWS, "Player 2"), CAMERA, DASHBOARD)


class BunchMode(Mode[KeirinSetup]):
    results = BunchResults
    occasion = ""  # the name of a career's race

    def __init__(
        self, setup: KeirinSetup, schema: RunSchema[Any, Any], kernels: Kernels, help: HelpPage
    ) -> None:
        self.replay_scene = BunchReplay
        self._players = sum(entrant.player for entrant in setup.entrants)
        super().__init__(setup, schema, kernels, help, _TWO_PLAYERS_HINTS if self._players == 2 else _HINTS)

    @property
    def title(self) -> str:
        usual = f"{self.name}  ·  {self.setup.rank} {spelt_out(self.setup.round).lower()}"
        return f"{self.occasion or usual}  ·  {self.setup.rivals} rivals  ·  {self.setup.velodrome.name}"

    @property
    def stakes(self) -> Stakes:
        return stakes_of(self.setup)

    def podium(self, app: App, run: Run) -> Podium | None:
        occasion = self.occasion or f"{self.setup.rivals.capitalize()} rivals"
        result = cast("KeirinResult", run.recording.result)
        return podium_of(app, self.setup, result, f"{occasion}  ·  {self.setup.velodrome.name}")

    def new_sources(self, app: App, race: Keirin | Unpaced) -> list[Pedals]:
        riders = [index for index, entrant in enumerate(self.setup.entrants) if entrant.player]
        return [
            Pedals(app, player, len(riders) == 1, partial(_is_near_a_line, race, rider))
            for player, rider in enumerate([] if self.demo else riders)
        ]

    def introduction(self, app: App, broadcast: BunchBroadcast, view: View) -> Introduction | None:
        return None if self.demo or self.setup.attempt else Introduction(app, self.title, broadcast, view)

    def change_dashboard(self, app: App) -> None:
        app.change_settings(dashboard=not app.settings.dashboard)

    @abstractmethod
    def new_broadcast(self, app: App) -> BunchBroadcast: ...

    def retried(self) -> Self:
        return self.with_setup(attempt=self.setup.attempt + 1)

    def show_results(self, ride: Ride, run: Run) -> None:
        next_race = ride._replace(mode=self._with_new_rivals()) if ride.rules.can_retry else None
        self.results(ride, run, next_race).open()
        in_sight = isinstance(self.setup, UnpacedSetup)  # its last two always are
        replay_the_finish(ride, run, has_line_camera=True, if_missed=not in_sight)

    def won_at_s(self, recording: Recording[Any]) -> float:
        """A match sprint's times are its last heat's, while the race clock runs through them all."""
        return min(each.finish_s for each in riders_in(recording.trace.views[-1]) if each.finish_s)

    def _with_new_rivals(self) -> Self:
        setup = self.setup
        seed = next_seed(setup.seed)
        you = next(entrant for entrant in setup.entrants if entrant.player)
        entrants = draw_field(
            seed, setup.rank, len(setup.entrants), you.gear, self._players, you.athlete.balance
        )
        fresh = self.with_setup(entrants=entrants, seed=seed, attempt=0)
        return fresh.with_setup(entrants=track_regulars(fresh.setup).entrants)


def _is_near_a_line(race: Keirin | Unpaced, rider: int) -> bool:
    line_m = race.contest.next_line_m if isinstance(race, Unpaced) else race.contest.distance_m
    return bool(0 < line_m - race.riders[rider].distance_m < CUE_M)
