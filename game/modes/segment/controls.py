"""The four arrows."""

from game.race.arrows import SpedUpKeys
from game.race.playback import Playback
from game.race.sources import KeySource
from game.shell.actions import Action
from game.shell.app import App
from sim.bunch.body import Controls
from sim.segment.race import Segment


class Arrows(KeySource):
    """A key script is on the race's clock, so it is passed on as it is, whatever the playback."""

    def __init__(self, app: App, race: Segment) -> None:
        super().__init__(app)
        self._rider = race.rider
        self.playback = Playback()
        self._sped_up = SpedUpKeys()

    def commands(self) -> list[Controls]:
        push = -1 if self.keys.down(Action.DOWN) else int(self.keys.down(Action.UP))
        controls = Controls(push, self.keys.axis(Action.LEFT, Action.RIGHT))
        speed = 1.0 if self.app.scripted else self.playback.speed
        return [self._sped_up.as_meant(controls, speed, Segment.step_s, self._rider.feather_s > 0)]
