"""From keys to a lane rider's orders. Each press is one second's order, and quick presses queue up."""

from game.race.sources import KeySource
from game.shell.actions import Action, Keys
from sim.lanes.race import LaneCommand

_LONGEST_QUEUE = 3


class LaneControls(KeySource):
    _owed = (0, 0)

    def commands(self) -> list[LaneCommand]:
        accel, shift = self.waiting()
        order = LaneCommand(_sign(accel), _sign(shift))
        self._owed = (accel - order.accel, shift - order.shift)
        return [order]

    def waiting(self) -> tuple[int, int]:
        """The speed and the lanes that have been asked for, and not yet ordered."""
        keys, (accel, shift) = self.keys, self._owed
        return _asked(accel, keys, Action.DOWN, Action.UP), _asked(shift, keys, Action.LEFT, Action.RIGHT)


def _asked(owed: int, keys: Keys, less: Action, more: Action) -> int:
    asked = owed + keys.presses(more) - keys.presses(less)
    return max(-_LONGEST_QUEUE, min(_LONGEST_QUEUE, asked or keys.held(more) - keys.held(less)))


def _sign(count: int) -> int:
    return (count > 0) - (count < 0)
