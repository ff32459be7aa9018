"""The time trials as modes of the game."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from game.menus.records.words import MODE_NAMES
from game.modes.track.trial.broadcast import TrialBroadcast
from game.modes.track.trial.controls import TrialKeys
from game.modes.track.trial.help import HELP
from game.modes.track.trial.results import TrialResults
from game.race.live import RaceScene
from game.race.mode import Ride
from game.race.replay import ReplayScene, steady_replay
from game.race.timed.cards import medal_won
from game.race.timed.ghost import BEST, Ghost, GhostChoice, TimesToBeat, read_ghost, times_to_beat
from game.shell.actions import Hints
from game.shell.app import App
from saves.kinds import KINDS, board_for
from saves.run_file import Run
from saves.settings import Settings
from sim.core.recording import Recording
from sim.core.trace import Trace
from sim.track.athletes import middle_rider
from sim.track.setup import Entrant, TrialSetup, Velodrome
from sim.track.trial.medals import Medal, medals
from sim.track.trial.race import TimeTrial, TrialPlacing


def own_setup(settings: Settings, mode: str, level: str, velodrome: Velodrome, rank: str) -> TrialSetup:
    gear = replace(settings.trial, mode=mode).gear
    return TrialSetup(
        mode, level, velodrome, rank, Entrant(settings.name, "Solo", middle_rider(rank), gear, True)
    )


class TrialMode:
    engine = "trial"
    new_scene = RaceScene

    def __init__(
        self, setup: TrialSetup, ghost: GhostChoice = BEST, demo: bool = False, own_gear: bool = False
    ) -> None:
        """A demo rides the top medal's pacing, and in its gear unless `own_gear`."""
        self._setup = setup
        self._choice = ghost
        self._own_gear = own_gear
        self.demo = demo or setup.pacing is not None
        self.help = HELP[setup.mode]
        self.board = board_for(setup.mode, setup.velodrome, setup.rank)
        self._standing: TimesToBeat | None = None

    @property
    def medal_times_s(self) -> dict[str, float]:
        return {medal.name: medal.time_s for medal in self._medals}

    @property
    def _medals(self) -> tuple[Medal, ...]:
        """They are ridden on first asking, which needs the kernels."""
        return medals(self._setup.mode, self._setup.velodrome, self._setup.rank)

    @property
    def setup(self) -> TrialSetup:
        if self._setup.pacing or not self.demo:
            return self._setup
        best = self._medals[0].setup
        gear = (self._setup if self._own_gear else best).entrant.gear
        return replace(self._setup, entrant=replace(self._setup.entrant, gear=gear), pacing=best.pacing)

    @property
    def title(self) -> str:
        setup = self._setup
        name = MODE_NAMES[setup.mode] + (" demo" if self.demo else "")
        return f"{name}  ·  {setup.rank}  ·  {setup.velodrome.name}"

    @property
    def hints(self) -> Hints:
        last = ("ENTER", "End the ride") if self._setup.mode == "200m" else ("C", "Camera")
        return [("↑ ↓", "Effort"), ("← →", "Steer"), ("1 2 3", "Position"), last]

    def prepare(self, app: App) -> Iterator[float]:
        return TrialBroadcast(app, self._setup, None).prepare(app.canvas)

    def new_race(self) -> TimeTrial:
        return TimeTrial(self.setup)

    def new_controls(self, app: App, race: TimeTrial) -> TrialKeys:
        return TrialKeys(app, race)

    def new_broadcast(self, app: App) -> TrialBroadcast:
        return TrialBroadcast(app, self._setup, self._standing_in(app).ghost)

    def new_replay(self, app: App, run: Run) -> ReplayScene:
        return steady_replay(app, self, run)

    def retried(self) -> "TrialMode":
        return TrialMode(self._setup, self._choice, self.demo, self._own_gear)

    def against(self, ghost_file: Path) -> "TrialMode":
        return TrialMode(self._setup, read_ghost(ghost_file, self.board), self.demo, self._own_gear)

    def medal(self, recording: Recording[TrialPlacing]) -> str | None:
        return medal_won(self.medal_times_s, recording.result.player.time_s)

    def show_results(self, ride: Ride, run: Run) -> None:
        ride.app.swap(
            TrialResults(ride, run, self._standing_in(ride.app), self.medal_times_s, self._medals[0].setup)
        )

    def _standing_in(self, app: App) -> TimesToBeat:
        def named(name: str) -> Ghost:
            return _medal_ghost(next(medal for medal in self._medals if medal.name == name))

        self._standing = self._standing or times_to_beat(app, self.board, self._choice, named)
        return self._standing


@lru_cache(4)
def _medal_ghost(medal: Medal) -> Ghost:
    trial = TimeTrial(medal.setup)
    views = [trial.view()]
    while not trial.done:
        trial.ride([], round(trial.sample_s / trial.step_s))
        views.append(trial.view())
    timing = KINDS[medal.setup.mode].summary(medal.setup, trial.result()).timing
    assert timing is not None
    return Ghost(medal.name.capitalize(), Trace(views), timing)
