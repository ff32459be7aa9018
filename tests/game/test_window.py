"""The window: its pixels, its pointer, fullscreen and the pace of its frames."""

import math
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.shell import outputs, pacing
from game.shell.outputs import CardOutput, Output
from game.shell.window import Window, start_display
from game.ui.settings import SettingsScene
from saves.settings import load_settings
from sprites.cache import SurfaceCache
from tests.playing import Player


@pytest.fixture
def player():
    player = Player((320, 180))
    player.app.push(SettingsScene(player.app))
    return player


@pytest.fixture
def card(monkeypatch):
    """SDL's software renderer stands in for a graphics card."""
    start_display(headless=True)
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    output = CardOutput(outputs._hidden_window(), vsync=False)
    monkeypatch.setattr("game.shell.window.open_output", lambda vsync: output)
    yield output
    output.close()


def shown_at(monkeypatch, fps, vsync_hz=None, true_hz=None, work_s=0.002):
    """When 400 frames appear, on a clock of the test's own, and how long presenting them held the process."""
    now, times, held = [0.0], [], []

    def sleep(seconds):
        now[0] += seconds

    def present():
        held.append(math.ceil(now[0] * true_hz) / true_hz - now[0] if true_hz else 0.0)
        sleep(held[-1])
        times.append(now[0])

    monkeypatch.setattr(pacing, "time", SimpleNamespace(perf_counter=lambda: now[0], sleep=sleep))
    pacer = pacing.Pacer()
    for _ in range(402):
        sleep(work_s)
        pacer.show(present, fps, vsync_hz)
    return [later - earlier for earlier, later in pairwise(times[2:])], max(held[2:])


@pytest.mark.parametrize(
    ("fps", "said_hz", "true_hz", "refreshes"),
    [(60, 60, 60.05, 1), (59, 59, 59.94, 1), (144, 144, 143.9, 1), (240, 240, 240, 1), (72, 144, 143.9, 2)],
)
def test_with_vsync_every_frame_lasts_the_same_refreshes(monkeypatch, fps, said_hz, true_hz, refreshes):
    gaps_s, held_s = shown_at(monkeypatch, fps, said_hz, true_hz)
    assert gaps_s == pytest.approx([refreshes / true_hz] * len(gaps_s))
    assert held_s < 0.005


@pytest.mark.parametrize(
    ("fps", "said_hz", "true_hz"), [(144, None, None), (60, 60, None), (60, 144, 144), (60, 75, 75)]
)
def test_the_clock_keeps_the_rate_where_no_refresh_does(monkeypatch, fps, said_hz, true_hz):
    gaps_s, _ = shown_at(monkeypatch, fps, said_hz, true_hz)
    assert len(gaps_s) / sum(gaps_s) == pytest.approx(fps, rel=0.02)


def test_frames_follow_the_windows_own_display_up_to_the_cap_in_the_settings(player, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [0, 144])
    rates = [player.app.fps]
    player.send(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    rates.append(player.app.fps)
    player.choose("Frame rate")
    rates.append(player.app.fps)
    player.tap("left", "left")
    rates.append(player.app.fps)
    player.send(pygame.WINDOWDISPLAYCHANGED, display_index=0)
    assert [*rates, player.app.fps, load_settings().most_fps] == [60, 144, 30, 72, 60, 72]


def test_a_minimised_window_is_not_drawn_until_it_is_back(player):
    player.app.window.surface.fill("magenta")
    player.send(pygame.WINDOWMINIMIZED)
    assert player.app.window.surface.get_at((9, 9)) == pygame.Color("magenta")
    player.send(pygame.WINDOWRESTORED)
    assert player.app.window.surface.get_at((9, 9)) != pygame.Color("magenta")


@pytest.mark.parametrize("comes_back", [True, False])
def test_focus_lost_to_a_switch_of_fullscreen_counts_only_if_it_stays_lost(player, comes_back):
    player.tap("f", "f")
    player.send(pygame.WINDOWFOCUSLOST)
    assert player.app.input.focused
    if comes_back:
        player.send(pygame.WINDOWFOCUSGAINED)
    player.wait(1.1)
    assert player.app.input.focused == comes_back


@pytest.mark.parametrize("managed", [True, False])
def test_a_window_places_itself_for_fullscreen_only_with_no_window_manager(player, monkeypatch, managed):
    """A window that also did so under a manager crept down by its title bar at every switch."""
    window, key, queue = Window((320, 180), fullscreen=False), pygame.Event(pygame.KEYDOWN), []
    answer = [pygame.Event(pygame.WINDOWMOVED)] * managed
    window._system = system = SimpleNamespace(
        size=(320, 180),
        position=(44, 44),
        set_windowed=lambda: None,
        set_fullscreen=lambda desktop: queue.extend(answer),
    )
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.event, "get", lambda: [queue.pop(0) for _ in queue[:]])
    queue += [pygame.Event(pygame.WINDOWMOVED), key]  # from before the switch
    window.set_fullscreen(True)
    assert (system.position == (44, 44)) == managed
    assert key in list(window.events(0))


def test_a_dense_display_is_drawn_in_its_own_pixels_and_pointed_at_in_points(card, monkeypatch):
    monkeypatch.setattr(CardOutput, "pixels", (1280, 720))
    window = Window((640, 360), fullscreen=False)
    assert (window.surface.size, window.screen.size) == ((1280, 720), (640, 360))
    assert window.on_canvas((320, 90)) == (640, 180)


def test_windows_at_150_percent_gets_a_window_that_fits_its_desktop(card, monkeypatch):
    monkeypatch.setattr(CardOutput, "pixels", (1920, 1080))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert 900 < 1.5 * Window(None, fullscreen=False).size[1] <= 1080 - 2 * 72  # centred, over a task bar


def test_a_card_enlarges_a_frame_smoothly_in_its_true_colours(card, monkeypatch):
    monkeypatch.setattr(outputs, "_LARGEST_DRAWN", (320, 180))
    window = Window((640, 360), fullscreen=False)
    window.surface.fill((200, 0, 0))
    window.surface.fill((0, 0, 200), (160, 0, 160, 180))
    window.finish_frame()
    shown = card._renderer.to_surface()
    left, edge, right = (shown.get_at((x, 99))[:3] for x in (9, 320, 630))
    assert (window.surface.size, left, right) == ((320, 180), (200, 0, 0), (0, 0, 200))
    assert min(edge[0], edge[2]) > 20
    assert not window.surface.get_locked()


def test_a_window_with_an_alpha_channel_is_never_drawn_on():
    screen = pygame.Surface((32, 18), pygame.SRCALPHA)
    output = Output(SimpleNamespace(get_surface=lambda: screen))
    output.surface.fill((1, 2, 3))
    output.load()
    assert (output.surface.get_masks()[3], screen.get_at((5, 5))) == (0, (1, 2, 3, 255))


def test_a_cache_holds_as_many_pictures_in_a_larger_frame(monkeypatch):
    monkeypatch.setattr(SurfaceCache, "_room", 1.0)

    def held(scale):
        SurfaceCache.make_room_for((1280 * scale, 720 * scale))
        picture = (cache := SurfaceCache(1)).keep(lambda _: pygame.Surface((100 * scale, 100 * scale)))
        for each in range(20):
            picture(each)
        return len(cache)

    assert held(2) == held(1.5) == 11
