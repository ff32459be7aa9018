"""Kernels: plain Python functions that numba compiles when a race first needs them.

A kernel called from Python runs as Python, to the same bits, so menus and tests never wait for numba.
Machine code is kept only under `NUMBA_CACHE_DIR`, in a folder named for the sources it came from,
because numba's own check misses an edit to a callee in another file.
"""

import hashlib
import os
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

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
    folder = _cache_folder(entry)
    return folder is not None and not any(folder.rglob(f"*.{entry.__name__}-*.nbc"))


def source_hash(discipline: str, root: Path = Path(__file__).parent.parent) -> str:
    """Changes with any source file that the discipline's kernels can reach."""
    digest = hashlib.sha256()
    for package in ("core", "bunch", discipline):
        for source in sorted((root / package).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _compile(entry: Callable[..., Any], sample_arguments: tuple[object, ...]) -> Any:
    import numba
    from numba.extending import register_jitable

    if numba.config.DISABLE_JIT:
        return entry
    while _unregistered:
        register_jitable(**_OPTIONS)(_unregistered.pop())

    def build(cache: bool) -> Any:
        dispatcher = numba.njit(cache=cache, nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(entry)
        dispatcher.compile(tuple(numba.typeof(argument) for argument in sample_arguments))
        return dispatcher

    folder = _cache_folder(entry)
    if folder:
        numba.config.CACHE_DIR = str(folder)
        try:
            return build(cache=True)
        except numba.core.errors.NumbaError:
            raise
        except Exception:  # A damaged cache file can raise anything that unpickling can.
            shutil.rmtree(folder, ignore_errors=True)
    return build(cache=False)


def _cache_folder(entry: Callable[..., Any]) -> Path | None:
    root = os.environ.get("NUMBA_CACHE_DIR")
    if not root:
        return None
    discipline = entry.__module__.split(".")[1]
    folder = Path(root) / f"{discipline}-{source_hash(discipline)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
