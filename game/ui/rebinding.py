"""Giving any action a key of the player's own."""

import pygame

from game.shell.actions import FIXED, Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from sprites.canvas import Canvas

_COLUMNS = (Column("ACTION", 30, bold=True), Column("KEYS", 50))
_NAMES = {
    Action.UP: "Up: pedal, or brake",
    Action.DOWN: "Down: ease off",
    Action.LEFT: "Left",
    Action.RIGHT: "Right",
    Action.CONFIRM: "Select",
    Action.BACK: "Back, or pause",
    Action.LOCK: "Speed lock",
    Action.CAMERA: "Camera",
    Action.DASHBOARD: "Dashboard, on the track",
    Action.SLOWER: "Slower playback",
    Action.FASTER: "Faster playback",
    Action.SKIP: "Skip ahead",
    Action.PLAY: "Ride or stop a descent",
    Action.BARS: "Take or give back the bars",
    Action.RETRY: "Retry",
    Action.HELP: "Help",
    Action.REPLAY: "Replay",
    Action.EXPORT: "Export",
    Action.FULLSCREEN: "Fullscreen",
    Action.ONE: "Stand, quarter brake, or your own pace",
    Action.TWO: "Sit, half brake, or follow a rival",
    Action.THREE: "Tuck, or three quarters of the brake",
    Action.ZERO: "Automatic position, or no brake",
    Action.SECOND_UP: "Player 2: pedal",
    Action.SECOND_DOWN: "Player 2: ease off",
    Action.SECOND_LEFT: "Player 2: left",
    Action.SECOND_RIGHT: "Player 2: right",
}
_NOTE = (
    "Your key works beside the usual one, and the hints name it. The arrows, Enter and Esc keep their meaning"
)


class Rebinding(TableScene[Action | None]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.table = Table(_COLUMNS, [*_NAMES, None], self._cells)
        self._waiting: Action | None = None

    def choose(self, item: Action | None) -> None:
        self._waiting = item
        if item is None:
            self.app.change_settings(keys={})

    def takes_key(self, key: int) -> bool:
        action, self._waiting = self._waiting, None
        if action and key != pygame.K_ESCAPE:
            self._bind(action, key)
        return action is not None

    def press(self, action: Action) -> None:
        if action is not Action.CONFIRM:
            self._waiting = None
        super().press(action)

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, "KEYS", _NOTE, [Hint(Action.CONFIRM, "Give it a key")])

    def _bind(self, action: Action, key: int) -> None:
        bindings, tell = self.app.input.bindings, self.app.notices.tell
        if key in FIXED:
            tell("The arrows, Enter and Esc keep their meaning. Choose another key.")
        elif not (name := bindings.stored_name(key)):
            tell("The system gives that key no name, as with some accent keys. Choose another key.")
        else:
            had = [each for each in _NAMES if each is not action and key in bindings.keys_of(each, False)]
            own = self.app.settings.keys
            others = {each: other for each, other in own.items() if bindings.stored_key(other) != key}
            self.app.change_settings(keys=others | {action.name.lower(): name})
            if lost := [each for each in had if key not in self.app.input.bindings.keys_of(each, False)]:
                meanings = " or ".join(f"“{_NAMES[each]}”" for each in lost)
                those = "that" if len(lost) == 1 else "each"
                tell(
                    f"{bindings.layout.printed_on(key)} no longer means {meanings}. Give {those} another key."
                )

    def _cells(self, index: int, action: Action | None) -> list[str]:
        if action is None:
            return ["Forget my keys"]
        if action is self._waiting:
            return [_NAMES[action], "Press a key, or Esc"]
        bindings = self.app.input.bindings
        names = ",  ".join(map(bindings.layout.printed_on, bindings.keys_of(action, two_players=False)))
        return [_NAMES[action], names or "None"]
