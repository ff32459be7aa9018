"""A bunch race on the track as a mode of the game."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn, Self

from msgspec.structs import replace

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.results import BunchResults
from game.modes.track.bunch.slow_finish import FinishReplay
from game.race.live import RaceScene
from game.race.mode import Ride
from game.race.pedals import Pedals
from game.race.replay import ReplayScene, steady_replay
from game.race.seeds import next_seed
from game.shell.actions import Hints
from game.shell.app import App
from game.ui.help import HelpPage
from game.ui.words import spelt_out
from levels.files import BadInputError
from saves.run_file import Run
from sim.core.recording import Recording
from sim.track.athletes import draw_field
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup
from sim.track.unpaced.race import Unpaced, bunch_race
from sim.track.view import riders_in

_HINTS = (("↑", "Pedal hard"), ("↓", "Ease off"), ("← →", "Steer"), ("S", "Speed lock"), ("C", "Camera"))
_TWO_PLAYERS_HINTS = (("↑ ↓ ← →", "Player 1"), ("W S A D", "Player 2"), ("C", "Camera"))
_CLOSE_FINISH_S = 0.06  # about half a length


class BunchMode:
    engine: str
    help: HelpPage
    new_scene = RaceScene
    results = BunchResults

    def __init__(self, setup: KeirinSetup, occasion: str = "") -> None:
        """`occasion` names a career's race."""
        self.setup = setup
        self.demo = setup.demo
        self._occasion = occasion
        self._players = sum(entrant.player for entrant in setup.entrants)
        self.hints: Hints = _TWO_PLAYERS_HINTS if self._players == 2 else _HINTS

    @property
    def title(self) -> str:
        setup = self.setup
        usual = f"{self.help.title}{' demo' * setup.demo}  ·  {setup.rank} {spelt_out(setup.round).lower()}"
        return f"{self._occasion or usual}  ·  {setup.velodrome.name}"

    def prepare(self, app: App) -> Iterator[float]:
        return self.new_broadcast(app).prepare(app.canvas)

    def new_race(self) -> Keirin | Unpaced:
        return bunch_race(self.setup)

    def new_controls(self, app: App, race: object) -> Pedals:
        return Pedals(app, 0 if self.demo else self._players)

    def new_broadcast(self, app: App) -> BunchBroadcast:
        raise NotImplementedError

    def new_replay(self, app: App, run: Run) -> ReplayScene:
        return steady_replay(app, self, run)

    def retried(self) -> Self:
        return type(self)(replace(self.setup, attempt=self.setup.attempt + 1))

    def against(self, ghost_file: Path) -> NoReturn:
        raise BadInputError(ghost_file, f"is declined: the {self.help.title.lower()} has no ghost")

    def medal(self, recording: Recording[KeirinPlacing]) -> None:
        return None

    def show_results(self, ride: Ride, run: Run) -> None:
        app, retries = ride.app, ride.terms.retries
        app.swap(self.results(ride, run, ride._replace(mode=self._with_new_rivals()) if retries else None))
        first_s, second_s = (rider.time_s for rider in run.recording.result.riders[:2])
        if first_s and second_s and 0 <= second_s - first_s < _CLOSE_FINISH_S and not app.headless:
            trace = run.recording.trace
            line_s = min(rider.finish_s for rider in riders_in(trace.views[-1]) if rider.finish_s)
            app.push(FinishReplay(app, self.new_broadcast(app), trace, line_s, retries))

    def _with_new_rivals(self) -> Self:
        setup = self.setup
        seed = next_seed(setup.seed)
        gear = next(entrant.gear for entrant in setup.entrants if entrant.player)
        entrants = draw_field(seed, setup.rank, len(setup.entrants), gear, self._players)
        return type(self)(replace(setup, entrants=entrants, seed=seed, attempt=0))
