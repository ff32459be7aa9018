"""Kernels: plain Python functions that numba compiles when a race first needs them.

A kernel called from Python runs as Python, to the same bits, so menus and tests never wait for numba.
"""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from sim import kernel_cache

F = TypeVar("F", bound=Callable[..., Any])

# Kernels never allocate, so they can do without numba's reference counting, which costs a keirin a quarter
# of its speed. `_nrt` is private, so pyproject.toml allows only the versions of numba that have been tried.
# Left to itself, LLVM inlines few of them, and the calls cost a tenth of a race.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "forceinline": True}
_unregistered: list[Callable[..., Any]] = []
_compiled: dict[Callable[..., Any], Any] = {}
_compiling = threading.Lock()


def kernel(function: F) -> F:
    """Marks a function that compiled code may call."""
    _unregistered.append(function)
    return function


def compiled(entry: F, *sample_arguments: object) -> F:
    """The machine code of `entry` and every kernel it calls, for arguments typed like the samples."""
    if entry not in _compiled:  # so that a compiled entry never waits for the lock
        with _compiling:
            if entry not in _compiled:
                _compiled[entry] = _compile(entry, sample_arguments)
    return cast("F", _compiled[entry])


def missing_from_cache(entry: Callable[..., Any]) -> bool:
    """Whether compiling `entry` in another process would save this one the wait."""
    return kernel_cache.lacks(_cache_folder(entry), entry)


def _compile(entry: Callable[..., Any], sample_arguments: tuple[object, ...]) -> Any:
    import numba
    from numba.extending import register_jitable

    while _unregistered:
        register_jitable(**_OPTIONS)(_unregistered.pop())
    signature = tuple(numba.typeof(argument) for argument in sample_arguments)
    return kernel_cache.compile_entry(_cache_folder(entry), entry, signature, **_OPTIONS)


def _cache_folder(entry: Callable[..., Any]) -> Path | None:
    """It changes with any source file that the discipline's kernels can reach."""
    discipline = entry.__module__.split(".")[1]
    packages = [Path(__file__).parent.parent / name for name in ("core", "bunch", discipline)]
    sources = (source for package in packages for source in sorted(package.rglob("*.py")))
    return kernel_cache.cache_folder(discipline, sources)
