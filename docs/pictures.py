"""Takes the docs' pictures by playing the game: `python -m docs.pictures [NAME]...`, by default all of them.

Each function in `SHOOTS` plays in an empty data folder from a fixed seed, and yields a picture's name when
the screen shows it.
"""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from tests.playing import Player

FOLDER = Path(__file__).with_name("pictures")
_WINDOW, _QUALITY = (1280, 720), 70
_FILM_SIZE, _FILM_FPS, _FILM_FROM_M, _FILM_RESULTS_MS = (640, 360), 15, 110, 2500

Shoot = Iterator[str]


def screen(player: Player) -> Image.Image:
    player.app.draw()
    return Image.frombytes("RGB", _WINDOW, pygame.image.tobytes(player.app.window.surface, "RGB"))
