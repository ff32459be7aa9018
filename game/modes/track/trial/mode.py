"""The time trials as modes of the game."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from game.modes.track.kernels import TRIAL_KERNELS
from game.modes.track.trial.broadcast import TrialBroadcast
from game.modes.track.trial.controls import TrialKeys
from game.modes.track.trial.help import HELP
from game.modes.track.trial.results import TrialResults
from game.race.mode import Ride
from game.race.timed.ghost import BEST, Ghost, GhostChoice
from game.race.timed.mode import TimedMode
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CAMERA, LEFT_RIGHT, NUMBERS, UP_DOWN, Hint
from saves.header import Board
from saves.run_file import Run
from saves.schemas import SCHEMAS
from saves.schemas.track import board_for
from sim.core.trace import Trace
from sim.memory import remembered
from sim.track.setup import TrialSetup
from sim.track.trial.medals import Medal, medals
from sim.track.trial.race import TimeTrial


class TrialMode(TimedMode[TrialSetup]):
    most_passes = inf  # of the flying 200 m. After the last, nothing is said of another

    def __init__(
        self, setup: TrialSetup, ghost: GhostChoice = BEST, demo: bool = False, own_gear: bool = False
    ) -> None:
        """A demo rides the top medal's pacing, and in its gear unless `own_gear`."""
        last = Hint(Action.CONFIRM, "End the ride") if setup.mode == "200m" else CAMERA
        hints = [Hint(UP_DOWN, "Effort"), Hint(LEFT_RIGHT, "Steer"), Hint(NUMBERS, "Position"), last]
        super().__init__(setup, SCHEMAS[setup.mode], TRIAL_KERNELS, HELP[setup.mode], hints)
        self.ghost, self._own_gear = ghost, own_gear
        self.demo |= demo

    @property
    def board(self) -> Board:
        return board_for(self.setup.mode, self.setup.velodrome, self.setup.rank)

    @property
    def medal_times_s(self) -> dict[str, float]:
        return {medal.name: medal.time_s for medal in self._medals}

    @property
    def _medals(self) -> tuple[Medal, ...]:
        """The medals, best first. The first call rides them, which needs the kernels."""
        return medals(self.setup.mode, self.setup.velodrome, self.setup.rank)

    @property
    def title(self) -> str:
        return f"{self.name}  ·  {self.setup.rank}  ·  {self.setup.velodrome.name}"

    def prepare(self, app: App) -> Iterator[float]:
        return TrialBroadcast(app, self.setup, None).prepare(app.canvas)

    def new_race(self) -> TimeTrial:
        """Builds the race. A demo gets its pacing only now, when the kernels are ready."""
        if self.demo and not self.setup.pacing:
            best = self._medals[0].setup
            entrant = replace(self.setup.entrant, gear=(self.setup if self._own_gear else best).entrant.gear)
            self.setup = replace(self.setup, entrant=entrant, pacing=best.pacing)
        return TimeTrial(self.setup)

    def new_sources(self, app: App, race: TimeTrial) -> list[TrialKeys]:
        return [] if self.demo else [TrialKeys(app, race)]

    def new_broadcast(self, app: App) -> TrialBroadcast:
        return TrialBroadcast(app, self.setup, self.to_beat(app).ghost, self.most_passes)

    def named_ghost(self, name: str) -> Ghost:
        return _medal_ghost(next(medal for medal in self._medals if medal.name == name))

    def show_results(self, ride: Ride, run: Run) -> None:
        TrialResults(ride, run, self.to_beat(ride.app), self.medal_times_s, self._medals[0].setup).open()


@remembered(4)
def _medal_ghost(medal: Medal) -> Ghost:
    trial = TimeTrial(medal.setup)
    views = [trial.view()]
    while not trial.done:
        trial.ride([], round(trial.sample_s / trial.step_s))
        views.append(trial.view())
    timing = SCHEMAS[medal.setup.mode].summary(medal.setup, trial.result()).timing
    assert timing is not None
    return Ghost(medal.name.capitalize(), Trace.of(views), timing)
