"""The radio: an order is put together from four lists, while the race waits."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import FRect

from game.app import App
from game.keys import Action
from game.road import words
from game.road.broadcast import Layout, RoadBroadcast
from game.road.panels import draw_radio_log
from game.road.session import Session
from game.scene import Scene
from game.ui.words import minutes
from sim.road import state
from sim.road.orders import Order
from sim.road.setup import Zone
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, SLATE, WHITE
from sprites.pen import Point

_MOST_CHOICES = 11
_ROW = 27
_NOW_M = 2000.0  # the zone of "attack now"
_GAPS_UNDER_S, _GAPS_OVER_S = (120, 60, 20, 0), (60, 180)
_TO_GO_KM = (50, 30, 10, 3)


class Choice(NamedTuple):
    label: str
    fields: dict[str, Any]  # of the order
    note: str = ""


class Step(NamedTuple):
    title: str
    choices: list[Choice]


class RadioScene(Scene):
    def __init__(
        self, app: App, session: Session, broadcast: RoadBroadcast, behind: Callable[[Canvas], None]
    ) -> None:
        super().__init__(app)
        self._session = session
        self._broadcast = broadcast
        self._draw_behind = behind
        self._list, self._route = broadcast.start_list, broadcast.route
        self._field, self._situation = field_in(session.known), broadcast.situation(session.known)
        self._riders = [
            rider
            for rider in self._list.own
            if rider != session.saddled and self._field.status[rider] <= state.STOPPED
        ]
        self._picked = [0, 0, 0, 0]
        self._step = 0
        self._boxes: list[tuple[FRect, int, int]] = []
        self._steps = self._lay_out()

    def press(self, action: Action) -> None:
        last = len(self._steps) - 1
        if action in (Action.UP, Action.DOWN):
            count = len(self._steps[self._step].choices)
            self._pick(
                self._step, (self._picked[self._step] + (1 if action is Action.DOWN else -1)) % max(1, count)
            )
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
            canvas.card(x, top, width, 44 + _MOST_CHOICES * _ROW, f"{number + 1}  {step.title}")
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
        y = top + 50 + _MOST_CHOICES * _ROW
        canvas.slab(left, y, 1248, 40, WHITE)
        chosen = self._chosen()
        canvas.text(
            "  ·  ".join(choice.label for choice in chosen), left + 22, y + 20, 20, INK, "head", max_width=620
        )
        note = chosen[self._step].note if self._step < len(chosen) else "There is nobody to choose."
        canvas.text(note or chosen[0].note, left + 1226, y + 20, 16, INK, align=1, max_width=570)
        draw_radio_log(
            canvas, Layout(canvas).detail, self._session.reports, self._list, self._route.distance_m
        )
        going_on = "Send" if self._step == len(self._steps) - 1 else "Next"
        canvas.hints(
            [("↑ ↓", "Choose"), ("ENTER", going_on), ("← →", "Back or on"), ("ESC", "Close")],
            "The race waits. An order takes 5 to 25 s to arrive",
        )

    def _pick(self, step: int, index: int) -> None:
        if index != self._picked[step]:
            self._picked[step:] = [index] + [0] * (len(self._picked) - step - 1)
            self._steps = self._lay_out()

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

    def _lay_out(self) -> list[Step]:
        intents = [Choice(label, {"intent": intent}, note) for intent, (label, note) in words.INTENTS.items()]
        intent = intents[self._picked[0]].fields["intent"]
        steps = [Step("RADIO ORDER", intents), Step("TO", self._recipients(intent))]
        if not steps[1].choices:
            return steps
        first = self._list.own[steps[1].choices[self._picked[1]].fields["to"][0]]
        if intent == "attack":
            steps.append(Step("WHERE", self._zones(first)))
        elif intent == "mark":
            steps.append(Step("WHOM", self._rivals(first)))
        elif intent == "doctrine":
            doctrines = words.DOCTRINES.items()
            steps.append(
                Step(
                    "WHICH", [Choice(name.capitalize(), {"doctrine": name}, note) for name, note in doctrines]
                )
            )
        return (
            steps
            if intent == "resume" or not steps[-1].choices
            else [*steps, Step("UNTIL", self._ends(first))]
        )

    def _recipients(self, intent: str) -> list[Choice]:
        """The likeliest first: the helpers for work, and otherwise the rider who is being watched."""

        def to(label: str, riders: list[int], note: str = "") -> Choice:
            return Choice(label, {"to": tuple(self._list.own.index(rider) for rider in riders)}, note)

        field, watched = self._field, self._broadcast.watched
        riders = self._riders
        if intent == "lead" and self._session.saddled is not None:
            riders = [self._session.saddled, *riders]
        alone = [
            to(self._list.names[rider], [rider], self._about(rider))
            for rider in sorted(riders, key=lambda rider: rider != watched)
        ]
        helpers = [rider for rider in riders if field.role[rider] >= state.LEAD_OUT]
        everyone = [to("The whole team", riders)] if riders else []
        some = [to("The helpers", helpers, "The domestiques and lead-out riders.")] if helpers else []
        if intent in ("doctrine", "lead"):
            return everyone if intent == "doctrine" else alone
        for_the_helpers = intent in ("chase", "protect") and watched not in helpers
        choices = (
            everyone + some + alone
            if intent == "resume"
            else some + alone + everyone
            if for_the_helpers
            else alone + some + everyone
        )
        return choices[:_MOST_CHOICES]

    def _about(self, rider: int) -> str:
        party = self._situation.number_of(rider)
        where = "stopped" if party is None else self._situation.name_of(party).lower()
        role, feeling = (
            list(words.ROLES)[int(self._field.role[rider])],
            state.FEELINGS[int(self._field.feeling[rider])],
        )
        return f"{role.capitalize()}; {feeling}; {where}."

    def _zones(self, rider: int) -> list[Choice]:
        at_m, end_m = max(0.0, float(self._field.distance_m[rider])), self._route.distance_m
        choices = [Choice("Now", {"zone": Zone(at_m, at_m + _NOW_M)})]
        for name, zone in self._route.attack_zones():
            if zone.from_m > at_m:
                choices.append(Choice(f"{name}, at {words.to_go_words(zone.from_m, end_m)}", {"zone": zone}))
        return choices[:_MOST_CHOICES]

    def _rivals(self, rider: int) -> list[Choice]:
        """He can mark only someone in his own group."""
        party = self._situation.number_of(rider)
        riders = [] if party is None else self._situation.parties[party].riders.tolist()
        rivals = sorted(
            (each for each in riders if each not in self._list.own), key=self._list.seedings.__getitem__
        )
        return [
            Choice(
                self._list.names[rival],
                {"rival": rival},
                f"{self._list.team_of(rival)}; seeded {self._list.seedings[rival]}.",
            )
            for rival in rivals[:_MOST_CHOICES]
        ]

    def _ends(self, rider: int) -> list[Choice]:
        end_m, at_m = self._route.distance_m, self._field.distance_m[rider]
        choices = [Choice("Further notice", {})]
        for gap_s in _GAPS_UNDER_S:
            label = f"The gap is under {minutes(gap_s)}" if gap_s else "He is at the front"
            choices.append(
                Choice(label, {"until_gap_under_s": float(gap_s)}, "From his group to the front of the race.")
            )
        for gap_s in _GAPS_OVER_S:
            note = "From the front group back to the next."
            choices.append(
                Choice(f"The lead is over {minutes(gap_s)}", {"until_gap_over_s": float(gap_s)}, note)
            )
        return choices + [
            Choice(f"{km} km to go", {"until_m": end_m - 1000 * km})
            for km in _TO_GO_KM
            if end_m - 1000 * km > at_m
        ]
