"""The keirin as a mode of the game."""

from msgspec.structs import replace

from game.app import App
from game.keirin.broadcast import KeirinBroadcast
from game.keirin.controls import KeirinControls
from game.keirin.help import KEIRIN_HELP
from game.keirin.results import KeirinResults
from game.race.mode import Hints, Ride
from game.scene import Scene
from game.ui.words import spelt_out
from saves.export import track_csv
from sim.core.recording import Recording
from sim.core.streams import MAX_SEED
from sim.track.athletes import draw_field
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup

_CLOSE_FINISH_S = 0.06  # about half a length


class KeirinMode:
    engine = "keirin"
    help = KEIRIN_HELP

    def __init__(self, setup: KeirinSetup) -> None:
        self.setup = setup

    @property
    def title(self) -> str:
        setup = self.setup
        kind = "Keirin demo" if setup.demo else "Keirin"
        return f"{kind}  ·  {setup.rank} {spelt_out(setup.round).lower()}  ·  {setup.velodrome.name}"

    @property
    def hints(self) -> Hints:
        if self.setup.demo:
            return [("−  =", "Playback speed"), ("R", "Retry")]
        return [("↑", "Pedal hard"), ("↓", "Ease off"), ("← →", "Steer"), ("S", "Speed lock"), ("R", "Retry")]

    def new_race(self) -> Keirin:
        return Keirin(self.setup)

    def new_controls(self) -> KeirinControls:
        return KeirinControls(riding=not self.setup.demo)

    def new_broadcast(self, app: App) -> KeirinBroadcast:
        return KeirinBroadcast(app, self.setup)

    def retried(self) -> "KeirinMode":
        return KeirinMode(replace(self.setup, attempt=self.setup.attempt + 1))

    def close_finish_s(self, recording: Recording[KeirinPlacing]) -> float | None:
        first_s, second_s = (rider.time_s for rider in recording.result.riders[:2])
        return first_s if first_s and second_s and second_s - first_s < _CLOSE_FINISH_S else None

    def results(self, ride: Ride, recording: Recording[KeirinPlacing]) -> Scene:
        return KeirinResults(ride, self.setup, recording.result, ride._replace(mode=self._with_new_rivals()))

    def csv(self, recording: Recording[KeirinPlacing]) -> bytes:
        return track_csv(recording.trace, [entrant.name for entrant in self.setup.entrants])

    def _with_new_rivals(self) -> "KeirinMode":
        setup = self.setup
        seed = (setup.seed + 1) % (MAX_SEED + 1)
        gear = next(entrant.gear for entrant in setup.entrants if entrant.player)
        entrants = draw_field(seed, setup.rank, len(setup.entrants), gear)
        return KeirinMode(replace(setup, entrants=entrants, seed=seed, attempt=0))
