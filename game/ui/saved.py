"""Opening saved careers for a list, with a word on any that needs one."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from game.app import App
from levels.files import BadInputError

T = TypeVar("T")


def load_each(app: App, files: Iterable[Path], load: Callable[[Path], tuple[T, str]]) -> list[tuple[Path, T]]:
    saved = []
    for path in files:
        try:
            career, warning = load(path)
            saved.append((path, career))
        except BadInputError as error:
            warning = f"{error}. It is left as it is."
        if warning:
            app.notices.warn(warning)
    return saved
