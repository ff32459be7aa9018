"""Where the player's files live: the system's folders, or wholly under DERNY_HOME."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("derny", appauthor=False)


def cache_folder() -> Path:
    """The folder for files that can be made again, such as compiled physics."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("derny", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("DERNY_HOME")
    return Path(home).absolute() if home else None
