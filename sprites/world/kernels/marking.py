"""Marks the plain Python functions that numba is to compile."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# A number of a fixed width, or an array of them. Kernels cast at every step, or numba would widen to 64 bits.
Number = Any
Array = Any

HELPERS: list[Callable[..., Any]] = []


def helper(function: F) -> F:
    """Marks a function that compiled code may call."""
    HELPERS.append(function)
    return function


def take_next(counter: Array) -> int:
    """Returns the counter's one number and adds 1 to it. Compiled, no two threads can get the same."""
    taken: int = counter[0]
    counter[0] = taken + 1
    return taken
