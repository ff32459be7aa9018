"""The loop: events in, the top scene updated, a frame out."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace

from game.shell.actions import BINDINGS
from game.shell.backstage import Backstage
from game.shell.collector import hold_full_collections, keep_memory_tidy
from game.shell.input import Input
from game.shell.key_script import KeyScript
from game.shell.open_careers import OpenCareers
from game.shell.saver import Saver
from game.shell.scene import Scene
from game.shell.sound.speaker import Speaker
from game.shell.stack import SceneStack
from game.shell.warm_up import Kernels, WarmUp
from game.shell.window import Window
from levels.files import BadInputError
from saves.error_log import log_error
from saves.library import Library
from saves.rivalries import Rivalries
from saves.schema import Choices
from saves.settings import DEFAULT_SETTINGS, Settings, load_settings, save_changes
from saves.writing import sweep_the_data_folder
from sprites.cache import SurfaceCache
from sprites.canvas import Canvas
from sprites.frame_time import USUAL_FRAME_S
from sprites.own_style import dress_the_player
from sprites.wipe import WIPE_S, draw_wipe

_LONGEST_FRAME_S = 0.05  # a slower frame slows the game instead of jumping it
_SWITCH_S = 0.0002  # while a thread works, drawing gets the interpreter back this soon


class App(SceneStack):
    """The running game. Headless, it has no window or sound, leaves the settings alone and never waits."""

    def __init__(self, size: tuple[int, int] | None, fps: int | None = None, headless: bool = False) -> None:
        """`fps` fixes the frame rate. Without it, frames follow the display, up to the settings' cap."""
        super().__init__()
        keep_memory_tidy()
        self._fixed_fps = fps
        self.headless = headless
        self.settings = DEFAULT_SETTINGS
        if not headless:
            try:
                self.settings = load_settings()
            except BadInputError as error:
                self.notices.warn(f"{error}. The file is left as it is, and the default settings are used.")
        self._saved_settings = self.settings
        self.saver = Saver(self.notices)
        self.careers = OpenCareers(self.notices, self.saver)
        self.when_not_saved: Callable[[], Scene] | None = None  # asked once, before closing
        self.window = Window(size, fullscreen=self.settings.fullscreen and size is None, vsync=fps is None)
        self.speaker = Speaker()
        self.input = Input(self, self.window, self._toggle_fullscreen)
        self._apply_settings()
        self.keys, self.pads = self.input.keys, self.input.pads
        self.script = KeyScript([])
        self.scripted = False
        self.library = Library()
        self.rivalries = Rivalries(stored=not headless)
        self.warm_up = WarmUp()
        self.backstage = Backstage()
        self.is_live = False  # a person is watching, so slow work is kept out of the frames
        self._depth_backstage = 0  # how many scenes were open as its work began
        self._for_backstage: tuple[Scene, Callable[[], None]] | None = None
        self._wipe_s, self._elapsed_s = 0.0, USUAL_FRAME_S
        self.frame_began_s = 0.0  # on `perf_counter`

    @property
    def canvas(self) -> Canvas:
        larger = self.settings.larger_text
        return Canvas(
            self.backstage.surface or self.window.surface, None, larger, self.input.name_of, self._elapsed_s
        )

    @property
    def fps(self) -> int:
        refresh_hz = self.window.refresh_hz
        return self._fixed_fps or min(refresh_hz, self.settings.most_fps or refresh_hz)

    @property
    def toggles(self) -> bool:
        """Whether a tap stands for holding. A key script means the same on every machine."""
        return self.settings.toggles and not self.scripted

    @property
    def attended(self) -> bool:
        """Whether a person is there to answer a screen that waits."""
        return not (self.headless or self.scripted)

    def push(self, scene: Scene) -> None:
        super().push(scene)
        self.input.hinted = []
        if scene.wipes_in and self.settings.shake:
            self._wipe_s = WIPE_S

    def quit(self) -> None:
        """Closes every scene, and tries once more to save whatever failed earlier."""
        self.backstage.wait()  # a second Ctrl+C ends it here, and the thread is left to finish its saving
        with ExitStack() as afterwards:
            afterwards.callback(self.saver.retry)
            afterwards.callback(super().quit)
            self.backstage.finish()

    def go_live(self) -> None:
        """From here on frames are shown as they are drawn, to a person if there is one."""
        sys.setswitchinterval(_SWITCH_S)
        self.is_live = self.saver.uses_a_thread = self.attended

    def behind_a_wipe(self, change: Callable[[], None]) -> None:
        """Makes a slow change of scene, unless another key in this frame has led elsewhere first."""
        if self.is_live and not self.backstage.busy:
            self._for_backstage = self.scenes[-1], change
        else:
            change()

    def rehearse(self, scene: Scene) -> None:
        if self.window.visible:
            canvas = self.canvas
            canvas.is_rehearsal = True
            scene.rehearse(canvas)

    def change_settings(self, **changes: Any) -> None:
        if self.headless:
            changes.pop("fullscreen", None)
        self.settings = replace(self.settings, **changes)
        self._apply_settings()
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        if not self.headless:
            self.saver.save_off_the_frame(Settings, "A setting", partial(self._write_settings, self.settings))

    def remember(self, choices: Choices, **changes: Any) -> None:
        """Changes a mode's own section of the settings."""
        self.change_settings(**{choices.section: replace(choices, **changes)})

    def change_camera(self, cameras: Sequence[str]) -> None:
        """Switches to the next of these cameras that the settings allow."""
        allowed = [each for each in cameras if replace(self.settings, camera=each).allowed_camera == each]
        now = self.settings.allowed_camera
        index = allowed.index(now) if now in allowed else 0
        self.change_settings(camera=allowed[(index + 1) % len(allowed)])

    def run(self, first: Kernels | None = None, after_frame: Callable[[], None] = lambda: None) -> None:
        """Runs until no scene is left. The kernels `first` are warmed up before any others."""
        if not self.headless:
            self.draw()
            self.window.show()
            self.go_live()
            self.warm_up.start(first, then=self.library.listing)
            self.speaker.open()
            self.pads.start()
            sweep_the_data_folder()
        elapsed_s = 1 / self.fps
        try:
            while self.backstage.busy or self.scenes or self._asks_before_closing():
                began_s, fps = time.perf_counter(), self.fps
                self.frame(min(elapsed_s, max(1 / fps, _LONGEST_FRAME_S)), after_frame)
                if not self.headless:
                    self.window.show_in_turn(fps)
                    elapsed_s = time.perf_counter() - began_s
        finally:
            self.quit()  # on Ctrl+C too, a ride keeps what it has earned
            pygame.quit()
            self.warm_up.stop()

    def frame(self, elapsed_s: float, after_update: Callable[[], None] = lambda: None) -> None:
        """Updates and draws. After an error, every scene but the first closes, saving what it can."""
        depth = self._depth_backstage if self.backstage.busy else len(self.scenes)
        try:
            self.update(elapsed_s)
            if not self.backstage.busy:
                after_update()
            if not self.headless:
                self.draw()
        except BadInputError:
            raise
        except Exception as error:
            if max(depth, len(self.scenes)) < 2 or self.headless:
                raise
            self._recover(error)

    def update(self, elapsed_s: float) -> None:
        self.frame_began_s = time.perf_counter()
        if self.backstage.busy:
            pygame.event.pump()
            self.backstage.update(elapsed_s, self.window.surface)
            return
        self._wipe_s, self._elapsed_s = self._wipe_s - elapsed_s, elapsed_s
        self.input.update(elapsed_s)
        if self.scenes and not self.scenes[-1].has_race_clock:
            self.play_script(float("inf"))
        if self.scenes and not self._for_backstage:
            self.scenes[-1].update(elapsed_s)
        if self.scenes:
            self.speaker.update(self.scenes[-1].ambience(), self.music(), elapsed_s)
        self.saver.update(elapsed_s)
        self.notices.update(elapsed_s)
        if self.is_live:
            hold_full_collections(any(scene.holds_collections for scene in self.scenes))
            self._go_backstage_if_asked()

    def draw(self) -> None:
        if not self.window.visible:
            return
        if self.backstage.busy:
            self.backstage.draw(self.window.surface)
            self.window.finish_frame()
        elif self.scenes:
            canvas = self.canvas
            canvas.is_live = self.is_live
            SurfaceCache.make_room_for(canvas.size_px)
            with canvas.overlapping():
                self.scenes[-1].draw(canvas)
            self.input.hinted = canvas.hinted
            draw_wipe(canvas, self._wipe_s)
            self.notices.draw(canvas)
            self.window.finish_frame()

    def play_script(self, time_s: float) -> bool:
        """Acts on the key script's next event, if it is due."""
        event = self.script.take_due(time_s)
        if event and (action := BINDINGS.get(event.key)):
            if event.presses:
                self.input.press(action)
            if event.releases:
                self.keys.release(action)
        return event is not None

    def _go_backstage_if_asked(self) -> None:
        asked, self._for_backstage = self._for_backstage, None
        if asked and self.showing(asked[0]):
            self._depth_backstage = len(self.scenes)
            self.input.unseen_s = WIPE_S  # counted from the end of the work, as the wipe opens
            self.backstage.begin(
                partial(self._change_scene, asked[1]), self.window.surface, self.settings.shake
            )

    def _change_scene(self, change: Callable[[], None]) -> None:
        earlier = list(self.scenes)
        change()
        for scene in self.scenes:
            if scene not in earlier or self.showing(scene):
                self.rehearse(scene)
        self._wipe_s = WIPE_S if self.settings.shake else 0.0

    def _recover(self, error: Exception) -> None:
        news = [log_error(error)]
        try:
            self.backstage.finish()  # the error may be the wipe's own, while the thread has the scenes
        except Exception as failure:
            news.append(log_error(failure))
        while len(self.scenes) > 1:
            try:
                self.scenes.pop().close()
            except Exception as failure:
                news.append(f"What was open could not be saved. {log_error(failure)}")
        self.notices.warn(". ".join(news))
        self.input.let_go_of_everything()
        for scene in self.scenes[:1]:
            scene.interrupt()

    def _asks_before_closing(self) -> bool:
        self.saver.retry()
        if self.when_not_saved and self.attended and not self.saver.all_saved:
            self.push(self.when_not_saved())
            self.when_not_saved = None
        return bool(self.scenes)

    def _toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.window.fullscreen)

    def _write_settings(self, settings: Settings) -> None:
        if settings != self._saved_settings:
            save_changes(self._saved_settings, settings)
            self._saved_settings = settings

    def _apply_settings(self) -> None:
        settings = self.settings
        self.input.rebind(settings.keys)
        dress_the_player(settings.rider.pattern, settings.rider.looks.skin)
        self.speaker.effects = settings.volume_percent * settings.effects_percent / 100**2
        self.speaker.background = settings.volume_percent * settings.background_percent / 100**2
        self.speaker.music = settings.volume_percent * settings.music_percent / 100**2
