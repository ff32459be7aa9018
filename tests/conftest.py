import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["PYTHONIOENCODING"] = "utf-8"  # what subprocesses print, whatever the console
CACHE = Path(__file__).parent.parent / ".pytest_cache"
# Compiled once for all tests and their subprocesses, away from the player's own cache
os.environ["NUMBA_CACHE_DIR"] = str(CACHE / "kernels")
# Where no bytecode may be written beside the source, each subprocess would compile the whole game again.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(CACHE / "bytecode")
    sys.dont_write_bytecode = False

settings.register_profile("derny", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("derny")

# A worker takes a file at a time. Were one of these taken last, the other workers would stand idle.
LONGEST_FILES = (
    "sim/road/test_decisions.py",
    "game/test_for_everyone.py",
    "game/test_every_screen.py",
    "game/modes/test_road_commands.py",
    "game/careers/tour/test_every_event.py",
    "game/modes/test_road_words.py",
    "game/careers/tour/test_playing.py",
    "sim/lab/test_keirin_lab.py",
    "game/modes/test_road_on_screen.py",
    "levels/test_route_mending.py",
    "game/modes/test_road_bars.py",
    "game/modes/test_own_coaches.py",
    "sim/road/test_saddle.py",
)


def pytest_collection_modifyitems(items):
    ranks = {Path(__file__).parent / name: rank for rank, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: ranks.get(item.path, len(ranks)))


def pytest_make_parametrize_id(val, argname):
    """pytest puts a test's id in an environment variable, which Windows limits to 32,767 characters."""
    return f"long {argname}" if isinstance(val, str | bytes) and len(val) > 200 else None


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DERNY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """It matters only in a power cut."""
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.fixture(autouse=True)
def _the_usual_interpreter():
    """A game that goes live changes these for the whole process."""
    switch_s, thresholds = sys.getswitchinterval(), gc.get_threshold()
    yield
    sys.setswitchinterval(switch_s)
    gc.set_threshold(*thresholds)


@pytest.fixture(autouse=True)
def _the_usual_allocator(monkeypatch):
    """The game has Linux take back memory at once. That cannot be undone, and would slow every later test."""
    monkeypatch.setattr("game.shell.collector._LIBC", None)


@pytest.fixture(autouse=True, scope="module")
def _quick_collections():
    """The game collects garbage between races, and would scan all that earlier files' tests have cached."""
    gc.collect()
    gc.freeze()
