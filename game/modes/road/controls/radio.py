"""The radio: an order is put together from four lists, while the race waits."""

from collections.abc import Callable

from pygame import FRect

from game.modes.road.controls.ladder import Ladder
from game.modes.road.controls.order_lists import MOST_CHOICES, Choice, OrderLists
from game.modes.road.controls.session import RoadSession
from game.modes.road.showing.broadcast import RoadBroadcast
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CHOOSE, LEFT_RIGHT, Hint
from game.ui.focus import Focusable
from game.ui.screen import Screen
from sim.road.orders import Order
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, SLATE, WHITE
from sprites.pen import Point

_ROW, _TOP, _LIST_WIDTH = 27, 82, 306
_NOTE = "The race waits. An order takes 5 to 25 s to arrive"


class RadioScene(Screen):
    def __init__(
        self,
        app: App,
        session: RoadSession,
        broadcast: RoadBroadcast,
        ladder: Ladder,
        behind: Callable[[Canvas], None],
        intent: str = "",
    ) -> None:
        """Given an `intent`, it opens with that one chosen."""
        super().__init__(app)
        self._session, self._ladder = session, ladder
        self._broadcast = broadcast
        self._draw_behind = behind
        self._orders = OrderLists(session, broadcast)
        self._picks = [Focusable() for _ in range(4)]  # one for each list
        self._active = 0  # the list that the keys work
        if intent:
            intents = [choice.fields["intent"] for choice in self._orders.following([0] * 4)[0].choices]
            self._picks[0].focus, self._active = intents.index(intent), 1
        self._lists = self._orders.following([pick.focus for pick in self._picks])

    def press(self, action: Action) -> None:
        choices, on_the_last = self._lists[self._active].choices, self._active == len(self._lists) - 1
        if action.vertical:
            if len(choices) > 1 and self._picks[self._active].move_focus(action, len(choices)):
                self._renew_later_lists()
        elif action is Action.BACK:
            self.app.pop()
        elif action is Action.LEFT:
            self._active = max(0, self._active - 1)
        elif action in (Action.RIGHT, Action.CONFIRM) and not on_the_last:
            self._active += 1  # only the last list can be empty
        elif action is Action.CONFIRM and choices:
            self._send()
        else:
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        for number, (shown, pick) in enumerate(zip(self._lists, self._picks, strict=False)):
            before = pick.focus
            if clicked and pick.focus_at(place, len(shown.choices)):
                self._active = number
                if pick.focus != before:
                    self._renew_later_lists()
                self.press(Action.CONFIRM)
                return

    def close(self) -> None:
        self.app.keys.forget_presses()

    def draw(self, canvas: Canvas) -> None:
        self._draw_behind(canvas)
        left, y, chosen = canvas.width / 2 - 624, _TOP + 44 + MOST_CHOICES * _ROW, self._chosen()
        for number in range(len(self._lists)):
            self._draw_list(canvas, number, left + number * (_LIST_WIDTH + 8))
        order = "  ·  ".join(choice.label for choice in chosen)
        note = chosen[self._active].note if self._active < len(chosen) else "There is nobody to choose."
        canvas.slab(left, y, 1248, 40, WHITE)
        canvas.text(order, left + 22, y + 20, 20, INK, "head", max_width=620)
        canvas.text(note or chosen[0].note, left + 1226, y + 20, 16, INK, align=1, max_width=570)
        self._broadcast.dashboard.draw_radio_log(canvas, self._session.reports)
        onward = Hint(Action.CONFIRM, "Send" if self._active == len(self._lists) - 1 else "Next")
        canvas.hints([CHOOSE, onward, Hint(LEFT_RIGHT, "Back or on"), Hint(Action.BACK, "Close")], _NOTE)

    def _draw_list(self, canvas: Canvas, number: int, x: float) -> None:
        (title, choices), pick, active = self._lists[number], self._picks[number], number == self._active
        canvas.card(x, _TOP, _LIST_WIDTH, 44 + MOST_CHOICES * _ROW, f"{number + 1}  {title}")
        first = FRect(x + 8, _TOP + 34, _LIST_WIDTH - 16, _ROW - 2)
        pick.boxes = [first.move(0, row * _ROW) for row in range(len(choices))]
        for row, (choice, box) in enumerate(zip(choices, pick.boxes, strict=True)):
            if row == pick.focus:
                canvas.slab(box.x, box.y, box.width, box.height, RED if active else SLATE, shadow=False)
            colour = WHITE if active or row == pick.focus else MIST
            canvas.text(choice.label, box.x + 14, box.centery, 17, colour, max_width=box.width - 24)

    def _renew_later_lists(self) -> None:
        """They follow from the active list's choice, so they start again when it changes."""
        self._picks[self._active + 1 :] = [Focusable() for _ in self._picks[self._active + 1 :]]
        self._lists = self._orders.following([pick.focus for pick in self._picks])

    def _chosen(self) -> list[Choice]:
        pairs = zip(self._lists, self._picks, strict=False)
        return [shown.choices[pick.focus] for shown, pick in pairs if shown.choices]

    def _send(self) -> None:
        fields = {name: value for choice in self._chosen() for name, value in choice.fields.items()}
        if fields["intent"] == "pace":
            self._ladder.ride_at(fields["power_w"])
        elif fields["intent"] == "follow":
            self._ladder.follow(fields["rival"])
        else:
            self._session.waiting.append(Order(**fields))
        self.app.pop()
