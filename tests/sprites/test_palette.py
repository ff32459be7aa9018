import colorsys
import math
from itertools import combinations

from sprites.palette import PLAYER_KIT, RIVAL_KITS, mix


def test_nine_rivals_and_the_player_are_told_apart_by_jersey():
    jerseys = [kit.jersey for kit in (PLAYER_KIT, *RIVAL_KITS[:9])]
    assert len(jerseys) == 10
    assert min(math.dist(*pair) for pair in combinations(jerseys, 2)) > 85


def test_no_rival_wears_red():
    for colour in (colour for kit in RIVAL_KITS for colour in kit):
        hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
        assert saturation < 0.4 or 0.08 < hue < 0.9


def test_mixing_past_the_ends_stays_a_colour():
    assert mix((100, 100, 100), (200, 0, 110), 2) == (255, 0, 120)
