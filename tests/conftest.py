import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["PYTHONIOENCODING"] = "utf-8"  # what subprocesses print, whatever the console
# Compiled once for all tests and their subprocesses, away from the player's own cache
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parent.parent / ".pytest_cache" / "kernels")

settings.register_profile("derny", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("derny")


def pytest_make_parametrize_id(val, argname):
    """pytest puts a test's id in an environment variable, which Windows limits to 32,767 characters."""
    return f"long {argname}" if isinstance(val, str | bytes) and len(val) > 200 else None


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DERNY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="module")
def _quick_collections():
    """The game collects garbage between races, and would scan all that earlier files' tests have cached."""
    gc.collect()
    gc.freeze()
