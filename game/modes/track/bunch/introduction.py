"""Before the gun: who is in the field and what each is known for, and then a count of three."""

from collections.abc import Mapping
from copy import copy

from pygame import FRect

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.field import full_name
from game.modes.track.bunch.rivals import build_of, known_for
from game.modes.track.bunch.tower import row_colour
from game.race.countdown import Countdown
from game.race.regulars import opening_word
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import HELP, Hint
from game.ui.screen import Screen
from sim.core.race import View
from sim.track.keirin.seeding import seeding
from sim.track.setup import UnpacedSetup
from sprites.canvas import Canvas
from sprites.palette import CYAN, GOLD, INK, MIST, WHITE
from sprites.portraits.figure import Portrait, draw_portraits

_WIDTH, _ROW, _REMARK_HEIGHT = 1070, 52, 76
_ARRIVING_S, _NEXT_ROW_S = 0.25, 0.12
_READING_S, _EACH_RIDER_S, _REMARK_S = 1.5, 0.8, 1.5
_BEAT_S = 0.6


class Introduction(Screen):
    """It lies over the race, whose clock has not started."""

    click_is_enter = True
    repeats_arrows = scrolls_with_wheel = False

    def __init__(self, app: App, title: str, broadcast: BunchBroadcast, view: View) -> None:
        super().__init__(app)
        self._title, self._broadcast, self._view = title, broadcast, view
        self._setup = broadcast.setup
        self._field, self._seeds = broadcast.field, seeding(self._setup)
        self._countdown = Countdown(app, _BEAT_S, "tick")
        self._shown_s = 0.0
        self.two_players = len(self._field.players) == 2
        self._names = [entrant.name for entrant in self._setup.entrants]
        self._said = None if self.two_players else opening_word(app, self._names)

    def update(self, elapsed_s: float) -> None:
        self._shown_s += elapsed_s
        if self._countdown.count:
            self._countdown.update(elapsed_s)
            if not self._countdown.count:
                self.app.pop()
        elif self._shown_s > _READING_S + _EACH_RIDER_S * self._field.size + _REMARK_S * bool(self._said):
            self._countdown.start()

    def close(self) -> None:
        self.app.keys.forget_presses()

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.interrupt()
        elif action is Action.CONFIRM and self._countdown.count:
            self.app.pop()
        elif action is Action.CONFIRM:
            self._countdown.start()

    def interrupt(self) -> None:
        self.app.pop()
        self.app.scenes[-1].interrupt()

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.3}

    def draw(self, canvas: Canvas) -> None:
        self._broadcast.overlay.hidden = not self._countdown.count
        self._broadcast.draw(canvas, self._view, (), live=False)
        self._broadcast.overlay.hidden = False
        if self._countdown.count:
            self._countdown.draw(canvas, canvas.width / 2 - 240, canvas.height / 2)  # beside the riders
        else:
            self._draw_field(canvas)
        canvas.hints([Hint(Action.CONFIRM, "Skip"), HELP, Hint(Action.BACK, "Pause")], self._title)

    def rehearse(self, canvas: Canvas) -> None:
        arrived = copy(self)
        arrived._shown_s = _READING_S + _NEXT_ROW_S * self._field.size
        arrived._draw_field(canvas)

    def _draw_field(self, canvas: Canvas) -> None:
        canvas.dim(0.7)
        left, top = (canvas.width - _WIDTH) / 2, (canvas.height - _ROW * self._field.size) / 2 + 10
        top -= _REMARK_HEIGHT / 2 * bool(self._said)
        bottom, portraits = top + _ROW * self._field.size, []
        canvas.text(self._title.upper(), left + 10, top - 66, 32, WHITE, "head", max_width=_WIDTH - 20)
        habits = not isinstance(self._setup, UnpacedSetup)
        for label, across in (("RIDER", 140), ("KNOWN FOR" if habits else "TYPE", 486), ("YOUR ANSWER", 686)):
            canvas.label(label, left + across, top - 14)
        for index, seed in enumerate(self._seeds):
            away = max(0.0, 1 - (self._shown_s - seed * _NEXT_ROW_S) / _ARRIVING_S)
            if away < 1:
                x, y = left + 300 * away**2, top + (seed - 0.5) * _ROW
                portraits.append(self._draw_rider(canvas, index, x, y))
        draw_portraits(canvas, portraits)
        if habits:
            note = "Riders keep to their habits about three times in four."
            canvas.text(note, left + _WIDTH - 10, bottom + 16, 17, MIST, align=1)
        if self._said and self._shown_s > _NEXT_ROW_S * self._field.size + _ARRIVING_S:
            kit = self._field.kits[self._names.index(self._said.name)]
            self._said.draw(canvas, kit, FRect(left + 10, bottom + 14, 660, _REMARK_HEIGHT))

    def _draw_rider(self, canvas: Canvas, index: int, x: float, y: float) -> Portrait:
        """Draws a row, but for its portrait."""
        entrant, field = self._setup.entrants[index], self._field
        canvas.slab(x, y - _ROW / 2 + 3, _WIDTH, _ROW - 6, row_colour(field, index))
        field.draw_number(canvas, index, x + 26, y)
        name = full_name(self.app.settings, entrant).upper()
        width = canvas.text(name, x + 140, y, 22, WHITE, "head", max_width=230)
        if self._seeds[index] == 1:
            canvas.chip("FAVOURITE", x + 150 + width, y, 80, GOLD, INK, 18, 13)
        if entrant.player:
            yours = f"{build_of(entrant.athlete.balance).name}, on {entrant.gear}"
            canvas.text(yours, x + 486, y, 20, WHITE, "head")
        else:
            trait = known_for(self._setup, entrant)
            canvas.text(trait.name, x + 486, y, 20, CYAN, "head", max_width=190)
            canvas.text(trait.answer, x + 686, y, 17, WHITE, max_width=_WIDTH - 706)
        return field.portrait(
            self.app.settings, entrant, index, FRect(x + 64, y - _ROW / 2 + 3, 64, _ROW - 6)
        )
