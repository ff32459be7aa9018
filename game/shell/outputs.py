"""The two ways in which a finished frame reaches the system's window: through a graphics card, or without."""

import ctypes
import os
from functools import cache
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface
from pygame._sdl2 import sdl2, video

from sprites.pen import PLAIN_MASKS

Size = tuple[int, int]

_LARGEST_DRAWN = (2560, 1440)  # a window of the usual size on a Retina display
_DOUBLED_FROM = (3264, 1836)
_SMOOTHLY = 1  # SDL's linear filter
_GRAPHICS_DEVICES = ("/dev/dri", "/dev/nvidiactl")
_SOFTWARE_OPENGL = (b"llvmpipe", b"softpipe", b"swrast", b"software")
_GL_RENDERER = 0x1F01


class Output:
    """Shows frames with the processor alone, and cannot wait for the display's refresh."""

    has_vsync = False

    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self._own = Surface((0, 0))

    @property
    def pixels(self) -> Size:
        """On a dense display there are more of these than `window.size`, which is in points."""
        return self.window.get_surface().size

    @property
    def surface(self) -> Surface:
        """What to draw on. Here smoothing costs as much as drawing every pixel, but doubling saves half."""
        screen = self.window.get_surface()
        width, height = screen.size
        if width >= _DOUBLED_FROM[0] and height >= _DOUBLED_FROM[1]:
            times = max(2, min(width // 1920, height // 1080))
            return self._own_surface((width // times, height // times))
        return screen if screen.get_masks() == PLAIN_MASKS else self._own_surface(screen.size)

    def load(self) -> None:
        """Does all of showing the frame that need not wait for the display."""
        frame, screen = self.surface, self.window.get_surface()
        if frame.size != screen.size and screen.get_masks() == PLAIN_MASKS:
            pygame.transform.scale(frame, screen.size, screen)
        elif frame is not screen:
            screen.blit(frame if frame.size == screen.size else pygame.transform.scale(frame, screen.size))

    def present(self) -> None:
        self.window.flip()

    def reset(self) -> None:
        """Forgets what a graphics card held, after its driver has restarted."""

    def close(self) -> None:
        self.window.destroy()

    def _own_surface(self, size: Size) -> Surface:
        if size != self._own.size:
            self._own = Surface(size, 0, 32, PLAIN_MASKS)
        return self._own


class CardOutput(Output):
    """Hands frames to the graphics card, which enlarges them smoothly and shows them at a refresh."""

    def __init__(self, window: pygame.Window, vsync: bool) -> None:
        super().__init__(window)
        self.has_vsync = vsync
        self._renderer = video.Renderer(window, accelerated=1, vsync=vsync)
        self._texture: video.Texture | None = None

    @property
    def pixels(self) -> Size:
        return self._renderer.get_viewport().size

    @property
    def surface(self) -> Surface:
        width, height = self.pixels
        shrink = max(1.0, min(width / _LARGEST_DRAWN[0], height / _LARGEST_DRAWN[1]))
        return self._own_surface((max(1, round(width / shrink)), max(1, round(height / shrink))))

    def load(self) -> None:
        frame = self.surface
        if self._texture is None or self._texture.get_rect().size != frame.size:
            self._texture = video.Texture(self._renderer, frame.size, streaming=True, scale_quality=_SMOOTHLY)
        # pygame's textures all have alpha, which is ignored. Under that name, the pixels need no converting.
        pixels: Any = frame.get_buffer()
        self._texture.update(pygame.image.frombuffer(pixels, frame.size, "BGRA"))
        self._renderer.clear()
        self._texture.draw()

    def present(self) -> None:
        self._renderer.present()

    def reset(self) -> None:
        self._texture = None

    def close(self) -> None:
        self.reset()
        del self._renderer  # pygame frees these only as they are dropped, and their window must outlive them
        super().close()


@cache
def open_output(vsync: bool) -> Output:
    """The process's window, which starts hidden and closes with pygame."""
    output: Output | None = None
    if _worth_trying_a_card():
        window = _hidden_window()
        try:
            output = CardOutput(window, vsync)
        except (pygame.error, sdl2.error):
            window.destroy()
    output = output or Output(_hidden_window())
    pygame.register_quit(output.close)
    pygame.register_quit(open_output.cache_clear)
    return output


def _hidden_window() -> pygame.Window:
    return pygame.Window("Derny", (1280, 720), hidden=True, resizable=True, allow_high_dpi=True)


def _worth_trying_a_card() -> bool:
    """Under X11, SDL counts OpenGL as a card even where it runs in software, at a few frames a second."""
    driver = pygame.display.get_driver()
    if "SDL_RENDER_DRIVER" in os.environ or driver not in ("x11", "dummy", "offscreen"):
        return True
    return driver == "x11" and any(Path(each).exists() for each in _GRAPHICS_DEVICES) and _opengl_has_a_card()


def _opengl_has_a_card() -> bool:
    try:
        get_string = ctypes.CDLL("libGL.so.1").glGetString
        window = pygame.Window(size=(1, 1), hidden=True, opengl=True)
    except (OSError, pygame.error):
        return False
    get_string.restype = ctypes.c_char_p
    name = (get_string(_GL_RENDERER) or b"software").lower()
    window.destroy()
    return not any(each in name for each in _SOFTWARE_OPENGL)
