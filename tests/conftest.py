import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
# Compiled once for all tests and their subprocesses, away from the player's own cache
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parent.parent / ".pytest_cache" / "kernels")

settings.register_profile("derny", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("derny")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DERNY_HOME", str(folder))
    return folder
