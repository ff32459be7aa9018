"""From keys to a trial rider's commands."""

from game.race.sources import KeySource
from game.shell.actions import Action
from game.shell.app import App
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import AUTOMATIC, TrialControls
from sim.track.view import riders_in

_POSITIONS = (Action.ZERO, Action.ONE, Action.TWO, Action.THREE)


class TrialKeys(KeySource):
    def __init__(self, app: App, race: TimeTrial) -> None:
        super().__init__(app)
        self._race = race
        self._position = AUTOMATIC
        self._loaded = self._building = False  # what taps have left on
        self._last_finish_m: float | None = None

    def commands(self) -> list[TrialControls]:
        keys = self.keys
        for action in keys.fresh():
            if action in _POSITIONS:
                self._position = _POSITIONS.index(action)
        stop = self._race.course.flying and (keys.presses(Action.CONFIRM) > 0 or self._ends_unattended())
        steer = keys.axis(Action.LEFT, Action.RIGHT)
        up, down = keys.down(Action.UP), keys.down(Action.DOWN)
        if self.app.toggles:
            self._loaded = (self._loaded or down) and self._race.time_s < 0
            self._building ^= keys.presses(Action.UP) % 2 == 1
            self._building &= not keys.presses(Action.DOWN)
            up, down = self._building, down or self._loaded
        return [TrialControls(up, down, steer, self._position, stop)]

    def _ends_unattended(self) -> bool:
        """Whether to end a headless ride, where nobody presses Enter: one pass after its script ends."""
        if not self.app.headless or self.app.script:
            return False
        course, distance_m = self._race.course, float(riders_in(self._race.view())[0].distance_m)
        if self._last_finish_m is None:
            finishes_m = map(course.finish_m, range(len(course.starts_m)))
            self._last_finish_m = next((line_m for line_m in finishes_m if line_m > distance_m), distance_m)
        return distance_m >= self._last_finish_m
