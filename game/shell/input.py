"""From the window's events to the top scene. Keys, pads and clicks on hints all end as the same actions."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from game.shell import pads
from game.shell.actions import ARROWS, BINDINGS, FIXED, REPEATING, Action, Keys
from game.shell.bindings import Bindings
from game.shell.hints import Cap, actions_of, cap_text
from game.shell.keyboard_layout import Layout, system_layout
from game.shell.stack import SceneStack
from game.shell.text_entry import TextEntry
from game.shell.window import Window
from sprites.canvas import Hinted
from sprites.pen import Point

_PAD_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)
_WHILE_TYPING = {key: BINDINGS[key] for key in (*FIXED, pygame.K_BACKSPACE)}
_SPOKEN = {"ENTER": "Enter", "TAB": "Tab", "SPACE": "Space"}


class Input:
    def __init__(self, stack: SceneStack, window: Window, toggle_fullscreen: Callable[[], None]) -> None:
        self._stack, self._window, self._toggle_fullscreen = stack, window, toggle_fullscreen
        self.keys, self.pads = Keys(), pads.Pads()
        self.text = TextEntry()
        self.focused = True  # the window has the keyboard
        self.hinted: list[Hinted] = []  # as last drawn
        self.unseen_s = 0.0  # for so long the screen is yet to be seen, so Enter and clicks are not for it
        self._on_a_pad = False  # it was touched last
        self._clicked: Action | None = None  # held for as long as the button is
        # What each held key pressed. It is by place, since the layout may change before the key comes up.
        self._held: dict[int, Action | None] = {}
        self._pads_used: set[int] = set()
        self._own_keys: Mapping[str, str] = {}
        self._lay_out(Layout(system_layout()))

    def rebind(self, own_keys: Mapping[str, str]) -> None:
        if own_keys != self._own_keys:
            self._own_keys = own_keys
            self._lay_out(self.bindings.layout)

    def name_of(self, cap: Cap) -> str:
        """What this player presses for a hint's actions, on the device that he last touched."""
        return cap_text(cap, self._names)

    @property
    def spoken_names(self) -> dict[str, str]:
        """The keys' names for a sentence (Enter, not ENTER), by each action's name in lower case."""
        arrows = dict(zip(ARROWS, "↑↓←→", strict=True))  # they always work, and read better than a letter
        names = self._names | arrows
        return {action.name.lower(): _SPOKEN.get(name, name) for action, name in names.items()}

    def reaches(self, action: Action) -> bool:
        """Whether what the player is holding has a key or a button for it."""
        return not self._on_a_pad or action in pads.NAMES

    @property
    def _names(self) -> dict[Action, str]:
        keyboard = self._key_names[self._two_players]
        return keyboard | pads.NAMES if self._on_a_pad else keyboard

    @property
    def _two_players(self) -> bool:
        """It holds for a race's help and pause too, so that they name the keys that work in the race."""
        return any(scene.two_players for scene in self._stack.scenes)

    def update(self, elapsed_s: float) -> None:
        self._suit_text_input()
        for event in self._window.events(elapsed_s):
            if self._stack.scenes:
                self._handle(event)
        for action in self.pads.repeats(elapsed_s):
            self._button(action, True)
        self.unseen_s -= elapsed_s
        self._suit_text_input()

    def press(self, action: Action) -> None:
        scene, fresh = self._stack.scenes[-1], self.keys.press(action)
        if action is Action.CONFIRM and self.unseen_s > 0:
            return
        if fresh and action is Action.FULLSCREEN:
            self._toggle_fullscreen()
        elif fresh and action is Action.HELP and scene.help_scene() is not scene:
            self._stack.show_help()
        elif fresh or (action in REPEATING and scene.repeats_arrows):
            scene.press(action)

    def compose_in(self, box: pygame.FRect) -> None:
        """Tells an input method where on the canvas the text is going."""
        units = self._window.on_canvas((1000, 0))[0] / 1000  # in one of the pointer's
        self.text.place(pygame.Rect([round(value / units) for value in box]))

    def let_go_of_everything(self) -> None:
        self._held.clear()
        self.keys.release_all()
        self.pads.release_all()

    def _handle(self, event: pygame.Event) -> None:
        scenes, scene = self._stack.scenes, self._stack.scenes[-1]
        match event.type:
            case pygame.QUIT:
                self._stack.quit()
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._button(self._held.pop(_place_of(event), None), False)
            case pygame.KEYMAPCHANGED:
                self._lay_out(Layout(system_layout()))
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.connect(event.device_index)
            case kind if kind in _PAD_EVENTS:
                self._pad(event)
            case pygame.WINDOWFOCUSLOST:
                self.focused = False
                self.let_go_of_everything()
                self.text.composition = ""
                scene.interrupt()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
                self.text.restart()
            case pygame.TEXTEDITING:
                self.text.compose(event.text, event.start, event.length)
            case pygame.TEXTINPUT if scene.typing:
                self.text.commit(event.text)
            case pygame.DROPFILE:
                self._stack.drop(Path(event.file))
            case pygame.MOUSEWHEEL if event.y and scene.scrolls_with_wheel:
                scene.press(Action.UP if event.y > 0 else Action.DOWN)
            case pygame.MOUSEMOTION:
                scene.point(self._window.on_canvas(event.pos), clicked=False)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT and self.unseen_s <= 0:
                self._click(self._window.on_canvas(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._button(self._clicked, False)
                self._clicked = None
                scene.on_pointer_release()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT and len(scenes) > 1:
                scene.press(Action.BACK)

    def _lay_out(self, layout: Layout) -> None:
        self.bindings = Bindings(layout, self._own_keys)
        self._key_names = {two_players: self.bindings.names(two_players) for two_players in (False, True)}

    def _suit_text_input(self) -> None:
        self.text.follow(self._stack.scenes[-1] if self._stack.scenes else None)

    def _key_down(self, event: pygame.Event) -> None:
        """A held key repeats what it first did. While a name is being composed, the keys are for that."""
        place = _place_of(event)
        if place not in self._held:
            layout = self.bindings.layout.having_seen(getattr(event, "scancode", 0), event.key)
            if layout is not self.bindings.layout:
                self._lay_out(layout)
            self._held[place] = self._meaning(event.key)
        if (action := self._held[place]) and not self.text.composition:
            self._on_a_pad = False
            self.press(action)

    def _meaning(self, key: int) -> Action | None:
        """Nothing, if the scene takes the key. While a name is typed, only the editing keys have one."""
        scene = self._stack.scenes[-1]
        if self.text.composition or scene.takes_key(key):
            return None
        return _WHILE_TYPING.get(key) if scene.typing else self.bindings.action_of(key, self._two_players)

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

    def _button(self, action: Action | None, down: bool) -> None:
        if action and not down:
            self.keys.release(action)
        elif action and self._stack.scenes:
            self.press(action)


def _place_of(event: pygame.Event) -> int:
    """A key event's scancode. One that a program posted may have none, and goes by its key."""
    return getattr(event, "scancode", 0) or -int(event.key)
