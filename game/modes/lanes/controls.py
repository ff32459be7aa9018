"""From keys to a lane rider's orders. Each press is one second's order, and quick presses queue up."""

from game.race.controls import KeyControls
from game.shell.actions import Action, Keys
from sim.lanes.race import Order

_LONGEST_QUEUE = 3


class LaneControls(KeyControls):
    def __init__(self, riding: bool) -> None:
        self._riding = riding
        self._owed = (0, 0)

    def __call__(self, keys: Keys) -> list[Order]:
        if not self._riding:
            return []
        accel, shift = self.waiting(keys)
        order = Order(_sign(accel), _sign(shift))
        self._owed = (accel - order.accel, shift - order.shift)
        return [order]

    def waiting(self, keys: Keys) -> tuple[int, int]:
        """The speed and the lanes that have been asked for, and not yet ordered."""
        accel, shift = self._owed
        return _asked(accel, keys, Action.DOWN, Action.UP), _asked(shift, keys, Action.LEFT, Action.RIGHT)


def _asked(owed: int, keys: Keys, less: Action, more: Action) -> int:
    asked = owed + keys.presses(more) - keys.presses(less)
    return max(-_LONGEST_QUEUE, min(_LONGEST_QUEUE, asked or keys.held(more) - keys.held(less)))


def _sign(count: int) -> int:
    return (count > 0) - (count < 0)
