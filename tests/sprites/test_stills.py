import pygame
import pytest

from sprites import photo_finish, title
from sprites.canvas import Canvas
from sprites.palette import PLAYER_KIT, WHITE


@pytest.mark.parametrize("stretch", [0.7, 1, 1.4])
def test_a_finisher_touches_his_line_and_stands_on_the_ground(stretch):
    canvas = Canvas(pygame.Surface((1920, 1080)))
    canvas.surface.fill(WHITE)
    photo_finish.draw_finisher(canvas, PLAYER_KIT, 4, tip_x=800, ground_y=300, length=172, stretch=stretch)
    dark = pygame.mask.from_threshold(canvas.surface, (0, 0, 0), (110, 110, 110))
    first, *others = dark.get_bounding_rects()
    tyres = first.unionall(others)
    assert (tyres.right, tyres.bottom) == pytest.approx((1200, 450), abs=1)
    assert tyres.width == pytest.approx(258 * stretch, abs=2)


def test_the_strip_changes_only_from_top_to_bottom():
    canvas = Canvas(pygame.Surface((1280, 720)))
    photo_finish.draw_strip(canvas, "asphalt", 0, 0, 1280, 720)
    pixels = pygame.surfarray.array2d(canvas.surface)
    assert (pixels == pixels[0]).all()
    assert len(set(pixels[0])) > 20


def test_the_wordmark_is_not_clipped():
    canvas = Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA))
    title.draw_wordmark(canvas, 0, 0)
    assert pygame.Rect(0, 1, 369, 115).contains(canvas.surface.get_bounding_rect(128))


def test_the_icon_needs_no_window():
    assert title.window_icon().get_bounding_rect(128).size == (64, 64)
