"""From the window's events to the top scene. Keys, pads and clicks on hints all end as the same actions."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from game.shell import pads
from game.shell.actions import ARROWS, BINDINGS, FIXED, REPEATING, Action, Keys, bindings_with
from game.shell.hints import Cap, actions_of, cap_text, key_names
from game.shell.stack import SceneStack
from game.shell.window import Window
from sprites.canvas import Canvas, Hinted
from sprites.pen import Point

_PAD_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)
_WHILE_TYPING = {key: BINDINGS[key] for key in (*FIXED, pygame.K_BACKSPACE)}


class Input:
    def __init__(self, stack: SceneStack, window: Window, toggle_fullscreen: Callable[[], None]) -> None:
        self._stack, self._window, self._toggle_fullscreen = stack, window, toggle_fullscreen
        self.keys, self.pads = Keys(), pads.Pads()
        self.focused = True  # the window has the keyboard
        self.hinted: list[Hinted] = []  # as last drawn
        self._on_a_pad = False  # it was touched last
        self._clicked: Action | None = None  # held for as long as the button is
        self._held: dict[int, Action] = {}  # by key, so that each releases the action that it pressed
        self._pads_used: set[int] = set()
        self._last_key_was_a_command = False  # so its letter is not text, even if it opened a name

    def rebind(self, own_keys: Mapping[str, str]) -> None:
        self.bindings = bindings_with(own_keys)
        self._names = {False: (keyboard := key_names(self.bindings)), True: keyboard | pads.NAMES}

    def name_of(self, cap: Cap) -> str:
        """What this player presses for a hint's actions, on the device that he last touched."""
        return cap_text(cap, self._names[self._on_a_pad])

    @property
    def spoken_names(self) -> dict[str, str]:
        """The keys' names for a sentence (Enter, not ENTER), by each action's name in lower case."""
        arrows = dict(zip(ARROWS, "↑↓←→", strict=True))  # they always work, and read better than a letter
        names = self._names[self._on_a_pad] | arrows
        worded = {"ENTER": "Enter", "TAB": "Tab", "SPACE": "Space"}
        return {action.name.lower(): worded.get(name, name) for action, name in names.items()}

    def update(self, elapsed_s: float) -> None:
        self._last_key_was_a_command = False
        for event in pygame.event.get():
            if self._stack.scenes:
                self._handle(event)
        for action in self.pads.repeats(elapsed_s):
            self._button(action, True)

    def press(self, action: Action) -> None:
        scene, fresh = self._stack.scenes[-1], self.keys.press(action)
        if fresh and action is Action.FULLSCREEN:
            self._toggle_fullscreen()
        elif fresh and action is Action.HELP and scene.help_scene() is not scene:
            self._stack.show_help()
        elif fresh or (action in REPEATING and scene.repeats_arrows):
            scene.press(action)

    def let_go_of_everything(self) -> None:
        self._held.clear()
        self.keys.release_all()
        self.pads.release_all()

    def _handle(self, event: pygame.Event) -> None:
        scenes, scene = self._stack.scenes, self._stack.scenes[-1]
        match event.type:
            case pygame.QUIT:
                self._stack.quit()
            case pygame.KEYDOWN if scene.takes_key(event.key):
                pass
            case pygame.KEYDOWN:
                self._key_down(event.key)
            case pygame.KEYUP:
                self._button(self._held.pop(event.key, None), False)
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.connect(event.device_index)
            case kind if kind in _PAD_EVENTS:
                self._pad(event)
            case pygame.WINDOWFOCUSLOST:
                self.focused = False
                self.let_go_of_everything()
                scene.interrupt()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
            case pygame.TEXTINPUT if not self._last_key_was_a_command:
                scene.type(event.text)
            case pygame.DROPFILE:
                self._stack.drop(Path(event.file))
            case pygame.MOUSEWHEEL if event.y and scene.scrolls_with_wheel:
                scene.press(Action.UP if event.y > 0 else Action.DOWN)
            case pygame.MOUSEMOTION:
                scene.point(self._on_canvas(event.pos), clicked=False)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(self._on_canvas(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._button(self._clicked, False)
                self._clicked = None
                scene.on_pointer_release()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT and len(scenes) > 1:
                scene.press(Action.BACK)

    def _key_down(self, key: int) -> None:
        """Presses the key's action. While a name is typed, only the usual editing keys have one."""
        typing = self._stack.scenes[-1].typing
        if action := (_WHILE_TYPING if typing else self.bindings).get(key):
            self._held[key], self._on_a_pad = action, False
            self.press(action)
        self._last_key_was_a_command = not typing and key not in FIXED

    def _pad(self, event: pygame.Event) -> None:
        scene, before = self._stack.scenes[-1], self.pads.pull
        offered = [action for hint in self.hinted for action in actions_of(hint.cap)]
        changes = self.pads.changes(event, scene.two_players, offered)
        if any(down for _, down in changes) or self.pads.pull > before:
            self._on_a_pad = True
            self._pads_used.add(event.instance_id)
        for action, down in changes:
            self._button(action, down)
        if self.pads.pull != before:
            scene.on_trigger(self.pads.pull)
        if event.type == pygame.CONTROLLERDEVICEREMOVED and event.instance_id in self._pads_used:
            self._pads_used.remove(event.instance_id)
            self._on_a_pad = False
            scene.interrupt()

    def _click(self, place: Point) -> None:
        """Presses a clicked hint. A cap is divided among its actions, and the words go to the last."""
        self._button(self._clicked, False)
        for cap, box, cap_width in self.hinted:
            if box.collidepoint(place) and (actions := actions_of(cap)):
                index = int(len(actions) * (place[0] - box.x) / cap_width)
                self._clicked = actions[min(len(actions) - 1, index)]
                self.press(self._clicked)
                return
        self._stack.scenes[-1].point(place, clicked=True)

    def _on_canvas(self, pixel: tuple[int, int]) -> Point:
        scale = Canvas(self._window.screen).scale
        return pixel[0] / scale, pixel[1] / scale

    def _button(self, action: Action | None, down: bool) -> None:
        if action and not down:
            self.keys.release(action)
        elif action and self._stack.scenes:
            self.press(action)
