"""The descent as a mode of the game."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
from msgspec.structs import replace

from game.modes.descent.broadcast import DescentBroadcast
from game.modes.descent.controls import Lever
from game.modes.descent.help import DESCENT_HELP
from game.modes.descent.kernels import KERNELS
from game.modes.descent.picture import prepare_picture
from game.modes.descent.plan import splits_m
from game.modes.descent.results import DescentResults
from game.modes.descent.scenes import DescentScene
from game.race.mode import Ride
from game.race.timed.cards import Medals
from game.race.timed.ghost import BEST, Ghost, GhostChoice
from game.race.timed.practice import PracticeMode
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CAMERA, SPEED, UP_DOWN, Hint
from saves.header import Board, Timing
from saves.run_file import Run
from saves.schemas.descent import DESCENT, descent_board
from sim.core.race import Columns, View
from sim.core.trace import Trace
from sim.descent.analysis import can_coast
from sim.descent.fastest import plan
from sim.descent.race import Brake, Descent, medal_times_s
from sim.descent.road import with_explicit_bends
from sim.descent.setup import Challenge, DescentSetup
from sim.descent.view import rider_in
from sim.memory import remembered

FASTEST = "fastest"

_HINTS = (Hint(UP_DOWN, "Brake"), Hint(Action.LEFT, "Release"), Hint(Action.PLAY, "Stop"), SPEED, CAMERA)
_GHOST_COLUMNS = Columns(("distance_m", "speed_mps"), smooth=2)
_ROLLING_MPS, _IN_HAND_S = 3.0, 1.5  # practice begins where he is moving, and need not brake yet
_GHOST_EVERY = 10  # points of the grid


def descent_setup(level: str, road: Challenge, rider: str, assist: bool, demo: bool = False) -> DescentSetup:
    return DescentSetup(level, with_explicit_bends(road), rider, assist, demo)


class DescentMode(PracticeMode[DescentSetup]):
    rivals_ghost: Callable[[str], Ghost] | None = None  # makes a named ghost that is not the fastest run

    def __init__(self, setup: DescentSetup, ghost: GhostChoice = BEST) -> None:
        super().__init__(setup, DESCENT, KERNELS, DESCENT_HELP, _HINTS)
        self.ghost, self.race_scene = ghost, DescentScene

    @property
    def board(self) -> Board:
        return descent_board(self.setup)

    @property
    def medal_times_s(self) -> Medals:
        return medal_times_s(self.setup.challenge)

    @property
    def title(self) -> str:
        return "  ·  ".join([self.name, self.setup.challenge.name, *self.board.assists])

    @property
    def splits_m(self) -> list[float]:
        return splits_m(self.setup.challenge)

    def computers_race(self) -> tuple[Descent, list[Brake]]:
        return Descent(replace(self.setup, demo=True)), [Brake(None)]

    def is_calm(self, view: View) -> bool:
        rider = rider_in(view)
        return rider.speed_mps > _ROLLING_MPS and can_coast(self.setup.challenge, rider, _IN_HAND_S)

    def prepare(self, app: App) -> Iterator[float]:
        return prepare_picture(app, self.setup.challenge, self.starts_near_m)

    def new_sources(self, app: App, race: Descent) -> list[Lever]:
        pull = 0.0 if not self.practice or self.practice.start.calm else float(race.rider.lever)
        return [Lever(app, race, pull)]

    def new_broadcast(self, app: App) -> DescentBroadcast:
        broadcast = DescentBroadcast(app, self.setup, self.to_beat(app).ghost, self.practice)
        broadcast.shows_medals = self.shows_medals
        return broadcast

    def named_ghost(self, name: str) -> Ghost:
        if self.rivals_ghost and name != FASTEST:
            return self.rivals_ghost(name)
        return _fastest_ghost(self.setup.challenge)

    def retried(self) -> Self:
        """A retry sets off at once, without the start screen."""
        again = super().retried()
        again.race_scene = partial(DescentScene, waits=False)
        return again

    def against(self, ghost_file: Path) -> Self:
        again = super().against(ghost_file)
        again.race_scene = partial(DescentScene, waits=not again.practice)
        return again

    def show_results(self, ride: Ride, run: Run) -> None:
        DescentResults(ride, run, self.to_beat(ride.app), self.named_ghost(FASTEST)).open()


@remembered(2)
def _fastest_ghost(road: Challenge) -> Ghost:
    distances_m, times_s, speeds_mps, _ = plan(road).profile()
    picked = [*range(0, len(times_s) - 1, _GHOST_EVERY), len(times_s) - 1]
    samples = np.stack([distances_m, speeds_mps], axis=1)[picked, None]
    rows = zip(times_s[picked].tolist(), samples, strict=True)
    views = [View(time_s, _GHOST_COLUMNS, row) for time_s, row in rows]
    splits_s = tuple(np.interp(splits_m(road), distances_m, times_s).tolist())
    return Ghost("Fastest", Trace.of(views), Timing(splits_s[-1], splits_s, road.length_m, 0.0, 0.0))
