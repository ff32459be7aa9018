"""The focus of a list, which the keys and the pointer share."""

from pygame import FRect

from game.shell.actions import Action
from sprites.pen import Point

_ASIDE = 1.5  # how much further a box seems for lying to one side


class Focusable:
    """A widget whose items can have the focus. As it draws, it notes where each is."""

    def __init__(self) -> None:
        self.focus = 0
        self.boxes: list[FRect] = []  # of the items that were last drawn
        self.first_shown = 0  # the item of the first box, in a list that scrolls

    def move_focus(self, action: Action, count: int) -> bool:
        """↑ and ↓ move it, and wrap round. Returns whether they did."""
        if count and action.vertical:
            self.focus = (self.focus + action.vertical) % count
        return bool(count and action.vertical)

    def focus_at(self, place: Point, count: int) -> bool:
        """Gives the focus to the item under the pointer, and returns whether there is one."""
        for index, box in enumerate(self.boxes, self.first_shown):
            if index < count and box.collidepoint(place):
                self.focus = index
                return True
        return False

    def move_across(self, action: Action) -> bool:
        """An arrow moves it to the nearest box that way, if there is one. Returns whether it was an arrow."""
        way = complex(action.horizontal, action.vertical)
        if way and self.focus < len(self.boxes):
            here = self.boxes[self.focus]
            reach = (here.width if action.horizontal else here.height) / 2
            steps = [(complex(*box.center) - complex(*here.center)) / way for box in self.boxes]
            costs = {
                to: step.real + _ASIDE * abs(step.imag) for to, step in enumerate(steps) if step.real > reach
            }
            self.focus = min(costs, key=costs.__getitem__, default=self.focus)
        return bool(way)
