import pygame
import pytest

from sprites.canvas import Canvas
from sprites.frame_time import Lateness
from sprites.turns import Turns


def shown(turns, figure, live=True, subject="", size=(1280, 720), is_late=False):
    """Three panels each show the figure as a shade of red. Returns what they seem to say."""
    canvas = Canvas(pygame.Surface(size))
    canvas.is_live = live
    panels = [lambda canvas, x=x: canvas.rect((figure, 0, 0), x, 0, 20, 20) for x in (0, 100, 200)]
    turns.draw(canvas, subject, panels, is_late)
    return [canvas.surface.get_at((round(canvas.scale * (x + 10)), 2)).r for x in (0, 100, 200)]


def test_of_three_panels_one_is_fresh_and_none_is_over_two_frames_old():
    turns = Turns()
    assert shown(turns, 10) == [10, 10, 10]
    frames = [sorted(shown(turns, figure)) for figure in range(11, 16)]
    assert frames == [[10, 10, 11], [10, 11, 12], [11, 12, 13], [12, 13, 14], [13, 14, 15]]


@pytest.mark.parametrize("change", [{"live": False}, {"subject": "another rider"}, {"size": (640, 360)}])
def test_all_are_fresh_in_a_screenshot_for_a_new_subject_and_in_a_new_window(change):
    shown(turns := Turns(), 10)
    assert shown(turns, 20, **change) == [20, 20, 20]


def test_a_late_frame_puts_off_its_turn_and_no_panel_loses_one():
    shown(turns := Turns(), 10)
    frames = [sorted(shown(turns, figure, is_late=figure % 3 > 0)) for figure in range(11, 19)]
    assert (frames[0], frames[3], frames[-1]) == ([10, 10, 10], [10, 10, 12], [12, 15, 18])


@pytest.mark.parametrize("usual_s", [0.002, 0.02], ids=["a quick machine", "a slow one"])
def test_only_an_unusual_frame_is_late_and_never_seven_in_a_row(usual_s):
    lateness = Lateness()
    assert not any(lateness.is_late(usual_s) for _ in range(100))
    assert [lateness.is_late(2 * usual_s) for _ in range(7)] == [True] * 6 + [False]


def test_heavy_frames_are_late_from_the_first_but_never_seven_in_a_row():
    lateness = Lateness()
    assert [lateness.is_late(0.005, is_heavy=True) for _ in range(8)] == [True] * 6 + [False, True]


def test_panels_that_were_hidden_come_back_fresh():
    shown(turns := Turns(), 10)
    turns.forget()
    assert shown(turns, 20) == [20, 20, 20]
