"""Keeps compiled kernels between launches, for the simulation and for the world's picture.

Machine code is kept only under `NUMBA_CACHE_DIR`, in a folder named for the sources it came from, because
numba's own check misses an edit to a callee in another file. Asking numba whether it can use a file means
importing it, and compiling if it cannot. So each kernel has a label that says what it was compiled with.
"""

import hashlib
import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

_PROCESSOR_OVERRIDES = ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")
_importing = threading.Lock()  # llvmlite cannot be imported by two threads at once
_choosing_folder = threading.Lock()  # numba has one setting for it


def cache_folder(name: str, sources: Iterable[Path]) -> Path | None:
    """Where the kernels of these source files are kept. None if nothing can be written there."""
    root = os.environ.get("NUMBA_CACHE_DIR")
    if not root:
        return None
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    folder = Path(root) / f"{name}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "writable").write_bytes(b"")  # on Windows, os.access says yes to any folder
    except OSError:
        return None
    return folder


def lacks(folder: Path | None, entry: Callable[..., Any]) -> bool:
    """Whether compiling `entry` in another process would save this one the wait."""
    return folder is not None and not _is_labelled(folder, entry)


def compile_entry(
    folder: Path | None, entry: Callable[..., Any], signature: object, **options: object
) -> Any:
    """numba's dispatcher for `entry`, from the folder if it is there, and kept in it otherwise."""
    import numba

    if numba.config.DISABLE_JIT:
        return entry

    def build(cached: bool) -> Any:
        with _choosing_folder:
            numba.config.CACHE_DIR = str(folder or "")
            dispatcher = numba.njit(cache=cached, nogil=True, no_cfunc_wrapper=True, **options)(entry)
        dispatcher.compile(signature)
        dispatcher.disable_compile(isinstance(signature, str))  # other types are converted to a written one
        return dispatcher

    if folder:
        try:
            dispatcher = build(cached=True)
        except numba.core.errors.NumbaError:
            raise
        except Exception:  # A damaged cache file can raise anything that unpickling can.
            shutil.rmtree(folder, ignore_errors=True)
        else:
            if not _is_labelled(folder, entry):
                with suppress(OSError):
                    _label_path(folder, entry).write_bytes(_label(entry))
            return dispatcher
    return build(cached=False)


def _is_labelled(folder: Path, entry: Callable[..., Any]) -> bool:
    try:
        return _label_path(folder, entry).read_bytes() == _label(entry)
    except OSError:
        return False


def _label_path(folder: Path, entry: Callable[..., Any]) -> Path:
    """numba keeps apart the kernels of copies of Derny that are installed in different places."""
    place = hashlib.sha256(os.fsencode(entry.__code__.co_filename)).hexdigest()[:8]
    return folder / f"{entry.__name__}-{place}.label"


def _label(entry: Callable[..., Any]) -> bytes:
    """Changes with whatever makes numba compile again. Its earlier versions go by the source's date."""
    with _importing:
        return f"{_toolchain()}\n{Path(entry.__code__.co_filename).stat().st_mtime_ns}\n".encode()


@cache
def _toolchain() -> str:
    from importlib.metadata import version

    from llvmlite import binding as llvm

    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them on every system
        features = ""
    packages = [f"{name} {version(name)}" for name in ("numba", "llvmlite", "numpy")]
    overrides = [f"{name}={os.environ[name]}" for name in _PROCESSOR_OVERRIDES if name in os.environ]
    processor = [llvm.get_process_triple(), llvm.get_host_cpu_name(), features, *overrides]
    return "\n".join([sys.version, *packages, *processor])
