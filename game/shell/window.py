"""The window: its size, fullscreen, its display and its pointer. Headless, SDL keeps it in memory."""

import os
from collections.abc import Iterator

import pygame

from game.shell.outputs import Size, open_output
from game.shell.pacing import Pacer
from sprites.canvas import LAYOUT_HEIGHT, LAYOUT_WIDTH
from sprites.pen import Point
from sprites.title import window_icon

DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (320, 180)
USUAL_HZ = 60  # for a display that does not say
_ROOMY_DESKTOP, _BARS = 768, 96  # a lower desktop needs so much left for the title bar and the task bar
_SWITCHING_S = 1.0  # for which a desktop may take the keyboard away as fullscreen starts or ends
_KEY_REPEAT_MS = (350, 70)


def start_display(headless: bool) -> None:
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    # Windows then measures in points as macOS does, and gives real pixels in place of a stretched picture.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or else Windows hides an input method's list of choices
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no display")  # SDL would carry on where nobody can see
    if pygame.display.get_driver() == "x11":
        # Where there is no card, SDL would still send frames through OpenGL, which is slow in software.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    """Its sizes and its pointer are in points. On a dense display each is more than one pixel."""

    def __init__(self, size: Size | None, fullscreen: bool, vsync: bool = True) -> None:
        self._output, self._pacer = open_output(vsync), Pacer()
        self._system = self._output.window
        self._display = 0
        self._loaded = self._minimised = False
        self._switching_s, self._held_back = 0.0, list[pygame.Event]()
        self._read_early: list[pygame.Event] = []
        self._moved_from: tuple[Size, Size] | None = None
        self.fullscreen = False
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        self._system.set_icon(window_icon())
        self._system.set_windowed()
        self.resize(size or self._usual_size())
        self._system.position = pygame.WINDOWPOS_CENTERED
        self._system.show()
        self.set_fullscreen(fullscreen)

    @property
    def size(self) -> Size:
        return self._system.size

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It has the display's real pixels, unless those are too many to draw in time."""
        return self._output.surface

    @property
    def screen(self) -> pygame.Surface:
        """What has been drawn, at the window's size, as for a screenshot."""
        frame = self.surface
        return frame if frame.size == self.size else pygame.transform.smoothscale(frame, self.size)

    @property
    def visible(self) -> bool:
        """Whether it is open, and big enough to draw in."""
        width, height = self.size
        return width >= SMALLEST_SIZE[0] and height >= SMALLEST_SIZE[1] and not self._minimised

    @property
    def refresh_hz(self) -> int:
        """Of the display that it is on."""
        return dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(self._display) or USUAL_HZ

    def on_canvas(self, pointer: Point) -> Point:
        scale = min(self.size[0] / LAYOUT_WIDTH, self.size[1] / LAYOUT_HEIGHT)
        return pointer[0] / scale, pointer[1] / scale

    def resize(self, size: Size) -> None:
        self._system.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fills the display that the window is on, and leaves that display's mode alone."""
        if fullscreen != self.fullscreen:
            self.fullscreen, self._switching_s = fullscreen, _SWITCHING_S
            if fullscreen:
                self._fill_the_display()
            else:
                self._system.set_windowed()
                if self._moved_from:
                    (self._system.size, self._system.position), self._moved_from = self._moved_from, None

    def events(self, elapsed_s: float) -> Iterator[pygame.Event]:
        """All that have come. Focus that is lost to a switch of fullscreen counts only if it stays lost."""
        self._switching_s -= elapsed_s
        if self._switching_s <= 0 and self._held_back:
            yield self._held_back.pop()
        early, self._read_early = self._read_early, []
        for event in early + pygame.event.get():
            self._notice(event)
            if event.type == pygame.WINDOWFOCUSLOST and self._switching_s > 0:
                self._held_back = [event]
            else:
                yield event

    def finish_frame(self) -> None:
        """What has been drawn is the next thing to show."""
        self._output.load()
        self._loaded = True

    def show(self) -> None:
        """Shows the finished frame, if there is one, as soon as the display will take it."""
        if self._loaded:
            self._loaded = False
            self._output.present()

    def show_in_turn(self, fps: int) -> None:
        """Takes one frame's time, whether or not there is anything to show."""
        self._pacer.show(self.show, fps, self.refresh_hz if self._loaded and self._output.has_vsync else None)

    def _fill_the_display(self) -> None:
        """Under X11 with no window manager nothing answers, so the window has to put itself there."""
        system = self._system
        size, position = system.size, system.position
        self._was_moved()
        system.set_fullscreen(desktop=True)
        if pygame.display.get_driver() == "x11" and not self._was_moved():
            filling, middle = system.size, pygame.WINDOWPOS_CENTERED | self._display
            system.set_windowed()
            system.size, system.position, self._moved_from = filling, (middle, middle), (size, position)
            system.set_fullscreen(desktop=True)

    def _was_moved(self) -> bool:
        """Since the last read. All are read, because pygame finds no window event by its type."""
        events = pygame.event.get()
        self._read_early += events
        return any(event.type == pygame.WINDOWMOVED for event in events)

    def _notice(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWDISPLAYCHANGED:
                self._display = event.display_index
            case pygame.WINDOWMINIMIZED:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimised = False
            case pygame.WINDOWFOCUSGAINED:
                self._minimised, self._held_back = False, []
            case pygame.RENDER_DEVICE_RESET:
                self._output.reset()

    def _usual_size(self) -> Size:
        """On a small desktop it shrinks, so that the hints stay in sight."""
        desktop: float = pygame.display.get_desktop_sizes()[0][1]
        if pygame.display.get_driver() == "windows":  # where SDL gives this one size in pixels
            desktop *= self.size[1] / self._output.pixels[1]
        shrink = (
            1.0 if desktop >= _ROOMY_DESKTOP else max(desktop - _BARS, SMALLEST_SIZE[1]) / DEFAULT_SIZE[1]
        )
        return round(DEFAULT_SIZE[0] * shrink), round(DEFAULT_SIZE[1] * shrink)
