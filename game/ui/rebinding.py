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
        if self._waiting is None or (key in FIXED and key != pygame.K_ESCAPE):
            return False
        name = pygame.key.name(key)
        if key != pygame.K_ESCAPE and name:
            if (before := self.app.input.bindings.get(key)) in _NAMES and before is not self._waiting:
                lost = f"{name.upper()} no longer means “{_NAMES[before]}”."
                self.app.notices.tell(f"{lost} Give that another key.")
            others = {action: other for action, other in self.app.settings.keys.items() if other != name}
            self.app.change_settings(keys=others | {self._waiting.name.lower(): name})
        self._waiting = None
        return True

    def press(self, action: Action) -> None:
        if action is not Action.CONFIRM:
            self._waiting = None
        super().press(action)

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, "KEYS", _NOTE, [Hint(Action.CONFIRM, "Give it a key")])

    def _cells(self, index: int, action: Action | None) -> list[str]:
        if action is None:
            return ["Forget my keys"]
        if action is self._waiting:
            return [_NAMES[action], "Press a key, or Esc"]
        meanings = (action, Action.PLAY) if action is Action.BARS else (action,)
        keys = [key for key, meant in self.app.input.bindings.items() if meant in meanings]
        names = ",  ".join(pygame.key.name(key, use_compat=False).upper() for key in keys)
        return [_NAMES[action], names or "None"]
