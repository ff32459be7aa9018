"""The loop: events in, the top scene updated, a frame out."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game.key_script import KeyScript
from game.keys import BINDINGS, FIXED, REPEATING, Action, Keys, bindings_with
from game.pads import Pads
from game.scene import Scene
from game.sound.speaker import Speaker
from game.ui.notices import Notices
from game.warm_up import WarmUp
from game.window import Window
from levels.files import BadInputError
from saves.error_log import logged
from saves.library import Library
from saves.settings import Settings, load_settings, save_settings
from sprites.canvas import Canvas

_LONGEST_FRAME_S = 0.05  # a slower frame slows the game instead of jumping it


class App:
    """Headless, it opens no window or sound device, leaves the player's settings alone and never waits."""

    def __init__(self, size: tuple[int, int] | None, fps: int = 60, headless: bool = False) -> None:
        self.fps = fps
        self.headless = headless
        self.notices = Notices()
        self.settings = Settings()
        if not headless:
            try:
                self.settings = load_settings()
            except BadInputError as error:
                self.notices.warn(f"{error}. The file is left as it is, and the default settings are used.")
        self.window = Window(size, fullscreen=self.settings.fullscreen and size is None)
        self.speaker = Speaker()
        self._apply_settings()
        self.keys = Keys()
        self.pads = Pads()
        self.script = KeyScript([])
        self.scripted = False
        self.focused = True
        self.library = Library()
        self.warm_up = WarmUp()
        self.scenes: list[Scene] = []

    @property
    def canvas(self) -> Canvas:
        return Canvas(self.window.surface, larger_text=self.settings.larger_text)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().close()
        if self.scenes:
            self.scenes[-1].uncover()

    def swap(self, scene: Scene) -> None:
        self.scenes.pop().close()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def showing(self, scene: Scene) -> bool:
        return bool(self.scenes) and self.scenes[-1] is scene

    def change_settings(self, **changes: Any) -> None:
        if self.headless:
            changes.pop("fullscreen", None)
        self.settings = replace(self.settings, **changes)
        self._apply_settings()
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        if not self.headless:
            try:
                save_settings(self.settings)
            except BadInputError as error:
                self.notices.warn(f"Settings are not saved. {error}")

    def run(self, first_engine: str = "keirin", after_frame: Callable[[], None] = lambda: None) -> None:
        """Until no scene is left."""
        if not self.headless:
            self.draw()
            self.warm_up.start(first_engine, then=self.library.listing)
            self.speaker.open()
            self.pads.start()
        frame_s = 1 / self.fps
        elapsed_s, due_s = frame_s, time.perf_counter()
        try:
            while self.scenes:
                began_s = time.perf_counter()
                self.frame(min(elapsed_s, max(frame_s, _LONGEST_FRAME_S)), after_frame)
                if not self.headless:
                    due_s = max(due_s + frame_s, time.perf_counter())
                    time.sleep(max(0.0, due_s - time.perf_counter()))
                    elapsed_s = time.perf_counter() - began_s
        finally:
            self.quit()  # on Ctrl+C too, a ride keeps what it has earned
            pygame.quit()
            self.warm_up.stop()

    def frame(self, elapsed_s: float, after_update: Callable[[], None] = lambda: None) -> None:
        """After an error, each screen keeps what it can as it closes, and the first carries on."""
        try:
            self.update(elapsed_s)
            after_update()
            if not self.headless:
                self.draw()
        except BadInputError:
            raise
        except Exception as error:
            if len(self.scenes) < 2 or self.headless:
                raise
            self.notices.warn(logged(error))
            while len(self.scenes) > 1:
                with suppress(Exception):
                    self.scenes.pop().close()

    def update(self, elapsed_s: float) -> None:
        for event in pygame.event.get():
            if self.scenes:
                self._handle(event)
        if self.scenes and self.scenes[-1].stops_the_clock:
            self.play_script(float("inf"))
        if self.scenes:
            self.scenes[-1].update(elapsed_s)
        if self.scenes:
            self.speaker.fade_loops(self.scenes[-1].ambience(), elapsed_s)
        self.notices.update(elapsed_s)

    def draw(self) -> None:
        if self.scenes and self.window.big_enough:
            canvas = self.canvas
            self.scenes[-1].draw(canvas)
            self.notices.draw(canvas)
            self.window.show()

    def play_script(self, time_s: float) -> bool:
        """Acts on the key script's next event, if it is due."""
        event = self.script.take_due(time_s)
        if event and (action := BINDINGS.get(event.key)):
            if event.presses:
                self._press(action)
            if event.releases:
                self.keys.release(action)
        return event is not None

    def _apply_settings(self) -> None:
        settings = self.settings
        self.speaker.effects = settings.volume_percent * settings.effects_percent / 100**2
        self.speaker.background = settings.volume_percent * settings.background_percent / 100**2
        self.bindings = bindings_with(settings.keys)

    def _handle(self, event: pygame.Event) -> None:
        scene = self.scenes[-1]
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.KEYDOWN if scene.takes_key(event.key):
                pass
            case pygame.KEYDOWN | pygame.KEYUP if not (scene.typing and self._is_text(event)):
                self._button(self.bindings.get(event.key), event.type == pygame.KEYDOWN)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                self._button(
                    self.pads.action(event, scene.two_players), event.type == pygame.CONTROLLERBUTTONDOWN
                )
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.connect(event.device_index)
            case pygame.CONTROLLERAXISMOTION | pygame.CONTROLLERDEVICEREMOVED:
                if (pull := self.pads.trigger(event)) is not None:
                    scene.squeeze(pull)
            case pygame.WINDOWFOCUSLOST:
                self.focused = False
                self.keys.release_all()
                scene.lose_focus()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
            case pygame.TEXTINPUT:
                scene.type(event.text)
            case pygame.DROPFILE:
                self._drop(Path(event.file))
            case pygame.MOUSEWHEEL if event.y and scene.repeats_arrows:
                scene.press(Action.UP if event.y > 0 else Action.DOWN)
            case pygame.MOUSEMOTION:
                scene.point(self._on_canvas(event.pos), clicked=False)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                scene.point(self._on_canvas(event.pos), clicked=True)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                scene.let_go()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT and not scene.is_the_title:
                scene.press(Action.BACK)

    def _is_text(self, event: pygame.Event) -> bool:
        """A letter that has been given to Select must not end the name that it is part of."""
        return event.type == pygame.KEYDOWN and event.key not in (*FIXED, pygame.K_BACKSPACE)

    def _on_canvas(self, pixel: tuple[int, int]) -> tuple[float, float]:
        scale = Canvas(self.window.screen).scale
        return pixel[0] / scale, pixel[1] / scale

    def _button(self, action: Action | None, down: bool) -> None:
        if action and down:
            self._press(action)
        elif action:
            self.keys.release(action)

    def _drop(self, path: Path) -> None:
        for scene in reversed(self.scenes):
            try:
                successor = scene.drop(path)
            except BadInputError as error:
                self.notices.warn(str(error))
                return
            if successor:
                while not self.showing(scene):
                    self.pop()
                if not scene.stays_under_a_drop:
                    self.swap(successor)
                elif successor is not scene:
                    self.push(successor)
                return
        self.notices.warn(f"{path}: this screen takes no files.")

    def _press(self, action: Action) -> None:
        scene = self.scenes[-1]
        fresh = self.keys.press(action)
        if fresh and action is Action.FULLSCREEN and not scene.typing:
            self.change_settings(fullscreen=not self.window.fullscreen)
        elif fresh or (action in REPEATING and scene.repeats_arrows):
            scene.press(action)
