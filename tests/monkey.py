"""A seeded monkey that presses keys, clicks, resizes, drops files and loses focus.

`python -m tests.monkey FRAMES [SEED]` runs it for longer than the tests do. It exits 1 if it missed a screen,
or if resident memory was not level and under its limit over the last half of the run.
"""

import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean, linear_regression

import psutil
import pygame

from game.cli.launch import open_app
from game.menus.home import HomeScene
from game.race.live import RaceScene
from game.shell.actions import BINDINGS
from tests.tour import WAITS, every_screen
from tests.ways_in import restock, ways_in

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
VISIT_FRAMES = 800  # then it goes back home, and takes the next way in
ROWS = 10  # of a menu or a table, that it tries
LEVEL_WITHIN, MOST_MB = 0.03, 500
WEIGHED_EVERY_FRAMES = 20
PACT, WIPE = "a race with a pact", "a wipe"  # which have no screens of their own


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


def _to_the_least_tried_row(scene, tries):
    rows = len(scene.menu.items) if hasattr(scene, "menu") else ROWS
    row = min(range(rows), key=tries.__getitem__)
    tries[row] += 1
    return [pygame.K_DOWN] * ((row - scene.menu.focus) % rows if hasattr(scene, "menu") else row)


def _mischief(chance, app, mood, tries):
    """A restless monkey does anything. A keen one tries to get on, and a curious one tries every row."""
    scene = app.scenes[-1]
    racing = isinstance(scene, RaceScene)
    if chance.random() > (0.02 if racing and mood == "keen" else 0.45):
        return []
    events = [(pygame.TEXTINPUT, {"text": chance.choice(TEXTS)})] * (scene.typing and chance.random() < 0.5)
    if mood != "restless" and not racing and chance.random() < 0.25:
        downs = _to_the_least_tried_row(scene, tries) if mood == "curious" and not scene.typing else []
        events += _taps(*downs, pygame.K_RETURN)
    return events + _event(chance, app.window)


def _post(events):
    for kind, details in events:
        pygame.event.post(pygame.Event(kind, **details))


def _sit_out_the_wipe(app, events):
    """Its frames are not counted, so that a seed does not depend on how quick the thread is."""
    _post(events)
    while app.backstage.busy:
        time.sleep(0.002)
        app.update(FRAME_S)
        app.draw()


def _go_home(app):
    if app.scenes:
        app.back_to(app.scenes[0])
    app.input.let_go_of_everything()
    restock()
    if not app.scenes:
        app.push(HomeScene(app))


def run(app, frames, seed, after_frame=lambda frame: None):
    """Returns how often it saw each kind of screen."""
    chance, seen, tries, ways = random.Random(seed), Counter(), defaultdict(Counter), ways_in()
    chance.shuffle(ways)  # a stretch of light screens, and then of heavy ones, would look like a leak
    random.seed(seed)  # the game draws its fresh seeds from here
    pygame.event.clear()
    app.go_live()
    for frame in range(frames):
        if frame % VISIT_FRAMES == 0 or not app.scenes:
            _go_home(app)
            steps = list(ways[frame // VISIT_FRAMES % len(ways)])
            mood = chance.choice(("restless", "keen", "curious"))
        screen = type(app.scenes[-1]).__name__
        seen.update(_sights(app.scenes[-1]))
        if not steps:
            _post(_mischief(chance, app, mood, tries[screen]))
        elif screen not in WAITS:
            steps.pop(0)(app)
            seen[type(app.scenes[-1]).__name__] += 1  # a wait may be over within this frame
        app.update(FRAME_S)
        app.draw()
        if app.backstage.busy:
            seen[WIPE] += 1
            _sit_out_the_wipe(app, [] if steps else _event(chance, app.window))
        after_frame(frame + 1)
    app.quit()
    return seen


def _sights(scene):
    has_pact = isinstance(scene, RaceScene) and getattr(scene.mode.setup, "pact", None)
    return [type(scene).__name__, *([PACT] if has_pact else [])]


def drift(readings):
    """How far the straight line that fits them best rises from the first to the last, over their mean."""
    return linear_regression(range(len(readings)), readings).slope * len(readings) / fmean(readings)


def memory_is_sound(readings_mb):
    late_mb = readings_mb[len(readings_mb) // 2 :]
    print(
        f"Resident memory over the last half: mean {fmean(late_mb):.0f} MB, drift {drift(late_mb):+.1%}"
        f" (limit {LEVEL_WITHIN:.0%}), most {max(late_mb):.0f} MB (limit {MOST_MB})"
    )
    return abs(drift(late_mb)) <= LEVEL_WITHIN and max(late_mb) < MOST_MB


def main(frames, seed=0):
    app, warm, process, readings_mb = open_app(SIZES[0]), threading.Event(), psutil.Process(), []
    app.warm_up.start(None, then=warm.set)  # as in the game, other processes bear the compiler's memory
    warm.wait()
    began_s = time.perf_counter()

    def weigh(frame):
        if frame % WEIGHED_EVERY_FRAMES == 0:
            readings_mb.append(process.memory_info().rss / 1e6)
        if frame % 5000 == 0:
            latest_mb, rate = (
                readings_mb[-5000 // WEIGHED_EVERY_FRAMES :],
                frame / (time.perf_counter() - began_s),
            )
            memory = f"mean {fmean(latest_mb):.0f} MB, most {max(latest_mb):.0f} MB"
            print(f"{frame:,} frames, {rate:.0f} a second; {memory}", flush=True)

    seen = run(app, frames, seed, weigh)
    missed = (every_screen() | {PACT, WIPE}) - seen.keys()
    print(f"{len(seen)} kinds of screen; missed: {', '.join(sorted(missed)) or 'none'}")
    return not memory_is_sound(readings_mb) or bool(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("NUMBA_CACHE_DIR", home)
        os.environ.update(DERNY_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        sys.exit(main(*map(int, sys.argv[1:])))
