import numpy as np
import pygame
import pytest

from sprites import fonts
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, MIST, WHITE


def blank(size=(1280, 720)):
    return Canvas(pygame.Surface(size, pygame.SRCALPHA))


def ink_of(canvas):
    return canvas.surface.get_bounding_rect(128)


@pytest.mark.parametrize(
    ("size", "layout"),
    [((1920, 1080), (1280, 720)), ((2560, 1080), (1706.67, 720)), ((640, 720), (1280, 1440))],
)
def test_a_window_of_any_shape_holds_the_whole_layout(size, layout):
    canvas = blank(size)
    assert (canvas.width, canvas.height) == pytest.approx(layout, abs=0.01)


def test_text_is_placed_by_the_middle_of_its_capitals():
    canvas = blank((1920, 1080))
    canvas.text("HEH", 400, 200, 40, align=0.5)
    assert ink_of(canvas).center == pytest.approx((600, 300), abs=1.5)


@pytest.mark.parametrize("max_width", [0, 5, 60, 150, 230, 400])
def test_text_never_passes_its_max_width(max_width):
    canvas = blank()
    canvas.text("Maximiliane van der Westhuizen", 100, 100, 20, max_width=max_width)
    assert ink_of(canvas).width <= max_width


def test_text_shrinks_before_it_is_cut():
    name = "Maximiliane van der Westhuizen"
    full_px = fonts.width_px(name, "med", 20)
    text, size_px = fonts.fit(name, "med", 20, round(0.9 * full_px))
    assert (text, size_px < 20) == (name, True)
    assert fonts.fit(name, "med", 20, full_px // 2)[0].endswith("…")


def test_wrapping_keeps_every_letter_within_the_room():
    text = "You lost by half a wheel on the Donaudampfschifffahrtsgesellschaft track.\nTry again."
    lines = fonts.wrap(text, "med", 15, 120)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert lines[-1] == "Try again."
    assert max(fonts.font("med", 15).size(line)[0] for line in lines) <= 120


@pytest.mark.parametrize("name", ["", "a\0b", "two\nlines", "\u200b", "\u0301"])
def test_odd_names_stay_on_one_line(name):
    canvas = blank()
    canvas.text(name, 100, 100, 20)
    assert ink_of(canvas).height < 25


def test_running_figures_keep_their_width():
    canvas = blank()
    assert canvas.digits("11.1", 0, 50, 52) == canvas.digits("80.4", 0, 50, 52)


def test_each_arrow_key_has_its_own_picture():
    pictures = set()
    for key in "↑↓←→\u4e00":  # the last is not in the typeface
        canvas = blank()
        canvas.key(key, 20, 20)
        pictures.add(pygame.image.tobytes(canvas.surface.subsurface(0, 0, 60, 40), "RGBA"))
    assert len(pictures) == 5


@pytest.mark.parametrize(("width", "height"), [(12, 16), (238, 28), (1000, 60)])
def test_a_slab_has_the_area_of_its_parallelogram(width, height):
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.slab(20, 20, width, height, (255, 255, 255), shadow=False)
    area = pygame.surfarray.array_red(canvas.surface).sum() / 255
    assert area == pytest.approx((width - height / 5) * height, rel=0.02)


def test_a_card_loses_two_corners():
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.card(100, 100, 300, 200, colour=AMBER)
    corners = [(101, 101), (398, 101), (398, 298), (101, 298)]
    assert [canvas.surface.get_at(corner).r > 200 for corner in corners] == [True, False, True, False]


def test_hints_follow_the_bottom_of_a_tall_window():
    canvas = blank((1280, 1000))
    canvas.hints([("ESC", "Back")])
    assert ink_of(canvas) == (0, 972, 1280, 28)


def test_the_tag_keeps_clear_of_the_rider_on_any_side():
    for side in (1, -1, (0, 1), (-3, -4)):
        canvas = blank()
        canvas.you(600, 300, side=side)
        x, y = np.nonzero(pygame.surfarray.array_alpha(canvas.surface) > 128)
        assert np.hypot(x - 600, y - 300).min() > 18


def test_dimmed_white_is_darker_than_a_label():
    canvas = Canvas(pygame.Surface((64, 36)))
    canvas.surface.fill(WHITE)
    canvas.dim()
    assert sum(INK) < sum(canvas.surface.get_at((30, 30))[:3]) < sum(MIST)


def test_text_survives_restarting_pygame():
    blank().text("before", 0, 0)
    pygame.quit()
    assert blank().text("after", 0, 0) > 0
