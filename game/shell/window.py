"""The window, or a surface in memory when headless."""

import os
import warnings

import pygame

from sprites.title import window_icon

DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (320, 180)
_LARGEST_DRAWN = (1920, 1080)  # past this, frames are scaled up
_NEARLY_DOUBLE = 1.7
_MOST_OF_A_DESKTOP = 0.94
_KEY_REPEAT_MS = (350, 70)


def start_display(headless: bool) -> None:
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or else Windows hides an input method's list of choices
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no display")  # SDL would carry on where nobody can see
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software; sending them through OpenGL is slow wherever that is software too.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        self._windowed_size = size or _usual_size()
        self._smaller = pygame.Surface((0, 0))
        self.fullscreen = fullscreen
        pygame.display.set_caption("Derny")
        pygame.display.set_icon(window_icon())
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        self._open()

    @property
    def screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on: the screen itself, unless that is too big to draw in time."""
        size = _drawn_size(self.screen.size)
        if size == self.screen.size:
            return self.screen
        if size != self._smaller.size:
            self._smaller = pygame.Surface(size)
        return self._smaller

    @property
    def big_enough(self) -> bool:
        return self.screen.width >= SMALLEST_SIZE[0] and self.screen.height >= SMALLEST_SIZE[1]

    def show(self) -> None:
        if self.surface is not self.screen:
            doubled = self.screen.width // 2 == self.surface.width  # needs no smoothing: a fifth of the cost
            enlarge = pygame.transform.scale if doubled else pygame.transform.smoothscale
            enlarge(self.surface, self.screen.size, self.screen)
        pygame.display.flip()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            if fullscreen:
                self._windowed_size = self.screen.size
            self.fullscreen = fullscreen
            with warnings.catch_warnings(action="ignore"):
                self._open()
                if not fullscreen:
                    self._open()  # the first call only leaves fullscreen, and warns that the size is wrong

    def _open(self) -> None:
        if self.fullscreen:
            desktop = pygame.display.get_desktop_sizes()[0]
            size = _drawn_size(desktop)
            pygame.display.set_mode(size, pygame.FULLSCREEN | (pygame.SCALED if size != desktop else 0))
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)


def _usual_size() -> tuple[int, int]:
    """On a small desktop it leaves room for the title bar, so that the hints stay in sight."""
    shrink = min(1.0, _MOST_OF_A_DESKTOP * pygame.display.get_desktop_sizes()[0][1] / DEFAULT_SIZE[1])
    return round(DEFAULT_SIZE[0] * shrink), round(DEFAULT_SIZE[1] * shrink)


def _drawn_size(size: tuple[int, int]) -> tuple[int, int]:
    shrink = max(1.0, min(size[0] / _LARGEST_DRAWN[0], size[1] / _LARGEST_DRAWN[1]))
    if _NEARLY_DOUBLE < shrink <= 2:
        return size[0] // 2, size[1] // 2
    return round(size[0] / shrink), round(size[1] / shrink)
