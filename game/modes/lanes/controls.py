"""From keys to a lane rider's orders. Each press is one second's order, and quick presses queue up."""

from game.race.sources import KeySource
from game.shell.actions import Action, Keys
from sim.lanes.race import LaneCommand

_LONGEST_QUEUE = 3


class LaneControls(KeySource):
    _queued = (0, 0)  # the changes of speed and of lane that are still to be ordered

    def commands(self) -> list[LaneCommand]:
        accel, shift = self.pending()
        order = LaneCommand(_sign(accel), _sign(shift))
        self._queued = (accel - order.accel, shift - order.shift)
        return [order]

    def queue_presses(self) -> None:
        """Keeps the presses that come before the first step, which the count would forget."""
        self._queued = self.pending()

    def pending(self) -> tuple[int, int]:
        """The speed and the lanes that have been asked for, and not yet ordered."""
        keys, (accel, shift) = self.keys, self._queued
        return _asked(accel, keys, Action.DOWN, Action.UP), _asked(shift, keys, Action.LEFT, Action.RIGHT)


def _asked(queued: int, keys: Keys, less: Action, more: Action) -> int:
    asked = queued + keys.presses(more) - keys.presses(less)
    return max(-_LONGEST_QUEUE, min(_LONGEST_QUEUE, asked or keys.held(more) - keys.held(less)))


def _sign(count: int) -> int:
    return (count > 0) - (count < 0)
