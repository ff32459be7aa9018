"""The system's text input. It is on only while a name is typed, since an input method swallows keys."""

import pygame

from game.shell.scene import Scene


class TextEntry:
    def __init__(self) -> None:
        self.composition = ""  # what an input method has so far, and has not yet handed over
        self._typist: Scene | None = None
        self._field: pygame.Rect | None = None
        self.restart()

    def follow(self, scene: Scene | None) -> None:
        """Turns text input on or off to suit the scene that is on top."""
        typist = scene if scene and scene.typing else None
        if typist is not self._typist:
            self._typist = typist
            self.restart()

    def restart(self) -> None:
        """Drops any composition. Windows heeds this only while the window has the keyboard."""
        self.composition, self._field = "", None
        pygame.key.stop_text_input()
        if self._typist:
            pygame.key.start_text_input()

    def place(self, field: pygame.Rect) -> None:
        """Has the input method show its list beside this box, which is in the pointer's coordinates."""
        if self._typist and field != self._field:  # macOS forgets a box that is given before the start
            self._field = field
            pygame.key.set_text_input_rect(field)

    def compose(self, text: str, start: int, length: int) -> None:
        """On Linux a long composition comes in pieces, each with its own start and length."""
        goes_on = (start, length) == (len(self.composition), len(text)) and text
        if self._typist:
            self.composition = self.composition + text if goes_on else text

    def commit(self, text: str) -> None:
        self.composition = ""
        if self._typist:
            self._typist.type(text)
