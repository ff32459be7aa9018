"""The radio: an order is put together from four lists, while the race waits."""

from collections.abc import Callable

from pygame import FRect

from game.modes.road.broadcast import Layout, RoadBroadcast
from game.modes.road.order_lists import MOST_CHOICES, Choice, OrderLists
from game.modes.road.panels import draw_radio_log
from game.modes.road.session import RoadSession
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CHOOSE, LEFT_RIGHT, Hint
from game.ui.screen import Screen
from sim.road.orders import Order
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, SLATE, WHITE
from sprites.pen import Point

_ROW = 27


class RadioScene(Screen):
    def __init__(
        self, app: App, session: RoadSession, broadcast: RoadBroadcast, behind: Callable[[Canvas], None]
    ) -> None:
        super().__init__(app)
        self._session = session
        self._broadcast = broadcast
        self._draw_behind = behind
        self._lists = OrderLists(session, broadcast)
        self._picked = [0, 0, 0, 0]
        self._step = 0
        self._boxes: list[tuple[FRect, int, int]] = []
        self._steps = self._lists.steps(self._picked)

    def press(self, action: Action) -> None:
        last = len(self._steps) - 1
        if action.vertical:
            count = len(self._steps[self._step].choices)
            self._pick(self._step, (self._picked[self._step] + action.vertical) % max(1, count))
        elif action is Action.BACK:
            self.app.pop()
        elif action is Action.LEFT:
            self._step = max(0, self._step - 1)
        elif action in (Action.RIGHT, Action.CONFIRM) and self._step < last:
            self._step += bool(self._steps[self._step].choices)
        elif action is Action.CONFIRM and self._steps[last].choices:
            self._send()
        else:
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        for box, step, index in self._boxes:
            if clicked and box.collidepoint(place):
                self._step = step
                self._pick(step, index)
                self.press(Action.CONFIRM)
                return

    def close(self) -> None:
        self.app.keys.forget_presses()

    def draw(self, canvas: Canvas) -> None:
        self._draw_behind(canvas)
        left, top, width = canvas.width / 2 - 624, 82, 306
        self._boxes = []
        for number, step in enumerate(self._steps):
            x = left + number * (width + 8)
            canvas.card(x, top, width, 44 + MOST_CHOICES * _ROW, f"{number + 1}  {step.title}")
            for index, choice in enumerate(step.choices):
                box, picked = (
                    FRect(x + 8, top + 34 + index * _ROW, width - 16, _ROW - 2),
                    index == self._picked[number],
                )
                self._boxes.append((box, number, index))
                if picked:
                    canvas.slab(
                        box.x,
                        box.y,
                        box.width,
                        box.height,
                        RED if number == self._step else SLATE,
                        shadow=False,
                    )
                colour = WHITE if picked or number == self._step else MIST
                canvas.text(choice.label, box.x + 14, box.centery, 17, colour, max_width=box.width - 24)
        y = top + 50 + MOST_CHOICES * _ROW
        canvas.slab(left, y, 1248, 40, WHITE)
        chosen = self._chosen()
        canvas.text(
            "  ·  ".join(choice.label for choice in chosen), left + 22, y + 20, 20, INK, "head", max_width=620
        )
        note = chosen[self._step].note if self._step < len(chosen) else "There is nobody to choose."
        canvas.text(note or chosen[0].note, left + 1226, y + 20, 16, INK, align=1, max_width=570)
        draw_radio_log(
            canvas,
            Layout(canvas).detail,
            self._session.reports,
            self._broadcast.start_list,
            self._broadcast.route.distance_m,
        )
        going_on = "Send" if self._step == len(self._steps) - 1 else "Next"
        canvas.hints(
            [
                CHOOSE,
                Hint(Action.CONFIRM, going_on),
                Hint(LEFT_RIGHT, "Back or on"),
                Hint(Action.BACK, "Close"),
            ],
            "The race waits. An order takes 5 to 25 s to arrive",
        )

    def _pick(self, step: int, index: int) -> None:
        if index != self._picked[step]:
            self._picked[step:] = [index] + [0] * (len(self._picked) - step - 1)
            self._steps, self._boxes = self._lists.steps(self._picked), []

    def _chosen(self) -> list[Choice]:
        return [
            step.choices[index]
            for step, index in zip(self._steps, self._picked, strict=False)
            if step.choices
        ]

    def _send(self) -> None:
        fields = {name: value for choice in self._chosen() for name, value in choice.fields.items()}
        self._session.waiting.append(Order(**fields))
        self.app.pop()
