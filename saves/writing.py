"""Writing a file so that a kill at any moment leaves either the old one or the new one, whole."""

import os
import secrets
from pathlib import Path

from levels.files import BadInputError


def write_whole(path: Path, content: bytes) -> None:
    temporary = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(path, f"cannot be written ({error.strerror})") from error
