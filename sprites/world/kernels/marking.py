"""Marks the plain Python functions that numba is to compile."""

import ctypes
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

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


def table_at(address: int, rows: int, like: Array) -> Array:
    """The table at this address in memory, which has the type and columns of another.

    A kernel can be given any number of tables this way. Whoever gives the address must keep the table alive.
    """
    memory = (ctypes.c_char * (rows * like.shape[1] * like.itemsize)).from_address(int(address))
    return np.frombuffer(memory, like.dtype).reshape(rows, like.shape[1])
