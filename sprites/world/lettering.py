"""Words for DECAL shapes, whose corners run clockwise from the top left."""

import numpy as np
import pygame

from sprites import fonts

_SIZE = 160, 32
MASKS = np.zeros((256, _SIZE[1], _SIZE[0]), np.uint8)
_numbers: dict[str, int] = {}  # the least recently used comes first
_kept: set[str] = set()


def lettering(words: str, keep: bool = False) -> int:
    """The number to give a decal as its size. Words in a model must `keep` theirs for good."""
    if keep:
        _kept.add(words)
    number = _numbers.pop(words, None)
    if number is None:
        number = (
            len(_numbers)
            if len(_numbers) < len(MASKS)
            else _numbers.pop(next(old for old in _numbers if old not in _kept))
        )
        image = fonts.render(words, "head", 48, (255, 255, 255))
        inked = image.subsurface(image.get_bounding_rect())
        fitted = pygame.transform.smoothscale(inked, (_SIZE[0] - 4, _SIZE[1] - 4))
        MASKS[number, 2:-2, 2:-2] = pygame.surfarray.array_alpha(fitted).T
    _numbers[words] = number
    return number
