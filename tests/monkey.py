"""A seeded monkey that presses keys, clicks, resizes, drops files and loses focus.

`python -m tests.monkey FRAMES [SEED]` runs it for longer than the tests do, and exits 1 if it missed a
screen or the game came to hold more objects. It prints resident memory too, which also counts the bounded
caches, and what the allocator has not given back.
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median

import pygame

from game.careers.tour.screens.opening import go_to_event
from game.cli.launch import open_app
from game.menus.home import HomeScene
from game.menus.places import EVERY_PLACE
from game.race.live import RaceScene
from game.shell.actions import BINDINGS
from game.shell.warm_up import WarmUp
from saves.library import Library
from sprites.cache import SlowBuild, SurfaceCache
from tests.finishes import about_to_finish
from tests.tour import events_of_every_kind, every_screen, stock_the_data_folder, win_an_event

ROOT = Path(__file__).parents[1]
FILES = [
    *sorted((ROOT / "tests" / "saves" / "samples").iterdir()),
    ROOT / "levels" / "courses" / "05-mur-de-valcreuse.toml",
    ROOT / "levels" / "circuits" / "3-the-boulevard.toml",
    ROOT / "levels" / "tour" / "events" / "time-the-kick.toml",
    ROOT / "README.md",
    ROOT / "no such file",
    ROOT / "docs",
]
SIZES = [(320, 180)] * 6 + [(640, 360), (560, 240), (300, 100), (400, 600)]
KEYS = [key for key in BINDINGS if key != pygame.K_f]
KEYS += [pygame.K_DOWN] * 16 + [pygame.K_RETURN] * 14 + [pygame.K_UP, pygame.K_RIGHT, pygame.K_EQUALS] * 5
KEYS += [pygame.K_SPACE] * 2
BUTTONS = [*range(15), *[pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_DOWN] * 8]
TEXTS = ["Ana", " ", "山", "=1", "\x07", "é" * 30, "../"]
FRAME_S = 0.1
LEVEL_WITHIN = 1.02
VISIT_FRAMES = 1500  # then it goes back home, and takes the next way from there


def _event(chance, window):
    place, roll = tuple(map(chance.randrange, window.size)), chance.random()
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
        button = {"instance_id": chance.randrange(2), "button": chance.choice(BUTTONS)}
        return [(pygame.CONTROLLERBUTTONDOWN, button), (pygame.CONTROLLERBUTTONUP, button)]
    if roll < 0.94:
        axis = {"instance_id": chance.randrange(2), "axis": chance.randrange(6)}
        return [
            (pygame.CONTROLLERAXISMOTION, axis | {"value": value})
            for value in (chance.randint(-32768, 32767), 0)
        ]
    if roll < 0.942:
        return [(pygame.MOUSEBUTTONDOWN, {"pos": place, "button": pygame.BUTTON_RIGHT})]
    if roll < 0.985:
        return [(pygame.TEXTINPUT, {"text": chance.choice(TEXTS)})]
    if roll < 0.991:
        return [(pygame.WINDOWFOCUSLOST, {}), (pygame.WINDOWFOCUSGAINED, {})]
    if roll < 0.995:
        return [(pygame.CONTROLLERDEVICEREMOVED, {"instance_id": 0}), (pygame.MOUSEWHEEL, {"y": -1})]
    if roll < 0.998:
        return [(pygame.DROPFILE, {"file": str(chance.choice(FILES))})]
    window.resize(chance.choice(SIZES))
    return []


def _taps(*keys):
    return [(kind, {"key": key}) for key in keys for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def _mischief(chance, app, mood):
    """A restless monkey does anything. A keen one tries to get on, and a curious one tries every row."""
    scene = app.scenes[-1]
    racing = isinstance(scene, RaceScene)
    if chance.random() > (0.02 if racing and mood == "keen" else 0.45):
        return []
    events = [(pygame.TEXTINPUT, {"text": chance.choice(TEXTS)})] * (scene.typing and chance.random() < 0.5)
    if mood != "restless" and not racing and chance.random() < 0.25:
        rows = chance.randrange(10) if mood == "curious" and not scene.typing else 0
        events += _taps(*[pygame.K_DOWN] * rows, pygame.K_RETURN)
    return events + _event(chance, app.window)


def run(frames, seed, report=lambda frame, app: None):
    """Returns the frames spent on each kind of screen."""
    chance, seen, app = random.Random(seed), Counter(), open_app(SIZES[0])
    random.seed(seed)  # the game draws its fresh seeds from here
    pygame.event.clear()
    for frame in range(frames):
        if frame % VISIT_FRAMES == 0 or not app.scenes:
            app.quit()
            app.input.let_go_of_everything()
            stock_the_data_folder()
            app.push(home := HomeScene(app))
            ways = [partial(home.visit, place) for place in reversed(EVERY_PLACE)]
            ways += [item.choose for item in home.menu.items[len(home.places) : -1]]
            ways += [partial(go_to_event, app, event) for event in events_of_every_kind()]
            ways.append(partial(win_an_event, app))
            ways += [partial(about_to_finish, app, 1)]
            ways[(seed + frame // VISIT_FRAMES) % len(ways)]()
            mood = chance.choice(("restless", "keen", "curious"))
        for kind, details in _mischief(chance, app, mood):
            pygame.event.post(pygame.Event(kind, **details))
        seen[type(app.scenes[-1]).__name__] += 1
        app.update(FRAME_S)
        app.draw()
        report(frame + 1, app)
    app.quit()
    return seen


def resident_mb():
    gc.collect()
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def objects_held(app):
    """With every screen closed, every cache that has a limit emptied, and no index of the stored runs."""
    app.quit()
    app.library = Library()
    for name, module in list(sys.modules.items()):
        for kept in vars(module).values() if name.startswith(("game.", "sim.", "sprites.")) else ():
            if isinstance(kept, SurfaceCache):
                kept.clear()
            elif isinstance(kept, SlowBuild):
                kept.cache.clear()
            elif hasattr(kept, "cache_info") and kept.cache_info().maxsize:
                kept.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()


def main(frames, seed=0):
    warm, memory_mb, held = threading.Event(), [], []
    WarmUp().start("keirin", then=warm.set)  # as in the game, another process bears the compiler's memory
    warm.wait()

    def weigh(frame, app):
        if frame % (frames // 100) == 0:
            memory_mb.append(resident_mb())
            print(f"{frame:,} frames, {memory_mb[-1]:.0f} MB", flush=True)
        if frame in (frames // 4, frames):
            held.append(objects_held(app))

    seen = run(frames, seed, weigh)
    missed, early_mb, late_mb = every_screen() - seen.keys(), median(memory_mb[25:50]), median(memory_mb[75:])
    print(f"{len(seen)} kinds of screen; missed: {', '.join(sorted(missed)) or 'none'}")
    print(f"Objects held: {held[0]:,} after the first quarter, and {held[1]:,} at the end")
    print(
        f"Median resident memory: {early_mb:.0f} MB in the second quarter, and {late_mb:.0f} MB in the last"
    )
    return bool(missed) or held[1] > LEVEL_WITHIN * held[0]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("NUMBA_CACHE_DIR", home)
        os.environ.update(DERNY_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        sys.exit(main(*map(int, sys.argv[1:])))
