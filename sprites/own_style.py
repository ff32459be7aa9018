"""Dressing the player. Red is the player's alone, so a red helmet tells any picture whose kit it is."""

from sprites.cache import FACES, PLATES, STILLS
from sprites.palette import OWN_STYLE, Colour, OwnStyle


def dress_the_player(pattern: str, skin: Colour) -> None:
    """Pictures are kept by their kit's colours, so those in the old style are thrown away."""
    if OwnStyle(pattern, skin) != OWN_STYLE:
        OWN_STYLE.pattern, OWN_STYLE.skin = pattern, skin
        for pictures in (FACES, PLATES, STILLS):
            pictures.clear()
