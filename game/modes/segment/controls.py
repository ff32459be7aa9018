"""The four arrows."""

from game.race.playback import Playback
from game.race.sources import KeySource
from game.shell.actions import Action
from game.shell.app import App
from sim.bunch import road_tuning
from sim.bunch.body import Controls
from sim.segment.race import Segment


class Arrows(KeySource):
    """While the race plays faster than life, a person's tap is still a tap, and steers as far as usual.

    Brakes that have come on stay on. A key script is on the race's clock, so it is passed on as it is.
    """

    def __init__(self, app: App, race: Segment) -> None:
        super().__init__(app)
        self._rider = race.rider
        self.playback = Playback()
        self._push = 0
        self._pushed_s = self._steering = 0.0
        self._as_a_tap = False

    def commands(self) -> list[Controls]:
        push = -1 if self.keys.down(Action.DOWN) else int(self.keys.down(Action.UP))
        steer = self.keys.axis(Action.LEFT, Action.RIGHT)
        share = 1.0 if self.app.scripted else min(1.0, 1 / self.playback.speed)  # of a step, on his own clock
        braking = push < 0 and self._rider.feather_s > 0
        if push != self._push:
            self._push, self._pushed_s, self._as_a_tap = push, 0.0, share < 1
        elif self._as_a_tap and self._pushed_s < road_tuning.TAP_S and not braking:
            push = 0
        self._pushed_s += share * Segment.step_s
        due, self._steering = divmod(self._steering + share, 1)
        return [Controls(push, steer if due else 0)]
