"""What is written down when the game meets an error that it did not expect."""

import platform
import traceback
from datetime import UTC, datetime
from importlib import metadata

from levels.files import BadInputError
from saves.folders import data_folder
from saves.writing import write_atomically


def log_error(error: BaseException) -> str:
    """Returns what to tell the player."""
    path = data_folder() / "logs" / f"error-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.txt"
    story = "".join(traceback.format_exception(error))
    where = f"Derny {metadata.version('derny')}, Python {platform.python_version()}, {platform.platform()}"
    try:
        write_atomically(path, f"{where}\n\n{story}".encode(errors="replace"))
    except BadInputError as failure:
        return f"Derny met an error, and could not log it. {failure}\n{story}"
    return f"Derny met an error ({type(error).__name__}). Its log is {path}"
