"""One module for each mode or family of modes. Its `RunSchema`s and `Choices` are found without a list."""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import Any

from saves.header import Board
from saves.schema import Choices, RunSchema

_DECLARED = [
    value
    for module in pkgutil.iter_modules(__path__, f"{__name__}.")
    for value in vars(importlib.import_module(module.name)).values()
]
SCHEMAS: dict[str, RunSchema[Any, Any]] = {
    each.mode: each for each in _DECLARED if isinstance(each, RunSchema)
}
SECTIONS: dict[str, type[Choices]] = {
    each.section: each
    for each in _DECLARED
    if isinstance(each, type) and issubclass(each, Choices) and each is not Choices
}


def is_current(board: Board) -> bool:
    """Whether its runs were ridden with today's models."""
    return board.models == SCHEMAS[board.mode].models()


def model_change(ridden_with: Mapping[str, int], mode: str) -> str | None:
    """Both versions of the first of a mode's models that has changed, in words."""
    for model, now in SCHEMAS[mode].models():
        if (then := ridden_with.get(model, "none")) != now:
            return f"version {then} of the {model!r} model, and this Derny has version {now}"
    return None
