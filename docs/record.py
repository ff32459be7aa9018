"""Records the README's picture: the last lap of a demo keirin, and its photo finish."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.cli.launch import open_app
from game.modes.options import RaceRequest
from game.modes.track.options import FieldOptions
from game.modes.track.spec import KEIRIN
from game.race.live import RaceScene, start
from game.race.mode import Ride

_FPS, _SIZE = 15, (640, 360)
_FROM_M, _RESULTS_MS = 110, 2500


def record() -> None:
    app = open_app((1280, 720), headless=True)
    final = KEIRIN.from_options(RaceRequest(None, 7, demo=True), FieldOptions("SS", round="final", riders=9))
    app.push(start(Ride(app, final)))
    while not isinstance(scene := app.scenes[-1], RaceScene):
        app.update(1 / _FPS)
    race, frames = scene.race, []
    while app.scenes[0] is scene:
        app.update(1 / _FPS)
        if race.contest.distance_m - race.riders[race.contest.leader].distance_m < _FROM_M:
            app.scenes[0].draw(app.canvas)
            whole = Image.frombytes("RGB", (1280, 720), pygame.image.tobytes(app.window.surface, "RGB"))
            frames.append(whole.resize(_SIZE, Image.Resampling.LANCZOS))
    durations_ms = [1000 // _FPS] * (len(frames) - 1) + [_RESULTS_MS]
    picture = Path(__file__).with_name("keirin.webp")
    frames[0].save(picture, save_all=True, append_images=frames[1:], duration=durations_ms, quality=40)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DERNY_HOME"] = home
        record()
