"""Compiles the world's kernels, or loads them from the cache.

Machine code is kept only under `NUMBA_CACHE_DIR`, in a folder named for this package's sources, because
numba's own check misses an edit to a callee in another file.
"""

import hashlib
import os
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from sprites.world.kernels import crowd, project, raster, relief
from sprites.world.kernels.marking import HELPERS

# As in sim/core/kernel.py, kernels never allocate, and so do without reference counting.
_OPTIONS = {"error_model": "numpy", "fastmath": True, "_nrt": False}
_SIGNATURES: dict[Callable[..., Any], str] = {
    project.project: "(f4[:,::1],f8[:,::1],f8[::1],f4[::1],f8,f8,f4[:,::1],u4[:,::1],u4[::1],f4[:,::1],i8)",
    project.sort: "(u4[::1], u4[::1], u4[::1], u4[::1])",
    project.gather: "(f4[:,::1], u4[::1], u4[::1], i8, i8, u4[::1], f4[:,::1])",
    relief.noise: "(c16[::1], f8, f8[:,::1], f8[::1])",
    relief.spread: "(c16[::1], f4[:,::1], f8[:,::1])",
    relief.nearest: "(c16[::1], c16[::1], f8[::1], i8[::1], f8, f8[:,::1])",
    raster.paint: "(u4[:,::1], f4[:,::1], u4[:,::1], u1[:,:,::1], u4[::1])",
    crowd.part: "(f8[:,::1], i8)",
}


class Compiled(NamedTuple):
    project: Callable[..., int]
    sort: Callable[..., None]
    gather: Callable[..., int]
    noise: Callable[..., None]
    spread: Callable[..., None]
    nearest: Callable[..., None]
    paint: Callable[..., None]
    part: Callable[..., None]


on_its_way = threading.Event()  # set while another thread has undertaken to call `load`
_loaded: list[Compiled] = []
_loading = threading.Lock()


def load() -> Compiled:
    """The compiled kernels. The first call takes seconds, or a fraction of one from the cache."""
    if not _loaded:
        with _loading:
            if not _loaded:
                _loaded.append(_compile())
    return _loaded[0]


def worth_waiting() -> bool:
    """Whether `load` would stall a frame on work that another thread is going to do."""
    return on_its_way.is_set() and not _loaded


def missing_from_cache() -> bool:
    """Whether compiling in another process would save this one the wait."""
    folder = _cache_folder()
    return folder is not None and len(list(folder.rglob("*.nbc"))) < len(_SIGNATURES)


def _compile() -> Compiled:
    import numba
    from numba.extending import register_jitable

    while HELPERS:
        register_jitable(forceinline=True, **_OPTIONS)(HELPERS.pop())

    def build(folder: Path | None) -> Compiled:
        kernels = []
        for entry, signature in _SIGNATURES.items():
            if folder:
                numba.config.CACHE_DIR = str(folder)
            jit = numba.njit(signature, cache=bool(folder), nogil=True, no_cfunc_wrapper=True, **_OPTIONS)
            kernels.append(jit(entry))
        return Compiled(*kernels)

    if folder := _cache_folder():
        try:
            return build(folder)
        except numba.core.errors.NumbaError:
            raise
        except Exception:  # A damaged cache file can raise anything that unpickling can.
            shutil.rmtree(folder, ignore_errors=True)
    return build(None)


def _cache_folder() -> Path | None:
    root = os.environ.get("NUMBA_CACHE_DIR")
    if not root:
        return None
    sources = b"".join(source.read_bytes() for source in sorted(Path(__file__).parent.glob("*.py")))
    folder = Path(root) / f"world-{hashlib.sha256(sources).hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
