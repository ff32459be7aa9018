"""The window, or a surface in memory when headless."""

import os

import pygame

from sprites.title import window_icon

DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (320, 180)
_MOST_LINES = 1080  # past this, fullscreen is drawn smaller and SDL scales it up
_KEY_REPEAT_MS = (350, 70)


def start_display(headless: bool) -> None:
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software; sending them through OpenGL is slow wherever that is software too.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        self._windowed_size = size or DEFAULT_SIZE
        self.fullscreen = fullscreen
        pygame.display.set_caption("Derny")
        pygame.display.set_icon(window_icon())
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        self._open()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def big_enough(self) -> bool:
        return self.surface.width >= SMALLEST_SIZE[0] and self.surface.height >= SMALLEST_SIZE[1]

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            if fullscreen:
                self._windowed_size = self.surface.size
            self.fullscreen = fullscreen
            self._open()

    def _open(self) -> None:
        if not self.fullscreen:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            return
        width, height = pygame.display.get_desktop_sizes()[0]
        if height > _MOST_LINES:
            size = round(width * _MOST_LINES / height), _MOST_LINES
            pygame.display.set_mode(size, pygame.FULLSCREEN | pygame.SCALED)
        else:
            pygame.display.set_mode((width, height), pygame.FULLSCREEN)
