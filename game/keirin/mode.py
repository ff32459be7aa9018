"""The keirin as a mode of the game."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from game.app import App
from game.keirin.broadcast import KeirinBroadcast
from game.keirin.help import KEIRIN_HELP
from game.keirin.results import KeirinResults
from game.keirin.slow_finish import FinishReplay
from game.race.bunch_controls import BunchControls
from game.race.live import RaceScene
from game.race.mode import Ride
from game.race.replay import ReplayScene, steady_replay
from game.ui.words import spelt_out
from levels.files import BadInputError
from saves.run_file import Run
from saves.settings import CAMERAS
from sim.core.recording import Recording
from sim.core.streams import MAX_SEED
from sim.track.athletes import draw_field
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup

_CLOSE_FINISH_S = 0.06  # about half a length


class KeirinMode:
    engine = "keirin"
    cameras = CAMERAS
    new_scene = RaceScene
    help = KEIRIN_HELP
    hints = (("↑", "Pedal hard"), ("↓", "Ease off"), ("← →", "Steer"), ("S", "Speed lock"), ("C", "Camera"))

    def __init__(self, setup: KeirinSetup) -> None:
        self.setup = setup
        self.demo = setup.demo

    @property
    def title(self) -> str:
        setup = self.setup
        kind = "Keirin demo" if setup.demo else "Keirin"
        return f"{kind}  ·  {setup.rank} {spelt_out(setup.round).lower()}  ·  {setup.velodrome.name}"

    def prepare(self, app: App) -> Iterator[float]:
        return self.new_broadcast(app).prepare(app.canvas)

    def new_race(self) -> Keirin:
        return Keirin(self.setup)

    def new_controls(self, app: App, race: Keirin) -> BunchControls:
        return BunchControls(riding=not self.setup.demo)

    def new_broadcast(self, app: App) -> KeirinBroadcast:
        return KeirinBroadcast(app, self.setup)

    def new_replay(self, app: App, run: Run) -> ReplayScene:
        return steady_replay(app, self, run)

    def retried(self) -> "KeirinMode":
        return KeirinMode(replace(self.setup, attempt=self.setup.attempt + 1))

    def against(self, ghost_file: Path) -> NoReturn:
        raise BadInputError(ghost_file, "is declined: a keirin has no ghost")

    def medal(self, recording: Recording[KeirinPlacing]) -> None:
        return None

    def show_results(self, ride: Ride, run: Run) -> None:
        app = ride.app
        app.swap(KeirinResults(ride, run, ride._replace(mode=self._with_new_rivals())))
        first_s, second_s = (rider.time_s for rider in run.recording.result.riders[:2])
        if first_s and second_s and second_s - first_s < _CLOSE_FINISH_S and not app.headless:
            app.push(FinishReplay(app, self.new_broadcast(app), run.recording.trace, first_s))

    def _with_new_rivals(self) -> "KeirinMode":
        setup = self.setup
        seed = (setup.seed + 1) % (MAX_SEED + 1)
        gear = next(entrant.gear for entrant in setup.entrants if entrant.player)
        entrants = draw_field(seed, setup.rank, len(setup.entrants), gear)
        return KeirinMode(replace(setup, entrants=entrants, seed=seed, attempt=0))
