"""The stack of open scenes."""

from pathlib import Path

from game.shell.notices import Notices
from game.shell.scene import Scene
from game.shell.sound.cues import THEME, Cue
from levels.files import BadInputError


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.notices = Notices()

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().close()
        if self.scenes:
            self.scenes[-1].uncover()

    def swap(self, scene: Scene) -> None:
        self.scenes.pop().close()
        self.push(scene)

    def back_to(self, scene: Scene) -> None:
        while not self.showing(scene):
            self.pop()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def showing(self, scene: Scene) -> bool:
        return bool(self.scenes) and self.scenes[-1] is scene

    def music(self) -> Cue:
        """What the topmost scene that has a wish asks for, or else the theme."""
        cues = (scene.music() for scene in reversed(self.scenes))
        return next((cue for cue in cues if cue is not None), THEME)

    def show_help(self) -> None:
        page = next(filter(None, (scene.help_scene() for scene in reversed(self.scenes))), None)
        if page and not self.showing(page):
            self.scenes[-1].interrupt()
            self.push(page)

    def drop(self, path: Path) -> None:
        """Offers a file that was dropped on the window to each scene, from the top down."""
        for scene in reversed(self.scenes):
            try:
                successor = scene.drop(path)
            except BadInputError as error:
                self.notices.warn(str(error))
                return
            if successor:
                self.back_to(scene)
                if not scene.keeps_open_on_file_drop:
                    self.swap(successor)
                elif successor is not scene:
                    self.push(successor)
                return
        self.notices.warn(f"{path}: this screen takes no files.")
