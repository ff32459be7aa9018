"""What is written down when the game meets an error that it did not expect."""

import platform
import traceback
from datetime import UTC, datetime

from levels.files import BadInputError
from saves.folders import data_folder
from saves.writing import write_atomically


def log_error(error: BaseException) -> str:
    """Writes the traceback to a new log file, and returns what to tell the player."""
    from importlib import metadata  # which is too slow to import at every launch

    path = data_folder() / "logs" / f"error-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.txt"
    details = "".join(traceback.format_exception(error))
    versions = f"Derny {metadata.version('derny')}, Python {platform.python_version()}, {platform.platform()}"
    try:
        write_atomically(path, f"{versions}\n\n{details}".encode(errors="replace"))
    except BadInputError as failure:
        return f"Derny met an error, and could not log it. {failure}\n{details}"
    return f"Derny met an error ({type(error).__name__}). Its log is {path}"
