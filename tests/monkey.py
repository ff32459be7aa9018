"""A seeded monkey that presses keys, clicks, resizes, drops files and loses focus.

`python -m tests.monkey FRAMES [SEED]` runs it for longer than the tests do.
"""

import os
import random
import resource
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from game.keys import BINDINGS
from game.launch import open_app
from game.race.live import LiveScene
from game.title import TitleScene

ROOT = Path(__file__).parents[1]
FILES = [
    *sorted((ROOT / "tests" / "saves" / "samples").iterdir()),
    ROOT / "levels" / "courses" / "05-mur-de-valcreuse.toml",
    ROOT / "README.md",
    ROOT / "no such file",
    ROOT / "docs",
]
SIZES = [(320, 180)] * 6 + [(640, 360), (560, 240), (300, 100), (400, 600)]
KEYS = [key for key in BINDINGS if key != pygame.K_f]
KEYS += [pygame.K_DOWN] * 16 + [pygame.K_RETURN] * 14 + [pygame.K_UP, pygame.K_RIGHT, pygame.K_EQUALS] * 5
TEXTS = ["Ana", " ", "山", "=1", "\x07", "é" * 30, "../"]
FRAME_S = 0.1
VISIT_FRAMES = 1500  # then it goes back to the title, and takes the next item


def _event(chance, screen):
    place, roll = (chance.randrange(screen.width), chance.randrange(screen.height)), chance.random()
    if roll < 0.8:
        key = chance.choice(KEYS)
        return [(pygame.KEYDOWN, {"key": key})] + [(pygame.KEYUP, {"key": key})] * (chance.random() < 0.9)
    if roll < 0.84:
        return [(pygame.MOUSEMOTION, {"pos": place})]
    if roll < 0.89:
        return [
            (kind, {"pos": place, "button": 1}) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]
    if roll < 0.93:
        button = {"instance_id": chance.randrange(2), "button": chance.randrange(15)}
        return [(pygame.CONTROLLERBUTTONDOWN, button), (pygame.CONTROLLERBUTTONUP, button)]
    if roll < 0.985:
        return [(pygame.TEXTINPUT, {"text": chance.choice(TEXTS)})]
    if roll < 0.991:
        return [(pygame.WINDOWFOCUSLOST, {}), (pygame.WINDOWFOCUSGAINED, {})]
    if roll < 0.995:
        return [(pygame.CONTROLLERDEVICEREMOVED, {"instance_id": 0}), (pygame.MOUSEWHEEL, {"y": -1})]
    if roll < 0.998:
        return [(pygame.DROPFILE, {"file": str(chance.choice(FILES))})]
    pygame.display.set_mode(chance.choice(SIZES), pygame.RESIZABLE)
    return []


def run(frames, seed, report=lambda frame, seen: None):
    """Returns the frames spent on each kind of screen."""
    chance, seen, app = random.Random(seed), Counter(), open_app(SIZES[0])
    random.seed(seed)  # the game draws its fresh seeds from here
    pygame.event.clear()
    for frame in range(frames):
        if frame % VISIT_FRAMES == 0 or not app.scenes:
            app.quit()
            app.keys.release_all()
            app.push(title := TitleScene(app))
            title.menu.items[(seed + frame // VISIT_FRAMES) % (len(title.menu.items) - 1)].choose()
        if chance.random() < 0.45:
            if app.scenes[-1].typing and chance.random() < 0.5:
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=chance.choice(TEXTS)))
            if (
                frame // VISIT_FRAMES % 2
                and chance.random() < 0.25
                and not isinstance(app.scenes[-1], LiveScene)
            ):
                for kind in (pygame.KEYDOWN, pygame.KEYUP):  # every other visit is keen to get on
                    pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
            for kind, details in _event(chance, app.window.screen):
                pygame.event.post(pygame.Event(kind, **details))
        app.update(FRAME_S)
        app.draw()
        seen.update(type(scene).__name__ for scene in app.scenes[-1:])
        report(frame + 1, seen)
    app.quit()
    return seen


def _progress(frame, seen):
    if frame % 10_000 == 0:
        peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{frame:,} frames, {len(seen)} kinds of screen, {peak_mb:.0f} MB at most", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DERNY_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        print(*sorted(run(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0, _progress)))
