"""From the arrow keys to the effort ladder or a power of the player's own, and to a wish for a place."""

from msgspec.structs import replace

from game.shell.actions import Action
from sim.road.saddle import MOST_WISH, RUNGS, Effort

HOLD_S = 0.35  # of ↑, for each further rung; only holding reaches the attack
STEP_W, LEAST_W, MOST_W = 5, 100, 1000  # of his own pace
_REPEAT_S = 0.05  # between steps of it, while a key is held
_TOP = RUNGS.index("pull")


class Ladder:
    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self.pressed_at_the_top = False
        self._held_s = 0.0

    @property
    def wind_up(self) -> float:
        """How near an attack is, from 0 to 1."""
        if self.effort.rung == "pull":
            return min(1.0, self._held_s / HOLD_S)
        return float(self.effort.rung == "attack")

    def press(self, action: Action) -> None:
        if action.vertical and self.effort.power_w is not None:
            self.ride_at(self.effort.power_w - STEP_W * action.vertical)
            self.pressed_at_the_top, self._held_s = False, 0.0
        elif action.vertical:
            rung = RUNGS.index(self.effort.rung) - action.vertical
            self.pressed_at_the_top = rung > _TOP
            self._go_to(max(0, min(_TOP, rung)))
        else:
            place = self.effort.place + action.horizontal
            self.effort = replace(self.effort, place=max(-MOST_WISH, min(MOST_WISH, place)), follow=None)

    def hold(self, for_s: float, way: int = 1) -> None:
        """↑ has been held for so much longer, or with a `way` of −1, ↓."""
        if self.effort.power_w is not None:
            self._held_s += for_s
            if self._held_s >= HOLD_S:
                self._held_s = HOLD_S - _REPEAT_S
                self.ride_at(self.effort.power_w + way * STEP_W)
        elif way > 0:
            self._held_s += for_s
            if self._held_s >= HOLD_S and self.effort.rung != "attack":
                self._go_to(RUNGS.index(self.effort.rung) + 1)

    def let_go(self) -> None:
        self._go_to(min(_TOP, RUNGS.index(self.effort.rung)))

    def ride_at(self, power_w: float | None) -> None:
        """Sets his own pace, in place of following anybody. With None, he is back on the ladder."""
        if power_w is not None:
            power_w = max(LEAST_W, min(MOST_W, STEP_W * int(power_w // STEP_W)))
        self.effort = replace(self.effort, power_w=power_w, follow=None)

    def follow(self, rider: int | None) -> None:
        self.effort = replace(self.effort, power_w=None, follow=rider)

    def _go_to(self, rung: int) -> None:
        self.effort, self._held_s = replace(self.effort, rung=RUNGS[rung]), 0.0
