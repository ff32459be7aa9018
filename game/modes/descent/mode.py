"""The descent as a mode of the game."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from game.modes.descent.broadcast import DescentBroadcast
from game.modes.descent.controls import Lever
from game.modes.descent.help import DESCENT_HELP
from game.modes.descent.plan import plan_of, zoom_for
from game.modes.descent.results import DescentResults
from game.modes.descent.scenes import DescentScene, Outro
from game.race.mode import Ride
from game.race.replay import ReplayScene, steady_replay
from game.race.timed.cards import medal_won
from game.race.timed.ghost import BEST, Ghost, GhostChoice, TimesToBeat, read_ghost, times_to_beat
from game.shell.app import App
from saves.header import Timing
from saves.kinds import descent_board
from saves.run_file import Run
from sim.core.race import Columns, View
from sim.core.recording import Recording
from sim.core.trace import Trace
from sim.descent import tuning
from sim.descent.fastest import plan
from sim.descent.race import Descent, DescentPlacing, medal_times_s
from sim.descent.road import spelt_out
from sim.descent.setup import Challenge, DescentSetup
from sprites.mountain import prepare_descent

FASTEST = "fastest"

_GHOST_COLUMNS = Columns(("distance_m", "speed_mps"), smooth=2)
_GHOST_EVERY = 10  # points of the grid


def descent_setup(level: str, road: Challenge, rider: str, assist: bool, demo: bool = False) -> DescentSetup:
    return DescentSetup(level, spelt_out(road), rider, assist, demo)


class DescentMode:
    engine = "descent"
    help = DESCENT_HELP
    hints = (("↑ ↓", "Brake"), ("←", "Release"), ("SPACE", "Stop"), ("−  =", "Speed"), ("C", "Camera"))

    def __init__(self, setup: DescentSetup, ghost: GhostChoice = BEST, waits: bool = True) -> None:
        """It `waits` at the start screen the first time; a retry sets off at once."""
        self.setup = setup
        self.demo = setup.demo
        self.board = descent_board(setup)
        self._choice = ghost
        self._waits = waits
        self._standing: TimesToBeat | None = None

    @property
    def title(self) -> str:
        name = "Descent demo" if self.demo else "Descent"
        return "  ·  ".join([name, self.setup.challenge.name, *self.board.assists])

    def new_scene(self, ride: Ride) -> DescentScene:
        return DescentScene(ride, self._waits)

    def prepare(self, app: App) -> Iterator[float]:
        road = self.setup.challenge
        return prepare_descent(app.canvas, plan_of(road), zoom_for(road))

    def new_race(self) -> Descent:
        return Descent(self.setup)

    def new_controls(self, app: App, race: Descent) -> Lever:
        return Lever(race)

    def new_broadcast(self, app: App) -> DescentBroadcast:
        return DescentBroadcast(app, self.setup, self._standing_in(app).ghost)

    def new_replay(self, app: App, run: Run) -> ReplayScene:
        return steady_replay(app, self, run)

    def retried(self) -> "DescentMode":
        return DescentMode(self.setup, self._choice, waits=False)

    def against(self, ghost_file: Path) -> "DescentMode":
        return DescentMode(self.setup, read_ghost(ghost_file, self.board))

    def medal(self, recording: Recording[DescentPlacing]) -> str | None:
        return medal_won(medal_times_s(self.setup.challenge), recording.result.player.time_s)

    def show_results(self, ride: Ride, run: Run) -> None:
        app = ride.app
        app.swap(
            DescentResults(ride, run, self._standing_in(app).times_s, _fastest_ghost(self.setup.challenge))
        )
        if run.recording.result.player.status != "abandoned" and not app.headless:
            app.push(Outro(app, self.new_broadcast(app), run.recording.trace.views[-1]))

    def _standing_in(self, app: App) -> TimesToBeat:
        road = self.setup.challenge
        self._standing = self._standing or times_to_beat(
            app, self.board, self._choice, lambda _: _fastest_ghost(road)
        )
        return self._standing


@lru_cache(2)
def _fastest_ghost(road: Challenge) -> Ghost:
    distances_m, times_s, speeds_mps, _ = plan(road).profile()
    picked = [*range(0, len(times_s) - 1, _GHOST_EVERY), len(times_s) - 1]
    samples = np.stack([distances_m, speeds_mps], axis=1)[picked, None]
    views = [
        View(time_s, _GHOST_COLUMNS, row)
        for time_s, row in zip(times_s[picked].tolist(), samples, strict=True)
    ]
    ends_m = np.linspace(0, road.length_m, tuning.SECTORS + 1)[1:]
    splits_s = tuple(np.interp(ends_m, distances_m, times_s).tolist())
    return Ghost("Fastest", Trace(views), Timing(splits_s[-1], splits_s, road.length_m, 0.0, 0.0))
