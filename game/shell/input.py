"""From the window's events to the top scene. Keys, pads and clicks on hints all end as the same actions."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.shell.actions import BINDINGS, FIXED, REPEATING, Action, bindings_with
from game.shell.key_caps import actions_on, keyboard_names, pad_names
from game.ui.help import HelpScene
from sprites.canvas import Canvas, Hinted
from sprites.pen import Point

if TYPE_CHECKING:
    from game.shell.app import App

_PAD_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)


_WHILE_TYPING = {key: BINDINGS[key] for key in (*FIXED, pygame.K_BACKSPACE)}


class Input:
    def __init__(self, app: App) -> None:
        self._app = app
        self._on_a_pad = False  # it was touched last
        self._clicked: Action | None = None  # held for as long as the button is
        self._held: dict[int, Action] = {}
        self._pads_used: set[int] = set()
        self._opened_a_name = False  # the last key was a command, so its letter is not text
        self.hinted: list[Hinted] = []  # as last drawn
        self.rebind()

    @property
    def key_names(self) -> dict[str, str]:
        return self._keyboard_names | pad_names() if self._on_a_pad else self._keyboard_names

    def rebind(self) -> None:
        self.bindings = bindings_with(self._app.settings.keys)
        self._keyboard_names = keyboard_names(self.bindings)

    def update(self, elapsed_s: float) -> None:
        app, self._opened_a_name = self._app, False
        for event in pygame.event.get():
            if app.scenes:
                self._handle(event)
        for action in app.pads.repeats(elapsed_s):
            self._button(action, True)

    def press(self, action: Action) -> None:
        app = self._app
        scene, fresh = app.scenes[-1], app.keys.press(action)
        if fresh and action is Action.FULLSCREEN:
            app.change_settings(fullscreen=not app.window.fullscreen)
        elif fresh and action is Action.HELP and not isinstance(scene, HelpScene):
            self.show_help()
        elif fresh or (action in REPEATING and scene.repeats_arrows):
            scene.press(action)

    def let_go_of_everything(self) -> None:
        self._held.clear()
        self._app.keys.release_all()
        self._app.pads.release_all()

    def show_help(self) -> None:
        app = self._app
        if page := next(filter(None, (scene.help_page() for scene in reversed(app.scenes))), None):
            app.scenes[-1].interrupt()
            app.push(HelpScene(app, page))

    def _handle(self, event: pygame.Event) -> None:
        app, scene = self._app, self._app.scenes[-1]
        match event.type:
            case pygame.QUIT:
                app.quit()
            case pygame.KEYDOWN if scene.takes_key(event.key):
                pass
            case pygame.KEYDOWN:
                self._key_down(event.key)
            case pygame.KEYUP:
                self._button(self._held.pop(event.key, None), False)
            case pygame.CONTROLLERDEVICEADDED:
                app.pads.connect(event.device_index)
            case kind if kind in _PAD_EVENTS:
                self._pad(event)
            case pygame.WINDOWFOCUSLOST:
                app.focused = False
                self.let_go_of_everything()
                scene.interrupt()
            case pygame.WINDOWFOCUSGAINED:
                app.focused = True
            case pygame.TEXTINPUT if not self._opened_a_name:
                scene.type(event.text)
            case pygame.DROPFILE:
                app.drop(Path(event.file))
            case pygame.MOUSEWHEEL if event.y and scene.takes_the_wheel:
                scene.press(Action.UP if event.y > 0 else Action.DOWN)
            case pygame.MOUSEMOTION:
                scene.point(self._on_canvas(event.pos), clicked=False)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(self._on_canvas(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._button(self._clicked, False)
                self._clicked = None
                scene.let_go()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT and len(app.scenes) > 1:
                scene.press(Action.BACK)

    def _key_down(self, key: int) -> None:
        """A key lets go of what it pressed. In a name, only the usual editing keys are commands."""
        typing = self._app.scenes[-1].typing
        if action := (_WHILE_TYPING if typing else self.bindings).get(key):
            self._held[key], self._on_a_pad = action, False
            self.press(action)
        self._opened_a_name = not typing and key not in FIXED

    def _pad(self, event: pygame.Event) -> None:
        app, scene, before = self._app, self._app.scenes[-1], self._app.pads.pull
        offered = [action for hint in self.hinted for action in actions_on(hint.cap)]
        changes = app.pads.changes(event, scene.two_players, offered)
        if any(down for _, down in changes) or app.pads.pull > before:
            self._on_a_pad = True
            self._pads_used.add(event.instance_id)
        for action, down in changes:
            self._button(action, down)
        if app.pads.pull != before:
            scene.squeeze(app.pads.pull)
        if event.type == pygame.CONTROLLERDEVICEREMOVED and event.instance_id in self._pads_used:
            self._pads_used.remove(event.instance_id)
            self._on_a_pad = False
            scene.interrupt()

    def _click(self, place: Point) -> None:
        """A cap with several keys is shared out between them, and its words belong to the last."""
        self._button(self._clicked, False)
        for cap, box, cap_width in self.hinted:
            if box.collidepoint(place) and (actions := actions_on(cap)):
                self._clicked = actions[
                    min(len(actions) - 1, int(len(actions) * (place[0] - box.x) / cap_width))
                ]
                self.press(self._clicked)
                return
        self._app.scenes[-1].point(place, clicked=True)

    def _on_canvas(self, pixel: tuple[int, int]) -> Point:
        scale = Canvas(self._app.window.screen).scale
        return pixel[0] / scale, pixel[1] / scale

    def _button(self, action: Action | None, down: bool) -> None:
        if action and not down:
            self._app.keys.release(action)
        elif action and self._app.scenes:
            self.press(action)
