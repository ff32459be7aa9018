"""From the arrow keys to the effort ladder, and to a wish for a place."""

from msgspec.structs import replace

from game.shell.actions import Action
from sim.road.saddle import MOST_WISH, RUNGS, Effort

HOLD_S = 0.35  # of ↑, for each further rung; only holding reaches the attack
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
        if action.vertical:
            rung = RUNGS.index(self.effort.rung) + (1 if action is Action.UP else -1)
            self.pressed_at_the_top = rung > _TOP
            self._go_to(max(0, min(_TOP, rung)))
        else:
            place = self.effort.place + action.horizontal
            self.effort = replace(self.effort, place=max(-MOST_WISH, min(MOST_WISH, place)))

    def hold(self, for_s: float) -> None:
        self._held_s += for_s
        if self._held_s >= HOLD_S and self.effort.rung != "attack":
            self._go_to(RUNGS.index(self.effort.rung) + 1)

    def let_go(self) -> None:
        self._go_to(min(_TOP, RUNGS.index(self.effort.rung)))

    def _go_to(self, rung: int) -> None:
        self.effort, self._held_s = replace(self.effort, rung=RUNGS[rung]), 0.0
